"""What becomes of each agent when a job is over: who gets home, and what follows them (C9, C44, D35, D38)."""

from dataclasses import replace
from fractions import Fraction
from functools import reduce

from game.engine.codec import record
from game.engine.machine import Faces, Frames, Match, Roll
from game.engine.odds import branches
from game.engine.world import World, amend
from game.rules.campaign import resources
from game.rules.campaign import state as s
from game.rules.campaign.constants import (
    GRIT,
    INHERITED_PERCENT,
    PULL_THROUGH_HELP,
    SECOND_CHANCE_PERKS,
    SUREST_PULL_THROUGH,
)
from game.rules.campaign.events import Died, LootLost, PullThroughRolled, TrailRolled
from game.rules.campaign.loot import without
from game.rules.campaign.ranks import experience
from game.rules.campaign.roster import hire
from game.rules.campaign.state import Agent, progress
from game.rules.campaign.terms import Relief
from game.rules.contracts.mission import Homecoming
from game.rules.crew import UNTRACED, Cause


def head_home(match: Match, agent: int, home: Homecoming) -> Frames:
    world = match.world
    amend(world, agent, Agent, loot=reduce(without, home.used, world.get(agent, Agent).loot))
    if home.fell:
        return [_pull_through_roll(world, agent, home)]
    _come_home(match, agent, home)
    matters = home.noise is None and s.jobs_left(world) > 0
    return [TrailRoll(agent, world.get(agent, Agent).ghost, progress(world).played[-1].bonus)] * matters


def pull_through_needs(world: World, entity: int) -> int:
    """The least face that, with ghost and rank, beats its Noise. It may be more than a die can show."""
    agent = world.get(entity, Agent)
    added = agent.ghost + GRIT[len(agent.perks)] + PULL_THROUGH_HELP[s.catalogue(world).challenge]
    return max(agent.noise + 1 - added, SUREST_PULL_THROUGH)


def _pull_through_roll(world: World, agent: int, home: Homecoming) -> "PullThroughRoll":
    is_veteran = len(world.get(agent, Agent).perks) >= SECOND_CHANCE_PERKS
    return PullThroughRoll(agent, pull_through_needs(world, agent), home, is_veteran)


def _chance_of(roll: "PullThroughRoll") -> Fraction:
    def lives(faces: Faces) -> Fraction:
        again = roll.again(faces)
        return _chance_of(again) if again else Fraction(roll.lives(faces))

    return sum((chance * lives(faces) for chance, faces in branches(roll)), Fraction())


def pull_through_chance(world: World, agent: int) -> Fraction:
    return _chance_of(_pull_through_roll(world, agent, Homecoming(fell=True)))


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

    The successor takes over the Noise, some experience, and the free equipment if it fits without a Harness.
    """
    world, agent, played = match.world, match.world.get(entity, Agent), progress(match.world).played
    world.put(entity, s.Dead(played[-1].offer.job.title, len(played)))
    if not s.jobs_left(world):
        match.emit(Died(entity, None))
        return
    loadout = agent.loadout if agent.loadout and not agent.loadout.fault() else None
    successor = hire(world, agent.protocol, agent.place, loadout)
    amend(world, successor, Agent, noise=agent.noise)
    inherited = experience(world, entity) * INHERITED_PERCENT[s.catalogue(world).challenge] // 100
    amend(world, successor, s.Service, training=inherited)
    match.emit(Died(entity, successor, agent.noise))
    for loot in agent.loot:
        match.emit(LootLost(loot))


@record("campaign.pull_through_roll")
class PullThroughRoll(Roll):
    """Whether friends reach a fallen agent before H-SEC can trace it."""

    agent: int
    needs: int
    home: Homecoming
    rerolls_a_one: bool = False

    def dice(self) -> Faces:
        return (6,)

    def lives(self, faces: Faces) -> bool:
        return faces[0] >= self.needs

    def again(self, faces: Faces) -> "PullThroughRoll | None":
        return replace(self, rerolls_a_one=False) if self.rerolls_a_one and faces[0] == 1 else None

    def branch(self, faces: Faces) -> tuple[bool, bool]:
        return self.lives(faces), self.again(faces) is not None

    def resolve(self, match: Match, faces: Faces) -> Frames:
        if again := self.again(faces):
            return [again]
        match.emit(PullThroughRolled(self.agent, faces[0], self.needs, self.lives(faces)))
        if self.lives(faces):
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
    bonus: int = 0

    def dice(self) -> Faces:
        return (6,)

    def branch(self, faces: Faces) -> bool:
        return faces[0] + self.ghost + self.bonus < UNTRACED

    def resolve(self, match: Match, faces: Faces) -> Frames:
        match.emit(TrailRolled(self.agent, faces[0], self.ghost, self.branch(faces), self.bonus))
        if self.branch(faces):
            _make_noise(match, self.agent, Cause.TAILED)
        return ()
