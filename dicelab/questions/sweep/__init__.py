"""How a text's results change with one of its constants, or with two."""
