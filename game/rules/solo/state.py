"""What a run holds besides the book and the sheet. All of it is on the hero, but for each enemy's own entity."""

from game.engine.codec import Record, record
from game.engine.machine import Prompt
from game.engine.world import Component, World
from game.rules.solo.book import PLACES, Act, Book, Condition, Enemy, Extras, Line, Section, Spoils
from game.rules.solo.hero.gear import Thing
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.terms import Combat, Exit, Part
from game.translation import tr

HERO = 1
"""A run's components are on the first entity, which any mode's world has."""


@record("solo.visit")
class Visit(Record):
    """A section's prose as it was read: that of the choice which led there, and which of its own lines."""

    lead: tuple[str, ...] = ()
    lines: tuple[int, ...] = ()


@record("solo.bookmark")
class Bookmark(Record):
    """A run as it stood at the start of an act (S53)."""

    act: int
    sheet: Sheet
    began_with: Sheet
    place: str
    flags: tuple[str, ...]
    read: tuple[int, ...]
    visits: tuple[Visit, ...]
    lines: tuple[Line, ...] = ()
    """Those of the choice that leads into the act."""


@record("solo.run")
class Run(Component):
    began_with: Sheet
    """What a restart restores (S9)."""
    side_job: int | None = None
    """The one act to be played, if the run is not the whole book."""
    seat: str = "READER"
    name: str = tr("Agent")
    figure: str = "ronin"
    act: Act | None = None
    place: str = PLACES[0]
    flags: tuple[str, ...] = ()
    read: tuple[int, ...] = ()
    """Every section opened, in order."""
    spoils: Spoils = Spoils()
    """Of this act."""
    visits: tuple[Visit, ...] = ()
    """One for each of the last sections in `read`. A run from an older release has none for its first."""
    bookmark: Bookmark | None = None

    def is_won_at(self, section: Section) -> bool:
        """A side job stops at the start of the next act (S44a)."""
        return section.act is not None and self.side_job not in (None, section.act.number)


@record("solo.page")
class Page(Component):
    """The open section, as this hero found it."""

    number: int
    prose: tuple[str, ...] = ()
    stock: tuple[Thing, ...] = ()
    loot: tuple[Thing, ...] = ()


@record("solo.result")
class Result(Component):
    """What a book returns (S48). `ending` is the section, and None for a death by wounds."""

    won: bool
    paydata: int
    noisy: bool
    sheet: Sheet
    ending: int | None = None


@record("solo.hit")
class Hit(Record):
    """Damage that waits for the end of the round."""

    target: int
    levels: int
    part: Part | None = None


@record("solo.engagement")
class Engagement(Component):
    combat: Combat
    enemies: tuple[int, ...]
    round: int = 1
    hits: tuple[Hit, ...] = ()
    exit: Exit | None = None
    """How it came out, once it is over."""


@record("solo.fighter")
class Fighter(Component):
    """Hero or enemy, for the length of one fight."""

    weapon: Thing | None
    bullets: int = 0
    dropped: Thing | None = None
    die: int | None = None
    """The movement die."""
    leg_hits: int = 0
    arm_hits: int = 0
    unhit: int = 0
    """Rounds since the last hit or the last movement roll."""
    aimed: bool = False
    in_cover: bool = False
    was_in_cover: bool = False
    """In the round before this one."""

    @classmethod
    def holding(cls, weapon: Thing | None) -> "Fighter":
        return cls(weapon, weapon.ammo if weapon else 0)

    @property
    def movement(self) -> int:
        return max((self.die or 0) - self.leg_hits, 0)

    @property
    def holds_gun(self) -> bool:
        return self.weapon is not None and self.weapon.is_gun


@record("solo.wounds")
class Wounds(Component):
    """An enemy's boxes crossed off."""

    levels: int = 0


class ReaderPrompt(Prompt):
    def seat(self, world: World) -> str:
        return world.get(HERO, Run).seat


def in_book(world: World) -> bool:
    return world.has(HERO, Run)


def sheet_of(world: World) -> Sheet:
    return world.get(HERO, Sheet)


def section_of(world: World) -> Section:
    return world.get(HERO, Book).numbered[world.get(HERO, Page).number]


def extras_of(world: World) -> Extras:
    return world.get(HERO, Book).extras


def unmet(world: World, conditions: tuple[Condition, ...]) -> list[Condition]:
    return [each for each in conditions if not each.holds(sheet_of(world), world.get(HERO, Run).flags)]


def clear_fight(world: World) -> None:
    if engagement := world.find(HERO, Engagement):
        for enemy in engagement.enemies:
            world.drop(enemy, Enemy, Wounds, Fighter)
        world.drop(HERO, Engagement, Fighter)
