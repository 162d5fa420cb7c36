"""A campaign being played: which sheet lies over the room, and when another mode takes the screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.machine import Command, Event
from game.modes.campaign import events, missions, story
from game.modes.campaign.course import Epilogue
from game.modes.campaign.downtime import Downtime, MoveOn
from game.modes.campaign.offers import JobBoard, Meeting
from game.modes.campaign.rolling import Choosing, Move
from game.modes.campaign.roster import Rename
from game.modes.campaign.state import Agenda, Agent, CrewPrompt, crew, paydata, progress
from game.modes.campaign.tables import JOBS, LONGEST_NAME, PAYDATA_KEEPS
from game.modes.campaign.terms import MoveName
from game.modes.campaign.war import CallToArms
from game.modes.war.answers import at_war
from game.play import campaign
from game.play.rulebook import summary
from game.play.settings import REWINDS, Speed
from game.play.sitting import Sitting
from game.play.solo import in_side_job
from game.tiled.model import MapError
from game.ui import keys, seats
from game.ui.app import App
from game.ui.campaign import panels
from game.ui.campaign.briefing import JobBriefing, Outfitting
from game.ui.campaign.callers import Board, FirstMeeting, WarCall
from game.ui.campaign.ending import LastPage
from game.ui.campaign.room import Room
from game.ui.campaign.sheet import Outcome, Sheet, Telling
from game.ui.campaign.stations import SHEETS
from game.ui.campaign.table import CampaignTable
from game.ui.gui import Control, Gui
from game.ui.hands import Hand
from game.ui.menus.naming import Naming
from game.ui.menus.pause import Pause
from game.ui.menus.rulebook import Rulebook
from game.ui.scene import Scene
from game.ui.skirmish.states.state import finish_button
from game.ui.solo.door import side_job
from game.ui.table.backdrop import Backdrop
from game.ui.theme import GOOD, INK, LINE, MUTED, RED, TEXT
from game.ui.war.door import hand_over
from game.ui.widgets.buttons import button
from game.ui.widgets.dialog import Question

ROOM, CARDS = (1480, 691), 4
FOR_ANYONE = ("rules", "menu")


class Safehouse(Scene):
    def __init__(self, app: App, sitting: Sitting, mission: Sitting | None = None) -> None:
        """`mission` is the one under way, if a save was made in it."""
        super().__init__(app)
        self.sitting, self.mission, self._on_table = sitting, mission, False
        self.room, self._sidebar = Room(), panels.Sidebar()
        self.backdrop: Backdrop | None = None
        self.sheet: Sheet | None = None
        """What the player has opened, or has yet to put away."""
        self._asked: tuple[object, Sheet | None] = None, None
        self._shown = -1
        campaign.settle(sitting)
        self.selected = 0
        self.reveal()

    def playing(self) -> Sitting:
        return self.mission or self.sitting

    def reveal(self) -> None:
        """Show the campaign as it stands. Until then the cards keep the numbers from before the roll."""
        if self._shown != self.sitting.revision:
            self.world, self._shown = self.sitting.match.world.fork(), self.sitting.revision
            self._news = [event for event in self.sitting.events if isinstance(event, events.News)]
        if self.selected not in crew(self.world):
            # The last job can leave nobody.
            self.selected = next(iter(crew(self.world)), 0)

    # Commands

    def _objection(self, hand: Hand, agent: int | None) -> str:
        seating = self.sitting.seating
        if agent is None or not seating.is_shared:
            return ""
        own = self.world.get(agent, Agent)
        seat = seating.owner(own.place)
        return "" if self.app.hands.speaks_for(hand, seat) else f"{own.name}'s choices are Player {seat + 1}'s"

    def forbids(self, hand: Hand, control: Control) -> str:
        return "" if control.id in FOR_ANYONE else self._objection(hand, self._concerned)

    def _give(self, command: Command) -> list[Event] | None:
        why = self._objection(self.app.hands.current, getattr(command, "agent", None))
        if why := why or str(self.sitting.match.check(command) or ""):
            self.app.refuse(why)
            return None
        return self.sitting.submit(command) + campaign.settle(self.sitting)

    def amend(self, command: Command) -> None:
        """A change of name or gear, which leaves the sheet open."""
        self._give(command)
        self.reveal()
        if isinstance(command, Rename):
            self._asked = None, None

    def submit(self, command: Command, *, quietly: bool = False) -> None:
        """Unless it is given `quietly`, what came of a move is shown on a sheet."""
        station = self.top.station if self.top else None
        if (happened := self._give(command)) is None:
            return
        self.dismiss()
        if (
            isinstance(command, Move)
            and happened
            and isinstance(self.sitting.match.prompt, CrewPrompt)
            and not quietly
        ):
            self.sheet = Outcome(self, command, happened, station)
        else:
            self._tell(happened)

    def _tell(self, happened: Sequence[Event]) -> None:
        self.reveal()
        for event in happened:
            if isinstance(event, events.JobEnded):
                chapter = story.CHAPTERS[event.number - 1]
                told = chapter.won if event.won else chapter.lost
                self.sheet = Telling(self, chapter.title, told, happened, GOOD if event.won else RED)
            elif isinstance(event, events.WarEnded):
                told = story.WAR_ENDS[event.outcome if event.fought else None]
                self.sheet = Telling(self, "Open war", told, happened, GOOD if event.outcome > 0 else RED)
            elif isinstance(event, events.SideJobEnded):
                self.sheet = Telling(self, "Side job", story.SIDE_JOB_ENDS[event.won], happened, MUTED)

    def dismiss(self) -> None:
        """Once an agent has no time left, the next one with something to do is up."""
        self.sheet = None
        agendas = {agent: self.sitting.match.world.find(agent, Agenda) for agent in crew(self.sitting.match.world)}
        if (own := agendas.get(self.selected)) is None or not own.slots:
            self.selected = next((a for a, each in agendas.items() if each and not each.maintained), self.selected)

    def open_sheet(self, kind: Callable[["Safehouse", int], Sheet], agent: int) -> None:
        if why := self._objection(self.app.hands.current, agent):
            self.app.refuse(why)
        else:
            self.selected, self.sheet = agent, kind(self, agent)

    def rename(self, agent: int) -> None:
        name = self.world.get(agent, Agent).name
        self.app.open(
            Naming(self.app, "Name the agent", name, LONGEST_NAME, lambda new: self.amend(Rename(agent, new)))
        )

    def _end_downtime(self) -> None:
        end = partial(self.submit, MoveOn())
        stale = [point.name for point in paydata(self.world) if point.age + 1 >= PAYDATA_KEEPS]
        idle = [self.world.get(each, Agent).name for each in crew(self.world) if self.world.get(each, Agenda).slots]
        doubts = [f"This will be too old to sell: {', '.join(stale)}."] * bool(stale)
        doubts += [f"Time is left for {', '.join(idle)}."] * bool(idle)
        if doubts and not self.sitting.match.check(MoveOn()):
            self.app.open(Question(self.app, "End the downtime?", "\n".join(doubts), "MOVE ON", end))
        else:
            end()

    # What has the screen

    @property
    def top(self) -> Sheet | None:
        return self.sheet or self._asked[1]

    @property
    def _concerned(self) -> int | None:
        return self.top.agent if self.top else None

    def _sheet_for(self, prompt: object) -> Sheet | None:
        match prompt:
            case JobBoard():
                return Board(self, prompt)
            case Meeting():
                return FirstMeeting(self, prompt)
            case Choosing(move):
                return Outcome(self, move, [], None)
            case missions.Briefing():
                return JobBriefing(self, prompt)
            case CallToArms():
                return WarCall(self)
        return LastPage(self) if isinstance(prompt, Epilogue) else None

    def update(self, seconds: float) -> None:
        app, sitting, match = self.app, self.sitting, self.sitting.match
        app.hands.fill(
            [k for k, player in enumerate(sitting.seating.players) if player.pad and sitting.seating.is_shared]
        )
        if match.over:
            app.close(self)
        elif isinstance(match.prompt, missions.Away):
            self._away(match.prompt)
        elif at_war(match) or in_side_job(match):
            door = hand_over if at_war(match) else side_job
            app.open(door(app, sitting, partial(self._come_back, len(sitting.events)), self.pause))
        elif not self.sheet and self._asked[0] != match.prompt:
            self._asked = match.prompt, self._sheet_for(match.prompt)
        if self.sheet and not isinstance(self.sheet, Outfitting):
            self._asked = None, None
        seconds *= 99 if app.settings.speed is Speed.INSTANT else 1
        if top := self.top:
            top.update(seconds)
        self.room.update(
            self.world, (top.agent, top.station) if top and top.agent and top.station else None, seconds
        )
        sitting.label = replace(
            sitting.label, progress=f"Job {min(len(progress(self.world).played) + 1, JOBS)} of {JOBS}"
        )

    def _away(self, away: missions.Away) -> None:
        app, mission = self.app, self.mission
        if mission and self._on_table:
            self.mission, self._on_table, self.backdrop = None, False, None
            # The keeper must be watching the campaign again before it moves on.
            app.keeper.update()
            self._tell(campaign.report(self.sitting, mission))
            return
        try:
            self.mission = mission or campaign.mission_sitting(self.sitting, REWINDS * app.settings.rewinds)
            app.open(CampaignTable(app, self.mission, self.backdrop, self.leave))
            self._on_table = True
        except MapError as error:
            self._tell(self.sitting.submit(away.called_off()) + campaign.settle(self.sitting))
            app.open(Question(app, "The job is called off", str(error)))

    def _come_back(self, since: int, scene: Scene) -> None:
        self.app.close(scene)
        campaign.settle(self.sitting)
        happened, self._shown = self.sitting.events[since:], -1
        self.sitting.forget(lambda event: not isinstance(event, events.News))
        self._tell(happened)

    def leave(self) -> None:
        self.app.close(self)

    def pause(self) -> None:
        self.app.open(Pause(self.app, self.leave, None))

    def back(self) -> None:
        if self.sheet and self.sheet.closes:
            self.sheet = None

    def escape(self) -> None:
        self.back() if self.sheet and self.sheet.closes else self.pause()

    def sound_track(self) -> tuple[Sequence[str], Sequence[str]]:
        return ("music/title", "ambience/rain", "ambience/city"), ()

    # Drawing

    def draw(self, g: Gui) -> None:
        top, left, head = self.top, (g.rect.w - 1920) / 2, (g.rect.h - 1080) / 2
        room = FRect((left, head + 64), ROOM)
        g.fill(g.rect, INK)
        if not (top and top.covers):
            self._draw_house(g, room, free=top is None and isinstance(self.sitting.match.prompt, Downtime))
        if top:
            top.draw(g, room)
        if self.room.is_moving:
            g.animate()
        g.text(story.TITLE.upper(), (left + 18, head + 32), 28, TEXT, "head")
        panels.track(g, self.world, FRect(left + 250, head + 10, 1436, 44))
        g.fill((0, head + 63, g.rect.w, 1), LINE)
        rules = partial(self.app.look_up, "The campaign", lambda: self.app.open(Rulebook(self.app)))
        button(g, "rules", (left + 1698, head + 10, 136, 44), "RULES", rules, key="rules")
        button(
            g,
            "menu",
            (left + 1842, head + 10, 66, 44),
            "",
            self.pause,
            icon="menu",
            tip=f"Menu ({keys.cap('menu')})",
        )

    def _select(self, agent: int) -> None:
        if self.top is None:
            self.selected = agent

    def _draw_house(self, g: Gui, room: FRect, free: bool) -> None:
        """`free` is whether the crew is in downtime with no sheet open."""
        world, team = self.world, crew(self.world)
        self.room.draw(g, room)
        if free:
            self._draw_stations(g)
        self.room.draw_crew(g, world, self.selected if free else self._concerned, self._select if free else None)
        first, step = (
            (team.index(self.selected) if self.selected in team else 0) // CARDS * CARDS,
            (room.w - 12) / CARDS,
        )
        for k, agent in enumerate(team[first : first + CARDS]):
            box = FRect(room.x + 12 + k * step, room.bottom + 10, step - 10, 304)
            panels.card(g, world, agent, box, agent == self.selected, partial(self._select, agent))
            if self.sitting.seating.is_shared:
                seats.mark(g, self.sitting.seating.owner(first + k), (box.x + 22, box.y + 22))
        side = FRect(room.right + 10, room.y + 10, 418, 995)
        self._sidebar.draw(g, world, self._news, FRect(side.topleft, (side.w, side.h - 88 * free)))
        if free:
            caption = str(self.sitting.match.check(MoveOn()) or "On to the next job")
            finish_button(
                g, FRect(side.x, side.bottom - 78, side.w, 78), "END DOWNTIME", caption, self._end_downtime
            )
            g.shortcut("next agent", partial(self._select, team[(team.index(self.selected) + 1) % len(team)]))

    def _draw_stations(self, g: Gui) -> None:
        agenda = self.world.get(self.selected, Agenda)
        due = MoveName.CONTRACTS if not agenda.worked else None if agenda.maintained else MoveName.MAINTAIN_SOTA
        for move, kind in SHEETS.items():
            why = str(self.sitting.match.check(kind(self, self.selected).move()) or "")
            tip = f"{move}\n{summary(str(move))}"
            self.room.draw_station(g, move, partial(self.open_sheet, kind, self.selected), why, move is due, tip)
