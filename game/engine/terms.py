"""The base of a rulebook's words."""

from enum import Enum

from game.translation import tr


class Term(Enum):
    """An enum of the rulebook's words.

    Files store a member's name; its value is the message that `str` translates for the player.
    """

    # Members are singletons, and Enum's own hash is a slow call in Python.
    __hash__ = object.__hash__

    def __str__(self) -> str:
        return tr(self.value)

    @property
    def slug(self) -> str:
        """The spelling in maps and on the command line."""
        return self.name.lower().replace("_", "-")
