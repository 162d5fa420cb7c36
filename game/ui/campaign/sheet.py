"""A sheet lies over the safehouse and asks or tells one thing."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from pygame import FRect

from game.engine.machine import Event
from game.modes.campaign.events import Died, PullThroughRolled, Rolled
from game.modes.campaign.rolling import REPEATABLE, Choose, Choosing, Move, Odds, odds
from game.modes.campaign.state import Agent
from game.modes.campaign.terms import MoveName
from game.modes.moves import Grade
from game.play.rulebook import summary
from game.ui.campaign import looks
from game.ui.campaign.words import OPTIONS, news
from game.ui.gui import Gui
from game.ui.theme import CYAN, GOLD, INK, LINE, MUTED, PANEL, SHOT, TEXT, fade
from game.ui.widgets.buttons import button
from game.ui.widgets.moves import GRADE_COLOURS, Picks, chance_bar, chance_rows, formula, signed, tumbling
from game.ui.widgets.scroll import Scroll

if TYPE_CHECKING:
    from game.ui.campaign.safehouse import Safehouse

TUMBLE = 0.8
"""Seconds."""


class Sheet:
    agent: int | None = None
    """Whose business it is; None if anyone's."""
    station: MoveName | None = None
    closes: ClassVar[bool] = False
    """Whether it can be put away unanswered."""
    covers: ClassVar[bool] = False
    """Whether it hides the whole safehouse."""

    def __init__(self, house: "Safehouse") -> None:
        self.house = house

    def update(self, seconds: float) -> None:
        pass

    def draw(self, g: Gui, room: FRect) -> None:
        """`room` lies over the picture of the safehouse, or over all of it if the sheet `covers` it."""
        raise NotImplementedError

    def frame(self, g: Gui, room: FRect, size: tuple[float, float], title: str, tint: str = CYAN) -> FRect:
        """A titled panel, clear of the station that is in use. Returns the space inside it."""
        box = FRect(0, 0, min(size[0], room.w - 24), size[1])
        box.center = room.center
        if self.station:
            beside = self.house.room.station_x(self.station) < room.centerx
            box.x = room.right - box.w - 14 if beside else room.x + 14
        else:
            g.fill(room, fade(INK, 0.45))
        g.panel(box, fade(PANEL, 0.98), tint, 16, 2)
        g.control("sheet", box)
        g.text(title.upper(), (box.x + 28, box.y + 38), 27, GOLD, "head", fit=box.w - 280)
        if self.agent:
            agent = self.house.world.get(self.agent, Agent)
            looks.face(g, agent, (box.right - 72, box.y + 14, 44, 48))
            g.text(
                agent.name.upper(), (box.right - 84, box.y + 38), 20, looks.colour(agent), "head", "midright", 160
            )
        return FRect(box.x + 28, box.y + 72, box.w - 56, box.h - 94)


def news_lines(g: Gui, house: "Safehouse", events: Sequence[Event], area: FRect, size: float = 20) -> float:
    y = area.y
    for words, tint in filter(None, (news(house.world, event) for event in events)):
        g.icon("diamond", (area.x + 6, y + size * 0.68), 8, tint)
        y = g.paragraph(words, (area.x + 22, y), area.w - 22, size, tint) + 5
    return y


class MoveSheet(Sheet):
    """The terms of a move on the left, and its exact chances on the right."""

    agent: int
    closes = True
    SIZE = (740, 664)

    def __init__(self, house: "Safehouse", agent: int) -> None:
        super().__init__(house)
        self.agent, self._odds = agent, dict[Move, Odds | None]()

    @property
    def own(self) -> Agent:
        return self.house.world.get(self.agent, Agent)

    def move(self) -> Move:
        raise NotImplementedError

    def terms(self, g: Gui, area: FRect) -> None:
        """The controls that shape the move."""

    def results(self) -> Sequence[str]:
        """What a strong hit, a weak hit and a miss would bring; or else what it brings with no roll."""
        raise NotImplementedError

    def draw(self, g: Gui, room: FRect) -> None:
        move, match = self.move(), self.house.sitting.match
        inside, why = self.frame(g, room, self.SIZE, str(move.name)), str(match.check(move) or "")
        top = g.paragraph(summary(str(move.name)), inside.topleft, inside.w, 18, MUTED) + 10
        self.terms(g, FRect(inside.x, top, inside.w, inside.bottom - top - 292))
        if not why and move not in self._odds:
            self._odds[move] = odds(match, move)
        area, found = FRect(inside.x, inside.bottom - 284, inside.w, 0), None if why else self._odds[move]
        g.fill((area.x, area.y, area.w, 1), LINE)
        if found:
            draw_odds(g, area.move(0, 8), found, dict(zip(Grade, self.results(), strict=True)))
        else:
            g.paragraph(why or " ".join(self.results()), (area.x, area.y + 20), area.w, 22, SHOT if why else TEXT)
        row = FRect(inside.x, inside.bottom - 56, 220, 56)
        button(g, "no", row, "GO BACK", self.house.back, key="menu")
        label, act = "ROLL" if found else "GO AHEAD", partial(self.house.submit, move)
        place = (inside.right - 300, row.y, 300, 56)
        button(g, "yes", place, label, act, icon="next", key="confirm", primary=True, why=why, size=24)


def draw_odds(g: Gui, area: FRect, found: Odds, results: Mapping[Grade, str]) -> None:
    g.text(formula(found.check), (area.x, area.y + 14), 20, CYAN, "bold", fit=area.w)
    chance_bar(g, FRect(area.x, area.y + 32, area.w, 8), found.chances)
    chance_rows(g, area.move(0, 50), found.chances, results)


class Outcome(Sheet):
    """The dice, and only once they have landed what came of them, with any picks that they leave."""

    def __init__(self, house: "Safehouse", move: Move, events: Sequence[Event], station: MoveName | None) -> None:
        super().__init__(house)
        self.agent, self.station, self.move, self.events = move.agent, station, move, list(events)
        self.roll = next((event for event in events if isinstance(event, Rolled)), None)
        self._left, self._scroll = TUMBLE if self.roll else 0, Scroll("outcome")
        prompt = house.sitting.match.prompt
        self.picks = None
        if isinstance(prompt, Choosing):
            self.picks = Picks({option: OPTIONS[option] for option in prompt.options}, prompt.count, REPEATABLE)
        house.app.audio.play("dice" if self.roll else "switch")
        self.update(0)

    def update(self, seconds: float) -> None:
        landing, self._left = 0 < self._left <= seconds, max(self._left - seconds, 0)
        if landing and self.roll:
            self.house.app.audio.play("fail" if self.roll.grade is Grade.MISS else "pass")
        if not self._left:
            self.house.reveal()

    def _go_on(self) -> None:
        if self.picks:
            self.house.submit(Choose(tuple(self.picks.taken)), quietly=True)
        else:
            self.house.dismiss()

    def draw(self, g: Gui, room: FRect) -> None:
        inside, roll = self.frame(g, room, MoveSheet.SIZE, str(self.move.name)), self.roll
        y = inside.y
        if roll:
            tint = looks.colour(self.house.world.get(self.move.agent, Agent))
            tumbling(g, (inside.x + 40, y + 50), roll.faces, 42, tint, self._left / TUMBLE)
            g.text(signed(roll.check.modifier), (inside.x + 192, y + 50), 36, MUTED, "head")
            y += 112
        if self._left:
            g.animate()
            return
        if roll:
            verdict = f"{roll.check.total(roll.faces)}: {roll.grade}".upper()
            g.text(verdict, (inside.right, y - 62), 44, GRADE_COLOURS[roll.grade], "head", "midright")
        bottom = inside.bottom - 64
        if self.picks:
            bottom -= Picks.ROW * len(self.picks.options) + 34
            g.text(f"PICK {self.picks.count}", (inside.x, bottom + 16), 18, GOLD, "head")
            self.picks.draw(g, FRect(inside.x, bottom + 34, inside.w, 0))
        told = [event for event in self.events if event is not roll]
        self._scroll.draw(g, (inside.x, y, inside.w, bottom - y), partial(news_lines, g, self.house, told, size=24))
        if not (told or self.picks):
            g.text("Nothing changes.", (inside.x, y + 14), 20, MUTED)
        place, why = (inside.right - 300, inside.bottom - 56, 300, 56), self.picks.wanting if self.picks else ""
        label = "CONFIRM" if self.picks else "GO ON"
        button(g, "yes", place, label, self._go_on, icon="next", key="confirm", primary=True, why=why, size=24)


class Telling(Sheet):
    """A passage of the story, and the news that came with it."""

    def __init__(self, house: "Safehouse", title: str, passage: str, events: Sequence[Event], tint: str) -> None:
        super().__init__(house)
        self.title, self.passage, self.tint = title, passage, tint
        # Who lived and who died must not be lost below the fold.
        self.events = sorted(events, key=lambda event: not isinstance(event, PullThroughRolled | Died))
        self._scroll = Scroll("telling")

    def draw(self, g: Gui, room: FRect) -> None:
        inside = self.frame(g, room, (980, 640), self.title, self.tint)
        y = g.paragraph(self.passage, inside.topleft, inside.w, 24) + 16
        g.fill((inside.x, y, inside.w, 1), LINE)
        area = (inside.x, y + 12, inside.w, inside.bottom - y - 78)
        self._scroll.draw(g, area, lambda space: news_lines(g, self.house, self.events, space, 21))
        place = (inside.right - 300, inside.bottom - 56, 300, 56)
        button(g, "yes", place, "GO ON", self.house.dismiss, icon="next", key="confirm", primary=True, size=24)
