"""The tables of a campaign's file, each with its place in it, so that every fault names its key."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from game.authoring.value_readers import listed, nearest
from game.tiled.model import canonical
from game.translation import tr

T = TypeVar("T")
SPELLINGS = {
    "chapters": "chapter",
    "offers": "offer",
    "patrons": "patron",
    "rivals": "rival",
    "dilemmas": "dilemma",
    "choices": "choice",
    "endings": "ending",
    "afterwords": "afterword",
    "twists": "twist",
    "guard": "guards",
    "taunt": "taunts",
}


class Table:
    """One table of the file. A key that nobody has asked for by `close` is a fault."""

    def __init__(self, values: Mapping[str, Any], place: str, errors: list[str]) -> None:
        self.place, self.errors = place, errors
        self._values: dict[str, tuple[str, Any]] = {}
        self._asked: list[str] = []
        for written, value in values.items():
            if (key := SPELLINGS.get(canonical(written), canonical(written))) in self._values:
                self.error(tr("{key} is given twice", key=key))
            self._values[key] = written, value

    def at(self, finding: str) -> str:
        return f"{self.place}: {finding}" if self.place else finding

    def error(self, fault: str) -> None:
        self.errors.append(self.at(fault))

    def has(self, key: str) -> bool:
        return key in self._values

    def _raw(self, key: str) -> Any:
        self._asked.append(key)
        return self._values[key][1] if key in self._values else None

    def _items(self, key: str) -> list[Any]:
        """The key's list. One value stands for a list of one."""
        value = self._raw(key)
        return value if isinstance(value, list) else [] if value is None else [value]

    def _read(self, key: str, value: Any, reader: Callable[[str], T]) -> list[T]:
        """The value, or nothing if it is at fault."""
        text = str(value).lower() if isinstance(value, bool) else str(value)
        try:
            if isinstance(value, dict | list):
                raise ValueError(tr("one value, not a list or a table"))
            return [reader(text)]
        except ValueError as wanted:
            self.error(tr('{key} is "{text}"; it must be {wanted}', key=key, text=text[:80], wanted=wanted))
            return []

    def get(self, key: str, reader: Callable[[str], T], default: T) -> T:
        value = self._raw(key)
        return default if value is None else next(iter(self._read(key, value, reader)), default)

    def need(self, key: str, reader: Callable[[str], T], stand_in: T) -> T:
        """A value that must be given. If it is not, `stand_in` lets the rest be read."""
        if not self.has(key):
            self.error(tr('it has no {key}; add a line such as {key} = "..."', key=key))
        return self.get(key, reader, stand_in)

    def several(self, key: str, reader: Callable[[str], T], most: int, *, is_prose: bool = False) -> tuple[T, ...]:
        """A list of values. Unless they are prose, they may also be in one text, with commas."""
        items = self._items(key)
        if not is_prose:
            items = [part for each in items for part in (listed(each) if isinstance(each, str) else [each])]
        return tuple(
            found
            for each in self._within(key, [each for each in items if each != ""], most)
            for found in self._read(key, each, reader)
        )

    def _within(self, key: str, items: list[Any], most: int) -> list[Any]:
        if len(items) > most:
            self.error(
                tr("{key} is given {count} times, over the limit of {most}", key=key, count=len(items), most=most)
            )
        return items[:most]

    def tables(self, key: str, read: Callable[["Table"], T], most: int) -> tuple[T, ...]:
        """What `read` makes of each table under the key."""
        items = self._items(key)
        if not all(isinstance(each, dict) for each in items):
            self.error(
                tr("{key} must be a table, with a heading in square brackets and its own keys below", key=key)
            )
            return ()
        found = []
        for number, values in enumerate(self._within(key, items, most), 1):
            own = f"{key} {number}" if most > 1 else key
            table = Table(values, f"{self.place}, {own}" if self.place else own, self.errors)
            found.append(read(table))
            table.close()
        return tuple(found)

    def close(self) -> None:
        for key, (written, _) in self._values.items():
            if key not in self._asked:
                hint = nearest(key, self._asked) or tr(
                    "; it takes {keys}", keys=", ".join(dict.fromkeys(self._asked))
                )
                self.error(tr('"{written}" is not a key here{hint}', written=written[:80], hint=hint))
