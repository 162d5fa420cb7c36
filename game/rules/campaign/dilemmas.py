"""The dilemmas of the safehouse: which is drawn, what a choice costs, and what it brings later. They are ours."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Refusal, Step
from game.engine.world import World, amend
from game.rules.campaign import events, loot, ranks, resources, rivals
from game.rules.campaign import state as s
from game.rules.campaign.constants import LEAST_CREDIT
from game.rules.campaign.facts import agents_who, facts
from game.rules.campaign.state import CAMPAIGN, Agent, Progress, crew, progress, story
from game.rules.campaign.story import Choice, Dilemma, Effects
from game.rules.campaign.terms import Option, Reason, Relief, Reputation, Why
from game.rules.crew import Cause
from game.rules.moves import one_of

REPUTATIONS = {Reputation.CAREFUL: Option.CAREFUL, Reputation.RELIABLE: Option.RELIABLE, Reputation.WARY: None}
PROMPTED_WEIGHT = 3
"""How much likelier a dilemma is if something that has happened calls for it, or it has only one chance."""


def affected(world: World, effects: Effects, agent: int) -> list[int]:
    return crew(world) if effects.everyone or not agent else [agent]


def cost_refusal(world: World, effects: Effects, agent: int) -> Refusal | None:
    for each in (world.get(entity, Agent) for entity in affected(world, effects, agent)):
        if each.credit + effects.credit < LEAST_CREDIT:
            return Why.TOO_POOR(each.name)
    if len(s.paydata(world)) < -effects.paydata:
        return Why.TOO_LITTLE_PAYDATA(-effects.paydata)
    return Why.NO_LOOT() if effects.takes_loot and not loot.spare_loot(world) else None


def _affect(match: Match, agent: int, effects: Effects) -> None:
    resources.change_credit(match, agent, effects.credit, Reason.CHOICE)
    if effects.noise > 0:
        resources.raise_noise(match, agent, effects.noise, Cause.CHOICE)
    resources.lower_noise(match, agent, max(-effects.noise, 0), Relief.CHOICE)
    ranks.train(match, agent, effects.experience)
    if effects.hot is not None:
        resources.set_hot(match, agent, effects.hot)
    if effects.sota is not None:
        resources.set_sota(match, agent, effects.sota)
    if effects.wound:
        amend(match.world, agent, Agent, wounds=1)
        match.emit(events.Hurt(agent))


def set_flags(world: World, flags: tuple[str, ...]) -> None:
    amend(world, CAMPAIGN, Progress, flags=tuple(dict.fromkeys((*progress(world).flags, *flags))))


def apply(match: Match, effects: Effects, agent: int, title: str) -> None:
    """Carry out a choice's effects. `title` is its dilemma's, by which a briefing explains a twist."""
    world = match.world
    for each in affected(world, effects, agent):
        _affect(match, each, effects)
    for point in s.paydata(world)[: max(-effects.paydata, 0)]:
        resources.take_paydata(match, (point.name,))
        match.emit(events.PaydataSpent(point.name))
    resources.gain_paydata(match, effects.paydata)
    if effects.takes_loot:
        loot.give_up_loot(match)
    for item in effects.loot:
        loot.gain_loot(match, item)
    if effects.reputation:
        resources.set_reputation(match, 0, effects.patron, REPUTATIONS[effects.reputation])
    if effects.twist.matters:
        amend(world, CAMPAIGN, Progress, twists=(*progress(world).twists, replace(effects.twist, text=title)))
    if effects.rival:
        rivals.provoke(world, effects.rival)
    if effects.settles:
        rivals.settle(world, effects.settles)
    set_flags(world, effects.sets)


def jobs_until(world: World, choice: Choice) -> int:
    """After how many more jobs its later effect comes. The last downtime is the latest."""
    return min(choice.later.after, s.jobs_left(world) - 1) if choice.later else 0


def keep_promises(match: Match) -> None:
    """Bring the later effects that are due. Those for a dead agent go to its successor."""
    world, so_far = match.world, progress(match.world)
    due = [each for each in so_far.promises if each.jobs <= len(so_far.played)]
    amend(world, CAMPAIGN, Progress, promises=tuple(each for each in so_far.promises if each not in due))
    for promise in due:
        agent = next((each for each in crew(world) if world.get(each, Agent).place == promise.place), 0)
        match.emit(events.CameBack(agent, promise.title, promise.later.text))
        apply(match, promise.later.effects, agent, promise.title)


@record("campaign.decide")
class Decide(Command):
    choice: int


@record("campaign.facing")
class Facing(s.CrewPrompt):
    """The prompt of a dilemma. `agent` is whom it is about, or 0."""

    dilemma: Dilemma
    agent: int = 0

    def check(self, world: World, command: Command) -> Refusal | None:
        if not isinstance(command, Decide):
            return Why.NOT_NOW()
        if not 0 <= command.choice < len(self.dilemma.choices):
            return Why.NO_CHOICE()
        return cost_refusal(world, self.dilemma.choices[command.choice].effects, self.agent)

    def answer(self, match: Match, command: Command) -> Frames:
        assert isinstance(command, Decide)
        world, title, choice = match.world, self.dilemma.title, self.dilemma.choices[command.choice]
        so_far = progress(world)
        amend(world, CAMPAIGN, Progress, faced=(*so_far.faced, title))
        if choice.later:
            place = world.get(self.agent, Agent).place if self.agent else None
            promise = s.Promise(title, choice.later, len(so_far.played) + jobs_until(world, choice), place)
            amend(world, CAMPAIGN, Progress, promises=(*so_far.promises, promise))
        match.emit(events.Decided(self.agent, title, choice.label, choice.result))
        apply(match, choice.effects, self.agent, title)
        return ()

    def proposals(self, world: World) -> Iterator[Command]:
        return map(Decide, range(len(self.dilemma.choices)))


def _ways_to_face(world: World, dilemma: Dilemma) -> list[Facing]:
    """The dilemma about each agent whom it could be about, if the crew could then afford two of its choices."""
    asked = (Facing(dilemma, agent) for agent in (agents_who(world, dilemma.who) if dilemma.who else [0]))
    return [each for each in asked if len(each.candidates(world)) > 1]


def possible_dilemmas(world: World) -> list[int]:
    so_far, known = progress(world), facts(world)
    done, is_last = len(so_far.played), s.jobs_left(world) == 1
    return [
        index
        for index, each in enumerate(story(world).dilemmas)
        if each.title not in so_far.faced
        and each.first <= done <= (each.last or done)
        and each.condition.holds(known)
        and not (is_last and any(choice.later for choice in each.choices))
        and _ways_to_face(world, each)
    ]


@record("campaign.draw_dilemma")
class DrawDilemma(Step):
    """Draw a dilemma by lot, and then its agent. One that follows from a choice or a death comes first."""

    drawn: int | None = None

    def run(self, match: Match) -> Frames:
        world, dilemmas = match.world, story(match.world).dilemmas
        if self.drawn is not None:
            return one_of(_ways_to_face(world, dilemmas[self.drawn]))
        flags, stale = {*progress(world).flags, "died"}, s.catalogue(world).stale
        turns = {
            index: (flags.isdisjoint(dilemmas[index].condition.needs), dilemmas[index].title in stale)
            for index in possible_dilemmas(world)
        }
        first = (index for index, turn in turns.items() if turn == min(turns.values()))
        return one_of([DrawDilemma(index) for index in first for _ in range(_weight(dilemmas[index]))])


def _weight(dilemma: Dilemma) -> int:
    is_prompted = dilemma.condition.needs or dilemma.who in ("fell", "saved", "new", "noisy", "loud", "not_sota")
    return PROMPTED_WEIGHT if is_prompted or dilemma.first == dilemma.last else 1
