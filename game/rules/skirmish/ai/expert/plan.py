"""One agent's next command: the best use for each die, in the best order, and where to stop."""

import itertools
import math
from collections.abc import Iterator
from functools import cached_property

from game.engine.machine import Match
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.movement import allowance
from game.rules.skirmish.ai.expert import abilities, action_values, piloting
from game.rules.skirmish.ai.expert.action_values import Use, When
from game.rules.skirmish.ai.expert.evaluation import IDLE, VITAL, Evaluation
from game.rules.skirmish.ai.expert.jobs import Job
from game.rules.skirmish.ai.expert.route import JobRoute
from game.rules.skirmish.ai.targeting import odds
from game.rules.skirmish.commands import Action, Move, SquadLink, StartCap, UseItem
from game.rules.skirmish.constants import ADRENAL_BOOST, INCH, MOVE
from game.rules.skirmish.dice_tests import is_linked
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.growth.records import Abilities
from game.rules.skirmish.items.catalogue import held_items
from game.rules.skirmish.items.consumables import Stimulant
from game.rules.skirmish.objectives.base import Approach
from game.rules.skirmish.pool import FREE, dice_left
from game.rules.skirmish.roster import runs, wounds
from game.rules.skirmish.terms import Cap, Task

TRIFLE = 0.02
"""A smaller gain is not worth a command."""
WEIGHED = 12
STEPPING_ASIDE = 0.4


class Plan:
    """The expert's choice of an agent's next action. With `granted` dice the agent has those and no Free Move."""

    def __init__(
        self, match: Match, world: World, jobs: dict[int, Job], agent: int, granted: tuple[int, ...] = ()
    ) -> None:
        self.match, self.world, self.jobs, self.agent = match, world, jobs, agent
        self.dice = granted or dice_left(world, agent)
        self.free = not granted and world.get(agent, c.Pool).free_move
        self.evaluation = Evaluation(world, agent, jobs)
        self.here = self.evaluation.here
        self._legal: dict[Action, bool] = {}

    def legal(self, action: Action) -> bool:
        if action not in self._legal:
            self._legal[action] = self.match.check(action) is None
        return self._legal[action]

    @cached_property
    def job_route(self) -> JobRoute:
        return JobRoute(self.match, self.world, self.agent, self.jobs[self.agent])

    @cached_property
    def rate(self) -> float:
        """What a thousandth of an inch of progress is worth."""
        job = self.jobs[self.agent]
        _, hit = self.evaluation.best_hit(self.here, 10) if job.approach is Approach.ATTACK else (0, None)
        in_range = (
            hit is not None and hit.target == job.target and not is_linked(self.world, self.agent, Task.MELEE)
        )
        return job.rate * (0.25 if in_range else 1) * (2 if job.leads and not self.evaluation.left else 1) / INCH

    # Where to stand

    @cached_property
    def _progress(self) -> list[tuple[float, Point]]:
        """What being here, and at each stop of one move, is worth to the job; best first."""
        job_route = self.job_route
        stops = job_route.stops(tuple(foe.entity for foe in self.evaluation.foes[:3]))
        # Running ahead of cargo that cannot follow gains nothing.
        least, leaving = job_route.left - job_route.range_left, 2 * VITAL if self.jobs[self.agent].leads else 1
        # With its work here done for the turn, it can step aside and come back on the next Free Move.
        may_step_aside = (
            self.evaluation.is_hemmed_in and self.evaluation.left and not (job_route.left or job_route.has_errand)
        )
        rate = self.rate * (STEPPING_ASIDE if may_step_aside and job_route.touch else 1)
        worths = [leaving if self._leaves(at) else -rate * max(stops[at], least) for at in stops]
        return sorted(zip(worths, stops, strict=True), key=lambda pair: -pair[0])

    def _leaves(self, at: Point) -> bool:
        return at != self.here and self.job_route.leaves(at)

    @cached_property
    def standings(self) -> dict[Point, float]:
        """The worth of ending the turn here, and at each stop that might be better."""
        evaluation, job_route = self.evaluation, self.job_route
        top = next(worth for worth, at in self._progress if job_route.allows(at))
        # No cover is worth several wounds' progress, so such stops are spared the costly look at sight.
        bar, caution = top - max(0.5, evaluation.danger(self.here) + 0.3), min(evaluation.left + 0.4, 1)
        near_top = [pair for pair in self._progress if bar <= pair[0] <= top][:WEIGHED]
        if evaluation.is_hemmed_in:
            near_top = [pair for pair in self._progress if pair[0] <= top]
        return {
            at: worth
            - (evaluation.cost_of_leaving_for(at) if self._leaves(at) else evaluation.danger(at) * caution)
            for worth, at in (*(pair for pair in self._progress if pair[1] == self.here), *near_top)
        }

    def _chances_at(self, at: Point, dice: tuple[int, ...]) -> float:
        """Roughly what the dice would gain if spent there."""
        if not dice or self._leaves(at):
            return 0
        die = dice[len(dice) // 2]
        gain = max(self.evaluation.best_hit(at, die)[0], abilities.blade_gain(self.evaluation, at, die), IDLE)
        gain *= len(dice)
        if self.job_route.has_errand and self.job_route.arrived(at):
            gain += VITAL * (1 - 0.45 ** len(dice))
        if is_linked(self.world, self.agent, Task.SUPPORT):
            gain += sum(
                0.6
                * action_values.healing_worth(self.evaluation, friend)
                * min(wounds(self.world, friend), len(dice))
                for friend in self._patients
                if board.in_contact(self.world, self.agent, friend, at)
            )
        return gain

    @cached_property
    def _patients(self) -> list[int]:
        return [friend for friend in self.jobs if friend != self.agent and wounds(self.world, friend)]

    def best_stop(self, dice: tuple[int, ...]) -> tuple[float, Point]:
        """Where to be with these dice still to spend, and how much better that is than here."""
        worths = {at: worth + self._chances_at(at, dice) for at, worth in self.standings.items()}
        best = next(at for at in sorted(worths, key=lambda at: -worths[at]) if self.job_route.allows(at))
        return worths[best] - worths[self.here], best

    # What to spend dice on

    def errand(self) -> Iterator[Use]:
        if self.job_route.has_errand and self.job_route.arrived(self.here):
            worth = VITAL * (1 if self.jobs[self.agent].leads else 0.5)
            for action in self.job_route.errands(self.dice[-1]):
                yield Use(action, worth * action_values.follow_through(self.world, action), When.ERRAND)

    def rolled_moves(self) -> Iterator[Use]:
        """Rolled moves for the ground that the Free Move leaves, and the Boost that lengthens them all."""
        agent, job_route, die = self.agent, self.job_route, self.dice[-1]
        step = max(allowance(self.world, agent), 1)
        beyond = job_route.range_left - step * self.free
        # Arriving with a die in hand gets the errand done a turn sooner.
        arrival = (
            VITAL / 2
            if job_route.has_errand and job_route.left <= job_route.range_left and len(self.dice) > 1
            else 0
        )
        leaving = VITAL if self.jobs[agent].may_leave and job_route.left <= job_route.range_left else 0
        if beyond > 0 and not runs(self.world, agent, Cap.ADRENAL_BOOST) and self.world.has(agent, c.Activating):
            gained = min(beyond, ADRENAL_BOOST * (self.free + 0.65 * (len(self.dice) - 1)))
            worth = self.rate * gained + max(arrival, leaving) * (beyond <= gained) + 0.05
            yield Use(StartCap(agent, die, Cap.ADRENAL_BOOST), worth * bool(gained), When.BOOST)
        if beyond <= 0 and (self.free or (not job_route.left and self.evaluation.danger(self.here) < 2 * IDLE)):
            return
        gain, stop = self.best_stop(() if beyond > step else self.dice[:-1])
        if stop == self.here:
            return
        if self.free:
            gain = min(gain, self.rate * min(beyond, step)) + max(arrival, leaving) * (beyond <= step)
        for k in range(max(min(math.ceil(beyond / step), len(self.dice)), 1)):
            yield Use(
                Move(agent, die, stop), min(gain, self.rate * (beyond - k * step)) if k else gain, When.STRIDE
            )

    def links(self) -> Iterator[Use]:
        """Squad Link, for what a team-mate would do better with the die."""
        world, die = self.world, self.dice[-1]
        supports = is_linked(world, self.agent, Task.SUPPORT)
        for friend, job in self.jobs.items():
            behind = job.leads and world.get(friend, c.Pool).finished
            shoots = supports and is_linked(world, friend, Task.DEFENCE)
            if friend == self.agent or not (behind or shoots):
                continue
            theirs = Plan(self.match, world, self.jobs, friend, (die,))
            options = [*action_values.attacks(theirs.evaluation, (die,))] if shoots else []
            if behind:
                options += theirs.errand()
                ground = min(theirs.job_route.range_left, MOVE)
                if ground > INCH or (ground and theirs.job_route.left <= ground):
                    last = VITAL / 3 if theirs.job_route.left <= ground else 0
                    options.append(
                        Use(
                            Move(friend, die, theirs.here),
                            (0.4 if self.evaluation.left > 1 else 1) * theirs.rate * ground + last,
                            When.STRIDE,
                        )
                    )
            if worth := max((use.worth * odds(use.action.test(world, ())) for use in options), default=0):
                when = When.ERRAND if any(use.when is When.ERRAND for use in options) else When.FIGHT
                yield from (Use(SquadLink(self.agent, die, friend), worth * share, when) for share in (1, 0.6))

    def drugs(self, others: list[Use]) -> Iterator[Use]:
        """Uses of a stimulant. Each costs most of next turn's dice, so it is for a crisis or the last turn."""
        world, agent, die = self.world, self.agent, self.dice[-1]
        best = max((use.worth for use in others), default=0)
        crash = 0.8 * min(self.evaluation.left, 1) * (wounds(world, agent) < 2)
        for drug in held_items(world, agent):
            if isinstance(drug, Stimulant) and (gain := drug.worth(world, agent, len(self.dice))):
                yield Use(UseItem(agent, die, drug.item, agent), gain * best - crash, When.PREPARE)

    def ability_uses(self, others: list[Use]) -> Iterator[Use]:
        if self.world.has(self.agent, Abilities):
            best = max((use.worth for use in others), default=0)
            appraiser = abilities.Appraiser(self.evaluation, self.job_route, self.rate, self.dice, best)
            yield from abilities.uses(appraiser, self.legal)

    def _uses(self) -> list[Use]:
        evaluation, die = self.evaluation, self.dice[-1]
        stop = self.best_stop(())[1] if self.free and evaluation.foes else self.here
        found = [
            *self.errand(),
            *action_values.attacks(evaluation, self.dice),
            *(() if evaluation.alarm_cost else action_values.hacks(evaluation, die)),
            *action_values.grenades(evaluation, die, self.legal),
            *action_values.smoke(evaluation, die),
            *action_values.healing(evaluation, die),
            *action_values.defences(evaluation, die, stop),
            *piloting.uses(evaluation, self.dice),
            *self.rolled_moves(),
            *self.links(),
        ]
        return [*found, *self.drugs(found), *self.ability_uses(found)]

    def assign_dice(self, options: list[Use]) -> list[tuple[Use, int]]:
        """The pairing of dice and uses that gains most, in the order in which to roll them."""
        worthy = sorted((use for use in options if use.worth > TRIFLE), key=lambda use: -use.worth)
        shortlist = list(itertools.islice((use for use in worthy if self.legal(use.action)), len(self.dice) + 1))
        gains = [[use.worth * odds(use.on(die).test(self.world, ())) for die in self.dice] for use in shortlist]
        count = min(len(self.dice), len(shortlist))
        places = range(len(self.dice) - count, len(self.dice))
        best = max(
            itertools.permutations(range(len(shortlist)), count),
            key=lambda order: sum(gains[use][place] for use, place in zip(order, places, strict=True)),
        )
        pairs = [(shortlist[use], self.dice[place]) for use, place in zip(best, places, strict=True)]
        return sorted((p for p in pairs if self.legal(p[0].on(p[1]))), key=lambda p: (p[0].when, -p[0].worth))

    # The command

    def activation(self) -> Action | None:
        """The agent's next action, or None when there is nothing left worth doing."""
        options = self._uses() if self.dice else []
        pairs = self.assign_dice(options) if options else []
        if any(use.when is When.SHARPEN for use, _ in pairs) and sum(use.action.is_attack for use, _ in pairs) < 2:
            pairs = self.assign_dice([use for use in options if use.when is not When.SHARPEN])
        if self.free and (move := self._free_move(pairs)):
            return move
        return pairs[0][0].on(pairs[0][1]) if pairs else None

    def _free_move(self, pairs: list[tuple[Use, int]]) -> Move | None:
        """The Free Move, if the dice are better spent at its far end; otherwise it is kept for the way out."""
        first = next((use.when for use, _ in pairs if use.when is not When.SHARPEN), When.SETTLE)
        if first in (When.PREPARE, When.ERRAND, When.BOOST) or any(use.when is When.STRIDE for use, _ in pairs):
            return None
        now, stop = self.best_stop(self.dice)
        later = self.best_stop(())[0] if first is When.FIGHT else 0
        if first is When.FIGHT and self.job_route.leaves(stop) and not self.jobs[self.agent].leads:
            return None
        move = Move(self.agent, FREE, stop)
        return move if now > later + TRIFLE and self.legal(move) else None

    def granted(self) -> Action | None:
        """The one action that a Squad Link gives."""
        evaluation, die = self.evaluation, self.dice[0]
        options = [
            *self.errand(),
            *action_values.attacks(evaluation, self.dice),
            *(() if evaluation.alarm_cost else action_values.hacks(evaluation, die)),
            *self.rolled_moves(),
        ]
        options += [
            *action_values.grenades(evaluation, die, self.legal),
            *action_values.defences(evaluation, die, self.here),
        ]
        options += list(self.ability_uses(options))
        return next((use.on(die) for use, die in self.assign_dice(options)), None)

    def interrupt(self) -> Action | None:
        """The action to take out of turn, if any. An Overwatch is kept until there is a fair shot."""
        options = [use for use in action_values.attacks(self.evaluation, self.dice) if use.worth > 2 * TRIFLE]
        return next((use.on(die) for use, die in self.assign_dice(options)), None)
