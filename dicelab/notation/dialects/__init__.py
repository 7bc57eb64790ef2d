"""How other tools and rule books write dice."""
