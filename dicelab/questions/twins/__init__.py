"""Which other dice roll the same totals?"""
