"""Attacks: the opposed roll, damage and counterattacks (W15 to W19)."""

from collections.abc import Hashable
from fractions import Fraction
from functools import cache
from itertools import product

from game.engine.codec import record
from game.engine.machine import Faces, Frames, Match, Refusal, Roll, Step
from game.engine.world import World, amend
from game.rules.war.board.hexes import Hex, distance
from game.rules.war.board.terrain import cover, ground
from game.rules.war.components import Activation, Condition
from game.rules.war.constants import COVER, WEAPON_PROFILES
from game.rules.war.events import Attacked, Modifier
from game.rules.war.orders.base import Order
from game.rules.war.orders.blasts import Blast, Scatter
from game.rules.war.refusals import Why
from game.rules.war.terms import Occasion, Weapon
from game.rules.war.units.damage import hurt, if_wiped_out, through_armour
from game.rules.war.units.heat import heating
from game.rules.war.units.stats import Piece, Stats, piece
from game.translation import tr_later


def modifiers(attacker: Stats, weapon: Weapon, covered: bool, aimed: bool) -> tuple[Modifier, ...]:
    arm = WEAPON_PROFILES[weapon]
    found = [
        Modifier(tr_later("MS"), attacker.melee) if arm.melee else Modifier(tr_later("BS"), attacker.ballistic)
    ]
    if aimed:
        found.append(Modifier(tr_later("Aim"), 1))
    if covered and arm.direct:
        found.append(Modifier(tr_later("Cover"), COVER))
    return tuple(found)


def hits(faces: Faces, bonus: int, evasion: int) -> bool:
    return faces[0] + bonus > faces[1] + evasion


@cache
def chance_to_hit(bonus: int, evasion: int) -> Fraction:
    return Fraction(sum(hits(faces, bonus, evasion) for faces in product(range(1, 11), repeat=2)), 100)


def damage(weapon: Weapon, target: Stats) -> int:
    return through_armour(WEAPON_PROFILES[weapon].damage, WEAPON_PROFILES[weapon].pierce, target.armour)


def counter_weapon(defender: Stats) -> Weapon | None:
    """The weapon with which a unit strikes back. No unit has two melee weapons, so W17's choice makes itself."""
    return next((weapon for weapon in defender.working if WEAPON_PROFILES[weapon].melee), None)


def volley_ap(weapons: tuple[Weapon, ...]) -> int:
    return max((WEAPON_PROFILES[weapon].ap for weapon in weapons), default=0)


def unusable(actor: Piece, weapons: tuple[Weapon, ...]) -> Refusal | None:
    if not weapons:
        return Why.NO_WEAPON()
    if len(set(weapons)) < len(weapons):
        return Why.REPEATED()
    for weapon in weapons:
        if weapon not in actor.stats.weapons:
            return Why.LACKS(weapon)
        if weapon is actor.stats.jammed:
            return Why.JAMMED(weapon)
    return None


def out_of_reach(world: World, weapon: Weapon, start: Hex, end: Hex) -> Refusal | None:
    arm, tiles = WEAPON_PROFILES[weapon], distance(start, end)
    if not arm.reaches(tiles):
        return Why.RANGE(weapon, arm.range, tiles) if tiles > arm.range else Why.TOO_CLOSE()
    return None if arm.bears(tiles, ground(world).sees(start, end)) else Why.NO_SIGHT()


@record("war.attack")
class Attack(Order):
    unit: int
    target: int
    weapons: tuple[Weapon, ...]

    def ap(self, world: World) -> int:
        return volley_ap(self.weapons)

    def general_refusal(self, world: World, actor: Piece) -> Refusal | None:
        fired = next((Why.FIRED(weapon) for weapon in self.weapons if weapon in actor.turn.fired), None)
        return unusable(actor, self.weapons) or fired or super().general_refusal(world, actor)

    def own_refusal(self, world: World, actor: Piece) -> Refusal | None:
        target = piece(world, self.target)
        if target is None or target.side == actor.side:
            return Why.NOT_AN_ENEMY()
        return next(
            filter(None, (out_of_reach(world, each, actor.tile, target.tile) for each in self.weapons)), None
        )

    def effect(self, match: Match, actor: Piece) -> Frames:
        amend(match.world, self.unit, Activation, fired=actor.turn.fired + self.weapons)
        return [Fire(self.unit, self.target, weapon, Occasion.ATTACK) for weapon in self.weapons]


@record("war.fire")
class Fire(Step):
    """One weapon's attack. If either unit has fallen by now, it is not made and costs no heat."""

    unit: int
    target: int
    weapon: Weapon
    occasion: Occasion

    def run(self, match: Match) -> Frames:
        world = match.world
        attacker, target = piece(world, self.unit), piece(world, self.target)
        if attacker is None or target is None:
            return []
        if self.occasion is Occasion.OVERWATCH:
            left = tuple(weapon for weapon in attacker.condition.watching if weapon is not self.weapon)
            amend(world, self.unit, Condition, watching=left)
        bonuses = modifiers(
            attacker.stats, self.weapon, target.tile in cover(world), attacker.turn.aim == target.id
        )
        return [ToHit(self, bonuses, target.stats.evasion), *heating(attacker, WEAPON_PROFILES[self.weapon].heat)]


@record("war.to_hit")
class ToHit(Roll):
    fire: Fire
    modifiers: tuple[Modifier, ...]
    evasion: int

    def dice(self) -> Faces:
        return 10, 10

    def branch(self, faces: Faces) -> Hashable:
        return hits(faces, sum(modifier.by for modifier in self.modifiers), self.evasion)

    def resolve(self, match: Match, faces: Faces) -> Frames:
        fire, arm, hit = self.fire, WEAPON_PROFILES[self.fire.weapon], bool(self.branch(faces))
        target = piece(match.world, fire.target)
        assert target is not None
        match.emit(
            Attacked(fire.unit, target.id, fire.weapon, fire.occasion, faces, self.modifiers, self.evasion, hit)
        )
        if arm.blast:
            blast = Blast(target.tile, arm.damage, arm.pierce)
            return [blast if hit else Scatter(blast)]
        if hit:
            hurt(match, target.id, damage(fire.weapon, target.stats))
            return if_wiped_out(match.world)
        if arm.melee and fire.occasion is not Occasion.COUNTER and (riposte := counter_weapon(target.stats)):
            return [Fire(target.id, fire.unit, riposte, Occasion.COUNTER)]
        return []
