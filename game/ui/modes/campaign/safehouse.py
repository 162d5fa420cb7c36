"""The safehouse's scene: where everything goes on its screen."""

from functools import partial

from pygame import FRect
from pygame import Vector2 as V

from game.rules.campaign.downtime.prompt import Downtime
from game.rules.campaign.state import crew, story
from game.session.session import Session
from game.translation import tr
from game.ui.app import App
from game.ui.input import seat_marks
from game.ui.input.devices import InputDevice
from game.ui.input.dispatcher import DOUBLE_CLICK
from game.ui.kit import corner_buttons
from game.ui.kit.panes import Pane, Panes
from game.ui.kit.scroll import Scroll
from game.ui.modes.campaign import cards, downtime, job_track
from game.ui.modes.campaign.controller import CampaignController
from game.ui.modes.campaign.layout import Layout
from game.ui.modes.campaign.sheets.briefing import JobBriefing
from game.ui.modes.campaign.sheets.sheet import Sheet
from game.ui.modes.campaign.sidebar import Sidebar
from game.ui.render.gui import Control, Gui
from game.ui.render.layout import grid
from game.ui.render.theme import INK, LINE, TEXT, fade

CARDS = 4
LEAST_CARD = 286
STATION_SHEET = 680
"""The height that a station's sheet may always take."""


def _confirm_among(controls: list[Control]) -> Control | None:
    return next((each for each in reversed(controls) if each.key == "confirm"), None)


class Safehouse(CampaignController):
    def __init__(self, app: App, session: Session, mission: Session | None = None) -> None:
        super().__init__(app, session, mission)
        self._sidebar, self._panes, self._cards = Sidebar(), Panes(), Scroll("cards")
        self._confirms: dict[Sheet | None, Control | None] = {}
        """What Confirm works on each player's own sheet, and under None for a player who has none open."""
        self._confirmed: dict[InputDevice, float] = {}
        self._pointed_at: list[Sheet | None] = []

    def draw(self, g: Gui) -> None:
        layout, sheet = Layout(g), self.sheet
        g.fill(g.rect, INK)
        if not (sheet and (sheet.covers or not layout.has_picture)):
            self._draw_house(g, layout)
        if sheet:
            g.block()
            if not sheet.covers:
                g.fill(g.rect, fade(INK, 0.6))
            sheet.draw(g, layout.page)
        self._confirms = {None: _confirm_among(g.controls)}
        self._draw_own_sheets(g, layout)
        if self.session.seating.is_shared:
            g.shortcut("confirm", self._confirm)
        self._point_pads(g)
        if self.room.is_moving and layout.has_picture:
            g.animate()
        self._draw_top_bar(g, layout.whole)
        self.draw_hint(g, FRect(layout.page.topleft, (layout.page.w, 64)))

    def _draw_house(self, g: Gui, layout: Layout) -> None:
        is_free = self.sheet is None and isinstance(self.session.match.prompt, Downtime)
        chosen = [self.selected_by([seat]) for seat in self.leading_seats()] if is_free else []
        if layout.has_picture:
            self.room.draw(g, layout.picture)
        if is_free:
            downtime.draw_stations(g, self, layout)
        side = downtime.draw_next(g, self, layout) if is_free else layout.side
        if layout.has_picture:
            self.room.draw_crew(g, self.world, chosen, self._pick if is_free else None)
            team = crew(self.world)
            first = team.index(self.selected) // CARDS * CARDS if self.selected else 0
            places = grid(layout.cards, CARDS, 1, layout.cards.h, 10)
            self._draw_cards(g, team[first : first + CARDS], places, chosen)
            self._draw_sidebar(g, side)
        elif self.session.seating.is_shared or not self.own_sheets:
            panes = [
                Pane(
                    "crew", tr("THE CREW"), partial(self._draw_card_grid, chosen), least_width=2 * LEAST_CARD + 30
                ),
                Pane("news", tr("NEWS"), self._draw_sidebar, 380, 300),
            ]
            self._panes.draw(g, layout.cards, panes)

    def _pick(self, agent: int) -> None:
        if not self.my_sheet:
            self.if_mine(agent, partial(self.select, agent))

    def _draw_sidebar(self, g: Gui, box: FRect) -> None:
        self._sidebar.draw(g, self.world, self.news, box)

    def _draw_card_grid(self, chosen: list[int], g: Gui, box: FRect) -> None:
        def content(area: FRect) -> float:
            places = grid(area, len(team := crew(self.world)), LEAST_CARD, cards.SHORT_CARD, 8)
            self._draw_cards(g, team, places, chosen)
            return max((place.bottom for place in places), default=area.y)

        self._cards.draw(g, box, content)

    def _draw_cards(self, g: Gui, agents: list[int], places: list[FRect], chosen: list[int]) -> None:
        for agent, box in zip(agents, places, strict=False):
            cards.draw(g, self.world, agent, box, agent in chosen, partial(self._pick, agent))
            if self.session.seating.is_shared:
                seat_marks.mark(g, self.seat_of(agent), (box.x + 22, box.y + 22))

    def _draw_own_sheets(self, g: Gui, layout: Layout) -> None:
        """Each player's sheet has a lane of its own. One who sits alone has the whole page."""
        if not self.own_sheets:
            return
        if self.session.seating.is_shared:
            room, seats = (
                self.sheet.lanes if isinstance(self.sheet, JobBriefing) else layout.lanes,
                self.leading_seats(),
            )
            lanes = dict(zip(seats, grid(room, len(seats), 1, room.h, 6), strict=True))
        else:
            g.block()
            lanes = {seat: self._room_alone(g, layout, sheet) for seat, sheet in self.own_sheets.items()}
        for seat, sheet in self.own_sheets.items():
            first = len(g.controls)
            with self.only_for(g, sheet.agent or 0):
                sheet.draw(g, lanes.get(seat, layout.lanes))
            self._confirms[sheet] = _confirm_among(g.controls[first:])

    def _room_alone(self, g: Gui, layout: Layout, sheet: Sheet) -> FRect:
        """The page, or the half of the room that is clear of the station in use."""
        if self.sheet or not (sheet.station and layout.has_picture):
            g.fill(layout.page, fade(INK, 0.6) if layout.has_picture else INK)
            return layout.page
        g.fill(layout.side, fade(INK, 0.6))
        room = FRect(layout.page.topleft, (sheet.width, max(layout.picture.h - 12, STATION_SHEET)))
        if self.room.station_x(sheet.station) < layout.picture.centerx:
            room.right = layout.picture.right - 12
        return room

    def _confirm(self) -> None:
        """Answer this player's own sheet, or else the crew's, unless this is the second half of a double press."""
        device, now = self.app.devices.current, self.app.gui.now
        is_double, self._confirmed[device] = now - self._confirmed.get(device, -1) < DOUBLE_CLICK, now
        if (control := self._confirms.get(self.my_sheet)) and not is_double:
            self.app.input.fire(control)

    def _point_pads(self, g: Gui) -> None:
        """Put each pad on the answer of a sheet that has just come up for it, as a new screen does."""
        # With no sheet of the crew's, None stands for the room itself.
        shown = self.sheet, *self.own_sheets.values()
        for sheet in shown:
            first_choice = next((each for each in g.controls if each.id == "choice 1"), None)
            control = self._confirms.get(None if sheet is self.sheet else sheet) or first_choice
            if control and sheet not in self._pointed_at:
                self._pointed_at = [*(each for each in self._pointed_at if each in shown), sheet]
                for pad in self.app.devices.pads.values():
                    if not (sheet and sheet.agent) or self.seat_of(sheet.agent) in self.seats(pad):
                        pad.pixel = V(control.rect.center) * g.scale

    def _draw_top_bar(self, g: Gui, whole: FRect) -> None:
        bar, right = corner_buttons.top_bar(g).move(0, whole.y), corner_buttons.places(g).hint.x - 8
        g.fill(bar, INK)
        left = whole.x + 8
        if right - left > 900:
            title = tr(story(self.world).title).upper()
            left = g.text(title, (left + 10, bar.centery), 28, TEXT, "head", fit=(right - left) / 3).right + 24
        track = FRect(left, bar.centery - 22, right - left, 44)
        if self.ready.awaited:
            self.ready.draw_bar(g, track)
        else:
            job_track.draw(g, self.world, track)
        g.fill((0, bar.bottom - 1, g.rect.w, 1), LINE)
        self.draw_corner(g, whole.y)
