"""The action bar's words for the rules' actions, and what each of them could do now."""

import math
from fractions import Fraction
from functools import cached_property

from game.content.rulebook import summary
from game.engine.machine import Command
from game.rules.growth import Ability, Loot, Signature
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish.commands import Action
from game.rules.skirmish.components import (
    Agent,
    Drone,
    Gear,
)
from game.rules.skirmish.constants import CAP_KINDS
from game.rules.skirmish.firefight.terms import MoveName
from game.rules.skirmish.growth.active import active_rules
from game.rules.skirmish.items.weapons import WEAPONS
from game.rules.skirmish.previews.forecast import Forecast
from game.rules.skirmish.refusals import OF_THE_POINT, Why
from game.rules.skirmish.roster import has_moves, name
from game.rules.skirmish.terms import Cap, Item, Task
from game.translation import tr
from game.ui.kit.wording import percent
from game.ui.modes.skirmish.drawing.looks import TASK_ICONS, icon_of
from game.ui.modes.skirmish.firefight.words import ICONS
from game.ui.modes.skirmish.hud.action_options import ActionOptions

Verb = Task | Cap | Item | MoveName | Ability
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


def chance_of(action: Action, odds: Forecast) -> Fraction:
    """The one chance that stands for an action: of a wound if it is an attack, and otherwise of success."""
    return odds.harm.get(target_of(action) or 0, Fraction()) if action.victim() else odds.success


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
