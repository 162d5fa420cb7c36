"""The rulebook's words. Files store a member's name; its value is what a player reads."""

from game.engine.terms import Term
from game.rules.crew import Protocol as Protocol


class Side(Term):
    AGENTS = "Agents"
    HSEC = "H-SEC"
    NEUTRAL = "Neutral"

    def opposes(self, other: "Side") -> bool:
        return self is not other and self is not Side.NEUTRAL and other is not Side.NEUTRAL


class Phase(Term):
    DEPLOYMENT = "Deployment"
    AGENT = "Agent Phase"
    HSEC = "H-SEC Phase"


class Body(Term):
    HUMAN = "human"
    DRONE = "drone"
    CYBORG = "cyborg"


class Behaviour(Term):
    """How the computer moves a unit."""

    ASSAULT = "Assault"
    HOLD = "Hold"
    RUSH = "Rush"
    ESCORT = "Escort"


class Trait(Term):
    """A unit's special rule. Each has a class in `units.traits` or `specialists.tricks`."""

    PLATED = "Plated"
    SELF_REPAIR = "Self-repair"
    SHIELD = "Shield-bearer"
    MARKSMAN = "Marksman"
    GRENADIER = "Grenadier"
    HOUND = "Hound"
    JAMMER = "Jammer"
    NETRUNNER = "Netrunner"
    MEDIC = "Field medic"
    CAPTAIN = "Captain"
    SPOTTER = "Spotter"


class Trick(Term):
    """What a specialist or a boss has just done."""

    AIMED = "Takes aim"
    LAID = "Lays a charge"
    BIT = "Parting bite"
    UNDID = "Undoes a hack"
    LOCKED = "Locks a door"
    REVIVED = "Revives"
    NAMED = "Names a target"
    MARKED = "Marks"
    LAUNCHED = "Launches"
    CHANGED = "Changes"


class When(Term):
    """What fires a trigger."""

    TURN = "turn"
    ENTER = "enter"
    OPENED = "opened"
    HACKED = "hacked"
    WOUNDED = "wounded"
    REMOVED = "removed"
    MET = "met"
    ALARM = "alarm"


class AlarmCause(Term):
    """What ends a quiet start."""

    TIME = "The shift has changed"
    SEEN = "An agent was seen"
    SHOT = "A shot was heard"
    GRENADE = "A grenade was heard"
    HACK = "A hack failed"
    STRUGGLE = "A struggle was heard"
    TRIGGER = "They know that you are here"


class Task(Term):
    MOVE = "Move"
    RANGED = "Shoot"
    MELEE = "Melee"
    DEFENCE = "Defend"
    CYBER = "Cyber"
    COMBAT = "Combat"
    SUPPORT = "Support"
    INTERACT = "Interact"
    DRONE = "Drone order"
    ITEM = "Item"
    DIVE = "Deep dive"
    FIREFIGHT = "Firefight"
    SPECIAL = "Special"


class Cap(Term):
    BLACK_HAT = "Black Hat"
    OVERLOAD = "Overload"
    HIJACK = "Hijack / Resist"
    PILOT = "Pilot"
    WIRED_REFLEX = "Wired Reflex"
    TARGET_SYSTEM = "Target System"
    DERMAL_ARMOR = "Dermal Armor"
    NANO_SHIELD = "Nano-Shield"
    ADRENAL_BOOST = "Adrenal Boost"
    MEDIC = "Medic"
    OVERWATCH = "Overwatch"
    SQUAD_LINK = "Squad Link"


class Item(Term):
    SMART_AMMO = "Smart Ammo"
    MONO_BLADE = "Mono-blade"
    FRAG = "Frag"
    EMP = "EMP"
    FLASH_BANG = "Flash Bang"
    SMOKE = "Smoke"
    GIBSON = "Gibson"
    BANKS = "Banks"
    PKD = "PKD"
    WILLIAMS = "Williams"
    HYPER_SPACE = "Hyper Space"
    NEO = "Neo"
    MCCOY = "McCoy"
    MED_KIT = "Med-kit"


class HardPoint(Term):
    GUN = "Gun"
    BLADE = "Blade"
    MAGIC_BAG = "Magic Bag"


class Terrain(Term):
    WALL = "Wall"
    OBSTRUCTION = "Obstruction"
    LIGHT_COVER = "Light cover"
    HARD_COVER = "Hard cover"


class Cover(Term):
    """The grades of cover, from worst to best for the target."""

    NONE = "In the open"
    OBSTRUCTION = "Obstruction"
    LIGHT = "Light cover"
    HARD = "Hard cover"

    @property
    def rank(self) -> int:
        return _COVER_RANKS[self]


_COVER_RANKS = {cover: rank for rank, cover in enumerate(Cover)}


class Source(Term):
    """What a modifier comes from."""

    OBSTRUCTION = "Obstruction"
    LIGHT_COVER = "Light cover"
    HARD_COVER = "Hard cover"
    BLOCKED_THROW = "In the way"
    SMART_AMMO = "Smart Ammo"
    MONO_BLADE = "Mono-blade"
    FRAG = "Frag"
    EMP = "EMP"
    BLACK_HAT = "Black Hat"
    WIRED_REFLEX = "Wired Reflex"
    TARGET_SYSTEM = "Target System"
    DERMAL_ARMOR = "Dermal Armor"
    OVERWATCH = "Overwatch"
    SECURITY = "Security"
    CHALLENGE = "Challenge"
    DRILLED = "Drilled"
    RATTLED = "Rattled"
    SKILL = "Skill"
    ARMOUR = "Armour"
    PLATED = "Plated"
    AIMED = "Aimed"
    JAMMED = "Jammed"
    NAMED = "Captain's order"
    PINNED = "Pinned"
    PAINTED = "Painted"


class OverwatchReason(Term):
    """What offers an Overwatch."""

    SIGHTED = "comes into sight"
    MOVED = "ends a move"
    ATTACKING = "is about to attack"


class Setback(Term):
    """Why a model loses its next activation."""

    STUNNED = "Stunned"
    OVERLOADED = "Overloaded"
    HIJACKED = "Hijacked"
    OUT_OF_ACTION = "Out of action"


class Interaction(Term):
    OPEN = "Open"
    SHUT = "Shut"
    PICK_UP = "Pick up"
    HAND_OVER = "Hand over"
    FREE = "Escort"
    USE = "Use"


class Breach(Term):
    """What a passed cyber roll did."""

    HACKED = "Hacked"
    OPENED = "Opened"
    UNLOCKED = "Unlocked"
    DISARMED = "Disarmed"
    SHUT_DOWN = "Shut down"
    SEIZED = "Seized"
    RECOVERED = "Recovered"


class Fate(Term):
    DOWN = "Down"
    OUT = "Out"


class Goal(Term):
    EXTRACT = "Extract"
    DELIVER = "Deliver"
    HACK = "Hack"
    DISARM = "Disarm"
    INTERACT = "Use"
    ELIMINATE = "Eliminate"
    DESTROY = "Destroy"
    PROTECT = "Protect"
    HOLD = "Hold"
    SURVIVE = "Survive"
    ESCAPE = "Escape"
    REACH = "Reach"


class Status(Term):
    OPEN = "open"
    MET = "met"
    FAILED = "failed"


class Difficulty(Term):
    INTRO = "Intro"
    EASY = "Easy"
    STANDARD = "Standard"
    HARD = "Hard"


class Ending(Term):
    CLEAN_WIN = "The job is done, and every agent comes home."
    WIN = "The job is done, at a price."
    WIPED_OUT = "Every agent is down."
    ABANDONED = "Nobody is left on the table to finish the job."
    OUT_OF_TIME = "Time ran out."
    OBJECTIVE_FAILED = "A required objective can no longer be met."
    ASSET_KILLED = "The asset is dead."
    IMPLANT_FIRED = "The implant was still live, and fired on the way out."

    @property
    def won(self) -> bool:
        return self in (Ending.CLEAN_WIN, Ending.WIN)
