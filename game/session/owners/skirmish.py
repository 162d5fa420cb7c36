"""Whose order it is in a mission (H45)."""

from collections.abc import Sequence

from game.engine.machine import Command, Event, Match
from game.engine.world import World
from game.rules.dive.state import find_dive
from game.rules.skirmish.components import Drone, Link
from game.rules.skirmish.diving.action import Surfacing
from game.rules.skirmish.events import Breached
from game.rules.skirmish.roster import name, side, squad, turn
from game.rules.skirmish.terms import Breach, Side
from game.session.owners import Owner
from game.session.seating import Seating
from game.translation import tr

MODEL_FIELDS = ("actor", "agent", "drone", "model", "hacker")


def model_of(order: object) -> int | None:
    """The model that a command or a prompt is about."""
    return next(filter(None, (getattr(order, field, None) for field in MODEL_FIELDS)), None)


def agent_behind(world: World, events: Sequence[Event], model: int) -> int | None:
    """The member of the squad who gives the model its orders: a drone's pilot, or a hijacked model's hacker."""
    if model in squad(world):
        return model
    link, drone = world.find(model, Link), world.find(model, Drone)
    seizures = (e for e in reversed(events) if isinstance(e, Breached) and e.breach is Breach.SEIZED)
    hacker = next((e.hacker for e in seizures if e.target == model), None)
    master = link.pilot if link else hacker or (drone and drone.owner)
    return agent_behind(world, events, master) if master and master != model else None


def model_owner(world: World, seating: Seating, events: Sequence[Event], model: int) -> Owner:
    if side(world, model) is Side.HSEC:
        return Owner([seating.hsec_seat(turn(world)) or 0], name(world, model))
    agent = agent_behind(world, events, model)
    return Owner(
        [seating.crew[0] if agent is None else seating.owner(squad(world).index(agent))], name(world, model)
    )


def owner(match: Match, seating: Seating, events: Sequence[Event], command: Command | None) -> Owner:
    dive, model = find_dive(match.world), model_of(command) or model_of(match.prompt)
    if dive and isinstance(dive.request.caller, Surfacing):
        model = dive.request.caller.dive.actor
    return model_owner(match.world, seating, events, model) if model else Owner(seating.crew, tr("The squad"))
