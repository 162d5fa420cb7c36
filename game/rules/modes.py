"""The names of the five modes, and loading their rules."""

import importlib
import pkgutil
from functools import cache

MODES = ("dive", "solo", "war", "campaign", "skirmish")
"""Skirmish is last, since it takes any file that no other mode claims."""


@cache
def import_all_rules() -> None:
    """Register every record that a save may hold. A record is known once its module has been imported."""
    for module in pkgutil.walk_packages(importlib.import_module("game.rules").__path__, "game.rules."):
        importlib.import_module(module.name)
