"""A campaign being played: which sheet lies over the room, and when another mode takes the screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.content import campaign
from game.content.solo import in_side_job
from game.engine.machine import Command, Event
from game.rules.campaign import bots, events, missions, story
from game.rules.campaign.constants import JOBS
from game.rules.campaign.downtime.prompt import MoveOn
from game.rules.campaign.flow import Epilogue
from game.rules.campaign.moves import Choosing, Move
from game.rules.campaign.names import code_name
from game.rules.campaign.offers import JobBoard, Meeting
from game.rules.campaign.roster import Rename
from game.rules.campaign.state import Agenda, Agent, CrewPrompt, crew, progress
from game.rules.campaign.war import CallToArms
from game.rules.crew import LONGEST_NAME
from game.rules.war.campaign_bridge import at_war
from game.session.owners import refusal_by
from game.session.owners.campaign import agent_owner
from game.session.session import Session
from game.session.settings import REWINDS
from game.tiled.model import MapError
from game.translation import tr
from game.ui.app import App
from game.ui.input.devices import InputDevice
from game.ui.kit.dialog import Question
from game.ui.kit.game_scene import GameScene
from game.ui.menus.naming import Naming
from game.ui.menus.pause import Pause
from game.ui.modes.campaign.hints import describe
from game.ui.modes.campaign.mission_scene import CampaignTable
from game.ui.modes.campaign.room import Room
from game.ui.modes.campaign.sheets.briefing import JobBriefing
from game.ui.modes.campaign.sheets.ending import LastPage
from game.ui.modes.campaign.sheets.gear import GearSheet
from game.ui.modes.campaign.sheets.offers import Board, FirstMeeting, WarCall
from game.ui.modes.campaign.sheets.outcome import Outcome, StorySheet
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost
from game.ui.modes.campaign.sidebar import Sidebar
from game.ui.modes.campaign.words import confirmations
from game.ui.modes.solo.entry import side_job
from game.ui.modes.war.entry import hand_over
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.render.theme import GOOD, MUTED, RED
from game.ui.scene import Scene


class CampaignController(GameScene):
    """All of the safehouse's scene but its drawing."""

    book = tr("Campaign")

    def __init__(self, app: App, session: Session, mission: Session | None = None) -> None:
        """Open a campaign. `mission` is the one under way, if a save was made in it."""
        super().__init__(app, session)
        self.mission, self._on_table = mission, False
        self.room, self.sidebar = Room(), Sidebar()
        self.backdrop: Backdrop | None = None
        self.sheet: Sheet | None = None
        """What the player has opened, or has yet to put away."""
        self._asked: tuple[object, Sheet | None] = None, None
        self._shown = -1
        campaign.settle(session)
        self.selected = 0
        self.reveal()

    def playing(self) -> Session:
        return self.mission or self.session

    def reveal(self) -> None:
        """Show the campaign as it stands. Until then the cards keep the numbers from before the roll."""
        if self._shown != self.session.revision:
            self.world, self._shown = self.session.match.world.fork(), self.session.revision
            self.news = [event for event in self.session.events if isinstance(event, events.News)]
        if self.selected not in crew(self.world):
            # The last job can leave nobody.
            self.selected = next(iter(crew(self.world)), 0)

    # Commands

    def _not_yours(self, agent: int | None, device: InputDevice | None = None) -> str:
        owner = agent_owner(self.world, self.session.seating, agent) if agent else None
        return str(refusal_by(owner, self.seats(device)) or "")

    def why_forbidden(self, device: InputDevice) -> str:
        return self._not_yours(self.concerned, device)

    def follows_device(self, device: InputDevice) -> bool:
        return True

    @property
    def takes_orders(self) -> bool:
        is_told_of = self.sheet is not None and not self.sheet.closes
        return isinstance(self.session.match.prompt, CrewPrompt) and not is_told_of

    def advice(self) -> tuple[Command, str]:
        command = bots.prudent(self.session.match.fork())
        return command, describe(self.session.match, command)

    def _give(self, command: Command) -> list[Event] | None:
        return (
            None
            if self.refuses(command)
            else self.session.submit(command, self.seats()) + campaign.settle(self.session)
        )

    def amend(self, command: Command) -> None:
        """A change of name or gear, which leaves the sheet open."""
        self._give(command)
        self.reveal()
        if isinstance(command, Rename):
            self._asked = None, None

    def submit(self, command: Command, *, quietly: bool = False) -> None:
        """Give a command. Unless it is given `quietly`, what came of a move is shown on a sheet."""
        asked = self.top
        if (happened := self._give(command)) is None:
            return
        self.dismiss()
        if (
            isinstance(command, Move)
            and happened
            and isinstance(self.session.match.prompt, CrewPrompt)
            and not quietly
        ):
            self.sheet = Outcome(self, command, happened, asked)
        else:
            self._tell(happened)

    def _tell(self, happened: Sequence[Event]) -> None:
        self.reveal()
        for event in happened:
            if isinstance(event, events.JobEnded):
                chapter = story.CHAPTERS[event.number - 1]
                told = chapter.won if event.won else chapter.lost
                self.sheet = StorySheet(self, chapter.title, told, happened, GOOD if event.won else RED)
            elif isinstance(event, events.WarEnded):
                told = story.WAR_ENDS[event.outcome if event.fought else None]
                self.sheet = StorySheet(self, tr("Open war"), told, happened, GOOD if event.outcome > 0 else RED)
            elif isinstance(event, events.SideJobEnded):
                self.sheet = StorySheet(self, tr("Side job"), story.SIDE_JOB_ENDS[event.won], happened, MUTED)

    def dismiss(self) -> None:
        """Close the sheet. Once an agent has no time left, the next one with something to do is up."""
        self.sheet = None
        agendas = {agent: self.session.match.world.find(agent, Agenda) for agent in crew(self.session.match.world)}
        if (own := agendas.get(self.selected)) is None or not own.slots:
            waiting = (agent for agent, each in agendas.items() if each and not each.maintained)
            self.selected = next((agent for agent in waiting if agent in crew(self.world)), self.selected)

    def open_sheet(self, kind: Callable[[SheetHost, int], Sheet], agent: int) -> None:
        if why := self._not_yours(agent):
            self.app.refuse(why)
        else:
            self.selected, self.sheet = agent, kind(self, agent)

    def rename(self, agent: int) -> None:
        name = self.world.get(agent, Agent).name
        self.app.open(
            Naming(self.app, tr("Name the agent"), name, LONGEST_NAME, lambda new: self.amend(Rename(agent, new)))
        )

    def end_downtime(self) -> None:
        end = partial(self.submit, MoveOn())
        if words := "\n".join(confirmations(self.world)):
            self.app.open(Question(self.app, tr("End the downtime?"), words, tr("MOVE ON"), end))
        else:
            end()

    # What has the screen

    @property
    def top(self) -> Sheet | None:
        return self.sheet or self._asked[1]

    @property
    def concerned(self) -> int | None:
        return self.top.agent if self.top else None

    def _sheet_for(self, prompt: object) -> Sheet | None:
        match prompt:
            case JobBoard():
                return Board(self, prompt)
            case Meeting():
                return FirstMeeting(self, prompt)
            case Choosing(move):
                return Outcome(self, move)
            case missions.Briefing():
                return JobBriefing(self, prompt)
            case CallToArms():
                return WarCall(self)
        return LastPage(self) if isinstance(prompt, Epilogue) else None

    def update(self, seconds: float) -> None:
        app, session, match = self.app, self.session, self.session.match
        self.seat_gamepads()
        if match.over:
            app.close(self)
        elif isinstance(match.prompt, missions.Away):
            self._away(match.prompt)
        elif at_war(match) or in_side_job(match):
            enter = hand_over if at_war(match) else side_job
            app.open(enter(app, session, partial(self._come_back, len(session.events)), self.pause))
        elif not self.sheet and self._asked[0] != match.prompt:
            self._asked = match.prompt, self._sheet_for(match.prompt)
        if self.sheet and not isinstance(self.sheet, GearSheet):
            self._asked = None, None
        seconds *= app.settings.speed.rate
        if top := self.top:
            top.update(seconds)
        self.room.update(
            self.world, (top.agent, top.station) if top and top.agent and top.station else None, seconds
        )
        self._update_label()

    def _update_label(self) -> None:
        played = progress(self.world).played
        stage = tr(
            "Job {played} of {jobs}, {number} won",
            played=min(len(played) + 1, JOBS),
            jobs=JOBS,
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
            self._tell(campaign.report(self.session, mission))
            return
        try:
            self.mission = mission or campaign.mission_session(self.session, REWINDS * app.settings.rewinds)
            app.open(CampaignTable(app, self.mission, self.backdrop, self.leave))
            self._on_table = True
        except MapError as error:
            self._tell(self.session.submit(away.called_off()) + campaign.settle(self.session))
            app.open(Question(app, tr("The job is called off"), str(error)))

    def _come_back(self, since: int, scene: Scene) -> None:
        self.app.close(scene)
        campaign.settle(self.session)
        happened, self._shown = self.session.events[since:], -1
        self.session.forget(lambda event: not isinstance(event, events.News))
        self._tell(happened)

    def leave(self) -> None:
        self.app.close(self)

    def pause(self) -> None:
        self.app.open(Pause(self.app, self.leave, None))

    def back(self) -> None:
        if self.sheet and self.sheet.closes:
            self.sheet = None

    def escape(self) -> None:
        if self.sheet and self.sheet.closes:
            self.back()
        else:
            self.pause()

    def sound_track(self) -> tuple[Sequence[str], Sequence[str]]:
        return ("music/title", "ambience/rain", "ambience/city"), ()

    def select(self, agent: int) -> None:
        if self.top is None:
            self.selected = agent
