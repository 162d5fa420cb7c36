"""What can be carried. A sheet holds whole things, so a book's own gear goes with it into the next."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from game.engine.codec import Record, record
from game.rules.solo.terms import Kind, Part, slug
from game.translation import tr_later


@record("solo.cover")
class Cover(Record):
    """What armour adds to the difficulty of one part."""

    part: Part
    bonus: int


@record("solo.thing")
class Thing(Record):
    name: str
    kind: Kind
    weight: int = 0
    attack: int = 0
    lr: int | None = None
    """A weapon with any LR, even 0, is a gun."""
    rf: int = 0
    ammo: int = 0
    defence: int = 0
    covers: tuple[Cover, ...] = ()
    holds: int = 0
    price: int = 0
    about: str = ""

    def __hash__(self) -> int:
        """Bots look things up by the hundred thousand, and the name tells nearly all apart."""
        return hash(self.name)

    @cached_property
    def slug(self) -> str:
        return slug(self.name)

    @property
    def is_gun(self) -> bool:
        return self.lr is not None

    def overlaps(self, other: "Thing") -> bool:
        """Whether the two cannot be worn together. Armour that covers no area still cannot be worn twice."""
        return self.slug == other.slug or any(a.part is b.part for a in self.covers for b in other.covers)


def stacked(things: Iterable[Thing]) -> list[tuple[Thing, int]]:
    """One of each thing, and how many there are. What was paid for them makes no difference."""
    return list(Counter(replace(thing, price=0) for thing in things).items())


def protection(covers: Iterable[Cover], part: Part) -> int:
    return sum(cover.bonus for cover in covers if cover.part is part)


SILENCED_PISTOL = Thing(tr_later("Silenced pistol"), Kind.WEAPON, 5, attack=4, lr=1, rf=1, ammo=8)
HEAVY_PISTOL = Thing(tr_later("Heavy pistol"), Kind.WEAPON, 5, attack=5, lr=1, rf=1, ammo=12)
AUTOMATIC = Thing(tr_later("Automatic"), Kind.WEAPON, 15, attack=6, lr=3, rf=3, ammo=15)
COMBAT_KNIFE = Thing(tr_later("Combat knife"), Kind.WEAPON, 1, attack=2)
KEVLAR_VEST = Thing(tr_later("Kevlar vest"), Kind.ARMOUR, 10, defence=3, covers=(Cover(Part.BODY, 2),))
LEATHER_JACKET = Thing(tr_later("Leather jacket"), Kind.ARMOUR, 10, defence=1, covers=(Cover(Part.BODY, 1),))
HEAD_GEAR = Thing(tr_later("Head gear"), Kind.ARMOUR, 3, defence=1, covers=(Cover(Part.HEAD, 1),))
BANDAGES = Thing(
    tr_later("Bandages"), Kind.ITEM, price=50, about=tr_later("Stops bleeding, so that you heal again.")
)
INJECTION = Thing(
    tr_later("Remedial injection"),
    Kind.ITEM,
    price=150,
    about=tr_later("Heals 2 levels, and can be used in a fight."),
)
GRENADE = Thing(
    tr_later("Grenade"), Kind.ITEM, price=200, about=tr_later("In gun combat, 2 levels to every enemy.")
)
BACKPACK = Thing(tr_later("Backpack"), Kind.PACK, holds=8, price=100)

STANDARD = (
    *(SILENCED_PISTOL, HEAVY_PISTOL, AUTOMATIC, COMBAT_KNIFE),
    *(KEVLAR_VEST, LEATHER_JACKET, HEAD_GEAR),
    *(BANDAGES, INJECTION, GRENADE, BACKPACK),
)
