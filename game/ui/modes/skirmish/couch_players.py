"""Several players at one table: whose order it is, and what the others may do meanwhile."""

import math

from pygame import Vector2 as V

from game.rules.skirmish import board
from game.rules.skirmish.actions.activation import active_agent
from game.rules.skirmish.constants import INCH, RADIUS
from game.rules.skirmish.roster import agents, name
from game.session.owners import refusal_by
from game.translation import tr
from game.ui.input import seat_marks
from game.ui.input.devices import InputDevice
from game.ui.modes.skirmish.animation.effects import ping
from game.ui.modes.skirmish.drawing import badges, miniatures
from game.ui.modes.skirmish.drawing.stage import inches
from game.ui.modes.skirmish.states.hsec_phase import Watching
from game.ui.modes.skirmish.table_screen import TableScreen
from game.ui.render.gui import Gui
from game.ui.render.theme import TEXT

MEASURES_FOR = 2.5
"""Seconds for which an onlooker's tape stays out after their pointer stops."""


class CouchPlayers:
    def __init__(self, scene: TableScreen) -> None:
        self.scene, self.stage, self.devices = scene, scene.stage, scene.app.devices

    @property
    def asked_seat(self) -> int | None:
        """The seat that the game is asking, when there are several."""
        state = self.scene.state
        asking = self.scene.session.seating.is_shared and not isinstance(state, Watching)
        return self.scene.owner_of(state.selected).seats[0] if asking and state.selected else None

    def why_forbidden(self, device: InputDevice) -> str:
        """Why the device must leave the selected model's controls alone."""
        owner = None if self.asked_seat is None else self.scene.owner_of(self.scene.state.selected or 0)
        return str(refusal_by(owner, self.scene.seats(device)) or "")

    def is_being_asked(self, device: InputDevice) -> bool:
        return not self.why_forbidden(device)

    def _own(self, device: InputDevice) -> list[int]:
        return [agent for agent in agents(self.stage.world) if self.scene.is_own(agent, device)]

    def pick(self, agent: int) -> None:
        """Select an agent.

        An onlooker may take the turn with their own agent, but not in the middle of another's activation.
        """
        device, world = self.devices.current, self.stage.world
        if self.is_being_asked(device):
            self.scene.state.pick(agent)
        elif agent in self._own(device) and (active := active_agent(world)) and active != agent:
            self.scene.app.refuse(tr("Wait for {active} to finish", active=name(world, active)))
        elif agent in self._own(device):
            self.scene.state.pick(agent)
        else:
            self.scene.look_at(agent)

    def click(self) -> None:
        device = self.devices.current
        if self.is_being_asked(device):
            self.scene.state.click()
        elif (model := miniatures.under(self.stage, self.scene.app.input.at(device))) in self._own(device):
            self.pick(model)
        else:
            self.ping()

    def ping(self) -> None:
        device = self.devices.current
        at = miniatures.pointed_at(self.stage, self.scene.app.input.at(device))
        self.stage.add(ping(self.stage, at, self._seat(device)))
        self.scene.app.audio.play("objective")

    def _seat(self, device: InputDevice) -> int:
        seats_served = self.scene.seats(device)
        return self.asked_seat if self.asked_seat in seats_served else next(iter(seats_served), 0)

    def next_target(self, device: InputDevice, step: int) -> V | None:
        """The next thing on the table for a pad, from the nearest to the selected model outward, in view or not."""
        stage, pointer = self.stage, self.scene.app.input.at(device)
        origin = stage.where(self.scene.state.selected or 0) or miniatures.pointed_at(
            stage, stage.camera.view.center
        )
        things = sorted(miniatures.standing(stage), key=lambda row: math.dist(origin, row[1]))
        if not things:
            return None
        under = miniatures.under(stage, pointer)
        index = next((k for k, (entity, _) in enumerate(things) if entity == under), 0)
        _, at = things[(index + step) % len(things)]
        stage.camera.show([inches(at)], at_once=True)
        return stage.screen(at)

    def draw(self, g: Gui) -> None:
        stage, view = self.stage, self.stage.camera.view
        with g.for_anyone():
            g.shortcut("ping", self.ping)
        if self.devices.pads:
            for at in (*(at for _, at in miniatures.standing(stage)), *self.scene.state.snaps()):
                if view.collidepoint(stage.screen(at)):
                    g.snap(stage.screen(at))
        if (seat := self.asked_seat) is None:
            return
        words = tr("PLAYER {seat}", seat=seat + 1)
        if self.scene.session.seating.players[seat].pad and not self.devices.holder(seat):
            words = tr("PLAYER {seat}: GAMEPAD UNPLUGGED, THE MOUSE STANDS IN", seat=seat + 1)
        box = g.tag(
            words, (view.x + 62 + g.width(words, 18, "head") / 2, view.bottom - 60), seat_marks.COLOURS[seat], 18
        )
        stage.labels.keep_clear(box.inflate(40, 4).move(-20, 0))
        seat_marks.mark(g, seat, (box.x - 22, box.centery), 15)
        for device in self.devices.all:
            pointer = self.scene.app.input.at(device)
            if not self.is_being_asked(device) and view.collidepoint(pointer):
                self._draw_onlooker(g, device, pointer)

    def _draw_onlooker(self, g: Gui, device: InputDevice, pointer: V) -> None:
        """What is under their pointer, and the tape from their nearest agent."""
        stage, world = self.stage, self.stage.world
        if g.now > device.last_used + MEASURES_FOR:
            return
        over, at = miniatures.under(stage, pointer), miniatures.pointed_at(stage, pointer)
        if over:
            badges.draw_details(g, stage, over)
        own = [agent for agent in self._own(device) if agent != over]
        if agent := min(own, key=lambda agent: math.dist(board.position(world, agent), at), default=None):
            start, end = board.position(world, agent), board.position(world, over) if over else at
            length = board.gap(world, agent, over) if over else max(math.dist(start, end) - RADIUS, 0)
            view = board.view(world, start, end)
            g.dashes(stage.screen(start), stage.screen(end), seat_marks.COLOURS[self._seat(device)], 2)
            words = f'{length / INCH:.1f}" · {view.cover if view else tr("Out of sight")}'
            stage.labels.tag(g, words, pointer + (0, 72), TEXT, 15, about=pointer)
