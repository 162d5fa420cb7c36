"""Why an order is illegal, in the words of a greyed button."""

from enum import Enum

from game.engine.machine import Refusal


class Why(Enum):
    NOT_NOW = "That cannot be done in this phase"
    NOT_YOURS = "Choose one of your own units"
    NOT_AN_ENEMY = "Choose an enemy unit"
    DONE = "It can take no more actions this turn"
    AP = "That needs {} AP, and it has {}"
    ONCE = "{} is allowed once a turn"
    OUTSIDE_ZONE = "Deploy inside your own zone"
    IMMOBILE = "It cannot move"
    TOO_FAR = "It cannot get there"
    NOT_FREE = "That tile is not free"
    OFF_BOARD = "Choose a tile of the board"
    NO_WEAPON = "Choose at least one weapon, each once"
    LACKS = "It has no {}"
    FIRED = "The {} has been used this turn"
    JAMMED = "The {} is jammed"
    RANGE = "Out of range: the {} reaches {}, and that is {} away"
    TOO_CLOSE = "A blast cannot target an adjacent tile"
    NO_SIGHT = "A wall is in the way"
    NO_OVERWATCH = "Melee and blast weapons cannot overwatch"
    COLD = "It has no heat to lose"
    NEVER_HOT = "It never gains heat"
    UNHURT = "It is not damaged"
    NOT_ADJACENT = "That is not next to it"
    NOT_AN_ENGINEER = "Only an engineer can do that"
    ALREADY_COVER = "That tile is cover already"
    RESERVE = "That costs {} LC, and the reserve has {}"
    NOT_BOUGHT = "Your list does not have {}"
    CP = "That costs {} CP now, and you have {}"
    NOT_SHAKEN = "It is not Shaken"
    VEHICLE = "Vehicles do not fit the back alleys"
    LIST = "{}"
    FACTION = "You lead {} in this war"
    BLACKED_OUT = "The enemy's comms are already out"

    def __call__(self, *details: object) -> Refusal:
        return Refusal(self, details)
