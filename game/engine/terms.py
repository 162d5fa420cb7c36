"""The base of a rulebook's words."""

from enum import Enum


class Term(Enum):
    """Files store a member's name; its value is what a player reads."""

    # Members are singletons, and Enum's own hash is a slow call in Python.
    __hash__ = object.__hash__

    def __str__(self) -> str:
        return str(self.value)

    @property
    def slug(self) -> str:
        """The spelling in maps and on the command line."""
        return self.name.lower().replace("_", "-")
