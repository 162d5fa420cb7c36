"""Runs a dive no faster than it can be shown, and says how each event is shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Vector2 as V

from game.engine.machine import Command, Event
from game.rules.dive import events as e
from game.rules.dive.state import Dive, find_dive
from game.rules.dive.terms import JACKPOINT, Cell, Ending, Kind
from game.session.session import Session
from game.session.settings import Speed
from game.ui.audio import Audio
from game.ui.kit.wording import count
from game.ui.modes.dive.looks import COLOURS, tile_name
from game.ui.modes.dive.pieces import FROST
from game.ui.render.theme import BLAST, CYAN, GOLD, GOOD, MAGENTA, MUTED, RED

FLASH = 1.1
LEISURE = 0.3
"""Seconds that stand in for a player's thinking."""


class Beat(NamedTuple):
    """`words` rise from the cell `at`, and `line` goes in the log."""

    seconds: float
    sound: str = ""
    line: str = ""
    colour: str = MUTED
    at: Cell | None = None
    words: str = ""


def present(event: Event) -> Beat | None:
    """None for an event of another mode."""
    match event:
        case e.JackedIn(cycles):
            return Beat(0.3, "jack_in", f"Jacked in with {count(cycles, 'cycle')}", CYAN, JACKPOINT)
        case e.Moved():
            return Beat(0.14, "hop")
        case e.Pierced(at, cycles):
            return Beat(0.4, "pierce", f"Firewall pierced: −{cycles}", BLAST, at, f"PIERCED −{cycles}")
        case e.Flipped(_, tile):
            sound = "core" if tile.kind is Kind.CORE else "flip"
            return Beat(0.24, sound, f"Flipped: {tile_name(tile)}", COLOURS[tile.kind])
        case e.TileLaid(at, tile):
            return Beat(0.06, "lay", "", COLOURS[tile.kind], at)
        case e.Spiked(at, cycles):
            return Beat(0.55, "spike", f"DoS spike: −{cycles}", MAGENTA, at, f"DoS SPIKE −{cycles}")
        case e.Exploited(at, cycles):
            return Beat(0.55, "exploit", f"Exploit: +{cycles}", GOOD, at, f"EXPLOIT +{cycles}")
        case e.IceAppeared(at):
            return Beat(0.45, "ice", "ICE wakes", RED, at)
        case e.IceDestroyed(at, cycles):
            return Beat(0.5, "shatter", f"ICE destroyed: −{cycles}", GOOD, at, f"DESTROYED −{cycles}")
        case e.IceLoosed(at, frozen):
            return Beat(0.2, "ice", "ICE is frozen" if frozen else "ICE runs", FROST if frozen else RED, at)
        case e.IceStood(cycles):
            return Beat(0.15, "", f"Frozen ICE: {count(cycles, 'cycle')} more", FROST)
        case e.IceCrawled(_, face, path, distance):
            return Beat(
                0.14 * len(path), "crawl", f"ICE rolls {face}: {distance} to go", RED, path[-1], f"ROLLS {face}"
            )
        case e.Ended(Ending.CRACKED):
            return Beat(1, "cracked", "Core cracked", GOLD)
        case e.Ended():
            return Beat(0.9, "dumped", "The hack fails", RED)
        case e.CommandRun(title, cycles):
            return Beat(0, "exploit", f"{title}: −{cycles}", GOLD)
    return None


@dataclass
class Flash:
    beat: Beat
    age: float = 0


def _along(path: Sequence[Cell], share: float) -> V:
    gone = share * (len(path) - 1)
    step = min(int(gone), len(path) - 2)
    return V(path[step]).lerp(path[step + 1], gone - step)


class Playback:
    def __init__(self, session: Session, audio: Audio, dive: Dive) -> None:
        self.session, self.audio, self.dive = session, audio, dive
        self.flashes: list[Flash] = []
        self.event: Event | None = None
        """The one being shown."""
        self.watched = False
        """Whether nobody here is choosing, so that it must linger where a player would have."""
        self._queue: list[Event] = []
        self._length = self._hold = 0.0

    @property
    def is_live(self) -> bool:
        """Whether the match is still in a dive."""
        return find_dive(self.session.match.world) is not None

    @property
    def at_rest(self) -> bool:
        return not (self.event or self._queue or self._hold > 0) and (
            self.session.waiting is not None or not self.is_live
        )

    @property
    def progress(self) -> float:
        return 1 - self._hold / self._length if self._length else 1

    @property
    def hacker_at(self) -> V:
        if isinstance(self.event, e.Moved):
            return _along((self.event.start, self.event.end), self.progress)
        return V(next((each.start for each in self._queue if isinstance(each, e.Moved)), self.dive.at))

    def ice_at(self, token: int) -> V:
        if isinstance(self.event, e.IceCrawled) and self.event.token == token:
            return _along(self.event.path, self.progress)
        return V(self.dive.ice[token].at)

    def submit(self, command: Command, *, by_hand: bool = True) -> None:
        self._take(self.session.submit(command, by_hand=by_hand))

    def cut(self) -> None:
        """Show the session as it now stands."""
        self.flashes, self.event, self._queue, self._hold = [], None, [], 0
        self._take([])

    def update(self, seconds: float, speed: Speed) -> None:
        for flash in self.flashes:
            flash.age += seconds
        self.flashes = [flash for flash in self.flashes if flash.age < FLASH]
        self._hold -= seconds * speed.rate
        while self._hold <= 0:
            lingers, self.event = isinstance(self.event, e.Flipped | e.TileLaid | e.Ended), None
            if lingers and self.watched:
                self._hold += LEISURE
                continue
            if self.at_rest:
                self._hold = 0
                return
            if self._queue:
                self._begin(self._queue.pop(0))
            else:
                self._take(self.session.step())

    def _take(self, events: list[Event]) -> None:
        self._queue += events
        self.dive = find_dive(self.session.match.world) or self.dive

    def _begin(self, event: Event) -> None:
        if beat := present(event):
            self.event, self._length, self._hold = event, beat.seconds, self._hold + beat.seconds
            if beat.at:
                self.flashes.append(Flash(beat))
            if beat.sound:
                self.audio.play(f"dive/{beat.sound}")
