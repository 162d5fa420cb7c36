"""Every command, and every prompt that takes one. Each is defined beside its rule."""

from game.rules.skirmish.actions.activation import AgentPhase, EndActivation, EndPhase, ModelActivation
from game.rules.skirmish.actions.base import Action, Decline, GrantedAction
from game.rules.skirmish.actions.blasts import Throw
from game.rules.skirmish.actions.caps import Medic, RaiseShield, SquadLink, StartCap
from game.rules.skirmish.actions.combat import Attack, MeleeAttack, RangedAttack
from game.rules.skirmish.actions.deployment import Begin, ChooseCarrier, Deploy, Deployment
from game.rules.skirmish.actions.drones import DroneControl, OrderDrone, Pilot
from game.rules.skirmish.actions.gear import UseItem
from game.rules.skirmish.actions.hacking import Hack
from game.rules.skirmish.actions.interact import Interact
from game.rules.skirmish.actions.movement import Move
from game.rules.skirmish.diving.action import DeepDive
from game.rules.skirmish.diving.system_commands import Aim, Aiming
from game.rules.skirmish.firefight.follow_ups import Dash, FollowUp, FreeInteract
from game.rules.skirmish.firefight.moves import BraveTheHeat, FirefightMove, GetDown, Reload, SprayAndPray
from game.rules.skirmish.firefight.picking import Pick, Picking
from game.rules.skirmish.growth.catalogue import AbilityAttack, UseAbility

__all__ = [
    "AbilityAttack",
    "Action",
    "AgentPhase",
    "Aim",
    "Aiming",
    "Attack",
    "Begin",
    "BraveTheHeat",
    "ChooseCarrier",
    "Dash",
    "Decline",
    "DeepDive",
    "Deploy",
    "Deployment",
    "DroneControl",
    "EndActivation",
    "EndPhase",
    "FirefightMove",
    "FollowUp",
    "FreeInteract",
    "GetDown",
    "GrantedAction",
    "Hack",
    "Interact",
    "Medic",
    "MeleeAttack",
    "ModelActivation",
    "Move",
    "OrderDrone",
    "Pick",
    "Picking",
    "Pilot",
    "RaiseShield",
    "RangedAttack",
    "Reload",
    "SprayAndPray",
    "SquadLink",
    "StartCap",
    "Throw",
    "UseAbility",
    "UseItem",
]  # fmt: skip
