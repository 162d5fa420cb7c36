"""While the player is thinking, prepares what they may want next."""

import time
from collections.abc import Iterator

from game.engine.world import World
from game.modes.skirmish.components import Base
from game.modes.skirmish.movement import move_reach
from game.modes.skirmish.roster import agents, turn
from game.modes.skirmish.terms import Body
from game.modes.skirmish.waves import group_on
from game.ui.audio import Audio
from game.ui.chores import Chore, Steps
from game.ui.gui import Gui
from game.ui.skirmish import figures, move_area
from game.ui.skirmish.looks import dice_of, miniature_of, trooper_miniature
from game.ui.skirmish.stage import Stage
from game.ui.sprites import sprite

LULL, EFFORT = 0.2, 0.004
"""Seconds without input before it starts, and seconds of a frame in which it starts on more."""


class Lull:
    def __init__(self, stage: Stage, audio: Audio) -> None:
        self.stage, self.audio, self.has_more = stage, audio, False
        self._chores: dict[str, tuple[object, Chore[None]]] = {}

    def use(self, g: Gui, at_rest: bool) -> None:
        self.has_more = False
        if g.is_patient or not at_rest or g.moving or g.now < g.last_input + LULL:
            return
        world, view, until = self.stage.world, self.stage.view, time.perf_counter() + EFFORT
        seen = tuple(view.camera.centre), view.projector.zoom
        for name, key, steps in (
            ("world", world, self._prepare(world)),
            ("view", seen, view.projector.look_ahead()),
        ):
            if name not in self._chores or self._chores[name][0] != key:
                self._chores[name] = key, Chore(_each(steps))
            chore = self._chores[name][1]
            while not (chore.is_done or self.has_more):
                chore.step()
                self.has_more = time.perf_counter() > until

    def _prepare(self, world: World) -> Iterator[object]:
        for agent in agents(world):
            yield from move_area.work_out(move_reach(world, agent))
            yield sprite(f"dice/{dice_of(world, agent)}")
        yield from self.stage.view.sketch()
        yield from self.audio.unpack()
        here = (miniature_of(world, model) for model, _ in world.all(Base))
        group = group_on(world, max(turn(world), 1))
        coming = (trooper_miniature(body.slug, group.tier) for body in Body) if group else ()
        yield from figures.unpack(dict.fromkeys(filter(None, (*here, *coming))), self.stage.camera.ppi)


def _each(work: Iterator[object]) -> Steps[None]:
    for _ in work:
        yield
