"""Choosing a mission: the list, the chosen one's map and orders, the squad and the house rules."""

import math
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.authoring.maps.setup import set_up
from game.content.file_watcher import Watcher
from game.content.missions import listings
from game.content.rulebook import summary
from game.rules.skirmish.components import MISSION, Table
from game.tiled.model import MapError
from game.translation import tr
from game.ui.app import App
from game.ui.authoring import own_missions
from game.ui.kit.buttons import button, plate, switch
from game.ui.kit.continue_button import ContinueButton
from game.ui.kit.dialog import Question
from game.ui.kit.page import heading, page
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.drawing.table import new_stage
from game.ui.modes.skirmish.hud.cards import portrait
from game.ui.modes.skirmish.launch import launch
from game.ui.modes.skirmish.menus.mission_list import MissionList
from game.ui.modes.skirmish.menus.mission_preview import Preview
from game.ui.modes.skirmish.menus.party import Party
from game.ui.modes.skirmish.menus.random_mission import RandomMission
from game.ui.render.gui import Gui
from game.ui.render.layout import across, columns
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.render.terrain.view import TableView
from game.ui.render.theme import GOLD, TEXT
from game.ui.scene import Scene

HOUSE_RULES = {
    "hsec_free_move": tr("H-SEC have a Free Move"),
    "waves_attack": tr("Waves attack on arrival"),
    "ones_fail": tr("A natural 1 always fails"),
    "deep_dives": tr("Deep dives at terminals"),
    "firefight_moves": tr("Firefight moves"),
    "brave_by_picks": tr("Brave the Heat by picks"),
    "eight_turns": tr("Eight turns"),
    "waves_grow": tr("Waves grow with the squad"),
    "by_the_booklet": tr("By the booklet"),
}
SWITCHES = 52 * math.ceil(len(HOUSE_RULES) / 2)
# The height of all that lies under the orders.
CHOICES = 330 + SWITCHES


class Briefing(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.listings, self.party, self._list = listings(), Party(app), MissionList()
        self._list.set(self.listings)
        self._continue = ContinueButton(app, "skirmish")
        self._choose(0)

    def shown(self) -> None:
        self._continue.refresh()
        self.party.refresh()
        listing = self.listings[self.index]
        is_stale = (self._preview.stage or self._preview.error) and own_missions.is_own(listing)
        if listing.path and (is_stale or listings() != self.listings):
            self._list_again(listing.path)

    def _list_again(self, chosen: Path) -> None:
        """List the missions again, since the player's own maps may have changed."""
        self.listings = listings()
        self._choose(next((k for k, listing in enumerate(self.listings) if listing.path == chosen), 0))
        self._list.set(self.listings)
        self._list.show(self.index)

    def _choose(self, index: int) -> None:
        self.index, self._preview = index, Preview(self._set_table)
        self._watcher: Watcher | None = None

    def _set_table(self) -> TableStage:
        self._watcher = Watcher(self.listings[self.index])
        tiled, findings = self._watcher.look()
        if findings.errors or tiled is None:
            raise MapError(self._watcher.path, *findings.errors)
        self._tiled, world = tiled, set_up(tiled, rules=self.app.settings.house_rules)
        return new_stage(TableView(Backdrop(world.get(MISSION, Table), self._tiled)), world)

    def update(self, seconds: float) -> None:
        if self._watcher and self._watcher.has_changed:
            self._list_again(self._watcher.path)
        self._preview.update()

    def _start(self) -> None:
        app, party = self.app, self.party
        if self._watcher and self._watcher.has_changed:
            self._choose(self.index)
        self._preview.finish()
        if stage := self._preview.stage:
            rules, backdrop = app.settings.house_rules, stage.view.backdrop
            try:
                app.open(launch(app, self._tiled, party.squad, rules, backdrop, seating=party.seating))
            except MapError as error:
                app.open(Question(app, tr("This squad cannot play it"), "\n".join(error.findings)))

    def _print(self) -> None:
        # The PDF library takes a while to import, and most players never need it.
        from game.ui.authoring.print_dialog import PrintDialog

        app = self.app
        try:
            app.open(PrintDialog(app, self._tiled, set_up(self._tiled, self.party.squad, app.settings.house_rules)))
        except MapError as error:
            app.open(Question(app, tr("This squad cannot play it"), "\n".join(error.findings)))

    def draw(self, g: Gui) -> None:
        app, room, listing = self.app, page(g, tr("MISSION"), self.back), self.listings[self.index]
        self._continue.draw(g)
        left, middle, side = columns(room, 24, across(g, 380, 300), 0, 568)
        self._list.draw(g, (*room.topleft, left.w + 16, room.h - 126), self.index, self._choose)
        row, tip = FRect(room.x, room.bottom - 116, left.w, 54), tr("Make a new mission, tried by the expert bot")
        ask = partial(RandomMission, app, self._list_again)
        button(g, "random", row, tr("RANDOM MISSION"), lambda: app.open(ask()), icon="chip", tip=tip)
        own_missions.offer_project(g, app, row.move(0, 62), self._list_again)
        self._preview.draw_table(g, middle)
        if self._preview.stage:
            corner = FRect(middle.right - 170, middle.y + 10, 160, 44)
            tip = tr("Make a PDF to play it with miniatures, or an image for a virtual tabletop")
            button(g, "print", corner, tr("PRINT"), self._print, icon="frame", tip=tip)
            own_missions.offer_watching(g, app, corner.move(-168, 0), listing)
            own_missions.offer_packing(g, app, corner.move(-336, 0), listing)
        self._preview.draw_orders(g, FRect(side.topleft, (side.w, side.h - CHOICES - 14)), listing.title)
        self._draw_choices(g, FRect(side.x, side.bottom - CHOICES, side.w, CHOICES))

    def _change_rule(self, field: str, on: bool) -> None:
        before = self.app.settings.house_rules
        self.app.change(house_rules=replace(before, **{field: on}))
        if field in ("eight_turns", "by_the_booklet"):
            # These change the orders and the table.
            self._choose(self.index)

    def _draw_choices(self, g: Gui, box: FRect) -> None:
        party, rules = self.party, self.app.settings.house_rules
        y = heading(g, tr("HOUSE RULES"), box.x, box.y)
        for k, (field, label) in enumerate(HOUSE_RULES.items()):
            change = partial(self._change_rule, field)
            place = box.x + k % 2 * (box.w + 6) / 2, y + k // 2 * 52, (box.w - 6) / 2, 46
            switch(g, field, place, label, getattr(rules, field), change, summary(label))
        row = FRect(box.x, heading(g, tr("SQUAD"), box.x, y + SWITCHES + 6), box.w, 108)
        tip = tr("Choose a squad, or change its agents and gear")
        plate(g, row, g.control("squad", row, party.open_squads, tip=tip))
        g.text(party.squad.name, (row.x + 14, row.y + 20), 20, TEXT, "head", fit=row.w - 120)
        for k, recruit in enumerate(party.squad.recruits):
            portrait(g, recruit.protocol, (row.x + 14 + 62 * k, row.y + 40, 56, 60), recruit.scheme)
        g.text(tr("CHANGE"), (row.right - 14, row.y + 20), 16, GOLD, "head", "midright")
        party.players_button(g, (box.x, row.bottom + 8, box.w, 50), tr("Share the squad with friends"))
        why = tr("This mission cannot be played") if self._preview.error else party.fault
        start = (box.x, box.bottom - 78, box.w, 78)
        button(
            g, "start", start, tr("DEPLOY"), self._start, icon="next", key="confirm", primary=True, why=why, size=30
        )
