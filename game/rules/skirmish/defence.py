"""Defending against a hit (H13, H15, H16, H25-H27, H34, H36)."""

from game.engine.codec import record
from game.engine.machine import Frames, Match, Step
from game.engine.world import World
from game.rules.skirmish.board import position
from game.rules.skirmish.components import Drone, Shield, Target, Trooper
from game.rules.skirmish.constants import (
    COVER_TO_DEFEND,
    DEFENCE_DIE,
    DERMAL_ARMOR,
    DRONE_DIE,
    RADIUS,
    SHIELD_DIE,
    SHIELD_REACH,
    TARGET_SYSTEM,
    TIER_DICE,
    WIRED_REFLEX,
)
from game.rules.skirmish.dice_tests import Modifier, Test, make_test, shifted
from game.rules.skirmish.events import Attacked, ShieldBroke
from game.rules.skirmish.firefight.events import Sheltered
from game.rules.skirmish.firefight.exposure import IncidentalRoll, UseTick, is_incidental, stance, use_tick
from game.rules.skirmish.geometry.shapes import distance_to_segment, segments_cross
from game.rules.skirmish.growth.base import PAINTED, bars_defence, ready_rules, rules_of, rules_over
from game.rules.skirmish.growth.records import FreeAttack, Painted
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.items.grenades import GRENADES
from game.rules.skirmish.items.weapons import weapons_of
from game.rules.skirmish.rolls import TestRoll
from game.rules.skirmish.roster import is_down, on_table, runs
from game.rules.skirmish.specialists.effects import bearer_guarding, is_marked
from game.rules.skirmish.terms import Cap, Cover, Source, Task
from game.rules.skirmish.units.casualties import Stun, Wound
from game.rules.skirmish.units.drone_links import cut_fragile_links
from game.rules.skirmish.units.traits import TRAITS, traits_of

COVER_SOURCES = {
    Cover.OBSTRUCTION: Source.OBSTRUCTION,
    Cover.LIGHT: Source.LIGHT_COVER,
    Cover.HARD: Source.HARD_COVER,
}


def cover_from(world: World, hit: Hit) -> Cover:
    """The cover that the target has. It is no help to one who is exposed (C31), marked or painted."""
    is_useless = hit.cover is Cover.NONE or stance(world, hit.target).exposed or is_marked(world, hit.target)
    return Cover.NONE if is_useless or world.has(hit.target, Painted) else hit.cover


def _cover_bonus(world: World, hit: Hit) -> list[Modifier]:
    cover = cover_from(world, hit)
    return [Modifier(COVER_SOURCES[cover], COVER_TO_DEFEND[cover])] if COVER_TO_DEFEND[cover] else []


def defence_die(world: World, model: int) -> int:
    if tiered := world.find(model, Trooper) or world.find(model, Target):
        return TIER_DICE[tiered.tier]
    if world.has(model, Drone):
        return DRONE_DIE
    return shifted(DEFENCE_DIE, runs(world, model, Cap.DERMAL_ARMOR) + runs(world, model, Cap.ADRENAL_BOOST))


def _defence_modifiers(world: World, hit: Hit) -> list[Modifier]:
    attacker, target, melee = hit.attacker, hit.target, hit.task is Task.MELEE
    weapons = () if hit.grenade else weapons_of(world, attacker, hit.task)
    modifiers = [Modifier(weapon.source, weapon.to_defend) for weapon in weapons]
    if not melee and runs(world, attacker, Cap.TARGET_SYSTEM):
        modifiers.append(Modifier(Source.TARGET_SYSTEM, -TARGET_SYSTEM))
    if hit.grenade:
        modifiers += GRENADES[hit.grenade].defence_modifiers(world, target)
    if melee and runs(world, target, Cap.WIRED_REFLEX):
        modifiers.append(Modifier(Source.WIRED_REFLEX, WIRED_REFLEX))
    if runs(world, target, Cap.DERMAL_ARMOR):
        modifiers.append(Modifier(Source.DERMAL_ARMOR, DERMAL_ARMOR))
    if trooper := world.find(target, Trooper):
        modifiers.append(Modifier(Source.ARMOUR, trooper.defence))
        modifiers += [each for trait in trooper.traits for each in TRAITS[trait].defence_modifiers(world, hit)]
    if not hit.grenade:
        modifiers += [each for rule in traits_of(world, attacker) for each in rule.target_modifiers(world, hit)]
    return modifiers + growth_modifiers(world, hit) + _cover_bonus(world, hit)


def growth_modifiers(world: World, hit: Hit) -> list[Modifier]:
    """What the abilities of either side add to the defence against a hit."""
    found = [Modifier(Source.PAINTED, PAINTED)] if world.has(hit.target, Painted) else []
    for rule in () if hit.grenade else rules_of(world, hit.attacker):
        if amount := rule.target_bonus(world, hit.attacker, hit):
            found.append(Modifier(rule.ability, amount))
    for agent, rule in rules_over(world, hit.target):
        if amount := rule.defence_bonus(world, agent, hit):
            found.append(Modifier(rule.ability, amount))
    return found


def defence_test(world: World, hit: Hit) -> Test:
    return make_test(
        world, hit.target, Task.DEFENCE, defence_die(world, hit.target), _defence_modifiers(world, hit)
    )


def _own_shield_blocks(world: World, hit: Hit) -> bool:
    """Whether an agent's own Nano-Shield is in the way."""
    shield, at = world.find(hit.target, Shield), position(world, hit.target)
    if (
        shield is None
        or world.has(hit.target, Trooper)
        or not segments_cross(hit.origin, at, shield.left, shield.right)
    ):
        return False
    return distance_to_segment(at, shield.left, shield.right) - RADIUS <= SHIELD_REACH


def shield_test(world: World, hit: Hit) -> Test | None:
    """The Nano-Shield's roll, if the hit has to get through one."""
    is_shot = hit.task is Task.RANGED and not hit.grenade
    if not (_own_shield_blocks(world, hit) or (is_shot and bearer_guarding(world, hit.target, hit.origin))):
        return None
    modifiers = _defence_modifiers(world, hit)
    return make_test(world, hit.target, Task.DEFENCE, SHIELD_DIE, modifiers, count=1, cap=Cap.NANO_SHIELD)


@record("skirmish.defend")
class Defend(Step):
    hit: Hit
    past_shield: bool = False

    def run(self, match: Match) -> Frames:
        world, hit = match.world, self.hit
        if not on_table(world, hit.target) or is_down(world, hit.target):
            return ()
        ranged, stuns = hit.task is Task.RANGED, hit.grenade is not None and GRENADES[hit.grenade].stuns
        if ranged and not stuns and stance(world, hit.target).safe:
            match.emit(Sheltered(hit.target))
            return ()
        if rule := next((rule for rule in ready_rules(world, hit.target) if rule.turns_back(hit)), None):
            rule.count_use(world, hit.target)
            match.emit(FreeAttack(hit.target, rule.ability, hit.attacker))
            match.emit(Attacked(hit.target, hit.attacker, hit.task, hit=True))
            return [Wound(hit.attacker, hit.target)]
        cut_fragile_links(match, hit.target)
        if rule := bars_defence(world, hit):
            rule.fire(match, hit.attacker)
            return [Wound(hit.target, hit.attacker)]
        if not self.past_shield and (test := shield_test(world, hit)):
            saved = (UseTick(hit.target),) if ranged and stance(world, hit.target).ticks else ()
            # A shield-bearer's shield does not break.
            broken = [BreakShield(hit.target)] * _own_shield_blocks(world, hit)
            return [TestRoll(test, saved, (*broken, Defend(hit, past_shield=True)))]
        wound = Wound(hit.target, hit.attacker)
        harm = IncidentalRoll(wound) if ranged and is_incidental(world, hit.target) else wound
        if ranged:
            use_tick(world, hit.target)
        return [TestRoll(defence_test(world, hit), on_fail=(Stun(hit.target) if stuns else harm,))]


@record("skirmish.break_shield")
class BreakShield(Step):
    agent: int

    def run(self, match: Match) -> Frames:
        match.world.drop(self.agent, Shield)
        match.emit(ShieldBroke(self.agent))
        return ()
