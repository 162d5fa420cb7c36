"""A fight from the choice of weapon to the last round."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Refusal, Step
from game.engine.world import World, amend
from game.rules.solo.book import Enemy, Fight
from game.rules.solo.combat.actions import (
    Action,
    Draw,
    Escape,
    Inject,
    Interrogate,
    Lob,
    Reload,
    Shoot,
    Shot,
    Strike,
    TakeAim,
    TakeCover,
    duck,
)
from game.rules.solo.combat.attacks import Move, boxes_left, standing
from game.rules.solo.combat.enemies import Intent, fight_of, intent, take_turn
from game.rules.solo.constants import ROUNDS_UNHIT
from game.rules.solo.events import Disarmed, FightBegan, FightEnded, Repaired, RoundBegan, TookCover, Wounded
from game.rules.solo.hero.gear import Thing
from game.rules.solo.hero.inventory import InventoryAction, OutOfCombatPrompt, lose, put_sheet
from game.rules.solo.page_turns import Onward
from game.rules.solo.reading import Die, prompt_for
from game.rules.solo.state import HERO, Engagement, Fighter, Hit, Page, ReaderPrompt, Wounds, sheet_of
from game.rules.solo.terms import Ability, Blow, Combat, Exit, Health, Kind, Part, Why


def combat_with(world: World, weapon: Thing | None) -> Combat:
    """The kind of combat that a weapon gives (S22).

    A hero with no gun has to close in, whatever the section says.
    """
    fight = fight_of(world)
    guns = weapon is not None and weapon.is_gun and all(enemy.gun for enemy in fight.enemies)
    return Combat.GUN if guns and fight.mode is not Combat.MELEE else Combat.MELEE


@record("solo.engage")
class Engage(Command):
    """Start the fight with the weapon of that slug, or unarmed."""

    name: str | None


@record("solo.arming")
class Arming(OutOfCombatPrompt):
    def ways(self, world: World) -> Iterator[Engage]:
        weapons = (thing.slug for thing in sheet_of(world).carried if thing.kind is Kind.WEAPON)
        return map(Engage, (*dict.fromkeys(weapons), None))

    def legal_ways(self, world: World) -> list[Engage]:
        """The weapons that this fight allows, even to a hero who must first discard something."""
        return [each for each in self.ways(world) if self.own_refusal(world, each) is None]

    def own_refusal(self, world: World, command: Command) -> Refusal | None:
        if not isinstance(command, Engage) or command not in self.ways(world):
            return Refusal(Why.NOT_WEAPON if isinstance(command, Engage) else Why.NOT_NOW)
        sheet = sheet_of(world)
        weapon = sheet.find(command.name or "")
        if weapon and fight_of(world).unarmed:
            return Why.CAUGHT_UNARMED()
        if combat_with(world, weapon) is Combat.GUN:
            return None
        if fight_of(world).mode is Combat.GUN and any(thing.is_gun for thing in sheet.carried):
            return Why.GUN_FIGHT()
        return Why.NOT_WEAPON() if weapon and not weapon.attack else None

    def go(self, match: Match, command: Command) -> Frames:
        assert isinstance(command, Engage)
        world = match.world
        weapon = sheet_of(world).find(command.name or "")
        combat, enemies = combat_with(world, weapon), []
        for card in fight_of(world).enemies:
            enemies.append(world.spawn(card, Wounds(), Fighter.holding(card.first_weapon(combat))))
        world.put(HERO, Fighter.holding(weapon), Engagement(combat, tuple(enemies)))
        amend(world, HERO, Page, stock=())
        match.emit(FightBegan(combat))
        return [*(map(Move, (HERO, *enemies)) if combat is Combat.GUN else ()), Round()]


@record("solo.round")
class Round(ReaderPrompt):
    def check(self, world: World, command: Command) -> Refusal | None:
        if isinstance(command, Action):
            return command.refusal(world)
        return Refusal(Why.IN_COMBAT if isinstance(command, InventoryAction) else Why.NOT_NOW)

    def answer(self, match: Match, command: Command) -> Frames:
        assert isinstance(command, Action)
        world = match.world
        if isinstance(command, Interrogate):
            return _finish(match, Exit.INTERROGATED, fight_of(world).interrogate)
        match.emit(RoundBegan(world.get(HERO, Engagement).round))
        attacks = command.attacks(world)
        if command.is_in_cover(world):
            duck(world)
            match.emit(TookCover(HERO))
        command.apply(match)
        turns = [EnemyTurn(enemy, command.stance()) for enemy in standing(world)]
        return [*attacks, *turns, ScoreDamage(isinstance(command, Escape))]

    def proposals(self, world: World) -> Iterator[Command]:
        enemies, weapon = standing(world), world.get(HERO, Fighter).weapon
        if world.get(HERO, Engagement).combat is Combat.MELEE:
            yield from (Strike(enemy, blow) for enemy in enemies for blow in Blow)
            yield from (Draw(thing.slug) for thing in dict.fromkeys(sheet_of(world).carried) if thing.attack)
        elif weapon:
            for enemy in enemies:
                others = tuple(Shot(other, Part.BODY) for other in enemies if other != enemy)
                for shot in (Shot(enemy, part, added) for part in Part for added in range(weapon.rf + 1)):
                    yield from dict.fromkeys((Shoot((shot,)), Shoot((shot, *others))))
            yield from (Reload(), Lob(), TakeAim(), TakeCover())
        yield from (Inject(), Escape(), Interrogate())


@record("solo.enemy_turn")
class EnemyTurn(Step):
    enemy: int
    heros: Blow

    def run(self, match: Match) -> Frames:
        return take_turn(match, self.enemy, self.heros)


@record("solo.score_damage")
class ScoreDamage(Step):
    """Everything lands together (S24, S31)."""

    escaping: bool

    def run(self, match: Match) -> Frames:
        world, fight = match.world, fight_of(match.world)
        engagement, fighters = world.get(HERO, Engagement), [HERO, *standing(world)]
        fleeing = {enemy for enemy in fighters[1:] if intent(world, enemy) is Intent.FLEE}
        struck = {hit.target for hit in engagement.hits}
        for hit in engagement.hits:
            _wound(match, hit)
        for who in (HERO, *standing(world)):
            _recover(match, who, who in struck)
        world.put(HERO, replace(engagement, hits=(), round=engagement.round + 1))

        sheet = sheet_of(world)
        if sheet.health is Health.DEAD:
            if standing(world) or Ability.SELF_REPAIR not in sheet.abilities:
                return [Die()]
            match.emit(Repaired())
            put_sheet(match, replace(sheet, health=Health.CRIPPLED))
        if not standing(world):
            return _finish(match, Exit.WON, fight.win)
        if self.escaping and HERO not in struck:
            return _finish(match, Exit.ESCAPED, fight.escape)
        if fleeing - struck:
            return _finish(match, Exit.FLED, fight.flees)
        restless = (who for who in (HERO, *standing(world)) if world.get(who, Fighter).unhit >= ROUNDS_UNHIT)
        return [*map(Move, restless), Round()]


def _wound(match: Match, hit: Hit) -> None:
    world, who = match.world, hit.target
    fighter = world.get(who, Fighter)
    legs, arms = fighter.leg_hits + (hit.part is Part.LEGS), fighter.arm_hits + (hit.part is Part.ARMS)
    world.put(who, replace(fighter, leg_hits=legs, arm_hits=arms))
    if who == HERO:
        sheet = sheet_of(world).hurt(hit.levels)
        match.emit(Wounded(who, hit.levels, hit.part, sheet.health is Health.DEAD))
        put_sheet(match, sheet)
    else:
        world.put(who, Wounds(world.get(who, Wounds).levels + hit.levels))
        match.emit(Wounded(who, hit.levels, hit.part, not boxes_left(world, who)))


def _recover(match: Match, who: int, struck: bool) -> None:
    """Close a fighter's round.

    At range, count the rounds unhit (S32). In melee, a gun is lost to a hit or to its last bullet (S27).
    """
    world = match.world
    fighter = world.get(who, Fighter)
    if world.get(HERO, Engagement).combat is Combat.GUN:
        unhit = 0 if struck else fighter.unhit + 1
        world.put(who, replace(fighter, unhit=unhit, in_cover=False, was_in_cover=fighter.in_cover))
    elif fighter.holds_gun and (struck or not fighter.bullets):
        world.put(who, replace(fighter, weapon=None, dropped=fighter.weapon if struck else None))
        match.emit(Disarmed(who, empty=not struck))


def gone(world: World) -> list[int]:
    """Whoever has run from a fight that is over."""
    exit = world.get(HERO, Engagement).exit
    return [HERO] if exit is Exit.ESCAPED else standing(world) if exit is Exit.FLED else []


def left_behind(world: World) -> tuple[Thing, ...]:
    """All that there was to take as the fight ended."""
    runners = gone(world)
    beaten = (
        enemy for enemy in world.get(HERO, Engagement).enemies if enemy not in runners and HERO not in runners
    )
    return tuple(thing for enemy in beaten for thing in world.get(enemy, Enemy).loot)


def _finish(match: Match, exit: Exit, target: int | None) -> Frames:
    assert target is not None
    world = match.world
    match.emit(FightEnded(exit))
    amend(world, HERO, Engagement, exit=exit)
    amend(world, HERO, Page, loot=left_behind(world))
    if exit is Exit.ESCAPED and (dropped := world.get(HERO, Fighter).dropped):
        lose(match, dropped.slug)
    return [Onward(exit, target)]


@prompt_for.register
def _arming(way: Fight) -> Arming:
    return Arming()
