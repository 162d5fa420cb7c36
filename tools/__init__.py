"""Bakers and benchmarks. Nothing here ships with the game."""
