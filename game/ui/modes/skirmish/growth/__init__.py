"""Ranks, signature actions, perks, loot and fallen agents on the screen."""
