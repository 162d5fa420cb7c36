"""The crew's Paydata, its stash, what is still to come, and its news, beside the room."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.engine.machine import Event
from game.engine.world import World
from game.rules.campaign import state as s
from game.rules.campaign.loot import stashed
from game.translation import tr
from game.ui.kit.scroll import Scroll
from game.ui.modes.campaign import widgets
from game.ui.modes.campaign.effect_words import twist_lines
from game.ui.modes.campaign.news import news
from game.ui.modes.campaign.widgets import Line, below
from game.ui.modes.campaign.words import explained, freshness, loot_line
from game.ui.render.gui import Gui
from game.ui.render.theme import AMBER, DIM, RED

LONGEST_NEWS = 80


class Sidebar:
    def __init__(self) -> None:
        self._scroll = Scroll("news")

    def draw(self, g: Gui, world: World, events: Sequence[Event], box: FRect) -> None:
        g.panel(box)
        self._scroll.draw(g, (box.x + 16, box.y + 12, box.w - 22, box.h - 22), partial(_draw_all, g, world, events))


def _paydata(point: s.Paydata) -> Line:
    words, tint = freshness(point)
    return Line(f"{point.name} · {words}", tint, tip=explained("Paydata"))


def _ahead(world: World) -> Iterator[Line]:
    """What has yet to come back to the crew."""
    so_far = s.progress(world)
    for grudge in so_far.grudges:
        name = tr(s.story(world).rival(grudge.rival).foe.name)
        yield Line(tr("{name} is at large", name=name), RED, "star", explained("Rivals"))
    for promise in so_far.promises:
        words = tr("{title}: more after job {number}", title=tr(promise.title), number=promise.jobs)
        yield Line(words, AMBER, "page")
    for line in (line for twist in so_far.twists for line in twist_lines(twist)):
        yield line._replace(words=tr("Next job: {twist}", twist=line.words))


def _draw_all(g: Gui, world: World, events: Sequence[Event], area: FRect) -> float:
    held, y = s.paydata(world), area.y
    wire = (news(world, event) for event in reversed(events[-LONGEST_NEWS:]))
    for heading, rows in (
        (tr("PAYDATA: {held}", held=len(held)), list(map(_paydata, held)) or [Line(tr("Nothing to sell."), DIM)]),
        (tr("LOOT IN THE STASH"), [loot_line(loot) for loot in stashed(world)]),
        (tr("STILL TO COME"), list(_ahead(world))),
        (tr("THE WIRE"), [line._replace(tip="") for line in wire if line]),
    ):
        if rows:
            y = widgets.lines(g, below(area, widgets.label(g, below(area, y), heading)), rows, 17) + 12
    return y
