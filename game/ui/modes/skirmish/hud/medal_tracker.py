"""Follows a mission's medals as it is played, and adds a win to the player's records."""

from pygame import FRect

from game.engine.world import World
from game.rules.skirmish.medals.feats import Standing, standings
from game.session.mission_records import MissionRecords, mission_records_file, record_of
from game.translation import tr
from game.ui.modes.skirmish import medals
from game.ui.modes.skirmish.states.state import TableHost
from game.ui.render.gui import LONGEST_LAG, Act, Gui
from game.ui.render.theme import GOLD, HOVER, LINE, MUTED, TEXT

HEIGHT = 34


class MedalTracker:
    def __init__(self, scene: TableHost) -> None:
        self._scene, self._is_kept = scene, False
        records = scene.app.files.load(mission_records_file(), MissionRecords())
        self.before = records.of(scene.session.label.source)
        """The mission's record as this game began."""
        self.held = self.before.medals if self.before else ()
        self._known: tuple[World, list[Standing]] | None = None
        self._lag = 0

    def standings_in_time(self, g: Gui) -> list[Standing]:
        """The standings, or for a few late frames the last ones, since they are worked out from every event."""
        is_stale = self._known is not None and self._known[0] is not self._scene.stage.world
        self._lag = self._lag + 1 if is_stale and g.scheduler.is_late and self._lag < LONGEST_LAG else 0
        g.scheduler.is_behind |= bool(self._lag)
        return self._known[1] if self._known and self._lag else self.standings()

    def standings(self) -> list[Standing]:
        """How the medals stand in what has been shown, so that none gives a roll away."""
        scene, world = self._scene, self._scene.stage.world
        if self._known is None or self._known[0] is not world:
            self._known = world, standings(world, scene.session.events[: scene.playback.shown])
        return self._known[1]

    def keep(self) -> None:
        """Record the finished game, once. It need not have been shown to its end."""
        session, was_kept, self._is_kept = self._scene.session, self._is_kept, True
        source = "" if was_kept else session.label.source
        if source and (won := record_of(source, session.match.world, session.events)):
            self._scene.app.files.update(mission_records_file(), MissionRecords(), lambda old: old.with_record(won))

    def draw(self, g: Gui, row: FRect, explain: Act) -> None:
        """One line: each medal, and its count where it has one."""
        found = self.standings()
        if g.control("medals", row, explain, tip=medals.tip(found, self.held)):
            g.fill(row, HOVER)
        g.fill((row.x + 10, row.y, row.w - 20, 1), LINE)
        step = min((row.w - 16) / len(found), 72)
        if (first := row.right - 8 - step * len(found)) > row.x + 16 + g.width(tr("MEDALS"), 15, "head"):
            g.text(tr("MEDALS"), (row.x + 12, row.centery), 15, GOLD, "head")
        for k, standing in enumerate(found):
            x = first + k * step
            medals.badge(g, (x + 14, row.centery), standing.status, is_on_course=standing.is_on_course)
            count = f"{standing.measured}/{standing.bound}" if standing.bound else ""
            g.text(count, (x + 28, row.centery), 16, TEXT if standing.is_on_course else MUTED, "bold")
