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
from game.ui.gui import Gui
from game.ui.skirmish import figures
from game.ui.skirmish.looks import miniature_of, trooper_miniature
from game.ui.skirmish.overlays import outline_of
from game.ui.skirmish.stage import Stage

LULL, EFFORT = 0.2, 0.002
"""Seconds without input before it starts, and seconds of a frame in which it starts on more."""


class Lull:
    def __init__(self, stage: Stage, audio: Audio) -> None:
        self.stage, self.audio, self.has_more = stage, audio, False
        self._world: World | None = None
        self._steps: Iterator[object] = iter(())

    def use(self, g: Gui, at_rest: bool) -> None:
        self.has_more = False
        if g.is_patient or not at_rest or g.moving or g.now < g.last_input + LULL:
            return
        if self._world is not self.stage.world:
            self._world, self._steps = self.stage.world, self._prepare(self.stage.world)
        until = time.perf_counter() + EFFORT
        while not self.has_more and (next(self._steps, None) is not None or self.stage.view.look_ahead()):
            self.has_more = time.perf_counter() > until

    def _prepare(self, world: World) -> Iterator[object]:
        for agent in agents(world):
            yield outline_of(move_reach(world, agent))
        yield from self.stage.view.sketch()
        yield from self.audio.unpack()
        here = (miniature_of(world, model) for model, _ in world.all(Base))
        group = group_on(world, max(turn(world), 1))
        coming = (trooper_miniature(body.slug, group.tier) for body in Body) if group else ()
        yield from figures.unpack(dict.fromkeys(filter(None, (*here, *coming))), self.stage.camera.ppi)
