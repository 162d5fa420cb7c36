"""The moments at which abilities are asked what they do: after a roll, before a wound, and as phases change."""

from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Frames, Match, Step
from game.engine.world import World
from game.rules.growth import Perk
from game.rules.skirmish.growth.base import ready_rules, rules_of
from game.rules.skirmish.growth.records import (
    Abilities,
    Deed,
    DrawingFire,
    Fired,
    Inoculated,
    Painted,
    Pinned,
    Uses,
)
from game.rules.skirmish.roster import is_down, on_table


def is_standing(world: World, model: int) -> bool:
    return on_table(world, model) and not is_down(world, model)


def after(world: World, deed: Deed) -> tuple["AfterRoll", ...]:
    """The step that follows a roll, if anyone concerned has abilities."""
    return (AfterRoll(deed),) * (world.has(deed.actor, Abilities) or world.has(deed.victim or 0, Abilities))


@record("growth.after_roll")
class AfterRoll(Step):
    deed: Deed

    def run(self, match: Match) -> Frames:
        world, deed, victim = match.world, self.deed, self.deed.victim or 0
        own = ready_rules(world, deed.actor) if is_standing(world, deed.actor) else ()
        theirs = ready_rules(world, victim) if is_standing(world, victim) else ()
        return [
            *(frame for rule in own for frame in rule.after_roll(match, deed)),
            *(frame for rule in theirs for frame in rule.after_attacked(match, victim, deed)),
        ]


def stop_wound(match: Match, model: int) -> bool:
    """Use up whatever keeps a wound off the model. False if nothing does."""
    world = match.world
    if world.has(model, Inoculated):
        world.drop(model, Inoculated)
        match.emit(Fired(model, Perk.INOCULATE))
        return True
    if rule := next((rule for rule in ready_rules(world, model) if rule.stops_wound()), None):
        rule.fire(match, model)
    return rule is not None


def _present(world: World) -> list[int]:
    return [agent for agent, _ in world.all(Abilities) if is_standing(world, agent)]


def begin_turn(match: Match) -> Frames:
    """End what lasted for a turn, and do what abilities do as the next begins."""
    world = match.world
    for kind in (Pinned, Painted, DrawingFire):
        for model, _ in world.all(kind):
            world.drop(model, kind)
    for agent, uses in world.all(Uses):
        world.put(agent, replace(uses, this_turn=()))
    rules = [(agent, rule) for agent in _present(world) for rule in rules_of(world, agent)]
    return [frame for agent, rule in rules for frame in rule.as_turn_begins(match, agent)]


def end_agent_phase(match: Match) -> None:
    for agent in _present(match.world):
        for rule in rules_of(match.world, agent):
            rule.as_phase_ends(match, agent)
