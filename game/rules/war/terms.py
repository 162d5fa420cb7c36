"""The rulebook's words."""

from game.engine.terms import Term
from game.rules.contracts.war import Faction as Faction


class Kind(Term):
    CAPTAIN = "Captain"
    GUARDS = "Guards"
    TANK = "Tank"
    MORTAR = "Mortar"
    SAPPERS = "Sappers"
    HANDLER = "Handler"
    AGENTS = "Agents"
    WALKER = "Walker"
    DRONES = "Drones"
    FABRICATOR = "Fabricator"
    BOSS = "Boss"
    GANG = "Gang"
    ROCKETS = "Rockets"
    LOADER = "Loader"
    SCRAPPERS = "Scrappers"
    TURRET = "Turret"
    DEPOT = "Depot"


class Tag(Term):
    COMMANDER = "Commander"
    ENGINEER = "Engineer"
    VEHICLE = "Vehicle"
    FEARLESS = "Fearless"
    JUMP = "Jump"


class Weapon(Term):
    BATON = "Baton"
    BLADE = "Blade"
    CLAW = "Claw"
    PISTOL = "Pistol"
    SMG = "SMG"
    RIFLE = "Rifle"
    ROCKET = "Rocket"
    FLAMER = "Flamer"
    GATLING = "Gatling"
    LASER = "Laser"
    CANNON = "Cannon"
    MORTAR = "Mortar"


class Upgrade(Term):
    PLATING = "Plating"
    HEAT_SINKS = "Heat sinks"
    REPAIR_KIT = "Repair kit"


class Stratagem(Term):
    BARRAGE = "Barrage"
    HOLD_THE_LINE = "Hold the line"
    COOLANT_DROP = "Coolant drop"
    BACK_ALLEYS = "Back alleys"
    THERMAL_VIRUS = "Thermal virus"
    COMMS_BLACKOUT = "Comms blackout"


class Work(Term):
    """What an engineer can build."""

    BASIC_UNIT = "Basic unit"
    BARRICADE = "Barricade"
    TURRET = "Turret"


class Phase(Term):
    DEPLOYMENT = "Deployment"
    COMMAND = "Command"
    ACTION = "Unit Action"
    AFTERMATH = "Aftermath"


class Terrain(Term):
    OPEN = "open"
    COVER = "cover"
    WALL = "wall"


class Hazard(Term):
    DAMAGE = "d6 damage"
    FLARE = "+3 heat"
    JAM = "Hottest weapon jams"
    SLUGGISH = "−1 AP"
    SLOWED = "−1 Speed"
    BLURRED = "−1 BS and MS"
    EXPOSED = "−1 Evasion"
    NO_COOLING = "No cooling"


class Gait(Term):
    MOVE = "Move"
    ADVANCE = "Advance"
    JUMP = "Jump"
    ALLEYS = "Back alleys"


class Occasion(Term):
    """Why a weapon is fired."""

    ATTACK = "Attack"
    OVERWATCH = "Overwatch"
    COUNTER = "Counterattack"


class Goal(Term):
    """What a battle is fought for, beside destroying the enemy. Its slug is its class in a map."""

    OBJECTIVE = "Objectives"
    DEPOT = "Depots"
    EXIT = "Exits"
    CASE = "Cases"


class General(Term):
    """Who gives a side's orders."""

    PLAYER = "Player"
    EASY = "Easy bot"
    NAIVE = "Normal bot"
    EXPERT = "Hard bot"


SIDES = (1, 2)


def enemy_of(side: int) -> int:
    return 3 - side
