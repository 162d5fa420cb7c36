"""What a click on a model, a thing or the ground means as an order."""

import math

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish.commands import Action
from game.rules.skirmish.components import (
    MISSION,
    Base,
    Door,
    Footprint,
    Implant,
    Objective,
    Position,
    Terminal,
)
from game.rules.skirmish.constants import BASE, CONTACT, INCH
from game.rules.skirmish.geometry.move_area import stop_within
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.growth.active import active_rules
from game.rules.skirmish.growth.base import shoots_in_contact
from game.rules.skirmish.growth.records import Casualty
from game.rules.skirmish.growth.revival import revivals_for
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.objectives.base import Approach
from game.rules.skirmish.objectives.kinds import approach_of
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.quiet import is_quiet
from game.rules.skirmish.roster import is_enemy, squad
from game.rules.skirmish.terms import Cap, Task
from game.ui.modes.skirmish.hud.action_options import ActionOptions
from game.ui.modes.skirmish.hud.verbs import Verb, target_of, verb_of
from game.ui.modes.skirmish.previews.move_area import outline_of

SNAP = 0.4 * INCH
"""A plain click this near to contact is taken to mean contact."""
LOOKS_LIKE_CONTACT = 0.6 * INCH
"""A gap narrower than this is hard to see between two miniatures, so it is written out."""


def aimed(options: ActionOptions, verb: Verb, target: int) -> Action | None:
    found = (option for option in options.actions if verb_of(option) is verb and target_of(option) == target)
    return next(map(options.with_die, found), None)


def _is_idle_terminal(world: World, entity: int) -> bool:
    """Whether it is a terminal that there is nothing to gain from hacking, so that a plain click must not."""
    terminal = world.find(entity, Terminal)
    is_wanted = any(
        approach_of(step) is Approach.HACK and entity in step.targets for _, step in world.all(Objective)
    )
    return bool(terminal and not (terminal.controls or is_wanted or world.get(MISSION, HouseRules).deep_dives))


def usual(options: ActionOptions, target: int) -> Action | None:
    """What a click on the target means when no verb is chosen. It may be illegal, and then it says why."""
    world = options.world
    wanted: list[Verb] = [Task.INTERACT, Cap.BLACK_HAT, Task.DRONE, Cap.PILOT, Cap.MEDIC]
    if is_enemy(world, options.actor, target):
        strikes = board.in_contact(world, options.actor, target) and not shoots_in_contact(world, options.actor)
        wanted = [Task.MELEE, Task.RANGED] if strikes else [Task.RANGED, Task.MELEE]
        # A Razor is far better with a blade, so whatever reaches the target with one comes first.
        blades = (
            rule.ability for rule in active_rules(world, options.actor) if rule.blade_reach(world, options.actor)
        )
        reaching = [each for each in blades if (blow := aimed(options, each, target)) and not options.refusal(blow)]
        # A shot would raise the alarm, so before it a guard who is one move away is closed in on.
        is_stalked = (
            is_quiet(world) and aimed(options, Task.MELEE, target) and contact_stop(options, target, options.at)
        )
        wanted = [*reaching[::-1], *([Task.MELEE] if is_stalked else wanted)]
    elif revivals := revivals_for(world, options.actor, target):
        wanted = [revivals[0].ability]
    elif (implant := world.find(target, Implant)) and implant.live and aimed(options, Cap.OVERLOAD, target):
        wanted = [Cap.OVERLOAD]
    elif _is_idle_terminal(world, target):
        wanted = [Task.INTERACT]
    actions = [action for verb in wanted if (action := aimed(options, verb, target))]
    return next((action for action in actions if options.refusal(action) is None), actions[0] if actions else None)


def needs_contact(options: ActionOptions, target: int) -> bool:
    """Whether the target is something to work on from contact, and neither a friend nor an enemy."""
    action = None if target in squad(options.world) else usual(options, target)
    return isinstance(action, do.Interact | do.Hack) or options.world.has(target, Casualty)


def things_at_hand(options: ActionOptions) -> list[int]:
    """What the model could work on now and its figure could hide, such as a terminal or a package."""
    world = options.world
    small = (
        entity for entity, _ in world.all(Position) if not (world.has(entity, Base) or world.has(entity, Door))
    )
    touched = (
        each for each in small if board.in_contact(world, options.actor, each) and needs_contact(options, each)
    )
    return [entity for entity in touched if (action := usual(options, entity)) and not options.refusal(action)]


def contact_stop(options: ActionOptions, target: int, near: Point) -> Point | None:
    """The end of a move in contact with the target that is nearest to `near`, if the move allows one."""
    world, reach = options.world, options.reach
    spots = [*board.contact_spots(world, target, near), board.contact_spots(world, target, options.at)[0]]
    # Those leave a little room to spare. At the very end of a move there may be none.
    exact = stop_within(reach, outline_of(reach).intersection(board.contact_region(world, target)), near)
    stops = [at for at in reach.legal([*spots, *filter(None, [exact])]) if at != options.at]
    touching = (at for at in stops if board.in_contact(world, options.actor, target, at))
    return min(touching, key=lambda at: math.dist(at, near), default=None)


def near_misses(options: ActionOptions, at: Point, within: float = LOOKS_LIKE_CONTACT) -> list[tuple[float, int]]:
    """What a base there would almost touch, but not quite, each with its gap. Nearest first."""
    world = options.world
    near = (
        entity
        for entity, position in world.all(Position)
        if math.dist(at, position.at) <= BASE + within or world.has(entity, Footprint)
    )
    gaps = ((board.gap(world, options.actor, entity, at), entity) for entity in near if entity != options.actor)
    return sorted((gap, entity) for gap, entity in gaps if CONTACT < gap < within)


def walk(options: ActionOptions, at: Point, *, exactly: bool = False) -> do.Move:
    """A move to the legal spot nearest the point, drawn into contact with anything that it almost touches.

    With `exactly`, a point that can be reached, or all but reached, is taken as it is.
    """
    stop = options.stop_near(at)
    if stop is None or options.reach.allowance < CONTACT:
        # With nowhere to go, it may still leave by the exit that it stands on.
        return options.with_die(do.Move(options.actor, FREE, options.at))
    if not (exactly and math.dist(stop, at) < SNAP / 2):
        snapped = (contact_stop(options, entity, stop) for _, entity in near_misses(options, stop, SNAP))
        stop = next((spot for spot in snapped if spot and math.dist(spot, stop) < 2 * SNAP), stop)
    return options.with_die(do.Move(options.actor, FREE, stop))
