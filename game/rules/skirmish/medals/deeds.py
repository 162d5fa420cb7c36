"""What a mission's events add up to, in the terms that medals ask for."""

from collections import Counter
from collections.abc import Iterable

from game.engine.machine import Event
from game.engine.world import World
from game.rules.skirmish.actions.hacking import is_machine
from game.rules.skirmish.components import MISSION, Exit, Objective, Pool, Result, Trooper
from game.rules.skirmish.events import (
    Attacked,
    Breached,
    ObjectiveChanged,
    PhaseBegan,
    Removed,
    Tested,
    Thrown,
    Wounded,
)
from game.rules.skirmish.firefight.events import Sprayed
from game.rules.skirmish.objectives.steps import fate
from game.rules.skirmish.quiet import AlarmRaised
from game.rules.skirmish.roster import in_squad, side, squad
from game.rules.skirmish.specialists.records import Detonated
from game.rules.skirmish.terms import AlarmCause, Breach, Fate, Side, Status, Task


class Deeds:
    """The counts for one game. `world` is the one that the events have led to."""

    def __init__(self, world: World, events: Iterable[Event]) -> None:
        self.world, self.wounded, self.sabotaged = world, Counter[int](), set[int]()
        self.takedowns = self.melee_takedowns = self.blast_takedowns = self.shots = 0
        self.last_step_turn = self._turn = 0
        """The turn in which a required step was last met."""
        self.alarm: AlarmCause | None = None
        self._attack: Event | None = None
        for event in events:
            self._note(event)

    @property
    def wounds(self) -> int:
        """The agents' wounds, healed or not."""
        return sum(count for model, count in self.wounded.items() if in_squad(self.world, model))

    @property
    def agents_lost(self) -> int:
        """Those who are down, and those whom the mission's end leaves on a table that has an exit."""
        world = self.world
        fates, is_stranding = (
            [fate(world, agent) for agent in squad(world)],
            world.has(MISSION, Result) and world.all(Exit),
        )
        return fates.count(Fate.DOWN) + (fates.count(None) if is_stranding else 0)

    def _note(self, event: Event) -> None:
        world = self.world
        match event:
            case PhaseBegan(turn):
                self._turn = turn
            case Tested(test) if test.task is not Task.DEFENCE:
                self._attack = None
            case Attacked(attacker, _, task):
                self._attack = event
                self.shots += task is Task.RANGED and self._is_ours(attacker)
            case Sprayed():
                self._attack = event
                self.shots += 1
            case Thrown() | Detonated():
                self._attack = event
            case Wounded(model):
                self.wounded[model] += 1
            case Removed(model, Fate.DOWN, int()) if world.has(model, Pool) and side(world, model) is Side.HSEC:
                self.takedowns += 1
                self.melee_takedowns += isinstance(self._attack, Attacked) and self._attack.task is Task.MELEE
                self.blast_takedowns += isinstance(self._attack, Thrown | Detonated)
            case Breached(hacker, target, Breach.SHUT_DOWN | Breach.SEIZED) if is_machine(world, target):
                self.sabotaged |= {target} if self._is_ours(hacker) else set()
            case ObjectiveChanged(objective, Status.MET):
                if (step := world.find(objective, Objective)) and not step.optional:
                    self.last_step_turn = self._turn
            case AlarmRaised(cause):
                self.alarm = cause

    def _is_ours(self, model: int) -> bool:
        """Whether it is an agent or an agent's drone. A machine that has been seized is neither."""
        return side(self.world, model) is Side.AGENTS and not self.world.has(model, Trooper)
