"""The safehouse itself: its picture, the places where things are done, and the crew standing in it."""

import math
from collections.abc import Callable, Collection, Mapping
from functools import partial

from pygame import FRect
from pygame import Vector2 as V

from game.engine.world import World
from game.rules.campaign.ranks import perks_on_offer
from game.rules.campaign.state import Agent, crew
from game.rules.campaign.terms import MoveName
from game.translation import tr
from game.ui.modes.campaign import looks
from game.ui.modes.campaign.floor_plan import CAMERA, LOUNGE, STATIONS, WINDOW
from game.ui.modes.campaign.words import ICONS
from game.ui.modes.skirmish.drawing.figures import FACINGS
from game.ui.render.gui import Act, Gui
from game.ui.render.sprites import sprite
from game.ui.render.theme import CYAN, DIM, GOLD, INK, MUTED, TEXT, fade

LABELS = {move: str(move) for move in ICONS} | {MoveName.FIND_A_BUYER: tr("Sell Paydata")}
EASTINGS = dict(zip(ICONS, STATIONS, strict=True))
AT_WORK = 0.62
"""How far north an agent stands to use a station."""
PACE = 9
"""Inches a second."""
# Facings.
SOUTH = 2
AT_A_STATION = 7


class Room:
    def __init__(self) -> None:
        self.box = FRect(0, 0, 1, 1)
        self._spots: dict[int, V] = {}
        self._facings: dict[int, int] = {}
        self._busy: Collection[int] = ()
        self.is_moving = False

    @property
    def inch(self) -> float:
        return self.box.w / (WINDOW[1] - WINDOW[0])

    def screen(self, at: V, height: float = 0) -> V:
        up = at.y * CAMERA[0] + height * CAMERA[1]
        return V(self.box.topleft) + V(at.x - WINDOW[0], WINDOW[3] - up) * self.inch

    def station_x(self, move: MoveName) -> float:
        return self.screen(V(EASTINGS[move], 0)).x

    def update(self, world: World, busy: Mapping[int, MoveName], seconds: float) -> None:
        """Each agent heads for its place in the lounge, but for those who are `busy` at a station."""
        self.is_moving, self._busy = False, busy.keys()
        for entity in crew(world):
            home = V(LOUNGE[world.get(entity, Agent).place % len(LOUNGE)])
            working = entity in self._busy
            goal = V(EASTINGS[busy[entity]], AT_WORK) if working else home
            here = self._spots.setdefault(entity, home)
            if here == goal:
                self._facings[entity] = AT_A_STATION if working else SOUTH + (home.x > 1.5) - (home.x < -1.5)
                continue
            way, self.is_moving = goal - here, True
            self._facings[entity] = round(-way.as_polar()[1] * FACINGS / 360) % FACINGS
            self._spots[entity] = here.move_towards(goal, PACE * seconds)

    def draw(self, g: Gui, box: FRect) -> None:
        self.box = box
        g.image(sprite("campaign/safehouse.jpg"), box)

    def draw_station(self, g: Gui, move: MoveName, use: Act, why: str, due: bool, tip: str) -> None:
        """Draw a downtime move's place in the room. `due` marks the one that must be seen to next."""
        x = EASTINGS[move]
        area = FRect(self.screen(V(x - 0.95, 0)).x, self.box.y + 6, 1.9 * self.inch, 2.9 * self.inch)
        over = g.control(f"station {LABELS[move]}", area, use, tip=tip, why=why)
        tint = DIM if why else GOLD if due else TEXT if over else CYAN
        if not why and (over or due):
            g.glow(self.screen(V(x, 1.2), 0.5), 1.2 * self.inch, fade(tint, 0.2))
        plate = FRect(area.x + 4, area.y + 6, area.w - 8, 40)
        solid = due and not why
        g.panel(plate, tint if solid else fade(INK, 0.9), tint, 8, 2.4 if over and not why else 1.4)
        ink = INK if solid else DIM if why else TEXT
        g.icon(ICONS[move], (plate.x + 22, plate.centery), 18, INK if solid else tint)
        g.text(
            LABELS[move].upper(),
            (plate.x + 42, plate.centery),
            18 if plate.w > 220 else 15,
            ink,
            "head",
            fit=plate.w - 48,
        )

    def draw_crew(
        self, g: Gui, world: World, selected: Collection[int], pick: Callable[[int], object] | None
    ) -> None:
        standing = [entity for entity in crew(world) if entity in self._spots]
        for entity in sorted(standing, key=lambda entity: (entity in self._busy, -self._spots[entity].y)):
            agent, at = world.get(entity, Agent), self.screen(self._spots[entity])
            body = FRect(at - V(0.45, 1.5) * self.inch, V(0.9, 2) * self.inch)
            over = pick is not None and g.control(f"miniature {agent.place + 1}", body, partial(pick, entity))
            if entity in selected or over:
                g.glow(at, self.inch * 1.1, fade(looks.colour(agent), 0.55))
                g.disc(at, self.inch * 0.58, None, TEXT if entity in selected else MUTED, 3)
            hop = abs(math.sin(g.now * 16)) * 8 * (self.is_moving and entity in selected)
            looks.miniature(g, agent, at - (0, hop), self.inch * 1.04, self._facings.get(entity, SOUTH))
        for entity in standing:
            self._draw_label(g, world, entity)

    def _draw_label(self, g: Gui, world: World, entity: int) -> None:
        agent = world.get(entity, Agent)
        at = self.screen(self._spots[entity]) + (12, self.inch * 0.62)
        at.y = min(at.y, self.box.bottom - 22)
        box = g.tag(agent.name.upper(), at, looks.colour(agent), 16)
        looks.dial(g, (box.x - 20, box.centery), 19, agent.noise)
        if perks_on_offer(world, entity):
            g.disc((box.right + 14, box.centery), 11, GOLD, INK)
            g.icon("up", (box.right + 14, box.centery), 14, INK, 3)
