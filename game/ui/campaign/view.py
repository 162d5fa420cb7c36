"""Where everything goes on the safehouse's screen."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.modes.campaign import story
from game.modes.campaign.downtime import Downtime, MoveOn
from game.modes.campaign.state import Agenda, crew
from game.modes.campaign.terms import MoveName
from game.play.rulebook import summary
from game.ui import keys, seats
from game.ui.campaign import panels
from game.ui.campaign.layout import Layout
from game.ui.campaign.stations import SHEETS
from game.ui.gui import Gui
from game.ui.menus.rulebook import Rulebook
from game.ui.skirmish.states.state import finish_button
from game.ui.theme import INK, LINE, TEXT
from game.ui.widgets.buttons import button

if TYPE_CHECKING:
    from game.ui.campaign.safehouse import Safehouse

CARDS = 4


def draw(g: Gui, house: "Safehouse") -> None:
    top, layout = house.top, Layout(g.rect, bool(house.top))
    g.fill(g.rect, INK)
    if not (top and top.covers):
        free = top is None and isinstance(house.sitting.match.prompt, Downtime)
        house.room.draw(g, layout.picture)
        if free:
            _stations(g, house)
        house.room.draw_crew(
            g, house.world, house.selected if free else house.concerned, house.select if free else None
        )
        _cards(g, house, layout.cards)
        _side(g, house, layout.side, free)
    if top:
        top.draw(g, layout.page if top.covers else layout.sheet)
    if house.room.is_moving:
        g.animate()
    _top_bar(g, house, layout.whole)


def _top_bar(g: Gui, house: "Safehouse", whole: FRect) -> None:
    app, (left, top) = house.app, whole.topleft
    g.text(story.TITLE.upper(), (left + 18, top + 32), 28, TEXT, "head")
    panels.track(g, house.world, FRect(left + 250, top + 10, whole.w - 484, 44))
    g.fill((0, top + 63, g.rect.w, 1), LINE)
    rules, tip = partial(app.look_up, "The campaign", lambda: app.open(Rulebook(app))), f"Menu ({keys.cap('menu')})"
    button(g, "rules", (whole.right - 222, top + 10, 136, 44), "RULES", rules, key="rules")
    button(g, "menu", (whole.right - 78, top + 10, 66, 44), "", house.pause, icon="menu", tip=tip)


def _stations(g: Gui, house: "Safehouse") -> None:
    agenda = house.world.get(house.selected, Agenda)
    due = MoveName.CONTRACTS if not agenda.worked else None if agenda.maintained else MoveName.MAINTAIN_SOTA
    for move, kind in SHEETS.items():
        why = str(house.sitting.match.check(kind(house, house.selected).move()) or "")
        use, tip = partial(house.open_sheet, kind, house.selected), f"{move}\n{summary(str(move))}"
        house.room.draw_station(g, move, use, why, move is due, tip)


def _cards(g: Gui, house: "Safehouse", row: FRect) -> None:
    """Of a larger crew, the four that include whoever is selected."""
    team, seating, step = crew(house.world), house.sitting.seating, row.w / CARDS
    first = team.index(house.selected) // CARDS * CARDS if team else 0
    for k, agent in enumerate(team[first : first + CARDS]):
        box = FRect(row.x + k * step, row.y, step - 10, row.h)
        panels.card(g, house.world, agent, box, agent == house.selected, partial(house.select, agent))
        if seating.is_shared:
            seats.mark(g, seating.owner(first + k), (box.x + 22, box.y + 22))


def _side(g: Gui, house: "Safehouse", box: FRect, free: bool) -> None:
    """`free` is whether the crew is in downtime with no sheet open."""
    house.sidebar.draw(g, house.world, house.news, FRect(box.topleft, (box.w, box.h - 88 * free)))
    if free:
        team, caption = crew(house.world), str(house.sitting.match.check(MoveOn()) or "On to the next job")
        finish_button(g, FRect(box.x, box.bottom - 78, box.w, 78), "END DOWNTIME", caption, house.end_downtime)
        g.shortcut("next agent", partial(house.select, team[(team.index(house.selected) + 1) % len(team)]))
