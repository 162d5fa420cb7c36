"""Draws what an order would do, and what H-SEC threaten."""
