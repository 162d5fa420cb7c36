"""How fast and how large the game is: `python -m tools.benchmark`."""
