"""A damaged map ends in a table or a finding, never a traceback. `--soak N` damages N of them."""

import copy
import json
import random
import re
import shutil
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

from game.authoring.maps.format import CLASSES
from game.authoring.maps.setup import set_up
from game.content.missions import findings_of
from game.rules.skirmish.components import MISSION, Table
from game.tiled.load import orientation_of, properties_at, read
from game.tiled.model import MapError
from game.ui.authoring.tiled_picture import plain_picture
from game.ui.render.terrain.baking.backdrop import Backdrop

CASES = Path(__file__).parent / "cases"
NUMBERS = [
    "0",
    "-1",
    "1",
    "2",
    "0.5",
    "1e-9",
    "33",
    "64",
    "700",
    "2304",
    "-900",
    "1e6",
    "4294967295",
    "2147483649",
    "1e99",
]
WORDS = [
    "",
    " ",
    "nan",
    "inf",
    "true",
    "x",
    "é日本",
    "1,2",
    "0,0 9,9 0,9 9,0",
    "0,0 0,0 0,0",
    "#fff",
    ".",
    "res",
    "a" * 300,
]
WORDS += [
    "res/t.tsx",
    "res/tiles.png",
    "res/guard.tx",
    "hexagonal",
    "base64",
    "zstd",
    "hack",
    "906",
    "908",
    "class",
    "list",
]
NAMES = ["x", "y", "width", "height", "rotation", "gid", "type", "id", "visible", "opacity", "offsetx", "template"]
NAMES += [
    "infinite",
    "repeatx",
    "tintcolor",
    "trans",
    "margin",
    "spacing",
    "firstgid",
    "points",
    "source",
    "tilewidth",
]
TAGS = [
    "ellipse",
    "point",
    "polygon",
    "polyline",
    "capsule",
    "text",
    "group",
    "chunk",
    "image",
    "tile",
    "object",
    "layer",
]


def damaged_xml(chance, data):
    root = ElementTree.fromstring(data)
    for _ in range(chance.randint(1, 4)):
        element, other = chance.choices(list(root.iter()), k=2)
        match chance.randrange(8):
            case 0 | 1 | 2:
                element.set(chance.choice([*element.attrib] * 4 + NAMES), chance.choice(NUMBERS * 2 + WORDS))
            case 3:
                element.attrib.pop(chance.choice([*element.attrib, ""]), None)
            case 4:
                element.append(copy.deepcopy(other))
            case 5:
                element[:] = chance.sample(list(element), max(len(element) - 1, 0))
            case 6:
                ElementTree.SubElement(
                    element, chance.choice(TAGS), points=chance.choice(WORDS)
                ).text = chance.choice(WORDS)
            case _:
                thing, kind = chance.choice([*root.iter("object"), element]), chance.choice(list(CLASSES))
                thing.set("type", kind)
                rows = ElementTree.SubElement(thing, "properties")
                for name in CLASSES[kind]:
                    ElementTree.SubElement(
                        rows, "property", name=name, value=chance.choice(["1", "", "906", "hold", "true"])
                    )
    return ElementTree.tostring(root)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def damaged_json(chance, data):
    document = json.loads(data)
    for _ in range(chance.randint(1, 3)):
        (holder, key), (other, name) = chance.choices(list(places(document)), k=2)
        odd = [None, True, [], {}, [[]], [{}], -1, 1e308, 2**40, "\ud800", "\0", copy.deepcopy(other[name])]
        holder[key] = chance.choice(odd * 2 + WORDS)
    return json.dumps(document).encode()


def damaged(chance, data):
    if chance.random() < 0.12 or b"<!ENTITY" in data:
        cut = chance.randrange(len(data))
        return data[:cut] + chance.choice((b"", chance.randbytes(2) + data[cut + 2 :], data[cut + 9 :]))
    return (damaged_json if re.match(rb"\s*{", data) else damaged_xml)(chance, data)


def outcome(path, dressed):
    orientation_of(path), properties_at(path)
    reading = read(path)
    errors = findings_of(reading).errors
    assert all(isinstance(error, str) and error for error in errors)
    if reading.faults:
        return "refused"
    try:
        plain_picture(reading.tiled, 8)
        if not errors and dressed:
            Backdrop(set_up(reading.tiled).get(MISSION, Table), reading.tiled).square(0, 0, 8)
    except MapError:
        return "refused"
    return "findings" if errors else "table"


@pytest.mark.usefixtures("display")
def test_damage_ends_in_a_table_or_a_finding(tmp_path, soak):
    folder = Path(shutil.copytree(CASES, tmp_path / "cases"))
    pairs = [(path, path) for path in sorted(folder.glob("*.tm?"))]
    users = {"t.tsx": "templates", "guard.tx": "templates", "crate.tx": "templates", "t.tsj": "external_tsj"}
    pairs += [(folder / "res" / name, folder / f"{user}.tmx") for name, user in users.items()] * 3
    pairs += [(folder / name,) * 2 for name in ("reference.tmx", "reference.tmx", "json_map.tmj")] * 8
    outcomes = Counter()
    for seed in range(soak or 300):
        chance = random.Random(seed)
        victim, opened = chance.choice(pairs)
        whole = victim.read_bytes()
        victim.write_bytes(damaged(chance, whole))
        try:
            outcomes[outcome(opened, dressed=seed % 8 == 0)] += 1
        except Exception as error:
            error.add_note(f"seed {seed}: {victim}")
            raise
        victim.write_bytes(whole)
    print(dict(outcomes))
    assert outcomes.keys() == {"refused", "findings", "table"}
