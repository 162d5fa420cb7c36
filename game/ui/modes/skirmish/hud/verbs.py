"""The action bar's words for the rules' actions, and what a plain click on something should mean."""

import math
from functools import cached_property

from game.content.rulebook import summary
from game.engine.machine import Command
from game.engine.world import World
from game.rules.growth import Ability, Loot, Signature
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish.commands import Action
from game.rules.skirmish.components import (
    MISSION,
    Agent,
    Base,
    Door,
    Drone,
    Footprint,
    Gear,
    Implant,
    Objective,
    Position,
    Terminal,
)
from game.rules.skirmish.constants import BASE, CAP_KINDS, CONTACT, INCH
from game.rules.skirmish.firefight.terms import MoveName
from game.rules.skirmish.geometry.move_area import stop_within
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.growth.active import active_rules
from game.rules.skirmish.growth.base import shoots_in_contact
from game.rules.skirmish.growth.records import Casualty
from game.rules.skirmish.growth.revival import revivals_for
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.items.weapons import WEAPONS
from game.rules.skirmish.objectives.base import Approach
from game.rules.skirmish.objectives.kinds import approach_of
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.quiet import is_quiet
from game.rules.skirmish.refusals import OF_THE_POINT, Why
from game.rules.skirmish.roster import has_moves, is_enemy, name, squad
from game.rules.skirmish.terms import Cap, Item, Task
from game.translation import tr
from game.ui.kit.wording import percent
from game.ui.modes.skirmish.drawing.looks import icon_of
from game.ui.modes.skirmish.firefight.words import ICONS
from game.ui.modes.skirmish.hud.action_options import ActionOptions
from game.ui.modes.skirmish.previews.move_area import outline_of

Verb = Task | Cap | Item | MoveName | Ability
SNAP = 0.4 * INCH
"""A plain click this near to contact is taken to mean contact."""
LOOKS_LIKE_CONTACT = 0.6 * INCH
"""A gap narrower than this is hard to see between two miniatures, so it is written out."""
_PLAIN: dict[type[Action], Verb] = {
    do.Move: Task.MOVE,
    do.RangedAttack: Task.RANGED,
    do.MeleeAttack: Task.MELEE,
    do.Interact: Task.INTERACT,
    do.OrderDrone: Task.DRONE,
    do.DeepDive: Task.DIVE,
    do.Pilot: Cap.PILOT,
    do.RaiseShield: Cap.NANO_SHIELD,
    do.Medic: Cap.MEDIC,
    do.SquadLink: Cap.SQUAD_LINK,
    do.SprayAndPray: MoveName.SPRAY,
    do.BraveTheHeat: MoveName.BRAVE,
    do.GetDown: MoveName.GET_DOWN,
    do.Reload: MoveName.RELOAD,
}
TASK_ICONS = {
    Task.MOVE: "move",
    Task.RANGED: "shoot",
    Task.MELEE: "melee",
    Task.INTERACT: "interact",
    Task.COMBAT: "shield",
    Task.CYBER: "chip",
    Task.SUPPORT: "plus",
    Task.ITEM: "grenade",
    Task.DRONE: "drone",
    Task.FIREFIGHT: "bolt",
    Task.DIVE: "eye",
    Task.SPECIAL: "star",
}
LISTS = (Task.COMBAT, Task.CYBER, Task.SUPPORT, Task.ITEM, Task.FIREFIGHT, Task.SPECIAL)
"""The buttons that open a list of verbs."""
_AIMED_AT_A_FRIEND: dict[Verb, str] = {
    MoveName.SPRAY: tr("select the ally to cover"),
    Cap.MEDIC: tr("select whoever is to be healed"),
    Cap.SQUAD_LINK: tr("select the team-mate who is to act"),
}
_NOTHING_TO_AIM_AT: dict[Verb, str] = {
    Task.RANGED: tr("No enemy is on the table"),
    Task.MELEE: tr("No enemy is on the table"),
    Task.INTERACT: tr("There is nothing on the table to interact with"),
    **dict.fromkeys((Signature.REVIVE, Loot.DEFIBRILLATOR), tr("No agent has fallen")),
    **dict.fromkeys(WEAPONS, tr("Always at work: there is no need to use it")),
}


def instruction(verb: Verb) -> str:
    return (
        f"{verb}: {_AIMED_AT_A_FRIEND[verb]}"
        if verb in _AIMED_AT_A_FRIEND
        else tr("{verb}: select a marked target", verb=verb)
    )


def verb_of(action: Action) -> Verb:
    if isinstance(action, do.StartCap | do.Hack):
        return action.cap
    if isinstance(action, do.UseAbility):
        return action.ability
    if isinstance(action, do.Throw):
        return action.grenade
    return action.item if isinstance(action, do.UseItem) else _PLAIN[type(action)]


def target_of(action: Action) -> int | None:
    return getattr(action, "target", None)


def icon(verb: Verb) -> str:
    if isinstance(verb, Ability):
        return verb.slug
    if isinstance(verb, MoveName):
        return ICONS[verb]
    return TASK_ICONS[verb] if isinstance(verb, Task) else icon_of(verb)


def tip(verb: Verb) -> str:
    return f"{verb}\n{summary(str(verb))}"


def listed_under(options: ActionOptions, button: Task) -> list[Verb]:
    world = options.world
    if button is Task.FIREFIGHT:
        return [*ICONS] * has_moves(world, options.actor)
    if button is Task.SPECIAL:
        return [rule.ability for rule in active_rules(world, options.actor)]
    if button is not Task.ITEM:
        return [cap for cap, kind in CAP_KINDS.items() if kind is button and world.has(options.actor, Agent)]
    gear = world.find(options.actor, Gear)
    drones = any(
        isinstance(option, do.OrderDrone) and world.has(option.target, Drone) for option in options.actions
    )
    return [*dict.fromkeys(gear.items if gear else ()), *[Task.DRONE] * drones]


class Offer:
    """What a verb could do now."""

    def __init__(self, options: ActionOptions, verb: Verb) -> None:
        self._options, self._verb = options, verb
        self._actions = [options.with_die(option) for option in options.actions if verb_of(option) is verb]

    @cached_property
    def legal(self) -> list[Action]:
        return [action for action in self._actions if self._options.refusal(action) is None]

    @cached_property
    def why(self) -> str:
        """Why it can do nothing, if it cannot. The nearest target that needs it is likeliest to be meant."""
        options, verb = self._options, self._verb
        if not self._actions:
            unable = (
                Why.CANNOT(name(options.world, options.actor))
                if not options.world.has(options.actor, Agent)
                else None
            )
            return _NOTHING_TO_AIM_AT.get(verb) or str(
                unable or tr("Nothing on the table is open to {verb}", verb=verb)
            )

        def unlikeliness(action: Action) -> tuple[bool, float]:
            at, refusal = (
                board.location_of(options.world, target_of(action) or options.actor),
                options.refusal(action),
            )
            return refusal is not None and refusal.reason is Why.UNHURT, math.dist(options.at, at) if at else 0

        return (
            ""
            if any(map(self._is_open, self._actions))
            else str(options.refusal(min(self._actions, key=unlikeliness)))
        )

    def _is_open(self, action: Action) -> bool:
        """Whether it is legal, or might be at a point that the rules' sample leaves out."""
        refusal = self._options.refusal(action)
        if refusal is None or self._options.dive_in_place_of(action):
            return True
        return action.is_aimed_at_a_point and refusal.reason in OF_THE_POINT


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


def describe(options: ActionOptions, command: Command) -> str:
    """A command in a few words."""
    if not isinstance(command, Action):
        return tr("End the phase") if isinstance(command, do.EndPhase) else tr("Take no more action")
    target, odds = target_of(command), options.forecast(command)
    whom = f" {name(options.world, target)}" if target and target != command.actor else ""
    cost = f" · D{command.die}: {percent(odds.success)}" if command.die and odds else ""
    is_free_move = command.is_move and not command.die and options.own_pool
    verb = tr("Free Move") if is_free_move else verb_of(command)
    return f"{verb}{whom}{cost}"
