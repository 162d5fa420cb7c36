"""Those who call on the crew: a patron at a first meeting, and the war."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.rulebook import summary
from game.rules.campaign.moves import odds
from game.rules.campaign.offers import LetCredSpeak, Meeting
from game.rules.campaign.state import Agent, crew, story
from game.rules.campaign.terms import MoveName
from game.rules.campaign.war import Fight, StandAside, war_chest
from game.translation import tr
from game.ui.kit.buttons import plate, segments
from game.ui.kit.move_rolls import signed
from game.ui.modes.campaign import looks, widgets
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost
from game.ui.modes.campaign.widgets import below
from game.ui.render.gui import Gui
from game.ui.render.layout import grid, is_compact
from game.ui.render.theme import MUTED, RED, SHOT, TEXT

MET = (
    tr("Choose your name with this patron, and +1 on the speaker's next roll to buy or sell"),
    tr("Choose your name with this patron: careful or reliable"),
    tr("They have heard the wrong things, and somebody starts to search for the speaker"),
)


class FirstMeeting(Sheet):
    width, title = 1100, str(MoveName.CRED)

    def __init__(self, house: SheetHost, prompt: Meeting) -> None:
        super().__init__(house)
        self.patron, match = story(house.world).patron(prompt.patron), house.session.match
        found = ((agent, odds(match, LetCredSpeak(agent, prompt.patron))) for agent in crew(house.world))
        self.odds = {agent: each for agent, each in found if each}
        self.speaker = max(self.odds, key=lambda agent: self.odds[agent].check.modifier)

    def results(self) -> Sequence[str]:
        return MET

    def body(self, g: Gui, area: FRect) -> float:
        patron, side = self.patron, 150 if is_compact(g) else 256
        looks.patron_portrait(g, patron, (area.topleft, (side, side * 1.17)))
        left, right = FRect(area.x, area.y + side * 1.17 + 8, side, 0), below(area, area.y, side + 26)
        end = widgets.label(g, left, tr(patron.name).upper(), looks.patron_colour(patron), 22)
        end = widgets.text(g, below(left, end), tr(patron.role), 18, MUTED)
        y = widgets.text(g, right, tr(patron.entrance), 22)
        y = widgets.label(g, below(right, y), tr("A NEW PATRON. WHO SPEAKS FOR THE CREW?"))
        cells = grid(below(right, y), len(self.odds), 170, 64, 8)
        for k, ((entity, found), cell) in enumerate(zip(self.odds.items(), cells, strict=True), 1):
            agent, choose = self.house.world.get(entity, Agent), partial(setattr, self, "speaker", entity)
            plate(g, cell, g.control(f"speaker {k}", cell, choose), chosen=entity == self.speaker)
            looks.face(g, agent, (cell.x + 7, cell.y + 7, 45, 50))
            g.text(agent.name, (cell.x + 60, cell.y + 21), 18, looks.colour(agent), "head", fit=cell.w - 66)
            g.text(
                tr("Street {modifier}", modifier=signed(found.check.modifier)),
                (cell.x + 60, cell.y + 44),
                17,
                MUTED,
            )
        return max(widgets.odds_rows(g, below(right, cells[-1].bottom + 14), self.odds[self.speaker], MET), end)

    def footer(self, g: Gui, row: FRect) -> None:
        self.onward(g, row, tr("ROLL"), partial(self.house.submit, LetCredSpeak(self.speaker, self.patron.key)))


class WarCall(Sheet):
    width, title, tint = 980, tr("Open war"), RED

    def __init__(self, house: SheetHost) -> None:
        super().__init__(house)
        self.spend = 0

    def body(self, g: Gui, area: FRect) -> float:
        world = self.house.world
        y = widgets.text(g, area, tr(war.call) if (war := story(world).war) else "", 23)
        y, terms = widgets.text(g, below(area, y), summary("The war"), 20, MUTED), Fight(self.spend).terms(world)
        for k, (faction, lc) in enumerate(zip(terms.factions, terms.lc, strict=True)):
            half = FRect(area.x + k * area.w / 2, y + 4, area.w / 2, 0)
            top = widgets.label(g, half, (tr("YOU LEAD"), tr("AGAINST"))[k])
            widgets.label(
                g, below(half, top), tr("{faction}: {lc} LC", faction=faction, lc=lc), (TEXT, SHOT)[k], 26
            )
        y = widgets.label(g, below(area, y + 80), tr("PAYDATA TO SPEND ON A LARGER FORCE, OLDEST FIRST"))
        amounts, choose = range(war_chest(world) + 1), partial(setattr, self, "spend")
        place = area.x, y, 130 * len(amounts), 52
        segments(g, "spend", place, {amount: str(amount) for amount in amounts}, self.spend, choose, 24)
        return y + 64

    def footer(self, g: Gui, row: FRect) -> None:
        self.other(g, row, tr("STAND ASIDE: EACH LOSES 1 CREDIT"), partial(self.house.submit, StandAside()), 480)
        self.onward(g, row, tr("TO WAR"), partial(self.house.submit, Fight(self.spend)), key="")
