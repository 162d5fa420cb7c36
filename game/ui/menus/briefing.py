"""Choosing a mission: the list, the chosen one's map and orders, the squad and the house rules."""

import math
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pygame import FRect
from pygame import Vector2 as V

from game.engine.world import World
from game.modes.skirmish import components as c
from game.modes.skirmish.authoring.setup import set_up
from game.modes.skirmish.roster import side, squad
from game.modes.skirmish.tables import INCH
from game.modes.skirmish.terms import Side
from game.play.missions import listings, playable, user_folder
from game.play.rulebook import summary
from game.play.seating import Seating
from game.play.squads import KeptSquads, squads_file
from game.tiled.model import MapError, TiledMap
from game.ui.app import App
from game.ui.authoring import own_missions
from game.ui.generator.scene import RandomMission
from game.ui.gui import Gui
from game.ui.layout import across, columns
from game.ui.menus.lobby import Lobby, players_label
from game.ui.menus.page import heading, page
from game.ui.menus.squads import Squads
from game.ui.scene import Scene
from game.ui.skirmish import markings, miniatures
from game.ui.skirmish.hud import objectives
from game.ui.skirmish.hud.cards import portrait
from game.ui.skirmish.launch import launch
from game.ui.skirmish.stage import Stage
from game.ui.table.backdrop import Backdrop
from game.ui.table.view import TableView
from game.ui.theme import GOLD, MUTED, RED, SHOT, TEXT
from game.ui.widgets.buttons import button, plate, switch
from game.ui.widgets.dialog import Question
from game.ui.widgets.scroll import Scroll

HOUSE_RULES = {
    "hsec_free_move": "H-SEC have a Free Move",
    "waves_attack": "Waves attack on arrival",
    "ones_fail": "A natural 1 always fails",
    "deep_dives": "Deep dives at terminals",
    "firefight_moves": "Firefight moves",
    "brave_by_picks": "Brave the Heat by picks",
}
CHOICES = 330 + 52 * math.ceil(len(HOUSE_RULES) / 2)


@dataclass(frozen=True)
class _Opened:
    tiled: TiledMap
    world: World
    stage: Stage


class Briefing(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.listings, self.index = listings(), 0
        self._opened: _Opened | MapError | None = None
        self._drawn = False
        self.kept, self.seating = KeptSquads(), Seating()
        self._list, self._orders = Scroll("missions"), Scroll("orders")

    def shown(self) -> None:
        before, self.kept = self.kept, self.app.recover(squads_file(), KeptSquads())
        if len(before.current.recruits) != len(self.kept.current.recruits):
            self.seating = self.seating.dealt(len(self.kept.current.recruits))
        if self._opened and (path := self.listings[self.index].path) and path.is_relative_to(user_folder()):
            self._list_again(path)

    def _list_again(self, chosen: Path) -> None:
        """The player's own maps may have changed."""
        self.listings = listings()
        self._choose(next((k for k, listing in enumerate(self.listings) if listing.path == chosen), 0))

    def _choose(self, index: int) -> None:
        self.index, self._opened, self._drawn, self._orders.offset = index, None, False, 0

    def _show_new(self, path: Path) -> None:
        self._list_again(path)
        self._list.offset = 76 * self.index

    def update(self, seconds: float) -> None:
        # One frame says that the table is being set before the work of setting it.
        if self._opened is None and self._drawn:
            try:
                tiled = playable(self.listings[self.index].path or Path())
                world = set_up(tiled)
                backdrop = Backdrop(world.get(c.MISSION, c.Table), tiled)
                self._opened = _Opened(tiled, world, Stage(TableView(backdrop), world))
            except MapError as error:
                self._opened = error

    def _start(self) -> None:
        app = self.app
        self.update(0)
        if isinstance(opened := self._opened, _Opened):
            try:
                app.open(
                    launch(
                        app,
                        opened.tiled,
                        self.kept.current,
                        app.settings.house_rules,
                        opened.stage.view.backdrop,
                        seating=self.seating,
                    )
                )
            except MapError as error:
                app.open(Question(app, "This squad cannot play it", "\n".join(error.findings)))

    def _open_lobby(self) -> None:
        self.app.open(Lobby(self.app, self.kept.current, self.seating, partial(setattr, self, "seating")))

    def draw(self, g: Gui) -> None:
        room, opened, self._drawn = page(g, "MISSION", self.back), self._opened, True
        left, middle, side = columns(room, 24, across(g, 380, 300), 0, 568)
        self._list.draw(g, (*room.topleft, left.w + 16, room.h - 126), partial(self._draw_list, g))
        button(
            g,
            "random",
            (room.x, room.bottom - 116, left.w, 54),
            "RANDOM MISSION",
            lambda: self.app.open(RandomMission(self.app, self._show_new)),
            icon="chip",
            tip="Make a new mission, tried by the expert bot",
        )
        own_missions.offer_project(g, self.app, FRect(room.x, room.bottom - 54, left.w, 54), self._show_new)
        g.panel(middle, cut=16)
        if isinstance(opened, _Opened):
            draw_map(g, opened.stage, middle.inflate(-24, -24))
            corner = FRect(middle.right - 170, middle.y + 10, 160, 44)
            own_missions.offer_watching(g, self.app, corner, self.listings[self.index])
        elif opened is None:
            g.text("Setting the table…", middle.center, 26, MUTED, anchor="center")
        else:
            g.text("THIS MISSION CANNOT BE PLAYED", (middle.x + 32, middle.y + 44), 26, RED, "head")
            words = "\n\n".join((str(opened.path), *opened.findings))
            area = middle.inflate(-64, -120).move(0, 24)
            self._orders.draw(g, area, lambda r: g.paragraph(words, r.topleft, r.w, 20, SHOT))
        orders = FRect(side.topleft, (side.w, side.h - CHOICES - 14))
        g.panel(orders, cut=16)
        g.text(self.listings[self.index].title, (orders.x + 24, orders.y + 36), 30, TEXT, "head", fit=orders.w - 48)
        if isinstance(opened, _Opened):
            area = FRect(orders.x + 24, orders.y + 68, orders.w - 34, orders.h - 82)
            self._orders.draw(g, area, partial(draw_orders, g, opened.world))
        self._draw_choices(g, FRect(side.x, orders.bottom + 14, side.w, CHOICES))

    def _draw_list(self, g: Gui, area: FRect) -> float:
        for k, listing in enumerate(self.listings):
            row = FRect(area.x, area.y + 76 * k, area.w, 70)
            plate(
                g, row, g.control(f"mission {listing.name}", row, partial(self._choose, k)), chosen=k == self.index
            )
            g.text(listing.title, (row.x + 18, row.y + 24), 21, TEXT, "head", fit=row.w - 36)
            g.text(str(listing.difficulty or "Not rated"), (row.x + 18, row.y + 50), 17, MUTED)
        return area.y + 76 * len(self.listings)

    def _draw_choices(self, g: Gui, box: FRect) -> None:
        app, rules = self.app, self.app.settings.house_rules
        y = heading(g, "HOUSE RULES", box.x, box.y)
        for k, (field, label) in enumerate(HOUSE_RULES.items()):
            change = partial(lambda field, on: app.change(house_rules=replace(rules, **{field: on})), field)
            place = box.x + k % 2 * (box.w + 6) / 2, y + k // 2 * 52, (box.w - 6) / 2, 46
            switch(g, field, place, label, getattr(rules, field), change, summary(label))
        y += 52 * math.ceil(len(HOUSE_RULES) / 2)
        row = FRect(box.x, heading(g, "SQUAD", box.x, y + 6), box.w, 108)
        plate(
            g,
            row,
            g.control(
                "squad", row, lambda: app.open(Squads(app)), tip="Choose a squad, or change its agents and gear"
            ),
        )
        g.text(self.kept.current.name, (row.x + 14, row.y + 20), 20, TEXT, "head", fit=row.w - 120)
        for k, recruit in enumerate(self.kept.current.recruits):
            portrait(g, recruit.protocol, (row.x + 14 + 62 * k, row.y + 40, 56, 60), recruit.scheme)
        g.text("CHANGE", (row.right - 14, row.y + 20), 16, GOLD, "head", "midright")
        button(
            g,
            "players",
            (box.x, row.bottom + 8, box.w, 50),
            players_label(self.seating),
            self._open_lobby,
            icon="add",
            tip="Share the squad with friends",
        )
        why = self.seating.fault(len(self.kept.current.recruits)) or ""
        why = "This mission cannot be played" if isinstance(self._opened, MapError) else why
        start = (box.x, box.bottom - 78, box.w, 78)
        button(g, "start", start, "DEPLOY", self._start, icon="next", key="confirm", primary=True, why=why, size=30)


def draw_map(g: Gui, stage: Stage, box: FRect) -> None:
    camera = stage.camera
    camera.fit(box, g.scale)
    camera.ppi = max(int(min(box.w / (camera.table.x + 1), box.h / (camera.table.y + 1)) * g.scale), 1)
    with g.clipped(box):
        stage.view.draw(g)
        markings.draw_flat(g, stage)
        stage.placed = dict.fromkeys(squad(stage.world))
        miniatures.draw(g, stage)
        for entity, _ in stage.world.all(c.DeploymentZone):
            ring = stage.world.get(entity, c.Area).ring
            g.tag("DEPLOY", camera.to_screen(sum(map(V, ring), V()) / len(ring) / INCH), TEXT, 14)


def draw_orders(g: Gui, world: World, area: FRect) -> float:
    mission, size = world.get(c.MISSION, c.Mission), world.get(c.MISSION, c.Table).size
    posted = sum(side(world, entity) is Side.HSEC for entity, _ in world.all(c.Pool))
    facts = f'{mission.turns} turns · {size.x / INCH:g}" × {size.y / INCH:g}" · {posted or "no"} H-SEC posted'
    y = g.paragraph(facts, area.topleft, area.w, 18, MUTED) + 8
    for words in filter(None, mission.briefing.splitlines()):
        y = g.paragraph(words, (area.x, y), area.w, 20) + 8
    return objectives.rows(g, world, FRect(area.x, heading(g, "OBJECTIVES", area.x, y + 4), area.w, 0), 20)
