"""The Agent Phase: choosing who acts, and when to stop."""

from functools import partial

from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.engine.machine import Command, Match
from game.engine.world import World
from game.rules.skirmish.actions.activation import active_agent
from game.rules.skirmish.commands import Action, EndActivation, EndPhase, Move
from game.rules.skirmish.pool import dice_left, ready_to_act
from game.rules.skirmish.roster import actors, name
from game.rules.skirmish.terms import Side
from game.translation import tr, tr_plural
from game.ui.kit.buttons import button
from game.ui.kit.dialog import Question
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.hud.finish_button import finish_button
from game.ui.modes.skirmish.hud.layout import Layout
from game.ui.modes.skirmish.scripted.intent_view import IntentView
from game.ui.modes.skirmish.states.commanding import Commanding
from game.ui.modes.skirmish.states.state import TableHost
from game.ui.render.gui import Gui


def next_up(world: World, last: int | None) -> int:
    """Whoever is in the middle of an activation, else the last one selected, else the next who can act."""
    ready, everyone = ready_to_act(world), actors(world, Side.AGENTS)
    later = [model for model in ready if model >= (last or 0)]
    return active_agent(world) or next(iter(later + ready), last if last in everyone else everyone[0])


def leftovers(world: World, model: int) -> str:
    dice = [f"D{die}" for die in dice_left(world, model)]
    left = ", ".join(dice) or tr("the Free Move")
    return f"{name(world, model)}: {left}"


@scene_cache(1)
def _intent_view(match: Match, revision: int, stage: TableStage) -> IntentView:
    """One for each state of the match, whichever agent is selected."""
    return IntentView(match, stage)


class AgentPhase(Commanding):
    def __init__(self, scene: TableHost, actor: int) -> None:
        super().__init__(scene, actor)
        self._ready = ready_to_act(self.options.world)
        self.intent_view = _intent_view(scene.session.match, scene.session.revision, self.stage)

    def point(self, g: Gui, pointer: V | None) -> None:
        super().point(g, pointer)
        self.intent_view.work(g)

    def draw_over(self, g: Gui) -> None:
        self.intent_view.draw(g, self.asked_about, is_moving=isinstance(self._intent, Move))
        super().draw_over(g)

    @property
    def is_done(self) -> bool:
        """Whether the selected agent has finished for this turn."""
        return self.selected not in self._ready

    def selects(self, entity: int) -> bool:
        return entity != self.options.actor and entity in self._ready

    def pick(self, agent: int) -> None:
        if agent in actors(self.options.world, Side.AGENTS):
            self.scene.state = AgentPhase(self.scene, agent)
        self.scene.frame_on(agent, asked=agent == self.selected)

    def confirmation(self, command: Command) -> tuple[str, str] | None:
        world = self.options.world
        active = active_agent(world)
        if (confirmation := super().confirmation(command)) or not isinstance(command, Action):
            return confirmation
        if active in (None, command.actor) or not dice_left(world, active):
            return None
        words = tr(
            "One agent finishes before the next starts, so these dice will go unused.\n{leftovers}",
            leftovers=leftovers(world, active),
        )
        return tr("End {active}'s activation?", active=name(world, active)), words

    def _end_phase(self) -> None:
        world, app, end = self.options.world, self.scene.app, partial(self.scene.submit, EndPhase())
        own = [model for model in self._ready if self.scene.is_own(model) and dice_left(world, model)]
        if why := self.scene.why_wait():
            app.refuse(why)
        elif self.confirmation(EndPhase()):
            self.give(EndPhase())
        elif unspent := [leftovers(world, model) for model in own]:
            app.open(
                Question(
                    app,
                    tr("End the phase?"),
                    "\n".join((tr("These dice will go unused."), *unspent)),
                    tr("END PHASE"),
                    end,
                )
            )
        else:
            end()

    def draw_controls(self, g: Gui, layout: Layout) -> None:
        super().draw_controls(g, layout)
        count, done = len(self._ready), EndActivation(self.options.actor)
        caption = (
            tr_plural("{count} agent can still act", "{count} agents can still act", count)
            if count
            else tr("Everyone has acted")
        )
        with g.for_anyone():
            finish_button(g, layout.finish, tr("END PHASE"), caption, self._end_phase)
        g.shortcut("end activation", partial(self.give, done))
        tip = tr(
            "End {actor}'s activation, and go on to the next agent", actor=name(self.options.world, done.actor)
        )
        why = str(self.options.match.check(done) or "")
        button(
            g,
            "done",
            layout.second,
            tr("DONE"),
            partial(self.give, done),
            icon="tick",
            tip=tip,
            why=why,
            once=True,
        )
