"""Several players at one table: whose go it is, how it passes, and who has to agree to what."""

from collections.abc import Callable

from pygame import Vector2 as V

from game.engine.machine import Command
from game.rules.skirmish import commands as do
from game.rules.skirmish.actions.activation import active_agent
from game.rules.skirmish.actions.deployment import nearest_deployment
from game.rules.skirmish.pool import ready_to_act
from game.rules.skirmish.roster import agents, name
from game.session.owners import refusal_by
from game.translation import tr
from game.ui.input import seat_marks
from game.ui.input.devices import InputDevice
from game.ui.kit.sofa.poll import Poll
from game.ui.modes.skirmish.animation.effects import ping
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.sofa.onlookers import Onlookers
from game.ui.modes.skirmish.states.agent_phase import leftovers
from game.ui.modes.skirmish.states.hsec_phase import Watching
from game.ui.modes.skirmish.table_screen import TableScreen
from game.ui.render.gui import Act, Gui

THINKING = 4.0
"""Seconds for which a player keeps the go after they last touched anything."""


class CouchPlayers:
    def __init__(self, scene: TableScreen, is_the_bots: Callable[[int], bool]) -> None:
        self.scene, self.stage, self.devices = scene, scene.stage, scene.app.devices
        self._is_the_bots = is_the_bots
        self.onlookers = Onlookers(scene, lambda device: not self.is_being_asked(device))

    @property
    def asked_seat(self) -> int | None:
        """The seat that the game is asking, when there are several."""
        state = self.scene.state
        asking = self.scene.session.seating.is_shared and not isinstance(state, Watching)
        return self.scene.owner_of(state.selected).seats[0] if asking and state.selected else None

    def why_forbidden(self, device: InputDevice) -> str:
        """Why the device must leave the selected model's controls alone."""
        seat = self.asked_seat
        owner = None if seat is None else self.scene.owner_of(self.scene.state.selected or 0)
        if (refusal := refusal_by(owner, self.scene.seats(device))) and self._is_away(seat):
            return tr("{refusal}. To take over, choose Players in the menu", refusal=refusal)
        return str(refusal or "")

    def _is_away(self, seat: int | None) -> bool:
        return seat is not None and self.devices.is_away(self.scene.session.seating, seat)

    def is_being_asked(self, device: InputDevice) -> bool:
        return not self.why_forbidden(device)

    def why_wait(self) -> str:
        """Why the device in use must not cut in: whoever is being asked is in the middle of choosing."""
        if (seat := self.asked_seat) is None or self.is_being_asked(self.devices.current):
            return ""
        used = self.devices.serving(seat).last_used
        is_choosing = used > self.scene.handover.since and self.scene.app.gui.now < used + THINKING
        return tr("Player {seat} is choosing", seat=seat + 1) * is_choosing

    def _ready(self) -> list[int]:
        """The models that could be given the go now."""
        world, prompt = self.stage.world, self.scene.session.waiting
        if isinstance(prompt, do.Deployment):
            return [*agents(world)]
        # The world on show never changes: it is replaced.
        ready = world.derive(ready_to_act)
        return [model for model in ready if isinstance(prompt, do.AgentPhase) and not self._is_the_bots(model)]

    def pick(self, agent: int) -> None:
        """Select an agent. An onlooker may take the go with their own, but never from under another player."""
        device, world = self.devices.current, self.stage.world
        if self.is_being_asked(device):
            self.scene.state.pick(agent)
        elif self.scene.is_own(agent, device):
            self.onlookers.watch(device, agent)
            active = active_agent(world)
            why = tr("Wait for {active} to finish", active=name(world, active)) if active else self.why_wait()
            if agent in self._ready() and not isinstance(self.scene.session.waiting, do.Deployment):
                self.scene.app.refuse(why) if why and active != agent else self.scene.state.pick(agent)

    def _next_agent(self) -> None:
        """Go on to the player's next agent. One who has no other passes the go to a friend."""
        device, ready = self.devices.current, self._ready()
        own = [model for model in ready if self.scene.is_own(model, device)]
        if self.is_being_asked(device):
            now = self.scene.state.selected or 0
            models = own if {*own} - {now} or active_agent(self.stage.world) else ready
        else:
            now, models = self.onlookers.agent_of(device) or 0, own or self.onlookers.own(device)
            in_turn = isinstance(self.scene.session.waiting, do.AgentPhase)
            if now in own and in_turn and not (active_agent(self.stage.world) or self.why_wait()):
                models = [now]
        if models:
            self.pick(next((model for model in models if model > now), models[0]))

    def click(self) -> None:
        device = self.devices.current
        pointer, agent = self.scene.app.input.at(device), self.onlookers.agent_of(device)
        model, at = miniatures.under(self.stage, pointer), miniatures.pointed_at(self.stage, pointer)
        if self.is_being_asked(device):
            self.scene.state.click()
        elif model in self.onlookers.own(device):
            self.pick(model)
        elif model or agent is None:
            self.ping()
        elif not isinstance(self.scene.session.waiting, do.Deployment):
            self.onlookers.plan(device, at)
        elif spot := nearest_deployment(self.stage.world, agent, at):
            self.scene.submit(do.Deploy(agent, spot))

    def ping(self) -> None:
        device = self.devices.current
        at, own = miniatures.pointed_at(self.stage, self.scene.app.input.at(device)), self.scene.seats(device)
        self.stage.add(ping(self.stage, at, self.asked_seat if self.asked_seat in own else next(iter(own), 0)))
        self.scene.app.audio.play("objective")

    def ask_first(self, command: Command, give: Act) -> None:
        """Give the order once each other player whom it would cut short has agreed."""
        world, asked = self.stage.world, dict[int, list[str]]()
        placed = {each.agent for each in self.scene.session.commands if isinstance(each, do.Deploy)}
        for model in self._ready() if isinstance(command, do.EndPhase | do.Begin) else ():
            seat, own = self.scene.owner_of(model).seats[0], self.scene.is_own(model)
            has_placed = any(self.scene.owner_of(agent).seats[0] == seat for agent in placed)
            if not (own or self._is_the_bots(model) or (isinstance(command, do.Begin) and has_placed)):
                words = leftovers(world, model) if isinstance(command, do.EndPhase) else name(world, model)
                asked.setdefault(seat, []).append(words)
        if not asked:
            give()
            return
        title = tr("End the phase?") if isinstance(command, do.EndPhase) else tr("Is everyone in position?")
        lines = {seat: " · ".join(words) for seat, words in sorted(asked.items())}
        self.scene.app.open(Poll(self.scene.app, title, lines, give, self._give_the_go))

    def _give_the_go(self, seat: int) -> None:
        world, theirs = self.stage.world, [m for m in self._ready() if self.scene.owner_of(m).seats[0] == seat]
        self.scene.state.pick(next((model for model in theirs if model == active_agent(world)), theirs[0]))

    def draw(self, g: Gui) -> None:
        stage, seating = self.stage, self.scene.session.seating
        with g.for_anyone():
            g.shortcut("ping", self.ping)
            g.shortcut("withdraw", lambda: self.onlookers.withdraw(self.devices.current))
            if self._ready() and not isinstance(self.scene.state, Watching):
                g.shortcut("next agent", self._next_agent)
        if not seating.is_shared:
            return
        for agent in agents(stage.world):
            if not self._is_the_bots(agent) and (at := stage.where(agent)):
                place = stage.screen(at) + V(-0.46, 0.36) * stage.camera.unit
                if not any(box.inflate(20, 20).collidepoint(place) for box in stage.labels.clear):
                    seat_marks.mark(g, self.scene.owner_of(agent).seats[0], place, 10)
        self.onlookers.draw_over(g)

    def draw_handover(self, g: Gui) -> None:
        self.scene.handover.follow(g.now, seat := self.asked_seat)
        if seat is not None:
            who = name(self.stage.world, self.scene.state.selected or 0)
            note = tr("GAMEPAD UNPLUGGED") * self._is_away(seat)
            self.stage.labels.keep_clear(self.scene.handover.draw(g, self.stage.camera.view, seat, who, note))
