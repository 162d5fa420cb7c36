"""The rulebook's words."""

import re
from enum import IntEnum

from game.engine.machine import RefusalReason
from game.engine.terms import Term
from game.translation import tr


def slug(name: str) -> str:
    """A name as it is compared. Names ignore letter case, and treat space, `-` and `_` alike."""
    return re.sub(r"[\s_-]+", "-", name.strip().casefold())


class Health(IntEnum):
    """The states of health (S4). The value is the levels of damage taken."""

    UNHURT = 0
    BRUISED = 1
    HURT = 2
    BLEEDING = 3
    CRIPPLED = 4
    DEAD = 5

    def __str__(self) -> str:
        return (tr("Unhurt"), tr("Bruised"), tr("Hurt"), tr("Bleeding"), tr("Crippled"), tr("Dead"))[self]


class Ability(Term):
    ANALYZER = "Analyzer"
    SCOPULAR_VISION = "Scopular Vision"
    TEMPERATURE_REGULATOR = "Temperature Regulator"
    SUPER_JUMP = "Super Jump"
    CLIMBING = "Climbing"
    SUPER_STRENGTH = "Super Strength"
    SUPER_SPEED = "Super Speed"
    X_RAY = "X-Ray"
    HACKING_DEVICE = "Hacking Device"
    SELF_REPAIR = "Self Repair"


class Part(Term):
    BODY = "Body"
    ARMS = "Arms"
    LEGS = "Legs"
    HEAD = "Head"


class Kind(Term):
    WEAPON = "Weapon"
    ARMOUR = "Armour"
    ITEM = "Item"
    PACK = "Pack"
    SPECIAL = "Special"


class Combat(Term):
    MELEE = "Melee"
    GUN = "Gun combat"


class Blow(Term):
    NORMAL = "Strike"
    GUARDED = "Guarded hit"
    FIERCE = "Fierce strike"


class Tactic(Term):
    """What an enemy's card has it do in a round (S51)."""

    ATTACK = "attack"
    PREPARE = "prepare"
    HEAVY = "heavy attack"
    GUARD = "guard"


class Source(Term):
    """Where a part of a roll's bonus, or of the number that it must reach, comes from."""

    OWN = "own"
    WEAPON = "weapon"
    WOUNDED_ARM = "wounded arm"
    BULLETS = "added bullets"
    AIM = "aim"
    HEAVY = "heavy blow"
    GUARDED = "guarded"
    FIERCE = "fierce"
    PART = "difficulty"
    ARMOUR = "armour"
    MOVEMENT = "movement"
    COVER = "cover"


class Score(Term):
    ATTACK = "Attack"
    DEFENCE = "Defence"


class Exit(Term):
    """How a fight or a test came out."""

    WON = "won"
    FAILED = "failed"
    ESCAPED = "escaped"
    FLED = "fled"
    INTERROGATED = "interrogated"


class Why(RefusalReason):
    """Why a command is refused."""

    NOT_NOW = "That cannot be done now."
    CREDITS = "Needs {number} credits."
    SKILL = "Needs {number} skill points."
    NEEDS = "Needs {name}."
    CLOSED = "That way is closed."
    INSTALLED = "Already installed."
    NO_REFUND = "Only what you have just bought can go back."
    NOT_CARRIED = "You are not carrying that."
    NOT_HERE = "That is not on offer."
    TOO_HEAVY = "You carry {number} lb and can manage {other_number}. Discard something first."
    TOO_MANY = "Your packs have room for {room} and you carry {carried}. Use or discard an item first."
    NO_ROOM = "No room: items need space in a pack."
    NO_STRENGTH = "Too heavy to carry."
    SAME_PACK = "You cannot carry two packs of one name."
    NOT_ARMOUR = "That is not armour."
    ARMOUR_IN_COMBAT = "Armour cannot be changed in a section with combat."
    NOT_WORN = "You are not wearing that."
    IN_COMBAT = "Not in the middle of a fight."
    NOT_BLEEDING = "You are not bleeding."
    BANDAGED = "You are already bandaged."
    UNHURT = "You are unhurt."
    NO_USE = "That has no use here."
    NOT_WEAPON = "That is no weapon for this fight."
    GUN_FIGHT = "This fight is at range: take a gun."
    CAUGHT_UNARMED = "You are caught with empty hands. A round of the fight can be spent to draw a blade."
    NO_TARGET = "Choose an enemy who is still standing, once each."
    STRIKE_WITH_GUN = "No special strikes while you hold a gun."
    ARMED = "You can draw only when unarmed."
    EMPTY = "Your gun is empty: reload."
    FULL = "Your gun is full."
    AIMED = "You have taken aim already."
    JUST_IN_COVER = "You cannot take cover two rounds running."
    NO_SUCH_RULE = "This book is played without that rule."
    BULLETS = "That takes {number} bullets and you have {other_number}."
    RATE_OF_FIRE = "This gun adds at most {number}, and to one target only."
    NO_ESCAPE = "There is no escape from this fight."
    NO_INTERROGATION = "Nobody here will talk."
    NOT_CRIPPLED = "The last enemy standing must be Crippled."
