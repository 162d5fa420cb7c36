"""What the computer does with an agent's CAPs and gear, on top of the H-SEC tactics (H48)."""

from collections.abc import Callable, Iterator

from game.engine.machine import Command
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.base import Action
from game.rules.skirmish.actions.caps import team
from game.rules.skirmish.actions.hacking import is_machine
from game.rules.skirmish.ai.hsec import Tactics, attack
from game.rules.skirmish.ai.targeting import TargetEvaluator
from game.rules.skirmish.commands import (
    Decline,
    EndActivation,
    Hack,
    Medic,
    RaiseShield,
    SquadLink,
    StartCap,
    Throw,
    UseItem,
)
from game.rules.skirmish.components import Shield
from game.rules.skirmish.dice_tests import is_linked
from game.rules.skirmish.items.catalogue import held_items
from game.rules.skirmish.items.consumables import Macro, Medicine, Stimulant
from game.rules.skirmish.items.grenades import GRENADES
from game.rules.skirmish.roster import enemies, is_enemy, side, wounds
from game.rules.skirmish.terms import Cap, Task

Legal = Callable[[Command], bool]


def activation(world: World, agent: int, legal: Legal) -> Command:
    tactics = Tactics(world, agent)
    if move := tactics.contest() or tactics.free_move():
        return move
    ideas = _ideas(tactics) if tactics.dice else ()
    return next(filter(legal, ideas), None) or tactics.action() or EndActivation(agent)


def reaction(world: World, agent: int, die: int, legal: Legal) -> Command:
    """An Overwatch or Squad Link action: attack if there is anyone to attack."""
    hit = TargetEvaluator(world, agent, die).target(board.position(world, agent))
    return attack(hit, die) if hit and legal(attack(hit, die)) else Decline()


def _ideas(tactics: Tactics) -> Iterator[Action]:
    """A rival's possible actions, best first.

    The small die goes on preparation, and the big one is kept for the attack.
    """
    world, agent, dice = tactics.world, tactics.model, tactics.dice
    small, big, hit = dice[0], dice[-1], tactics.targeting.target(tactics.here)
    held = held_items(world, agent)
    macros = sorted((each for each in held if isinstance(each, Macro) and each.kills), key=lambda each: -each.kills)
    for patient in team(world, agent):
        if wounds(world, patient) >= (1 if is_linked(world, agent, Task.SUPPORT) or not hit else 2):
            yield from (UseItem(agent, big, each.item, patient) for each in held if isinstance(each, Medicine))
            yield Medic(agent, big, patient)
    for machine in (enemy for enemy in enemies(world, agent) if is_machine(world, enemy)):
        yield from (UseItem(agent, big, macro.item, machine) for macro in macros)
        if is_linked(world, agent, Task.CYBER):
            yield Hack(agent, big, Cap.HIJACK, machine)
    yield from _throws(world, agent, big)
    for drug in held if hit else ():
        if isinstance(drug, Stimulant) and drug.suits_attack(world, agent, len(dice)):
            yield UseItem(agent, small, drug.item, agent)
    if hit and len(dice) == 3:
        if is_linked(world, agent, Task.COMBAT):
            yield StartCap(agent, small, Cap.WIRED_REFLEX if hit.task is Task.MELEE else Cap.TARGET_SYSTEM)
        elif hit.task is Task.RANGED and not world.has(agent, Shield):
            yield RaiseShield(agent, small, board.position(world, hit.target))
    elif not hit:
        yield from _while_closing_in(tactics)


def _while_closing_in(tactics: Tactics) -> Iterator[Action]:
    world, agent, dice = tactics.world, tactics.model, tactics.dice
    for ally in team(world, agent):
        if ally != agent and TargetEvaluator(world, ally, dice[-1]).target(board.position(world, ally)):
            yield SquadLink(agent, dice[-1], ally)
    if len(dice) == 3 and not tactics.pool.spent:
        yield StartCap(agent, dice[0], Cap.ADRENAL_BOOST)
    elif len(dice) == 1:
        yield StartCap(agent, dice[0], Cap.DERMAL_ARMOR if is_linked(world, agent, Task.MELEE) else Cap.OVERWATCH)


def _throws(world: World, agent: int, die: int) -> Iterator[Throw]:
    """Throws that catch enough enemies, and no friend."""
    for throw in Throw.choices(world, agent, die):
        caught = [hit.target for hit in throw.hits(world)]
        safe = all(side(world, model) is not side(world, agent) for model in caught)
        if safe and sum(is_enemy(world, agent, model) for model in caught) >= (GRENADES[throw.grenade].crowd):
            yield throw
