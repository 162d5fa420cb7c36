"""The map format: each class, its properties, and how their text is read. docs/maps.md is its manual."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from game.authoring.value_readers import Reader, flag, inches, listed, one_of, whole
from game.rules.skirmish.components import Group
from game.rules.skirmish.constants import ACCESS_POINTS, MAX_SECURITY, SLOTS, TIER_DICE
from game.rules.skirmish.items.catalogue import SLOT_ITEMS
from game.rules.skirmish.medals.records import Feat
from game.rules.skirmish.terms import Body, Difficulty, Goal, Item, Protocol, Terrain, When
from game.rules.skirmish.units.troopers import trooper_id
from game.rules.skirmish.units.waves import bodies_of
from game.translation import tr

MAX_TURNS = 99
MAX_GROUP = 30
MAX_TRIGGERS = 200
LONGEST_LINE = 240
USUAL_SUBSYSTEM_CYCLES = 3


def reference(text: str) -> str | None:
    """An object's id or name. Tiled writes 0 for an object property that points nowhere."""
    return None if text.strip() == "0" else text.strip()


def gear(text: str) -> tuple[Item, ...]:
    items = tuple(one_of(SLOT_ITEMS)(word) for word in listed(text) if word)
    if len(items) > SLOTS:
        raise ValueError(tr("at most {slots} items", slots=SLOTS))
    return items


class Wave(NamedTuple):
    """One entry of a list of waves, with its units still to be looked up by name."""

    group: Group
    names: tuple[str, ...]


def _wave(text: str) -> Wave:
    tiers = {str(die): tier for tier, die in TIER_DICE.items()}
    group, names = Group(0, 0), list[str]()
    for part in map(str.strip, text.split("+")):
        if dice := re.fullmatch(r"([0-9]{1,2})d(6|8|10)", re.sub(r"\s", "", part.lower())):
            size, tier = int(dice[1]), tiers[dice[2]]
            names += [trooper_id(tier, body) for body in bodies_of(size, tier)] if group.size else []
            group = group if group.size else replace(group, size=size, tier=tier)
        elif re.fullmatch(r"(1\s*)?agent", part.lower()) and not group.agent:
            group, size = replace(group, agent=True), 1
        elif (named := re.fullmatch(r"(?:([0-9]{1,2})\s*[x×]?\s+)?([^\W\d].*)", part)) and not re.match(
            r"[dD][0-9]+$", named[2]
        ):
            names += [named[2]] * (size := int(named[1] or 1))
        else:
            size = 0
        if not size or group.count + len(names) - group.agent > MAX_GROUP:
            example = "2d6, none, 1 marksman + 2d8, 2d10+agent"
            raise ValueError(
                tr('a list such as "{example}", with 1 to {limit} models a group', example=example, limit=MAX_GROUP)
            )
    return Wave(group, tuple(names))


def waves(text: str) -> tuple[Wave | None, ...]:
    entries = listed(text)
    if len(entries) > MAX_TURNS:
        raise ValueError(tr("at most {limit} groups", limit=MAX_TURNS))
    return tuple(None if entry.lower() in ("none", "-", "0") else _wave(entry) for entry in entries)


def at_most(longest: int) -> Reader:
    def read(text: str) -> str:
        if len(plain := " ".join(text.split())) > longest:
            raise ValueError(tr("at most {longest} characters", longest=longest))
        return plain

    return read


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
    "quiet_until": whole(2, MAX_TURNS),
}
_OWN_PROPERTIES: Mapping[str, Mapping[str, Reader]] = {
    "wall": {},
    "obstruction": {},
    "light_cover": {"vault": flag},
    "hard_cover": {"vault": flag},
    "heavy_cover": {"vault": flag},
    "door": {"security": _security, "open": flag, "wounds": whole(1, 99)},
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
    "asset": {
        "implant_security": _security,
        "pace": inches,
        "house_pace": inches,
        "house_first_turn": whole(1, 99),
    },
    "package": {**_travelling, "carried": flag, "house_pace": inches},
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
    "medal": {"kind": one_of(Feat), "count": whole(0, 99), "target": reference},
    "light": {"color": colour, "radius": inches},
    "trigger": {
        "when": one_of(When),
        "turn": _turn,
        "say": at_most(LONGEST_LINE),
        "speaker": at_most(40),
        **dict.fromkeys(("target", "open", "shut", "remove", "bring"), reference),
        "wave": waves,
        "alarm": flag,
    },
}
ALWAYS_IN_PLAY = ("deployment", "access_point", "route", "light", "trigger", "medal")
"""The classes that can be neither held in reserve nor removed."""
LOOKS = ("lies", "placeholder")
"""Properties that any picture may have."""
PROP_PROPERTIES: Mapping[str, Reader] = {"reserve": flag}
CLASSES: Mapping[str, Mapping[str, Reader]] = {
    kind: own if kind in ALWAYS_IN_PLAY else {**own, **PROP_PROPERTIES} for kind, own in _OWN_PROPERTIES.items()
}
COLOURS = {
    "wall": "#9AA8FF",
    "obstruction": "#4DD88A",
    "light_cover": "#FFC53D",
    **dict.fromkeys(("hard_cover", "heavy_cover"), "#FF7A3C"),
    "door": "#C8A078",
    "deployment": "#2FD8FF",
    "exit": "#5BF08F",
    **dict.fromkeys(("zone", "route", "objective", "medal"), "#FFE07A"),
    **dict.fromkeys(("access_point", "guard", "enemy_agent", "turret"), "#FF5A4D"),
    **dict.fromkeys(("terminal", "target", "asset", "package", "pickup"), "#F062F5"),
    "light": "#FFF0D0",
    "trigger": "#B48CFF",
}
"""Of each class, in Tiled and in the game's own overlay."""
REQUIRED = {"access_point": "number", "pickup": "item", "objective": "kind", "trigger": "when", "medal": "kind"}

MODELS = ("guard", "enemy_agent", "asset")
DEVICES = ("door", "terminal", "turret", "target")
