"""The expert's use of signature actions, perks and loot. Each one's class says what it is worth."""

import math
from collections.abc import Callable, Iterator, Sequence

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.combat import attack_test
from game.rules.skirmish.actions.movement import allowance
from game.rules.skirmish.ai.expert import action_values
from game.rules.skirmish.ai.expert.action_values import Use, When
from game.rules.skirmish.ai.expert.evaluation import IDLE, VITAL, Evaluation
from game.rules.skirmish.ai.expert.route import JobRoute
from game.rules.skirmish.ai.targeting import odds
from game.rules.skirmish.commands import Action, Hack
from game.rules.skirmish.components import Pool
from game.rules.skirmish.constants import BASE
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.growth.active import active_rules
from game.rules.skirmish.growth.appraisal import Timing
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.roster import is_enemy
from game.rules.skirmish.terms import Cap, Task

WHEN = {Timing.FIRST: When.PREPARE, Timing.ERRAND: When.ERRAND, Timing.FIGHT: When.FIGHT, Timing.LAST: When.SETTLE}
STUN = 1.5
"""A stun is worth more than the attacks that it stops, since the enemy also stays put and works no trick."""


class Appraiser:
    """The expert's `Appraisal`. `rate` is what a thousandth of an inch of the agent's progress is worth."""

    def __init__(
        self, evaluation: Evaluation, route: JobRoute, rate: float, dice: tuple[int, ...], best_use: float
    ) -> None:
        self._evaluation, self._route, self._rate = evaluation, route, rate
        self.world, self.agent, self.dice, self.best_use = evaluation.world, evaluation.model, dice, best_use
        self.turns_left, self.alarm_cost = evaluation.left, evaluation.alarm_cost
        self.reserve = action_values.reserve(evaluation)
        self._foes = {foe.entity: foe for foe in evaluation.foes}
        self._views = {(self.agent, self.world): evaluation}

    def _view(self, agent: int, world: World) -> Evaluation:
        if (agent, world) not in self._views:
            self._views[agent, world] = Evaluation(world, agent, self._evaluation.jobs)
        return self._views[agent, world]

    def enemies(self) -> Sequence[int]:
        return list(self._foes)

    def wound_worth(self, enemy: int) -> float:
        return (self._foes.get(enemy) or self._evaluation.foe(enemy)).worth

    def turn_worth(self, enemy: int) -> float:
        return action_values.turn_worth(self._evaluation, self._foes.get(enemy) or self._evaluation.foe(enemy))

    def stun_worth(self, enemy: int) -> float:
        return STUN * self.turn_worth(enemy) - self.alarm_cost

    def attack_worth(self, hit: Hit) -> float:
        die, foe = self.dice[-1], self._foes.get(hit.target) or self._evaluation.foe(hit.target)
        hits = odds(attack_test(self.world, hit, die))
        return self._evaluation.gain(hit, die, foe) / hits if hits else 0

    def action_worth(self, agent: int, world: World) -> float:
        theirs = self._view(agent, world)
        progress = 0.5 * theirs.jobs[agent].leads * (not self.alarm_cost)
        return max(theirs.best_hit(theirs.here, self.dice[-1])[0], progress, IDLE)

    def move_worth(self, to: Point) -> float:
        evaluation, route = self._evaluation, self._route
        caution = min(evaluation.left + 0.4, 1)
        riskier = evaluation.danger(to) - evaluation.danger(evaluation.here)
        return self._rate * min(route.left - route.to_go(to), route.range_left) - riskier * caution

    def errand_worth(self, target: int) -> float:
        route, die = self._route, self.dice[-1]
        if Hack(self.agent, die, Cap.BLACK_HAT, target) not in route.errands(die):
            return 0
        # If the Free Move gets there, the hack is better made from contact.
        walks_up = self.world.get(self.agent, Pool).free_move and 0 < route.left <= allowance(
            self.world, self.agent
        )
        return 0 if walks_up else VITAL * (1 if route.job.leads else 0.5)

    def wounds_coming(self, agent: int) -> float:
        theirs = self._view(agent, self.world)
        return theirs.wounds_at(theirs.here)[0]

    def wound_cost(self, agent: int) -> float:
        return self._evaluation.cost(agent)

    def healing_worth(self, agent: int) -> float:
        return action_values.healing_worth(self._evaluation, agent)


def uses(appraiser: Appraiser, legal: Callable[[Action], bool]) -> Iterator[Use]:
    """Each of the agent's abilities on its best targets: as many as there are dice, if it has no limit."""
    world, agent, dice = appraiser.world, appraiser.agent, appraiser.dice
    for rule in active_rules(world, agent):
        targets = rule.targets(world, agent) if rule.is_ready(world, agent) else ()
        noticed = (each for each in targets if each in appraiser.enemies() or not is_enemy(world, agent, each))
        actions = filter(legal, (rule.action(agent, dice[-1], target) for target in noticed))
        found = [Use(action, rule.worth(appraiser, action.target), WHEN[rule.timing]) for action in actions]
        found.sort(key=lambda use: -use.worth)
        yield from found[: 1 if rule.per_turn or rule.per_mission else len(dice)]


def blade_gain(evaluation: Evaluation, at: Point, die: int) -> float:
    """What the best melee attack would gain that an ability lets the agent make from there, out of contact."""
    world, agent = evaluation.world, evaluation.model
    reach = max((rule.blade_reach(world, agent) for rule in active_rules(world, agent)), default=0)
    near = (foe for foe in evaluation.foes if math.dist(at, foe.at) <= reach + BASE) if reach else ()
    seen = (foe for foe in near if board.view(world, foe.at, at))
    return max((0.9 * evaluation.gain(Hit(agent, foe.entity, Task.MELEE, at), die, foe) for foe in seen), default=0)
