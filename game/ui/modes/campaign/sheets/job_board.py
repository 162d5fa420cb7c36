"""The job board: each offer's pitch, enemies, reward and risk."""

from collections.abc import Iterable, Iterator
from functools import partial

from pygame import FRect

from game.content.campaign_sessions import mission_table, shipped_kinds
from game.rules.campaign.downtime.prompt import pay
from game.rules.campaign.missions import Briefing, twists_ahead
from game.rules.campaign.offers import JobBoard, Take
from game.rules.campaign.rivals import visit
from game.rules.campaign.state import Offer, jobs_left, progress, story
from game.rules.campaign.terms import Risk
from game.rules.skirmish.campaign_twists import enemy_names
from game.rules.skirmish.components import MISSION, Mission, QuietStart
from game.tiled.model import MapError
from game.translation import tr, tr_plural
from game.ui.kit.buttons import plate
from game.ui.modes.campaign import looks, widgets
from game.ui.modes.campaign.effect_words import flag_lines, twist_lines
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost
from game.ui.modes.campaign.widgets import Line, below
from game.ui.modes.campaign.words import chapter_title, loot_line
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact
from game.ui.render.theme import GOLD, GOOD, LINE, MUTED, RED, TEXT

MOST_NAMED = 9
RISKS = {
    Risk.INTRO: tr("Intro: a careful crew will win"),
    Risk.EASY: tr("Easy: a careful crew should win"),
    Risk.STANDARD: tr("Standard: expect to be hurt"),
    Risk.HARD: tr("Hard: somebody may not come home"),
}


class Board(Sheet):
    def __init__(self, house: SheetHost, prompt: JobBoard) -> None:
        super().__init__(house)
        self.offers, self.chosen, number = prompt.offers, 0, len(progress(house.world).played)
        self.chapter, self.title = story(house.world).chapters[number], chapter_title(house.world, number)
        self.width = 1000 if len(self.offers) == 1 else 1500
        self._scouted = [self._scout(offer) for offer in self.offers]

    def _scout(self, offer: Offer) -> tuple[str, str]:
        """The enemies of a job, and its length, read from its table."""
        try:
            table = mission_table(Briefing(offer).terms(self.house.session.match))
        except MapError as error:
            return str(error), ""
        names, turns = [tr(name) for name in enemy_names(table, shipped_kinds())], table.get(MISSION, Mission).turns
        more = tr_plural("and {count} more kind", "and {count} more kinds", len(names) - MOST_NAMED)
        length = [
            tr_plural("{count} turn", "{count} turns", turns),
            *[tr("a quiet start")] * table.has(MISSION, QuietStart),
            *[tr("no waves")] * (not any(table.get(MISSION, Mission).waves)),
        ]
        listed = names if len(names) <= MOST_NAMED + 1 else [*names[:MOST_NAMED], more]
        return ", ".join(listed) or tr("None that anyone has seen"), ", ".join(length)

    def terms(self) -> Iterable[str]:
        return ["Rivals"] * any(offer.rivals for offer in self.offers) + ["Loot"]

    def body(self, g: Gui, area: FRect) -> float:
        y = widgets.text(g, area, tr(self.chapter.opening), 20 if is_compact(g) else 22)
        for twist in twists_ahead(self.house.world):
            cause = tr(twist.text).removesuffix(".").removesuffix("。")
            rows = [
                line._replace(words=f"{line.words} ({cause})" if cause else line.words)
                for line in twist_lines(twist)
            ]
            y = widgets.lines(g, below(area, y), rows or [Line(tr(twist.text))] * bool(twist.text))
        places, face, content = range(len(self.offers)), partial(self._draw_face, g), partial(self._draw_offer, g)
        return widgets.tiles(g, below(area, y + 4), places, 290, face, content, self.width)

    def _draw_face(self, g: Gui, index: int, box: FRect) -> None:
        over = g.control(f"offer {index + 1}", box, partial(setattr, self, "chosen", index), key=str(index + 1))
        plate(g, box, over, chosen=index == self.chosen, cut=14)
        g.snap((box.centerx, box.y + 40))

    def _draw_offer(self, g: Gui, index: int, area: FRect) -> float:
        offer, (enemies, length), size = self.offers[index], self._scouted[index], 18 if is_compact(g) else 19
        y = self._draw_patron(g, offer, below(area, widgets.label(g, area, offer.job.title, TEXT, 25)))
        pitches = [tr("“{pitch}”", pitch=tr(each.pitch.words)) * bool(each.pitch.words) for each in self.offers]
        # Each pitch gets the room of the longest, so that what follows can be compared across the board.
        ends = (
            widgets.height_of(g, partial(widgets.text, g, words=each, size=size + 1), area.w) for each in pitches
        )
        widgets.text(g, below(area, y), pitches[index], size + 1)
        y += max(ends)
        g.fill((area.x, y - 3, area.w, 1), LINE)
        risk = Line(f"{RISKS[offer.job.risk]}. {length}", looks.RISK_COLOURS[offer.job.risk], "warning")
        for heading, rows in (
            (tr("RISK"), [risk]),
            (tr("ENEMIES"), [*self._rivals(offer), Line(enemies, TEXT, "shoot")]),
            (tr("REWARD"), list(self._rewards(offer))),
        ):
            y = widgets.lines(g, below(area, widgets.label(g, below(area, y + 4), heading, MUTED, 14)), rows, size)
        return y

    def _draw_patron(self, g: Gui, offer: Offer, area: FRect) -> float:
        if not offer.patron:
            return area.y
        patron, so_far = story(self.house.world).patron(offer.patron), progress(self.house.world)
        looks.patron_portrait(g, patron, (area.topleft, (68, 80)))
        beside, reputation = below(area, area.y, 80), so_far.reputation(patron.key)
        y = widgets.label(g, beside, tr(patron.name).upper(), looks.patron_colour(patron), 20)
        y = widgets.text(g, below(beside, y - 4), tr(patron.role), 17, MUTED, 0)
        known = (
            tr("Knows you as {reputation}", reputation=str(reputation).lower()) if reputation else tr("Wary of you")
        )
        words = known if so_far.knows(patron.key) else tr("A stranger")
        return max(widgets.text(g, below(beside, y), words, 18, GOOD if reputation else MUTED), area.y + 88)

    def _rivals(self, offer: Offer) -> Iterator[Line]:
        for key in offer.rivals:
            met, drops = visit(self.house.world, key), story(self.house.world).rival(key).loot
            words = (
                tr_plural(
                    "Your rival {name} is back, with {count} more wound",
                    "Your rival {name} is back, with {count} more wounds",
                    met.scars,
                    name=tr(met.foe.name),
                )
                if met.scars
                else tr("A rival: {name}", name=tr(met.foe.name))
            )
            bounty = tr("Beat them for: {loot}", loot=", ".join(map(str, drops)))
            yield Line(f"{words}. {bounty}" if drops and jobs_left(self.house.world) > 1 else words, RED, "star")

    def _rewards(self, offer: Offer) -> Iterator[Line]:
        if jobs_left(self.house.world) == 1:
            yield Line(tr("Win this, and the campaign is won"), GOLD, "flag")
        else:
            yield Line(tr("1 Credit each, {pay} Paydata", pay=pay(self.house.world, offer)), GOLD, "case")
            yield from (loot_line(loot, explains=True)._replace(tip="") for loot in offer.pitch.loot)
            yield from flag_lines(self.house.world, offer.pitch.sets)
        if offer.crate:
            yield Line(tr("In a crate on the table: {loot}", loot=offer.crate), MUTED, offer.crate.slug)

    def footer(self, g: Gui, row: FRect) -> None:
        words = tr("Chosen: {title}", title=self.offers[self.chosen].job.title) * (len(self.offers) > 1)
        g.text(words, row.midleft, 20, MUTED, fit=row.w - 340)
        self.onward(g, row, tr("TAKE THE JOB"), partial(self.house.submit, Take(self.chosen)))
