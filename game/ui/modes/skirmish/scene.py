"""A mission being played: which state has the pointer, and what happens to a command."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import Vector2 as V

from game.engine.machine import Command, Prompt
from game.engine.stepped_task import SteppedTask
from game.rules.skirmish import commands as prompts
from game.rules.skirmish.ai import computer
from game.rules.skirmish.components import MISSION, Clock, Mission
from game.rules.skirmish.roster import name, side, squad, turn
from game.rules.skirmish.terms import Phase, Side
from game.session.seating import Seating
from game.session.session import Session
from game.translation import tr
from game.ui.app import App
from game.ui.input import button_names
from game.ui.input.devices import InputDevice
from game.ui.input.radial_menu import Spoke
from game.ui.kit import corner_buttons
from game.ui.kit.buttons import button
from game.ui.kit.dialog import Question
from game.ui.menus.pause import Pause
from game.ui.modes.skirmish.autopilot import Autopilot
from game.ui.modes.skirmish.debrief import MissionDebrief
from game.ui.modes.skirmish.diving.aiming import AimingCommand
from game.ui.modes.skirmish.diving.scene import TerminalDive
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.drawing.labels import Rank
from game.ui.modes.skirmish.drawing.looks import colour_of
from game.ui.modes.skirmish.firefight.states import PickingOptions
from game.ui.modes.skirmish.hud.layout import Layout
from game.ui.modes.skirmish.previews import move_area
from game.ui.modes.skirmish.previews.threat_view import LEGEND, ThreatView
from game.ui.modes.skirmish.sofa import pad_orders
from game.ui.modes.skirmish.sofa.couch_players import CouchPlayers
from game.ui.modes.skirmish.sofa.pad_aim import PadAim
from game.ui.modes.skirmish.states.agent_phase import AgentPhase, next_up
from game.ui.modes.skirmish.states.aiming import Aiming
from game.ui.modes.skirmish.states.commanding import Commanding
from game.ui.modes.skirmish.states.deployment import Deployment
from game.ui.modes.skirmish.states.drone_control import DroneControl
from game.ui.modes.skirmish.states.hsec_phase import HsecPhase, RunningHsec, Watching
from game.ui.modes.skirmish.states.interrupts import FollowingUp, Granted, Hijacked, standing_order
from game.ui.modes.skirmish.states.state import State
from game.ui.modes.skirmish.table_screen import TableScreen
from game.ui.render.gui import Act, Gui
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.render.terrain.chunk_cache import Sprite
from game.ui.scene import Scene


class TableScene(TableScreen):
    has_replay = True

    def __init__(self, app: App, session: Session, backdrop: Backdrop, again: Callable[[], Scene] | None) -> None:
        """Open a mission. `again` sets the same mission up afresh, where that is allowed."""
        super().__init__(app, session, backdrop)
        self.again = again
        self.autopilot, self.threats = Autopilot(self, self.ask_again), ThreatView(self.stage)
        self.couch = CouchPlayers(self, self.autopilot.plays)
        self.pad_aim = PadAim(self.couch)
        self.leave: Act = partial(app.close, self)
        self.hand_over = self.autopilot.hand_over
        self.state = Watching(self)
        self._pinned: dict[int, V] = {}
        self._under_way: int | None = None
        """The model whose last order was one leg of a longer way."""
        self._coming: tuple[State, State, SteppedTask[None]] | None = None

    def why_forbidden(self, device: InputDevice) -> str:
        return self.couch.why_forbidden(device)

    def next_target(self, device: InputDevice, step: int) -> V | None:
        return self.pad_aim.next_target(device, step)

    def why_wait(self) -> str:
        return self.couch.why_wait()

    def accept_the_rest(self) -> None:
        self.autopilot.accept_the_rest()

    def pad_menu(self, device: InputDevice) -> Sequence[Spoke]:
        state = self.state.parent if isinstance(self.state, Aiming) else self.state
        is_asked = self.app.scene is self and self.couch.is_being_asked(device)
        return pad_orders.spokes(self.app.gui, state) if is_asked and isinstance(state, Commanding) else ()

    def pad_labels(self, device: InputDevice, usual: Mapping[str, str]) -> Mapping[str, str]:
        if self.couch.is_being_asked(device):
            rest = {"next agent": tr("Accept all")} if isinstance(self.state, RunningHsec) else {}
            return {**usual, **rest, "confirm": tr("Go on") * bool(usual["confirm"])}
        is_placing = isinstance(self.state, Deployment)
        return {
            "select": tr("Place") if is_placing else tr("Plan a move"),
            "next agent": tr("Next agent") if is_placing else tr("My go"),
            "ping": usual["ping"],
            "back": tr("Drop the plan") * (not is_placing),
            "menu": usual["menu"],
        }

    def shared_out(self) -> Sequence[str]:
        world = self.stage.world
        return [name(world, agent) for agent in squad(world)]

    def reseat(self, seating: Seating) -> None:
        super().reseat(seating)
        if not seating.hsec:
            self.session.computer[Side.HSEC.name] = computer.choose
        self.ask_again()

    def click_table(self) -> None:
        self.couch.click()

    def pick(self, agent: int) -> None:
        self.couch.pick(agent)

    def submit(self, command: Command) -> None:
        if not self.refuses(command):
            self.couch.ask_first(command, partial(self._give, command, self.seats()))

    def _give(self, command: Command, seats: Sequence[int]) -> None:
        if isinstance(self.session.waiting, prompts.AgentPhase | prompts.Deployment):
            self.selected = None if isinstance(command, prompts.EndPhase | prompts.Begin) else self.state.selected
        is_a_leg = isinstance(self.state, Commanding) and self.state.is_a_leg(command)
        self._under_way = self.state.selected if is_a_leg else None
        self.pad_aim.stay()
        self.playback.submit(command, seats)
        self.state = Watching(self)

    def update(self, seconds: float) -> None:
        self.seat_gamepads()
        if self.app.scene is not self:
            return
        super().update(seconds)
        if self.session.match.over and self.playing():
            self.medals.keep()
        if self.playback.at_rest and self.playback.is_diving:
            self.app.open(TerminalDive(self, self.autopilot))
        elif isinstance(self.state, Watching):
            self._move_on()
        self.pad_aim.follow()

    def _move_on(self) -> None:
        """A state that asks for orders is warmed up first. Whatever changes the game meanwhile starts it over."""
        if self._coming is None or self._coming[0] is not self.state:
            state = self._next_state()
            self._coming = self.state, state, SteppedTask(state.warm_up())
        _, state, task = self._coming
        if not isinstance(state, Commanding) or task.is_done:
            self.state, self._coming = state, None
        else:
            self.app.gui.scheduler.add(task)

    def _next_state(self) -> State:
        prompt = self.session.waiting if self.playback.at_rest else None
        if isinstance(prompt, prompts.AgentPhase):
            self.session.mark(turn(self.stage.world))
        bot = prompt and self.autopilot.bot_for(prompt)
        think = partial(self.playback.bot_worker.answer, self.session.match)
        if prompt and (answer := think(bot) if bot else self._standing_order(prompt)):
            self.playback.submit(answer, by_hand=False)
            prompt = None
        elif bot:
            prompt = None
        elif self.playback.at_rest and self.session.match.over:
            self.finish()
            return State(self)
        if prompt:
            return self._state_for(prompt)
        return (HsecPhase if self.stage.world.get(MISSION, Clock).phase is Phase.HSEC else Watching)(self)

    def _standing_order(self, prompt: Prompt) -> Command | None:
        if not isinstance(prompt, prompts.GrantedAction):
            return None
        return standing_order(self.session.match, prompt, self.app.settings.overwatch)

    def finish(self) -> None:
        self.app.memory.clear_scene_caches()
        leave, again = partial(self.app.close, self), self._restart if self.again else None
        self.app.open(MissionDebrief(self.app, self.session, leave, again, self.medals.before))

    def ask_again(self) -> None:
        """Something has changed who answers the prompt."""
        self.playback.bot_worker.cancel()
        if not self.session.match.over:
            self.state = Watching(self)

    def _state_for(self, prompt: Prompt) -> State:
        world, session = self.stage.world, self.session
        progress = tr("Turn {turn} of {turns}", turn=max(turn(world), 1), turns=world.get(MISSION, Mission).turns)
        session.label = replace(session.label, progress=progress)
        state: State
        match prompt:
            case prompts.Deployment():
                return Deployment(self)
            case prompts.GrantedAction():
                return Granted(self, prompt)
            case prompts.Picking():
                return PickingOptions(self, prompt)
            case prompts.FollowUp():
                return FollowingUp(self, prompt)
            case prompts.Aiming():
                return AimingCommand(self, prompt)
            case prompts.DroneControl(drone):
                state = DroneControl(self, drone)
            case prompts.ModelActivation(model):
                state = (RunningHsec if side(world, model) is Side.HSEC else Hijacked)(self, model)
            case _:
                state = AgentPhase(self, next_up(world, self.selected))
        if not self._is_under_way(state):
            self.frame_on(state.selected or 0)
        return state

    def _is_under_way(self, state: State) -> bool:
        """Whether the next click may be for the next leg of a way, so that the camera must keep still."""
        model, self._under_way = self._under_way, None
        at = self.stage.where(model) if model and model == state.selected else None
        return at is not None and self.stage.is_in_view(at)

    def _go_back(self, how: Act) -> None:
        self.app.audio.play("undo")
        how()
        self.playback.cut()
        self.state = Watching(self)

    def _undo(self) -> None:
        if refusal := self.session.not_yours_to_undo(self.seats()):
            self.app.refuse(str(refusal))
        else:
            self._go_back(self.session.undo)

    def _redo(self) -> None:
        if command := self.session.redoable:
            self.submit(command)

    def _restart(self) -> None:
        self.app.close(self)
        if self.again:
            self.app.open(self.again())

    def shown(self) -> None:
        super().shown()
        self.seat_gamepads()
        self.pad_aim.gather()
        if self.needs_briefing and self.stage.world.get(MISSION, Mission).briefing:
            self.needs_briefing = False
            self.read_briefing()

    def menu_items(self) -> list[tuple[str, str, Act]]:
        return [("read briefing", tr("Briefing"), self.read_briefing), *self._rewind_items()]

    def _rewind_items(self) -> list[tuple[str, str, Act]]:
        session = self.session
        if (mark := session.rewinds_to) is None:
            return []
        words = tr(
            "The dice will roll afresh. Rewinds left: {rewinds_left}. The debrief will note it.",
            rewinds_left=session.rewinds_left,
        )
        title, rewind = (
            tr("Go back to the start of turn {turn}?", turn=mark.turn),
            partial(self._go_back, session.rewind),
        )
        return [
            ("rewind", tr("Rewind"), partial(self.app.open, Question(self.app, title, words, tr("REWIND"), rewind)))
        ]

    def pause(self) -> None:
        self.app.open(Pause(self.app, self.leave, self._restart if self.again else None))

    def draw(self, g: Gui) -> None:
        self.threats.follow(g, None if isinstance(self.state, Watching) else self.state.selected)
        super().draw(g)

    def washes(self) -> list[Sprite]:
        g = self.app.gui
        if not self.threats.is_on:
            return super().washes() + self.couch.onlookers.washes(g)
        shading = self.threats.washes(g, miniatures.under(self.stage, g.pointer))
        own = [*map(move_area.unfilled, super().washes())] if shading else super().washes()
        return shading + own + self.couch.onlookers.washes(g)

    def washes_matter(self) -> bool:
        return self.threats.is_on

    def place_panels(self, g: Gui) -> None:
        self.couch.draw_handover(g)
        if self.threats.safer:
            self.stage.labels.keep_clear(self.stage.base_box(self.threats.safer))
        if self.threats.is_on and not isinstance(self.state, Watching):
            self.add_panel(g, "legend", LEGEND, self.threats.legend_shows(), self.threats.draw_legend)
        super().place_panels(g)

    def draw_pins(self, g: Gui) -> None:
        self._pinned = self.pins.draw(g, self.threats.threats)

    def draw_under(self, g: Gui) -> None:
        if isinstance(self.state, Commanding) and not self.state.is_choosing:
            self.threats.draw_under(g)
        self.couch.onlookers.draw_under(g)
        super().draw_under(g)

    def draw_over(self, g: Gui) -> None:
        if isinstance(self.state, Watching) and self.app.scene is self:
            g.animate()
        super().draw_over(g)
        if isinstance(self.state, Commanding) and not self.state.is_choosing:
            self._name_actor(g)
            self.threats.draw_labels(g, self._pinned)
            for at in self.threats.snaps(self.state.snaps()) if self.app.devices.pads else ():
                if self.stage.is_in_view(at):
                    g.snap(self.stage.screen(at))
        if not self.state.is_choosing and (spot := self.state.spot()):
            self.threats.label_spot(g, spot)
        self.couch.draw(g)
        self.pad_aim.draw(g)

    def _name_actor(self, g: Gui) -> None:
        stage, state, actor = self.stage, self.state, self.state.selected or 0
        if at := stage.where(actor):
            called = name(stage.world, actor).upper()
            is_done = isinstance(state, AgentPhase) and state.is_done
            is_left_alone = isinstance(state, AgentPhase) and state.intent_view.is_left_alone(actor)
            note = self.threats.actor_note(is_left_alone=is_left_alone)
            words = " · ".join(filter(None, (called if is_done else tr("{model} ACTS", model=called), note)))
            place, about, colour = stage.overhead(at), stage.head(at), colour_of(stage.world, actor)
            stage.labels.tag(g, words, place, colour, 16, about=about, solid=True, rank=Rank.GLANCE)

    def draw_tools(self, g: Gui) -> None:
        super().draw_tools(g)
        tip = tr("Shade the ground by its danger to the selected agent")
        self.tool(g, 1, "threats", "warning", tip, self.threats.toggle, on=self.threats.is_on)
        place = corner_buttons.places(g).hint
        corner_buttons.hint(g, place, lambda: self.state.ask_advice(), self.state.takes_advice)

    def controls_show(self) -> tuple[object, object]:
        key, content = super().controls_show()
        return (key, self.playback.at_rest and self.session.revision), content

    def draw_controls(self, g: Gui, layout: Layout) -> None:
        super().draw_controls(g, layout)
        session, still = self.session, self.playback.at_rest
        corner_buttons.undo(g, layout.undo, self._undo, still and session.can_undo)
        redo, tip = session.redoable if still else None, button_names.tip(tr("Give the order again"), "redo")
        why = "" if redo else tr("Nothing has been taken back")
        button(g, "redo", layout.redo, "", self._redo, icon="redo", key="redo", why=why, tip=tip)
