"""Sculpts miniatures and scenery as distance fields, paints them, and writes sprites/."""
