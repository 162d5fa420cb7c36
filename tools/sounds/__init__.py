"""Synthesises sounds/. A mode's own sounds are made of the same pieces, which are offered here."""

from tools.sounds.synth import RATE, Wave, hiss, layered, notes, tone

__all__ = ["RATE", "Wave", "hiss", "layered", "notes", "tone"]
