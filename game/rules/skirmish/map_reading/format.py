"""The map format: each class, its properties, and how their text is read. docs/maps.md is its manual."""

import difflib
import math
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from game.engine.terms import Term
from game.rules.skirmish.components import Group
from game.rules.skirmish.constants import ACCESS_POINTS, INCH, MAX_SECURITY, SLOT_ITEMS, SLOTS, TIER_DICE
from game.rules.skirmish.terms import Body, Difficulty, Goal, Item, Protocol, Terrain
from game.tiled.model import canonical

T = TypeVar("T", bound=Term)
Reader = Callable[[str], Any]
"""Turns a property's text into its value, or raises ValueError with what it must be."""

MAX_TURNS = 99
MAX_GROUP = 30


def nearest(word: str, known: Iterable[str], cutoff: float = 0.5) -> str:
    """A hint at what a misspelt word may have meant."""
    close = difflib.get_close_matches(word[:80], [name[:80] for name in known], 1, cutoff)
    return f' (did you mean "{close[0]}"?)' if close else ""


def _number(text: str) -> float:
    try:
        return float(text.strip().rstrip('"'))
    except ValueError:
        return math.nan


def whole(low: int, high: int) -> Reader:
    def read(text: str) -> int:
        if not (low <= _number(text) <= high and _number(text).is_integer()):
            raise ValueError(f"a whole number from {low} to {high}")
        return int(_number(text))

    return read


def inches(text: str) -> int:
    if not 0 < _number(text) <= 1000:
        raise ValueError("a number of inches above 0, such as 4 or 2.5")
    return max(round(_number(text) * INCH), 1)


def flag(text: str) -> bool:
    answers = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
    if canonical(text) not in answers:
        raise ValueError("true or false")
    return answers[canonical(text)]


def one_of(terms: Iterable[T]) -> Callable[[str], T]:
    by_name = {term.name.lower(): term for term in terms}

    def read(text: str) -> T:
        if canonical(text) not in by_name:
            raise ValueError("one of " + ", ".join(term.slug for term in by_name.values()))
        return by_name[canonical(text)]

    return read


def reference(text: str) -> str | None:
    """An object's id or name. Tiled writes 0 for an object property that points nowhere."""
    return None if text.strip() == "0" else text.strip()


def gear(text: str) -> tuple[Item, ...]:
    items = tuple(one_of(SLOT_ITEMS)(word) for word in text.split(",") if word.strip())
    if len(items) > SLOTS:
        raise ValueError(f"at most {SLOTS} items")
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
            raise ValueError(f'a list such as "2d6, none, 3d8, 2d10+agent", with 1 to {MAX_GROUP} models a group')
    return tuple(groups)


def colour(text: str) -> str:
    """Tiled writes #AARRGGBB."""
    found = re.fullmatch(r"#?(?:[0-9a-fA-F]{2})?([0-9a-fA-F]{6})", text.strip())
    if not found:
        raise ValueError("a colour such as #FF4FA3")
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
    "guard": {**_travelling, "tier": _tier, "body": one_of(Body), "guards": reference},
    "enemy_agent": {"protocol": one_of(Protocol), "gear": gear},
    "terminal": {
        "security": _security,
        "hacks": _turn,
        "controls": reference,
        "subsystems": reference,
        "subsystem_cycles": whole(1, 20),
    },
    "turret": {"tier": _tier},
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
_MORTAL = ("guard", "enemy_agent", "turret", "target", "asset", "terminal")
ZONES = ("zone", "exit", "deployment")
GOAL_TARGETS: Mapping[Goal, tuple[str, ...]] = {
    Goal.EXTRACT: ("package", "asset"),
    Goal.DELIVER: ("package", "asset", "target"),
    Goal.HACK: ("terminal",),
    Goal.DISARM: ("asset",),
    Goal.INTERACT: ("terminal", "target", "door", "package", "asset", "pickup", "zone", "", *TERRAIN),
    Goal.ELIMINATE: _MORTAL,
    Goal.DESTROY: _MORTAL,
    Goal.PROTECT: ("target", "asset", "terminal"),
    Goal.HOLD: ZONES,
    Goal.SURVIVE: (),
    Goal.ESCAPE: (),
}
"""The classes that each kind of objective can name. An empty name is an object with no class."""
