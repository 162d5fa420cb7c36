"""What a game and a replay share: the table and its panels, the camera, and the playback."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect
from pygame import Vector2 as V

from game.engine.machine import Command
from game.engine.world import World
from game.rules.skirmish import commands as prompts
from game.rules.skirmish.ai import expert
from game.rules.skirmish.components import MISSION, Area, Clock, Mission, Objective
from game.rules.skirmish.roster import agents, turn
from game.rules.skirmish.units.waves import group_on
from game.session.owners import Owner, refusal_by
from game.session.owners.skirmish import model_owner
from game.session.session import Session
from game.session.settings import Speed
from game.translation import tr
from game.ui.app import App
from game.ui.input import keys
from game.ui.input.devices import InputDevice
from game.ui.kit import corner_buttons
from game.ui.kit.buttons import button
from game.ui.kit.game_scene import GameScene
from game.ui.modes.skirmish.animation.playback import TablePlayback
from game.ui.modes.skirmish.drawing import pins, table
from game.ui.modes.skirmish.drawing.stage import inches
from game.ui.modes.skirmish.drawing.table import new_stage
from game.ui.modes.skirmish.hud import turn_track
from game.ui.modes.skirmish.hud.column import Column
from game.ui.modes.skirmish.hud.layout import Layout, layout_for
from game.ui.modes.skirmish.hud.objectives import zones_of
from game.ui.modes.skirmish.prefetch import Prefetcher
from game.ui.modes.skirmish.states.state import State, draw_instruction, instruction_box
from game.ui.render.gui import Act, Gui
from game.ui.render.rain import rain
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.render.terrain.chunk_cache import Sprite
from game.ui.render.terrain.view import TableView
from game.ui.render.theme import INK
from game.ui.scene import Scene

IN_VIEW = 7
"""Inches kept in view around whatever the camera is sent to."""
MUSIC = ("music/mission-1", "music/mission-2", "music/mission-3")


def _tension(world: World) -> int:
    """The music tightens with the tier of the waves, and is at its tightest on the last turn."""
    now, last = max(turn(world), 1), world.get(MISSION, Mission).turns
    tiers = (group.tier for past in range(1, now + 1) if (group := group_on(world, past)))
    return -1 if now == last else max(tiers, default=1) - 1


class TableScreen(GameScene):
    state: State
    selected: int | None = None
    hand_over: Callable[[int], object] | None = None

    def __init__(self, app: App, session: Session, backdrop: Backdrop) -> None:
        super().__init__(app, session)
        app.memory.clear_scene_caches()
        self.stage = new_stage(TableView(backdrop), session.match.world.fork())
        self.playback = TablePlayback(app, session, self.stage)
        self._column = Column(self, self._find)
        self._prefetcher = Prefetcher(self.stage, app.audio)
        camera, team = self.stage.camera, agents(self.stage.world)
        camera.fit(layout_for(*app.gui.rect.size).view, app.gui.scale)
        camera.show([inches(at) for agent in team if (at := self.stage.where(agent))], 99, at_once=True)

    def hint_for(self, model: int) -> Command:
        match, in_turn = self.session.match, isinstance(self.session.waiting, prompts.AgentPhase)
        return expert.choose_for(match, model) if in_turn else expert.choose(match)

    def owner_of(self, model: int) -> Owner:
        return model_owner(self.stage.world, self.session.seating, self.session.events, model)

    def is_own(self, model: int, device: InputDevice | None = None) -> bool:
        """Whether the device's player, or the one who is giving input, commands the model."""
        return refusal_by(self.owner_of(model), self.seats(device)) is None

    def surface(self, dive: Scene) -> None:
        """Take the screen back from a dive."""
        self.app.close(dive)
        self.playback.cut()

    def click_table(self) -> None:
        self.state.click()

    def pick(self, agent: int) -> None:
        self.state.pick(agent)

    def look_at(self, *entities: int) -> None:
        places = [inches(at) for entity in entities if (at := self.stage.where(entity))]
        self.stage.camera.show(places, IN_VIEW, at_once=self.app.settings.speed is Speed.INSTANT)

    def update(self, seconds: float) -> None:
        if pan := self.app.input.pan(seconds):
            self.stage.camera.pan(pan)
        self.playback.update(seconds)

    def back(self) -> None:
        self.state.back()

    def escape(self) -> None:
        if not (self.follows_device(self.app.devices.current) and self.state.back()):
            self.pause()

    def sound_track(self) -> tuple[Sequence[str], Sequence[str]]:
        weather = ("ambience/rain",) * self.stage.view.backdrop.rains
        music = MUSIC[self.stage.world.derive(_tension, Clock) :]
        return (music[0], "ambience/city", *weather), music

    def hint_corner(self, g: Gui) -> tuple[float, float]:
        return g.rect.right - 12, self.stage.camera.view.bottom - 10

    def _find(self, objective: Objective) -> None:
        world = self.stage.world
        if zones := zones_of(world, objective):
            self.stage.camera.show([inches(at) for zone in zones for at in world.get(zone, Area).ring], IN_VIEW)
        else:
            self.look_at(*objective.targets)

    def _zoom(self, notches: float) -> None:
        at, view = self.app.input.at(self.app.devices.current), self.stage.camera.view
        self.stage.camera.zoom(notches, at if view.collidepoint(at) else view.center)

    def draw(self, g: Gui) -> None:
        layout, stage, state, camera = layout_for(*g.rect.size), self.stage, self.state, self.stage.camera
        camera.fit(layout.view, g.scale)
        on_top = self.app.scene is self
        with g.for_anyone():
            over = g.control("table", g.rect, self.click_table, once=True, drag=camera.pan, wheel=self._zoom)
        state.point(g, g.pointer if over and on_top and not self.app.input.dragging else None)
        if on_top and (not self.playback.at_rest or self.playback.bot_worker.is_thinking or stage.is_animating):
            g.animate()
        # Only the picture shakes, so that a click still lands where it was aimed.
        camera.shake = stage.shake()
        with g.clipped(layout.view):
            table.draw(g, stage, self.washes(), self.draw_under)
            if on_top and stage.view.backdrop.rains and stage.settings.idle_motion:
                with g.clipped((camera.origin, V(camera.extent.size) * camera.unit)):
                    rain(g, layout.view, camera.origin)
            stage.draw_overlays(g)
            with g.for_anyone():
                pins.draw(g, stage, instruction := instruction_box(g, layout.view, state.instruction()))
            stage.covered = [instruction, layout.tools, *self.covers()]
            self.draw_over(g)
            stage.draw_effects(g)
        camera.shake = V()
        self.draw_panels(g, layout)
        if on_top:
            self._prefetcher.use(g)

    def covers(self) -> list[FRect]:
        """Where its own panels lie over the table."""
        return []

    def washes(self) -> list[Sprite]:
        return self.state.washes()

    def draw_under(self, g: Gui) -> None:
        self.state.draw_under(g)

    def draw_over(self, g: Gui) -> None:
        self.state.draw_over(g)
        draw_instruction(g, self.stage.camera.view, self.state.instruction())

    def draw_controls(self, g: Gui, layout: Layout) -> None:
        """Draw the controls along the bottom.

        It is drawn again only after input, or when `controls_show` has changed.
        """
        self.state.draw_controls(g, layout)

    def controls_show(self) -> tuple[object, object]:
        return self.state.controls_show()

    def draw_tools(self, g: Gui) -> None:
        """Draw the buttons in the table's top right corner."""
        view = self.stage.camera.view
        corner_buttons.speed(g, self.app, (g.rect.w - 106, view.y + 12, 94, 40))
        self.tool(g, 0, "frame", "frame", tr("Show the whole table"), self.stage.camera.frame)
        self.tool(g, 1, "zoom in", "add", tr("Zoom in"), partial(self.stage.camera.zoom, 1, view.center))
        self.tool(g, 2, "zoom out", "minus", tr("Zoom out"), partial(self.stage.camera.zoom, -1, view.center))

    def draw_panels(self, g: Gui, layout: Layout) -> None:
        news = self.stage.world.derive(turn_track.shown)
        g.cached("top", (0, 0, g.rect.w, layout.view.y), self, partial(self._draw_top, g), content=news)
        with g.for_anyone():
            self._column.draw(g, layout)
        tools = self, layout, self.app.settings, self.state.takes_advice
        g.cached("tools", layout.tools, tools, partial(self.draw_tools, g), anchor=(0, 0))
        key, news = self.controls_show()
        g.control("bottom", layout.bottom)
        g.cached(
            "bottom",
            layout.bottom,
            (self, key),
            partial(self.draw_controls, g, layout),
            content=news,
            background=INK,
        )

    def tool(self, g: Gui, place: int, id: str, icon: str, tip: str, act: Act, *, on: bool = False) -> None:
        """One of the small buttons in the table's top right corner, counted from the right. `id` is its binding."""
        box = (g.rect.w - 156 - 50 * place, self.stage.camera.view.y + 12, 44, 40)
        with g.for_anyone():
            button(g, id, box, "", act, icon=icon, key=id, tip=f"{tip} ({keys.cap(id)})", chosen=on)

    def _draw_top(self, g: Gui) -> None:
        turn_track.draw(g, self.stage.world)
        corner_buttons.rules_and_menu(g, self.app, "", self.pause)
