"""Warnings of what an author has written in a map, and the game does not use."""

from collections.abc import Iterator

from game.authoring.maps.format import CLASSES, LOOKS, PROP_PROPERTIES, USUAL_SUBSYSTEM_CYCLES, reference
from game.authoring.maps.layers import can_give_class
from game.authoring.maps.map_objects import Entry, MapObjects
from game.authoring.value_readers import nearest
from game.rules.skirmish.components import Objective
from game.rules.skirmish.objectives.kinds import kind_of
from game.rules.skirmish.terms import Goal
from game.tiled.model import Layer, Thing
from game.translation import tr

COLLISION_NAMES = ("collision", "collider", "solid", "cover")
"""What other games call terrain, and what names two of our classes at once."""


def find_no_effect(objects: MapObjects, turns: int) -> Iterator[str]:
    for layer in objects.tiled.layers:
        yield from (tr('the layer "{name}": {fault}', name=layer.name, fault=fault) for fault in _of_layer(layer))
    yield from _of_decoration(objects)
    yield from _of_waves(objects, turns)
    named = set()
    for entry in (each for each in objects.entries if each.thing.id and each.kind):
        for name, why in _unread(entry, turns):
            yield tr('{entry}: "{name}" has no effect, since {why}', entry=entry, name=name, why=why)
        for name in (name for name, read in CLASSES[entry.kind].items() if read is reference):
            for word in objects.words_of(entry, name):
                named.update(objects.called(word))
                if other := objects.hidden_by_id(word):
                    yield tr(
                        '{entry}: {name} is "{word}", which is taken as an id and not as the name of {other}; '
                        "begin that name with a letter",
                        entry=entry,
                        name=name,
                        word=word,
                        other=other,
                    )
    for entry in objects.of_kind("route", "zone"):
        if entry not in named:
            yield tr("{entry}: nothing names it, so it takes no part in play", entry=entry)


def _of_layer(layer: Layer) -> Iterator[str]:
    if can_give_class(layer):
        return
    if layer.class_name in CLASSES:
        yield tr('its class "{kind}" has no effect on a layer of this kind; use objects', kind=layer.class_name)
    elif layer.class_name:
        hint = nearest(layer.class_name, CLASSES)
        yield tr('"{kind}" is not a class{hint}, so it has no effect', kind=layer.class_name, hint=hint)
    elif layer.properties:
        yield tr('it has no class, so its property "{name}" has no effect', name=next(iter(layer.properties)))
    bare = [thing for thing in layer.things if not (thing.kind or thing.lettering)]
    is_named_so = layer.is_named_after(*CLASSES, *COLLISION_NAMES)
    # A picture among things that have classes is plainly meant as decoration.
    if is_named_so and bare and (len(bare) == len(layer.things) or not all(thing.picture for thing in bare)):
        yield tr(
            "a layer's name has no effect, so what is on it without a class is decoration; "
            "give the layer, or each object, a Class (or Type) such as wall"
        )


def _has_collision_shapes(thing: Thing) -> bool:
    return thing.picture is not None and thing.shapes[0].points != thing.corners


def _of_decoration(objects: MapObjects) -> Iterator[str]:
    told = set()
    for thing in objects.tiled.things:
        if thing.kind or (thing.picture and (key := (thing.picture, tuple(thing.properties))) in told):
            continue
        if thing.picture:
            told.add(key)
        entry = Entry(thing, {})
        if _has_collision_shapes(thing) and "lies" not in thing.properties:
            yield tr(
                "{entry}: its tile has collision shapes but no class, so it blocks nothing; "
                "give the tile itself a class such as wall",
                entry=entry,
            )
        elif name := next((name for name in thing.properties if name not in (*LOOKS, *PROP_PROPERTIES)), None):
            yield tr('{entry}: it has no class, so its property "{name}" has no effect', entry=entry, name=name)


def _of_waves(objects: MapObjects, turns: int) -> Iterator[str]:
    if any(objects.values.get("waves", ())[turns:]):
        yield tr(
            'the map: "waves" has {count} entries, and those after the first {arriving} never arrive, since none '
            'comes on the last of its {turns} turns; shorten the list, or raise "turns"',
            count=len(objects.values["waves"]),
            arriving=turns - 1,
            turns=turns,
        )


def _unread(entry: Entry, turns: int) -> Iterator[tuple[str, str]]:
    """Each property that is set to no purpose, and why. One that is at its default misleads nobody."""
    values = entry.values
    if values.get("unit"):
        overridden = (name for name in ("tier", "body") if name in values)
        yield from ((name, tr('its "unit" gives that')) for name in overridden)
    if values.get("pace") and not values.get("route") and entry.kind in ("guard", "target"):
        yield "pace", tr('it has no "route"')
    if values.get("house_first_turn", 1) > 1 and not (values.get("pace") or values.get("house_pace")):
        yield "house_first_turn", tr('it has no "pace"')
    if values.get("route") and values.get("carried"):
        yield "route", tr("it is carried")
    if values.get("subsystem_cycles", USUAL_SUBSYSTEM_CYCLES) != USUAL_SUBSYSTEM_CYCLES and not values.get(
        "subsystems"
    ):
        yield "subsystem_cycles", tr('it has no "subsystems"')
    if entry.kind == "objective":
        goal: Goal = values["kind"]
        why = tr("its kind is {kind}", kind=goal.slug)
        if values.get("target") and not kind_of(Objective(goal, "")).target_classes:
            yield "target", why
        if values.get("to") and goal is not Goal.DELIVER:
            yield "to", why
        if values.get("for", 1) > 1 and goal is not Goal.HOLD:
            yield "for", why
        if values.get("turn", 0) > turns:
            yield "turn", tr("the mission has only {turns} turns", turns=turns)
