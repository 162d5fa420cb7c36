"""Every command, and every prompt that takes one. Each is defined beside its rule."""

from game.modes.skirmish.actions import Action, Decline, GrantedAction
from game.modes.skirmish.activation import AgentPhase, EndActivation, EndPhase, ModelActivation
from game.modes.skirmish.blasts import Throw
from game.modes.skirmish.caps import Medic, RaiseShield, SquadLink, StartCap
from game.modes.skirmish.combat import Attack, MeleeAttack, RangedAttack
from game.modes.skirmish.deployment import Begin, ChooseCarrier, Deploy, Deployment
from game.modes.skirmish.diving.action import DeepDive
from game.modes.skirmish.diving.privileges import Aim, Aiming
from game.modes.skirmish.drones import DroneControl, OrderDrone, Pilot
from game.modes.skirmish.firefight.follow_ups import Dash, FollowUp, FreeInteract
from game.modes.skirmish.firefight.gambits import BraveTheHeat, FirefightMove, GetDown, Reload, SprayAndPray
from game.modes.skirmish.firefight.picking import Pick, Picking
from game.modes.skirmish.gear import UseItem
from game.modes.skirmish.hacking import Hack
from game.modes.skirmish.interact import Interact
from game.modes.skirmish.movement import Move

__all__ = [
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
    "UseItem",
]  # fmt: skip
