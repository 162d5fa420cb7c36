"""The safehouse's scene: where everything goes on its screen."""

from functools import partial

from pygame import FRect

from game.rules.campaign import story
from game.rules.campaign.downtime.prompt import Downtime
from game.rules.campaign.state import crew
from game.ui.input import seat_marks
from game.ui.kit import corner_buttons
from game.ui.modes.campaign import cards, downtime, job_track
from game.ui.modes.campaign.controller import CampaignController
from game.ui.modes.campaign.layout import Layout
from game.ui.render.gui import Gui
from game.ui.render.theme import INK, LINE, TEXT

CARDS = 4


class Safehouse(CampaignController):
    def draw(self, g: Gui) -> None:
        _draw(g, self)


def _draw(g: Gui, house: CampaignController) -> None:
    top, layout = house.top, Layout(g.rect, bool(house.top))
    g.fill(g.rect, INK)
    if not (top and top.covers):
        free = top is None and isinstance(house.session.match.prompt, Downtime)
        house.room.draw(g, layout.picture)
        if free:
            downtime.draw_stations(g, house)
        house.room.draw_crew(
            g, house.world, house.selected if free else house.concerned, house.select if free else None
        )
        _cards(g, house, layout.cards)
        side = downtime.draw_next(g, house, layout.side) if free else layout.side
        house.sidebar.draw(g, house.world, house.news, side)
    if top:
        top.draw(g, layout.page if top.covers else layout.sheet)
    if house.room.is_moving:
        g.animate()
    _top_bar(g, house, layout.whole)
    house.draw_hint(g, FRect(layout.picture.topleft, (layout.picture.w, 64)))


def _top_bar(g: Gui, house: CampaignController, whole: FRect) -> None:
    left, top = whole.topleft
    g.text(story.TITLE.upper(), (left + 18, top + 32), 28, TEXT, "head")
    job_track.draw(g, house.world, FRect(left + 250, top + 10, whole.w - 254 - corner_buttons.WIDTH, 44))
    g.fill((0, top + 63, g.rect.w, 1), LINE)
    house.draw_corner(g, top)


def _cards(g: Gui, house: CampaignController, row: FRect) -> None:
    """Draw the agents' cards: of a larger crew, the four that include whoever is selected."""
    team, seating, step = crew(house.world), house.session.seating, row.w / CARDS
    first = team.index(house.selected) // CARDS * CARDS if team else 0
    for k, agent in enumerate(team[first : first + CARDS]):
        box = FRect(row.x + k * step, row.y, step - 10, row.h)
        cards.draw(g, house.world, agent, box, agent == house.selected, partial(house.select, agent))
        if seating.is_shared:
            seat_marks.mark(g, seating.owner(first + k), (box.x + 22, box.y + 22))
