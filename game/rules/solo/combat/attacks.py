"""The dice of a fight. The round, the odds on screen and the bots all build their attacks here."""

from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction

from game.engine.codec import record
from game.engine.machine import Faces, Frames, Match
from game.engine.world import World
from game.rules.solo.book import Enemy
from game.rules.solo.constants import DIFFICULTY, LEVELS, SURE_HIT, SURE_MISS
from game.rules.solo.hero.gear import protection
from game.rules.solo.rolls import Throw
from game.rules.solo.state import HERO, Engagement, Fighter, Hit, Wounds, amend, sheet_of
from game.rules.solo.terms import Blow, Part


def boxes_left(world: World, enemy: int) -> int:
    return max(world.get(enemy, Enemy).boxes - world.get(enemy, Wounds).levels, 0)


def standing(world: World) -> list[int]:
    return [enemy for enemy in world.get(HERO, Engagement).enemies if boxes_left(world, enemy)]


def score(match: Match, hit: Hit) -> None:
    amend(match.world, HERO, Engagement, hits=(*match.world.get(HERO, Engagement).hits, hit))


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

    def thrower(self) -> int:
        return self.attacker

    def passes(self, faces: Faces) -> bool:
        total = sum(faces)
        if self.naturals and not SURE_MISS < total < SURE_HIT:
            return total == SURE_HIT
        return total + self.bonus >= self.against

    @property
    def levels(self) -> int:
        return LEVELS[self.part] if self.part else 1

    def land(self, match: Match, faces: Faces) -> Frames:
        if self.passes(faces):
            score(match, Hit(self.target, self.levels, self.part))
        return []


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
        return sum((shot.chance * self.shots.count(shot) for shot in set(self.shots)), Fraction()) / len(self.shots)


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


def melee_scores(world: World, who: int, blow: Blow = Blow.NORMAL) -> tuple[int, int]:
    """Total Attack and Defence for the round (S23, S25)."""
    sheet, card, weapon = sheet_of(world), world.find(who, Enemy), world.get(who, Fighter).weapon
    attack, defence = (card.attack, card.defence) if card else (sheet.attack, sheet.total_defence)
    attack += weapon.attack if weapon else 0
    if blow is Blow.GUARDED:
        return attack // 2, defence + attack - attack // 2
    if blow is Blow.FIERCE:
        return attack + defence - defence // 2, defence // 2
    return attack, defence


def blow_at(world: World, attacker: int, target: int, heros: Blow) -> Attack:
    """Build an attack in melee.

    `heros` is how the hero fights this round, whichever end of the blow the hero is on.
    """
    own, theirs = (heros, Blow.NORMAL) if attacker == HERO else (Blow.NORMAL, heros)
    attack, defence = melee_scores(world, attacker, own)[0], melee_scores(world, target, theirs)[1]
    return Attack(attacker, target, attack, defence, naturals=own is Blow.NORMAL)


def long_range(world: World, who: int) -> int:
    """A fighter's Long Range (S36, S38): its own and the gun's, less hits to the arms."""
    fighter, card = world.get(who, Fighter), world.find(who, Enemy)
    gun = fighter.weapon.lr or 0 if fighter.weapon else 0
    return max((card.lr if card else 0) + gun - fighter.arm_hits, 0)


def difficulty(world: World, who: int, part: Part) -> int:
    """The number needed to hit that part, with armour and movement."""
    card = world.find(who, Enemy)
    covers = card.covers if card else sheet_of(world).covers
    return DIFFICULTY[part] + protection(covers, part) + world.get(who, Fighter).movement


def shot_at(world: World, attacker: int, target: int, part: Part, added: int) -> Attack:
    return Attack(attacker, target, long_range(world, attacker) + added, difficulty(world, target, part), part)
