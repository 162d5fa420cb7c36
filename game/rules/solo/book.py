"""A book as data. It travels inside the match, so a save outlives any change to the file."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from enum import Enum
from functools import cached_property

from game.engine.codec import Record, record
from game.engine.world import Component
from game.rules.contracts.side_job import Gamebook
from game.rules.solo.constants import ADRENALINE_LEVELS, DEFAULT_AIM, INJECTION_LEVELS
from game.rules.solo.hero.gear import Cover, Thing
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.terms import Combat, Part, Tactic, slug

PLACES = (
    *("street", "night-market", "noodle-stall", "clinic", "alley", "rooftops", "teahouse", "checkpoint"),
    *("flooded-street", "arcade", "den", "sorting-office", "pump-room"),
    *("quay", "loading-bay", "cold-store", "server-room", "laboratory", "dawn"),
    *("noodle-stall-empty", "clinic-raid", "alley-empty", "den-empty", "pump-room-empty", "laboratory-empty"),
)
"""The illustrations that a book may ask for. It opens on the first."""
BOOK_FIGURES = ("collector", "ganger", "duellist", "sentry", "porter", "orderly", "handler")
"""Miniatures that only books use."""
FIGURES = (
    *("guard", "swat", "elite", "civilian", "drone-1", "drone-2", "drone-3", "turret"),
    *("rival-ronin", "rival-razor", "rival-splicer", "rival-sawbones"),
    *BOOK_FIGURES,
)
PICTURE = "picture:"
"""Begins the name of a place or figure that is a file of the author's. Its path follows."""
FIRST_SECTION = 1
ITALIC, BOLD = "\x0e", "\x0f"
"""In a book's words, each switches its style on or off. They are control characters, which no screen draws."""
BREAK = "* * *"
"""A paragraph that is a break between scenes."""


def reached(starts: Iterable[int], links: Mapping[int, Iterable[int]]) -> set[int]:
    found, waiting = set[int](), list(starts)
    while waiting:
        if (section := waiting.pop()) not in found:
            found.add(section)
            waiting += links.get(section, ())
    return found


class Subject(Enum):
    ABILITY = "ability"
    ITEM = "item"
    FLAG = "flag"
    SKILL = "skill"
    CREDITS = "credits"


@record("solo.condition")
class Condition(Record):
    subject: Subject
    name: str = ""
    """As a player reads it."""
    least: int = 0
    negated: bool = False

    def holds(self, sheet: Sheet, flags: Collection[str]) -> bool:
        match self.subject:
            case Subject.ABILITY:
                found = any(ability.value == self.name for ability in sheet.abilities)
            case Subject.ITEM:
                found = sheet.find(slug(self.name)) is not None
            case Subject.FLAG:
                found = self.name in flags
            case Subject.SKILL:
                found = sheet.skill >= self.least
            case Subject.CREDITS:
                found = sheet.credits >= self.least
        return found != self.negated


class Effect(Record):
    """What a line of a section does on the way in."""


@record("solo.prose")
class Prose(Effect):
    text: str


@record("solo.give")
class Give(Effect):
    thing: Thing


@record("solo.take")
class Take(Effect):
    thing: Thing


@record("solo.damage")
class Damage(Effect):
    levels: int


@record("solo.heal")
class Heal(Effect):
    levels: int


@record("solo.pay")
class Pay(Effect):
    """An effect that earns something, or spends it if negative."""

    skill: int = 0
    credits: int = 0


@record("solo.flag")
class Flag(Effect):
    name: str
    raised: bool = True


@record("solo.shop")
class Shop(Effect):
    stock: tuple[Thing, ...]


@record("solo.place")
class Place(Effect):
    name: str


@record("solo.spoils")
class Spoils(Effect):
    """An effect that adds to what the act's ending gives."""

    paydata: int = 0
    noisy: bool = False


@record("solo.line")
class Line(Record):
    effect: Effect
    conditions: tuple[Condition, ...] = ()


@record("solo.enemy")
class Enemy(Component):
    """The card (S22). Its armour is already counted in `defence` and `covers`."""

    name: str
    attack: int
    defence: int
    boxes: int
    lr: int = 0
    gun: Thing | None = None
    bullets: int = 0
    """How many it adds to each shot."""
    weapon: Thing | None = None
    covers: tuple[Cover, ...] = ()
    aim: tuple[Part, ...] = DEFAULT_AIM
    loot: tuple[Thing, ...] = ()
    """All that it leaves, weapons and armour included."""
    figure: str = FIGURES[0]
    tactics: tuple[Tactic, ...] = ()
    """What it does in each round, over and over. With none it always attacks."""

    def first_weapon(self, combat: Combat) -> Thing | None:
        """What it holds as a fight begins: its gun, unless that is of no use in melee."""
        return self.gun if self.gun and (combat is Combat.GUN or self.gun.attack) else self.weapon


class Way(Record):
    """How a section is left."""

    def targets(self) -> tuple[int, ...]:
        return ()


@record("solo.choice")
class Choice(Record):
    text: str
    target: int
    conditions: tuple[Condition, ...] = ()
    lines: tuple[Line, ...] = ()
    """What happens when it is taken, before the lines of the section that it leads to."""


@record("solo.choices")
class Choices(Way):
    choices: tuple[Choice, ...]

    def targets(self) -> tuple[int, ...]:
        return tuple(choice.target for choice in self.choices)


@record("solo.fight")
class Fight(Way):
    enemies: tuple[Enemy, ...]
    win: int
    escape: int | None = None
    interrogate: int | None = None
    flees: int | None = None
    mode: Combat | None = None
    unarmed: bool = False
    """Whether the hero is caught with empty hands."""

    def targets(self) -> tuple[int, ...]:
        return tuple(each for each in (self.win, self.escape, self.interrogate, self.flees) if each is not None)


@record("solo.test")
class Test(Way):
    number: int
    win: int
    lose: int

    def targets(self) -> tuple[int, ...]:
        return self.win, self.lose


@record("solo.dive")
class Dive(Way):
    security: int
    win: int
    lose: int

    def targets(self) -> tuple[int, ...]:
        return self.win, self.lose


@record("solo.end")
class End(Way):
    won: bool
    paydata: int = 0
    noisy: bool = False


@record("solo.act")
class Act(Record):
    """The start of an act.

    `paydata` and `noisy` are those of the act before (S44a). `pitch` is the story so far, for a side job.
    """

    number: int
    title: str = ""
    paydata: int = 0
    noisy: bool = False
    pitch: str = ""


@record("solo.section")
class Section(Record):
    number: int
    title: str
    lines: tuple[Line, ...]
    way: Way
    act: Act | None = None
    name: str = ""
    """A section with a name has a number only so that it can be stored, and the reader never sees that."""


@record("solo.extras")
class Extras(Record):
    """Our additions to the rules that a book asks for (S49, S50, S52, S54)."""

    aim: bool = False
    cover: bool = False
    healing: int = 1
    """How many quiet sections heal a level."""
    adrenaline: bool = False

    @property
    def injection_in_a_fight(self) -> int:
        """The levels that it heals."""
        return ADRENALINE_LEVELS if self.adrenaline else INJECTION_LEVELS


@record("solo.book")
class Book(Component, Gamebook):
    title: str
    blurb: tuple[str, ...]
    sections: tuple[Section, ...]
    specials: tuple[str, ...] = ()
    """The slugs of its own special items."""
    start: int = FIRST_SECTION
    extras: Extras = Extras()
    cover_picture: str = ""

    def __hash__(self) -> int:
        """Bots keep answers by book, and all of its text is too much to hash for each."""
        return hash((self.title, len(self.sections)))

    def with_original_rules(self) -> "Book":
        """The book without its extras or its enemies' tactics."""

        def plain(way: Way) -> Way:
            if not isinstance(way, Fight):
                return way
            return replace(way, enemies=tuple(replace(enemy, tactics=()) for enemy in way.enemies))

        sections = tuple(replace(section, way=plain(section.way)) for section in self.sections)
        return replace(self, sections=sections, extras=Extras())

    @cached_property
    def numbered(self) -> dict[int, Section]:
        return {section.number: section for section in self.sections}

    @property
    def acts(self) -> dict[int, Section]:
        """Each act's first section."""
        return {section.act.number: section for section in self.sections if section.act}

    def first(self, act: int | None) -> int:
        """Where that act begins, or the whole book."""
        return self.start if act is None else self.acts[act].number

    def cover(self, act: int | None) -> str:
        """The book's own cover, or the place in which it begins."""
        if self.cover_picture and act is None:
            return self.cover_picture
        effects = (line.effect for line in self.numbered[self.first(act)].lines)
        return next((effect.name for effect in effects if isinstance(effect, Place)), PLACES[0])

    @property
    def endings(self) -> list[Section]:
        return [section for section in self.sections if isinstance(section.way, End)]
