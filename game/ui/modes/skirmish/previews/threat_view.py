"""The threat view: the ground that H-SEC can shoot at and reach in their next phase."""

import shapely
from pygame import FRect
from pygame import Vector2 as V

from game.engine.stepped_task import SteppedTask, Steps
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.components import MISSION, Table
from game.rules.skirmish.previews.threats import Threat, threat_of, threatening
from game.translation import tr
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.previews.threat_shading import DOTS, SMOOTHING, Washes
from game.ui.render.gui import Gui
from game.ui.render.terrain.chunk_cache import Sprite
from game.ui.render.theme import AMBER, INK, RED, TEXT, fade

NOW = fade(RED, 0.3)
LEGEND = (
    tr("In their sights now"),
    tr("In their sights after a move"),
    tr("They can get this far, and still attack"),
)
EVERYONE = 0


def _working_out(world: World) -> Steps[dict[int, Washes]]:
    size, walls = world.get(MISSION, Table).size, board.sight(world).walls
    found, whole = dict[int, Washes](), Threat(*[shapely.Polygon()] * 3)
    for model in threatening(world):
        threat = yield from threat_of(world, model)
        yield
        # Drawn round every crate and base, the edge of their reach would be mostly clutter.
        reach = threat.reach.buffer(SMOOTHING, quad_segs=3).buffer(-SMOOTHING, quad_segs=3)
        threat = Threat(*shapely.intersection(threat._replace(reach=reach), shapely.box(0, 0, *size)))
        whole = Threat(*shapely.union(whole, threat))
        yield
        found[model] = Washes(threat, walls, size)
        yield
    return found and found | {EVERYONE: Washes(whole, walls, size)}


class ThreatView:
    def __init__(self, stage: TableStage) -> None:
        self.stage, self.is_on = stage, False
        self._world, self._task = stage.world, SteppedTask(_working_out(stage.world))

    def toggle(self) -> None:
        self.is_on = not self.is_on

    def washes(self, g: Gui, over: int | None) -> list[Sprite]:
        """The threatened ground. With the pointer on one of them, only that one's threat is shown."""
        if self._world is not (world := self.stage.world):
            self._world, self._task = world, SteppedTask(_working_out(world))
        if not self._task.is_done:
            g.scheduler.add(self._task)
            return []
        found = self._task.result
        shown = found.get(over or EVERYONE) or found.get(EVERYONE)
        return shown.on(self.stage.view.squares_in_view(), g.scale) if shown else []

    def draw_legend(self, g: Gui) -> None:
        view = self.stage.camera.view
        box = FRect(view.right - 372, view.y + 62, 360, 124)
        g.panel(box, fade(INK, 0.93), RED, 8)
        title = (
            tr("THREATS…")
            if not self._task.is_done
            else tr("THREATS")
            if self._task.result
            else tr("THREATS: NO H-SEC CAN ACT")
        )
        g.text(title, (box.x + 14, box.y + 20), 16, RED, "head")
        swatches = [FRect(box.x + 14, box.y + 39 + 27 * k, 32, 20) for k in range(3)]
        for swatch, words in zip(swatches, LEGEND, strict=True):
            g.text(words, (swatch.right + 12, swatch.centery), 18)
        g.panel(swatches[0], NOW, RED, 0)
        for x in (0, 11, 22):
            g.line([V(swatches[0].bottomleft) + (x, 0), V(swatches[0].topleft) + (x + 10, 0)], RED, 2)
        g.panel(swatches[1], fade(AMBER, 0.3), AMBER, 0)
        for x in (-DOTS, 0, DOTS):
            g.disc(V(swatches[2].center) + (x, 0), 4, TEXT)
