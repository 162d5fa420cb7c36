"""Asking for a random mission."""
