"""The tutorial: one street, set up afresh for each lesson."""
