"""What was shown of a game: each step's events, and how it changed the world. Showing it again runs no rule."""

from game.engine.codec import Record, record
from game.engine.machine import Event, Frame
from game.engine.world import Component, Entities


@record("change")
class Change(Record):
    """What a step changed in one entity. `dropped` holds tags."""

    entity: int
    put: tuple[Component, ...]
    dropped: tuple[str, ...] = ()


@record("moment")
class LogEntry(Record):
    """One step of a game: its events and changes.

    `next` is the frame that was then on top of the stack, if the game was not over.
    """

    events: tuple[Event, ...]
    changes: tuple[Change, ...]
    next: Frame | None


def changes(before: Entities, after: Entities) -> tuple[Change, ...]:
    found = []
    for entity, row in enumerate(after, 1):
        is_new = entity > len(before)
        if is_new or row is not before[entity - 1]:
            old = {} if is_new else {component.tag: component for component in before[entity - 1]}
            put = tuple(each for each in row if (was := old.pop(each.tag, None)) is not each and was != each)
            if put or old or is_new:
                found.append(Change(entity, put, tuple(old)))
    return tuple(found)


def changed(before: Entities, moment: LogEntry) -> Entities:
    rows = list(before)
    for change in moment.changes:
        if change.entity == len(rows) + 1:
            rows.append(())
        components = {each.tag: each for each in (*rows[change.entity - 1], *change.put)}
        rows[change.entity - 1] = tuple(
            each for tag, each in sorted(components.items()) if tag not in change.dropped
        )
    return tuple(rows)
