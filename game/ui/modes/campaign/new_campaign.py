"""A new campaign: which it is, how hard, who the crew are, and who plays them."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content import campaign_files, campaign_sessions
from game.content.campaign_files import Campaign
from game.content.library import Listing
from game.content.rulebook import summary
from game.rules.campaign.flow import new_campaign
from game.rules.campaign.state import Catalogue
from game.rules.challenge import Challenge
from game.rules.skirmish.units.squads import Squad
from game.session.campaign_records import CampaignRecords, campaign_records_file
from game.session.seating import Seating
from game.session.session import seed_for
from game.tiled.model import MapError
from game.translation import tr, tr_plural
from game.ui.app import App
from game.ui.input.devices import InputDevice
from game.ui.kit.buttons import button, segments, switch
from game.ui.kit.continue_button import ContinueButton
from game.ui.kit.dialog import Question
from game.ui.kit.page import page
from game.ui.kit.panes import Pane, Panes
from game.ui.kit.scroll import Scroll
from game.ui.menus.pause import ALWAYS_SAVED
from game.ui.modes.campaign import widgets
from game.ui.modes.campaign.layout import PICTURE_SHAPE
from game.ui.modes.campaign.records import Records
from game.ui.modes.campaign.room import Room
from game.ui.modes.campaign.safehouse import Safehouse
from game.ui.modes.campaign.widgets import below
from game.ui.modes.skirmish.menus.party import Party
from game.ui.render.gui import Gui
from game.ui.render.layout import flow, is_compact
from game.ui.render.theme import CYAN, MUTED, SHOT
from game.ui.scene import Scene

LEVELS = {
    Challenge.RELAXED: tr("The fallen usually live, and a new agent inherits all of a dead one's experience."),
    Challenge.NORMAL: tr("A new agent inherits half of a dead one's experience."),
    Challenge.BRUTAL: tr("The fallen die more often, and a new agent starts from nothing."),
}


def begin(
    app: App,
    squad: Squad,
    seed: int | None,
    seating: Seating,
    listing: Listing | None = None,
    by_picks: bool = False,
) -> Safehouse:
    """Raises MapError. A seed that is named gives the same campaign, whatever has been played before."""
    chosen = campaign_files.load(listing.path) if listing and listing.path else campaign_files.lantern()
    stale = (
        app.files.load(campaign_records_file(), CampaignRecords()).stale(chosen.story.title) if seed is None else ()
    )
    challenge = listing.challenge if listing else Challenge.NORMAL
    session = campaign_sessions.session_of(
        campaign_sessions.new_match(squad, seed_for(seed), by_picks, chosen, challenge, stale)
    )
    session.seating = seating
    return Safehouse(app, session)


class NewCampaign(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.party, self.by_picks = Party(app), app.settings.house_rules.brave_by_picks
        self._continue, self._panes = ContinueButton(app, "campaign"), Panes()
        self._about, self._options = Scroll("about"), Scroll("options")
        self._name = campaign_files.FIRST
        self.shown()

    def pad_pressed(self, device: InputDevice, button: int) -> bool:
        return self.party.pad_pressed(device, button)

    def shown(self) -> None:
        self._continue.refresh()
        self.party.refresh()
        self.listings = campaign_files.listings()
        self._choose(next((each for each in self.listings if each.name == self._name), self.listings[0]))
        founders, lantern = campaign_sessions.founders(self.party.squad), campaign_files.lantern().story
        self.crew, self.room = new_campaign(founders, lantern, Catalogue(()), 0).world, Room()
        self.room.update(self.crew, {}, 0)

    def _choose(self, listing: Listing) -> None:
        assert listing.path is not None
        self.listing, self._name, self._fault = listing, listing.name, ""
        self._chosen: Campaign | None = None
        try:
            self._chosen = campaign_files.load(listing.path)
        except MapError as error:
            self._fault = str(error)

    def _begin(self) -> None:
        app, listing = self.app, replace(self.listing, challenge=self.app.settings.challenge)
        try:
            house = begin(app, self.party.squad, None, self.party.seating, listing, self.by_picks)
        except MapError as error:
            app.open(Question(app, tr("{name} cannot be played", name=listing.title), str(error)))
        else:
            app.close(self)
            app.open(house)

    def draw(self, g: Gui) -> None:
        room = page(g, tr("CAMPAIGN"), self.back)
        self._continue.draw(g)
        panes = [
            Pane("story", tr("THE STORY"), self._draw_story, least_width=420),
            Pane("crew", tr("THE CREW"), self._draw_side, 440, 400),
        ]
        self._panes.draw(g, room, panes)

    def _draw_story(self, g: Gui, box: FRect) -> None:
        self._about.draw(g, box, partial(self._draw_about, g))

    def _draw_about(self, g: Gui, area: FRect) -> float:
        y = area.y
        if len(self.listings) > 1:
            places = flow(area, [g.width(each.title, 20, "head") + 48 for each in self.listings], 48, 8)
            for each, place in zip(self.listings, places, strict=True):
                choose, is_chosen = partial(self._choose, each), each.name == self._name
                button(g, f"campaign {each.name}", place, each.title, choose, chosen=is_chosen, tip=each.name)
            y = places[-1].bottom + 12
        if self._chosen and not is_compact(g):
            width = min(area.w, (area.bottom - y - 250) / PICTURE_SHAPE)
            self.room.draw(g, picture := FRect(area.x, y, max(width, 900), max(width, 900) * PICTURE_SHAPE))
            self.room.draw_crew(g, self.crew, (), None)
            y = picture.bottom + 12
        y = widgets.label(g, below(area, y), self.listing.title.upper(), CYAN, 36 if is_compact(g) else 52)
        if self._chosen is None:
            return widgets.text(g, below(area, y), self._fault, 20, SHOT)
        story = self._chosen.story
        y = widgets.text(
            g, below(area, y), tr_plural("{count} job", "{count} jobs", len(story.chapters)), 20, MUTED, 4
        )
        return widgets.text(g, below(area, y), tr(story.about), 21 if is_compact(g) else 24)

    def _draw_side(self, g: Gui, box: FRect) -> None:
        height = 52 if is_compact(g) else 78
        self._options.draw(g, (box.topleft, (box.w + 4, box.h - height - 10)), partial(self._draw_options, g))
        why = self.party.fault or tr("Its file has errors") * (self._chosen is None)
        place = box.x, box.bottom - height, box.w, height
        button(
            g, "start", place, tr("BEGIN"), self._begin, icon="next", key="confirm", primary=True, why=why, size=30
        )

    def _draw_options(self, g: Gui, area: FRect) -> float:
        app, party, level = self.app, self.party, self.app.settings.challenge
        y, levels = widgets.label(g, area, tr("CHALLENGE")), {each: str(each) for each in Challenge}
        segments(g, "challenge", (area.x, y, area.w, 52), levels, level, lambda each: app.change(challenge=each))
        y = widgets.text(g, below(area, y + 60), f"{summary(level.value)} {LEVELS[level]}", 18, MUTED)
        row = FRect(area.x, widgets.label(g, below(area, y), tr("THE CREW")), area.w, 54)
        tip = tr("Choose the squad that founds the crew, or change its agents")
        button(g, "squad", row, party.squad.name, party.open_squads, icon="shield", tip=tip)
        tip = tr("Each player makes their own agents' choices, on the table and in the safehouse")
        party.players_button(g, row.move(0, 62), tip)
        y, label = widgets.label(g, below(area, row.y + 130), tr("HOUSE RULE")), tr("Brave the Heat by picks")
        change = partial(setattr, self, "by_picks")
        switch(g, "brave_by_picks", (area.x, y, area.w, 50), label, self.by_picks, change, summary(label))
        words = tr("Firefight moves and deep dives are always on. {always_saved}", always_saved=tr(ALWAYS_SAVED))
        y = widgets.text(g, below(area, y + 58), words, 18, MUTED)
        label = tr("RECORDS AND MEMORIAL")
        button(g, "records", (area.x, y, area.w, 54), label, lambda: app.open(Records(app)), icon="flag")
        return y + 56
