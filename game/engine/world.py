"""The entity store: esper, made safe to have several of."""

import itertools
import weakref
from collections.abc import Callable
from typing import Any, TypeVar

import esper

from game.engine.codec import Record


class Component(Record):
    """One fact about an entity."""


C = TypeVar("C", bound=Component)
T = TypeVar("T")
Entities = tuple[tuple[Component, ...], ...]

_names = (f"world-{n}" for n in itertools.count())
# The collector can run in the middle of an esper call, so dead worlds wait here for a safe moment.
_dead: list[str] = []


class World:
    """Entities numbered from 1, which are never deleted: what leaves the table loses its position.

    esper keeps one current world for the whole process, so every call switches first. Never share between threads.
    """

    def __init__(self, entities: Entities = ()) -> None:
        self._name = next(_names)
        esper.switch_world(self._name)
        while _dead:
            esper.delete_world(_dead.pop())
        weakref.finalize(self, _dead.append, self._name)
        for components in entities:
            esper.create_entity(*components)
        self._rows = list(entities)
        self._changed: set[int] = set()
        self._queries: dict[type, dict[int, Any]] = {}
        self._derived: dict[Callable[[World], Any], tuple[tuple[type, ...], Any]] = {}

    def __contains__(self, entity: int) -> bool:
        return 1 <= entity <= len(self._rows)

    def spawn(self, *components: Component) -> int:
        esper.switch_world(self._name)
        entity = esper.create_entity()
        self._rows.append(())
        self.put(entity, *components)
        return entity

    def put(self, entity: int, *components: Component) -> None:
        """Add the components, replacing any of the same types."""
        if entity not in self:
            raise KeyError(entity)
        esper.switch_world(self._name)
        for component in components:
            esper.add_component(entity, component)
            self._touch(entity, type(component), component)

    def drop(self, entity: int, *kinds: type[Component]) -> None:
        """Remove whichever of these the entity has."""
        for kind in kinds:
            if self.has(entity, kind):
                esper.switch_world(self._name)
                esper.remove_component(entity, kind)
                self._touch(entity, kind, None)

    def has(self, entity: int, kind: type[Component]) -> bool:
        return entity in (self._queries[kind] if kind in self._queries else self._query(kind))

    def find(self, entity: int, kind: type[C]) -> C | None:
        """The component, or None if the entity lacks it or does not exist."""
        return (self._queries[kind] if kind in self._queries else self._query(kind)).get(entity)

    def get(self, entity: int, kind: type[C]) -> C:
        return (self._queries[kind] if kind in self._queries else self._query(kind))[entity]

    def all(self, kind: type[C]) -> list[tuple[int, C]]:
        """A new list, sorted by entity: esper's own order depends on history."""
        return list((self._queries[kind] if kind in self._queries else self._query(kind)).items())

    def derive(self, compute: Callable[["World"], T], *reads: type[Component]) -> T:
        """`compute(self)`, remembered until a component of one of the kinds that it reads changes."""
        if compute not in self._derived:
            self._derived[compute] = reads, compute(self)
        value: T = self._derived[compute][1]
        return value

    def snapshot(self) -> Entities:
        esper.switch_world(self._name)
        for entity in self._changed:
            components: tuple[Component, ...] = esper.components_for_entity(entity)
            self._rows[entity - 1] = tuple(sorted(components, key=lambda component: component.tag))
        self._changed.clear()
        return tuple(self._rows)

    def fork(self) -> "World":
        twin = World(self.snapshot())
        twin._queries, twin._derived = (
            {kind: dict(found) for kind, found in self._queries.items()},
            dict(self._derived),
        )
        return twin

    def _query(self, kind: type[C]) -> dict[int, C]:
        """esper's answer, kept in order of entity. Bots read a hundred times for each write."""
        esper.switch_world(self._name)
        self._queries[kind] = dict(sorted(esper.get_component(kind), key=lambda row: row[0]))
        return self._queries[kind]

    def _touch(self, entity: int, kind: type, component: Component | None) -> None:
        self._changed.add(entity)
        found = self._queries.get(kind, {})
        if component is None:
            found.pop(entity, None)
        elif entity in found or entity > max(found, default=0):
            found[entity] = component
        else:
            del self._queries[kind]
        for compute in [compute for compute, (reads, _) in self._derived.items() if kind in reads]:
            del self._derived[compute]
