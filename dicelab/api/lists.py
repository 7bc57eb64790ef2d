"""Lists of rolls, and rules for multiples, as people type and paste them."""

from dicelab.paste.lists.reader import read_list, read_rules, with_roll

__all__ = ["read_list", "read_rules", "with_roll"]
