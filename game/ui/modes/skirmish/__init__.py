"""The skirmish on screen."""
