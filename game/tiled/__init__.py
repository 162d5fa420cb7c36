"""Reads Tiled files into plain data, in inches."""
