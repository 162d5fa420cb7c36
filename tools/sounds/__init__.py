"""Synthesises sounds/. Each mode's own sounds are made of the same pieces."""
