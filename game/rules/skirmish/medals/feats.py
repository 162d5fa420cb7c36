"""What each kind of medal asks for, and how a game stands with it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.engine.machine import Event
from game.engine.world import World
from game.rules.skirmish.components import MISSION, Objective, QuietStart, Result
from game.rules.skirmish.medals.deeds import Deeds
from game.rules.skirmish.medals.records import Feat, Medal, medals_of
from game.rules.skirmish.objectives.steps import is_eliminated, required
from game.rules.skirmish.roster import name, squad, turn
from game.rules.skirmish.terms import AlarmCause, Status
from game.translation import tr, tr_plural


class Rule(NamedTuple):
    """A medal is earned by a win in which `measure` ends at or above its count, or at or below it `at_most`."""

    asks: Callable[[int, str], str]
    """The words for it, given its count and the names of its targets."""
    measure: Callable[[Deeds, Medal], int]
    at_most: bool
    usual_count: int | None = None
    """The count when a map gives none. None is for a kind that takes no count."""
    target_classes: tuple[str, ...] = ()


def _turn_done(deeds: Deeds, medal: Medal) -> int:
    is_done = all(step.status is Status.MET for step in required(deeds.world))
    return deeds.last_step_turn if is_done else max(turn(deeds.world), 1)


def _alarms_raised(deeds: Deeds, medal: Medal) -> int:
    """By the booklet there is no quiet start to keep, so that counts as one too."""
    quiet = deeds.world.find(MISSION, QuietStart)
    return (quiet is None or quiet.over) and deeds.alarm not in (AlarmCause.TIME, AlarmCause.TRIGGER)


def _optional_steps(world: World) -> list[Objective]:
    return [step for _, step in world.all(Objective) if step.optional]


RULES = {
    Feat.CLEAN: Rule(
        lambda count, names: tr("Bring every agent home."), lambda deeds, medal: deeds.agents_lost, at_most=True
    ),
    Feat.SWIFT: Rule(
        lambda count, names: tr("Meet every required objective by turn {turn}.", turn=count),
        _turn_done,
        at_most=True,
        usual_count=4,
    ),
    Feat.UNHURT: Rule(
        lambda count, names: (
            tr_plural("Take at most {count} wound in all.", "Take at most {count} wounds in all.", count)
            if count
            else tr("Take no wound.")
        ),
        lambda deeds, medal: deeds.wounds,
        at_most=True,
        usual_count=0,
    ),
    Feat.UNSEEN: Rule(lambda count, names: tr("Do nothing that raises the alarm."), _alarms_raised, at_most=True),
    Feat.TAKEDOWNS: Rule(
        lambda count, names: tr("Put down {count} H-SEC.", count=count),
        lambda deeds, medal: deeds.takedowns,
        at_most=False,
        usual_count=10,
    ),
    Feat.MERCY: Rule(
        lambda count, names: (
            tr("Put down at most {count} H-SEC.", count=count) if count else tr("Put nobody down.")
        ),
        lambda deeds, medal: deeds.takedowns,
        at_most=True,
        usual_count=0,
    ),
    Feat.MELEE: Rule(
        lambda count, names: tr("Put down {count} H-SEC in melee.", count=count),
        lambda deeds, medal: deeds.melee_takedowns,
        at_most=False,
        usual_count=3,
    ),
    Feat.BLAST: Rule(
        lambda count, names: tr("Put down {count} H-SEC with blasts, yours or theirs.", count=count),
        lambda deeds, medal: deeds.blast_takedowns,
        at_most=False,
        usual_count=3,
    ),
    Feat.SABOTAGE: Rule(
        lambda count, names: tr_plural(
            "Overload or hijack {count} drone, cyborg or turret.",
            "Overload or hijack {count} different drones, cyborgs or turrets.",
            count,
        ),
        lambda deeds, medal: len(deeds.sabotaged),
        at_most=False,
        usual_count=3,
    ),
    Feat.HOLD_FIRE: Rule(
        lambda count, names: (
            tr_plural("Fire at most {count} shot.", "Fire at most {count} shots.", count)
            if count
            else tr("Fire no shot. Blades, grenades and hacks are allowed.")
        ),
        lambda deeds, medal: deeds.shots,
        at_most=True,
        usual_count=0,
    ),
    Feat.SHORT_HANDED: Rule(
        lambda count, names: tr_plural("Bring only {count} agent.", "Bring at most {count} agents.", count),
        lambda deeds, medal: len(squad(deeds.world)),
        at_most=True,
        usual_count=3,
    ),
    Feat.BOUNTY: Rule(
        lambda count, names: tr("Put down: {names}.", names=names),
        lambda deeds, medal: sum(is_eliminated(deeds.world, each) for each in medal.targets),
        at_most=False,
        target_classes=("guard", "enemy_agent", "turret", "target"),
    ),
    Feat.INTACT: Rule(
        lambda count, names: (
            tr_plural(
                "Let at most {count} wound reach: {names}.",
                "Let at most {count} wounds reach: {names}.",
                count,
                names=names,
            )
            if count
            else tr("Let no wound reach: {names}.", names=names)
        ),
        lambda deeds, medal: sum(deeds.wounded[each] for each in medal.targets),
        at_most=True,
        usual_count=0,
        target_classes=("guard", "enemy_agent", "turret", "target", "door"),
    ),
    Feat.THOROUGH: Rule(
        lambda count, names: tr("Meet every optional objective too."),
        lambda deeds, medal: sum(step.status is Status.MET for step in _optional_steps(deeds.world)),
        at_most=False,
    ),
}


class Standing(NamedTuple):
    """How a game stands with one medal. It is met only once the mission is won."""

    medal: Medal
    asks: str
    measured: int
    bound: int
    status: Status

    @property
    def is_on_course(self) -> bool:
        """Whether a win now would earn it."""
        return self.measured <= self.bound if RULES[self.medal.feat].at_most else self.measured >= self.bound


def _bound(world: World, medal: Medal) -> int:
    if medal.feat is Feat.THOROUGH:
        return max(len(_optional_steps(world)), 1)
    return len(medal.targets) if medal.feat is Feat.BOUNTY else medal.count


def _standing(deeds: Deeds, medal: Medal) -> Standing:
    world, rule = deeds.world, RULES[medal.feat]
    names = ", ".join(dict.fromkeys(name(world, each) for each in medal.targets))
    found = Standing(
        medal, rule.asks(medal.count, names), int(rule.measure(deeds, medal)), _bound(world, medal), Status.OPEN
    )
    if result := world.find(MISSION, Result):
        return found._replace(status=Status.MET if result.ending.won and found.is_on_course else Status.FAILED)
    return found._replace(status=Status.FAILED) if rule.at_most and not found.is_on_course else found


def standings(world: World, events: Iterable[Event]) -> list[Standing]:
    """How the game that had these events, and came to this world, stands with each of its medals."""
    deeds = Deeds(world, events)
    return [_standing(deeds, medal) for medal in medals_of(world)]


def earned(world: World, events: Iterable[Event]) -> tuple[Medal, ...]:
    return tuple(each.medal for each in standings(world, events) if each.status is Status.MET)
