"""A quick estimate of how a fight that lies ahead will go, as a race between the plain attacks of both sides."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from game.engine.dice import Dice
from game.engine.machine import Command, Match
from game.engine.world import World, amend
from game.rules.solo.book import Book, Fight, Section
from game.rules.solo.combat.actions import Action, Shoot, Shot, Strike
from game.rules.solo.combat.attacks import Aim, Attack, boxes_left, standing
from game.rules.solo.combat.fight import Arming
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.state import HERO, Engagement, Fighter, Page, Run
from game.rules.solo.terms import Blow, Combat, Health, Part

Spread = tuple[tuple[int, float], ...]
"""Levels of damage, each with its chance."""
Exchange = tuple[Spread, Spread]
"""What the hero deals in a round, and takes."""
FightOdds = tuple[float, ...]
"""The chance of winning at each level of health. What is missing is the chance of death."""
WORTH = (1.0, 0.97, 0.92, 0.82, 0.7)
"""Of being alive at each level, with the rest of the book still to come."""
MIDDLING_MOVEMENT = 3


def spread(rolls: Iterable[Attack | Aim]) -> Spread:
    total = {0: 1.0}
    for roll in rolls:
        shots, after = roll.shots if isinstance(roll, Aim) else (roll,), defaultdict[int, float](float)
        for levels, share in total.items():
            for shot in shots:
                after[levels + shot.levels] += share * float(shot.chance) / len(shots)
                after[levels] += share * (1 - float(shot.chance)) / len(shots)
        total = after
    return tuple((levels, share) for levels, share in total.items() if share)


def _exchange(world: World, action: Action) -> Exchange:
    return spread(action.attacks(world)), spread(action.threats(world))


def worth(odds: FightOdds) -> float:
    return sum(share * value for share, value in zip(odds, WORTH, strict=True))


@lru_cache(maxsize=100_000)
def _after(exchange: Exchange, exchanges: tuple[Exchange, ...], boxes: int, health: int) -> FightOdds:
    """The odds from using `exchange` until someone is hit, and the best of `exchanges` from then on."""
    rounds = [(dealt, taken, p * q) for dealt, p in exchange[0] for taken, q in exchange[1] if dealt or taken]
    decisive, total = sum(share for _, _, share in rounds), [0.0] * len(WORTH)
    for dealt, taken, share in rounds:
        for level, chance in enumerate(_best(exchanges, boxes - dealt, health + taken)):
            total[level] += chance * share / decisive
    return tuple(total)


def _best(exchanges: tuple[Exchange, ...], boxes: int, health: int) -> FightOdds:
    if boxes <= 0 or health >= Health.DEAD:
        return tuple(float(level == health) for level in range(len(WORTH)))
    return max((_after(each, exchanges, boxes, health) for each in exchanges), key=worth)


def _options(world: World) -> tuple[Exchange, ...]:
    """Each strike, or a full burst at each part, against the enemy who is nearest to falling."""
    weakest, gun = min(standing(world), key=lambda enemy: boxes_left(world, enemy)), world.get(HERO, Fighter).weapon
    burst = min(gun.rf, gun.ammo - 1) if gun and gun.is_gun else 0
    attacks = *(Strike(weakest, blow) for blow in Blow), *(Shoot((Shot(weakest, part, burst),)) for part in Part)
    return tuple(_exchange(world, action) for action in attacks if action.refusal(world) is None)


def _armed(fight: Fight, kit: Sheet) -> dict[Command, tuple[tuple[Exchange, ...], ...]]:
    """For each weapon, the exchanges on offer: at the start, and in melee also once every gun has been lost."""
    found: dict[Command, tuple[tuple[Exchange, ...], ...]] = {}
    fight = replace(fight, enemies=tuple(replace(enemy, tactics=()) for enemy in fight.enemies))
    book = Book("", (), (Section(1, "", (), fight),))
    table = Match(World(((book, kit, Run(kit), Page(1)),)), [Arming()], Dice(0))
    for engage in Arming().legal_ways(table.world):
        match = table.fork()
        Arming().go(match, engage)
        world, fighters = match.world, [HERO, *standing(match.world)]
        for who in fighters:
            amend(world, who, Fighter, die=MIDDLING_MOVEMENT)
        found[engage] = (_options(world),)
        if world.get(HERO, Engagement).combat is Combat.MELEE:
            for who in (who for who in fighters if world.get(who, Fighter).holds_gun):
                amend(world, who, Fighter, weapon=None)
            found[engage] += (_options(world),)
    return found


@lru_cache(maxsize=2000)
def odds_of(fight: Fight, kit: Sheet) -> tuple[FightOdds, ...]:
    """The odds with the best weapon, by the health that the hero goes in with."""
    armed, boxes = _armed(fight, kit), sum(enemy.boxes for enemy in fight.enemies)
    return tuple(
        max(
            (_after(opening, phases[-1], boxes, health) for phases in armed.values() for opening in phases[0]),
            key=worth,
        )
        for health in range(Health.DEAD)
    )


def kit_of(sheet: Sheet) -> Sheet:
    """All of the sheet that a fight's odds depend on."""
    weapons = tuple(filter(None, (sheet.best_blade, sheet.best_gun)))
    return Sheet(sheet.attack, sheet.defence, carried=weapons, worn=tuple(sorted(sheet.worn, key=str)))
