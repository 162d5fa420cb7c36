"""A Tiled map on screen: its baked picture, and the camera over it."""
