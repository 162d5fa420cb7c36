"""A new campaign: who the crew are, and who plays them."""

from functools import partial

from pygame import FRect

from game.content import campaign
from game.content.rulebook import summary
from game.rules.campaign import story
from game.rules.skirmish.units.squads import Squad
from game.session.seating import Seating
from game.session.session import seed_for
from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import button, switch
from game.ui.kit.continue_button import ContinueButton
from game.ui.kit.page import heading, page
from game.ui.menus.pause import ALWAYS_SAVED
from game.ui.modes.campaign.layout import PICTURE_SHAPE
from game.ui.modes.campaign.room import Room
from game.ui.modes.campaign.safehouse import Safehouse
from game.ui.modes.skirmish.menus.party import Party
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, MUTED, TEXT
from game.ui.scene import Scene

PITCH = tr(
    "Eight jobs for Asian-Pacific, with a safehouse between them. Your agents keep their "
    "names, their kit and their record. Jobs and sales make Noise, which brings more "
    "guards, and the louder an agent is when it falls, the likelier it is to die. Win "
    "the last job to win the campaign. How many you win on the way decides what that is "
    "worth."
)


def begin(app: App, squad: Squad, seed: int | None, seating: Seating, brave_by_picks: bool = False) -> Safehouse:
    session = campaign.new_session(squad, seed_for(seed), brave_by_picks)
    session.seating = seating
    return Safehouse(app, session)


class NewCampaign(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.party, self.by_picks = Party(app), app.settings.house_rules.brave_by_picks
        self._continue = ContinueButton(app, "campaign")
        self.shown()

    def shown(self) -> None:
        self._continue.refresh()
        self.party.refresh()
        self.crew, self.room = campaign.new_match(self.party.squad, 0).world, Room()
        self.room.update(self.crew, None, 0)

    def _begin(self) -> None:
        self.app.close(self)
        self.app.open(begin(self.app, self.party.squad, None, self.party.seating, self.by_picks))

    def draw(self, g: Gui) -> None:
        party, space = self.party, page(g, tr("CAMPAIGN"), self.back)
        self._continue.draw(g)
        picture = FRect(space.topleft, (space.w - 456, (space.w - 456) * PICTURE_SHAPE))
        self.room.draw(g, picture)
        self.room.draw_crew(g, self.crew, None, None)
        g.text(story.TITLE.upper(), (space.x, picture.bottom + 52), 56, CYAN, "head")
        g.paragraph(PITCH, (space.x, picture.bottom + 100), picture.w, 25, TEXT)
        side = FRect(picture.right + 24, space.y, space.right - picture.right - 24, 60)
        side.y = heading(g, tr("THE CREW"), *side.topleft)
        tip = tr("Choose the squad that founds the crew, or change its agents")
        button(g, "squad", side, party.squad.name, party.open_squads, icon="shield", tip=tip)
        tip = tr("Each player makes their own agents' choices, on the table and in the safehouse")
        party.players_button(g, side.move(0, 68), tip)
        y, label = heading(g, tr("HOUSE RULE"), side.x, side.y + 160), tr("Brave the Heat by picks")
        change = partial(setattr, self, "by_picks")
        switch(g, "brave_by_picks", (side.x, y, side.w, 50), label, self.by_picks, change, summary(label))
        words = tr("Firefight moves and deep dives are always on. {always_saved}", always_saved=tr(ALWAYS_SAVED))
        g.paragraph(words, (side.x, y + 64), side.w, 19, MUTED)
        why, place = party.fault, (side.x, space.bottom - 78, side.w, 78)
        button(
            g, "start", place, tr("BEGIN"), self._begin, icon="next", key="confirm", primary=True, why=why, size=30
        )
