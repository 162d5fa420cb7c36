"""The map format: each class, its properties, and how their text is read. docs/maps.md is its manual."""

import re
from collections.abc import Mapping

from game.authoring.value_readers import Reader, flag, inches, one_of, whole
from game.rules.skirmish.components import Group
from game.rules.skirmish.constants import ACCESS_POINTS, MAX_SECURITY, SLOTS, TIER_DICE
from game.rules.skirmish.items.catalogue import SLOT_ITEMS
from game.rules.skirmish.terms import Body, Difficulty, Goal, Item, Protocol, Terrain
from game.translation import tr

MAX_TURNS = 99
MAX_GROUP = 30


def reference(text: str) -> str | None:
    """An object's id or name. Tiled writes 0 for an object property that points nowhere."""
    return None if text.strip() == "0" else text.strip()


def gear(text: str) -> tuple[Item, ...]:
    items = tuple(one_of(SLOT_ITEMS)(word) for word in text.split(",") if word.strip())
    if len(items) > SLOTS:
        raise ValueError(tr("at most {slots} items", slots=SLOTS))
    return items


def waves(text: str) -> tuple[Group | None, ...]:
    tiers = {str(die): tier for tier, die in TIER_DICE.items()}
    groups: list[Group | None] = []
    for word in re.sub(r"\s", "", text.lower()).rstrip(",").split(","):
        found = re.fullmatch(r"([0-9]{1,2})d(6|8|10)(\+agent)?", word)
        if found and 1 <= int(found[1]) <= MAX_GROUP:
            groups.append(Group(int(found[1]), tiers[found[2]], bool(found[3])))
        elif word == "none":
            groups.append(None)
        else:
            raise ValueError(
                tr(
                    'a list such as "2d6, none, 3d8, 2d10+agent", with 1 to {max_group} models a group',
                    max_group=MAX_GROUP,
                )
            )
    return tuple(groups)


def colour(text: str) -> str:
    """Read a colour, which Tiled writes as #AARRGGBB."""
    found = re.fullmatch(r"#?(?:[0-9a-fA-F]{2})?([0-9a-fA-F]{6})", text.strip())
    if not found:
        raise ValueError(tr("a colour such as #FF4FA3"))
    return f"#{found[1]}"


TERRAIN = {
    "wall": Terrain.WALL,
    "obstruction": Terrain.OBSTRUCTION,
    "light_cover": Terrain.LIGHT_COVER,
    "hard_cover": Terrain.HARD_COVER,
    "heavy_cover": Terrain.HARD_COVER,
}
_tier = whole(1, len(TIER_DICE))
_security = whole(0, MAX_SECURITY)
_turn = whole(1, MAX_TURNS)
_travelling: dict[str, Reader] = {"route": reference, "pace": inches}

MAP_PROPERTIES: Mapping[str, Reader] = {
    "title": str.strip,
    "briefing": str.strip,
    "turns": _turn,
    "waves": waves,
    "difficulty": one_of(Difficulty),
}
CLASSES: Mapping[str, Mapping[str, Reader]] = {
    "wall": {},
    "obstruction": {},
    "light_cover": {"vault": flag},
    "hard_cover": {"vault": flag},
    "heavy_cover": {"vault": flag},
    "door": {"security": _security, "open": flag},
    "deployment": {},
    "access_point": {"number": whole(1, ACCESS_POINTS)},
    "exit": {"opens_on_turn": _turn},
    "zone": {},
    "route": {},
    "guard": {**_travelling, "tier": _tier, "body": one_of(Body), "unit": str.strip, "guards": reference},
    "enemy_agent": {"protocol": one_of(Protocol), "gear": gear},
    "terminal": {
        "security": _security,
        "hacks": _turn,
        "controls": reference,
        "subsystems": reference,
        "subsystem_cycles": whole(1, 20),
    },
    "turret": {"tier": _tier, "unit": str.strip},
    "target": {**_travelling, "tier": _tier, "wounds": whole(1, 99)},
    "asset": {"implant_security": _security, "pace": inches},
    "package": {**_travelling, "carried": flag},
    "pickup": {"item": one_of(SLOT_ITEMS)},
    "objective": {
        "kind": one_of(Goal),
        "target": reference,
        "after": reference,
        "to": reference,
        "for": _turn,
        "turn": _turn,
        "optional": flag,
        "paydata": whole(0, 999),
        "text": str.strip,
    },
    "light": {"color": colour, "radius": inches},
}
COLOURS = {
    "wall": "#9AA8FF",
    "obstruction": "#4DD88A",
    "light_cover": "#FFC53D",
    **dict.fromkeys(("hard_cover", "heavy_cover"), "#FF7A3C"),
    "door": "#C8A078",
    "deployment": "#2FD8FF",
    "exit": "#5BF08F",
    **dict.fromkeys(("zone", "route", "objective"), "#FFE07A"),
    **dict.fromkeys(("access_point", "guard", "enemy_agent", "turret"), "#FF5A4D"),
    **dict.fromkeys(("terminal", "target", "asset", "package", "pickup"), "#F062F5"),
    "light": "#FFF0D0",
}
"""Of each class, in Tiled and in the game's own overlay."""
REQUIRED = {"access_point": "number", "pickup": "item", "objective": "kind"}

MODELS = ("guard", "enemy_agent", "asset")
DEVICES = ("door", "terminal", "turret", "target")
