"""The table, wired together: the stage, the playback, the panels and whichever state has the pointer."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect
from pygame import Vector2 as V

from game.engine.machine import Command, Prompt
from game.modes.skirmish import commands as prompts
from game.modes.skirmish.components import MISSION, Area, Clock, Exit, Objective
from game.modes.skirmish.roster import agents
from game.modes.skirmish.terms import Goal, Phase
from game.play.settings import Speed
from game.play.sitting import Sitting
from game.ui.app import App
from game.ui.gui import Gui
from game.ui.menus.pause import Pause
from game.ui.menus.rulebook import Rulebook
from game.ui.scene import Scene
from game.ui.skirmish import badges, markings, miniatures
from game.ui.skirmish.debrief import Debrief
from game.ui.skirmish.hud import cards, turn_track
from game.ui.skirmish.hud.layout import Layout
from game.ui.skirmish.hud.log import Log
from game.ui.skirmish.hud.objectives import Objectives
from game.ui.skirmish.playback import Playback
from game.ui.skirmish.stage import Stage, inches
from game.ui.skirmish.states.agent_phase import AgentPhase, next_up
from game.ui.skirmish.states.deployment import Deployment
from game.ui.skirmish.states.drone_control import DroneControl
from game.ui.skirmish.states.hsec_phase import HsecPhase, Watching
from game.ui.skirmish.states.interrupts import Granted, Hijacked, standing_order
from game.ui.skirmish.states.state import State
from game.ui.table.backdrop import Backdrop
from game.ui.table.view import TableView
from game.ui.theme import INK
from game.ui.widgets.buttons import button

KEY_PAN = 1100
IN_VIEW = 7
"""Inches kept in view around whatever the camera is sent to."""
SHORTEST_LOG = 110


class TableScene(Scene):
    def __init__(self, app: App, sitting: Sitting, backdrop: Backdrop, again: Callable[[], Scene]) -> None:
        """`again` sets the same mission up afresh."""
        super().__init__(app)
        self.sitting, self.again = sitting, again
        self.stage = Stage(TableView(backdrop), sitting.match.world.fork())
        self.playback = Playback(sitting, self.stage, app.audio)
        self.selected: int | None = None
        self.state: State = Watching(self)
        self._objectives, self._log = Objectives(self._find), Log()
        self.stage.camera.fit(Layout(app.gui.rect).view, app.gui.scale)
        self.stage.camera.show(
            [inches(at) for a in agents(self.stage.world) if (at := self.stage.where(a))], 99, True
        )

    def playing(self) -> Sitting:
        return self.sitting

    def submit(self, command: Command) -> None:
        if refusal := self.sitting.match.check(command):
            self.app.refuse(str(refusal))
            return
        if isinstance(self.sitting.waiting, prompts.AgentPhase | prompts.Deployment):
            self.selected = None if isinstance(command, prompts.EndPhase | prompts.Begin) else self.state.selected
        self.playback.submit(command)
        self.state = Watching(self)

    def look_at(self, *entities: int) -> None:
        self.stage.camera.show([inches(at) for entity in entities if (at := self.stage.where(entity))], IN_VIEW)

    def update(self, seconds: float) -> None:
        held, camera = pygame.key.get_pressed(), self.stage.camera
        if pan := V(held[pygame.K_LEFT] - held[pygame.K_RIGHT], held[pygame.K_UP] - held[pygame.K_DOWN]):
            camera.pan(pan * KEY_PAN * seconds)
        self.playback.update(seconds, self.app.settings.speed)
        if isinstance(self.state, Watching):
            self.state = self._next_state()
        camera.update(1 if self.app.settings.speed is Speed.INSTANT else seconds)

    def _next_state(self) -> State:
        prompt = self.sitting.waiting if self.playback.at_rest else None
        if isinstance(prompt, prompts.GrantedAction):
            if answer := standing_order(self.sitting.match, prompt, self.app.settings.overwatch):
                self.playback.submit(answer, by_hand=False)
                prompt = None
        elif self.playback.at_rest and self.sitting.match.over:
            self.app.open(Debrief(self.app, self.sitting, partial(self.app.close, self), self._restart))
            return State(self)
        if prompt:
            return self._state_for(prompt)
        return (HsecPhase if self.stage.world.get(MISSION, Clock).phase is Phase.HSEC else Watching)(self)

    def _state_for(self, prompt: Prompt) -> State:
        state: State
        match prompt:
            case prompts.Deployment():
                return Deployment(self)
            case prompts.GrantedAction():
                return Granted(self, prompt)
            case prompts.DroneControl(drone):
                state = DroneControl(self, drone)
            case prompts.ModelActivation(model):
                state = Hijacked(self, model)
            case _:
                state = AgentPhase(self, next_up(self.stage.world, self.selected))
        self.look_at(state.selected or 0)
        return state

    def _undo(self) -> None:
        self.sitting.undo()
        self.playback.cut()
        self.state = Watching(self)

    def _restart(self) -> None:
        self.app.close(self)
        self.app.open(self.again())

    def _find(self, objective: Objective) -> None:
        world = self.stage.world
        if objective.goal in (Goal.EXTRACT, Goal.ESCAPE) or objective.to:
            zones = [objective.to] if objective.to else [entity for entity, _ in world.all(Exit)]
            self.stage.camera.show([inches(at) for zone in zones for at in world.get(zone, Area).ring], IN_VIEW)
        else:
            self.look_at(*objective.targets)

    def _faster(self) -> None:
        speeds = list(Speed)
        self.app.change(speed=speeds[(speeds.index(self.app.settings.speed) + 1) % len(speeds)])

    def back(self) -> None:
        self.state.back()

    def escape(self) -> None:
        if not self.state.back():
            self._pause()

    def _pause(self) -> None:
        self.app.open(Pause(self.app, partial(self.app.close, self), self._restart))

    def draw(self, g: Gui) -> None:
        layout, stage, state, camera = Layout(g.rect), self.stage, self.state, self.stage.camera
        camera.fit(layout.view, g.scale)
        zoom = partial(camera.zoom, about=g.pointer)
        over = g.control("table", g.rect, lambda: self.state.click(), once=True, drag=camera.pan, wheel=zoom)
        state.point(g, g.pointer if over and not self.app.input.dragging and self.app.scene is self else None)
        if self.app.scene is self and (isinstance(state, Watching) or stage.effects or camera.moving):
            g.animate()
        stage.view.draw(g)
        markings.draw_flat(g, stage)
        state.draw_under(g)
        miniatures.draw(g, stage)
        markings.draw_raised(g, stage)
        badges.draw(g, stage)
        markings.draw_pins(g, stage)
        state.draw_over(g)
        stage.draw_effects(g)
        self._draw_panels(g, layout)
        state.draw_controls(g, layout)

    def _draw_panels(self, g: Gui, layout: Layout) -> None:
        world, column, right = self.stage.world, layout.column, g.rect.w
        g.fill((0, 0, layout.view.x - 6, g.rect.h), INK)
        g.fill((0, layout.view.bottom - 6, g.rect.w, g.rect.h), INK)
        g.control("column", (0, 0, layout.view.x - 6, g.rect.h))
        g.control("bottom", (0, layout.view.bottom - 6, g.rect.w, g.rect.h))
        turn_track.draw(g, world)
        button(
            g, "rules", (right - 222, 10, 136, 44), "RULES", lambda: self.app.open(Rulebook(self.app)), key="rules"
        )
        button(g, "menu", (right - 78, 10, 66, 44), "", self._pause, icon="menu", tip="Menu (Esc)")
        top = self._objectives.draw(g, world, column) + 8
        room = FRect(column.x, top, column.w, column.bottom - top - SHORTEST_LOG)
        top = cards.draw(g, world, room, self.state.selected, lambda agent: self.state.pick(agent)) + 8
        shown = self.sitting.events[: self.playback.shown]
        self._log.draw(g, self.sitting.match.world, shown, FRect(column.x, top, column.w, column.bottom - top))
        y, speed = layout.view.y + 12, self.app.settings.speed.value
        button(
            g,
            "frame",
            (right - 56, y, 44, 40),
            "",
            self.stage.camera.frame,
            icon="frame",
            key="frame",
            tip="Show the whole table (Home)",
        )
        button(g, "speed", (right - 156, y, 94, 40), speed, self._faster, size=17, tip="Animation speed (Space)")
        g.shortcut("speed", self._faster)
        can_undo = self.sitting.can_undo and self.playback.at_rest
        why = "" if can_undo else "There is nothing to take back since the last roll"
        button(
            g,
            "undo",
            layout.undo,
            "UNDO",
            self._undo,
            icon="undo",
            why=why,
            tip="Take back the last order (Ctrl Z)",
        )
        g.control("undo key", (0, 0, 0, 0), self._undo, why=why, key="undo")
