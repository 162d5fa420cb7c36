"""Finds, checks and simulates what can be played, with one module for each mode."""
