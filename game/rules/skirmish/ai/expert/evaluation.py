"""What one model stands to gain and to suffer, wherever it might stand. Every worth is in agents' wounds."""

import math
from functools import cached_property
from typing import NamedTuple

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.combat import attack_test
from game.rules.skirmish.ai.expert.jobs import Job, steps, turns_left
from game.rules.skirmish.ai.targeting import behaviour_of, odds
from game.rules.skirmish.constants import BASE, CONTACT, INCH, MOVE, RANGE, TARGET_NUMBER, TIER_DICE
from game.rules.skirmish.defence import defence_die, defence_test, growth_modifiers, shield_test
from game.rules.skirmish.dice_tests import is_linked
from game.rules.skirmish.firefight.components import Rattled, Stance
from game.rules.skirmish.firefight.exposure import stance
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.growth.base import PIN_WORTH, bars_defence, ready_rules, rules_of, shoots_in_contact
from game.rules.skirmish.growth.records import Abilities, Painted, Pinned, Uses
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.objectives.base import Approach
from game.rules.skirmish.objectives.kinds import approach_of
from game.rules.skirmish.objectives.steps import is_ready
from game.rules.skirmish.pool import dice_left
from game.rules.skirmish.quiet import is_quiet, lookouts, sees_arrival, watches
from game.rules.skirmish.roster import enemies, is_fighter, move_of, on_table, range_of, wounds
from game.rules.skirmish.specialists.effects import is_marked, ordered_target, parting_biters, working_against
from game.rules.skirmish.specialists.records import LaidTemplate, Laser, Mark, NamedTarget
from game.rules.skirmish.specialists.steps import template_hits
from game.rules.skirmish.terms import Behaviour, Cover, Task, Trait
from game.rules.skirmish.units.patrols import after_patrols
from game.rules.skirmish.units.traits import trait_refusal, traits_of

VITAL = 3.0
"""One step of the mission."""
HARM_A_TURN = {1: 0.16, 2: 0.38, 3: 0.62}
"""What a trooper of each tier does, by and large. A rival agent counts as tier 3."""
ALARM = {True: 1.1, False: 3.0}
"""What ending a quiet start costs an agent who has an errand, and so cannot wait, and one who has none."""
TAKEDOWN = 1.0
"""What a silent takedown gains, since the guard then watches nothing."""
IDLE = 0.12
"""What a die is worth with nothing to shoot at."""
NOTICED = 6
"""Only the nearest few enemies are weighed for each spot, or a crowd would take seconds."""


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
    harm: float
    """The wounds that it does in a turn, by and large."""
    range: int
    move: int
    is_fixed: bool
    is_set_on_us: bool
    """Whether a laser or a captain's order makes it go for this model whoever is nearer."""
    vigour: float = 1
    """The share of its next activation's harm that a pin has left it."""


def _harm_a_turn(trooper: c.Trooper | None) -> float:
    """The wounds that a unit deals in a turn: HARM_A_TURN, scaled by its actions and its chance to hit."""
    if trooper is None:
        return HARM_A_TURN[3]
    die = TIER_DICE[trooper.tier]
    passing = die + 1 - TARGET_NUMBER
    return (
        HARM_A_TURN[trooper.tier]
        * (len(trooper.dice) / trooper.tier)
        * (min(max(passing + trooper.attack, 0), die) / passing)
    )


def _known_chances(world: World) -> dict[tuple[object, ...], float]:
    return {}


def _known_harms(world: World) -> dict[tuple[object, ...], dict[Cover, float]]:
    return {}


_ROLLED_WITH = (
    c.Running,
    c.Gear,
    HouseRules,
    c.Trooper,
    Stance,
    Rattled,
    NamedTarget,
    Pinned,
    Painted,
    Abilities,
    Uses,
)


def _without_marks(world: World) -> World:
    """The world in which cover always helps, so that a mark can be judged afresh at each spot."""
    plain = world.fork()
    for spotter, _ in plain.all(Mark):
        plain.drop(spotter, Mark)
    return plain


class Evaluation:
    def __init__(self, world: World, model: int, jobs: dict[int, Job]) -> None:
        self.world, self.model, self.jobs, self.here = world, model, jobs, board.position(world, model)
        self.left, self.pending = turns_left(world), steps(world)
        self._sight, self._clouds = board.sight(world), board.clouds(world)
        self._shielded = world.has(model, c.Shield)
        self._best: dict[tuple[Point, int], tuple[float, Hit | None]] = {}
        self._clear_shots: dict[int, list[tuple[float, Foe]]] = {}
        self._dangers: dict[Point, float] = {}
        self.alarm_cost = ALARM[model in jobs and jobs[model].leads] if is_quiet(world) else 0
        self._bearers = working_against(world, Trait.SHIELD, model)
        self._rules = rules_of(world, model)
        self._takedown = sum(rule.takedown_worth for rule in ready_rules(world, model))
        self._is_marked = any(mark.target == model for _, mark in world.all(Mark))
        self._unmarked = world
        if self._is_marked:
            # An ability may ask where models stand, which a remembered copy would have wrong.
            self._unmarked = (
                _without_marks(world) if self._rules else world.derive(_without_marks, Mark, *_ROLLED_WITH)
            )

    def cost(self, friend: int) -> float:
        """The cost of a wound on one of ours."""
        health = self.world.get(friend, c.Wounds)
        if friend not in self.jobs:
            guarded = any(approach_of(step) is Approach.GUARD and friend in step.targets for step in self.pending)
            return 2 * VITAL / (health.limit - health.taken) if guarded else 0.5
        return (1.6 if self.jobs[friend].leads else 0.9) * (1 + 0.15 * wounds(self.world, friend))

    @cached_property
    def _friends(self) -> list[tuple[Point, float]]:
        world = self.world
        wards = [
            t
            for step in self.pending
            if approach_of(step) is Approach.GUARD
            for t in step.targets
            if on_table(world, t)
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
            if approach_of(step) is Approach.ATTACK:
                wanted |= dict.fromkeys(step.targets, VITAL if is_ready(world, step) else VITAL / 2)
            elif approach_of(step) is Approach.OCCUPY and is_ready(world, step):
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
        traits, is_unarmed = traits_of(world, entity), trait_refusal(world, entity, self.model, Task.MELEE)
        harm = 0 if is_unarmed else _harm_a_turn(trooper)
        menace = harm * math.prod(rule.threat for rule in traits) + sum(r.nuisance(world, entity) for r in traits)
        worth = live * menace * min(self.left + 0.3, 2.5) * nearness * max(cost, 1) ** 0.5
        worth = worth / (health.limit - health.taken) ** 0.7 + self._wanted.get(entity, 0)
        if any(approach_of(step) is Approach.CARRY_TO and entity in step.targets for step in self.pending):
            worth = -VITAL
        attacks = (len(trooper.dice) if trooper else tier) if live and not world.has(entity, c.Sidelined) else 0
        is_round, ranges = not world.has(entity, c.Footprint), (range_of(world, entity), move_of(world, entity))
        attacks *= not (traits and trait_refusal(world, entity, self.model, Task.RANGED))
        is_fixed = not is_round or behaviour_of(world, entity) is Behaviour.HOLD
        is_set_on_us = world.find(entity, Laser) == Laser(self.model) or ordered_target(world, entity) == self.model
        vigour = 1 - PIN_WORTH * world.has(entity, Pinned)
        worth -= (1 - vigour) * harm * bool(attacks) * min(self.left + 0.3, 1) / (health.limit - health.taken)
        return Foe(
            entity,
            at,
            tier,
            attacks,
            worth,
            is_round,
            fights,
            span,
            cost,
            harm,
            *ranges,
            is_fixed,
            is_set_on_us,
            vigour,
        )

    @cached_property
    def foes(self) -> list[Foe]:
        world = self.world
        ranged = sorted((math.dist(self.here, board.position(world, e)), e) for e in enemies(world, self.model))
        near = [e for span, e in ranged if span < max(range_of(world, e), RANGE) + 2 * MOVE]
        return [self.foe(e) for k, e in enumerate(near) if k < NOTICED or e in self._wanted or traits_of(world, e)]

    def chance(self, hit: Hit, die: int) -> float:
        """The chance that the attack wounds."""
        key = hit.attacker, hit.target, hit.task, hit.cover, die, *self._growth(hit)
        known, world = self.world.derive(_known_chances, *_ROLLED_WITH), self._unmarked
        if key not in known:
            saves = 0 if bars_defence(world, hit) else odds(defence_test(world, hit))
            known[key] = odds(attack_test(world, hit, die)) * (1 - saves)
        return known[key]

    def _growth(self, hit: Hit) -> tuple[object, ...]:
        """What abilities add to a hit, which may depend on where everyone stands."""
        if not self._rules:
            return ()
        world, own = self.world, self._rules if hit.attacker == self.model else ()
        return *growth_modifiers(world, hit), *(rule.attack_bonus(world, self.model, hit) for rule in own)

    def gain(self, hit: Hit, die: int, foe: Foe) -> float:
        """What an attack gains, allowing for a shield in the way and for the alarm that it may raise."""
        chance = self.chance(hit, die)
        if self._bearers and (shield := shield_test(self.world, hit)):
            chance *= 1 - odds(shield)
        if not self.alarm_cost:
            return chance * (foe.worth + self._takedown * (hit.task is Task.MELEE))
        health = self.world.get(foe.entity, c.Wounds)
        silent = chance if hit.task is Task.MELEE and health.taken + 1 == health.limit else 0
        return chance * (foe.worth + silent * TAKEDOWN) - (1 - silent) * self.alarm_cost

    def best_hit(self, at: Point, die: int) -> tuple[float, Hit | None]:
        """The attack from there that gains most."""
        if (at, die) not in self._best:
            self._best[at, die] = self._best_hit(at, die)
        return self._best[at, die]

    def _best_hit(self, at: Point, die: int) -> tuple[float, Hit | None]:
        world, model = self.world, self.model
        best: tuple[float, Hit | None] = 0, None
        close = [foe for foe in self.foes if not foe.is_round or math.dist(at, foe.at) <= BASE + CONTACT]
        touching = [foe for foe in close if board.in_contact(world, model, foe.entity, at)]
        for foe in touching:
            hit = Hit(model, foe.entity, Task.MELEE, at)
            if (gain := self.gain(hit, die, foe)) > best[0]:
                best = gain, hit
        is_engaged = any(foe.fights for foe in touching) and not shoots_in_contact(world, model)
        for most, foe in () if is_engaged else self._marks(die):
            if most <= best[0]:
                break
            # Sight is mutual, and the foe's view is known already.
            if math.dist(at, foe.at) <= RANGE + BASE and self._sight.view(foe.at, at, self._clouds):
                view = self._sight.view(at, foe.at, self._clouds)
                hit = Hit(model, foe.entity, Task.RANGED, at, view.cover if view else Cover.NONE)
                if (gain := self.gain(hit, die, foe)) > best[0]:
                    best = gain, hit
        return best

    def _marks(self, die: int) -> list[tuple[float, Foe]]:
        """What a clear shot at each foe would gain; most first."""
        if die not in self._clear_shots:
            # A perk may make a shot better at short range, so then the best is from the foe's own spot.
            hits = (
                (Hit(self.model, foe.entity, Task.RANGED, foe.at if self._rules else self.here), foe)
                for foe in self.foes
            )
            gains = [(self.chance(hit, die) * foe.worth, foe) for hit, foe in hits]
            self._clear_shots[die] = sorted(gains, key=lambda gain: -gain[0])
        return self._clear_shots[die]

    def _harms(self, foe: Foe) -> dict[Cover, float]:
        """The wounds that its shots would do through each kind of cover."""
        world, model = self.world, self.model
        key = (
            world.find(foe.entity, c.Trooper),
            is_linked(world, model, Task.DEFENCE),
            world.find(model, c.Running),
            defence_die(world, model),
            stance(world, model).exposed,
            foe.is_set_on_us,
            foe.vigour,
            *self._growth(Hit(foe.entity, model, Task.RANGED, foe.at)),
        )
        known = world.derive(_known_harms, HouseRules)
        if world.has(foe.entity, c.Agent) or key not in known:
            hits = (Hit(foe.entity, model, Task.RANGED, foe.at, cover) for cover in Cover)
            harms = {hit.cover: self.chance(hit, TIER_DICE[foe.tier]) for hit in hits}
            if world.has(foe.entity, c.Agent):
                return harms
            known[key] = harms
        return known[key]

    @cached_property
    def _threats(self) -> list[tuple[Foe, dict[Cover, float]]]:
        return [(foe, self._harms(foe)) for foe in self.foes if foe.attacks]

    def wounds_at(self, at: Point) -> tuple[float, float]:
        """The wounds to expect there in the H-SEC Phase, and the worth of the shots drawn off friends."""
        own, drawn = self._blasts_at(at), 0.0
        if self.alarm_cost and not sees_arrival(self.world, at):
            return own, drawn
        shielded = self._shielded and math.dist(at, self.here) < INCH / 2
        is_marked_there = self._is_marked and is_marked(self.world, self.model, at)
        for foe, harms in self._threats:
            span = math.dist(foe.at, at)
            if span > (foe.range + foe.move if foe.range else foe.move * (foe.attacks + 0.5) + BASE):
                continue
            # A foe moves before it shoots: round cover if it is close, or into sight.
            flanks = 1.25 - span / (9 * INCH)
            flanks = 0 if foe.is_fixed else 0.15 if flanks < 0.15 else 0.9 if flanks > 0.9 else flanks
            flanks = flanks if foe.range else 1
            share = 0.6 + (foe.rival_range - span) / (5 * INCH)
            share = 1 if share > 1 or foe.is_set_on_us else 0.2 if share < 0.2 else share
            harm = flanks * harms[Cover.NONE]
            if view := self._sight.view(foe.at, at, self._clouds):
                harm += (1 - flanks) * harms[Cover.NONE if is_marked_there else view.cover]
                drawn += 0 if foe.is_set_on_us else share * foe.harm * foe.rival_cost * 0.5
            else:
                harm *= 0.8
            if shielded and (shield := shield_test(self.world, Hit(foe.entity, self.model, Task.RANGED, foe.at))):
                harm *= 1 - 0.7 * odds(shield)
            own += share * harm * foe.attacks
        return own, drawn

    def _blasts_at(self, at: Point) -> float:
        """The wounds to expect there from laid templates."""
        hits = template_hits(self.world, self.model, at)
        return sum(1 - odds(defence_test(self.world, hit)) for hit in hits)

    def cost_of_leaving_for(self, at: Point) -> float:
        """What the bites of any hounds in contact would cost, if the model moved there."""
        world, model = self.world, self.model
        bites = (
            (Hit(h, model, Task.MELEE, self.here), defence_die(world, h)) for h in parting_biters(world, model, at)
        )
        return sum(self.chance(hit, die) for hit, die in bites) * self.cost(model)

    def _risks_alarm(self, at: Point) -> bool:
        """Whether stopping there raises the alarm: at once, or as the phase ends unless a takedown comes first."""
        if at != self.here and sees_arrival(self.world, at):
            return True
        later = after_patrols(self.world)
        watchers = [guard for guard in lookouts(later) if watches(later, guard, at)]
        _, takedown = (
            self.best_hit(at, max(dice_left(self.world, self.model))) if watchers and self._has_dice else (0, None)
        )
        return watchers != ([takedown.target] if takedown and takedown.task is Task.MELEE else [])

    @cached_property
    def _has_dice(self) -> bool:
        return self.world.has(self.model, c.Pool) and bool(dice_left(self.world, self.model))

    @cached_property
    def is_hemmed_in(self) -> bool:
        """Whether a specialist or a quiet start may make the best stop one that gains little ground."""
        world = self.world
        return bool(self.alarm_cost or self._bearers or self._is_marked or world.all(LaidTemplate)) or any(
            foe.is_set_on_us for foe in self.foes
        )

    def danger(self, at: Point) -> float:
        if at not in self._dangers:
            own, drawn = self.wounds_at(at)
            alarm = self.alarm_cost if self.alarm_cost and self._risks_alarm(at) else 0
            self._dangers[at] = own * self.cost(self.model) + self.cost_of_leaving_for(at) - drawn + alarm
        return self._dangers[at]
