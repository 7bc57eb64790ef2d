"""Text pasted from spreadsheets and documents: lists of rolls, and counts of real rolls."""
