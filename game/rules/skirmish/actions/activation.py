"""Activations (H6, H7, H43): the prompts that spend a model's own dice."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Prompt, Refusal, Step
from game.engine.world import World
from game.rules.skirmish.actions.base import Action, action_refusal, attempt, choices
from game.rules.skirmish.components import Activating, Pool, Sidelined
from game.rules.skirmish.objectives.status import Judge
from game.rules.skirmish.pool import (
    FREE,
    begin_activation,
    can_act,
    dice_left,
    end_activation,
    is_sidelined,
    pass_activation,
    spend,
)
from game.rules.skirmish.quiet import is_quiet
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import actors, name, on_table, side
from game.rules.skirmish.specialists.effects import is_working
from game.rules.skirmish.terms import Side
from game.rules.skirmish.units.traits import traits_of


@record("skirmish.end_activation")
class EndActivation(Command):
    actor: int


@record("skirmish.end_phase")
class EndPhase(Command):
    pass


def payment_refusal(world: World, action: Action) -> Refusal | None:
    if action.die == FREE:
        if not action.is_move:
            return Why.NEEDS_DIE()
        return None if world.get(action.actor, Pool).free_move else Why.NO_FREE_MOVE()
    left = dice_left(world, action.actor)
    if action.die in left:
        return None
    return Why.DIE_GONE(name(world, action.actor), action.die) if left else Why.NO_DICE(name(world, action.actor))


def _proposals(world: World, model: int) -> Iterator[Command]:
    yield EndActivation(model)
    # Finding targets is the dear part, and they are the same whichever die pays.
    actions = list(choices(world, model, FREE))
    if world.get(model, Pool).free_move:
        yield from (action for action in actions if action.is_move)
    for die in dict.fromkeys(dice_left(world, model)):
        yield from (replace(action, die=die) for action in actions)


def active_agent(world: World) -> int | None:
    return next((model for model, _ in world.all(Activating) if side(world, model) is Side.AGENTS), None)


@record("skirmish.agent_phase")
class AgentPhase(Prompt):
    """The prompt for the agents' orders.

    Agents act in any order. A command for another agent ends the activation that was under way.
    """

    def seat(self, world: World) -> str:
        return Side.AGENTS.name

    def check(self, world: World, command: Command) -> Refusal | None:
        if isinstance(command, EndPhase):
            return None
        if not isinstance(command, Action | EndActivation):
            return Why.NOT_NOW()
        actor = command.actor
        if not (world.has(actor, Pool) and on_table(world, actor) and side(world, actor) is Side.AGENTS):
            return Why.NOT_YOURS()
        if world.get(actor, Pool).finished:
            return Why.FINISHED(name(world, actor))
        if is_sidelined(world, actor):
            return Why.SIDELINED(name(world, actor), str(world.get(actor, Sidelined).setback).lower())
        if isinstance(command, EndActivation):
            return None
        return payment_refusal(world, command) or action_refusal(world, command)

    def answer(self, match: Match, command: Command) -> Frames:
        world, active = match.world, active_agent(match.world)
        actor = command.actor if isinstance(command, Action | EndActivation) else None
        if active is not None and active != actor:
            end_activation(world, active)
        if actor is None:
            for model in actors(world, Side.AGENTS):
                if not world.get(model, Pool).finished:
                    pass_activation(match, model)
            return ()
        if active != actor:
            begin_activation(match, actor)
        if isinstance(command, Action):
            spend(world, actor, command.die)
            return (*attempt(match, command), EndIfSpent(actor), self)
        end_activation(world, actor)
        return (self,)

    def proposals(self, world: World) -> Iterator[Command]:
        yield EndPhase()
        for model in actors(world, Side.AGENTS):
            if can_act(world, model):
                yield from _proposals(world, model)


@record("skirmish.end_if_spent")
class EndIfSpent(Step):
    model: int

    def run(self, match: Match) -> Frames:
        if not can_act(match.world, self.model):
            end_activation(match.world, self.model)
        return ()


@record("skirmish.activate")
class Activate(Step):
    """The whole activation of one H-SEC model, or of a hijacked one."""

    model: int

    def run(self, match: Match) -> Frames:
        world = match.world
        if not on_table(world, self.model) or world.get(self.model, Pool).finished:
            return ()
        if not can_act(world, self.model) or (is_quiet(world) and side(world, self.model) is Side.HSEC):
            pass_activation(match, self.model)
            return ()
        begin_activation(match, self.model)
        if not (traits := traits_of(world, self.model)):
            return [ModelActivation(self.model)]
        effects = [frame for rule in traits for frame in rule.on_activation(world, self.model)]
        return [*effects, GoOn(self.model), AfterActivation(self.model)]


@record("specialist.after_activation")
class AfterActivation(Step):
    model: int

    def run(self, match: Match) -> Frames:
        if not is_working(match.world, self.model):
            return ()
        rules = traits_of(match.world, self.model)
        return [*(frame for rule in rules for frame in rule.after_activation(match, self.model)), Judge()]


@record("skirmish.go_on")
class GoOn(Step):
    """The step after an action, which asks again while the model has something left."""

    model: int

    def run(self, match: Match) -> Frames:
        if can_act(match.world, self.model):
            return [ModelActivation(self.model)]
        end_activation(match.world, self.model)
        return ()


@record("skirmish.model_activation")
class ModelActivation(Prompt):
    model: int

    def seat(self, world: World) -> str:
        return side(world, self.model).name

    def check(self, world: World, command: Command) -> Refusal | None:
        if not isinstance(command, Action | EndActivation):
            return Why.NOT_NOW()
        if command.actor != self.model:
            return Why.NOT_YOURS()
        if isinstance(command, EndActivation):
            return None
        return payment_refusal(world, command) or action_refusal(world, command)

    def answer(self, match: Match, command: Command) -> Frames:
        if isinstance(command, Action):
            spend(match.world, self.model, command.die)
            return (*attempt(match, command), GoOn(self.model))
        end_activation(match.world, self.model)
        return ()

    def proposals(self, world: World) -> Iterator[Command]:
        return _proposals(world, self.model)
