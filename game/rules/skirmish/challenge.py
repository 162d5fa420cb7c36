"""What each level of challenge changes in a mission."""

from dataclasses import replace

from game.engine.codec import record
from game.engine.world import Component, World
from game.rules.challenge import Challenge
from game.rules.skirmish.components import MISSION, Mission
from game.rules.skirmish.roster import side
from game.rules.skirmish.terms import Side, Task

BONUS = 1
BRUTAL_REINFORCEMENTS = 1


@record("skirmish.challenged")
class Challenged(Component):
    """The mission's level of challenge. A normal mission has none."""

    challenge: Challenge


@record("skirmish.drilled")
class Drilled(Component):
    """What a campaign adds to H-SEC's attacks in this mission."""

    bonus: int


def drill_bonus(world: World, model: int, task: Task) -> int:
    drilled = world.find(MISSION, Drilled)
    return drilled.bonus if drilled and task in (Task.RANGED, Task.MELEE) and side(world, model) is Side.HSEC else 0


def challenge_of(world: World) -> Challenge:
    found = world.find(MISSION, Challenged)
    return found.challenge if found else Challenge.NORMAL


def set_challenge(world: World, challenge: Challenge) -> None:
    """Put a mission that has been set up, and has not begun, at that level."""
    if challenge is not Challenge.NORMAL:
        world.put(MISSION, Challenged(challenge))
    if challenge is Challenge.BRUTAL:
        mission = world.get(MISSION, Mission)
        world.put(MISSION, replace(mission, reinforcements=mission.reinforcements + BRUTAL_REINFORCEMENTS))


def challenge_bonus(world: World, model: int, task: Task) -> int:
    """What the level adds to a model's test. Defence is left alone, since +1 in hard cover could never fail."""
    challenge = challenge_of(world)
    if challenge is Challenge.RELAXED:
        return BONUS * (task is not Task.DEFENCE and side(world, model) is Side.AGENTS)
    if challenge is Challenge.BRUTAL:
        return BONUS * (task in (Task.RANGED, Task.MELEE) and side(world, model) is Side.HSEC)
    return 0
