"""What every ability can do, how its class is registered, and the questions that the other rules ask of them."""

from collections.abc import Callable, Iterator
from typing import ClassVar, TypeVar

from game.engine.machine import Frames, Match
from game.engine.world import World
from game.rules.growth import Ability
from game.rules.skirmish.growth.records import Abilities, Deed, Fired, Uses
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.roster import PLACED, on_table
from game.rules.skirmish.terms import Task

PINNED = -2
PIN_WORTH = 0.55
"""The share of an enemy's turn that a bot expects a pin to spoil."""
PAINTED = -2
_UNUSED = Uses()


class AbilityRule:
    """The rule of one ability. In each hook, `agent` is the one who has it.

    Previews and bots see a modifier through the odds.
    """

    sound: ClassVar[str] = "pass"
    is_aura: ClassVar[bool] = False
    """Whether `defence_bonus` and `stride` are asked about the agent's team-mates too."""
    per_turn: ClassVar[int] = 0
    per_mission: ClassVar[int] = 0
    """How often it can work. 0 is no limit."""
    links: ClassVar[tuple[Task, ...]] = ()
    """The tasks for which it gives a second die."""
    lunge: ClassVar[int] = 0
    """What it adds to the length of a Lunge."""
    shoots_in_contact: ClassVar[bool] = False
    holds_overwatch: ClassVar[bool] = False
    takedown_worth: ClassVar[float] = 0
    """What it adds, for a bot, to a melee takedown. A worth is in agents' wounds."""

    def __init__(self, ability: Ability) -> None:
        self.ability = ability

    def is_ready(self, world: World, agent: int) -> bool:
        """Whether it is still within its limits."""
        uses = world.find(agent, Uses) or _UNUSED
        limits = (self.per_turn, uses.this_turn), (self.per_mission, uses.this_mission)
        return all(not limit or so_far.count(self.ability) < limit for limit, so_far in limits)

    def count_use(self, world: World, agent: int) -> None:
        if self.per_turn or self.per_mission:
            uses = world.find(agent, Uses) or _UNUSED
            world.put(agent, Uses((*uses.this_turn, self.ability), (*uses.this_mission, self.ability)))

    def fire(self, match: Match, agent: int, target: int | None = None) -> None:
        """Count a use of it, and tell the player."""
        self.count_use(match.world, agent)
        match.emit(Fired(agent, self.ability, target))

    def test_bonus(self, task: Task, security: int) -> int:
        """What is added to any test of the agent's. `security` has been taken off it."""
        return 0

    def attack_bonus(self, world: World, agent: int, hit: Hit) -> int:
        """What is added to the agent's roll for this shot or blow."""
        return 0

    def target_bonus(self, world: World, agent: int, hit: Hit) -> int:
        """What is added to the defence of whoever the agent shoots or strikes."""
        return 0

    def defence_bonus(self, world: World, agent: int, hit: Hit) -> int:
        return 0

    def stride(self, world: World, agent: int, mover: int) -> int:
        """What is added to the length of a move."""
        return 0

    def allows_no_defence(self, hit: Hit) -> bool:
        return False

    def turns_back(self, hit: Hit) -> bool:
        """Whether this hit on the agent wounds its attacker instead."""
        return False

    def stops_wound(self) -> bool:
        return False

    def after_roll(self, match: Match, deed: Deed) -> Frames:
        """Do what follows an action of the agent's."""
        return ()

    def after_attacked(self, match: Match, agent: int, deed: Deed) -> Frames:
        """Do what follows an attack on the agent."""
        return ()

    def as_turn_begins(self, match: Match, agent: int) -> Frames:
        return ()

    def as_phase_ends(self, match: Match, agent: int) -> None:
        """Do what it does as the Agent Phase ends."""
        return


R = TypeVar("R", bound=AbilityRule)
RULES: dict[Ability, AbilityRule] = {}


def rule_of(ability: Ability) -> Callable[[type[R]], type[R]]:
    """Register the class as the ability's rule."""

    def register(cls: type[R]) -> type[R]:
        RULES[ability] = cls(ability)
        return cls

    return register


def _by_agent(world: World) -> dict[int, list[AbilityRule]]:
    return {agent: [RULES[each] for each in dict.fromkeys(own.held)] for agent, own in world.all(Abilities)}


def rules_of(world: World, model: int) -> list[AbilityRule]:
    """The rules of the model's abilities, once each. The list is shared, and must not be changed."""
    return world.derive(_by_agent, Abilities)[model] if world.has(model, Abilities) else []


def ready_rules(world: World, model: int) -> Iterator[AbilityRule]:
    return (rule for rule in rules_of(world, model) if rule.is_ready(world, model))


def _auras(world: World) -> list[tuple[int, AbilityRule]]:
    present = (agent for agent, _ in world.all(Abilities) if on_table(world, agent))
    return [(agent, rule) for agent in present for rule in rules_of(world, agent) if rule.is_aura]


def rules_over(world: World, model: int) -> list[tuple[int, AbilityRule]]:
    """The model's own rules and its team's auras, each with the agent who has it."""
    if not world.has(model, Abilities):
        return []
    own = [(model, rule) for rule in rules_of(world, model) if not rule.is_aura]
    return own + world.derive(_auras, Abilities, PLACED)


def strides(world: World, model: int) -> dict[Ability, int]:
    """What each ability adds to the model's next move."""
    found = ((rule.ability, rule.stride(world, agent, model)) for agent, rule in rules_over(world, model))
    return {ability: length for ability, length in found if length}


def shoots_in_contact(world: World, model: int) -> bool:
    return any(rule.shoots_in_contact for rule in rules_of(world, model))


def bars_defence(world: World, hit: Hit) -> AbilityRule | None:
    """The attacker's ability that leaves the target no defence against this hit, if it has one."""
    rules = (rule for rule in rules_of(world, hit.attacker) if rule.allows_no_defence(hit))
    return next((rule for rule in rules if rule.is_ready(world, hit.attacker)), None)
