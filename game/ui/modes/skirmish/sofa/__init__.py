"""Gamepads, and several players at one table."""
