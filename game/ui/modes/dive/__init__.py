"""The deep dive on screen."""
