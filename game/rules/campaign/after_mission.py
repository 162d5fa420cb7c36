"""What becomes of each agent when a job is over: who gets home, and what follows them (C9, C44, D35, D38)."""

from fractions import Fraction

from game.engine.codec import record
from game.engine.machine import Faces, Frames, Match, Roll
from game.engine.odds import branches
from game.rules.campaign import resources
from game.rules.campaign import state as s
from game.rules.campaign.constants import JOBS, SUREST_PULL_THROUGH
from game.rules.campaign.events import Died, PullThroughRolled, TrailRolled
from game.rules.campaign.roster import hire
from game.rules.campaign.state import Agent, amend, progress
from game.rules.campaign.terms import Relief
from game.rules.contracts.mission import Homecoming
from game.rules.crew import UNTRACED, Cause


def head_home(match: Match, agent: int, home: Homecoming) -> Frames:
    world = match.world
    if home.fell:
        return [PullThroughRoll(agent, pull_through_needs(world.get(agent, Agent)), home)]
    _come_home(match, agent, home)
    matters = home.noise is None and len(progress(world).played) < JOBS
    return [TrailRoll(agent, world.get(agent, Agent).ghost)] * matters


def pull_through_needs(agent: Agent) -> int:
    """The least face that, with ghost, beats its Noise. It may be more than a die can show."""
    return max(agent.noise + 1 - agent.ghost, SUREST_PULL_THROUGH)


def pull_through_chance(agent: Agent) -> Fraction:
    roll = PullThroughRoll(0, pull_through_needs(agent), Homecoming(fell=True))
    return sum((chance for chance, faces in branches(roll) if roll.branch(faces)), Fraction())


def _come_home(match: Match, agent: int, home: Homecoming) -> None:
    world = match.world
    amend(world, agent, Agent, wounds=0, skill=world.get(agent, Agent).skill or home.skill)
    resources.set_hot(match, agent, False)
    if home.noise:
        _make_noise(match, agent, home.noise)
    # A wipe can be bought for the Noise of that same mission, so it comes after it.
    resources.lower_noise(match, agent, home.wiped, Relief.WIPED)
    if home.netcat_lost:
        resources.set_sota(match, agent, False)


def _make_noise(match: Match, agent: int, cause: Cause) -> None:
    match.world.put(agent, s.Noisy())
    resources.generate_noise(match, agent, cause)


def _bury(match: Match, entity: int) -> None:
    """Replace a dead agent.

    The successor takes over the Noise, and the free equipment if it fits without a Harness.
    """
    world, agent, played = match.world, match.world.get(entity, Agent), progress(match.world).played
    world.put(entity, s.Dead(played[-1].offer.job.title))
    if len(played) == JOBS:
        match.emit(Died(entity, None))
        return
    loadout = agent.loadout if agent.loadout and not agent.loadout.fault() else None
    successor = hire(world, agent.protocol, agent.place, loadout)
    amend(world, successor, Agent, noise=agent.noise)
    match.emit(Died(entity, successor, agent.noise))


@record("campaign.pull_through_roll")
class PullThroughRoll(Roll):
    """Whether friends reach a fallen agent before H-SEC can trace it."""

    agent: int
    needs: int
    home: Homecoming

    def dice(self) -> Faces:
        return (6,)

    def branch(self, faces: Faces) -> bool:
        return faces[0] >= self.needs

    def resolve(self, match: Match, faces: Faces) -> Frames:
        match.emit(PullThroughRolled(self.agent, faces[0], self.needs, self.branch(faces)))
        if self.branch(faces):
            match.world.put(self.agent, s.Recovering())
            _come_home(match, self.agent, self.home)
        else:
            _bury(match, self.agent)
        return ()


@record("campaign.trail_roll")
class TrailRoll(Roll):
    """Whether an agent who made no Noise on the table left a trail all the same."""

    agent: int
    ghost: int

    def dice(self) -> Faces:
        return (6,)

    def branch(self, faces: Faces) -> bool:
        return faces[0] + self.ghost < UNTRACED

    def resolve(self, match: Match, faces: Faces) -> Frames:
        match.emit(TrailRolled(self.agent, faces[0], self.ghost, self.branch(faces)))
        if self.branch(faces):
            _make_noise(match, self.agent, Cause.TAILED)
        return ()
