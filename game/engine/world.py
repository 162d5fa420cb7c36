"""The entity store: esper, made safe to have several of, and cheap to copy for a what-if."""

import itertools
import weakref
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

import esper

from game.engine.codec import Record


class Component(Record):
    """One fact about an entity."""

    is_lasting = True


class Having(NamedTuple):
    """A key for `derive`: which entities have a component of this kind, whatever is in it."""

    kind: type[Component]


C = TypeVar("C", bound=Component)
T = TypeVar("T")
Entities = tuple[tuple[Component, ...], ...]

_names = (f"world-{n}" for n in itertools.count())
# The collector can run in the middle of an esper call, so dead worlds wait here for a safe moment.
_dead: list[str] = []


class EsperContext:
    """One esper world. esper keeps one current world for the whole process, so call `enter` before each use."""

    def __init__(self) -> None:
        self._name = next(_names)
        esper.switch_world(self._name)
        while _dead:
            esper.delete_world(_dead.pop())
        weakref.finalize(self, _dead.append, self._name)

    def enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)


class _Context(EsperContext):
    """The esper world that holds a match's components."""

    def __init__(self, entities: Entities) -> None:
        super().__init__()
        for components in entities:
            esper.create_entity(*components)

    def create(self) -> None:
        self.enter()
        esper.create_entity()

    def add(self, entity: int, component: Component) -> None:
        self.enter()
        esper.add_component(entity, component)

    def remove(self, entity: int, kind: type[Component]) -> None:
        self.enter()
        esper.remove_component(entity, kind)

    def query(self, kind: type[C]) -> list[tuple[int, C]]:
        """The entities with such a component, sorted, since esper's own order depends on history."""
        self.enter()
        return sorted(esper.get_component(kind))


class World:
    """Entities numbered from 1, which are never deleted: what leaves the table loses its position.

    A match's world lives in esper, with an index for reading one entity. A fork copies that index alone, since
    odds and bots make thousands. Only a fork may go to another thread.
    """

    def __init__(self, entities: Entities = ()) -> None:
        self._context: _Context | None = _Context(entities)
        self._index: dict[int, dict[type, Any]] = {
            entity: {type(component): component for component in row} for entity, row in enumerate(entities, 1)
        }
        """An entity's own dict is replaced, never changed, so that forks can share it."""
        self._rows = list(entities)
        self._changed: set[int] = set()
        self._queries: dict[type, list[tuple[int, Any]]] = {}
        self._derived: dict[Callable[[World], Any], Any] = {}
        self._readers: dict[type | Having, tuple[Callable[[World], Any], ...]] = {}

    def __contains__(self, entity: int) -> bool:
        return entity in self._index

    def spawn(self, *components: Component) -> int:
        if self._context:
            self._context.create()
        self._rows.append(())
        self._index[entity := len(self._rows)] = {}
        self.put(entity, *components)
        return entity

    def put(self, entity: int, *components: Component) -> None:
        """Add the components, replacing any of the same types."""
        row = self._index[entity] = dict(self._index[entity])
        for component in components:
            if self._context:
                self._context.add(entity, component)
            if (kind := type(component)) not in row:
                self._regroup(kind)
            elif kind in self._queries:
                found = self._queries[kind] = list(self._queries[kind])
                found[bisect_left(found, (entity,))] = entity, component
            row[kind] = component
            self._touch(entity, kind)

    def drop(self, entity: int, *kinds: type[Component]) -> None:
        """Remove whichever of these the entity has."""
        for kind in kinds:
            if self.has(entity, kind):
                if self._context:
                    self._context.remove(entity, kind)
                row = self._index[entity] = dict(self._index[entity])
                del row[kind]
                self._regroup(kind)
                self._touch(entity, kind)

    def has(self, entity: int, kind: type[Component]) -> bool:
        try:
            return kind in self._index[entity]
        except KeyError:
            return False

    def find(self, entity: int, kind: type[C]) -> C | None:
        """The component, or None if the entity lacks it or does not exist."""
        try:
            return self._index[entity].get(kind)
        except KeyError:
            return None

    def get(self, entity: int, kind: type[C]) -> C:
        component: C = self._index[entity][kind]
        return component

    def all(self, kind: type[C]) -> Sequence[tuple[int, C]]:
        """The entities with such a component, in order. Later changes to the world leave the answer as it is."""
        if kind not in self._queries:
            self._queries[kind] = (
                self._context.query(kind)
                if self._context
                else [(entity, row[kind]) for entity, row in self._index.items() if kind in row]
            )
        return self._queries[kind]

    def derive(self, compute: Callable[["World"], T], *reads: type[Component] | Having) -> T:
        """`compute(self)`, remembered until a component of one of the kinds that it reads changes."""
        if compute not in self._derived:
            self._derived[compute] = compute(self)
            for read in reads:
                if compute not in (readers := self._readers.get(read, ())):
                    self._readers[read] = (*readers, compute)
        value: T = self._derived[compute]
        return value

    def differing_from(self, other: "World") -> list[int]:
        """The entities that may not be as they are there. Between forks of one world, those are few."""
        return [entity for entity, row in self._index.items() if row is not other._index.get(entity)]

    def snapshot(self) -> Entities:
        for entity in self._changed:
            self._rows[entity - 1] = tuple(sorted(self._index[entity].values(), key=lambda each: each.tag))
        self._changed.clear()
        return tuple(self._rows)

    def fork(self) -> "World":
        twin = World.__new__(World)
        twin._context, twin._index, twin._rows = None, dict(self._index), list(self._rows)
        twin._changed, twin._queries, twin._derived = set(self._changed), dict(self._queries), dict(self._derived)
        twin._readers = dict(self._readers)
        return twin

    def _touch(self, entity: int, kind: type) -> None:
        self._changed.add(entity)
        for compute in self._readers.get(kind, ()):
            self._derived.pop(compute, None)

    def _regroup(self, kind: type[Component]) -> None:
        """Update the index after an entity has gained or lost a component of this kind."""
        self._queries.pop(kind, None)
        for compute in self._readers.get(Having(kind), ()):
            self._derived.pop(compute, None)


def amend(world: World, entity: int, kind: type[Component], /, **changes: Any) -> None:
    """Change some fields of the entity's component of that kind."""
    component: Any = world.get(entity, kind)
    world.put(entity, replace(component, **changes))
