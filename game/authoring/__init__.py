"""Writes maps: the Tiled project for authors, and the mission generator."""
