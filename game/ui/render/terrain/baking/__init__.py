"""Paints the parts of a table that never move."""
