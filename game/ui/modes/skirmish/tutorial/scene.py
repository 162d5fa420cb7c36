"""A lesson on the table. Every order is allowed, and a lesson that goes wrong is set up again."""

import math
from functools import partial

from pygame import FRect
from pygame import Vector2 as V

from game.engine.machine import Command
from game.paths import data_root
from game.rules.skirmish.ai import computer
from game.rules.skirmish.commands import EndPhase
from game.rules.skirmish.components import MISSION, Mission, Result, Table
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.terms import Side
from game.session.session import Label, Session, seed_for
from game.tiled.load import load
from game.tiled.model import TiledMap
from game.translation import tr, tr_later
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.kit.odds_card import around
from game.ui.modes.skirmish.debrief import MissionDebrief
from game.ui.modes.skirmish.drawing.miniatures import standing
from game.ui.modes.skirmish.hud.layout import Layout
from game.ui.modes.skirmish.menus.briefing import Briefing
from game.ui.modes.skirmish.scene import TableScene
from game.ui.modes.skirmish.states.drone_control import DroneControl
from game.ui.modes.skirmish.tutorial.lesson import Exercise, next_order, spot
from game.ui.modes.skirmish.tutorial.lessons import LESSONS
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.render.theme import DIM, GOLD, GOOD, INK, MUTED, TEXT, fade

WIDTH = 790
STREET_ENDS = (2, 10), (28, 10)
OUT_OF_DICE = tr_later("No die is left for that. End the phase to get them back.")
CHANCE_GONE = tr_later("Select Again to have another go.")


def resume(app: App) -> "Tutorial":
    """Open the tutorial at the first lesson that is still to do."""
    return Tutorial(
        app, next((k for k, each in enumerate(LESSONS) if each.title not in app.settings.lessons_done), 0)
    )


class Tutorial(TableScene):
    def __init__(
        self, app: App, number: int = 0, tiled: TiledMap | None = None, backdrop: Backdrop | None = None
    ) -> None:
        self.number, self.lesson = number, LESSONS[number]
        self.tiled = tiled or load(data_root() / "maps" / "tutorial" / "tutorial.tmx")
        match = self.lesson.match(self.tiled, seed_for())
        label = Label("skirmish", match.world.get(MISSION, Mission).title)
        backdrop = backdrop or Backdrop(match.world.get(MISSION, Table), self.tiled)
        session = Session(label, match, {Side.HSEC.name: computer.choose})
        self.done = self._since = 0
        """How many exercises are done, and how many events had happened by then."""
        self.trouble, self._judged, self._coach = "", -1, list[FRect]()
        super().__init__(app, session, backdrop, partial(Tutorial, app, 0, self.tiled, backdrop))
        # A lesson's own ring says where to go.
        self.hand_over, self.threats.advises = None, self.lesson.is_finale

    def playing(self) -> None:
        """No session: any lesson is one click away, so there is nothing to save."""

    @property
    def exercise(self) -> Exercise | None:
        return next(iter(self.lesson.exercises[self.done :]), None)

    def hint_for(self, model: int) -> Command:
        order = next_order(self.session.match, self.exercise) if self.exercise and self.exercise.ways else None
        return order or super().hint_for(model)

    def go_to(self, number: int) -> None:
        self.app.close(self)
        self.app.open(Tutorial(self.app, number, self.tiled, self.stage.view.backdrop))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.playback.at_rest and self._judged != self.session.revision and not self.session.match.over:
            self._judged = self.session.revision
            self._judge()

    def _judge(self) -> None:
        match, events = self.session.match, self.session.events
        self._since = min(self._since, len(events))
        while self.exercise and self.exercise.is_done(match.world, events[self._since :]):
            self.done, self._since = self.done + 1, len(events)
            self.app.audio.play("objective")
        self.trouble = ""
        if self.exercise is None and not self.lesson.is_finale:
            self._note_done()
        if (exercise := self.exercise) and exercise.ways and "finish" not in exercise.controls:
            order = next_order(match, exercise)
            self.trouble = CHANCE_GONE if order is None else OUT_OF_DICE if isinstance(order, EndPhase) else ""

    def _note_done(self) -> None:
        if self.lesson.title not in (done := self.app.settings.lessons_done):
            self.app.change(lessons_done=(*done, self.lesson.title))

    def finish(self) -> None:
        ending = self.session.match.world.get(MISSION, Result).ending
        if self.lesson.is_finale and ending.won:
            self.done = len(self.lesson.exercises)
            self._note_done()
            self.app.open(MissionDebrief(self.app, self.session, self._go_to_missions, self._restart))
        elif self.exercise is None:
            self.go_to(self.number + 1)
        else:
            self.go_to(self.number)
            self.app.notices.say(tr("No harm done: it is only a simulation. Here is the lesson again."), 5)

    def _go_to_missions(self) -> None:
        self.app.close(self)
        self.app.open(Briefing(self.app))
        self.app.notices.say(tr("That was the last lesson. The first mission on the list is a good start."), 6)

    def _beat(self, g: Gui) -> float:
        """A pulse from 0 to 1 and back, for a while after any input."""
        if not self.app.settings.idle_motion or g.now > g.last_input + 5:
            return 0
        g.animate()
        return round(2 + 2 * math.sin(g.now * 5)) / 4

    def also_framed(self) -> list[Point]:
        """The rings and, where the lesson's box lies over the table, the whole street, to leave room for it."""
        rings = [spot(exercise.ring) for exercise in self.lesson.exercises[self.done :] if exercise.ring]
        return rings if is_compact(self.app.gui) else [*rings, *map(spot, STREET_ENDS)]

    def covers(self) -> list[FRect]:
        return self._coach

    def place_panels(self, g: Gui) -> None:
        if self.exercise and self.exercise.ring:
            self.stage.labels.keep_clear(self.stage.base_box(spot(self.exercise.ring)))
        super().place_panels(g)

    def draw_under(self, g: Gui) -> None:
        super().draw_under(g)
        if self.exercise and self.exercise.ring:
            at = self.stage.screen(spot(self.exercise.ring))
            g.disc(at, self.stage.camera.unit * (0.55 + 0.08 * self._beat(g)), fade(GOLD, 0.25), GOLD, 4)
            g.snap(at)

    def draw_panels(self, g: Gui, layout: Layout) -> None:
        self._coach = []
        if self._coaches:
            self._draw_coach(g, layout)
        super().draw_panels(g, layout)
        wanted = self.exercise.controls if self.exercise else ()
        wanted = {OUT_OF_DICE: ("finish",), CHANCE_GONE: ("again",)}.get(self.trouble, wanted)
        shown = {control.id: control.rect for control in g.controls}
        if self.playback.at_rest and (rect := next((shown[id] for id in reversed(wanted) if id in shown), None)):
            grow = 8 + 6 * self._beat(g)
            g.panel(rect.inflate(grow, grow), None, GOLD, 10, 4)

    def _place_lesson(self, view: FRect, height: float) -> FRect:
        """The lesson's box: at the top, unless it would hide less of the lesson at the bottom."""
        ring = [spot(self.exercise.ring)] if self.exercise and self.exercise.ring else []
        spots = [*ring, *(at for _, at in standing(self.stage))]
        in_play = [around(self.stage, self.stage.screen(at), 1, 1.8) for at in spots]
        places = (FRect(view.x + 12, y, WIDTH, height) for y in (view.y + 66, view.bottom - height - 66))
        # The drone's feed has a panel of its own in the top corner.
        in_play += [FRect(view.topleft, (WIDTH, 100))] * isinstance(self.state, DroneControl)
        return min(places, key=lambda box: len(box.collidelistall(in_play)))

    @property
    def _coaches(self) -> bool:
        return not self.lesson.is_finale or self.exercise is not None

    def _words(self) -> str:
        if (exercise := self.exercise) is None:
            return self.lesson.moral
        if self.trouble == CHANCE_GONE:
            return " ".join((exercise.setback, tr(CHANCE_GONE)))
        return tr(self.trouble) or exercise.words

    def band(self, g: Gui) -> float:
        """On a compact screen the lesson would hide the table, so it has a band of its own."""
        return round(g.height(self._words(), g.rect.w - 36, 22)) + 54 if is_compact(g) and self._coaches else 0

    def _draw_coach(self, g: Gui, layout: Layout) -> None:
        exercise, words = self.exercise, self._words()
        colour = GOLD if exercise else GOOD
        if layout.band:
            g.fill(layout.band, INK)
            box = layout.band.inflate(-12, -4)
        else:
            box = self._place_lesson(layout.view, round(g.height(words, WIDTH - 48, 22)) + 122)
            self._coach = [box]
        g.panel(box, fade(INK, 0.96), colour, 14, 2.5)
        g.control("lesson", box)
        if layout.band:
            g.paragraph(words, (box.x + 12, box.y + 44), box.w - 24, 22)
            onward = FRect(box.right - 156, box.y + 6, 150, 36)
            again, title = FRect(onward.x - 88, onward.y, 84, 36), V(box.x + 14, onward.centery)
            dots = FRect(again.x - 6 - 31 * len(LESSONS), onward.y + 2, 31, 31)
            step_end, dot_step = dots.x - 8, 31
        else:
            y = g.paragraph(words, (box.x + 24, box.y + 52), WIDTH - 48, 22) + 14
            again, onward = FRect(box.right - 348, y, 130, 42), FRect(box.right - 210, y, 190, 42)
            title, dots = V(box.x + 24, box.y + 30), FRect(box.x + 22, y + 4, 34, 34)
            step_end, dot_step = box.right - 24, 38
        g.text(tr(self.lesson.title).upper(), title, 22, colour, "head")
        step = (
            tr("Step {done} of {exercises}", done=self.done + 1, exercises=len(self.lesson.exercises))
            if exercise
            else tr("Done")
        )
        if self.lesson.exercises[1:] or not exercise:
            g.text(step, (step_end, title.y), 18, MUTED if exercise else GOOD, "bold", "midright")
        for k in range(len(LESSONS)):
            self._draw_dot(g, k, dots.move(dot_step * k, 0), colour)
        restart, tip = partial(self.go_to, self.number), tr("Set this lesson up again")
        button(g, "again", again, tr("AGAIN"), restart, icon="undo", size=17, tip=tip, once=True)
        if not self.lesson.is_finale:
            label, go = tr("SKIP IT") if exercise else tr("NEXT LESSON"), partial(self.go_to, self.number + 1)
            button(g, "next lesson", onward, label, go, icon="next", size=17, primary=not exercise, once=True)

    def _draw_dot(self, g: Gui, number: int, place: FRect, colour: str) -> None:
        lesson, here = LESSONS[number], number == self.number
        over = g.control(
            f"lesson {number + 1}", place, partial(self.go_to, number), tip=tr(lesson.title) * (not here)
        )
        ink = GOOD if lesson.title in self.app.settings.lessons_done else DIM
        g.disc(
            place.center,
            min(15, place.w / 2 - 1),
            colour if here else None,
            colour if here else TEXT if over else ink,
            1.5,
        )
        g.text(str(number + 1), place.center, 16, INK if here else GOOD if ink == GOOD else MUTED, "head", "center")
