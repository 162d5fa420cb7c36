"""The dive's words. Files store a member's name; its value is what a player reads."""

from typing import NamedTuple

from game.engine.machine import RefusalReason
from game.engine.terms import Term


class Cell(NamedTuple):
    """A place on the grid, or a step across it. y grows downward."""

    x: int
    y: int

    def plus(self, step: "Cell") -> "Cell":
        return Cell(self.x + step.x, self.y + step.y)

    def toward(self, other: "Cell") -> "Cell":
        return Cell(other.x - self.x, other.y - self.y)

    def distance(self, other: "Cell") -> int:
        """The fewest steps between the two."""
        return abs(other.x - self.x) + abs(other.y - self.y)


JACKPOINT = Cell(0, 0)
SIDES = (Cell(0, -1), Cell(1, 0), Cell(0, 1), Cell(-1, 0))
"""Clockwise from the top."""


class Shape(Term):
    STRAIGHT = "Straight"
    CORNER = "Corner"
    FORK = "Fork"
    CROSS = "Cross"
    DEAD_END = "Dead end"

    def exits(self, turns: int) -> tuple[Cell, ...]:
        """The shape's exits after that many quarter turns clockwise."""
        return tuple(SIDES[(side + turns) % 4] for side in _EXITS[self])


_EXITS = {
    Shape.STRAIGHT: (0, 2),
    Shape.CORNER: (0, 1),
    Shape.FORK: (0, 1, 3),
    Shape.CROSS: (0, 1, 2, 3),
    Shape.DEAD_END: (0,),
}


class Kind(Term):
    PATH = "Path"
    JACKPOINT = "Jackpoint"
    CORE = "Core"
    FIREWALL = "Firewall"
    SPIKE = "DoS spike"
    EXPLOIT = "Exploit"
    ICE = "ICE"


class SiteKind(Term):
    BUFFER = "Buffer"
    FILE = "File"


class Ending(Term):
    CRACKED = "The core is cracked."
    OUT_OF_CYCLES = "The clock ran out."
    OUT_OF_REACH = "Too few cycles were left to reach an open exit or to crack the core."
    SEALED_IN = "No open exit was left, and the core could not be cracked."
    OUT_OF_TILES = "No tile was left to flip, and the core could not be cracked."
    ICE_ARRIVED = "ICE reached the Jackpoint."
    JACKED_OUT = "You jacked out."


class Why(RefusalReason):
    NOT_NOW = "That cannot be done now"
    NO_ROUTE = "No path leads there"
    ALREADY_THERE = "You are already there"
    NO_TILES = "No tile is left to flip"
    TOO_FAR = "That takes {number} cycles, and you have {other_number}"
    TOO_DEAR = "That needs more than {number} on the clock, and you have {other_number}"
    NOT_ON_CORE = "You must be on the core"
    NOT_JOINED = "The tile must join the path that you are on"
    NO_FREEZE = "You have no Freeze to use"
    NO_LINK = "No neural link is on offer"
    NO_SUCH_SKILL = "That skill is not on offer"
    PICK_A_SKILL = "Pick a skill first"
    NO_SUCH_COMMAND = "This system has no such command"
    ALREADY_RUN = "Each command runs only once"
    USELESS = "{name}"
    NO_FILE_IN_REACH = "You must be on a file, or beside one"
    PICK_A_PROGRAM = "Pick a program first"
    NOT_ON_OFFER = "{name} is not on offer"
    ALREADY_LOADED = "{name} is loaded already"
    NO_PROGRAM = "You have no {name} to run"
    LAY_FIRST = "Lay the tile first"
    FACE_ICE_FIRST = "Deal with the ICE first"
    NOTHING_TO_PEEK_AT = "The pile has too few tiles to choose from"
    PICK_A_TILE = "Pick one of the tiles that Peek shows"
    NOTHING_TO_SWAP = "Swap needs a firewall, spike or plain dead end that you have just flipped"
    NO_LANDING = "Reroute needs a tile that is laid, and is not a firewall"
    NO_ICE = "No ICE is on the grid"
    ONLY_REROUTE = "Only Reroute can take you further"
