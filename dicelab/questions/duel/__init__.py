"""Who rolls higher?"""
