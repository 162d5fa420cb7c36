"""Shows a battle's events as motion and sound."""
