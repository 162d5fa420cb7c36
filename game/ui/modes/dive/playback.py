"""The playback of a dive, and how each of its events is shown."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect
from pygame import Vector2 as V

from game.engine.machine import Event
from game.engine.world import World
from game.rules.dive import events as e
from game.rules.dive.constants import ICE_WARNING
from game.rules.dive.state import dive_in, find_dive
from game.rules.dive.terms import JACKPOINT, Cell, Ending, Kind
from game.session.replay import Replay
from game.session.session import Session
from game.session.settings import Speed
from game.translation import tr, tr_plural
from game.ui.app import App
from game.ui.kit import effects
from game.ui.kit.camera import Camera
from game.ui.kit.playback import Beat, Playback
from game.ui.kit.stage import Stage
from game.ui.kit.stage_components import Effect, Motion, Token
from game.ui.modes.dive import pieces
from game.ui.modes.dive.looks import COLOURS, VIOLET, tile_name
from game.ui.modes.dive.pieces import FROST
from game.ui.render.canvas import Canvas
from game.ui.render.theme import BLAST, CYAN, GOLD, GOOD, MAGENTA, MUTED, RED

LARGEST = 168
"""The side of a cell, in design units, at the closest."""
HACKER = "hacker"
THINKING_TIME = 0.3
"""Seconds that stand in for a player's thinking."""


class Note(NamedTuple):
    """What an event shows. `words` rise from the cell `at`, and `line` goes in the log."""

    seconds: float
    sound: str = ""
    line: str = ""
    colour: str = MUTED
    at: Cell | None = None
    words: str = ""


def note_of(event: Event) -> Note | None:
    """What an event shows, or None for an event of another mode."""
    match event:
        case e.JackedIn(cycles):
            return Note(
                0.3,
                "jack_in",
                tr_plural("Jacked in with {count} cycle", "Jacked in with {count} cycles", cycles),
                CYAN,
                JACKPOINT,
            )
        case e.Moved():
            return Note(0.14, "hop")
        case e.Pierced(at, cycles):
            return Note(
                0.4,
                "pierce",
                tr("Firewall pierced: −{cycles}", cycles=cycles),
                BLAST,
                at,
                tr("PIERCED −{cycles}", cycles=cycles),
            )
        case e.Flipped(_, tile):
            sound = "core" if tile.kind is Kind.CORE else "flip"
            return Note(0.24, sound, tr("Flipped: {tile_name}", tile_name=tile_name(tile)), COLOURS[tile.kind])
        case e.TileLaid(at, tile):
            return Note(0.06, "lay", "", COLOURS[tile.kind], at)
        case e.Spiked(at, cycles):
            return Note(
                0.55,
                "spike",
                tr("DoS spike: −{cycles}", cycles=cycles),
                MAGENTA,
                at,
                tr("DoS SPIKE −{cycles}", cycles=cycles),
            )
        case e.Exploited(at, cycles):
            return Note(
                0.55,
                "exploit",
                tr("Exploit: +{cycles}", cycles=cycles),
                GOOD,
                at,
                tr("EXPLOIT +{cycles}", cycles=cycles),
            )
        case e.IceAppeared(at):
            return Note(0.45, "ice", tr("ICE wakes"), RED, at)
        case e.IceDestroyed(at, cycles):
            return Note(
                0.5,
                "shatter",
                tr("ICE destroyed: −{cycles}", cycles=cycles),
                GOOD,
                at,
                tr("DESTROYED −{cycles}", cycles=cycles),
            )
        case e.IceLoosed(at, frozen):
            return Note(0.2, "ice", tr("ICE is frozen") if frozen else tr("ICE runs"), FROST if frozen else RED, at)
        case e.IceStood(cycles):
            return Note(
                0.15,
                "",
                tr_plural("Frozen ICE: {count} cycle more", "Frozen ICE: {count} cycles more", cycles),
                FROST,
            )
        case e.IceCrawled(_, face, path, distance):
            return Note(
                0.14 * len(path),
                "crawl",
                tr("ICE rolls {face}: {distance} to go", face=face, distance=distance),
                RED,
                path[-1],
                tr("ROLLS {face}", face=face),
            )
        case e.BufferTapped(at, cycles):
            line = tr("Buffer: +{cycles}", cycles=cycles)
            return Note(0.5, "exploit", line, GOOD, at, tr("BUFFER +{cycles}", cycles=cycles))
        case e.Downloaded(at, cycles):
            return Note(0.55, "core", tr("File downloaded: −{cycles}", cycles=cycles), VIOLET, at, tr("DOWNLOADED"))
        case e.Loaded(program):
            return Note(0.1, "lay", tr("Loaded: {program}", program=program), GOLD)
        case e.Picked(tile):
            return Note(0.1, "flip", tr("Peek: {tile_name} is next", tile_name=tile_name(tile)), GOLD)
        case e.Swapped(at, tile):
            line = tr("Swap: {tile_name} is put back", tile_name=tile_name(tile))
            return Note(0.4, "shatter", line, GOLD, at, tr("SWAPPED"))
        case e.Rerouted(_, end):
            return Note(0.35, "jack_in", tr("Reroute: a free jump"), GOLD, end, tr("REROUTED"))
        case e.Decoyed(cells):
            return Note(0.5, "shatter", tr("Decoy: the ICE is gone"), GOLD, cells[-1], tr("DECOYED"))
        case e.Ended(Ending.CRACKED):
            return Note(1, "cracked", tr("Core cracked"), GOLD)
        case e.Ended():
            return Note(0.9, "dumped", tr("The hack fails"), RED)
        case e.CommandRun(title, cycles):
            return Note(0, "exploit", f"{title}: −{cycles}", GOLD)
    return None


class DivePlayback(Playback):
    def __init__(self, app: App, session: Session) -> None:
        self.dive = dive_in(session.match.world)
        """The latest dive, which is drawn even while its events are still playing."""
        self.watched = False
        """Whether nobody here is choosing, so that it must linger where a player would have."""
        camera = Camera((0, 0, 0, 0), fills_view=True, closest=LARGEST)
        super().__init__(app, session, Stage(camera, session.match.world.fork(), self._populate))

    def _populate(self, stage: Stage, before: World | None) -> None:
        """Make pieces of the hacker and the ICE."""
        dive, ice = self.dive, {("ice", k): each for k, each in enumerate(self.dive.ice)}
        stage.place(HACKER, dive.at, Token(self._draw_hacker, (dive.net.tiles[dive.at].tile.kind is Kind.CORE,)))
        for key, each in ice.items():
            stage.place(key, each.at, Token(self._draw_ice, (key[1], dive.distance(each), bool(dive.frozen))))
        stage.keep_only({HACKER, *ice})

    @property
    def idle_time(self) -> float:
        """The clock that packets run and tokens stir by. It stands still if idle motion is off."""
        settings = self.app.settings
        return self.app.gui.now if settings.idle_motion and settings.speed is not Speed.INSTANT else 0

    def _draw_hacker(self, g: Canvas, at: V, camera: Camera, is_on_core: bool) -> None:
        pieces.hacker(g, at, camera.unit, self.idle_time, is_on_core)

    def _draw_ice(self, g: Canvas, at: V, camera: Camera, token: int, distance: int, is_frozen: bool) -> None:
        # Each token keeps to a corner of its own, since several can share a tile.
        corner = V(1, -1).rotate(-90 * token)
        at = at + corner * 0.24 * camera.unit
        pieces.ice(g, at, camera.unit * 0.8, self.idle_time, is_frozen)
        if distance:
            place = at + (24 * corner.x, corner.y * (camera.unit * 0.25 + 8))
            words = tr("{distance} TO GO", distance=distance)
            box = FRect(place - V(g.tag_size(words, 14)) / 2, g.tag_size(words, 14)).clamp(g.rect)
            g.tag(words, box.center, RED, 14, solid=distance <= ICE_WARNING)

    @property
    def is_live(self) -> bool:
        """Whether the match is still in a dive."""
        return find_dive(self.session.match.world) is not None

    def is_stopped(self) -> bool:
        # The replay of a run goes on from one dive to the next.
        is_whole = isinstance(self.session, Replay) and self.session.label.mode == "dive"
        return super().is_stopped() or not (self.is_live or is_whole)

    def take(self, events: list[Event]) -> None:
        super().take(events)
        self.dive = find_dive(self.session.match.world) or self.dive

    def catch_up(self) -> None:
        self.take([])
        super().catch_up()

    def present(self, event: Event) -> Iterator[Beat]:
        stage, shown = self.stage, list[Effect]()
        if (note := note_of(event)) is None:
            return
        if isinstance(event, e.Moved | e.Rerouted):
            stage.move(HACKER, Motion((event.start, event.end), note.seconds))
        elif isinstance(event, e.IceCrawled):
            stage.move(("ice", event.token), Motion(event.path, note.seconds))
        elif isinstance(event, e.IceAppeared):
            self.show_world()
        if note.at and stage.settings.flashing:
            jolt = 0.06 * isinstance(event, e.Spiked | e.Pierced)
            shown.append(replace(effects.pulse(stage, note.at, note.colour, 0.6, 0), shake=jolt))
        if note.at and note.words:
            shown.append(effects.words(stage, V(note.at) - (0, 0.6), note.words, note.colour, 22))
        yield Beat(note.seconds, note.sound and f"dive/{note.sound}", shown)
        if self.watched and isinstance(event, e.Flipped | e.TileLaid | e.Ended):
            yield Beat(THINKING_TIME)
