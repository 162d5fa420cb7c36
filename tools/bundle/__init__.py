"""Builds the game as one archive that needs nothing installed."""
