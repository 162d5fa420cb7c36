"""What one model stands to gain and to suffer, wherever it might stand. Every worth is in agents' wounds."""

import math
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.engine.world import World
from game.modes.skirmish import board
from game.modes.skirmish import components as c
from game.modes.skirmish.ai.expert.jobs import KILLS, Job, steps, turns_left
from game.modes.skirmish.combat import attack_test
from game.modes.skirmish.defence import Hit, defence_test, shield_test
from game.modes.skirmish.objectives import is_ready
from game.modes.skirmish.roster import enemies, is_fighter, on_table, wounds
from game.modes.skirmish.table.geometry import Point
from game.modes.skirmish.tables import BASE, CONTACT, INCH, MOVE, RANGE, TIER_DICE
from game.modes.skirmish.terms import Cover, Goal, Task
from game.modes.skirmish.tests_and_dice import Test, is_linked

VITAL = 3.0
"""One step of the mission."""
HARM_A_TURN = {1: 0.16, 2: 0.38, 3: 0.62}
"""What a trooper of each tier does, by and large. A rival agent counts as tier 3."""
NOTICED = 7
"""Only the nearest few enemies are weighed for each spot, or a crowd would take seconds."""


@lru_cache(maxsize=512)
def _odds(die: int, count: int, needs: int) -> float:
    return 1 - (min(needs - 1, die) / die) ** count


def odds(test: Test | None) -> float:
    """`Test.chance` as a float, which is far quicker than its exact fraction."""
    return _odds(test.die, test.count, test.needs) if test else 1


class Foe(NamedTuple):
    entity: int
    at: Point
    tier: int
    attacks: int
    """In its next activation."""
    worth: float
    """Of one wound on it."""
    is_round: bool
    fights: bool
    rival_range: float
    """To the nearest of our other models, which it will shoot at instead if that is nearer."""
    rival_cost: float


class Outlook:
    def __init__(self, world: World, model: int, jobs: dict[int, Job]) -> None:
        self.world, self.model, self.jobs, self.here = world, model, jobs, board.position(world, model)
        self.left, self.pending = turns_left(world), steps(world)
        self._sight, self._clouds = board.sight(world), board.clouds(world)
        self._shielded = world.has(model, c.Shield)
        self._chances: dict[tuple[object, ...], float] = {}
        self._covers: dict[Point, list[Cover | None]] = {}
        self._dangers: dict[Point, float] = {}

    def cost(self, friend: int) -> float:
        """Of a wound on one of ours."""
        health = self.world.get(friend, c.Wounds)
        if friend not in self.jobs:
            guarded = any(step.goal is Goal.PROTECT and friend in step.targets for step in self.pending)
            return 2 * VITAL / (health.limit - health.taken) if guarded else 0.5
        return (1.6 if self.jobs[friend].leads else 0.9) * (1 + 0.15 * wounds(self.world, friend))

    @cached_property
    def _friends(self) -> list[tuple[Point, float]]:
        world = self.world
        wards = [
            t for step in self.pending if step.goal is Goal.PROTECT for t in step.targets if on_table(world, t)
        ]
        return [
            (
                board.position(world, friend),
                self.cost(friend) * (0.5 if is_linked(world, friend, Task.DEFENCE) else 1),
            )
            for friend in (*self.jobs, *wards)
            if friend != self.model
        ]

    @cached_property
    def _wanted(self) -> dict[int, float]:
        """What the mission adds to the worth of a wound on each enemy."""
        world, wanted = self.world, dict[int, float]()
        for step in self.pending:
            if step.goal in KILLS:
                wanted |= dict.fromkeys(step.targets, VITAL if is_ready(world, step) else VITAL / 2)
            elif step.goal is Goal.HOLD and is_ready(world, step):
                for enemy in enemies(world, self.model):
                    if any(board.is_within(world, board.position(world, enemy), zone) for zone in step.targets):
                        wanted[enemy] = VITAL / 2
        return wanted

    def foe(self, entity: int) -> Foe:
        world, at = self.world, board.position(self.world, entity)
        trooper, fights = world.find(entity, c.Trooper), is_fighter(world, entity)
        tier, live = trooper.tier if trooper else 3, fights and not world.has(entity, c.Offline)
        span, cost = min(((math.dist(at, there), cost) for there, cost in self._friends), default=(math.inf, 0))
        nearness = 1 if min(span, math.dist(at, self.here)) < 12 * INCH else 0.6
        health = world.get(entity, c.Wounds)
        worth = live * HARM_A_TURN[tier] * min(self.left + 0.3, 2.5) * nearness * max(cost, 1) ** 0.5
        worth = worth / (health.limit - health.taken) ** 0.7 + self._wanted.get(entity, 0)
        if any(step.goal is Goal.DELIVER and entity in step.targets for step in self.pending):
            worth = -VITAL
        attacks = tier if live and not world.has(entity, c.Sidelined) else 0
        return Foe(entity, at, tier, attacks, worth, not world.has(entity, c.Footprint), fights, span, cost)

    @cached_property
    def foes(self) -> list[Foe]:
        world = self.world
        ranged = sorted((math.dist(self.here, board.position(world, e)), e) for e in enemies(world, self.model))
        near = [e for span, e in ranged if span < RANGE + 2 * MOVE]
        return [self.foe(e) for k, e in enumerate(near) if k < NOTICED or e in self._wanted]

    def _cover(self, shooter: Point, target: Point) -> Cover | None:
        view = self._sight.view(shooter, target, self._clouds)
        return view.cover if view else None

    def _exposure(self, at: Point) -> list[Cover | None]:
        """The cover that a model there has from each foe; None where it is hidden or too far off to matter."""
        if at not in self._covers:
            self._covers[at] = [
                self._cover(foe.at, at) if math.dist(foe.at, at) <= RANGE + MOVE else None for foe in self.foes
            ]
        return self._covers[at]

    def chance(self, hit: Hit, die: int, kind: object = None) -> float:
        """That the attack wounds. Attacks of one `kind` differ only in cover."""
        key = kind or (hit.attacker, hit.target), hit.task, hit.cover, die
        if key not in self._chances:
            through = 1 - odds(defence_test(self.world, hit))
            self._chances[key] = odds(attack_test(self.world, hit, die)) * through
        return self._chances[key]

    def hits(self, at: Point) -> list[tuple[Hit, Foe]]:
        """The attacks that could be made from there."""
        world, model = self.world, self.model
        close = [foe for foe in self.foes if not foe.is_round or math.dist(at, foe.at) <= BASE + CONTACT]
        touching = [foe for foe in close if board.in_contact(world, model, foe.entity, at)]
        found = [(Hit(model, foe.entity, Task.MELEE, at), foe) for foe in touching]
        if not any(foe.fights for foe in touching):
            for foe, seen in zip(self.foes, self._exposure(at), strict=True):
                if (
                    seen
                    and foe.worth > 0
                    and math.dist(at, foe.at) <= RANGE + BASE
                    and (cover := self._cover(at, foe.at))
                ):
                    found.append((Hit(model, foe.entity, Task.RANGED, at, cover), foe))
        return found

    def best_hit(self, at: Point, die: int) -> tuple[float, Hit | None]:
        gains = ((self.chance(hit, die) * foe.worth, hit) for hit, foe in self.hits(at))
        return max(gains, key=lambda gain: gain[0], default=(0, None))

    def _harm(self, foe: Foe, at: Point, cover: Cover) -> float:
        hit = Hit(foe.entity, self.model, Task.RANGED, foe.at, cover)
        harm = foe.attacks * self.chance(hit, TIER_DICE[foe.tier], foe.tier)
        if self._shielded and math.dist(at, self.here) < INCH / 2 and (shield := shield_test(self.world, hit)):
            harm *= 1 - 0.7 * odds(shield)
        return harm

    def wounds_at(self, at: Point) -> tuple[float, float]:
        """The wounds to expect there in the H-SEC Phase, and the worth of the shots drawn off friends."""
        own = drawn = 0.0
        for foe, cover in zip(self.foes, self._exposure(at), strict=True):
            span = math.dist(foe.at, at)
            if not foe.attacks or span > RANGE + MOVE:
                continue
            # A foe moves before it shoots: round cover if it is close, or into sight.
            flanks = foe.is_round * max(0.15, min(0.9, 1.25 - span / (9 * INCH)))
            bare = self._harm(foe, at, Cover.NONE)
            harm = (
                bare * 0.8 * flanks if cover is None else flanks * bare + (1 - flanks) * self._harm(foe, at, cover)
            )
            share = max(0.2, min(1, 0.6 + (foe.rival_range - span) / (5 * INCH)))
            own += share * harm
            drawn += (cover is not None) * share * HARM_A_TURN[foe.tier] * foe.rival_cost * 0.5
        return own, drawn

    def danger(self, at: Point) -> float:
        if at not in self._dangers:
            own, drawn = self.wounds_at(at)
            self._dangers[at] = own * self.cost(self.model) - drawn
        return self._dangers[at]
