"""The reasons for a roll's chances, as things that can be counted. docs/why.md has the rules."""
