"""The action bar's words for the rules' actions, and what a plain click on something should mean."""

import math
from functools import cached_property

from game.engine.machine import Command
from game.modes.skirmish import board
from game.modes.skirmish import commands as do
from game.modes.skirmish.commands import Action
from game.modes.skirmish.components import Agent, Drone, Gear, Implant, Position
from game.modes.skirmish.firefight.terms import Gambit
from game.modes.skirmish.pool import FREE
from game.modes.skirmish.refusals import Why
from game.modes.skirmish.roster import has_moves, is_enemy, name
from game.modes.skirmish.table.geometry import Point
from game.modes.skirmish.tables import CAP_KINDS, INCH
from game.modes.skirmish.terms import Cap, Item, Task
from game.play.rulebook import summary
from game.ui.skirmish.firefight.words import ICONS
from game.ui.skirmish.helm import Helm
from game.ui.skirmish.looks import icon_of
from game.ui.wording import percent

Verb = Task | Cap | Item | Gambit
SNAP = 0.3 * INCH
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
    do.SprayAndPray: Gambit.SPRAY,
    do.BraveTheHeat: Gambit.BRAVE,
    do.GetDown: Gambit.GET_DOWN,
    do.Reload: Gambit.RELOAD,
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
}
LISTS = (Task.COMBAT, Task.CYBER, Task.SUPPORT, Task.ITEM, Task.FIREFIGHT)
"""The buttons that open a list of verbs."""
_AIMED_AT_A_FRIEND: dict[Verb, str] = {
    Gambit.SPRAY: "the ally to cover",
    Cap.MEDIC: "whoever is to be healed",
    Cap.SQUAD_LINK: "the team-mate who is to act",
}
_NOTHING_TO_AIM_AT: dict[Verb, str] = {
    Task.RANGED: "No enemy is on the table",
    Task.MELEE: "No enemy is on the table",
    Task.INTERACT: "There is nothing on the table to interact with",
    Item.SMART_AMMO: "Always at work: there is no need to use it",
    Item.MONO_BLADE: "Always at work: there is no need to use it",
}


def instruction(verb: Verb) -> str:
    return f"{verb}: click {_AIMED_AT_A_FRIEND.get(verb, 'a marked target')}"


def verb_of(action: Action) -> Verb:
    if isinstance(action, do.StartCap | do.Hack):
        return action.cap
    if isinstance(action, do.Throw):
        return action.grenade
    return action.item if isinstance(action, do.UseItem) else _PLAIN[type(action)]


def target_of(action: Action) -> int | None:
    return getattr(action, "target", None)


def icon(verb: Verb) -> str:
    if isinstance(verb, Gambit):
        return ICONS[verb]
    return TASK_ICONS[verb] if isinstance(verb, Task) else icon_of(verb)


def tip(verb: Verb) -> str:
    return f"{verb}\n{summary(str(verb))}"


def listed_under(helm: Helm, button: Task) -> list[Verb]:
    world = helm.world
    if button is Task.FIREFIGHT:
        return [*ICONS] * has_moves(world, helm.actor)
    if button is not Task.ITEM:
        return [cap for cap, kind in CAP_KINDS.items() if kind is button and world.has(helm.actor, Agent)]
    gear = world.find(helm.actor, Gear)
    drones = any(isinstance(option, do.OrderDrone) and world.has(option.target, Drone) for option in helm.options)
    return [*dict.fromkeys(gear.items if gear else ()), *[Task.DRONE] * drones]


class Offer:
    """What a verb could do now."""

    def __init__(self, helm: Helm, verb: Verb) -> None:
        self._helm, self._verb = helm, verb
        self._actions = [helm.priced(option) for option in helm.options if verb_of(option) is verb]

    @cached_property
    def legal(self) -> list[Action]:
        return [action for action in self._actions if self._helm.refusal(action) is None]

    @cached_property
    def why(self) -> str:
        """Why it can do nothing, if it cannot. The nearest target is the likeliest to be the one meant."""
        helm, verb = self._helm, self._verb
        if not self._actions:
            unable = Why.CANNOT(name(helm.world, helm.actor)) if not helm.world.has(helm.actor, Agent) else None
            return _NOTHING_TO_AIM_AT.get(verb) or str(unable or f"Nothing on the table is open to {verb}")

        def distance(action: Action) -> float:
            at = board.whereabouts(helm.world, target_of(action) or helm.actor)
            return math.dist(helm.at, at) if at else 0

        return str(helm.refusal(min(self._actions, key=distance))) if all(map(helm.refusal, self._actions)) else ""


def aimed(helm: Helm, verb: Verb, target: int) -> Action | None:
    found = (option for option in helm.options if verb_of(option) is verb and target_of(option) == target)
    return next(map(helm.priced, found), None)


def usual(helm: Helm, target: int) -> Action | None:
    """What a click on the target means when no verb is chosen. It may be illegal, and then it says why."""
    world = helm.world
    wanted: list[Verb] = [Task.INTERACT, Cap.BLACK_HAT, Task.DRONE, Cap.PILOT]
    if is_enemy(world, helm.actor, target):
        wanted = (
            [Task.MELEE, Task.RANGED] if board.in_contact(world, helm.actor, target) else [Task.RANGED, Task.MELEE]
        )
    elif (implant := world.find(target, Implant)) and implant.live and aimed(helm, Cap.OVERLOAD, target):
        wanted = [Cap.OVERLOAD]
    actions = [action for verb in wanted if (action := aimed(helm, verb, target))]
    return next((action for action in actions if helm.refusal(action) is None), actions[0] if actions else None)


def _contact_spots(helm: Helm, target: int, near: Point) -> list[Point]:
    spots = [*board.contact_spots(helm.world, target, near), board.contact_spots(helm.world, target, helm.at)[0]]
    return [at for at in helm.reach.legal(spots) if board.in_contact(helm.world, helm.actor, target, at)]


def approach(helm: Helm, target: int) -> Action | None:
    """A move into contact with the target, or as far toward it as one move goes."""
    spots = _contact_spots(helm, target, helm.at)
    if spots:
        return helm.priced(do.Move(helm.actor, FREE, min(zip(helm.reach.costs(spots), spots, strict=True))[1]))
    return walk(helm, board.position(helm.world, target))


def walk(helm: Helm, at: Point) -> Action | None:
    """A move to the legal spot nearest the point, drawn into contact with anything that it almost touches."""
    stop = helm.stop_near(at)
    if stop is None:
        return None
    near = (
        e
        for e, _ in helm.world.all(Position)
        if e != helm.actor and board.gap(helm.world, helm.actor, e, stop) < SNAP
    )
    spots = [spot for entity in near for spot in _contact_spots(helm, entity, stop) if math.dist(spot, stop) < SNAP]
    return helm.priced(do.Move(helm.actor, FREE, min(spots, key=lambda spot: math.dist(spot, stop), default=stop)))


def describe(helm: Helm, command: Command) -> str:
    """A command in a few words."""
    if not isinstance(command, Action):
        return "End the phase" if isinstance(command, do.EndPhase) else "Take no more action"
    target, odds = target_of(command), helm.forecast(command)
    whom = f" {name(helm.world, target)}" if target and target != command.actor else ""
    cost = f" · D{command.die}: {percent(odds.success)}" if command.die and odds else ""
    return (
        f"{'Free Move' if command.is_move and not command.die and helm.own_pool else verb_of(command)}{whom}{cost}"
    )
