"""The end of a mission: the result, its medals, each agent's deeds, and the luck of both sides."""

from pygame import FRect

from game.rules.skirmish.campaign_bridge import is_lost
from game.rules.skirmish.challenge import challenge_of
from game.rules.skirmish.components import MISSION, Agent, Exit, Gone, Mission, Result
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.medals.feats import standings
from game.rules.skirmish.previews.tally import Tally
from game.rules.skirmish.roster import name, squad, turn
from game.rules.skirmish.terms import Ending, Fate, Side
from game.session.mission_records import MissionRecord, record_of
from game.session.session import Session
from game.translation import tr
from game.ui.app import App
from game.ui.input import seat_marks
from game.ui.kit.debrief import Debrief
from game.ui.kit.scroll import Scroll
from game.ui.modes.skirmish.drawing.looks import colour_of, scheme_of
from game.ui.modes.skirmish.drawing.portraits import portrait
from game.ui.modes.skirmish.hud import objectives
from game.ui.modes.skirmish.hud.log import luck_in_words, luck_verdict
from game.ui.modes.skirmish.medals import draw_medals
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import columns, is_compact
from game.ui.render.theme import CYAN, GOLD, GOOD, LINE, MUTED, RAISED, RED, TEXT

COLUMNS = (tr("Takedowns"), tr("Hacks"), tr("CAPs"), tr("Wounds"), tr("Moved"))


class MissionDebrief(Debrief):
    size = 1400, 860

    def __init__(
        self, app: App, session: Session, leave: Act, again: Act | None, before: MissionRecord | None = None
    ) -> None:
        """A mission that cannot be played `again` is a campaign's. `before` is its record before this game."""
        super().__init__(app, leave, again)
        self.world, self.rewinds = session.match.world, session.rewinds_used
        self.seating = session.seating
        self.tally, self._scroll = Tally(self.world, session.events), Scroll("outcome")
        self._standings, self._held = standings(self.world, session.events), before.medals if before else ()
        won = record_of(session.label.source, self.world, session.events)
        self._is_best = bool(won and before and won.best.beats(before.best))
        ending = self.world.get(MISSION, Result).ending
        self.title = (
            tr("CLEAN WIN")
            if ending is Ending.CLEAN_WIN
            else tr("MISSION COMPLETE")
            if ending.won
            else tr("MISSION FAILED")
        )
        self.colour, self.note = GOOD if ending.won else RED, str(ending)

    def draw_body(self, g: Gui, room: FRect) -> float:
        if is_compact(g):
            return self._draw_stacked(g, room)
        g.text(
            self.world.get(MISSION, Mission).title,
            (room.right, room.y - 116),
            26,
            TEXT,
            "head",
            "midright",
            fit=500,
        )
        for k, (words, colour) in enumerate(self._facts()):
            g.text(words, (room.right, room.y - 84 + 26 * k), 20, colour, anchor="midright")
        self._agents(g, FRect(room.topleft, (880, 440)))
        side = FRect(room.x + 920, room.y, room.w - 920, 200)
        g.text(tr("OBJECTIVES"), (side.x, side.y), 16, GOLD, "head")
        self._scroll.draw(g, side.move(0, 22), lambda area: objectives.rows(g, self.world, area, 20))
        self._luck(g, FRect(side.x, side.bottom + 46, side.w, 200))
        return self._medals(g, FRect(room.x, room.y + 436, room.w, 0))

    def _draw_stacked(self, g: Gui, room: FRect) -> float:
        y = g.paragraph(self.world.get(MISSION, Mission).title, room.topleft, room.w, 26, TEXT, "head")
        for words, colour in self._facts():
            y = g.paragraph(words, (room.x, y), room.w, 20, colour)
        y = self._medals(g, FRect(room.x, y, room.w, 0))
        self._agents(g, team := FRect(room.x, y + 20, room.w, 20 + 76 * len(squad(self.world))))
        left, right = columns(FRect(room.x, team.bottom + 16, room.w, 190), 32, 0, 392)
        g.text(tr("OBJECTIVES"), left.topleft, 16, GOLD, "head")
        self._luck(g, right)
        return max(objectives.rows(g, self.world, left.move(0, 22), 20), right.bottom)

    def _facts(self) -> list[tuple[str, str]]:
        world = self.world
        ended = tr("Ended on turn {turn} of {turns}", turn=turn(world), turns=world.get(MISSION, Mission).turns)
        notes = [tr("Your best result yet")] * self._is_best
        notes += [tr("Rewinds used: {rewinds}", rewinds=self.rewinds)] * bool(self.rewinds)
        return [(f"{challenge_of(world)} · {ended}", MUTED), *[(" · ".join(notes), GOLD)] * bool(notes)]

    def _medals(self, g: Gui, area: FRect) -> float:
        return draw_medals(g, self._standings, self._held, area, is_under_way=True)

    def _agents(self, g: Gui, box: FRect) -> None:
        world, tally, team = self.world, self.tally, squad(self.world)
        step, xs = (
            min((box.h - 20) // len(team), 116),
            [box.right - 60 - 104 * k for k in reversed(range(len(COLUMNS)))],
        )
        g.text(tr("AGENTS"), box.topleft, 16, GOLD, "head")
        for heading, x in zip(COLUMNS, xs, strict=True):
            g.text(heading, (x, box.y), 17, MUTED, anchor="center")
        for k, agent in enumerate(team):
            row = FRect(box.x, box.y + 20 + k * step, box.w, step - 6)
            g.panel(row, RAISED)
            portrait(
                g,
                world.get(agent, Agent).protocol,
                (row.x + 8, row.y + 5, row.h - 16, row.h - 10),
                scheme_of(world, agent),
            )
            if self.seating.is_shared:
                seat_marks.mark(g, self.seating.owner(k), (row.x + 18, row.y + 16))
            gone = world.find(agent, Gone)
            left_behind = gone is None and (bool(world.all(Exit)) if self.again else is_lost(world, agent))
            fate = (
                tr("Left behind")
                if left_behind
                else tr("Standing")
                if gone is None
                else tr("Got out")
                if gone.fate is Fate.OUT
                else tr("Down")
            )
            x = row.x + row.h + 8
            g.text(name(world, agent).upper(), (x, row.centery - 11), 22, colour_of(world, agent), "head", fit=230)
            is_safe = not left_behind and (gone is None or gone.fate is Fate.OUT)
            if not self.again and is_lost(world, agent):
                fate = tr("{fate}: may pull through", fate=fate)
            g.text(fate, (x, row.centery + 14), 18, GOOD if is_safe else RED, "bold")
            counts = (tally.takedowns, tally.hacks, tally.caps, tally.wounds)
            values = [*(str(count[agent]) for count in counts), f'{tally.travelled[agent] / INCH:.0f}"']
            for value, x in zip(values, xs, strict=True):
                g.text(value, (x, row.centery), 28, MUTED if value == "0" else TEXT, "head", "center")

    def _luck(self, g: Gui, box: FRect) -> None:
        g.text(tr("LUCK"), box.topleft, 16, GOLD, "head")
        for k, (side, colour) in enumerate(((Side.AGENTS, CYAN), (Side.HSEC, RED))):
            luck, y = self.tally.luck[side], box.y + 30 + 84 * k
            g.text(str(side), (box.x, y), 20, colour, "head")
            g.text(luck_in_words(luck), (box.right, y), 18, TEXT, anchor="midright")
            g.fill((box.x, y + 22, box.w, 14), LINE)
            if luck.rolls:
                g.text(luck_verdict(luck), (box.right, y + 50), 17, MUTED, anchor="midright")
                g.fill((box.x, y + 22, box.w * luck.passed / luck.rolls, 14), colour)
                low, high = (box.x + box.w * each / luck.rolls for each in luck.normal_range)
                g.panel((low, y + 19, max(high - low, 2), 20), None, TEXT, 0, 1.5)
                g.fill((box.x + box.w * float(luck.expected) / luck.rolls - 1, y + 16, 3, 26), TEXT)
