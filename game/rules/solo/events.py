"""What happens in a run."""

from game.engine.codec import record
from game.engine.machine import Event
from game.rules.solo.hero.gear import Thing
from game.rules.solo.terms import Ability, Combat, Exit, Health, Part, Score


@record("solo.entered")
class Entered(Event):
    section: int


@record("solo.gained")
class Gained(Event):
    thing: Thing


@record("solo.lost")
class Lost(Event):
    thing: Thing


@record("solo.used")
class Used(Event):
    thing: Thing


@record("solo.dressed")
class Dressed(Event):
    thing: Thing
    on: bool


@record("solo.installed")
class Installed(Event):
    ability: Ability
    on: bool


@record("solo.paid")
class Paid(Event):
    skill: int = 0
    credits: int = 0


@record("solo.health_changed")
class HealthChanged(Event):
    before: Health
    after: Health


@record("solo.fight_began")
class FightBegan(Event):
    combat: Combat


@record("solo.round_began")
class RoundBegan(Event):
    number: int


@record("solo.wounded")
class Wounded(Event):
    """A fighter has been hit. `part` is None for a blow or a grenade."""

    who: int
    levels: int
    part: Part | None
    down: bool


@record("solo.disarmed")
class Disarmed(Event):
    who: int
    empty: bool


@record("solo.drew")
class Drew(Event):
    who: int
    weapon: Thing


@record("solo.reloaded")
class Reloaded(Event):
    who: int


@record("solo.bolted")
class Bolted(Event):
    """A fighter gives up the round's attack to run."""

    who: int


@record("solo.prepared")
class Prepared(Event):
    """A fighter gives up the round's attack to take aim, or to wind up for a heavy blow."""

    who: int


@record("solo.took_cover")
class TookCover(Event):
    who: int


@record("solo.repaired")
class Repaired(Event):
    """Self Repair has kept the hero at Crippled."""


@record("solo.fight_ended")
class FightEnded(Event):
    exit: Exit


@record("solo.rose")
class Rose(Event):
    score: Score


@record("solo.ended")
class Ended(Event):
    won: bool
