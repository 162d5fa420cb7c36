"""What the last H-SEC Phase came to: who was hurt and by whom, what was lost, and what arrived."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.machine import Event
from game.engine.world import World
from game.rules.skirmish import events as e
from game.rules.skirmish.components import AccessPoint, Pool
from game.rules.skirmish.firefight.events import Befell
from game.rules.skirmish.roster import name, side
from game.rules.skirmish.terms import Fate, Phase, Side
from game.rules.skirmish.triggers.effects import Brought
from game.translation import tr, tr_plural
from game.ui.modes.skirmish.firefight.words import mishap
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact
from game.ui.render.theme import GOLD, GOOD, INK, MUTED, RED, SHOT, TEXT, fade

WIDTH = 416
SIZE = 18
MOST_ROWS = 7
MOST_COMPACT_ROWS = 4
NO_ACCESS_POINT = -1


class Row(NamedTuple):
    icon: str
    colour: str
    words: str


def last_hsec_phase(events: Sequence[Event]) -> Sequence[Event] | None:
    """The events since the last H-SEC Phase began, if it has ended. None once an agent has acted."""
    end = None
    for k in reversed(range(len(events))):
        match events[k]:
            case e.PhaseBegan(_, Phase.AGENT) if end is None:
                end = k
            case e.PhaseBegan(_, Phase.HSEC) if end is not None:
                return events[k:]
            case e.PhaseBegan():
                return None
            case e.Activated() if end is None:
                return None
    return None


def _names(world: World, models: Iterable[int]) -> str:
    counts = Counter(name(world, model) for model in dict.fromkeys(models))
    return ", ".join(f"{count}× {called}" if count > 1 else called for called, count in counts.items())


def _is_hsec_model(world: World, entity: int) -> bool:
    return world.has(entity, Pool) and side(world, entity) is Side.HSEC


def _harm(world: World, events: Sequence[Event]) -> Iterator[Row]:
    wounds: dict[int, list[int]] = {}
    for event in events:
        if isinstance(event, e.Wounded) and side(world, event.model) is not Side.HSEC:
            wounds.setdefault(event.model, []).append(event.by)
    fallen = [event.model for event in events if isinstance(event, e.Removed) and event.fate is Fate.DOWN]
    for model in sorted(wounds, key=lambda model: model not in fallen):
        called, by, count = name(world, model), _names(world, wounds[model]), len(wounds[model])
        words = tr_plural(
            "{model} took {count} wound from {by}",
            "{model} took {count} wounds from {by}",
            count,
            model=called,
            by=by,
        )
        if model in fallen:
            yield Row("cross", RED, tr("{model} was put down by {by}", model=called, by=by))
        else:
            yield Row("plus", SHOT, words)
    stunned = [
        each.model for each in events if isinstance(each, e.Stunned) and side(world, each.model) is Side.AGENTS
    ]
    if stunned:
        yield Row("bolt", GOLD, tr("Stunned: {models}", models=_names(world, stunned)))
    if not wounds:
        attacks = sum(isinstance(each, e.Attacked) and side(world, each.attacker) is Side.HSEC for each in events)
        words = tr_plural("Nobody was hurt in {count} attack", "Nobody was hurt in {count} attacks", attacks)
        yield Row("shield", GOOD, words if attacks else tr("Nobody was hurt"))
    if theirs := [model for model in fallen if side(world, model) is Side.HSEC]:
        yield Row("shoot", GOOD, tr("H-SEC lost {models}", models=_names(world, theirs)))


def _losses(world: World, events: Sequence[Event]) -> Iterator[Row]:
    for event in events:
        if isinstance(event, e.Dropped):
            yield Row("case", GOLD, tr("{package} is dropped", package=name(world, event.package)))
        elif isinstance(event, Befell) and event.item:
            yield Row("cross", GOLD, f"{name(world, event.agent)}: {mishap(event)}")


def rows(world: World, events: Sequence[Event]) -> list[Row]:
    arrivals: dict[int, list[int]] = {}
    for event in events:
        if isinstance(event, e.Arrived) and event.models:
            arrivals.setdefault(event.access_point, []).extend(event.models)
        elif isinstance(event, Brought):
            for model in filter(partial(_is_hsec_model, world), event.entities):
                arrivals.setdefault(NO_ACCESS_POINT, []).append(model)
    came = [
        Row(
            "next", RED, tr("Arrived at point {number}: {models}", number=gate.number, models=_names(world, models))
        )
        if (gate := world.find(place, AccessPoint))
        else Row("next", RED, tr("Arrived: {models}", models=_names(world, models)))
        for place, models in arrivals.items()
    ]
    return _no_more_than(MOST_ROWS, [*_harm(world, events), *_losses(world, events), *came])


def _no_more_than(most: int, found: list[Row]) -> list[Row]:
    return found if len(found) <= most else [*found[: most - 1], Row("down", MUTED, tr("The log has the rest"))]


class Recap:
    def __init__(self) -> None:
        self.rows: list[Row] = []
        self._read: tuple[int, Sequence[Event]] = 0, []

    def follow(self, world: World, events: Sequence[Event], shown: int) -> None:
        if (read := (shown, events[shown - 1 : shown])) != self._read:
            phase = last_hsec_phase(events[:shown])
            self._read, self.rows = read, rows(world, phase) if phase else []

    def _shown(self, g: Gui) -> list[Row]:
        return _no_more_than(MOST_COMPACT_ROWS, self.rows) if is_compact(g) else self.rows

    def size(self, g: Gui) -> tuple[float, float]:
        return WIDTH, round(44 + sum(g.height(row.words, WIDTH - 56, SIZE) + 2 for row in self._shown(g)))

    def draw(self, g: Gui, box: FRect) -> None:
        g.panel(box, fade(INK, 0.9), RED, 8)
        g.text(tr("IN THE H-SEC PHASE"), (box.x + 14, box.y + 19), 15, RED, "head")
        y = box.y + 34
        for icon, colour, words in self._shown(g):
            g.icon(icon, (box.x + 23, y + 12), 15, colour, 1.8)
            y = g.paragraph(words, (box.x + 42, y), WIDTH - 56, SIZE, TEXT) + 2
