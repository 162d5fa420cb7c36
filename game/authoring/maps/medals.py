"""A map's medals, and those that it is given if it names fewer than three."""

from collections.abc import Iterator, Mapping

from game.authoring.maps.map_objects import Entry, MapObjects
from game.engine.world import World
from game.rules.skirmish.components import MISSION, Mission
from game.rules.skirmish.medals.feats import RULES
from game.rules.skirmish.medals.records import MEDALS_A_MISSION, Feat, Medal, Medals
from game.translation import tr

LONGEST_TITLE = 24


def add_medals(world: World, objects: MapObjects, entities: Mapping[Entry, int]) -> None:
    medals: dict[str, Medal] = {}
    for entry in objects.of_kind("medal"):
        medal = _medal(objects, entry, entities)
        if medal.key in medals:
            objects.error(entry, tr('another medal is called "{title}"; give each its own name', title=medal.title))
        elif len(medals) == MEDALS_A_MISSION:
            objects.error(entry, tr("a mission has {count} medals; delete one", count=MEDALS_A_MISSION))
        else:
            medals[medal.key] = medal
    feats = {medal.feat for medal in medals.values()}
    spare = (medal for medal in _usual(objects) if medal.feat not in feats and medal.key not in medals)
    world.put(MISSION, Medals((*medals.values(), *spare)[:MEDALS_A_MISSION]))


def _is_quiet(objects: MapObjects) -> bool:
    return "quiet_until" in objects.values


def _has_optional_step(objects: MapObjects) -> bool:
    return any(entry.values.get("optional") for entry in objects.of_kind("objective"))


def _usual(objects: MapObjects) -> Iterator[Medal]:
    """The medals that suit any such map, best first."""
    yield Medal(Feat.CLEAN)
    yield from [Medal(Feat.UNSEEN)] * _is_quiet(objects)
    yield from [Medal(Feat.THOROUGH)] * _has_optional_step(objects)
    yield Medal(Feat.SHORT_HANDED, 3)
    yield Medal(Feat.UNHURT, 2)


def _medal(objects: MapObjects, entry: Entry, entities: Mapping[Entry, int]) -> Medal:
    values, title = entry.values, " ".join(entry.thing.name.split())
    feat: Feat = values["kind"]
    rule = RULES[feat]
    if len(title) > LONGEST_TITLE:
        objects.error(entry, tr("its name must be at most {longest} characters", longest=LONGEST_TITLE))
    if rule.target_classes and not values.get("target"):
        objects.error(entry, tr('a medal of kind {kind} needs the property "target"', kind=feat.slug))
    named = objects.follow(entry, "target", rule.target_classes) if rule.target_classes else []
    count = 0 if rule.usual_count is None else values.get("count", rule.usual_count)
    return Medal(feat, count, tuple(entities[each] for each in named), title)


def medal_warnings(world: World, objects: MapObjects) -> Iterator[str]:
    for entry in objects.of_kind("medal"):
        if fault := _fault(objects, entry, world.get(MISSION, Mission).turns):
            yield f"{entry}: {fault}"


def _fault(objects: MapObjects, entry: Entry, turns: int) -> str:
    """Why the medal, or one of its properties, is to no purpose."""
    feat: Feat = entry.values["kind"]
    rule, count = RULES[feat], entry.values.get("count", RULES[feat].usual_count)
    for name, is_read in (("count", rule.usual_count is not None), ("target", rule.target_classes)):
        if entry.values.get(name) and not is_read:
            return tr('"{name}" has no effect, since its kind is {kind}', name=name, kind=feat.slug)
    if feat is Feat.UNSEEN and not _is_quiet(objects):
        return tr('it can never be earned, since the map has no "quiet_until"')
    if feat is Feat.THOROUGH and not _has_optional_step(objects):
        return tr("it can never be earned, since no objective is optional")
    if feat in (Feat.SWIFT, Feat.SHORT_HANDED) and count == 0:
        return tr('it can never be earned; raise "count"')
    if feat is Feat.SWIFT and count >= turns:
        return tr('every win earns it, since the mission has only {turns} turns; lower "count"', turns=turns)
    if rule.usual_count is not None and not rule.at_most and count == 0:
        return tr('every win earns it; raise "count"')
    return ""
