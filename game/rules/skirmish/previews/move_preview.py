"""How things would stand after a move: who could be shot from there, and who could shoot back."""

from dataclasses import dataclass
from fractions import Fraction

from game.engine.dice import Dice
from game.engine.machine import Match
from game.engine.odds import at_best
from game.engine.stepped_task import Steps
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.commands import GrantedAction, MeleeAttack, Move, RangedAttack
from game.rules.skirmish.components import Agent, Drone, Orders, Pool
from game.rules.skirmish.constants import CONTACT
from game.rules.skirmish.defence import defence_test, shield_test
from game.rules.skirmish.pool import FREE, dice_allowed, dice_left, is_sidelined
from game.rules.skirmish.previews.forecast import forecast
from game.rules.skirmish.previews.hazards import Hazards, hazards_of
from game.rules.skirmish.quiet import is_quiet
from game.rules.skirmish.roster import enemies, on_table, range_of, side
from game.rules.skirmish.terms import Cap, Side
from game.rules.skirmish.triggers.conditions import without_triggers


@dataclass(frozen=True, eq=False)
class MovePreview:
    """The odds from the end of a move.

    Chances of a wound from one attack on the best die, by enemy. Each enemy is taken to stay where it is.
    """

    shots: dict[int, Fraction]
    threats: dict[int, Fraction]
    hazards: Hazards


def _die_to_attack_now(world: World, model: int) -> int | None:
    if orders := world.find(model, Orders):
        return FREE if orders.actions else None
    pool = world.find(model, Pool)
    return max(dice_left(world, model), default=None) if pool and not pool.finished else None


def _die_to_attack_next(world: World, model: int) -> int | None:
    if world.has(model, Drone):
        return FREE
    able = world.has(model, Pool) and not is_sidelined(world, model)
    return max(dice_allowed(world, model), default=None) if able else None


class MovePreviewer:
    """Works out move previews. It is good until the match changes."""

    def __init__(self, match: Match) -> None:
        self._match = without_triggers(match)
        self._chances: dict[object, Fraction] = {}

    def of(self, move: Move) -> Steps[MovePreview | None]:
        """Work out a move's preview, pausing after each enemy since a crowd takes longer than a frame.

        None if the move leaves the table.
        """
        world, model = at_best(self._match, move), move.actor
        if not on_table(world, model):
            return None
        found, own_die = MovePreview({}, {}, hazards_of(world, model)), _die_to_attack_now(world, model)
        for enemy in enemies(world, model):
            yield
            if board.gap(world, model, enemy) > max(
                range_of(world, model), range_of(world, enemy), CONTACT
            ) or not (board.sees(world, model, enemy) or board.in_contact(world, model, enemy)):
                continue
            if (chance := self._wound_chance(world, model, own_die, enemy)) is not None:
                found.shots[enemy] = chance
            if (chance := self._wound_chance(world, enemy, _die_to_attack_next(world, enemy), model)) is not None:
                found.threats[enemy] = chance
        return found

    def _wound_chance(self, world: World, attacker: int, die: int | None, target: int) -> Fraction | None:
        if die is None or (is_quiet(world) and side(world, attacker) is Side.HSEC):
            return None
        attack = (MeleeAttack if board.in_contact(world, attacker, target) else RangedAttack)(attacker, die, target)
        # A Squad Link is one plain action, whoever's turn it is.
        match = Match(world, [GrantedAction(attacker, die, Cap.SQUAD_LINK)], Dice(0))
        if match.check(attack):
            return None
        hit = attack.hit(world)
        # The same rolls give the same odds, so a moving pointer costs little. Only agents have more to them.
        tests = attack.test(world, ()), shield_test(world, hit), defence_test(world, hit)
        rolls = hit.task, world.has(target, Agent) and target, *(t and (t.die, t.count, t.needs) for t in tests)
        if rolls not in self._chances:
            self._chances[rolls] = forecast(match, attack).harm.get(target, Fraction())
        return self._chances[rolls]
