"""What can happen in a dive."""

from game.engine.codec import record
from game.engine.machine import Event
from game.rules.contracts.dive import Program
from game.rules.dive.constants import Tile
from game.rules.dive.terms import Cell, Ending


@record("dive.jacked_in")
class JackedIn(Event):
    cycles: int


@record("dive.moved")
class Moved(Event):
    start: Cell
    end: Cell


@record("dive.pierced")
class Pierced(Event):
    at: Cell
    cycles: int


@record("dive.flipped")
class Flipped(Event):
    at: Cell
    tile: Tile


@record("dive.tile_laid")
class TileLaid(Event):
    at: Cell
    tile: Tile


@record("dive.spiked")
class Spiked(Event):
    at: Cell
    cycles: int


@record("dive.exploited")
class Exploited(Event):
    at: Cell
    cycles: int


@record("dive.ice_appeared")
class IceAppeared(Event):
    at: Cell
    rating: int


@record("dive.ice_destroyed")
class IceDestroyed(Event):
    at: Cell
    cycles: int


@record("dive.ice_loosed")
class IceLoosed(Event):
    at: Cell
    frozen: bool


@record("dive.ice_stood")
class IceStood(Event):
    """A cycle went by under Freeze, and `cycles` more will."""

    cycles: int


@record("dive.ice_crawled")
class IceCrawled(Event):
    """ICE has moved. `path` starts where it stood, and `distance` is what it has left to go."""

    token: int
    face: int
    path: tuple[Cell, ...]
    distance: int


@record("dive.ended")
class Ended(Event):
    ending: Ending


@record("dive.command_run")
class CommandRun(Event):
    title: str
    cycles: int


@record("dive.buffer_tapped")
class BufferTapped(Event):
    at: Cell
    cycles: int


@record("dive.downloaded")
class Downloaded(Event):
    at: Cell
    cycles: int


@record("dive.loaded")
class Loaded(Event):
    program: Program


@record("dive.picked")
class Picked(Event):
    """Peek has put the tile on top of its pile."""

    tile: Tile


@record("dive.swapped")
class Swapped(Event):
    at: Cell
    tile: Tile


@record("dive.rerouted")
class Rerouted(Event):
    start: Cell
    end: Cell


@record("dive.decoyed")
class Decoyed(Event):
    """All the ICE, which stood on those cells, has gone after a Decoy."""

    cells: tuple[Cell, ...]
