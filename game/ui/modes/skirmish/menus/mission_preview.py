"""A mission as its briefing shows it: the table beforehand, and the orders."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect
from pygame import Vector2 as V

from game.engine.stepped_task import SteppedTask
from game.engine.world import World
from game.rules.challenge import Challenge
from game.rules.skirmish import components as c
from game.rules.skirmish.challenge import challenge_of
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.medals.feats import Standing, standings
from game.rules.skirmish.roster import actors, squad
from game.rules.skirmish.terms import Side
from game.tiled.model import MapError
from game.translation import tr, tr_plural
from game.ui.kit.page import heading
from game.ui.kit.scroll import Scroll
from game.ui.modes.skirmish import prefetch
from game.ui.modes.skirmish.drawing import table
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.hud import objectives
from game.ui.modes.skirmish.medals import draw_medals
from game.ui.render.gui import Gui
from game.ui.render.scheduler import Priority
from game.ui.render.theme import MUTED, RED, SHOT, TEXT


class Preview:
    """A mission's table and orders, before it is played.

    `set_table` is slow, so one frame says that the table is being set before it is called.
    """

    def __init__(self, set_table: Callable[[], TableStage]) -> None:
        self._set_table, self._drawn = set_table, False
        self.stage: TableStage | None = None
        self.error: MapError | None = None
        self._faults, self._orders, self._panel = Scroll("faults"), Scroll("orders"), Scroll("medal panel")
        self._medals: list[Standing] = []
        self._opening: SteppedTask[None] | None = None

    def update(self) -> None:
        if self._drawn:
            self.finish()

    def finish(self) -> None:
        """Set the table now, if it is not set."""
        if not (self.stage or self.error):
            try:
                self.stage = self._set_table()
                self._medals = standings(self.stage.world, ())
            except MapError as error:
                self.error = error

    def draw_table(self, g: Gui, box: FRect, above: float = 0) -> None:
        """Draw the table, with that much room `above` it for buttons."""
        self._drawn = True
        g.panel(box, cut=16)
        if self.stage:
            _draw_map(g, self.stage, box.inflate(-24, -24 - above).move(0, above / 2))
        elif self.error:
            g.text(tr("THIS MISSION CANNOT BE PLAYED"), (box.x + 32, box.y + 44), 26, RED, "head")
            words, area = "\n\n".join((str(self.error.path), *self.error.findings)), box.inflate(-64, -120)
            self._faults.draw(g, area.move(0, 24), lambda r: g.paragraph(words, r.topleft, r.w, 20, SHOT))
        else:
            g.text(tr("Setting the table…"), box.center, 26, MUTED, anchor="center")
            g.animate()

    def draw_orders(
        self,
        g: Gui,
        box: FRect,
        title: str,
        preamble: Callable[[FRect], float] = lambda area: area.y,
        held: Collection[str] | None = (),
    ) -> None:
        """Draw the briefing and objectives.

        `preamble` draws what goes before them, and returns the y at which it ended. `held` are the medals
        that the player has earned here. With None, the medals are left to `draw_medal_panel`.
        """
        self._drawn = True
        g.panel(box, cut=16)
        g.text(title, (box.x + 24, box.y + 36), 30, TEXT, "head", fit=box.w - 48)
        if stage := self.stage:
            self._opening = self._opening or SteppedTask(prefetch.prepare_opening(stage, g.scale))
            g.scheduler.add(self._opening, Priority.AHEAD)

            def content(area: FRect) -> float:
                y = draw_orders(g, stage.world, FRect(area.x, preamble(area), area.w, 0))
                return y if held is None else draw_medals(g, self._medals, held, FRect(area.x, y, area.w, 0))

            self._orders.draw(g, (box.x + 24, box.y + 68, box.w - 34, box.h - 82), content)
        elif self.error:
            g.paragraph(tr("This mission cannot be played"), (box.x + 24, box.y + 68), box.w - 48, 20, SHOT)
        else:
            g.animate()

    def draw_medal_panel(self, g: Gui, box: FRect, held: Collection[str]) -> None:
        g.panel(box, cut=16)
        self._panel.draw(g, box.inflate(-28, -12).move(4, 0), partial(draw_medals, g, self._medals, held))


def _draw_map(g: Gui, stage: TableStage, box: FRect) -> None:
    camera = stage.camera
    camera.fit(box, g.scale)
    camera.ppi = max(int(min(box.w / (camera.extent.w + 1), box.h / (camera.extent.h + 1)) * g.scale), 1)
    with g.clipped(box):
        stage.remove(*squad(stage.world))
        table.draw(g, stage)
        for entity, _ in stage.world.all(c.DeploymentZone):
            ring = stage.world.get(entity, c.Area).ring
            g.tag(tr("DEPLOY"), camera.to_screen(sum(map(V, ring), V()) / len(ring) / INCH), TEXT, 14)


def draw_orders(g: Gui, world: World, area: FRect) -> float:
    mission, size = world.get(c.MISSION, c.Mission), world.get(c.MISSION, c.Table).size
    posted, challenge = len(actors(world, Side.HSEC)), challenge_of(world)
    guards = tr("{posted} H-SEC posted", posted=posted) if posted else tr("no H-SEC posted")
    facts = " · ".join(
        (
            tr_plural("{count} turn", "{count} turns", mission.turns),
            f'{size.x / INCH:g}" × {size.y / INCH:g}"',
            guards,
            *[str(challenge)] * (challenge is not Challenge.NORMAL),
        )
    )
    y = g.paragraph(facts, area.topleft, area.w, 18, MUTED) + 8
    for words in filter(None, mission.briefing.splitlines()):
        y = g.paragraph(words, (area.x, y), area.w, 20) + 8
    return objectives.rows(g, world, FRect(area.x, heading(g, tr("OBJECTIVES"), area.x, y + 4), area.w, 0), 20)
