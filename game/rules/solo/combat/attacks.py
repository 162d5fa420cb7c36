"""The dice of a fight. The round, the odds on screen and the bots all build their attacks here."""

from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction
from functools import cache

from game.engine.codec import Record, record
from game.engine.machine import Faces, Frames, Match
from game.engine.world import World, amend
from game.rules.solo.book import Enemy
from game.rules.solo.constants import (
    AIM_BONUS,
    COVER_BONUS,
    DIFFICULTY,
    HEAVY_BONUS,
    HEAVY_LEVELS,
    LEVELS,
    SURE_HIT,
    SURE_MISS,
)
from game.rules.solo.hero.gear import protection
from game.rules.solo.rolls import Throw
from game.rules.solo.state import HERO, Engagement, Fighter, Hit, Wounds, sheet_of
from game.rules.solo.terms import Blow, Combat, Part, Source, Tactic


def boxes_left(world: World, enemy: int) -> int:
    return max(world.get(enemy, Enemy).boxes - world.get(enemy, Wounds).levels, 0)


def standing(world: World) -> list[int]:
    return [enemy for enemy in world.get(HERO, Engagement).enemies if boxes_left(world, enemy)]


def add_hit(match: Match, hit: Hit) -> None:
    """Note a hit, whose damage is dealt as the round ends."""
    amend(match.world, HERO, Engagement, hits=(*match.world.get(HERO, Engagement).hits, hit))


def tactic(world: World, who: int, ahead: int = 0) -> Tactic:
    """What an enemy's card says for this round, or one ahead (S51).

    Whoever holds a gun in melee can only attack (S26).
    """
    card, engagement = world.find(who, Enemy), world.get(HERO, Engagement)
    if not card or not card.tactics or (engagement.combat is Combat.MELEE and world.get(who, Fighter).holds_gun):
        return Tactic.ATTACK
    return card.tactics[(engagement.round - 1 + ahead) % len(card.tactics)]


@record("solo.modifier")
class Modifier(Record):
    source: Source
    amount: int


Modifiers = tuple[Modifier, ...]


def _modifiers(*amounts: tuple[Source, int]) -> Modifiers:
    return tuple(Modifier(source, amount) for source, amount in amounts if amount)


def total(modifiers: Modifiers) -> int:
    return sum(each.amount for each in modifiers)


@record("solo.attack")
class Attack(Throw):
    """An attack: 2d6 + `bonus` against `against`. Without a `part` it is a blow in melee."""

    attacker: int
    target: int
    bonus: int
    against: int
    part: Part | None = None
    naturals: bool = False
    """Whether a 2 or 3 always misses and a 12 always hits."""
    heavy: bool = False
    against_from: Modifiers = ()

    def thrower(self) -> int:
        return self.attacker

    def passes(self, faces: Faces) -> bool:
        total = sum(faces)
        if self.naturals and not SURE_MISS < total < SURE_HIT:
            return total == SURE_HIT
        return total + self.bonus >= self.against

    @property
    def levels(self) -> int:
        return LEVELS[self.part] if self.part else HEAVY_LEVELS if self.heavy else 1

    @property
    def chance(self) -> Fraction:
        return _chance(self.against - self.bonus, self.naturals)

    def land(self, match: Match, faces: Faces) -> Frames:
        if self.passes(faces):
            add_hit(match, Hit(self.target, self.levels, self.part))
        return []


@cache
def _chance(gap: int, naturals: bool) -> Fraction:
    """Bots ask for thousands, and the gap between the scores is all that matters."""
    return super(Attack, Attack(0, 0, 0, gap, naturals=naturals)).chance


@record("solo.aim")
class Aim(Throw):
    """An enemy's d6 on its card (S31), with the shot that each face leads to."""

    shots: tuple[Attack, ...]

    def thrower(self) -> int:
        return self.shots[0].attacker

    def dice(self) -> Faces:
        return (6,)

    def shot(self, faces: Faces) -> Attack:
        return self.shots[faces[0] - 1]

    def branch(self, faces: Faces) -> Hashable:
        return self.shot(faces)

    def land(self, match: Match, faces: Faces) -> Frames:
        return [self.shot(faces)]

    @property
    def chance(self) -> Fraction:
        return sum((shot.chance for shot in self.shots), Fraction()) / len(self.shots)


@record("solo.move")
class Move(Throw):
    """The movement die (S30, S32)."""

    who: int

    def thrower(self) -> int:
        return self.who

    def dice(self) -> Faces:
        return (6,)

    def land(self, match: Match, faces: Faces) -> Frames:
        match.world.put(self.who, replace(match.world.get(self.who, Fighter), die=faces[0], unhit=0))
        return []


def melee_modifiers(world: World, who: int, blow: Blow) -> tuple[Modifiers, Modifiers]:
    sheet, card, weapon = sheet_of(world), world.find(who, Enemy), world.get(who, Fighter).weapon
    own, defence = (card.attack, card.defence) if card else (sheet.attack, sheet.total_defence)
    held, plan = weapon.attack if weapon else 0, tactic(world, who)
    guarded = own + held - (own + held) // 2 if blow is Blow.GUARDED or plan is Tactic.GUARD else 0
    fierce = defence - defence // 2 if blow is Blow.FIERCE else 0
    return (
        _modifiers(
            *((Source.OWN, own), (Source.WEAPON, held), (Source.GUARDED, -guarded), (Source.FIERCE, fierce)),
            (Source.HEAVY, HEAVY_BONUS * (plan is Tactic.HEAVY)),
        ),
        _modifiers((Source.OWN, defence), (Source.GUARDED, guarded), (Source.FIERCE, -fierce)),
    )


def melee_scores(world: World, who: int, blow: Blow = Blow.NORMAL) -> tuple[int, int]:
    """Total Attack and Defence for the round (S23, S25)."""
    attack, defence = melee_modifiers(world, who, blow)
    return total(attack), total(defence)


def blow_at(world: World, attacker: int, target: int, heros: Blow) -> Attack:
    """Build an attack in melee.

    `heros` is how the hero fights this round, whichever end of the blow the hero is on.
    """
    own, theirs = (heros, Blow.NORMAL) if attacker == HERO else (Blow.NORMAL, heros)
    attack, defence = melee_modifiers(world, attacker, own)[0], melee_modifiers(world, target, theirs)[1]
    plan = tactic(world, attacker)
    naturals = own is Blow.NORMAL and plan is not Tactic.GUARD
    return Attack(attacker, target, total(attack), total(defence), None, naturals, plan is Tactic.HEAVY, defence)


def range_modifiers(world: World, who: int, added: int) -> Modifiers:
    """What a fighter adds to a shot (S33, S36, S38, S49). Hits to the arms take its Long Range no lower than 0."""
    fighter, card = world.get(who, Fighter), world.find(who, Enemy)
    own, gun = card.lr if card else 0, fighter.weapon.lr or 0 if fighter.weapon else 0
    return _modifiers(
        *((Source.OWN, own), (Source.WEAPON, gun), (Source.WOUNDED_ARM, -min(fighter.arm_hits, own + gun))),
        *((Source.BULLETS, added), (Source.AIM, AIM_BONUS * (fighter.aimed or tactic(world, who) is Tactic.HEAVY))),
    )


def _difficulty_modifiers(world: World, who: int, part: Part) -> Modifiers:
    card, fighter = world.find(who, Enemy), world.get(who, Fighter)
    return _modifiers(
        (Source.PART, DIFFICULTY[part]),
        (Source.ARMOUR, protection(card.covers if card else sheet_of(world).covers, part)),
        (Source.MOVEMENT, fighter.movement),
        (Source.COVER, COVER_BONUS * (fighter.in_cover or tactic(world, who) is Tactic.GUARD)),
    )


def shot_at(world: World, attacker: int, target: int, part: Part, added: int) -> Attack:
    bonus, against = range_modifiers(world, attacker, added), _difficulty_modifiers(world, target, part)
    return Attack(attacker, target, total(bonus), total(against), part, against_from=against)
