"""The sheets that tell the whole crew what came of a job, a side job, the war or its upkeep."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect

from game.engine.machine import Event
from game.rules.campaign import events as e
from game.rules.campaign.state import Agent, Dead, crew, story
from game.rules.campaign.story import WarStory
from game.translation import tr
from game.ui.kit.move_rolls import GRADE_COLOURS, signed, tumbling
from game.ui.modes.campaign import looks, widgets
from game.ui.modes.campaign.news import in_brief, news, terms_of
from game.ui.modes.campaign.sheets.crew_tiles import crew_tiles
from game.ui.modes.campaign.sheets.outcome import TUMBLE
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost
from game.ui.modes.campaign.widgets import Line, below
from game.ui.modes.campaign.words import chapter_title, job_told
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, GOOD, MUTED, RED

SIDE_JOB_ENDS = {
    True: tr("Three knocks, a pause, and one more. Somebody moves the chair from under the door handle."),
    False: tr("It is nearly light when the door opens. Nobody asks how it went."),
}
CREW_NEWS = (e.CameBack, e.KnownAs, e.LootGained)
"""Events that may name an agent, but are told to the whole crew."""


def _agent_of(event: Event) -> int:
    return 0 if isinstance(event, CREW_NEWS) else getattr(event, "agent", 0)


class CrewReport(Sheet):
    """A passage of the story, the crew's news, and a tile of each agent's own."""

    is_report, width = True, 1400

    def __init__(
        self, house: SheetHost, title: str, passage: str, events: Sequence[Event], tint: str = CYAN
    ) -> None:
        super().__init__(house)
        self.title, self.passage, self.tint = title, passage, tint
        self.events = [event for event in events if isinstance(event, e.News)]
        self._left = TUMBLE * any(isinstance(event, e.Rolled) for event in events)
        self.is_rolling = bool(self._left)
        if self.is_rolling:
            house.app.audio.play("dice")

    def update(self, seconds: float) -> None:
        self._left = max(self._left - seconds, 0)
        self.is_rolling = bool(self._left)

    def terms(self) -> Iterable[str]:
        return terms_of(self.events)

    def body(self, g: Gui, area: FRect) -> float:
        world = self.house.world
        y = widgets.text(g, area, self.passage, 24)
        for death in (event for event in self.events if isinstance(event, e.Died)):
            words = tr("{name} did not come home.", name=world.get(death.agent, Agent).name)
            y = widgets.label(g, below(area, y), words, RED, 30) + 4
        shared = (news(world, event) for event in self.events if not (_agent_of(event) or self.is_rolling))
        y = widgets.lines(g, below(area, y), filter(None, shared), 20) + 8
        named = set(map(_agent_of, self.events))
        # The dead come first, so that they are never below the fold.
        agents = [each for each in (*(dead for dead, _ in world.all(Dead)), *crew(world)) if each in named]
        return crew_tiles(g, self.house, below(area, y), agents, partial(self._draw_own, g))

    def _draw_own(self, g: Gui, entity: int, area: FRect) -> float:
        own, y = [event for event in self.events if _agent_of(event) == entity], area.y
        for roll in (event for event in own if isinstance(event, e.Rolled)):
            y = self._draw_roll(g, roll, below(area, y))
        if self.is_rolling:
            g.animate()
            return y + 84
        rows = in_brief(self.house.world, own) or [Line(tr("Nothing changes"), MUTED)]
        return widgets.lines(g, below(area, y), rows, 18)

    def _draw_roll(self, g: Gui, roll: e.Rolled, area: FRect) -> float:
        tint = looks.colour(self.house.world.get(roll.agent, Agent))
        tumbling(g, (area.x + 19, area.y + 24), roll.faces, 20, tint, self._left / TUMBLE)
        g.text(f"{roll.move} {signed(roll.check.modifier)}", (area.x + 98, area.y + 12), 17, MUTED)
        if not self.is_rolling:
            verdict = f"{roll.check.total(roll.faces)}: {roll.grade}".upper()
            g.text(verdict, (area.x + 98, area.y + 35), 18, GRADE_COLOURS[roll.grade], "head")
        return area.y + 56

    def footer(self, g: Gui, row: FRect) -> None:
        if not self.is_rolling:
            self.onward(g, row, tr("GO ON"), partial(self.house.close, self))


def report_of(house: SheetHost, happened: Sequence[Event]) -> CrewReport | None:
    """The sheet for these events, if they are a job's, the war's, a side job's or an upkeep's."""
    world = house.session.match.world
    for event in happened:
        match event:
            case e.JobEnded(number, _, won):
                title, passage = chapter_title(world, number - 1), job_told(world, number - 1)
                return CrewReport(house, title, passage, happened, GOOD if won else RED)
            case e.WarEnded(outcome, fought):
                war = story(world).war or WarStory()
                passage = tr((war.drawn, war.won, war.lost)[outcome] if fought else war.aside)
                return CrewReport(house, tr("Open war"), passage, happened, GOOD if outcome > 0 else RED)
            case e.SideJobEnded(_, won):
                return CrewReport(house, tr("Side job"), SIDE_JOB_ENDS[won], happened, MUTED)
            case e.Rolled():
                return CrewReport(house, tr("Upkeep"), "", happened)
    return None
