"""Draws the board and its units."""
