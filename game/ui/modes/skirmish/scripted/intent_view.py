"""H-SEC's intent: each agent's chance of a wound, and whom the enemy under the pointer would go for."""

from fractions import Fraction

from game.engine.caches import scene_cache
from game.engine.machine import Match
from game.engine.stepped_task import SteppedTask
from game.engine.world import World
from game.rules.skirmish.components import Pool
from game.rules.skirmish.previews.intent import ENOUGH, Intent
from game.rules.skirmish.quiet import is_quiet
from game.rules.skirmish.roster import agents, name, side
from game.rules.skirmish.terms import Side
from game.translation import tr
from game.ui.modes.skirmish.drawing.labels import Rank
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.render.gui import Gui
from game.ui.render.scheduler import Priority
from game.ui.render.theme import AMBER, GOOD, INK, MUTED, RED, SHOT


def roughly(chance: Fraction) -> str:
    """An estimated chance, to the nearest tenth, and never as a certainty."""
    tenths = round(chance * 10)
    return "<10%" if tenths < 1 else ">90%" if tenths > 9 else f"≈{tenths * 10}%"


@scene_cache(1)
def _risks(intent: Intent, world: World, _samples: int) -> dict[int, tuple[str, str]]:
    chances = {agent: intent.wound_chance(agent) for agent in agents(world) if intent.is_at_risk(agent)}
    return {agent: (roughly(p), RED if p >= 0.45 else AMBER if p >= 0.05 else GOOD) for agent, p in chances.items()}


class IntentView:
    """It is good until the match changes."""

    def __init__(self, match: Match, stage: TableStage) -> None:
        self.intent, self._stage = Intent(match), stage
        self.task = SteppedTask(self.intent.sample())

    def work(self, g: Gui) -> None:
        if self.intent.samples < ENOUGH:
            g.scheduler.add(self.task, Priority.AHEAD)
        elif g.allows_slow_steps:
            g.scheduler.add(self.task, Priority.LAST)

    @property
    def is_ready(self) -> bool:
        return self.intent.samples >= ENOUGH and not is_quiet(self._stage.world)

    def risks(self) -> dict[int, tuple[str, str]]:
        """For each agent who may be attacked, its chance of being wounded this turn in words, and a colour."""
        return _risks(self.intent, self._stage.world, self.intent.samples) if self.is_ready else {}

    def is_left_alone(self, agent: int) -> bool:
        return self.is_ready and not self.intent.is_at_risk(agent)

    def words(self, enemy: int) -> str:
        """Whom the enemy would go for, or nothing if it is no enemy or that is not known yet."""
        world = self._stage.world
        if not (self.is_ready and side(world, enemy) is Side.HSEC and world.has(enemy, Pool)):
            return ""
        if aim := self.intent.target_of(enemy):
            target, chance = name(world, aim[0]), roughly(aim[1])
            return tr(
                "If the phase ended now it would go for {target} ({chance}, an estimate).",
                target=target,
                chance=chance,
            )
        return tr("If the phase ended now it would attack nobody (an estimate).")

    def draw(self, g: Gui, over: int | None, *, is_moving: bool) -> None:
        """Draw each agent's risk, and the intent of the enemy under the pointer. A move has labels of its own."""
        stage = self._stage
        for agent, (words, colour) in () if is_moving else self.risks().items():
            if at := stage.where(agent):
                side = stage.screen(at, 0.2) - (stage.camera.unit * 0.5, 0)
                stage.labels.tag(g, words, side - (40, 0), colour, 14, about=side, icon="warning", rank=Rank.ODDS)
        if over and (words := self.words(over)):
            self._draw_aim(g, over)
            self._say(g, words, SHOT)
        elif risk := self.risks().get(over or 0):
            words = tr(
                "Chance of a wound this turn, if the phase ended now: {chance} (an estimate).", chance=risk[0]
            )
            self._say(g, words, MUTED)

    def _say(self, g: Gui, words: str, colour: str) -> None:
        view = self._stage.camera.view
        self._stage.labels.tag(g, words, (view.centerx, view.bottom - 26), colour, 17, has_leader=False)

    def _draw_aim(self, g: Gui, enemy: int) -> None:
        """Draw an arrow from the enemy to whom it would go for."""
        stage, aim = self._stage, self.intent.target_of(enemy)
        if aim and (start := stage.where(enemy)) and (end := stage.where(aim[0])):
            tail, head = stage.screen(start, 1.3), stage.screen(end, 1.3)
            if way := head - tail:
                g.dashes(tail, head, SHOT, 3)
                barb = way.normalize() * -18
                g.shape([barb * 0, barb.rotate(25), barb.rotate(-25)], head, SHOT, INK)
