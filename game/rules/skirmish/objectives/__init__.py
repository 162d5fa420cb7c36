"""The kinds of objective, and when a mission is won or lost."""
