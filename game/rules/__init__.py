"""The five rule sets. They touch no file, clock, pixel or `random`."""
