"""The solo run on screen."""
