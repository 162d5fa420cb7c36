"""How a fight is likely to go, reckoned from the attacks that the rules would make this round."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.machine import Command, Match
from game.engine.world import World
from game.rules.solo.book import Book, Fight, Section
from game.rules.solo.combat.actions import Action, Draw, Escape, Inject, Interrogate, Lob, Reload, Shoot, Strike
from game.rules.solo.combat.attacks import Aim, Attack, boxes_left, standing
from game.rules.solo.combat.enemies import threat
from game.rules.solo.combat.fight import Arming, Round
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.state import HERO, Engagement, Fighter, Page, Run, amend, sheet_of
from game.rules.solo.terms import Blow, Combat, Health

Spread = tuple[tuple[int, float], ...]
"""Levels of damage, each with its chance."""
Tactic = tuple[Spread, Spread]
"""What the hero deals in a round, and takes."""
FightOdds = tuple[float, ...]
"""The chance of winning at each level of health. What is missing is the chance of death."""
WORTH = (1.0, 0.99, 0.97, 0.88, 0.82)
"""Of being alive at each level, with the rest of the book still to come."""
MIDDLING_MOVEMENT = 3


class Plan(NamedTuple):
    engage: Command
    move_preview: FightOdds


def _spread(rolls: Iterable[Attack | Aim | None]) -> Spread:
    total = {0: 1.0}
    for roll in filter(None, rolls):
        shots, after = roll.shots if isinstance(roll, Aim) else (roll,), defaultdict[int, float](float)
        for levels, share in total.items():
            for shot in shots:
                after[levels + shot.levels] += share * float(shot.chance) / len(shots)
                after[levels] += share * (1 - float(shot.chance)) / len(shots)
        total = after
    return tuple((levels, share) for levels, share in total.items() if share)


def _tactic(world: World, action: Action) -> Tactic:
    return _spread(action.attacks(world)), _spread(threat(world, each, action.stance()) for each in standing(world))


def worth(move_preview: FightOdds) -> float:
    return sum(share * value for share, value in zip(move_preview, WORTH, strict=True))


@lru_cache(maxsize=100_000)
def _after(tactic: Tactic, tactics: tuple[Tactic, ...], boxes: int, health: int) -> FightOdds:
    """The odds from using `tactic` until someone is hit, and the best of `tactics` from then on."""
    rounds = [(dealt, taken, p * q) for dealt, p in tactic[0] for taken, q in tactic[1] if dealt or taken]
    decisive, total = sum(share for _, _, share in rounds), [0.0] * len(WORTH)
    for dealt, taken, share in rounds:
        for level, chance in enumerate(_best(tactics, boxes - dealt, health + taken)):
            total[level] += chance * share / decisive
    return tuple(total)


def _best(tactics: tuple[Tactic, ...], boxes: int, health: int) -> FightOdds:
    if boxes <= 0 or health >= Health.DEAD:
        return tuple(float(level == health) for level in range(len(WORTH)))
    return max((_after(each, tactics, boxes, health) for each in tactics), key=worth)


def _options(world: World) -> dict[Action, Tactic]:
    """Attacks on the enemy who is nearest to falling."""
    weakest = min(standing(world), key=lambda enemy: boxes_left(world, enemy))
    attacks = (each for each in Round().candidates(world) if isinstance(each, Strike | Shoot))
    aimed = (each for each in attacks if [attack.target for attack in each.attacks(world)] == [weakest])
    return {action: _tactic(world, action) for action in aimed}


def _boxes(world: World) -> int:
    return sum(boxes_left(world, enemy) for enemy in standing(world))


def _armed(fight: Fight, kit: Sheet) -> dict[Command, tuple[tuple[Tactic, ...], ...]]:
    """For each weapon, the tactics on offer: at the start, and in melee also once every gun has been lost."""
    found: dict[Command, tuple[tuple[Tactic, ...], ...]] = {}
    book = Book("", (), (Section(1, "", (), fight),))
    table = Match(World(((book, kit, Run(kit), Page(1)),)), [Arming()], Dice(0))
    for engage in Arming().ways(table.world):
        if Arming().objection(table.world, engage):
            continue
        match = table.fork()
        Arming().go(match, engage)
        world, fighters = match.world, [HERO, *standing(match.world)]
        for who in fighters:
            amend(world, who, Fighter, die=MIDDLING_MOVEMENT)
        found[engage] = (tuple(_options(world).values()),)
        if world.get(HERO, Engagement).combat is Combat.MELEE:
            for who in (who for who in fighters if world.get(who, Fighter).holds_gun):
                amend(world, who, Fighter, weapon=None)
            found[engage] += (tuple(_options(world).values()),)
    return found


@lru_cache(maxsize=2000)
def _plans(fight: Fight, kit: Sheet) -> tuple[Plan, ...]:
    armed, boxes = _armed(fight, kit), sum(enemy.boxes for enemy in fight.enemies)

    def best(health: int) -> Plan:
        every = (
            Plan(engage, _after(opening, phases[-1], boxes, health))
            for engage, phases in armed.items()
            for opening in phases[0]
        )
        return max(every, key=lambda plan: worth(plan.move_preview))

    return tuple(map(best, range(Health.DEAD)))


def plans(fight: Fight, sheet: Sheet) -> tuple[Plan, ...]:
    """The best plan for a fight, by the health that the hero goes in with."""
    weapons = sorted(
        {thing for thing in sheet.carried if thing.attack or thing.is_gun}, key=lambda thing: thing.name
    )
    return _plans(fight, Sheet(sheet.attack, sheet.defence, carried=tuple(weapons), worn=sheet.worn))


def act(world: World, worth_of_escape: float) -> Command:
    """The expert's order in a fight. `worth_of_escape` is as a share of what a win is worth."""
    legal, health = Round().candidates(world), sheet_of(world).health
    if Interrogate() in legal:
        return Interrogate()
    if Inject() in legal and health >= Health.CRIPPLED:
        return Inject()
    options, boxes = _options(world), _boxes(world)
    if not options:
        return Reload()
    tactics = tuple(options.values())
    values = {action: worth(_after(tactic, tactics, boxes, health)) for action, tactic in options.items()}
    best = max(values, key=lambda action: values[action])
    if Lob() in legal and (values[best] < 0.85 or all(boxes_left(world, each) <= 2 for each in standing(world))):
        return Lob()
    unhit = dict(_spread(threat(world, each, Blow.NORMAL) for each in standing(world))).get(0, 0)
    if Escape() in legal and values[best] < unhit * worth_of_escape * 0.8:
        return Escape()
    draws = [each for each in legal if isinstance(each, Draw)]
    return draws[0] if draws and values[best] < 0.5 and boxes > 2 else best
