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
        self._queries: dict[type, list[tuple[int, Any]]] = {}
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
            self._touch(entity, type(component))

    def drop(self, entity: int, *kinds: type[Component]) -> None:
        """Remove whichever of these the entity has."""
        for kind in kinds:
            if self.has(entity, kind):
                esper.remove_component(entity, kind)
                self._touch(entity, kind)

    def has(self, entity: int, kind: type[Component]) -> bool:
        return self.find(entity, kind) is not None

    def find(self, entity: int, kind: type[C]) -> C | None:
        """The component, or None if the entity lacks it or does not exist."""
        esper.switch_world(self._name)
        return esper.try_component(entity, kind) if 1 <= entity <= len(self._rows) else None

    def get(self, entity: int, kind: type[C]) -> C:
        esper.switch_world(self._name)
        return esper.component_for_entity(entity, kind)

    def all(self, kind: type[C]) -> list[tuple[int, C]]:
        """A new list, sorted by entity: esper's own order depends on history."""
        if kind not in self._queries:
            esper.switch_world(self._name)
            self._queries[kind] = sorted(esper.get_component(kind), key=lambda row: row[0])
        return list(self._queries[kind])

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
        twin._queries, twin._derived = dict(self._queries), dict(self._derived)
        return twin

    def _touch(self, entity: int, kind: type) -> None:
        self._changed.add(entity)
        self._queries.pop(kind, None)
        for compute in [compute for compute, (reads, _) in self._derived.items() if kind in reads]:
            del self._derived[compute]
