"""The worth of every position in a fight, by value iteration over the rolls that the rules would make.

It simplifies the rounds to come: each has fresh movement dice, enemies never run out of bullets, the hero's limbs
stay as they are, only a lone enemy's are followed, and fire is split only between two.
"""

import itertools
import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.world import World, amend
from game.rules.solo.book import Enemy
from game.rules.solo.bots.fight_odds import spread
from game.rules.solo.combat.actions import (
    Action,
    Draw,
    Escape,
    Inject,
    Lob,
    Reload,
    Shoot,
    Shot,
    Strike,
    TakeAim,
    TakeCover,
)
from game.rules.solo.combat.attacks import Aim, Attack, boxes_left, standing
from game.rules.solo.constants import GRENADE_LEVELS, INJECTION_LEVELS
from game.rules.solo.hero.gear import GRENADE, INJECTION, Thing
from game.rules.solo.state import HERO, Engagement, Fighter, Wounds, extras_of, sheet_of
from game.rules.solo.terms import Blow, Combat, Health, Part

Array = NDArray[np.float64]
Indexes = NDArray[np.int64]
WON, FLED = 0, -1
"""The indexes of the enemies' state once all are down, and once the last has got away."""
LEVELS = int(Health.DEAD)
DISCOUNT = 0.9995
"""What a position is still worth a round later, so that no fight is put off for ever."""
MOST_LIMB_HITS = 2
MOST_BULLETS = 16
MOST_POSITIONS = 81
"""Of the enemies' boxes. Beyond it, each is taken to have fewer than it has."""
LONGEST_CYCLE = 12
HORIZON = 20
"""Rounds."""


class Stakes(NamedTuple):
    """What each way out of a fight is worth, by the hero's health. A way that the fight lacks is empty."""

    won: tuple[float, ...]
    escaped: tuple[float, ...] = ()
    interrogated: tuple[float, ...] = ()
    fled: tuple[float, ...] = ()
    item: float = 0
    """The share that an injection or a grenade adds if it is still unused at the end."""


class Foe(NamedTuple):
    boxes: int = 0
    weapon: Thing | None = None
    leg_hits: int = 0
    arm_hits: int = 0


class Hand(NamedTuple):
    """What the hero holds and has left."""

    weapon: Thing | None
    bullets: int
    aimed: bool
    was_in_cover: bool
    injections: int
    grenades: int


class _Move(NamedTuple):
    """An action in one round of the cycle, for some hands and every state of the enemies."""

    turn: int
    action: Action
    hands: Indexes
    unhit: Indexes
    hit: Indexes | None
    """The hands that follow, if being hit changes them."""
    foes: Indexes
    shares: Array
    """For each way that the hero's rolls can go, the enemies' state that follows and its chance."""
    damage: Array


def damage_matrix(threats: Iterable[Sequence[Attack | Aim]]) -> Array:
    """The chance of each level of health (row) from each (column), averaged over several sets of enemy rolls."""
    sets, matrix = list(threats), np.zeros((LEVELS, LEVELS))
    for levels, share in (each for rolls in sets for each in spread(rolls)):
        matrix += _SHIFTS[min(levels, LEVELS)] * (share / len(sets))
    return matrix


_SHIFTS = [np.eye(LEVELS, k=-levels) for levels in range(LEVELS + 1)]


def _healed(levels: int) -> list[int]:
    return [max(health - levels, 0) for health in range(LEVELS)]


class FightTable:
    """`worth[round, foes, hand, health]` for the enemies who stand in `world`, from its position on."""

    def __init__(self, world: World, stakes: Stakes) -> None:
        self.world, self.stakes, self.enemies = world.fork(), stakes, standing(world)
        amend(self.world, HERO, Fighter, was_in_cover=False)
        self.at_range = world.get(HERO, Engagement).combat is Combat.GUN
        self.cards = [world.get(enemy, Enemy) for enemy in self.enemies]
        self.cycle = min(math.lcm(*(len(card.tactics) or 1 for card in self.cards)), LONGEST_CYCLE)
        self._limb_hits = MOST_LIMB_HITS * (self.at_range and len(self.cards) == 1)
        self._boxes = round(MOST_POSITIONS ** (1 / len(self.cards))) - 1
        states = itertools.product(*map(self._states_of, self.cards))
        self.foes = {foes: k for k, foes in enumerate(states)}
        self.hands = {hand: k for k, hand in enumerate(self._hands())}
        self.won, self.escaped, self.interrogated, self.fled = map(self._on_leaving, stakes[:4])
        self._chances: dict[object, float] = {}
        self._damage: dict[object, Array] = {}
        self.worth = self._solved().astype(np.float32)
        self._chances, self._damage = {}, {}

    def _states_of(self, card: Enemy) -> list[Foe]:
        weapons = [card.gun] if self.at_range else [card.weapon, *[card.gun, None] * bool(card.gun)]
        limbs = range(self._limb_hits + 1)
        boxes = range(1, min(card.boxes, self._boxes) + 1)
        return [Foe(), *itertools.starmap(Foe, itertools.product(boxes, dict.fromkeys(weapons), limbs, limbs))]

    def _hands(self) -> list[Hand]:
        now = self.hand_of(self.world)
        weapons: list[Thing | None]
        if self.at_range:
            assert now.weapon is not None
            weapons, bullets = [now.weapon], range(min(now.weapon.ammo, MOST_BULLETS) + 1)
        else:
            weapons, bullets = list(dict.fromkeys((now.weapon, None, sheet_of(self.world).best_blade))), range(1)
        extras = extras_of(self.world)
        aims, covers = ((False, True)[: 1 + (self.at_range and each)] for each in (extras.aim, extras.cover))
        items = range(now.injections + 1), range(now.grenades + 1)
        hands = itertools.starmap(Hand, itertools.product(weapons, bullets, aims, covers, *items))
        return [hand for hand in hands if not (hand.aimed and hand.was_in_cover)]

    def _on_leaving(self, by_health: tuple[float, ...]) -> Array:
        """The worth of a way out by hand and health. An injection that is left can be used at once, or kept."""
        plain, item = np.array(by_health or (0.0,) * LEVELS), self.stakes.item
        with_injection = np.maximum(plain * (1 + item), plain[_healed(INJECTION_LEVELS)])
        return np.array(
            [(with_injection if hand.injections else plain) * (1 + item * hand.grenades) for hand in self.hands]
        )

    def hand_of(self, world: World) -> Hand:
        fighter, sheet = world.get(HERO, Fighter), sheet_of(world)
        bullets = min(fighter.bullets, MOST_BULLETS) * self.at_range
        injections, grenades = (int(sheet.find(each.slug) is not None) for each in (INJECTION, GRENADE))
        return Hand(
            fighter.weapon, bullets, fighter.aimed, fighter.was_in_cover, injections, grenades * self.at_range
        )

    def foes_of(self, world: World) -> tuple[Foe, ...]:
        fighters = ((boxes_left(world, enemy), world.get(enemy, Fighter)) for enemy in standing(world))
        return tuple(
            self._kept_in(Foe(boxes, each.weapon, each.leg_hits, each.arm_hits)) for boxes, each in fighters
        )

    def _kept_in(self, foe: Foe) -> Foe:
        """The nearest state that the table has."""
        legs, arms = min(foe.leg_hits, self._limb_hits), min(foe.arm_hits, self._limb_hits)
        return Foe(min(foe.boxes, self._boxes), foe.weapon, legs, arms) if foe.boxes > 0 else Foe()

    def _foes_after(self, foes: tuple[Foe, ...], hits: Iterable[tuple[int, int, Part | None]]) -> int:
        """The index of the enemies' state after a round. A hit is its target's place, its levels and its part."""
        after = [
            foe._replace(weapon=foe.weapon or card.weapon) if foe.boxes else foe
            for foe, card in zip(foes, self.cards, strict=True)
        ]
        for k, levels, part in hits:
            boxes, weapon, legs, arms = after[k]
            weapon = None if weapon and weapon.is_gun and not self.at_range else weapon
            after[k] = self._kept_in(
                Foe(boxes - levels, weapon, legs + (part is Part.LEGS), arms + (part is Part.ARMS))
            )
        return self.foes[tuple(after)]

    def _ducks(self, hand: Hand, action: Action) -> bool:
        return not hand.was_in_cover and action.is_in_cover(self.world)

    def hand_after(self, hand: Hand, action: Action, is_hit: bool) -> int | None:
        """The index of the hand after a round, or None if the action cannot be taken with this one."""
        if isinstance(action, TakeCover) and hand.was_in_cover:
            return None
        ducks = self._ducks(hand, action)
        hand = hand._replace(was_in_cover=ducks, aimed=hand.aimed and not ducks)
        match action:
            case Strike(blow=blow) if blow is not Blow.NORMAL and hand.weapon and hand.weapon.is_gun:
                return None
            case Shoot():
                hand = hand._replace(bullets=hand.bullets - action.bullets, aimed=False)
            case Reload() if hand.weapon:
                hand = hand._replace(bullets=min(hand.weapon.ammo, MOST_BULLETS))
            case TakeAim():
                hand = hand._replace(aimed=True)
            case Draw(name) if hand.weapon is None:
                hand = hand._replace(weapon=sheet_of(self.world).find(name))
            case Inject():
                hand = hand._replace(injections=hand.injections - 1)
            case Lob():
                hand = hand._replace(grenades=hand.grenades - 1)
        if is_hit and not self.at_range and hand.weapon and hand.weapon.is_gun:
            hand = hand._replace(weapon=None)
        return self.hands.get(hand)

    def _sure_hits(self, action: Action, foes: tuple[Foe, ...]) -> list[tuple[int, int, Part | None]]:
        return (
            [(k, GRENADE_LEVELS, None) for k, foe in enumerate(foes) if foe.boxes]
            if isinstance(action, Lob)
            else []
        )

    def backed_up(self, action: Action, unhit: Array, hit: Array, damage: Array, hands: Indexes) -> Array:
        """An action's worth by health, from the worth that follows it with the hero unhit, and hit."""
        if isinstance(action, Escape):
            unhit = np.broadcast_to(self.escaped[hands], hit.shape)
        worth: Array = hit @ damage
        if unhit is not hit:
            worth += (unhit - hit) * damage[..., :1, :1]
        worth *= DISCOUNT
        if isinstance(action, Inject):
            return worth[..., _healed(extras_of(self.world).injection_in_a_fight)]
        return worth

    def _actions(self) -> list[Action]:
        hand, extras = self.hand_of(self.world), extras_of(self.world)
        actions: list[Action] = [*[Inject()] * hand.injections, *[Escape()] * bool(self.stakes.escaped)]
        if not self.at_range:
            actions += [Draw(blade.slug)] if (blade := sheet_of(self.world).best_blade) else []
            return [*actions, *(Strike(enemy, blow) for enemy in self.enemies for blow in Blow)]
        assert hand.weapon is not None
        parts = Part if self._limb_hits else (Part.BODY, Part.HEAD)
        for enemy, part, added in itertools.product(self.enemies, parts, {0, hand.weapon.rf}):
            actions.append(Shoot((Shot(enemy, part, added),)))
            others = [Shot(other, Part.BODY) for other in self.enemies if other != enemy]
            if len(others) == 1:
                actions.append(Shoot((Shot(enemy, part, added), *others)))
        return [
            *actions,
            Reload(),
            *[Lob()] * hand.grenades,
            *[TakeAim()] * extras.aim,
            *[TakeCover()] * extras.cover,
        ]

    def _stage(self, turn: int, foes: Sequence[Foe]) -> World:
        """A world in that round, in which the enemies are as given."""
        world = self.world.fork()
        amend(world, HERO, Engagement, round=turn + 1)
        for enemy, card, foe in zip(self.enemies, self.cards, foes, strict=True):
            ammo = foe.weapon.ammo if foe.weapon else 0
            fighter = Fighter(foe.weapon, ammo, leg_hits=foe.leg_hits, arm_hits=foe.arm_hits)
            world.put(enemy, fighter, Wounds(card.boxes - foe.boxes))
        return world

    def _on_each_die(self, world: World, who: int) -> Iterable[World]:
        fighter = world.get(who, Fighter)
        for die in range(1, 7) if self.at_range else (None,):
            world.put(who, replace(fighter, die=die))
            yield world

    def _chance(self, turn: int, foes: tuple[Foe, ...], hand: Hand, attack: Strike | Shoot, place: int) -> float:
        """Of an attack on one enemy."""
        foe, target = foes[place], self.enemies[place]
        key = turn, foe.weapon, foe.leg_hits, hand.weapon, hand.aimed, attack
        if key not in self._chances:
            world = self._stage(turn, foes)
            amend(world, HERO, Fighter, weapon=hand.weapon, aimed=hand.aimed)
            chances = [float(attack.attacks(each)[0].chance) for each in self._on_each_die(world, target)]
            self._chances[key] = sum(chances) / len(chances)
        return self._chances[key]

    def _is_fleeing(self, foes: tuple[Foe, ...]) -> bool:
        return bool(self.stakes.fled) and sum(foe.boxes for foe in foes) == 1

    def _damage_matrices(self, turn: int, hand: Hand, action: Action) -> Array:
        """One for each state of the enemies."""
        key = turn, hand.weapon, action.stance(), self._ducks(hand, action)
        if key not in self._damage:
            matrices: dict[object, Array] = {}
            for foes in self.foes:
                if (danger := self._danger(foes)) not in matrices:
                    amend(
                        world := self._stage(turn, foes),
                        HERO,
                        Fighter,
                        weapon=hand.weapon,
                        was_in_cover=hand.was_in_cover,
                    )
                    matrices[danger] = damage_matrix(map(action.threats, self._on_each_die(world, HERO)))
            self._damage[key] = np.array([matrices[self._danger(foes)] for foes in self.foes])
        return self._damage[key]

    def _danger(self, foes: tuple[Foe, ...]) -> object:
        """All of the enemies' state that their rolls depend on."""
        return self._is_fleeing(foes), *((bool(foe.boxes), foe.weapon, foe.arm_hits) for foe in foes)

    def _moves(self, action: Action) -> Iterable[_Move]:
        """The action as arrays, once for each group of hands that roll alike."""
        attacks: list[tuple[Strike | Shoot, tuple[int, int, Part | None]]] = []
        if isinstance(action, Strike | Shoot):
            singles: list[Strike | Shoot] = (
                [action] if isinstance(action, Strike) else [Shoot((shot,)) for shot in action.shots]
            )
            rolls = action.attacks(self.world)
            attacks = [
                (each, (self.enemies.index(roll.target), roll.levels, roll.part))
                for each, roll in zip(singles, rolls, strict=True)
            ]
        ways = list(itertools.product((False, True), repeat=len(attacks)))
        after = np.array(
            [
                [
                    self.after(foes, action, [hit for (_, hit), lands in zip(attacks, way, strict=True) if lands])
                    for foes in self.foes
                ]
                for way in ways
            ]
        )
        groups: dict[object, list[Hand]] = {}
        following = {hand: self.hand_after(hand, action, False) for hand in self.hands}
        for hand in self.hands:
            if following[hand] is not None:
                groups.setdefault(
                    (hand.weapon, hand.aimed and bool(attacks), self._ducks(hand, action)), []
                ).append(hand)
        for hands in groups.values():
            indexes = [self.hands[hand] for hand in hands]
            unhit = [following[hand] for hand in hands]
            hit = unhit if self.at_range else [self.hand_after(hand, action, True) for hand in hands]
            for turn in range(self.cycle):
                shares = np.ones((len(ways), len(self.foes)))
                for k, (attack, (place, _, _)) in enumerate(attacks):
                    chance = np.array(
                        [
                            self._chance(turn, foes, hands[0], attack, place) if foes[place].boxes else 0
                            for foes in self.foes
                        ]
                    )
                    shares *= [chance if way[k] else 1 - chance for way in ways]
                damage = self._damage_matrices(turn, hands[0], action)
                yield _Move(
                    turn,
                    action,
                    np.array(indexes),
                    np.array(unhit),
                    None if hit == unhit else np.array(hit),
                    after,
                    shares[..., None, None],
                    damage,
                )

    def after(self, foes: tuple[Foe, ...], action: Action, hits: list[tuple[int, int, Part | None]]) -> int:
        hits = [*hits, *self._sure_hits(action, foes)]
        return FLED if self._is_fleeing(foes) and not hits else self._foes_after(foes, hits)

    def _solved(self) -> Array:
        worth = np.zeros((self.cycle, len(self.foes) + 1, len(self.hands), LEVELS))
        floor = worth[0].copy()
        if self.stakes.interrogated:
            floor[[k for foes, k in self.foes.items() if sum(foe.boxes for foe in foes) == 1]] = self.interrogated
        worth[:, FLED], worth[:, WON] = self.fled, self.won
        moves = [move for action in self._actions() for move in self._moves(action)]
        for _ in range(-(-HORIZON // self.cycle)):
            before = worth.copy()
            for turn in reversed(range(self.cycle)):
                best, later = floor[:FLED].copy(), worth[(turn + 1) % self.cycle]
                for move in (each for each in moves if each.turn == turn):
                    best[:, move.hands] = np.maximum(best[:, move.hands], self._worth_of(move, later))
                worth[turn, WON + 1 : FLED] = best[WON + 1 :]
            if np.abs(worth - before).max() < 1 - DISCOUNT:
                break
        return worth

    def _worth_of(self, move: _Move, later: Array) -> Array:
        def following(hands: Indexes) -> Array:
            worth: Array = (later.take(hands, 1).take(move.foes, 0) * move.shares).sum(0)
            return worth

        unhit = following(move.unhit)
        hit = unhit if move.hit is None else following(move.hit)
        return self.backed_up(move.action, unhit, hit, move.damage, move.hands)
