"""Choosing a mission: the list, the chosen one's map and orders, the challenge, the squad and the house rules."""

from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from pygame import FRect

from game.authoring.maps.setup import set_up
from game.content import daily
from game.content.file_watcher import Watcher
from game.content.missions import listings
from game.content.rulebook import summary, tooltip
from game.rules.challenge import Challenge
from game.rules.skirmish.components import MISSION, Table
from game.rules.skirmish.house_rules import HouseRules
from game.session.mission_records import MissionRecords, mission_records_file
from game.tiled.model import MapError
from game.translation import tr
from game.ui.app import App
from game.ui.authoring import own_missions
from game.ui.input.devices import InputDevice
from game.ui.kit.buttons import button, plate, switch
from game.ui.kit.continue_button import ContinueButton
from game.ui.kit.dialog import Question
from game.ui.kit.page import corner, heading, page
from game.ui.kit.panes import Pane, Panes
from game.ui.modes.skirmish.drawing.portraits import portrait
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.drawing.table import new_stage
from game.ui.modes.skirmish.launch import launch
from game.ui.modes.skirmish.menus.daily_job import DailyJob
from game.ui.modes.skirmish.menus.mission_list import MissionList
from game.ui.modes.skirmish.menus.mission_preview import Preview
from game.ui.modes.skirmish.menus.party import Party
from game.ui.modes.skirmish.menus.random_mission import RandomMission
from game.ui.render.gui import Gui
from game.ui.render.layout import across, grid, is_compact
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
SWITCHES = 52 * len(HOUSE_RULES)
PARTY = 216
CHOICES = PARTY + 38 + SWITCHES
DEPLOY = 240
MEDALS = 156


class Briefing(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.listings, self.party, self._list = listings(), Party(app), MissionList()
        self._panes, self._side = Panes(), Panes()
        self._read_records()
        self._continue = ContinueButton(app, "skirmish")
        self._choose(0)

    def pad_pressed(self, device: InputDevice, button: int) -> bool:
        return self.party.pad_pressed(device, button)

    def shown(self) -> None:
        self._continue.refresh()
        self.party.refresh()
        self._read_records()
        listing = self.listings[self.index]
        is_stale = (self._preview.stage or self._preview.error) and own_missions.is_own(listing)
        if listing.path and (is_stale or listings() != self.listings):
            self._list_again(listing.path)

    def _read_records(self) -> None:
        self._records = self.app.files.load(mission_records_file(), MissionRecords())
        self._list.set(self.listings, self._records)

    def _list_again(self, chosen: Path) -> None:
        """List the missions again, since the player's own maps may have changed."""
        self.listings = listings()
        self._choose(next((k for k, listing in enumerate(self.listings) if listing.path == chosen), 0))
        self._list.set(self.listings, self._records)
        self._list.show(self.index)

    def _choose(self, index: int) -> None:
        self.index, self._preview = index, Preview(self._set_table)
        self._watcher: Watcher | None = None

    def _set_table(self) -> TableStage:
        self._watcher = Watcher(self.listings[self.index])
        tiled, findings = self._watcher.look()
        if findings.errors or tiled is None:
            raise MapError(self._watcher.path, *findings.errors)
        settings = self.app.settings
        self._tiled, world = tiled, set_up(tiled, rules=settings.house_rules, challenge=settings.challenge)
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
            rules, level, backdrop = app.settings.house_rules, app.settings.challenge, stage.view.backdrop
            try:
                app.open(
                    launch(app, self._tiled, party.squad, rules, backdrop, seating=party.seating, challenge=level)
                )
            except MapError as error:
                app.open(Question(app, tr("This squad cannot play it"), "\n".join(error.findings)))

    def _print(self) -> None:
        # The PDF library takes a while to import, and most players never need it.
        from game.ui.authoring.print_dialog import PrintDialog

        app, settings = self.app, self.app.settings
        try:
            world = set_up(self._tiled, self.party.squad, settings.house_rules, settings.challenge)
            app.open(PrintDialog(app, self._tiled, world))
        except MapError as error:
            app.open(Question(app, tr("This squad cannot play it"), "\n".join(error.findings)))

    def draw(self, g: Gui) -> None:
        room = page(g, tr("MISSION"), self.back)
        missions = Pane("list", tr("MISSIONS"), self._draw_list, across(g, 380, 320), 300, stays=True)
        if is_compact(g):
            self._continue.draw(g, beside=DEPLOY + 8)
            self._draw_deploy(g, corner(g, DEPLOY), 24)
            orders = Pane("orders", tr("ORDERS"), self._draw_orders, 568, 500)
            choices = Pane("choices", tr("SQUAD AND RULES"), self._draw_choices, 568, least_height=CHOICES)
            table = Pane("table", tr("TABLE"), self._draw_table, least_width=500)
            self._panes.draw(g, room, (missions, orders, table, choices))
        else:
            self._continue.draw(g)
            table = Pane("table", tr("TABLE"), self._draw_middle, least_width=500)
            self._panes.draw(g, room, (missions, table, Pane("orders", tr("ORDERS"), self._draw_side, 568)))

    def _draw_list(self, g: Gui, box: FRect) -> None:
        app, today = self.app, date.today()
        step = 46 if is_compact(g) else 58
        row = FRect(box.x, box.bottom - 3 * step + 6, box.w, step - 6)
        gutter = 0 if is_compact(g) else 16
        self._list.draw(g, (*box.topleft, box.w + gutter, row.y - box.y - 8), self.index, self._choose)
        icon = "tick" if self._records.of(daily.name_of(today)) else "calendar"
        job, ask = partial(DailyJob, app, today), partial(RandomMission, app, self._list_again)
        button(g, "daily", row, tr("DAILY JOB"), lambda: app.open(job()), icon=icon, tip=tooltip("The daily job"))
        tip = tr("Make a new mission, tried by the expert bot")
        button(g, "random", row.move(0, step), tr("RANDOM MISSION"), lambda: app.open(ask()), icon="chip", tip=tip)
        own_missions.offer_project(g, app, row.move(0, 2 * step), self._list_again)

    def _draw_table(self, g: Gui, box: FRect) -> None:
        self._preview.draw_table(g, box, above=42)
        if self._preview.stage:
            place, listing = FRect(box.right - 170, box.y + 10, 160, 44), self.listings[self.index]
            tip = tr("Make a PDF to play it with miniatures, or an image for a virtual tabletop")
            button(g, "print", place, tr("PRINT"), self._print, icon="frame", tip=tip)
            own_missions.offer_watching(g, self.app, place.move(-168, 0), listing)
            own_missions.offer_packing(g, self.app, place.move(-336, 0), listing)

    def _draw_middle(self, g: Gui, box: FRect) -> None:
        self._draw_table(g, FRect(box.topleft, (box.w, box.h - MEDALS - 10)))
        held = self._records.medals_in(self.listings[self.index].name)
        self._preview.draw_medal_panel(g, FRect(box.x, box.bottom - MEDALS, box.w, MEDALS), held)

    def _draw_orders(self, g: Gui, box: FRect) -> None:
        listing = self.listings[self.index]
        held = self._records.medals_in(listing.name) if is_compact(g) else None
        self._preview.draw_orders(g, box, listing.title, held=held)

    def _draw_side(self, g: Gui, box: FRect) -> None:
        """The orders, over what is chosen for every mission. The house rules are behind a tab of their own."""
        foot = FRect(box.x, box.bottom - PARTY - 86, box.w, PARTY)
        tabs = (
            Pane("briefing", tr("ORDERS"), self._draw_orders),
            Pane("house rules", self._rules_label(), self._draw_rules, least_height=SWITCHES),
        )
        self._side.draw_tabs(g, FRect(box.topleft, (box.w, foot.y - box.y - 10)), tabs)
        self._draw_party(g, foot)
        self._draw_deploy(g, FRect(box.x, box.bottom - 78, box.w, 78), 30)

    def _rules_label(self) -> str:
        rules = self.app.settings.house_rules
        changed = sum(getattr(rules, field) != getattr(HouseRules(), field) for field in HOUSE_RULES)
        return tr("HOUSE RULES: {count} CHANGED", count=changed) if changed else tr("HOUSE RULES")

    def _change_rule(self, field: str, on: bool) -> None:
        before = self.app.settings.house_rules
        self.app.change(house_rules=replace(before, **{field: on}))
        if field in ("eight_turns", "by_the_booklet"):
            # These change the orders and the table.
            self._choose(self.index)

    def _change_challenge(self, challenge: Challenge) -> None:
        self.app.change(challenge=challenge)
        self._choose(self.index)

    def _draw_choices(self, g: Gui, box: FRect) -> None:
        self._draw_party(g, box)
        self._draw_rules(g, FRect(box.x, heading(g, tr("HOUSE RULES"), box.x, box.y + PARTY + 8), box.w, SWITCHES))

    def _draw_rules(self, g: Gui, box: FRect) -> None:
        rules, places = self.app.settings.house_rules, grid(box, len(HOUSE_RULES), box.w, 46, 6)
        for (field, label), place in zip(HOUSE_RULES.items(), places, strict=True):
            switch(g, field, place, label, getattr(rules, field), partial(self._change_rule, field), summary(label))

    def _draw_party(self, g: Gui, box: FRect) -> None:
        """The challenge, the squad and its players."""
        party, chosen = self.party, self.app.settings.challenge
        for level, place in zip(Challenge, grid(box, len(Challenge), 0, 46, 6), strict=True):
            choose, tip = partial(self._change_challenge, level), tooltip(level.value)
            button(g, f"challenge {level.slug}", place, str(level).upper(), choose, chosen=level is chosen, tip=tip)
        row, tip = FRect(box.x, box.y + 54, box.w, 108), tr("Choose a squad, or change its agents and gear")
        plate(g, row, g.control("squad", row, party.open_squads, tip=tip))
        g.text(party.squad.name, (row.x + 14, row.y + 20), 20, TEXT, "head", fit=row.w - 120)
        for k, recruit in enumerate(party.squad.recruits):
            portrait(g, recruit.protocol, (row.x + 14 + 62 * k, row.y + 40, 56, 60), recruit.scheme)
        g.text(tr("CHANGE"), (row.right - 14, row.y + 20), 16, GOLD, "head", "midright")
        party.players_button(g, (box.x, row.bottom + 8, box.w, 46), tr("Share the squad with friends"))

    def _draw_deploy(self, g: Gui, box: FRect, size: float) -> None:
        why = tr("This mission cannot be played") if self._preview.error else self.party.fault
        button(
            g, "start", box, tr("DEPLOY"), self._start, icon="next", key="confirm", primary=True, why=why, size=size
        )
