"""The course of a campaign, from the first job board to its ending (C43, C44)."""

from collections.abc import Iterator, Sequence

from game.engine.codec import record
from game.engine.dice import Dice
from game.engine.machine import Command, Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.campaign.constants import ENDINGS, JOBS
from game.rules.campaign.downtime.prompt import BeginDowntime, MoveOn
from game.rules.campaign.offers import Deal
from game.rules.campaign.roster import hire
from game.rules.campaign.state import CAMPAIGN, Catalogue, CrewPrompt, Progress, Result, Stash, progress
from game.rules.campaign.terms import Why
from game.rules.campaign.war import ThreatenWar
from game.rules.contracts.mission import CrewMember
from game.rules.crew import Band


def new_campaign(founders: Sequence[CrewMember], catalogue: Catalogue, seed: int) -> Match:
    """Start a campaign. A founder with no name gets a handle."""
    if not founders or not catalogue.jobs:
        raise ValueError("a campaign needs at least one agent and one job")
    world = World()
    world.spawn(catalogue, Progress(), Stash())
    for place, founder in enumerate(founders):
        hire(world, founder.protocol, place, founder.loadout, founder.name)
    return Match(world, [AfterJob(), Deal()], Dice(seed))


@record("campaign.after_job")
class AfterJob(Step):
    def run(self, match: Match) -> Frames:
        so_far = progress(match.world)
        last, done = so_far.played[-1], len(so_far.played)
        if done == JOBS:
            ending = next(ending for won, wins, ending in ENDINGS if won == last.won and so_far.wins >= wins)
            match.world.put(CAMPAIGN, Result(ending, last.won))
            return [Epilogue()]
        provoked, overdue = Band.of(last.noise) is Band.SPIKING, done + 1 == JOBS
        return [*[ThreatenWar()] * provoked, BeginDowntime(), *[ThreatenWar()] * overdue, Deal(), self]


@record("campaign.epilogue")
class Epilogue(CrewPrompt):
    """The prompt that keeps the campaign until its ending has been read."""

    def check(self, world: World, command: Command) -> Refusal | None:
        return None if isinstance(command, MoveOn) else Why.NOT_NOW()

    def answer(self, match: Match, command: Command) -> Frames:
        return ()

    def proposals(self, world: World) -> Iterator[Command]:
        yield MoveOn()
