"""Maps that are past a limit, each with words that its refusal must hold, for the tests and the benchmark."""

import base64
import json
import zlib
from collections.abc import Callable
from typing import NamedTuple

import zstandard

MB = 2**20


class Bad(NamedTuple):
    cause: str
    text: Callable[[], str]


def _map(body: str, side: int = 36, more: str = "") -> str:
    return f'<map width="{side}" height="{side}" tilewidth="8" tileheight="8" {more}>{body}</map>'


def _objects(body: str) -> str:
    return _map(f"<objectgroup>{body}</objectgroup>")


def _json(layers: str) -> str:
    head = json.dumps(
        {"type": "map", "orientation": "orthogonal", "width": 36, "height": 36, "tilewidth": 8, "tileheight": 8}
    )
    return f'{head[:-1]}, "layers": [{layers}]}}'


def _layer(data: bytes, compression: str) -> str:
    text = base64.b64encode(data).decode()
    return f'<layer><data encoding="base64" compression="{compression}">{text}</data></layer>'


def _fine(layers: str, side: int) -> str:
    return _map(f'<properties><property name="inches_per_tile" value="0.01"/></properties>{layers}', side)


def _chunk(x: int) -> str:
    return f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>'


def _entities() -> str:
    rows = "".join(f'<!ENTITY e{k + 1} "{f"&e{k};" * 10}">' for k in range(9))
    return f'<!DOCTYPE map [<!ENTITY e0 "ha">{rows}]>{_map("&e9;")}'


_WALL = '<object type="wall" x="8" y="8" width="8" height="8"/>'
_NESTED = '<property name="p" type="class"><properties>'
BAD_MAPS = {
    "a table of 145 inches": Bad('144"', lambda: _map("", 145)),
    "chunks far apart": Bad(
        '144"',
        lambda: _map(
            f'<layer><data encoding="csv">{_chunk(-(10**9))}{_chunk(10**9)}</data></layer>', more='infinite="1"'
        ),
    ),
    "10,001 objects": Bad("10,000 objects", lambda: _objects(_WALL * 10_001)),
    "149,000 objects": Bad("10,000 objects", lambda: _objects('<object type="wall" x="1" y="1"/>' * 149_000)),
    "149,000 objects in JSON": Bad(
        "10,000 objects", lambda: _json(f'{{"type": "objectgroup", "objects": [{"{}," * 149_000}{{}}]}}')
    ),
    "groups 65 deep": Bad("limit of 64", lambda: _map("<group>" * 65 + "</group>" * 65)),
    "groups 149,000 deep": Bad("limit of 64", lambda: _map("<group>" * 149_000 + "</group>" * 149_000)),
    "groups 70,000 deep in JSON": Bad(
        "limit of 64", lambda: _json('{"type": "group", "layers": [' * 70_000 + "]}" * 70_000)
    ),
    "properties 100 deep": Bad(
        "limit of 64", lambda: _map(f"<properties>{_NESTED * 100}{'</properties></property>' * 100}</properties>")
    ),
    "a file of 33 MB": Bad("32 MB", lambda: _map(" " * 33 * MB)),
    "7 million elements": Bad("elements", lambda: _map("<a/>" * 7_000_000)),
    "149,000 layers": Bad("layers", lambda: _map("<layer/>" * 149_000)),
    "149,000 tilesets": Bad("tilesets", lambda: _map('<tileset firstgid="1" source="a.tsx"/>' * 149_000)),
    "149,000 chunks": Bad(
        "chunks",
        lambda: _map(f'<layer><data encoding="csv">{"<chunk/>" * 149_000}</data></layer>', more='infinite="1"'),
    ),
    "an entity bomb": Bad("entities", _entities),
    "a zlib bomb": Bad("unpacks", lambda: _map(_layer(zlib.compress(bytes(64 * MB), 1), "zlib"))),
    "a zstd bomb": Bad("unpacks", lambda: _map(_layer(zstandard.compress(bytes(256 * MB), 1), "zstd"))),
    "100 million cells": Bad("32 MB", lambda: _fine(_layer(b"", "zlib"), 10_000)),
    "8 million painted tiles": Bad(
        "painted tiles", lambda: _fine(_layer(zlib.compress(b"\1\0\0\0" * 2880**2, 1), "zlib"), 2880)
    ),
    "a polygon of 5 million points": Bad(
        "points", lambda: _objects(f'<object><polygon points="{"1,2 " * 5_000_000}"/></object>')
    ),
    "a polygon of 149,000 points in JSON": Bad(
        "points",
        lambda: _json('{"type": "objectgroup", "objects": [{"polygon": [' + '{"x":1,"y":2},' * 149_000 + "{}]}]}"),
    ),
    "an infinite coordinate": Bad(
        "no usable number", lambda: _json('{"type": "objectgroup", "objects": [{"x": Infinity}]}')
    ),
}
