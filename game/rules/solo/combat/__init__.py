"""Melee and gun combat."""
