"""The hex board: its geometry, its terrain, and reading it from a map."""
