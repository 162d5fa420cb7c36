"""The course of a campaign, from the first job board to its ending (C43, C44)."""

from collections.abc import Iterator, Sequence

from game.engine.codec import record
from game.engine.dice import Dice
from game.engine.machine import Command, Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.campaign.downtime.prompt import BeginDowntime, MoveOn
from game.rules.campaign.endings import ending
from game.rules.campaign.offers import Deal
from game.rules.campaign.roster import hire
from game.rules.campaign.state import CAMPAIGN, Catalogue, CrewPrompt, Progress, Result, Stash, jobs_left, progress
from game.rules.campaign.story import Story
from game.rules.campaign.terms import Why
from game.rules.campaign.war import ThreatenWar
from game.rules.contracts.mission import CrewMember
from game.rules.crew import Band


def new_campaign(founders: Sequence[CrewMember], story: Story, catalogue: Catalogue, seed: int) -> Match:
    """Start a campaign. A founder with no name gets a handle."""
    if not founders or not story.chapters:
        raise ValueError("a campaign needs at least one agent and one job")
    world = World()
    world.spawn(story, catalogue, Progress(), Stash())
    for place, founder in enumerate(founders):
        hire(world, founder.protocol, place, founder.loadout, founder.name)
    return Match(world, [AfterJob(), Deal()], Dice(seed))


@record("campaign.after_job")
class AfterJob(Step):
    def run(self, match: Match) -> Frames:
        world, last = match.world, progress(match.world).played[-1]
        if not jobs_left(world):
            world.put(CAMPAIGN, Result(ending(world).title, last.won))
            return [Epilogue()]
        provoked, overdue = Band.of(last.noise) is Band.SPIKING, jobs_left(world) == 1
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
