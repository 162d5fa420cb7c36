"""Keeps specimens of each format of the user's files in tests/stored/, for later releases to open."""
