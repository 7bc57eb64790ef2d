"""`repeat until`: what one round can do, where the rounds lead, and the lines that read them."""
