"""Force lists, bought with LC (W2, W6, W34)."""

from dataclasses import replace
from functools import lru_cache

from game.engine.codec import Record, record
from game.rules.war.constants import (
    DEFAULT_LC,
    FOR_SALE,
    MOST_OF_A_KIND,
    PROFILES,
    STOCK,
    STRATAGEM_PROFILES,
    UPGRADE_LC,
)
from game.rules.war.terms import Faction, Kind, Stratagem, Tag, Upgrade
from game.translation import tr

LONGEST_NAME = 24
LEAST_LC = 500
MOST_LC = 10_000
LARGEST_LIST = max(1 + MOST_OF_A_KIND * (len(kinds) - 1) for kinds in STOCK.values())


@record("war.pick")
class Pick(Record):
    """One unit of a list."""

    kind: Kind
    upgrades: tuple[Upgrade, ...] = ()

    @property
    def lc(self) -> int:
        return PROFILES[self.kind].lc + sum(UPGRADE_LC[upgrade] for upgrade in self.upgrades)

    def toggled(self, upgrade: Upgrade) -> "Pick":
        return Pick(self.kind, tuple(each for each in Upgrade if (each in self.upgrades) != (each is upgrade)))

    def fault(self) -> str:
        if len(set(self.upgrades)) < len(self.upgrades):
            return tr("A unit takes each upgrade once")
        if Upgrade.HEAT_SINKS in self.upgrades and Tag.VEHICLE not in PROFILES[self.kind].tags:
            return tr("Only vehicles take heat sinks")
        return ""


@record("war.force")
class Force(Record):
    """A force list. `stratagems` are those bought, beyond the faction's own."""

    name: str
    faction: Faction
    picks: tuple[Pick, ...]
    stratagems: tuple[Stratagem, ...] = ()

    @property
    def lc(self) -> int:
        return sum(pick.lc for pick in self.picks) + sum(
            STRATAGEM_PROFILES[stratagem].lc for stratagem in self.stratagems
        )

    def count(self, kind: Kind) -> int:
        return sum(pick.kind is kind for pick in self.picks)

    def plus(self, kind: Kind) -> "Force":
        order = [*STOCK[self.faction], kind]
        return replace(
            self, picks=tuple(sorted((*self.picks, Pick(kind)), key=lambda pick: order.index(pick.kind)))
        )

    def with_pick(self, index: int, *instead: Pick) -> "Force":
        return replace(self, picks=(*self.picks[:index], *instead, *self.picks[index + 1 :]))

    def fault(self, lc: int | None = None) -> str:
        """Why the list cannot take the field, if it cannot. Without `lc`, any price will do."""
        for pick in self.picks:
            if pick.kind not in STOCK[self.faction]:
                return tr("{faction} has no {kind}", faction=self.faction, kind=pick.kind)
            if self.count(pick.kind) > MOST_OF_A_KIND:
                return tr("A list has at most {most_of_a_kind} of any unit", most_of_a_kind=MOST_OF_A_KIND)
            if fault := pick.fault():
                return fault
        if sum(Tag.COMMANDER in PROFILES[pick.kind].tags for pick in self.picks) != 1:
            return tr("A list has exactly one commander")
        if len(set(self.stratagems).intersection(FOR_SALE)) < len(self.stratagems):
            return tr("Only {items} can be bought, once each", items=tr(" and ").join(map(str, FOR_SALE)))
        if lc is not None and self.lc > lc:
            return tr("{name} costs {lc} LC, and the limit is {other_lc}", name=self.name, lc=self.lc, other_lc=lc)
        return ""


@lru_cache(maxsize=64)
def stock(faction: Faction, lc: int = DEFAULT_LC) -> Force:
    """The faction's stock list, cut down or filled out to suit another limit than the usual one."""
    picks = tuple(Pick(kind) for kind, count in STOCK[faction].items() for _ in range(count))
    force = Force(tr("{faction} stock", faction=faction), faction, picks)
    while force.lc > lc and len(force.picks) > 1:
        spare = max(range(1, len(force.picks)), key=lambda k: (force.count(force.picks[k].kind), force.picks[k].lc))
        force = force.with_pick(spare)
    budget = force.lc + lc - DEFAULT_LC
    for kind in list(STOCK[faction]) * MOST_OF_A_KIND:
        if not force.plus(kind).fault(min(budget, lc)):
            force = force.plus(kind)
    return force
