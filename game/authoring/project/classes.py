"""The map format as Tiled's custom types, so that it colours each class and offers its properties."""

from collections.abc import Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.authoring.maps.format import CLASSES, COLOURS, MAP_PROPERTIES
from game.authoring.project.xml import element
from game.rules.skirmish.constants import ACCESS_POINTS, MAX_SECURITY
from game.rules.skirmish.items.catalogue import SLOT_ITEMS
from game.rules.skirmish.medals.records import Feat
from game.rules.skirmish.terms import Body, Difficulty, Goal, Protocol, When

OBJECT_TYPES = "objecttypes.xml"
"""Where Tiled 1.8 looks for classes. Later versions find them in the project itself."""
MAP_CLASS = "mission"
# A blank choice leaves a property unset, which for a door's security is not the same as 0.
ENUMS = {
    "Body": [each.slug for each in Body],
    "Difficulty": ["", *(each.slug for each in Difficulty)],
    "Feat": ["", *(each.slug for each in Feat)],
    "Item": ["", *(each.slug for each in SLOT_ITEMS)],
    "Kind": ["", *(each.slug for each in Goal)],
    "Number": ["", *map(str, range(1, ACCESS_POINTS + 1))],
    "Protocol": [each.slug for each in Protocol],
    "When": ["", *(each.slug for each in When)],
    "Security": ["", *map(str, range(MAX_SECURITY + 1))],
}


class Member(NamedTuple):
    """A property of a Tiled class.

    Tiled saves only what an author changes, so `default` must be what the game assumes.
    """

    type: str = "string"
    default: object = ""
    enum: str = ""


_MEMBERS = {
    **dict.fromkeys(("vault", "open", "carried", "optional", "reserve", "alarm"), Member("bool", False)),
    **dict.fromkeys(("route", "guards", "controls", "target", "after", "to"), Member("object", 0)),
    **dict.fromkeys(("opens_on_turn", "house_first_turn", "tier", "hacks", "wounds", "for"), Member("int", 1)),
    **dict.fromkeys(("security", "implant_security"), Member(enum="Security")),
    **{name: Member(enum=name.title()) for name in ("difficulty", "item", "kind", "number", "when")},
    "body": Member(default=Body.HUMAN.slug, enum="Body"),
    "protocol": Member(default=Protocol.RONIN.slug, enum="Protocol"),
    "subsystem_cycles": Member("int", 3),
    "paydata": Member("int", 0),
    "color": Member("color", "#fffff0d0"),
    "radius": Member("float", 3),
    "light_cover.vault": Member("bool", True),
    **dict.fromkeys(("trigger.target", "trigger.open", "door.wounds", "medal.target"), Member()),
    "medal.kind": Member(enum="Feat"),
    "terminal.security": Member(default="0", enum="Security"),
}


def members(kind: str) -> dict[str, Member]:
    names = MAP_PROPERTIES if kind == MAP_CLASS else CLASSES[kind]
    return {name: _MEMBERS.get(f"{kind}.{name}", _MEMBERS.get(name, Member())) for name in sorted(names)}


def set_properties(holder: Element, kind: str, values: Mapping[str, object]) -> None:
    """Each with the type that the project declares for it."""
    rows = element("properties", holder) if values else holder
    for name, value in sorted(values.items()):
        member = members(kind)[name]
        element("property", rows, name=name, **_typed(member, "propertytype"), value=value)


def _typed(member: Member, enum_key: str) -> dict[str, str]:
    return {"type": member.type} | ({enum_key: member.enum} if member.enum else {})


def property_types() -> list[dict[str, object]]:
    enums = [
        {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": False}
        for name, values in ENUMS.items()
    ]
    declared = [
        {
            "name": kind,
            "type": "class",
            "color": f"#ff{COLOURS.get(kind, '#A0A0A4')[1:].lower()}",
            "drawFill": True,
            "useAs": ["map"] if kind == MAP_CLASS else ["object", "tile"],
            "members": [
                {"name": n, **_typed(m, "propertyType"), "value": m.default} for n, m in members(kind).items()
            ],
        }
        for kind in (MAP_CLASS, *CLASSES)
    ]
    return [{"id": id, **each} for id, each in enumerate([*enums, *declared], 1)]


def object_types() -> Element:
    root = element("objecttypes")
    for kind in CLASSES:
        declared = element("objecttype", root, name=kind, color=COLOURS[kind].lower())
        for name, member in members(kind).items():
            element("property", declared, name=name, **_typed(member, "propertytype"), default=member.default)
    return root
