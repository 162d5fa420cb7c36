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
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.roster import agents, turn
from game.rules.skirmish.units.waves import group_on
from game.session.owners import Owner, refusal_by
from game.session.owners.skirmish import model_owner
from game.session.session import Session
from game.session.settings import Speed
from game.translation import tr
from game.ui.app import App
from game.ui.input import button_names
from game.ui.input.devices import InputDevice
from game.ui.kit import corner_buttons
from game.ui.kit.buttons import button
from game.ui.kit.camera import USUAL
from game.ui.kit.game_scene import GameScene
from game.ui.modes.skirmish import framing
from game.ui.modes.skirmish.animation import moments
from game.ui.modes.skirmish.animation.playback import TablePlayback
from game.ui.modes.skirmish.drawing import badges, figures, objective_markers, table
from game.ui.modes.skirmish.drawing.labels import Rank
from game.ui.modes.skirmish.drawing.pins import Pins
from game.ui.modes.skirmish.drawing.remains import Remains
from game.ui.modes.skirmish.drawing.stage import inches
from game.ui.modes.skirmish.drawing.table import new_stage
from game.ui.modes.skirmish.hud import turn_track
from game.ui.modes.skirmish.hud.column import Column
from game.ui.modes.skirmish.hud.instruction import draw_instruction, instruction_box
from game.ui.modes.skirmish.hud.layout import Layout, layout_for
from game.ui.modes.skirmish.hud.medal_tracker import MedalTracker
from game.ui.modes.skirmish.hud.objectives import zones_of
from game.ui.modes.skirmish.hud.recap import Recap
from game.ui.modes.skirmish.menus.orders_dialog import OrdersDialog
from game.ui.modes.skirmish.prefetch import Prefetcher
from game.ui.modes.skirmish.scripted.radio import Radio
from game.ui.modes.skirmish.scripted.watch_view import WatchView
from game.ui.modes.skirmish.states.state import State
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import is_compact, is_lowest
from game.ui.render.rain import rain
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.render.terrain.chunk_cache import Sprite
from game.ui.render.terrain.view import TableView
from game.ui.render.theme import INK
from game.ui.scene import Scene

IN_VIEW = 7
"""Inches kept in view around whatever the camera is sent to."""
FAR_OUT = 13
"""Design units to the inch."""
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
    moves_panels = True
    """Whether the controls move beside the table when the whole of it is shown."""

    def __init__(self, app: App, session: Session, backdrop: Backdrop) -> None:
        super().__init__(app, session)
        # Memory is at its fullest while the table is baked, and the effects are decoded again after that.
        app.audio.forget_effects()
        figures.forget_old()
        app.memory.table_set(self)
        self.stage = new_stage(TableView(backdrop), session.match.world.fork())
        self.playback = TablePlayback(app, session, self.stage)
        self.medals = MedalTracker(self)
        self._column = Column(self, self._find, self.medals, self.read_briefing)
        self._recap, self._remains, self.pins = Recap(), Remains(session), Pins(self.stage)
        self._prefetcher = Prefetcher(self.stage, app.audio, app.memory)
        self.radio, self._watch_view = Radio(app, len(session.events)), WatchView(self.stage)
        self._spare = FRect()
        """What is left this frame of the room beside the table."""
        self._panels: list[Act] = []
        self._panels_asked = 0
        self._framed = 0, 0
        """The model that was last framed, and the turn."""
        self.stage.view.steps_back = True
        self._fit(app.gui)
        for agent in agents(world := self.stage.world)[:1]:
            framing.frame(self.stage.camera, world, agent, self.also_framed(), at_once=True)

    def _fit(self, g: Gui) -> Layout:
        """Lay the screen out, and give the camera its part."""
        camera, layouts = self.stage.camera, [layout_for(*g.rect.size, is_compact(g), False, self.band(g))]
        if camera.shows_everything and self.moves_panels and not is_compact(g):
            layouts.append(layout_for(*g.rect.size, False, True))
        layout = max(layouts, key=lambda each: min(each.view.w / camera.extent.w, each.view.h / camera.extent.h))
        camera.fit(layout.view, g.scale)
        self.stage.card_room = FRect(0, 0, g.rect.w, layout.view.bottom) if layout.is_compact else layout.view
        return layout

    def band(self, g: Gui) -> float:
        """The height to keep free under the top bar."""
        return 0

    def also_framed(self) -> list[Point]:
        """Spots that the camera should hold before any enemy."""
        return []

    def frame_on(self, model: int, *, asked: bool = False) -> None:
        """Bring the model and what matters to it into view. If that is `asked` for, the player's zoom gives way."""
        camera = self.stage.camera
        camera.is_zoomed_by_hand &= not asked
        framed, self._framed = self._framed, (model, turn(self.stage.world))
        framing.frame(
            camera, self.stage.world, model, self.also_framed(), again=framed == self._framed and not asked
        )
        if self.app.settings.speed is Speed.INSTANT:
            camera.glide(9)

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

    def read_briefing(self) -> None:
        self.app.open(OrdersDialog(self.app, self.stage.world, self.medals.standings(), self.medals.held))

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
        self.radio.update(seconds, self.stage.world, self.session.events, self.playback.shown)

    def back(self) -> None:
        self.state.back()

    def escape(self) -> None:
        if not (self.follows_device(self.app.devices.current) and self.state.back()):
            self.pause()

    def sound_track(self) -> tuple[Sequence[str], Sequence[str]]:
        weather = ("ambience/rain",) * self.stage.view.backdrop.rains
        music = MUSIC[self.stage.world.derive(_tension, Clock) :]
        return (music[0], "ambience/city", *weather), music

    def why_wait(self) -> str:
        """Why the player who is giving input must not cut in on the one who is being asked."""
        return ""

    def accept_the_rest(self) -> None:
        """Leave what is left of this H-SEC Phase to the computer."""

    def _find(self, objective: Objective) -> None:
        world = self.stage.world
        if why := self.why_forbidden(self.app.devices.current):
            self.app.refuse(why)
        elif zones := zones_of(world, objective):
            self.stage.camera.show([inches(at) for zone in zones for at in world.get(zone, Area).ring], IN_VIEW)
        else:
            self.look_at(*objective.targets)

    def _zoom(self, notches: float, about: V | None = None) -> None:
        camera, at = self.stage.camera, about or self.app.input.at(self.app.devices.current)
        at = at if camera.view.collidepoint(at) else V(camera.view.center)
        if round(notches) < 0 and (camera.is_furthest or camera.shows_everything):
            if not camera.shows_everything:
                camera.frame()
                camera.is_zoomed_by_hand = False
            return
        fixed = camera.to_world(at)
        camera.zoom(notches, at)
        # The panels may have moved back, and the table with them.
        self._fit(self.app.gui)
        camera.pan(at - camera.to_screen(fixed))

    def _show_everything(self) -> None:
        """Show the whole table, or go back to the selected model."""
        self.stage.camera.frame()
        self._fit(self.app.gui)
        if self.state.selected and not self.stage.camera.is_zoomed_by_hand:
            framing.frame(
                self.stage.camera, self.stage.world, self.state.selected, self.also_framed(), at_once=True
            )

    def draw(self, g: Gui) -> None:
        is_rescaled = g.scale != self.stage.camera.scale
        layout, stage, state, camera = self._fit(g), self.stage, self.state, self.stage.camera
        if is_rescaled and state.selected and not camera.is_zoomed_by_hand:
            framing.frame(camera, stage.world, state.selected, self.also_framed(), at_once=True)
        on_top = self.app.scene is self
        with g.for_anyone():
            over = g.control("table", g.rect, self.click_table, once=True, drag=camera.pan, wheel=self._zoom)
        state.point(g, g.pointer if over and on_top and not self.app.input.dragging else None)
        if on_top and (not self.playback.at_rest or self.playback.bot_worker.is_thinking or stage.is_animating):
            g.animate()
        # Only the picture shakes, so that a click still lands where it was aimed.
        camera.shake = stage.shake()
        self._spare, self._panels = layout.spare.inflate(-24, -12).move(0, 6), []
        self._panels_asked = 0
        with g.clipped(layout.view):
            flat = self._remains.sprites(self.playback.shown) + self._watch_view.washes(g, self.playback.at_rest)
            table.draw(g, stage, flat + self.washes(), self.draw_under)
            if on_top and stage.view.backdrop.rains and stage.settings.idle_motion:
                with g.clipped((camera.origin, V(camera.extent.size) * camera.unit)):
                    # From afar it would hide the models, so it steps back with the scenery.
                    rain(g, layout.view, camera.origin, (camera.unit / USUAL) ** 2)
            self._draw_on_table(g)
        camera.shake = V()
        if layout.spare:
            g.control("spare", layout.spare)
            g.fill(layout.spare, INK)
        for draw in self._panels:
            draw()
        self.draw_panels(g, layout)
        if on_top:
            self._prefetcher.use(g)

    def _draw_on_table(self, g: Gui) -> None:
        """Draw what lies over the miniatures. Whatever has a place of its own comes first, and the labels last."""
        stage, labels, spot = self.stage, self.stage.labels, self.state.spot()
        stage.covered = [*filter(None, (instruction_box(g, labels.view, self.state.instruction()), *self.covers()))]
        labels.keep_clear(*stage.covered)
        # From so far out, large labels would hide the whole table.
        labels.last_rank = Rank.GLANCE if is_lowest(g) and stage.camera.unit < FAR_OUT else Rank.SCENERY
        self.place_panels(g)
        self.draw_pins(g)
        labels.keep_clear(*(effect.box for effect in stage.effects if effect.box))
        if spot:
            labels.keep_clear(stage.base_box(spot))
        stage.draw_overlays(g, partial(badges.draw_still, g, stage))
        if not self.state.is_choosing:
            objective_markers.draw(g, stage)
        self.draw_over(g)
        labels.draw(g)
        stage.draw_effects(g)
        if any(effect.slot == moments.SLOT for effect in stage.effects):
            with g.for_anyone():
                g.control("skip", labels.view, partial(self.playback.skip, moments.SLOT), key="confirm", once=True)

    def place_panels(self, g: Gui) -> None:
        if call := self.radio.call:
            g.rest = min(g.rest, 0.25)
            self.add_panel(g, "radio", self.radio.size(g), call, self.radio.draw)
        self._recap.follow(self.session.match.world, self.session.events, self.playback.shown)
        if self._recap.rows:
            self.add_panel(g, "recap", self._recap.size(g), self._recap.rows, self._recap.draw)

    def add_panel(
        self, g: Gui, id: str, size: tuple[float, float], key: object, draw: Callable[[Gui, FRect], object]
    ) -> None:
        """Show a panel that takes no input: beside the table if there is room, or else in its emptiest corner.

        The lowest screens show only the first that is asked for, and over the column if no corner is empty.
        Wherever it hides something, it makes way for the pointer. It is drawn again only when its `key` changes.
        """
        self._panels_asked += 1
        stage, view = self.stage, self.stage.camera.view
        if self._spare.h >= size[1]:
            box = FRect((self._spare.centerx - size[0] / 2, self._spare.y), size)
            self._spare.y, self._spare.h = box.bottom + 8, self._spare.h - box.h - 8
        elif is_lowest(g) and self._panels_asked > 1:
            return
        else:
            box = self._place_panel(g, size)
            stage.labels.keep_clear(box)
            stage.covered.append(box)
            if box.collidepoint(g.pointer) or (
                box.x < view.x and FRect(0, view.y, view.x, view.h).collidepoint(g.pointer)
            ):
                return

        def paint() -> None:
            # The column's words would show through.
            if box.x < view.x:
                g.panel(box, INK, None, 10)
            draw(g, box)

        show = partial(g.cached, id, (0, 0, 0, 0), (key, box.x < view.x), paint, anchor=box.topleft)
        (stage.late_cards if box.x < view.x else self._panels).append(show)

    def _place_panel(self, g: Gui, size: tuple[float, float]) -> FRect:
        if not is_lowest(g):
            return self.stage.labels.corner(size)
        box = FRect((4, self.stage.camera.view.y + 4), size)
        # It goes under the instruction, if that reaches so far.
        box.y = max([box.y, *(each.bottom + 2 for each in self.stage.covered if each.colliderect(box))])
        return (None if self.washes_matter() else self.stage.labels.empty_corner(size)) or box

    def washes_matter(self) -> bool:
        """Whether even empty ground shows something now, which no panel should hide."""
        return False

    def draw_pins(self, g: Gui) -> None:
        self.pins.draw(g, {})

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
        """Draw the buttons of the top bar. None lies on the table, where it could hide a model."""
        camera = self.stage.camera
        self.tool(g, 0, "briefing", "page", tr("Read the briefing"), self.read_briefing)
        self.tool(g, 2, "zoom out", "minus", tr("Zoom out"), lambda: self._zoom(-1, V(camera.view.center)))
        self.tool(g, 3, "zoom in", "add", tr("Zoom in"), lambda: self._zoom(1, V(camera.view.center)))
        tip = tr("Show the whole table")
        self.tool(g, 4, "frame", "frame", tip, self._show_everything, on=camera.shows_everything)
        corner_buttons.speed(g, self.app, corner_buttons.places(g).speed)

    def draw_panels(self, g: Gui, layout: Layout) -> None:
        content = self.stage.world.derive(turn_track.shown)
        tools = self, self.app.settings, self.state.takes_advice, self.stage.camera.shows_everything
        g.cached("top", layout.top, tools, partial(self._draw_top, g), content=content)
        with g.for_anyone():
            self._column.draw(g, layout)
        self.stage.draw_cards()
        key, content = self.controls_show()
        g.control("bottom", layout.bottom)
        g.cached(
            "bottom",
            layout.bottom,
            (self, key),
            partial(self.draw_controls, g, layout),
            content=content,
            background=INK,
        )

    def tool(self, g: Gui, place: int, id: str, icon: str, tip: str, act: Act, *, on: bool = False) -> None:
        """One of the small buttons at the left of the top bar. `id` is its binding."""
        box = (6 + 46 * place, 4, 42, 44) if is_compact(g) else (12 + 64.4 * place // 1, 10, 58, 44)
        button(g, id, box, "", act, icon=icon, key=id, tip=button_names.tip(tip, id), chosen=on)

    def _draw_top(self, g: Gui) -> None:
        turn_track.draw(g, self.stage.world)
        self.draw_tools(g)
        corner_buttons.rules_and_menu(g, self.app, "", self.pause)
