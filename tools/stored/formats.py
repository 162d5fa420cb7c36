"""What a stored file may hold, and whether one that was good is good still."""

import dataclasses
import importlib
import json
import pkgutil
from collections.abc import Iterator
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

import game.content
import game.session
from game.engine.codec import RECORDS, Record, fields_of

Listing = dict[str, dict[str, list[str]]]
"""For each tag and field, everything that it may be. A field that must be given has a `!` after its name."""
PATRON_FIELDS = tuple(
    f"campaign.{tag}.patron" for tag in ("acquaintance", "known_as", "let_cred_speak", "meeting", "offer")
)
NOW_TEXT = (*PATRON_FIELDS, "campaign.result.ending")
"""Fields that format 1 gave an enum's names. Text would decode any name, so a test shows what each means now."""


def _allowed(hint: Any) -> Iterator[str]:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        yield from (each for argument in arguments for each in _allowed(argument))
    elif origin is tuple and arguments[-1] is ...:
        yield from (f"[]{each}" for each in _allowed(arguments[0]))
    elif origin is tuple or issubclass(hint, tuple):
        items = arguments or tuple(fields_of(hint).values())
        yield from (f"[{k}/{len(items)}]{each}" for k, item in enumerate(items) for each in _allowed(item))
    elif issubclass(hint, Enum):
        yield from hint.__members__
    else:
        yield "record" if issubclass(hint, Record) else "null" if hint is NoneType else hint.__name__


def _fields(kind: Any) -> dict[str, list[str]]:
    return {
        field.name + "!" * (field.default is dataclasses.MISSING): sorted(_allowed(fields_of(kind)[field.name]))
        for field in dataclasses.fields(kind)
    }


def listing() -> Listing:
    for package in (game.session, game.content):
        for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    return {tag: _fields(kind) for tag, kind in sorted(RECORDS.items()) if kind.__module__.startswith("game.")}


def breaks(old: Listing, new: Listing) -> Iterator[str]:
    """Each way in which a file that was good under `old` might be refused under `new`."""
    for tag, fields in old.items():
        if tag not in new:
            yield f"{tag} has gone"
            continue
        yield from (
            f"{tag}.{name[:-1]} needs a default" for name in new[tag] if name[-1] == "!" and name not in fields
        )
        now = {name.rstrip("!"): allowed for name, allowed in new[tag].items()}
        for name, allowed in fields.items():
            field, taken = f"{tag}.{name.rstrip('!')}", now.get(name.rstrip("!"), ())
            takes_names = field in NOW_TEXT and "str" in taken
            if lost := [each for each in allowed if each not in taken and not (takes_names and each.isupper())]:
                yield f"{field} no longer takes {', '.join(lost)}"


def serialize() -> str:
    """A line a tag, so that a change shows well in a diff."""
    rows = (f"{json.dumps(tag)}: {json.dumps(fields)}" for tag, fields in listing().items())
    return "{\n" + ",\n".join(rows) + "\n}\n"
