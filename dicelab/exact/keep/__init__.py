"""The sum of the kept dice of a pool. `choose_method` picks among the others."""
