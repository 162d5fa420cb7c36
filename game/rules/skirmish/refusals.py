"""The reasons for which a command is refused, as a player reads them."""

from game.engine.machine import RefusalReason


class Why(RefusalReason):
    NOT_NOW = "That cannot be done now"
    NOT_YOURS = "That model is not yours to command now"
    FINISHED = "{name} has finished for this turn"
    SIDELINED = "{name} is {other} and loses this activation"
    CANNOT = "{name} cannot do that"
    NO_FREE_MOVE = "The Free Move is spent"
    NO_DICE = "{name} has no dice left"
    DIE_GONE = "{name} has no D{die} to spend"
    WRONG_DIE = "This action must be rolled on the D{die}"
    NEEDS_DIE = "That takes a die"
    NO_CHANCE = "No chance: a D{die} at {modifier:+d} cannot reach 4"
    NOT_GRANTED = "{name} cannot be a granted action"

    FIXED = "{name} cannot move"
    NO_ROOM = "A base cannot stand there"
    TOO_FAR = 'No path of {distance:g}" or less leads there'
    ALREADY_THERE = "{name} is already there"
    PACE = "{name} cannot travel any further this turn"
    OUTSIDE_ZONE = "Agents set up inside the deployment zone"

    NO_TARGET = "There is no target for that"
    NOT_ENEMY = "{name} is not an enemy"
    NOT_ALLY = "That needs another agent of the same side"
    NO_SIGHT = "{name} is out of sight"
    POINT_UNSEEN = "That spot is out of sight"
    OUT_OF_RANGE = 'Out of range: {distance:.1f}" against {limit:g}"'
    NO_CONTACT = 'Needs base contact with {name}, which is {distance:g}" away'
    WALLED_OFF = "A wall or a shut door is in the way of {name}"
    ENGAGED = "{name} is in contact with an enemy and cannot shoot or throw"
    UNARMED = "The drone has no {name}"

    RUNNING = "{name} is already running"
    UNHURT = "{name} has no wound to heal"
    ALLY_STUNNED = "{name} is stunned"
    CRASHING = "{name} is crashing, and no stimulant works until the Crash has passed"
    NO_ITEM = "{name} is not carrying {other}"
    NO_SLOT = "{name} has no empty slot"
    ALREADY_LOST = "{name} has already lost its next activation"
    HIJACKED_ALREADY = "{name} has been hijacked once since it last acted"
    NOT_A_SYSTEM = "{name} does not work on {other}"
    NEEDED = "An objective still needs {name}"
    FIRST = "First: {name}"
    ONE_A_TURN = "{name} takes only one hack a turn"
    NOTHING_LEFT = "{name} has nothing more to give"
    ALREADY_YOURS = "{name} already obeys this side"
    NO_DIVES = "Deep dives are not among this mission's house rules"
    NO_NETCAT = "{name}'s NETCAT is destroyed, which leaves only the roll"
    CRACKED = "The core of {name} is already cracked, which leaves only the roll"
    ALREADY_OPEN = "{name} is already open"

    LOCKED = "{name} is locked: hack it with Black Hat or Overload"
    HELD = "{name} obeys the other side"
    DOORWAY = "A model is standing in the doorway"
    NOTHING_TO_DO = "There is nothing to do with {name}"

    NO_MOVES = "Firefight moves are not among this mission's house rules"
    ONE_MOVE = "{name} has made a firefight move in this activation already"
    NO_THREAT = 'No H-SEC model is in sight within 18"'
    UNLOADED = "{name} must reload first, with any die"
    LOADED = "{name} has no need to reload"
    MUST_OPEN = "Get Down must open the activation"
    NO_COVER = 'That needs light or hard cover within a move of 2"'
    NOT_COVER = "That spot is not beside light or hard cover"
    PICK = "Pick {number} of the options"
    ONLY = "This can only be {name}"
    ANOTHER_FIRST = "H-SEC must attack {name} first"

    ONCE_A_TURN = "{name} has been used in this turn"
    USED_UP = "{name} is used up for this mission"
    IN_CONTACT = "{name} is in contact already: use Melee"
    NOBODY_NEAR = 'No enemy that it would stun is within {distance:g}"'
    SHRUGS_OFF = "{name} is a boss, and shrugs off {other}"
    REVIVED = "{name} has been revived once, and can only be carried out"

    NOT_AIMED = "{name} shoots only at whoever its laser is on"
    NO_WEAPON = "{name} is unarmed"
    JAMMED = '{name} is within 8" of a jammer, where links fail'
    BOSS = "{name} is a boss, and cannot be hijacked"
    NOT_YET = "{name} is not in play yet"
    NO_DRONE = "That needs a friendly drone"
    LINKED = "{name} is already linked"
    NOT_LINKED = "Link to the drone with Pilot first"
    NO_LAUNCH = "There is no room beside {name} to launch the drone"
    ORDER_SPENT = "This order has no {name} left"


OF_THE_POINT = (
    Why.NO_ROOM,
    Why.TOO_FAR,
    Why.ALREADY_THERE,
    Why.NOT_COVER,
    Why.POINT_UNSEEN,
    Why.OUT_OF_RANGE,
    Why.NO_CHANCE,
)
"""An action that is aimed at a point and refused for one of these may be legal at another point."""
