"""Every order that a unit can be given, each with its rule."""
