"""The examples: their rules, their pictures and their menu."""
