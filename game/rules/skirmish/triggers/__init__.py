"""Triggers, which are ours: what a map makes happen in the middle of a mission."""
