"""Noise on the table: what makes it, and whom it draws fire to (C8, C9, C33, C39)."""

from game.engine.codec import record
from game.engine.machine import Event, Faces, Frames, Match, Roll
from game.engine.world import Component, World
from game.rules.contracts.mission import Standing
from game.rules.crew import UNTRACED, Band, Cause, Kit
from game.rules.skirmish.components import MISSION
from game.rules.skirmish.firefight.components import Stance
from game.rules.skirmish.growth.records import DrawingFire
from game.rules.skirmish.quiet import RaiseAlarm, is_quiet
from game.rules.skirmish.specialists.effects import ordered_target
from game.rules.skirmish.terms import AlarmCause

POSTED = {Band.SILENT: (), Band.FAINT: (), Band.LOUD: (2, 2), Band.SPIKING: (2, 2, 3, 3)}
"""The tiers of the guards that each band puts by the objective."""


@record("noise.operative")
class Operative(Component):
    """An agent of a campaign's crew, as it stood when the mission began."""

    standing: Standing


@record("noise.noisy")
class Noisy(Component):
    """Marks an agent that has generated Noise in this mission, which it can do only once."""

    cause: Cause


@record("noise.posted")
class Posted(Component):
    """A guard who is there only because of the crew's Noise."""


@record("noise.alarm")
class Alarm(Component):
    """Figures added to the next group that arrives, outside a campaign."""

    extra: int


@record("noise.made")
class NoiseMade(Event):
    agent: int
    cause: Cause


@record("noise.trace_rolled")
class TraceRolled(Event):
    agent: int
    face: int
    firewall: int
    traced: bool


def standing(world: World, agent: int) -> Standing | None:
    operative = world.find(agent, Operative)
    return operative.standing if operative else None


def has_kit(world: World, agent: int, kit: Kit) -> bool:
    found = standing(world, agent)
    return found is not None and kit in found.kit


def band(world: World) -> Band:
    """The loudest agent's."""
    return Band.of(max((operative.standing.noise for _, operative in world.all(Operative)), default=0))


def can_make_noise(world: World, agent: int) -> bool:
    """Whether a campaign would count the agent's Noise."""
    return world.has(agent, Operative) and not world.has(agent, Noisy)


def make_noise(match: Match, agent: int, cause: Cause) -> None:
    world = match.world
    if can_make_noise(world, agent):
        world.put(agent, Noisy(cause))
    elif cause is Cause.SPRAY and not world.has(agent, Operative):
        world.put(MISSION, Alarm((world.find(MISSION, Alarm) or Alarm(0)).extra + 1))
    else:
        return
    match.emit(NoiseMade(agent, cause))


def after_failed_hack(world: World, agent: int) -> Frames:
    found = standing(world, agent)
    traced: Frames = [TraceRoll(agent, found.firewall)] if found and can_make_noise(world, agent) else []
    return [*[RaiseAlarm(AlarmCause.HACK, agent)] * is_quiet(world), *traced]


@record("noise.trace_roll")
class TraceRoll(Roll):
    agent: int
    firewall: int

    def dice(self) -> Faces:
        return (6,)

    def branch(self, faces: Faces) -> bool:
        return faces[0] + self.firewall < UNTRACED

    def resolve(self, match: Match, faces: Faces) -> Frames:
        match.emit(TraceRolled(self.agent, faces[0], self.firewall, self.branch(faces)))
        if self.branch(faces):
            make_noise(match, self.agent, Cause.TRACED)
        return ()


def extra_figures(world: World, next_wave: bool = True) -> tuple[int, int]:
    """What Noise adds to the first and the second group of a wave."""
    loudness, alarm = band(world), world.find(MISSION, Alarm) if next_wave else None
    return (loudness in (Band.LOUD, Band.SPIKING)) + (alarm.extra if alarm else 0), int(loudness is Band.SPIKING)


def is_hunted(world: World) -> bool:
    """Whether those who are searching for an agent have a lead."""
    return any(each.standing.hot and each.standing.noise for _, each in world.all(Operative))


def posted_tiers(world: World) -> tuple[int, ...]:
    """The guards that Noise puts by the objective."""
    return (1,) * is_hunted(world) + POSTED[band(world)]


def _ranks(world: World) -> dict[int, int]:
    spiking = (agent for agent, each in world.all(Operative) if Band.of(each.standing.noise) is Band.SPIKING)
    unseen = {agent: 1 for agent, stance in world.all(Stance) if stance.unseen}
    return dict.fromkeys(spiking, -1) | unseen | {agent: -1 for agent, _ in world.all(DrawingFire)}


def target_ranks(world: World, attacker: int) -> dict[int, int]:
    """The order in which the attacker must prefer its targets.

    Of those whom it could attack, the lowest rank goes first. Whoever is not listed ranks 0.
    """
    ranks, named = world.derive(_ranks, Operative, Stance, DrawingFire), ordered_target(world, attacker)
    return ranks | {named: -2} if named else ranks
