"""The hero's sheet and inventory."""
