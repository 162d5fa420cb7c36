"""A map's triggers and reserves: building them, and finding those that can do nothing."""

from collections.abc import Callable, Iterator

from game.authoring.maps import terrain
from game.authoring.maps.format import ALWAYS_IN_PLAY, CLASSES, MAX_TRIGGERS, MODELS
from game.authoring.maps.map_objects import Entry, MapObjects
from game.authoring.maps.units import MapUnits
from game.engine.machine import Frame
from game.engine.world import World
from game.rules.skirmish import components as c
from game.rules.skirmish.objectives.base import ZONES
from game.rules.skirmish.quiet import RaiseAlarm
from game.rules.skirmish.terms import AlarmCause, When
from game.rules.skirmish.triggers.conditions import Trigger
from game.rules.skirmish.triggers.effects import Bring, ExtraGroup, Say, TakeAway, WorkDoor
from game.translation import tr

CHANGEABLE = ("", *(kind for kind in CLASSES if kind not in ALWAYS_IN_PLAY))
_MORTAL = (*MODELS, "turret", "target", "door", "terminal")
TARGETS = {
    When.ENTER: (*ZONES, "trigger"),
    When.OPENED: ("door",),
    When.HACKED: ("terminal", "door"),
    When.WOUNDED: _MORTAL,
    When.REMOVED: CHANGEABLE,
    When.MET: ("objective",),
}
"""What each kind of trigger may have as its target."""
EFFECTS = ("say", "open", "shut", "remove", "bring", "wave", "alarm")
LINE_WIDTH = 100
"""How far a trigger drawn as a line or a point reaches."""


def add_triggers(world: World, objects: MapObjects, units: MapUnits, entity_of: Callable[[Entry], int]) -> None:
    entries = objects.of_kind("trigger")
    if len(entries) > MAX_TRIGGERS:
        objects.error(
            tr("the map"),
            tr("it has {count} triggers; the limit is {limit}", count=len(entries), limit=MAX_TRIGGERS),
        )
        return
    for entry in entries:
        when, values = entry.values["when"], entry.values
        named = objects.follow(entry, "target", TARGETS[when]) if when in TARGETS else []
        needed = "turn" if when is When.TURN else "target" if when not in (When.ALARM, When.ENTER) else ""
        if needed and not entry.thing.properties.get(needed):
            objects.error(
                entry, tr('when is {when}, so it needs the property "{needed}"', when=when.slug, needed=needed)
            )
        areas = (named or [entry]) if when is When.ENTER else []
        trigger = Trigger(
            when,
            tuple(_effects(objects, units, entry, entity_of)),
            values.get("turn", 1),
            tuple(map(entity_of, named)),
            tuple(terrain.ring(objects, area, LINE_WIDTH) for area in areas),
        )
        world.put(entity_of(entry), trigger)


def _effects(
    objects: MapObjects, units: MapUnits, entry: Entry, entity_of: Callable[[Entry], int]
) -> Iterator[Frame]:
    values = entry.values
    if "say" in values:
        yield Say(values.get("speaker", ""), values["say"])
    for name in ("open", "shut"):
        yield from (WorkDoor(entity_of(door), name == "open") for door in objects.follow(entry, name, ("door",)))
    yield from (TakeAway(entity_of(other)) for other in objects.follow(entry, "remove", CHANGEABLE))
    if brought := objects.follow(entry, "bring", CHANGEABLE):
        if not any(other.values.get("reserve") for other in brought):
            objects.error(
                entry, tr('bring names {other}, which is in play already; tick its "reserve"', other=brought[0])
            )
        yield Bring(tuple(map(entity_of, brought)))
    yield from (ExtraGroup(units.group(entry, wave)) for wave in values.get("wave", ()) if wave)
    if values.get("alarm"):
        yield RaiseAlarm(AlarmCause.TRIGGER)


def trigger_warnings(world: World, objects: MapObjects, entities: dict[Entry, int]) -> Iterator[str]:
    """The triggers that can never fire or do nothing, and the reserves that nothing brings."""
    triggers = objects.of_kind("trigger")[:MAX_TRIGGERS]
    able, brought, removed = list[Entry](), set[Entry](), set[Entry]()
    # One trigger may wait for what another brings, so go round until no more can fire.
    while more := [
        t for t in triggers if t not in able and not _why_never(world, objects, entities, t, brought, removed)
    ]:
        able += more
        brought.update(other for trigger in more for other in objects.follow(trigger, "bring"))
        removed.update(other for trigger in more for other in objects.follow(trigger, "remove"))
    for entry in triggers:
        if entry not in able:
            yield tr(
                "{entry}: it can never fire, since {why}",
                entry=entry,
                why=_why_never(world, objects, entities, entry, brought, removed),
            )
        yield from (f"{entry}: {finding}" for finding in _idle_properties(objects, entry))
    for entry in objects.entries:
        if entry.values.get("reserve") and entry not in brought:
            yield tr(
                '{entry}: it is in reserve, and no trigger brings it; name it in a trigger\'s "bring"', entry=entry
            )


def _why_never(
    world: World,
    objects: MapObjects,
    entities: dict[Entry, int],
    entry: Entry,
    brought: set[Entry],
    removed: set[Entry],
) -> str:
    when, turns = entry.values["when"], world.get(c.MISSION, c.Mission).turns
    if when is When.TURN and entry.values.get("turn", 1) > turns:
        return tr("the mission has only {turns} turns", turns=turns)
    if when is When.ALARM and "quiet_until" not in objects.values:
        return tr('the map has no "quiet_until"')
    reasons = [
        _why_not(world, when, target, entities.get(target, 0), brought, removed)
        for target in (objects.follow(entry, "target") if when in TARGETS else ())
    ]
    any_will_do = when in (When.ENTER, When.OPENED, When.WOUNDED)
    return "" if any_will_do and not all(reasons) else next(filter(None, reasons), "")


def _why_not(world: World, when: When, target: Entry, entity: int, brought: set[Entry], removed: set[Entry]) -> str:
    """Why this target can never be as the trigger wants it."""
    if when is When.REMOVED and target in removed:
        return ""
    if target.values.get("reserve") and target not in brought:
        return tr("nothing brings {target}", target=target)
    can_go = when is When.REMOVED and target.kind in ("package", "pickup")
    if when in (When.WOUNDED, When.REMOVED) and not (can_go or world.has(entity, c.Wounds)):
        return tr("{target} has no wounds", target=target)
    if when is When.HACKED and target.kind == "door" and "security" not in target.values:
        return tr("{target} has no lock", target=target)
    return ""


def _idle_properties(objects: MapObjects, entry: Entry) -> Iterator[str]:
    values, when = entry.values, entry.values["when"]
    if not any(values.get(name) for name in EFFECTS):
        yield tr("it does nothing; give it one of {effects}", effects=", ".join(EFFECTS))
    for name, is_read in (("turn", when is When.TURN), ("target", when in TARGETS)):
        if values.get(name) and not is_read:
            yield tr('when is {when}, so "{name}" has no effect; remove it', when=when.slug, name=name)
    if "speaker" in values and "say" not in values:
        yield tr('it has a speaker and no "say"')
    if values.get("alarm") and "quiet_until" not in objects.values:
        yield tr('"alarm" has no effect, since the map has no "quiet_until"')
