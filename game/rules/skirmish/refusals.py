"""The reasons for which a command is refused, as a player reads them."""

from game.engine.machine import RefusalReason


class Why(RefusalReason):
    NOT_NOW = "That cannot be done now"
    NOT_YOURS = "That model is not yours to command now"
    FINISHED = "{} has finished for this turn"
    SIDELINED = "{} is {} and loses this activation"
    CANNOT = "{} cannot do that"
    NO_FREE_MOVE = "The Free Move is spent"
    NO_DICE = "{} has no dice left"
    DIE_GONE = "{} has no D{} to spend"
    WRONG_DIE = "This action must be rolled on the D{}"
    NEEDS_DIE = "That takes a die"
    NO_CHANCE = "No chance: a D{} at {:+d} cannot reach 4"
    NOT_GRANTED = "{} cannot be a granted action"

    FIXED = "{} cannot move"
    NO_ROOM = "A base cannot stand there"
    TOO_FAR = 'No path of {:g}" or less leads there'
    ALREADY_THERE = "{} is already there"
    PACE = "{} cannot travel any further this turn"
    OUTSIDE_ZONE = "Agents set up inside the deployment zone"

    NO_TARGET = "There is no target for that"
    NOT_ENEMY = "{} is not an enemy"
    NOT_ALLY = "That needs another agent of the same side"
    NO_SIGHT = "{} is out of sight"
    POINT_UNSEEN = "That spot is out of sight"
    OUT_OF_RANGE = 'Out of range: {:.1f}" against {:g}"'
    NO_CONTACT = 'Needs base contact with {}, which is {:g}" away'
    WALLED_OFF = "A wall or a shut door is in the way of {}"
    ENGAGED = "{} is in contact with an enemy and cannot shoot or throw"
    UNARMED = "The drone has no {}"

    RUNNING = "{} is already running"
    UNHURT = "{} has no wound to heal"
    ALLY_STUNNED = "{} is stunned"
    CRASHING = "{} is crashing, and no stimulant works until the Crash has passed"
    NO_ITEM = "{} is not carrying {}"
    NO_SLOT = "{} has no empty slot"
    ALREADY_LOST = "{} has already lost its next activation"
    HIJACKED_ALREADY = "{} has been hijacked once since it last acted"
    NOT_A_SYSTEM = "{} does not work on {}"
    NEEDED = "An objective still needs {}"
    FIRST = "First: {}"
    ONE_A_TURN = "{} takes only one hack a turn"
    NOTHING_LEFT = "{} has nothing more to give"
    ALREADY_YOURS = "{} already obeys this side"
    NO_DIVES = "Deep dives are not among this mission's house rules"
    NO_NETCAT = "{}'s NETCAT is destroyed, which leaves only the roll"
    CRACKED = "The core of {} is already cracked, which leaves only the roll"
    ALREADY_OPEN = "{} is already open"

    LOCKED = "{} is locked: hack it with Black Hat or Overload"
    HELD = "{} obeys the other side"
    DOORWAY = "A model is standing in the doorway"
    NOTHING_TO_DO = "There is nothing to do with {}"

    NO_MOVES = "Firefight moves are not among this mission's house rules"
    ONE_MOVE = "{} has made a firefight move in this activation already"
    NO_THREAT = 'No H-SEC model is in sight within 18"'
    UNLOADED = "{} must reload first, with any die"
    LOADED = "{} has no need to reload"
    MUST_OPEN = "Get Down must open the activation"
    NO_COVER = 'That needs light or hard cover within a move of 2"'
    NOT_COVER = "That spot is not beside light or hard cover"
    PICK = "Pick {} of the options"
    ONLY = "This can only be {}"
    ANOTHER_FIRST = "H-SEC must attack {} first"

    NO_DRONE = "That needs a friendly drone"
    LINKED = "{} is already linked"
    NOT_LINKED = "Link to the drone with Pilot first"
    NO_LAUNCH = "There is no room beside {} to launch the drone"
    ORDER_SPENT = "This order has no {} left"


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
