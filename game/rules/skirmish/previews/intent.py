"""What H-SEC would do if the Agent Phase ended now, estimated by playing their phase on forks with fresh dice."""

from collections import Counter, defaultdict
from fractions import Fraction

from game.engine.dice import Dice
from game.engine.machine import Event, Match
from game.engine.stepped_task import Steps
from game.rules.skirmish.actions.activation import EndPhase
from game.rules.skirmish.ai import computer
from game.rules.skirmish.components import MISSION
from game.rules.skirmish.events import Attacked, Wounded
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.roster import turn
from game.rules.skirmish.triggers.conditions import without_triggers
from game.rules.skirmish.units.waves import SendWave

SAMPLES = 40
ENOUGH = 16
"""The samples from which an estimate is worth showing."""


class Intent:
    """The estimate, which sharpens as `sample` runs. The match must be waiting at its Agent Phase."""

    def __init__(self, match: Match) -> None:
        self._match, self.samples = without_triggers(match).fork(), 0
        self._wounded, self._attacked = Counter[int](), set[int]()
        self._first_targets: dict[int, Counter[int]] = defaultdict(Counter)

    def wound_chance(self, model: int) -> Fraction:
        """The share of samples in which the model was wounded."""
        return Fraction(self._wounded[model], max(self.samples, 1))

    def is_at_risk(self, model: int) -> bool:
        """Whether the model was attacked or wounded in any sample."""
        return model in self._attacked or model in self._wounded

    def target_of(self, enemy: int) -> tuple[int, Fraction] | None:
        """Whom the enemy most often attacked first, and in what share of samples. None if it never attacked."""
        most = self._first_targets[enemy].most_common(1)
        return (most[0][0], Fraction(most[0][1], self.samples)) if most else None

    def sample(self, count: int = SAMPLES) -> Steps[None]:
        while self.samples < count:
            events = yield from self._play(Dice(-1 - self.samples))
            self._wounded.update({event.model for event in events if isinstance(event, Wounded)})
            self._attacked.update(event.target for event in events if isinstance(event, Attacked))
            first = {event.attacker: event.target for event in reversed(events) if isinstance(event, Attacked)}
            for attacker, target in first.items():
                self._first_targets[attacker][target] += 1
            self.samples += 1

    def _play(self, dice: Dice) -> Steps[list[Event]]:
        """Play one H-SEC Phase. Every Overwatch fires, as the computer's does."""
        match = Match(self._match.world.fork(), self._match.stack, dice)
        now, events = turn(match.world), match.submit(EndPhase())
        # A wave that only arrives can wound nobody.
        waves_attack = match.world.get(MISSION, HouseRules).waves_attack
        while (
            match.stack and turn(match.world) == now and (waves_attack or not isinstance(match.stack[-1], SendWave))
        ):
            if match.prompt:
                events += match.submit(computer.choose(match))
                yield
            else:
                events += match.advance()
        return events
