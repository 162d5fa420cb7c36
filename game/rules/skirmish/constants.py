"""The booklet's numbers. Lengths are thousandths of an inch."""

from game.rules.skirmish.terms import Cap, Cover, Protocol, Task

INCH = 1000

# Tests (H1-H3)
TARGET_NUMBER = 4
DIE_SIZES = (6, 8, 10)
LINKED_TASKS = {
    Protocol.RONIN: (Task.RANGED, Task.DEFENCE, Task.COMBAT),
    Protocol.RAZOR: (Task.MELEE, Task.DEFENCE, Task.COMBAT),
    Protocol.SPLICER: (Task.MOVE, Task.CYBER),
    Protocol.SAWBONES: (Task.MOVE, Task.SUPPORT),
}

# The turn (H5-H8)
TURNS = 6
LONG_TURNS = 8
POOL_BY_WOUNDS = ((6, 8, 10), (6, 8), (6,), (), ())
AGENT_WOUNDS = 4
MAX_AGENTS = 8

# The table (H9-H15)
MOVE = 4 * INCH
BASE = INCH
RADIUS = BASE // 2
CONTACT = 50
VAULT = INCH
SIGHT_SPREAD = 400
CLOSE_TO_COVER = INCH
RANGE = 18 * INCH
COVER_TO_ATTACK = -2
COVER_TO_DEFEND = {Cover.NONE: 0, Cover.OBSTRUCTION: 0, Cover.LIGHT: 1, Cover.HARD: 2}
DEFENCE_DIE = 6

# CAPs (H19-H30)
CAP_KINDS = {
    **dict.fromkeys((Cap.BLACK_HAT, Cap.OVERLOAD, Cap.HIJACK, Cap.PILOT), Task.CYBER),
    **dict.fromkeys((Cap.WIRED_REFLEX, Cap.TARGET_SYSTEM, Cap.DERMAL_ARMOR, Cap.NANO_SHIELD), Task.COMBAT),
    **dict.fromkeys((Cap.ADRENAL_BOOST, Cap.MEDIC, Cap.OVERWATCH, Cap.SQUAD_LINK), Task.SUPPORT),
}
BLACK_HAT = 1
WIRED_REFLEX = 2
TARGET_SYSTEM = 1
DERMAL_ARMOR = 1
OVERWATCH = 1
ADRENAL_BOOST = 4 * INCH
SHIELD_WIDTH = 1500
SHIELD_REACH = INCH
SHIELD_DIE = 10
MAX_SECURITY = 3

# Gear (H33-H38)
SLOTS = 2
BLAST_RADIUS = 2500
ITEM_DIE = 10
ITEM_DICE = 2
HYPER_SPACE_POOL = (8, 8, 8)
CRASH_POOL = (6,)
NEO_DIE = 10

# Agent drones (H39-H42)
DRONE_DIE = 8
HARD_POINTS = 2
BAG_SIZE = 2
DRONE_DASH = 8 * INCH
DRONE_ACTIONS = 2

# H-SEC (H43-H47)
TIER_DICE = {1: 6, 2: 8, 3: 10}
ACCESS_POINTS = 4
STANDARD_TABLE = 36 * INCH
STANDARD_SQUAD = 4
WAVES = ((2, 1), (3, 1), (2, 2), (3, 2), (2, 3), (3, 3), (2, 3), (3, 3))
"""Models in a group, and their tier, turn by turn."""

# A quiet start, which is ours
WATCH = 8 * INCH
