"""The end of a mission: the result, each agent's deeds, and the luck of both sides."""

from functools import partial

from pygame import FRect

from game.rules.skirmish.campaign_bridge import is_lost
from game.rules.skirmish.components import MISSION, Agent, Exit, Gone, Mission, Result
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.previews.tally import Tally
from game.rules.skirmish.roster import name, squad, turn
from game.rules.skirmish.terms import Ending, Fate, Side
from game.session.session import Session
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.kit.scroll import Scroll
from game.ui.modes.skirmish.drawing.looks import colour_of, scheme_of
from game.ui.modes.skirmish.hud import cards, objectives
from game.ui.modes.skirmish.hud.log import luck_in_words
from game.ui.opening import open_save
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import CYAN, GOLD, GOOD, INK, LINE, MUTED, PANEL, RAISED, RED, TEXT, fade
from game.ui.scene import Scene

COLUMNS = ("Takedowns", "Hacks", "CAPs", "Wounds", "Moved")


class Debrief(Scene):
    overlay = True

    def __init__(self, app: App, session: Session, leave: Act, again: Act | None) -> None:
        """A mission that cannot be played `again` is a campaign's."""
        super().__init__(app)
        self.world, self.leave, self.again = session.match.world, leave, again
        self.rewinds = session.rewinds_used
        self.tally, self._scroll = Tally(self.world, session.events), Scroll("outcome")

    def back(self) -> None:
        """The debrief is left only by its buttons."""

    def draw(self, g: Gui) -> None:
        world, ending = self.world, self.world.get(MISSION, Result).ending
        colour = GOOD if ending.won else RED
        g.fill(g.rect, fade(INK, 0.72))
        box = FRect(0, 0, 1400, 800)
        box.center = g.rect.center
        g.panel(box, PANEL, colour, 24, 2.5)
        title = (
            "CLEAN WIN" if ending is Ending.CLEAN_WIN else "MISSION COMPLETE" if ending.won else "MISSION FAILED"
        )
        g.text(title, (box.x + 44, box.y + 66), 58, colour, "head")
        g.text(str(ending), (box.x + 46, box.y + 122), 24)
        mission = world.get(MISSION, Mission)
        g.text(mission.title, (box.right - 44, box.y + 60), 26, TEXT, "head", "midright", fit=600)
        g.text(
            f"Ended on turn {turn(world)} of {mission.turns}",
            (box.right - 44, box.y + 96),
            20,
            MUTED,
            anchor="midright",
        )
        self._agents(g, FRect(box.x + 44, box.y + 176, 880, 490))
        side = FRect(box.x + 964, box.y + 176, 392, 250)
        g.text("OBJECTIVES", (side.x, side.y), 16, GOLD, "head")
        self._scroll.draw(g, side.move(0, 22), lambda area: objectives.rows(g, world, area, 20))
        self._luck(g, FRect(side.x, side.bottom + 50, side.w, 200))
        if self.again:
            place = (box.x + 44, box.bottom - 100, 300, 64)
            button(g, "again", place, "PLAY AGAIN", self.again, icon="undo", size=22, once=True)
        if replay := self.app.autosaver.last_replay:
            watch = partial(open_save, self.app, replay)
            button(
                g,
                "watch",
                (box.x + (356 if self.again else 44), box.bottom - 100, 300, 64),
                "WATCH IT",
                watch,
                icon="eye",
                size=22,
                once=True,
            )
        if self.rewinds:
            g.text(f"Rewinds used: {self.rewinds}", (box.right - 44, box.y + 124), 20, GOLD, anchor="midright")
        leave = (box.right - 384, box.bottom - 100, 340, 64)
        button(g, "leave", leave, "CONTINUE", self.leave, key="confirm", primary=True, size=24)

    def _agents(self, g: Gui, box: FRect) -> None:
        world, tally, team = self.world, self.tally, squad(self.world)
        step, xs = (
            min((box.h - 20) // len(team), 116),
            [box.right - 60 - 104 * k for k in reversed(range(len(COLUMNS)))],
        )
        g.text("AGENTS", box.topleft, 16, GOLD, "head")
        for heading, x in zip(COLUMNS, xs, strict=True):
            g.text(heading, (x, box.y), 17, MUTED, anchor="center")
        for k, agent in enumerate(team):
            row = FRect(box.x, box.y + 20 + k * step, box.w, step - 6)
            g.panel(row, RAISED)
            cards.portrait(
                g,
                world.get(agent, Agent).protocol,
                (row.x + 8, row.y + 5, row.h - 16, row.h - 10),
                scheme_of(world, agent),
            )
            gone = world.find(agent, Gone)
            left_behind = gone is None and (bool(world.all(Exit)) if self.again else is_lost(world, agent))
            fate = (
                "Left behind"
                if left_behind
                else "Standing"
                if gone is None
                else "Got out"
                if gone.fate is Fate.OUT
                else "Down"
            )
            x = row.x + row.h + 8
            g.text(name(world, agent).upper(), (x, row.centery - 11), 22, colour_of(world, agent), "head", fit=230)
            fate += ": settled at home" * (not self.again and is_lost(world, agent))
            g.text(fate, (x, row.centery + 14), 18, GOOD if fate in ("Standing", "Got out") else RED, "bold")
            counts = (tally.takedowns, tally.hacks, tally.caps, tally.wounds)
            values = [*(str(count[agent]) for count in counts), f'{tally.travelled[agent] / INCH:.0f}"']
            for value, x in zip(values, xs, strict=True):
                g.text(value, (x, row.centery), 28, MUTED if value == "0" else TEXT, "head", "center")

    def _luck(self, g: Gui, box: FRect) -> None:
        g.text("LUCK", box.topleft, 16, GOLD, "head")
        for k, (side, colour) in enumerate(((Side.AGENTS, CYAN), (Side.HSEC, RED))):
            luck, y = self.tally.luck[side], box.y + 34 + 80 * k
            g.text(str(side), (box.x, y), 20, colour, "head")
            g.text(luck_in_words(luck), (box.right, y), 18, TEXT, anchor="midright")
            g.fill((box.x, y + 22, box.w, 14), LINE)
            if luck.rolls:
                g.fill((box.x, y + 22, box.w * luck.passed / luck.rolls, 14), colour)
                g.fill((box.x + box.w * float(luck.expected) / luck.rolls - 1, y + 16, 3, 26), TEXT)
