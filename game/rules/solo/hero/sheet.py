"""The hero's sheet, and the rules that need nothing else: load, armour and healing."""

from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Refusal
from game.engine.world import Component
from game.rules.contracts.side_job import GamebookSheet
from game.rules.solo import constants
from game.rules.solo.hero.gear import COMBAT_KNIFE, SILENCED_PISTOL, Cover, Thing
from game.rules.solo.terms import Ability, Health, Kind, Why


def less(things: tuple[Thing, ...], thing: Thing) -> tuple[Thing, ...]:
    """The things, less one copy of this one."""
    at = things.index(thing)
    return things[:at] + things[at + 1 :]


def _protects(piece: Thing) -> int:
    return piece.defence + sum(cover.bonus for cover in piece.covers)


@record("solo.sheet")
class Sheet(Component, GamebookSheet):
    attack: int = constants.ATTACK
    defence: int = constants.DEFENCE
    skill: int = constants.SKILL_POINTS
    credits: int = constants.CREDITS
    abilities: tuple[Ability, ...] = ()
    carried: tuple[Thing, ...] = (SILENCED_PISTOL, COMBAT_KNIFE)
    worn: tuple[Thing, ...] = ()
    health: Health = Health.UNHURT
    bandaged: bool = False
    quiet: int = 0
    """Quiet sections that have been counted towards the next level of healing."""
    books: tuple[str, ...] = ()
    """The titles won, each of which has given its rise."""

    @property
    def things(self) -> tuple[Thing, ...]:
        return self.carried + self.worn

    def find(self, name: str) -> Thing | None:
        return next((thing for thing in self.things if thing.slug == name), None)

    @property
    def total_defence(self) -> int:
        return self.defence + sum(piece.defence for piece in self.worn)

    @property
    def covers(self) -> tuple[Cover, ...]:
        return tuple(cover for piece in self.worn for cover in piece.covers)

    @property
    def weight(self) -> int:
        return sum(thing.weight for thing in self.things)

    @property
    def weight_limit(self) -> int:
        return constants.STRONG_WEIGHT_LIMIT if Ability.SUPER_STRENGTH in self.abilities else constants.WEIGHT_LIMIT

    @property
    def items(self) -> int:
        return sum(thing.kind is Kind.ITEM for thing in self.carried)

    @property
    def space(self) -> int:
        return sum(thing.holds for thing in self.carried)

    @property
    def overload(self) -> Refusal | None:
        """Why the hero carries too much to move on (S13)."""
        if self.weight > self.weight_limit:
            return Why.TOO_HEAVY(self.weight, self.weight_limit)
        return Why.TOO_MANY(self.space, self.items) if self.items > self.space else None

    def has_pack(self, thing: Thing) -> bool:
        return thing.kind is Kind.PACK and self.find(thing.slug) is not None

    def no_room_for(self, thing: Thing) -> Refusal | None:
        if self.has_pack(thing):
            return Why.SAME_PACK()
        if thing.weight and self.weight + thing.weight > self.weight_limit:
            return Why.NO_STRENGTH()
        return Why.NO_ROOM() if thing.kind is Kind.ITEM and self.items >= self.space else None

    def with_item(self, thing: Thing) -> "Sheet":
        return replace(self, carried=(*self.carried, thing))

    def losing(self, thing: Thing) -> "Sheet":
        """The sheet without the thing. A spare goes before the one that is worn."""
        if thing in self.carried:
            return replace(self, carried=less(self.carried, thing))
        return replace(self, worn=less(self.worn, thing))

    def wearing(self, piece: Thing) -> "Sheet":
        """The sheet with the piece worn. Whatever covered the same area comes off (S11)."""
        off = tuple(other for other in self.worn if other.overlaps(piece))
        kept = tuple(other for other in self.worn if other not in off)
        return replace(self, carried=less(self.carried, piece) + off, worn=(*kept, piece))

    def is_better_armour(self, piece: Thing) -> bool:
        """Whether the piece protects more than whatever would have to come off for it."""
        return _protects(piece) > sum(_protects(other) for other in self.worn if other.overlaps(piece))

    @property
    def best_blade(self) -> Thing | None:
        blades = (each for each in self.carried if each.kind is Kind.WEAPON and not each.is_gun)
        return max(blades, key=lambda blade: blade.attack, default=None)

    @property
    def best_gun(self) -> Thing | None:
        guns = (each for each in self.carried if each.is_gun)
        return max(guns, key=lambda gun: ((gun.lr or 0) + gun.rf, gun.attack, gun.ammo), default=None)

    @property
    def bleeding(self) -> bool:
        return self.health >= Health.BLEEDING

    def hurt(self, levels: int) -> "Sheet":
        return replace(self, health=Health(min(self.health + levels, Health.DEAD)), bandaged=False, quiet=0)

    def healed(self, levels: int) -> "Sheet":
        health = Health(max(self.health - levels, Health.UNHURT))
        return replace(self, health=health, bandaged=self.bandaged and health >= Health.BLEEDING, quiet=0)

    def rest_needed(self, pace: int = 1) -> int | None:
        """How many more quiet sections heal a level, if any do (S5, S14, S21). `pace` is the book's (S52)."""
        is_stanched = not self.bleeding or self.bandaged
        if Ability.SELF_REPAIR in self.abilities:
            return 1 if is_stanched else constants.SELF_REPAIR_SECTIONS - self.quiet
        return max(pace - self.quiet, 1) if is_stanched else None

    def rested(self, pace: int = 1) -> "Sheet":
        """The sheet after a section without combat or damage."""
        needed = self.rest_needed(pace)
        if needed is None or self.health is Health.UNHURT:
            return self
        return self.healed(1) if needed <= 1 else replace(self, quiet=self.quiet + 1)
