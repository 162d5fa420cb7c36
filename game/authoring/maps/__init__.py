"""Turns a Tiled map into a mission."""
