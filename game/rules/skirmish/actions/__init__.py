"""Every order that a model can be given, each with its rule."""
