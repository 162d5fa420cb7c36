"""Shows a mission's events as motion and sound."""
