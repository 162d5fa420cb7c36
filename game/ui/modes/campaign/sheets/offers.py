"""Those who call on the crew: the job board, a first meeting, and the war."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.rulebook import summary
from game.rules.campaign import story
from game.rules.campaign.downtime.prompt import pay
from game.rules.campaign.moves import odds
from game.rules.campaign.offers import JobBoard, LetCredSpeak, Meeting, Take
from game.rules.campaign.state import Agent, Offer, crew, progress
from game.rules.campaign.terms import MoveName
from game.rules.campaign.war import Fight, StandAside, war_chest
from game.translation import tr
from game.ui.kit.buttons import button, plate, segments
from game.ui.kit.move_rolls import signed
from game.ui.kit.page import heading
from game.ui.modes.campaign import looks
from game.ui.modes.campaign.sheets.move_sheet import draw_odds
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost, onward
from game.ui.render.gui import Gui
from game.ui.render.theme import GOLD, GOOD, LINE, MUTED, RED, SHOT, TEXT

MET = (
    tr("Pick a reputation; +1 on your next roll to buy or sell"),
    tr("Pick a reputation: careful or reliable"),
    tr("They have heard the wrong things, and you are hot"),
)


class Board(Sheet):
    def __init__(self, house: SheetHost, prompt: JobBoard) -> None:
        super().__init__(house)
        self.offers, self.chosen, self.number = prompt.offers, 0, len(progress(house.world).played)
        self.chapter = story.CHAPTERS[self.number]

    def draw(self, g: Gui, room: FRect) -> None:
        inside = self.frame(
            g, room, (1340, 664), tr("Job {number}: {title}", number=self.number + 1, title=self.chapter.title)
        )
        g.paragraph(self.chapter.opening, inside.topleft, inside.w, 22)
        step = (inside.w + 14) / len(self.offers)
        for k, offer in enumerate(self.offers):
            box = FRect(inside.x + k * step, inside.y + 108, step - 14, 390)
            over = g.control(f"offer {k + 1}", box, partial(setattr, self, "chosen", k))
            plate(g, box, over, chosen=k == self.chosen, cut=14)
            self._offer(g, box.inflate(-32, -32), offer)
        onward(g, inside, tr("TAKE THE JOB"), partial(self.house.submit, Take(self.chosen)))
        if not progress(self.house.world).knows(patron := self.offers[self.chosen].patron):
            words = tr("You have not met {patron}. One of you will have to speak for the crew.", patron=patron)
            g.text(words, (inside.x, inside.bottom - 28), 20, MUTED)

    def _offer(self, g: Gui, box: FRect, offer: Offer) -> None:
        world, patron = self.house.world, offer.patron
        so_far, tint = progress(world), looks.PATRON_COLOURS[patron]
        looks.patron_portrait(g, patron, (box.topleft, (102, 120)))
        g.text(str(patron).upper(), (box.x + 118, box.y + 18), 23, tint, "head", fit=box.w - 118)
        g.text(story.CAST[patron].role, (box.x + 118, box.y + 47), 18, MUTED, fit=box.w - 118)
        reputation = so_far.reputation(patron)
        known = (
            tr("Knows you as {reputation}", reputation=str(reputation).lower()) if reputation else tr("Wary of you")
        )
        g.text(
            known if so_far.knows(patron) else tr("A stranger"),
            (box.x + 118, box.y + 76),
            19,
            GOOD if reputation else MUTED,
            "bold",
        )
        g.paragraph(f"“{self.chapter.pitches[patron]}”", (box.x, box.y + 134), box.w, 20 if self.offers[2:] else 23)
        g.fill((box.x, box.bottom - 96, box.w, 1), LINE)
        g.text(offer.job.title, (box.x, box.bottom - 68), 25, TEXT, "head", fit=box.w)
        risk = str(offer.job.risk).upper()
        g.tag(
            risk,
            (box.x + g.width(risk, 16, "head") / 2 + 9, box.bottom - 22),
            looks.RISK_COLOURS[offer.job.risk],
            16,
            True,
        )
        reward = (
            tr("Everything")
            if self.chapter is story.CHAPTERS[-1]
            else tr("1 Credit each, {pay} Paydata", pay=pay(world, offer))
        )
        g.text(reward, (box.right, box.bottom - 22), 19, GOLD, "bold", "midright")


class FirstMeeting(Sheet):
    def __init__(self, house: SheetHost, prompt: Meeting) -> None:
        super().__init__(house)
        self.patron, match = prompt.patron, house.session.match
        found = ((agent, odds(match, LetCredSpeak(agent, prompt.patron))) for agent in crew(house.world))
        self.odds = {agent: each for agent, each in found if each}
        self.speaker = max(self.odds, key=lambda agent: self.odds[agent].check.modifier)

    def results(self) -> Sequence[str]:
        return MET

    def draw(self, g: Gui, room: FRect) -> None:
        inside, character = self.frame(g, room, (1060, 640), str(MoveName.CRED)), story.CAST[self.patron]
        looks.patron_portrait(g, self.patron, (inside.topleft, (256, 300)))
        g.text(
            str(self.patron).upper(),
            (inside.x, inside.y + 324),
            25,
            looks.PATRON_COLOURS[self.patron],
            "head",
            fit=256,
        )
        g.paragraph(character.role, (inside.x, inside.y + 344), 256, 19, MUTED)
        right = FRect(inside.x + 288, inside.y, inside.w - 288, 0)
        g.paragraph(character.entrance, right.topleft, right.w, 22)
        y, step = (
            heading(g, tr("WHO SPEAKS FOR THE CREW?"), right.x, right.y + 70),
            (right.w + 8) / max(len(self.odds), 4),
        )
        for k, (entity, found) in enumerate(self.odds.items()):
            agent, cell = self.house.world.get(entity, Agent), FRect(right.x + k * step, y, step - 8, 136)
            choose = partial(setattr, self, "speaker", entity)
            plate(g, cell, g.control(f"speaker {k + 1}", cell, choose), chosen=entity == self.speaker)
            looks.face(g, agent, (cell.centerx - 33, cell.y + 10, 66, 72))
            g.text(agent.name, (cell.centerx, cell.y + 98), 18, looks.colour(agent), "head", "center", cell.w - 8)
            g.text(
                tr("Street {modifier}", modifier=signed(found.check.modifier)),
                (cell.centerx, cell.y + 120),
                17,
                MUTED,
                anchor="center",
            )
        draw_odds(g, FRect(right.x, y + 152, right.w, 0), self.odds[self.speaker], MET)
        onward(g, inside, tr("ROLL"), partial(self.house.submit, LetCredSpeak(self.speaker, self.patron)))


class WarCall(Sheet):
    def __init__(self, house: SheetHost) -> None:
        super().__init__(house)
        self.spend = 0

    def draw(self, g: Gui, room: FRect) -> None:
        inside, world = self.frame(g, room, (980, 550), tr("Open war"), RED), self.house.world
        y = g.paragraph(story.WAR_CALL, inside.topleft, inside.w, 23) + 14
        y = g.paragraph(summary("The war"), (inside.x, y), inside.w, 20, MUTED) + 20
        terms = Fight(self.spend).terms(world)
        for k, (faction, lc) in enumerate(zip(terms.factions, terms.lc, strict=True)):
            x = inside.x + k * inside.w / 2
            g.text((tr("YOU LEAD"), tr("AGAINST"))[k], (x, y + 10), 16, GOLD, "head")
            g.text(tr("{faction}: {lc} LC", faction=faction, lc=lc), (x, y + 42), 28, (TEXT, SHOT)[k], "head")
        y, amounts = (
            heading(g, tr("PAYDATA TO SPEND ON A LARGER FORCE, OLDEST FIRST"), inside.x, y + 80),
            range(war_chest(world) + 1),
        )
        place, choose = (inside.x, y, 130 * len(amounts), 56), partial(setattr, self, "spend")
        segments(g, "spend", place, {amount: str(amount) for amount in amounts}, self.spend, choose, 24)
        row, submit = FRect(inside.x, inside.bottom - 56, 440, 56), self.house.submit
        button(g, "no", row, tr("STAND ASIDE: EACH LOSES 1 CREDIT"), partial(submit, StandAside()), once=True)
        onward(g, inside, tr("TO WAR"), partial(submit, Fight(self.spend)), key="")
