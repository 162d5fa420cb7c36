"""The rulebook's numbers."""

from dataclasses import dataclass

from game.rules.contracts.war import WAR_LC
from game.rules.war.terms import Faction, Gait, Hazard, Kind, Phase, Stratagem, Tag, Upgrade, Weapon

DEFAULT_LC = WAR_LC
MOST_OF_A_KIND = 3
ZONE_GAP = 10
ROUNDS = 6
LC_A_POINT = 100
FIRST_SCORING_ROUND = 2
AP = 4
SHAKEN_AP = 2
COVER = -2
AIM_AP = 2
OVERWATCH_AP = 2
VENT_AP = 3
BUILD_AP = 3
REPAIR_AP = 2
KIT_AP = 1
GAIT_AP = {Gait.MOVE: 1, Gait.ADVANCE: 2, Gait.JUMP: 1}
GAIT_HEAT = {Gait.MOVE: 0, Gait.ADVANCE: 2, Gait.JUMP: 3}
JUMP_TILES = 2
ALLEY_TILES = 2
REPAIR_NEEDS = 4
REPAIR_HP = 4
WARNING_HEAT = 8
CRITICAL_HEAT = 16
MOST_HEAT = 20
FLARE_HEAT = 3
NEEDS_LED = 3
NEEDS_ALONE = 6
RADIUS = 6
SUCCESSOR_RADIUS = 3
CP_GAIN = 3
MOST_CP = 8
BARRAGE_DAMAGE = 6
BARRAGE_PIERCE = 2
COOLANT = 6
VIRUS = 5
BARRICADE_LC = 40
COMMAND_PERCENT = 75
PLATING = 1
HEAT_SINKS = 2
UPGRADE_LC = {Upgrade.PLATING: 75, Upgrade.HEAT_SINKS: 50, Upgrade.REPAIR_KIT: 25}
OWN_PRICE = {Phase.COMMAND: -1, Phase.ACTION: 0, Phase.AFTERMATH: 1}
"""What a stratagem costs beyond its CP in one's own turn. In the enemy's it is the opposite."""

HAZARDS = {
    1: Hazard.DAMAGE,
    2: Hazard.FLARE,
    3: Hazard.JAM,
    4: Hazard.SLUGGISH,
    5: Hazard.SLUGGISH,
    6: Hazard.SLOWED,
    7: Hazard.BLURRED,
    8: Hazard.EXPOSED,
    9: Hazard.NO_COOLING,
}


@dataclass(frozen=True)
class WeaponProfile:
    range: int
    damage: int
    pierce: int
    ap: int
    heat: int
    blast: bool = False

    @property
    def melee(self) -> bool:
        return self.range == 1

    @property
    def direct(self) -> bool:
        """Whether it fires directly, and so minds cover and can overwatch."""
        return not (self.melee or self.blast)

    def reaches(self, tiles: int) -> bool:
        return (2 if self.blast else 1) <= tiles <= self.range

    def bears(self, tiles: int, seen: bool) -> bool:
        return self.reaches(tiles) and (seen or self.blast)


WEAPON_PROFILES = {
    Weapon.BATON: WeaponProfile(1, 4, 0, 1, 0),
    Weapon.BLADE: WeaponProfile(1, 8, 3, 1, 0),
    Weapon.CLAW: WeaponProfile(1, 10, 4, 1, 3),
    Weapon.PISTOL: WeaponProfile(3, 4, 0, 1, 0),
    Weapon.SMG: WeaponProfile(3, 6, 0, 2, 0),
    Weapon.RIFLE: WeaponProfile(5, 6, 1, 2, 0),
    Weapon.ROCKET: WeaponProfile(5, 8, 3, 3, 0),
    Weapon.FLAMER: WeaponProfile(2, 7, 2, 2, 4),
    Weapon.GATLING: WeaponProfile(4, 6, 1, 2, 3),
    Weapon.LASER: WeaponProfile(6, 8, 4, 2, 5),
    Weapon.CANNON: WeaponProfile(7, 9, 4, 2, 4),
    Weapon.MORTAR: WeaponProfile(9, 6, 1, 3, 4, blast=True),
}


@dataclass(frozen=True, eq=False)
class Profile:
    hp: int
    evasion: int
    armour: int
    melee: int
    ballistic: int
    speed: int
    cooling: int
    lc: int
    weapons: tuple[Weapon, ...]
    tags: tuple[Tag, ...] = ()


_W = Weapon
_C = Tag.COMMANDER
_E = Tag.ENGINEER
_V = Tag.VEHICLE
_F = Tag.FEARLESS
PROFILES = {
    Kind.CAPTAIN: Profile(22, 4, 2, 4, 5, 3, 0, 300, (_W.RIFLE, _W.BATON), (_C,)),
    Kind.GUARDS: Profile(18, 3, 2, 4, 4, 3, 0, 200, (_W.RIFLE, _W.BATON)),
    Kind.TANK: Profile(36, 2, 4, 0, 5, 3, 4, 575, (_W.CANNON, _W.GATLING), (_V,)),
    Kind.MORTAR: Profile(16, 2, 2, 0, 4, 2, 3, 250, (_W.MORTAR,), (_V,)),
    Kind.SAPPERS: Profile(14, 3, 1, 2, 3, 3, 0, 100, (_W.PISTOL, _W.BATON), (_E,)),
    Kind.HANDLER: Profile(20, 5, 2, 5, 5, 4, 0, 350, (_W.SMG, _W.BLADE), (_C,)),
    Kind.AGENTS: Profile(20, 4, 1, 6, 5, 4, 0, 350, (_W.SMG, _W.BLADE)),
    Kind.WALKER: Profile(34, 3, 3, 4, 5, 3, 5, 700, (_W.LASER, _W.GATLING, _W.CLAW), (_V, Tag.JUMP)),
    Kind.DRONES: Profile(12, 5, 0, 0, 4, 5, 2, 200, (_W.GATLING,), (_F,)),
    Kind.FABRICATOR: Profile(16, 3, 2, 0, 3, 3, 0, 100, (_W.PISTOL,), (_E, _F)),
    Kind.BOSS: Profile(22, 4, 1, 6, 4, 4, 0, 300, (_W.PISTOL, _W.BLADE), (_C,)),
    Kind.GANG: Profile(16, 3, 1, 4, 4, 4, 0, 200, (_W.SMG, _W.BATON)),
    Kind.ROCKETS: Profile(14, 4, 0, 2, 4, 3, 0, 200, (_W.ROCKET,)),
    Kind.LOADER: Profile(30, 2, 3, 5, 4, 4, 3, 450, (_W.FLAMER, _W.CLAW), (_V,)),
    Kind.SCRAPPERS: Profile(14, 3, 0, 3, 3, 4, 0, 100, (_W.PISTOL, _W.BATON), (_E,)),
    Kind.TURRET: Profile(14, 0, 3, 0, 4, 0, 0, 160, (_W.RIFLE,), (_F,)),
    Kind.DEPOT: Profile(48, 2, 3, 0, 0, 0, 0, 300, (), (_F,)),
}
STOCK = {
    Faction.HAN_CHOU: {Kind.CAPTAIN: 1, Kind.GUARDS: 3, Kind.TANK: 2, Kind.MORTAR: 1, Kind.SAPPERS: 1},
    Faction.ASIAN_PACIFIC: {Kind.HANDLER: 1, Kind.AGENTS: 2, Kind.WALKER: 1, Kind.DRONES: 2, Kind.FABRICATOR: 1},
    Faction.SHUNYI: {Kind.BOSS: 1, Kind.GANG: 3, Kind.ROCKETS: 2, Kind.LOADER: 2, Kind.SCRAPPERS: 1},
}
"""Every unit of each faction, its commander first, and how many of it the stock list has."""
BASIC_UNIT = {Faction.HAN_CHOU: Kind.GUARDS, Faction.ASIAN_PACIFIC: Kind.DRONES, Faction.SHUNYI: Kind.GANG}


@dataclass(frozen=True)
class StratagemProfile:
    lc: int
    cp: int
    needs: int


STRATAGEM_PROFILES = {
    Stratagem.BARRAGE: StratagemProfile(0, 5, 5),
    Stratagem.HOLD_THE_LINE: StratagemProfile(0, 2, 3),
    Stratagem.COOLANT_DROP: StratagemProfile(0, 2, 3),
    Stratagem.BACK_ALLEYS: StratagemProfile(0, 2, 3),
    Stratagem.THERMAL_VIRUS: StratagemProfile(100, 4, 5),
    Stratagem.COMMS_BLACKOUT: StratagemProfile(100, 3, 5),
}
FREE_STRATAGEMS = {
    Faction.HAN_CHOU: (Stratagem.BARRAGE, Stratagem.HOLD_THE_LINE),
    Faction.ASIAN_PACIFIC: (Stratagem.BARRAGE, Stratagem.COOLANT_DROP),
    Faction.SHUNYI: (Stratagem.BARRAGE, Stratagem.BACK_ALLEYS),
}
FOR_SALE = tuple(stratagem for stratagem, profile in STRATAGEM_PROFILES.items() if profile.lc)
