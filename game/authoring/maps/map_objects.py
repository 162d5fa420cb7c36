"""A map's objects with their properties read, and what is wrong with them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from game.authoring.maps.format import CLASSES, MAP_PROPERTIES, PROP_PROPERTIES, REQUIRED
from game.authoring.maps.layers import with_layer_classes
from game.authoring.value_readers import Reader, listed, nearest
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import Point, point
from game.tiled.model import XY, Properties, Thing, TiledMap, canonical
from game.translation import tr


def on_table(inches: XY) -> Point:
    return point((inches[0] * INCH, inches[1] * INCH))


@dataclass(frozen=True, eq=False)
class Entry:
    """One object of a map. `values` holds the known properties that are set and that could be read."""

    thing: Thing
    values: Mapping[str, Any]

    @property
    def kind(self) -> str:
        return self.thing.kind

    @property
    def at(self) -> Point:
        return on_table(self.thing.at)

    def __str__(self) -> str:
        thing = self.thing
        what = f"{thing.kind or 'object'} {thing.id}" if thing.id else f"{thing.kind} tile"
        called = f' "{thing.name}"' if thing.name else ""
        return tr(
            '{what}{called} at {at:.1f}", {other_at:.1f}"',
            what=what,
            called=called,
            at=thing.at[0],
            other_at=thing.at[1],
        )


class MapObjects:
    def __init__(self, tiled: TiledMap) -> None:
        self.tiled = tiled = with_layer_classes(tiled)
        self.errors: list[str] = []
        self._hints: dict[tuple[str, bool], str] = {}
        self.values = self._read(tr("the map"), tiled.properties, MAP_PROPERTIES)
        self.entries = [entry for thing in tiled.things if (entry := self._entry(thing))]
        self._by_id: dict[str, list[Entry]] = {}
        self._by_name: dict[str, list[Entry]] = {}
        for entry in (each for each in self.entries if each.thing.id):
            self._by_id.setdefault(str(entry.thing.id), []).append(entry)
            self._by_name.setdefault(canonical(entry.thing.name), []).append(entry)

    def _hint(self, word: str, known: Iterable[str]) -> str:
        """A "did you mean" for a misspelt word. Only the first hundred words get one, since guessing is slow."""
        if (word, known is CLASSES) not in self._hints and len(self._hints) < 100:
            self._hints[word, known is CLASSES] = nearest(word, known)
        return self._hints.get((word, known is CLASSES), "")

    def error(self, where: object, what: str) -> None:
        self.errors.append(f"{where}: {what}")

    def of_kind(self, *kinds: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind in kinds]

    def follow(self, entry: Entry, name: str, kinds: Sequence[str] | None = None) -> list[Entry]:
        """The objects that a property names: by id, by a name that they share, or by several with commas."""
        words = self.words_of(entry, name)
        return list(dict.fromkeys(other for word in words for other in self._follow(entry, name, word, kinds)))

    def words_of(self, entry: Entry, name: str) -> list[str]:
        """The ids and names in a property. One name may have a comma in it."""
        text = entry.values.get(name) or ""
        return [text] if text and self.called(text) else [word for word in listed(text) if word not in ("", "0")]

    def called(self, text: str) -> list[Entry]:
        return self._by_id.get(text) or self._by_name.get(canonical(text), [])

    def hidden_by_id(self, text: str) -> Entry | None:
        """An object whose name is a number, which a property cannot name since it is another's id."""
        namesakes = self._by_name.get(text, []) if text in self._by_id else []
        return next((each for each in namesakes if each not in self._by_id[text]), None)

    @cached_property
    def changing(self) -> set[Entry]:
        """The objects that are in reserve, or that a trigger removes."""
        removed = (other for trigger in self.of_kind("trigger") for other in self.follow(trigger, "remove"))
        return {*removed, *(entry for entry in self.entries if entry.values.get("reserve") and entry.thing.id)}

    def _follow(self, entry: Entry, name: str, text: str, kinds: Sequence[str] | None) -> list[Entry]:
        found = self.called(text)
        if not found:
            hint = self._hint(text, (each[0].thing.name for each in islice(self._by_name.values(), 500)))
            self.error(
                entry,
                tr(
                    '{name} is "{text}", but no visible object has that id or name{hint}',
                    name=name,
                    text=text,
                    hint=hint,
                ),
            )
        for other in found:
            if kinds is not None and other.kind not in kinds:
                self.error(
                    entry,
                    tr(
                        "{name} names {other}; it must name one of: {items}",
                        name=name,
                        other=other,
                        items=", ".join(filter(None, kinds)),
                    ),
                )
                return []
        return found

    def _entry(self, thing: Thing) -> Entry | None:
        bare = Entry(thing, {})
        if thing.kind not in CLASSES:
            # A tileset may use classes for purposes of its own, so only objects are held to ours.
            if thing.kind and thing.id:
                self.error(
                    bare,
                    tr(
                        '"{kind}" is not a class{hint}; choose one of ours, or clear it to make this decoration',
                        kind=thing.kind,
                        hint=self._hint(thing.kind, CLASSES),
                    ),
                )
            return (
                Entry(thing, self._read(bare, thing.properties, PROP_PROPERTIES))
                if thing.id and not thing.kind
                else None
            )
        needed = REQUIRED.get(thing.kind)
        if needed and not thing.properties.get(needed):
            self.error(bare, tr('add the property "{needed}"', needed=needed))
        values = self._read(bare, thing.properties, CLASSES[thing.kind])
        return None if needed and needed not in values else Entry(thing, values)

    def _read(self, where: object, properties: Properties, readers: Mapping[str, Reader]) -> dict[str, Any]:
        values = {}
        for name, read in readers.items():
            value = properties.get(name, "")
            text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
            if text.strip():
                try:
                    values[name] = read(text)
                except ValueError as wanted:
                    self.error(
                        where, tr('{name} is "{text}"; it must be {wanted}', name=name, text=text, wanted=wanted)
                    )
        return values
