"""The geometry of the table: sight, cover and paths."""
