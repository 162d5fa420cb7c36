"""While the player is thinking, prepares what they may want next."""

from collections.abc import Iterable

from pygame import Surface

from game.engine.stepped_task import SteppedTask, Steps
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.movement import move_reach
from game.rules.skirmish.components import AccessPoint, Base, Group
from game.rules.skirmish.roster import agents, turn
from game.rules.skirmish.terms import Body
from game.rules.skirmish.units.waves import group_on
from game.ui.audio import Audio
from game.ui.memory import Memory
from game.ui.modes.skirmish.drawing import figures, markings, miniatures
from game.ui.modes.skirmish.drawing.looks import AGENTS_FACING, dice_of, miniature_of, trooper_miniature
from game.ui.modes.skirmish.drawing.stage import TableStage, inches
from game.ui.modes.skirmish.previews import move_area, threat_view
from game.ui.render import text
from game.ui.render.canvas import Canvas
from game.ui.render.gui import Gui
from game.ui.render.scheduler import Priority
from game.ui.render.sprites import sprite
from game.ui.render.terrain.ground import scale_for
from game.ui.render.terrain.view import BAKED_AHEAD
from game.ui.render.theme import Face

TYPE: dict[Face, Iterable[int]] = {
    "head": (*range(14, 23), 26, 46, 48),
    "body": range(16, 23),
    "bold": range(17, 22),
}
USUAL_OPENING = 45
"""Design units to the inch."""
SPIN = 3
"""Notches of the wheel, each way, for which the marks that grow with the zoom are drawn ahead."""
TURNS_AHEAD = 6
"""The waves whose miniatures are decoded, since a game left to the bot never pauses."""
TOKENS = ("tokens/case", None), ("tokens/gear", None)
"""These can be dropped."""


class Prefetcher:
    def __init__(self, stage: TableStage, audio: Audio, memory: Memory) -> None:
        self.stage, self.audio, self._memory, self._has_baked = stage, audio, memory, False
        self._tasks: dict[str, tuple[object, SteppedTask[None]]] = {}

    def use(self, g: Gui) -> None:
        if not self._memory.has_room:
            self.stage.view.renderer.forget_zooms()
        if g.moving or not g.allows_slow_steps:
            return
        world, view = self.stage.world, self.stage.view
        place = tuple(view.camera.centre), view.renderer.zoom
        for name, key, steps in (
            ("world", world, self._prepare(world)),
            ("type", g.scale, _shape_letters(g)),
            ("zooms", (place, world), self._prepare_zooms()),
            ("view", place, view.renderer.look_ahead()),
        ):
            if name not in self._tasks or self._tasks[name][0] != key:
                self._tasks[name] = key, SteppedTask(steps)
            g.scheduler.add(self._tasks[name][1], Priority.AHEAD)

    def _prepare(self, world: World) -> Steps[None]:
        for agent in agents(world):
            yield from move_area.work_out(move_reach(world, agent))
            sprite(f"dice/{dice_of(world, agent)}")
        sprite("dice/spent")
        if not self._has_baked:
            for ppi in BAKED_AHEAD:
                yield from self.stage.view.bake_ahead(ppi, self.stage.camera.centre)
            # A map that is being edited is about to be baked again.
            if not self.stage.view.renderer.hurried:
                yield from self.stage.view.backdrop.free_materials()
            self._has_baked = True
        yield from self.audio.unpack()
        here = (miniature_of(world, model) for model, _ in world.all(Base))
        groups = filter(None, (group_on(world, max(turn(world), 1) + ahead) for ahead in range(TURNS_AHEAD)))
        coming = (each for group in groups for each in _miniatures(group))
        yield from figures.unpack(dict.fromkeys(filter(None, (*here, *coming, *TOKENS))), self.stage.camera.ppi)
        yield from miniatures.unpack_closest(self.stage)

    def _prepare_zooms(self) -> Steps[None]:
        camera, sheet = self.stage.camera, Canvas(Surface((1, 1)))
        sheet.scale = camera.scale
        for ppi in map(camera.ppi_after, range(-SPIN, SPIN + 1)):
            threat_view.draw_worst_spot(sheet, (0, 0), ppi / camera.scale)
            yield
            for _, access in self.stage.world.all(AccessPoint):
                markings.draw_access_point(sheet, (0, 0), camera, access, ppi / camera.scale)
                yield
        if self._memory.has_room:
            yield from self.stage.view.renderer.prepare_zooms([camera.ppi_after(1), camera.ppi_after(-1)])


def prepare_opening(stage: TableStage, scale: float) -> Steps[None]:
    """Prepare the first frame of the table that a briefing shows, in a window of that scale."""
    world, view, ppi = stage.world, stage.view, round(USUAL_OPENING * scale)
    for agent in agents(world):
        if miniature := miniature_of(world, agent):
            figures.cutouts(*miniature, AGENTS_FACING, ppi)
        yield
    middle = next(
        (inches(at) for agent in agents(world) if (at := board.location_of(world, agent))), view.camera.centre
    )
    usual = scale_for(view.backdrop, ppi)
    for each in sorted(BAKED_AHEAD, key=lambda each: each != usual):
        yield from view.bake_ahead(each, middle)


def _miniatures(group: Group) -> list[tuple[str, str]]:
    named = [trooper_miniature(unit.body.slug, unit.trooper.tier, unit.trooper.figure) for unit in group.units]
    return named + [trooper_miniature(body.slug, group.tier) for body in Body]


def _shape_letters(g: Gui) -> Steps[None]:
    for face, sizes in TYPE.items():
        for size in sizes:
            yield from text.shape_letters(face, g.pixels(size))
