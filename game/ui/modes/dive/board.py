"""The grid: tiles, open exits, sites, tokens and the tile in hand."""

import itertools
import math
from dataclasses import replace

from pygame import FRect
from pygame import Vector2 as V

from game.rules.dive import events as e
from game.rules.dive.moving import move_refusal
from game.rules.dive.net import Laid, Net
from game.rules.dive.programs import Loading
from game.rules.dive.sites import Site
from game.rules.dive.start import Preparing
from game.rules.dive.state import Dive
from game.rules.dive.terms import JACKPOINT, SIDES, Cell, Ending, Kind, SiteKind
from game.session.settings import Speed
from game.translation import tr
from game.ui.modes.dive import pieces
from game.ui.modes.dive.looks import SITE_COLOURS, VIOLET, site_effect, site_name
from game.ui.modes.dive.playback import DivePlayback
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, DIM, GOLD, HOVER, INK, RED, SHOT, TEXT, fade

TURN_RATE = 16
NAMED = 64
"""In a cell as large as this, a site has its kind written under it."""


def cell_id(cell: Cell) -> str:
    return f"cell {cell.x},{cell.y}"


def lean(dive: Dive, way: Laid) -> V:
    """Which way a rotation leads, across the hacker's heading. Each legal rotation has a different one."""
    across = V(dive.at.toward(way.at)).rotate(90)
    return across * sum(across.dot(side) for side in way.exits)


class Board:
    def __init__(self, playback: DivePlayback) -> None:
        self.playback, self.camera = playback, playback.stage.camera
        self.turns: int | None = None
        """How the tile in hand would be laid now."""
        self._angle = 0.0
        self.is_rerouting = False
        """Whether a click on a tile would run Reroute."""

    @property
    def is_turning(self) -> bool:
        return self.turns is not None and abs((self.turns - self._angle + 2) % 4 - 2) > 0.002

    def box(self, cell: Cell) -> FRect:
        return FRect(self.camera.to_screen(cell) - V(self.camera.unit / 2), V(self.camera.unit))

    def update(self, seconds: float) -> None:
        seconds = 1 if self.playback.stage.settings.speed is Speed.INSTANT else seconds
        if (held := self.playback.dive.held) is None:
            self.turns = None
        elif self.turns is None:
            self.turns = self._angle = held.turns
        else:
            self._angle += ((self.turns - self._angle + 2) % 4 - 2) * min(seconds * TURN_RATE, 1)

    def draw(self, g: Gui, view: FRect) -> None:
        dive, camera, stage = self.playback.dive, self.camera, self.playback.stage
        camera.shake = stage.shake()
        is_running = not (dive.ending or isinstance(self.playback.session.match.prompt, Preparing))
        exits = dive.open_exits if dive.pile and is_running else []
        shown = (*dive.net.tiles, *dive.open_exits, *(site.at for site in dive.sites))
        first, *rest = (FRect(cell, (0, 0)) for cell in shown)
        bounds = first.unionall(rest)
        camera.keep_in_view(view, g.scale, bounds.inflate(1.1, 1.1))
        if dive.sites:
            self._grid_lines(g, bounds)
        for cell in exits:
            self._open_exit(g, dive, cell)
        lit = self._ending_colours(dive)
        for laid in dive.tiles:
            pieces.tile(
                g, laid.tile, camera.to_screen(laid.at), camera.unit, laid.turns, laid.spent, lit.get(laid.at)
            )
        self._file_reach(g, dive, bounds)
        self._packets(g, dive, self.playback.idle_time)
        if dive.held:
            self._held(g, dive.held)
        for site in dive.sites:
            self._site(g, dive, site, site.at in exits)
        self._ice_paths(g, dive)
        stage.draw_overlays(g)
        stage.draw_effects(g)
        self._ending(g)

    def _ending_colours(self, dive: Dive) -> dict[Cell, Kind]:
        """The colours of an ended dive.

        The winner's colour runs down every trace: gold from a cracked core, or red from the Jackpoint.
        """
        if dive.ending not in (Ending.CRACKED, Ending.ICE_ARRIVED):
            return {}
        won, event = dive.ending is Ending.CRACKED, self.playback.event
        reach = 14 * self.playback.progress if isinstance(event, e.Ended) else 0 if event else math.inf
        routes = dive.routes if won else dive.routes_from_jackpoint
        return {cell: Kind.CORE if won else Kind.ICE for cell, route in routes.items() if len(route.cells) <= reach}

    def _grid_lines(self, g: Gui, cells: FRect) -> None:
        """Rule the empty grid, so that the steps to a site can be counted."""
        corner, far = (
            self.camera.to_screen(at) for at in (V(cells.topleft) - V(0.5), V(cells.bottomright) + V(0.5))
        )
        for k in range(round(cells.w) + 2):
            g.fill((corner.x + k * self.camera.unit, corner.y, 1, far.y - corner.y), HOVER)
        for k in range(round(cells.h) + 2):
            g.fill((corner.x, corner.y + k * self.camera.unit, far.x - corner.x, 1), HOVER)

    def _file_reach(self, g: Gui, dive: Dive, bounds: FRect) -> None:
        """Tint the cells from which a file can be downloaded."""
        for site in (site for site in dive.sites if site.kind is SiteKind.FILE):
            for cell in (site.at, *map(site.at.plus, SIDES)):
                if bounds.inflate(1, 1).collidepoint(cell):
                    g.fill(self.box(cell), fade(VIOLET, 0.16))

    def _site(self, g: Gui, dive: Dive, site: Site, is_exit: bool) -> None:
        """Draw a site: in the corner of a tile, over an exit's cost, or alone with its name."""
        at, unit, colour = self.camera.to_screen(site.at), self.camera.unit, SITE_COLOURS[site.kind]
        if site.at in dive.net.tiles or (dive.held and dive.held.at == site.at):
            pieces.site(g, site, at - V(0.31 * unit), unit * 0.15)
            return
        g.control(
            f"site {site.at.x},{site.at.y}", self.box(site.at), tip=f"{site_name(site)}\n{site_effect(dive, site)}"
        )
        g.glow(at, unit * 0.6, fade(colour, 0.3))
        pieces.site(g, site, at - (0, unit * 0.13), unit * 0.21)
        if not is_exit and unit >= NAMED:
            g.text(
                tr("Guarded") if site.guard else str(site.kind), at + (0, unit * 0.27), 17, colour, "bold", "center"
            )

    def _open_exit(self, g: Gui, dive: Dive, cell: Cell) -> None:
        """An open exit, with what it costs to flip a tile there."""
        if dive.held and dive.held.at == cell:
            return
        at, size = V(self.camera.to_screen(cell)), round(self.camera.unit * 0.8)
        is_asked = isinstance(self.playback.session.match.prompt, Loading) or self.is_rerouting
        live = self.playback.at_rest and not (is_asked or dive.held or dive.ice[len(dive.running_ice) :])
        colour = DIM if not live or move_refusal(dive, cell) else GOLD if g.is_over(cell_id(cell)) else CYAN
        g.panel((at - V(size / 2), V(size)), fade(colour, 0.08), None, size / 12)
        g.icon("frame", at, size * 1.1, fade(colour, 0.85), 2)
        if live:
            at += V(0, size * 0.3) * any(site.at == cell for site in dive.sites)
            g.text(f"−{dive.routes[cell].cycles}", at, max(size * 0.22, 16), colour, "head", "center")

    def _packets(self, g: Gui, dive: Dive, now: float) -> None:
        """Animate the traces.

        Packets run from the Jackpoint down every live trace, and a cut-off exit wears a bar.
        """
        camera, routes = self.camera, dive.routes_from_jackpoint
        for laid in dive.tiles:
            ways = set(dive.net.ways_from(laid.at))
            for side in (side for side in laid.exits if laid.at.plus(side) not in ways):
                at, across = camera.to_screen(laid.at + V(side) * 0.45), V(side).rotate(90) * camera.unit * 0.09
                g.line([at - across, at + across], SHOT, 5)
            cells = routes[laid.at].cells
            if len(cells) > 1 and not routes[laid.at].pierced and not dive.ending:
                at = camera.to_screen(V(cells[-2]).lerp(laid.at, (now * 0.9 + len(cells) * 0.37) % 1 * 0.6 + 0.2))
                g.glow(at, 16, fade(TEXT, 0.9))

    def _held(self, g: Gui, held: Laid) -> None:
        at, size = self.camera.to_screen(held.at), self.camera.unit
        if isinstance(self.playback.event, e.Flipped):
            size *= 0.3 + 0.7 * math.sin(round(self.playback.progress * 6) / 6 * math.pi / 2)
        g.glow(at, self.camera.unit, fade(GOLD, 0.5))
        pieces.tile(g, held.tile, at, size, held.turns if self.turns is None else self._angle)
        g.icon("frame", at, self.camera.unit * 1.14, GOLD, 3)
        if self.playback.at_rest and self.turns is not None:
            self._exit_marks(g, replace(held, turns=self.turns))

    def _exit_marks(self, g: Gui, way: Laid) -> None:
        """An arrow where the tile would lead on, and a cross where an exit would be lost."""
        dive, camera = self.playback.dive, self.camera
        onward = set(Net((*dive.tiles, way)).ways_from(way.at))
        for side in (side for side in way.exits if way.at.plus(side) != dive.at):
            at = camera.to_screen(way.at + V(side) * 0.6)
            if way.at.plus(side) in onward:
                pieces.arrow(g, at, V(side))
            else:
                g.disc(at, 13, INK, SHOT)
                g.icon("cross", at, 16, SHOT, 3)

    def _ice_paths(self, g: Gui, dive: Dive) -> None:
        camera = self.camera
        for ice in dive.ice:
            for start, end in itertools.pairwise((ice.at, *dive.net.to_jackpoint(ice.at))):
                g.dashes(camera.to_screen(start) + (9, 9), camera.to_screen(end) + (9, 9), RED, 3, 8)

    def _ending(self, g: Gui) -> None:
        camera, playback = self.camera, self.playback
        if isinstance(ended := playback.event, e.Ended):
            won = ended.ending is Ending.CRACKED
            origin = playback.dive.at if won or not any(i.at == JACKPOINT for i in playback.dive.ice) else JACKPOINT
            for k in range(4 * playback.stage.settings.flashing):
                with g.faded(1 - playback.progress):
                    radius = max(playback.progress - k * 0.1, 0) * 900
                    g.ring(camera.to_screen(origin), radius, GOLD if won else RED, 12 - 2 * k)
            g.tag(
                str(ended.ending), (camera.view.centerx, camera.view.y + 36), GOLD if won else RED, 24, solid=True
            )
