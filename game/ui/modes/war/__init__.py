"""The open war on screen."""
