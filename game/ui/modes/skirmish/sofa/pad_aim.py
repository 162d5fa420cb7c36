"""Puts a gamepad's pointer on what its player is likeliest to want, and keeps it there as the camera moves."""

import math
from functools import partial

from pygame import Vector2 as V

from game.rules.skirmish.constants import RADIUS
from game.rules.skirmish.geometry.shapes import Point
from game.ui.input.devices import InputDevice
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.drawing.stage import inches
from game.ui.modes.skirmish.sofa import pad_targets
from game.ui.modes.skirmish.sofa.couch_players import CouchPlayers
from game.ui.modes.skirmish.sofa.pad_targets import Target
from game.ui.modes.skirmish.states.hsec_phase import Watching
from game.ui.render.gui import Gui


class PadAim:
    def __init__(self, couch: CouchPlayers) -> None:
        self.couch, self.scene, self.stage = couch, couch.scene, couch.stage
        self._actor: tuple[InputDevice, int | None] | None = None
        self._order: object = None
        self._aimed_at: dict[InputDevice, Target] = {}

    def _place(self, target: Target) -> Point | None:
        return self.stage.where(target) if isinstance(target, int) else target

    def _on_screen(self, target: Target) -> V | None:
        at = self._place(target)
        spot = self.stage.screen(at) if at else None
        return spot if spot and self.stage.camera.view.collidepoint(spot) else None

    def _aim(self, device: InputDevice, target: Target) -> V | None:
        device.aim, self._aimed_at[device] = (self.scene, partial(self._on_screen, target)), target
        return self._on_screen(target)

    def _bring(self, device: InputDevice, target: Target) -> V | None:
        if self.couch.is_being_asked(device) and (at := self._place(target)):
            self.stage.camera.show([inches(at)], at_once=True)
        return self._aim(device, target)

    def next_target(self, device: InputDevice, step: int) -> V | None:
        """The next target. An onlooker's are those in view, since the camera is not theirs to move."""
        state, stage = self.scene.state, self.stage
        if self.couch.is_being_asked(device):
            options = getattr(state, "options", None)
            targets = pad_targets.for_order(state) or pad_targets.everything(stage, state.selected or 0, options)
        else:
            agent = self.couch.onlookers.agent_of(device)
            options = self.couch.onlookers.options(agent) if agent else None
            targets = [*filter(self._on_screen, pad_targets.everything(stage, agent or 0, options))]
        here = miniatures.pointed_at(stage, self.scene.app.input.at(device))
        gaps = [math.dist(here, self._place(target) or (math.inf, 0)) for target in targets]
        if not targets:
            return None
        # Of several things on one spot, the pointer is on the one that it was last put on.
        under = [target for target, gap in zip(targets, gaps, strict=True) if gap <= RADIUS]
        now = self._aimed_at.get(device) if self._aimed_at.get(device) in under else next(iter(under), None)
        index = min(step, 0) if now is None else targets.index(now) + step
        return self._bring(device, targets[index % len(targets)])

    def gather(self) -> None:
        """Put each pad's pointer on its player's agent, unless it is on something already."""
        for device in self.scene.app.devices.pads.values():
            is_aimed = device.aim and device.aim[0] is self.scene
            if not is_aimed and (agent := self.couch.onlookers.agent_of(device)):
                self._aim(device, agent)

    def stay(self) -> None:
        """Keep the pointer of the pad that has given an order where it is on the table."""
        device = self.scene.app.devices.current
        if (
            device.pad
            and not device.aim
            and self.stage.camera.view.collidepoint(at := self.scene.app.input.at(device))
        ):
            self._aim(device, miniatures.under(self.stage, at) or miniatures.pointed_at(self.stage, at))

    def follow(self) -> None:
        """Aim at a newly selected model, or at the move planned for it; and at the best target of a new order."""
        state, devices, seat = self.scene.state, self.scene.app.devices, self.couch.asked_seat
        device = devices.current if seat is None else devices.serving(seat)
        if isinstance(state, Watching):
            return
        actor, order = (device, state.selected), (state, getattr(state, "verb", None))
        is_new_actor = self._actor is not None and actor[1] != self._actor[1]
        is_new_order, self._actor, self._order = order != self._order, actor, order
        if device.pad and is_new_order and (targets := pad_targets.for_order(state)):
            self._bring(device, targets[0])
        elif device.pad and is_new_actor and state.selected:
            self._aim(device, next(reversed(self.couch.onlookers.plan_of(state.selected)), state.selected))

    def draw(self, g: Gui) -> None:
        """Name the models and the spots in cover that a pointer settles on."""
        stage, state = self.stage, self.scene.state
        if self.scene.app.devices.pads:
            # The selected model would pull a short move back onto itself.
            others = (at for entity, at in miniatures.standing(stage) if entity != state.selected)
            here = stage.where(state.selected or 0) or (math.inf, 0)
            for at in (*others, *(spot for spot in state.snaps() if math.dist(spot, here) > RADIUS)):
                if stage.is_in_view(at):
                    g.snap(stage.screen(at))
