"""The screen of a fight."""
