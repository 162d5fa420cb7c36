"""The base of a rulebook's words."""

from enum import Enum


class Term(Enum):
    """Files store a member's name; its value is what a player reads."""

    def __str__(self) -> str:
        return str(self.value)

    @property
    def slug(self) -> str:
        """The spelling in maps and on the command line."""
        return self.name.lower().replace("_", "-")
