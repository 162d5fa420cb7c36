"""Bakers, benchmarks and fault hunters. Nothing here ships with the game."""
