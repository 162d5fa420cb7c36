"""Records, and their JSON form.

Everything that a match holds is a record: an unchanging dataclass with a tag. The tag, not the class's name or
module, is what a file stores. An enum is stored by its member's name.
"""

import dataclasses
import hashlib
import json
import re
from collections.abc import Callable
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, ClassVar, TypeVar, Union, dataclass_transform, get_args, get_origin, get_type_hints


class Record:
    tag: ClassVar[str]
    is_lasting: ClassVar[bool] = False
    """Whether one instance is likely to be in many saves running."""

    def __repr__(self) -> str:
        kind: type = type(self)
        fields = (f"{name}={getattr(self, name)!r}" for name in fields_of(kind))
        return f"{kind.__name__}({', '.join(fields)})"


class DecodeError(ValueError):
    """The data is not what the format says. The message gives the place and the cause."""


class UnknownName(DecodeError):
    """The data has a tag or a field that this release does not know, as a later one's might."""


R = TypeVar("R", bound=Record)
T = TypeVar("T")
RECORDS: dict[str, type[Record]] = {}


@dataclass_transform(frozen_default=True)
def record_fields(cls: type[R]) -> type[R]:
    """Make the class a dataclass whose fields are never assigned to. By itself it is for a base of records.

    mypy sees to that. A frozen dataclass would too, but it is slower both to define and to make.
    """
    # Without a docstring the dataclass would make one, which is slow.
    cls.__doc__ = cls.__doc__ or cls.__name__
    return dataclasses.dataclass(repr=False, unsafe_hash="__hash__" not in vars(cls))(cls)


@dataclass_transform(frozen_default=True)
def record(tag: str) -> Callable[[type[R]], type[R]]:
    """Make the class a record that files know as `tag`."""

    def register(cls: type[R]) -> type[R]:
        if tag in RECORDS:
            raise ValueError(f"{tag!r} already tags {RECORDS[tag].__name__}")
        cls.tag = tag
        RECORDS[tag] = cls
        return record_fields(cls)

    return register


@cache
def fields_of(cls: type) -> dict[str, Any]:
    """The stored fields of a record or named tuple, with their types."""
    return {name: hint for name, hint in get_type_hints(cls).items() if get_origin(hint) is not ClassVar}


Encoded = dict[int, tuple[Record, Any]]
"""Records and their JSON, by identity. Each is held, so that its id is not given to another."""


def encode(value: object, known: Encoded | None = None) -> Any:
    """Turn a record into JSON data.

    `known` spares the work of encoding again what has not changed, and is added to.
    """
    if isinstance(value, Record):
        if known and id(value) in known:
            return known[id(value)][1]
        kind: type = type(value)
        data = {"$": value.tag, **{name: encode(getattr(value, name), known) for name in fields_of(kind)}}
        if known is not None and value.is_lasting:
            known[id(value)] = value, data
        return data
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, tuple):
        return [encode(item, known) for item in value]
    if value is None or isinstance(value, int | str):
        return value
    raise TypeError(f"a {type(value).__name__} cannot be stored")


def decode(data: object, expected: type[T]) -> T:
    """The value that `encode` turned into `data`, checked against the declared types."""
    value: T = _decode(data, expected, expected.__name__)
    return value


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(encode(value)).encode()).hexdigest()


def _decode(data: Any, hint: Any, where: str) -> Any:
    origin, args = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        # Of several enums, it is the one that has a member of that name.
        *others, present = (arg for arg in reversed(args) if arg is not NoneType)
        present = next((kind for kind in others if isinstance(data, str) and data in kind.__members__), present)
        return None if data is None else _decode(data, present, where)
    if origin is tuple:
        return tuple(_decode_items(data, args, where))
    if issubclass(hint, tuple):
        return hint(*_decode_items(data, tuple(fields_of(hint).values()), where))
    if issubclass(hint, Record):
        return _decode_record(data, hint, where)
    if issubclass(hint, Enum):
        if isinstance(data, str) and data in hint.__members__:
            return hint[data]
        if isinstance(data, str) and (member := _spellings(hint).get(_loosely(data))) is not None:
            return member
        raise DecodeError(f"{where}: {data!r:.40} is no {hint.__name__}; use {', '.join(hint.__members__)}")
    elif type(data) is hint:
        return data
    elif hint is int and type(data) is float and data.is_integer():
        return int(data)
    raise DecodeError(f"{where}: {data!r:.40} is no {hint.__name__}")


def _loosely(word: str) -> str:
    return re.sub(r"[\s_-]+", "", word.lower()).replace("×", "x")


@cache
def _spellings(kind: type[Enum]) -> dict[str, Enum]:
    """The members as a player who edits a file may write them: as the manual does, or as the screen does."""
    shown = {_loosely(member.value): member for member in kind if isinstance(member.value, str)}
    return shown | {_loosely(name): member for name, member in kind.__members__.items()}


def _decode_items(data: Any, hints: tuple[Any, ...], where: str) -> list[Any]:
    if not isinstance(data, list):
        raise DecodeError(f"{where}: {data!r:.40} is no list")
    if hints[-1] is ...:
        hints = hints[:1] * len(data)
    if len(hints) != len(data):
        raise DecodeError(f"{where}: needs {len(hints)} items, has {len(data)}")
    return [_decode(item, hint, f"{where}[{i}]") for i, (item, hint) in enumerate(zip(data, hints, strict=True))]


def _decode_record(data: Any, expected: type, where: str) -> Any:
    tag = data.get("$") if isinstance(data, dict) else None
    cls: Any = RECORDS.get(tag) if isinstance(tag, str) else None
    if cls is None and isinstance(tag, str):
        raise UnknownName(f"{where}: there is no record {tag!r:.40}")
    if cls is None or not issubclass(cls, expected):
        raise DecodeError(f"{where}: {tag or data!r:.40} is no {expected.__name__}")
    hints = fields_of(cls)
    if unknown := sorted(data.keys() - hints.keys() - {"$"}):
        raise UnknownName(f"{where}: {tag} has no field {unknown[0]!r}")
    if missing := [
        f.name for f in dataclasses.fields(cls) if f.default is dataclasses.MISSING and f.name not in data
    ]:
        raise DecodeError(f"{where}: {tag} lacks {missing[0]!r}")
    values = {name: _decode(data[name], hint, f"{where}.{name}") for name, hint in hints.items() if name in data}
    try:
        return cls(**values)
    except ValueError as fault:
        raise DecodeError(f"{where}: {fault}") from fault
