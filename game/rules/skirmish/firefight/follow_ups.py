"""The movement and the Interact that Brave the Heat can grant (C35, C37). They cost no die."""

from collections.abc import Iterator

from game.engine.codec import record, record_fields
from game.engine.machine import Command, Frames, Match, Prompt, Refusal, Step
from game.engine.world import World
from game.rules.growth import Perk
from game.rules.skirmish.actions.base import Action, Decline, action_refusal, attempt
from game.rules.skirmish.actions.gear import UseItem
from game.rules.skirmish.actions.interact import Interact
from game.rules.skirmish.actions.movement import Move
from game.rules.skirmish.firefight import terrain
from game.rules.skirmish.firefight.components import Dashing
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import on_table
from game.rules.skirmish.terms import Side
from game.translation import tr


@record_fields
class FollowUp(Prompt):
    agent: int

    def seat(self, world: World) -> str:
        return Side.AGENTS.name

    def check(self, world: World, command: Command) -> Refusal | None:
        if isinstance(command, Decline):
            return None
        if not isinstance(command, Action):
            return Why.NOT_NOW()
        if command.actor != self.agent:
            return Why.NOT_YOURS()
        return self.refusal(world, command) or action_refusal(world, command)

    def refusal(self, world: World, action: Action) -> Refusal | None:
        raise NotImplementedError

    def answer(self, match: Match, command: Command) -> Frames:
        return (*(attempt(match, command) if isinstance(command, Action) else ()), Close(self.agent))

    def decline(self) -> Command:
        return Decline()


@record("firefight.dash")
class Dash(FollowUp):
    length: int
    into_cover: bool = False
    by: Perk | None = None
    """The perk that grants it, if Brave the Heat does not."""

    def refusal(self, world: World, action: Action) -> Refusal | None:
        if not isinstance(action, Move) or action.die != FREE:
            return Why.ONLY(tr("a move, with no die"))
        return Why.NOT_COVER() if self.into_cover and not terrain.is_in_cover(world, action.to) else None

    def proposals(self, world: World) -> Iterator[Command]:
        yield Decline()
        yield from Move.choices(world, self.agent, FREE)
        yield from (Move(self.agent, FREE, at) for at in terrain.shelters(world, self.agent))


@record("firefight.free_interact")
class FreeInteract(FollowUp):
    """Offer an Interact that costs no die. Using an item is an Interact too (H33)."""

    die: int

    def refusal(self, world: World, action: Action) -> Refusal | None:
        if not isinstance(action, Interact | UseItem):
            return Why.ONLY(tr("an Interact"))
        return None if action.die == self.die else Why.WRONG_DIE(self.die)

    def proposals(self, world: World) -> Iterator[Command]:
        yield Decline()
        yield from Interact.choices(world, self.agent, self.die)
        yield from UseItem.choices(world, self.agent, self.die)


@record("firefight.offer")
class Offer(Step):
    """Ask about a follow-up, if it can be done. Nobody is asked about what cannot be done."""

    prompt: FollowUp

    def run(self, match: Match) -> Frames:
        world, prompt = match.world, self.prompt
        if not on_table(world, prompt.agent):
            return ()
        if isinstance(prompt, Dash):
            world.put(prompt.agent, Dashing(prompt.length))
        return [prompt if len(prompt.candidates(world)) > 1 else Close(prompt.agent)]


@record("firefight.close")
class Close(Step):
    agent: int

    def run(self, match: Match) -> Frames:
        match.world.drop(self.agent, Dashing)
        return ()
