"""The daily job's screen: its table and orders, and how the player has fared."""

from datetime import date
from functools import partial

from pygame import FRect

from game.authoring.maps.setup import set_up
from game.content import daily
from game.content.rulebook import summary
from game.rules.skirmish.components import MISSION, Mission, Table
from game.rules.skirmish.house_rules import HouseRules
from game.session.mission_records import MissionRecords, mission_records_file
from game.session.squads import FIRST_SQUAD
from game.tiled.load import load
from game.translation import tr, tr_plural
from game.ui.app import App
from game.ui.input.devices import InputDevice
from game.ui.kit.buttons import button
from game.ui.kit.page import corner, page
from game.ui.kit.panes import Pane, Panes
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.drawing.table import new_stage
from game.ui.modes.skirmish.launch import launch
from game.ui.modes.skirmish.medals import win_in_words
from game.ui.modes.skirmish.menus.mission_preview import Preview
from game.ui.modes.skirmish.menus.party import Party
from game.ui.render.gui import Gui
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.render.terrain.view import TableView
from game.ui.render.theme import CYAN, GOLD
from game.ui.scene import Scene


class DailyJob(Scene):
    def __init__(self, app: App, day: date) -> None:
        super().__init__(app)
        self.day, self.party = day, Party(app)
        self.party.squad, self._records = FIRST_SQUAD, MissionRecords()
        self._preview, self._panes = Preview(self._set_table), Panes("orders")

    def pad_pressed(self, device: InputDevice, button: int) -> bool:
        return self.party.pad_pressed(device, button)

    def shown(self) -> None:
        self._records = self.app.files.load(mission_records_file(), MissionRecords())

    def _set_table(self) -> TableStage:
        self._tiled = load(daily.daily_file(self.day))
        world = set_up(self._tiled, self.party.squad)
        return new_stage(TableView(Backdrop(world.get(MISSION, Table), self._tiled)), world)

    def update(self, seconds: float) -> None:
        self._preview.update()

    def _start(self) -> None:
        self._preview.finish()
        if stage := self._preview.stage:
            app, party = self.app, self.party
            app.open(
                launch(app, self._tiled, party.squad, HouseRules(), stage.view.backdrop, seating=party.seating)
            )

    def draw(self, g: Gui) -> None:
        room = page(g, tr("DAILY JOB: {day}", day=self.day.isoformat()), self.back)
        why = tr("This mission cannot be played") if self._preview.error else self.party.fault
        button(g, "start", corner(g, 240), tr("DEPLOY"), self._start, key="confirm", primary=True, why=why, size=24)
        panes = (
            Pane("table", tr("TABLE"), self._preview.draw_table, least_width=380),
            Pane("orders", tr("ORDERS"), self._draw_orders, 680, 520),
        )
        self._panes.draw(g, room, panes)

    def _draw_orders(self, g: Gui, box: FRect) -> None:
        stage, held = self._preview.stage, self._records.medals_in(daily.name_of(self.day))
        title = stage.world.get(MISSION, Mission).title if stage else ""
        self._preview.draw_orders(
            g, FRect(box.topleft, (box.w, box.h - 58)), title, partial(self._draw_record, g), held
        )
        self.party.players_button(g, (box.x, box.bottom - 50, box.w, 50), tr("Share the squad with friends"))

    def _draw_record(self, g: Gui, area: FRect) -> float:
        today = self._records.of(daily.name_of(self.day))
        lines = [tr("Today's best: {result}", result=win_in_words(today.best)) if today else tr("Not won today.")]
        if days := daily.streak({each.mission for each in self._records.missions}, self.day):
            lines.append(tr_plural("Won {count} day in a row.", "Won {count} days in a row.", days))
        y = g.paragraph("\n".join(lines), area.topleft, area.w, 20, GOLD, "bold") + 4
        return g.paragraph(summary("The daily job"), (area.x, y), area.w, 18, CYAN) + 10
