"""A campaign being played: which sheet lies over the room, and when another mode takes the screen."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from game.content import campaign_sessions
from game.content.solo import in_side_job
from game.engine.machine import Command, Event
from game.rules.campaign import bots, events, missions
from game.rules.campaign.dilemmas import Facing
from game.rules.campaign.downtime.plans import is_upkeep_due
from game.rules.campaign.downtime.prompt import Downtime, MoveOn
from game.rules.campaign.flow import Epilogue
from game.rules.campaign.moves import Move, Order, Picking
from game.rules.campaign.names import code_name
from game.rules.campaign.offers import JobBoard, Meeting
from game.rules.campaign.ranks import perks_on_offer
from game.rules.campaign.roster import Rename
from game.rules.campaign.state import Agenda, Agent, CrewPrompt, crew, progress, story
from game.rules.campaign.war import CallToArms
from game.rules.crew import LONGEST_NAME
from game.rules.war.campaign_bridge import at_war
from game.session.campaign_records import CampaignRecords, campaign_records_file, records_of
from game.session.session import Session
from game.session.settings import REWINDS
from game.tiled.model import MapError
from game.translation import tr
from game.ui.app import App
from game.ui.kit.dialog import Question
from game.ui.menus.naming import Naming
from game.ui.menus.pause import Pause
from game.ui.modes.campaign.hints import describe
from game.ui.modes.campaign.mission_scene import CampaignTable
from game.ui.modes.campaign.players import SharedSafehouse
from game.ui.modes.campaign.room import Room
from game.ui.modes.campaign.sheets.briefing import JobBriefing
from game.ui.modes.campaign.sheets.dilemma import DilemmaSheet
from game.ui.modes.campaign.sheets.ending import LastPage
from game.ui.modes.campaign.sheets.job_board import Board
from game.ui.modes.campaign.sheets.offers import FirstMeeting, WarCall
from game.ui.modes.campaign.sheets.outcome import Outcome
from game.ui.modes.campaign.sheets.promotions import Promotions
from game.ui.modes.campaign.sheets.reports import report_of
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost
from game.ui.modes.campaign.sheets.upkeep import UpkeepSheet
from game.ui.modes.campaign.words import told
from game.ui.modes.solo.entry import side_job
from game.ui.modes.war.entry import hand_over
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.scene import Scene

NO_AFTERMATH = "", ""
MOST_LESSONS = 3
"""On one sheet."""


class CampaignController(SharedSafehouse):
    """All of the safehouse's scene but its drawing."""

    book = tr("Campaign")

    def __init__(self, app: App, session: Session, mission: Session | None = None) -> None:
        """Open a campaign. `mission` is the one under way, if a save was made in it."""
        super().__init__(app, session)
        self.mission, self._on_table = mission, False
        self.room, self.aftermath = Room(), NO_AFTERMATH
        self.backdrop: Backdrop | None = None
        self.sheet: Sheet | None = None
        """The sheet that the whole crew is looking at."""
        self._put_off: set[type[Sheet]] = set()
        """The sheets of this downtime that have been closed unanswered."""
        self._records = app.files.load(campaign_records_file(), CampaignRecords())
        self._shown = -1
        campaign_sessions.settle(session)
        self._reveal()

    def playing(self) -> Session:
        return self.mission or self.session

    @property
    def sheets(self) -> list[Sheet]:
        return [*filter(None, [self.sheet]), *self.own_sheets.values()]

    def _reveal(self) -> None:
        """Show the campaign as it stands, unless dice are in the air, whose result must not show yet."""
        if self._shown != self.session.revision and not any(sheet.is_rolling for sheet in self.sheets):
            self.world, self._shown = self.session.match.world.fork(), self.session.revision
            self.news = [event for event in self.session.events if isinstance(event, events.News)]
            self._record(records_of(self.session.match))

    def _record(self, more: CampaignRecords) -> None:
        if (records := self._records.plus(more)) != self._records:
            self._records = records
            self.app.files.update(campaign_records_file(), CampaignRecords(), lambda kept: kept.plus(more))

    def untaught(self, terms: Iterable[str]) -> list[str]:
        return [term for term in terms if term not in self._records.taught][:MOST_LESSONS]

    def teach(self, terms: Iterable[str]) -> None:
        self._record(CampaignRecords(taught=tuple(terms)))

    # Commands

    @property
    def takes_orders(self) -> bool:
        is_told_of = any(sheet.is_report for sheet in self.sheets)
        return isinstance(self.session.match.prompt, CrewPrompt) and not is_told_of

    def advice(self) -> tuple[Command, str]:
        command = bots.prudent(self.session.match.fork())
        return command, describe(self.session.match, command)

    def _give(self, command: Command) -> list[Event] | None:
        if self.refuses(command):
            return None
        return self.session.submit(command, self.seats()) + campaign_sessions.settle(self.session)

    def amend(self, command: Command) -> None:
        self._give(command)
        self._reveal()

    def submit(self, command: Command) -> None:
        """Give an order, put away the sheet that asked for it, and show what came of it."""
        is_own = isinstance(command, Order) and not isinstance(self.session.match.prompt, Meeting)
        seat = self.seat_of(command.agent) if isinstance(command, Order) and is_own else None
        asked = self.sheet if seat is None else self.own_sheets.get(seat)
        if (happened := self._give(command)) is None:
            return
        is_home = isinstance(self.session.match.prompt, CrewPrompt)
        outcome = (
            Outcome(self, command, happened, asked) if isinstance(command, Move) and happened and is_home else None
        )
        if seat is None:
            self.ready.cancel()
            self.sheet, self.own_sheets = outcome, {}
            decided = (event for event in happened if isinstance(event, events.Decided))
            results = ((tr(event.title), told(self.world, event.result, event.agent)) for event in decided)
            self.aftermath = next(results, NO_AFTERMATH)
        elif isinstance(command, Move):
            self.own_sheets.pop(seat, None)
            if outcome:
                outcome.agent, self.own_sheets[seat] = command.agent, outcome
        if not outcome:
            self._tell(happened)

    def _tell(self, happened: Sequence[Event]) -> None:
        self.sheet = report_of(self, happened) or self.sheet
        self._reveal()

    def close(self, sheet: Sheet) -> None:
        """Put a sheet away. Once an agent has no time left, its player's next agent is up."""
        if sheet is self.sheet:
            self.ready.cancel()
            self.sheet, self.aftermath = None, NO_AFTERMATH
            self._put_off.add(type(sheet))
        self.own_sheets = {seat: each for seat, each in self.own_sheets.items() if each is not sheet}
        if sheet.agent and sheet.is_report and sheet.agent not in (free := self.with_time_left()):
            self.select(
                next((each for each in free if self.seat_of(each) == self.seat_of(sheet.agent)), sheet.agent)
            )

    def open_sheet(self, kind: Callable[[SheetHost, int], Sheet], agent: int) -> None:
        def show() -> None:
            # What an agent's dice have brought is read before anything else is opened.
            if (was := self.own_sheets.get(self.seat_of(agent))) is None or was.closes:
                self.select(agent)
                self.own_sheets[self.seat_of(agent)] = kind(self, agent)

        self.if_mine(agent, show)

    def open_upkeep(self) -> None:
        self._put_off.discard(UpkeepSheet)

    def rename(self, agent: int) -> None:
        name = self.world.get(agent, Agent).name
        self.app.open(
            Naming(self.app, tr("Name the agent"), name, LONGEST_NAME, lambda new: self.amend(Rename(agent, new)))
        )

    def with_time_left(self) -> list[int]:
        world = self.session.match.world
        return [each for each in crew(world) if (agenda := world.find(each, Agenda)) and agenda.slots]

    def end_downtime(self) -> None:
        self.agree("end", lambda: [*self.with_time_left(), *self.busy_agents()], partial(self.submit, MoveOn()))

    # What has the screen

    def _sheet_for(self, prompt: object) -> Sheet | None:
        world = self.world
        match prompt:
            case JobBoard():
                return Board(self, prompt)
            case Meeting():
                return FirstMeeting(self, prompt)
            case Facing():
                return DilemmaSheet(self, prompt)
            case missions.Briefing():
                picks = world.all(Picking)
                return Outcome(self, picks[0][1].move) if picks else JobBriefing(self, prompt)
            case CallToArms():
                return WarCall(self)
            case Epilogue():
                return LastPage(self)
            case Downtime() if Promotions not in self._put_off and any(
                perks_on_offer(world, a) for a in crew(world)
            ):
                return Promotions(self)
            case Downtime() if UpkeepSheet not in self._put_off and is_upkeep_due(world):
                return UpkeepSheet(self)
        return None

    def _ask(self) -> None:
        """Open the sheets that the campaign is waiting on."""
        prompt = self.session.match.prompt
        if not isinstance(prompt, Downtime):
            self._put_off.clear()
        elif self.sheet is None or isinstance(self.sheet, UpkeepSheet):
            for agent, picking in self.world.all(Picking):
                if self.seat_of(agent) not in self.own_sheets:
                    self.own_sheets[self.seat_of(agent)] = outcome = Outcome(self, picking.move)
                    outcome.agent = agent
        self.sheet = self.sheet or self._sheet_for(prompt)

    def update(self, seconds: float) -> None:
        app, session, match = self.app, self.session, self.session.match
        self.seat_gamepads()
        self.ready.update()
        seconds *= app.settings.speed.rate
        for sheet in self.sheets:
            sheet.update(seconds)
        self._reveal()
        if match.over:
            app.close(self)
        elif isinstance(match.prompt, missions.Away):
            self._away(match.prompt)
        elif at_war(match) or in_side_job(match):
            enter = hand_over if at_war(match) else side_job
            app.open(enter(app, session, partial(self._come_back, len(session.events)), self.pause))
        elif self._shown == session.revision:
            self._ask()
        at_work = {sheet.agent: sheet.station for sheet in self.sheets if sheet.agent and sheet.station}
        self.room.update(self.world, at_work, seconds)
        self._update_label()

    def _update_label(self) -> None:
        played, jobs = progress(self.world).played, len(story(self.world).chapters)
        stage = tr(
            "Job {played} of {jobs}, {number} won",
            played=min(len(played) + 1, jobs),
            jobs=jobs,
            number=sum(job.won for job in played),
        )
        names = ", ".join(self.world.get(agent, Agent).name for agent in crew(self.world))
        self.session.label = replace(
            self.session.label, progress=stage, crew=f"{code_name(self.session.match.dice.seed)}: {names}"
        )

    def _away(self, away: missions.Away) -> None:
        app, mission = self.app, self.mission
        if mission and self._on_table:
            self.mission, self._on_table, self.backdrop = None, False, None
            # The autosaver must be watching the campaign again before it moves on.
            app.autosaver.update()
            self._put_off.clear()
            self._tell(campaign_sessions.report(self.session, mission))
            return
        try:
            self.mission = mission or campaign_sessions.mission_session(
                self.session, REWINDS * app.settings.rewinds
            )
            app.open(CampaignTable(app, self.mission, self.backdrop, self.leave))
            self._on_table = True
        except MapError as error:
            self._tell(self.session.submit(away.called_off()) + campaign_sessions.settle(self.session))
            app.open(Question(app, tr("The job is called off"), str(error)))

    def _come_back(self, since: int, scene: Scene) -> None:
        self.app.close(scene)
        campaign_sessions.settle(self.session)
        happened, self._shown = self.session.events[since:], -1
        campaign_sessions.shorten_log(self.session)
        self._tell(happened)

    def leave(self) -> None:
        self.app.close(self)

    def pause(self) -> None:
        self.app.open(Pause(self.app, self.leave, None))

    def back(self) -> None:
        """Close this player's own sheet. The crew's is closed only by a player who sits alone."""
        sheet = self.my_sheet or (None if self.session.seating.is_shared else self.sheet)
        if sheet and sheet.closes:
            self.close(sheet)

    def escape(self) -> None:
        if (sheet := self.my_sheet) and sheet.closes:
            self.close(sheet)
        else:
            self.pause()

    def sound_track(self) -> tuple[Sequence[str], Sequence[str]]:
        return ("music/title", "ambience/rain", "ambience/city"), ()
