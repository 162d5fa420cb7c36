"""The H-SEC Phase, watched or played, and any action as it plays out."""

from functools import partial

from pygame import FRect

from game.engine.world import World
from game.rules.skirmish.ai import computer
from game.rules.skirmish.commands import EndActivation
from game.rules.skirmish.components import Agent, Pool
from game.rules.skirmish.roster import actors, name, on_table
from game.rules.skirmish.terms import Side
from game.session.settings import Speed
from game.translation import tr
from game.ui.kit.buttons import button, segments
from game.ui.modes.skirmish.hud import action_bar, tray
from game.ui.modes.skirmish.hud.finish_button import finish_button
from game.ui.modes.skirmish.hud.layout import Layout
from game.ui.modes.skirmish.hud.verbs import describe
from game.ui.modes.skirmish.previews import overlays
from game.ui.modes.skirmish.states.commanding import Commanding
from game.ui.modes.skirmish.states.state import State, TableHost
from game.ui.render.gui import Gui
from game.ui.render.theme import LINE, MUTED, RED, TEXT


class Watching(State):
    """The state while events play out. Nothing can be ordered until the dice have landed."""

    def __init__(self, scene: TableHost) -> None:
        super().__init__(scene)
        self.selected = scene.selected

    def controls_show(self) -> tuple[object, object]:
        return (type(self), self.scene.selected), self.stage.world

    def draw_controls(self, g: Gui, layout: Layout) -> None:
        world = self.stage.world
        if self.selected and world.has(self.selected, Agent):
            draw = partial(tray.draw_idle, g, layout.tray, world, self.selected)
            g.cached("tray", layout.tray.inflate(6, 6), (world, self.selected), draw)
        draw = partial(action_bar.draw_idle, g, layout.actions, world)
        g.cached("actions", layout.actions.inflate(6, 6), self.scene, draw)
        g.panel(layout.finish, cut=14)
        g.control("waiting", layout.finish)


def _progress(world: World) -> tuple[int, int]:
    force = actors(world, Side.HSEC)
    return sum(world.get(model, Pool).finished for model in force), len(force)


class HsecPhase(Watching):
    def draw_under(self, g: Gui) -> None:
        if self.stage.acting and (at := self.stage.where(self.stage.acting)):
            overlays.halo(g, self.stage, at, RED)

    def controls_show(self) -> tuple[object, object]:
        return self.scene.app.settings.speed, (self.stage.world.derive(_progress), self._acting())

    def _acting(self) -> str:
        world, acting = self.stage.world, self.stage.acting
        return tr("{acting} acts", acting=name(world, acting)) if acting and on_table(world, acting) else ""

    def draw_controls(self, g: Gui, layout: Layout) -> None:
        box, app, (done, force) = layout.strip, self.scene.app, self.stage.world.derive(_progress)
        g.panel(box, stroke=RED)
        g.control("hsec", box)
        g.text(tr("H-SEC PHASE"), (box.x + 24, box.y + (26 if layout.is_compact else 36)), 26, RED, "head")
        # The speeds are beside the bar, or under it in a narrow panel.
        bar, place = FRect(box.x + 24, box.y + 98, 600, 10), FRect(box.right - 500, box.y + 56, 476, 54)
        if layout.is_compact:
            place = FRect(box.right - 272, box.y + 46, 260, 48)
            bar = FRect(bar.x, box.y + 84, place.x - bar.x - 16, 10)
        elif box.w < 700:
            bar.w = box.w - 48
            place = FRect(bar.x, box.y + 170, bar.w, 54)
        count = tr("{done} of {force} have acted", done=done, force=force)
        end = g.text(count, (bar.right, bar.y - 26), 18, MUTED, anchor="midright")
        g.text(self._acting(), (bar.x, bar.y - 26), 21, TEXT, fit=end.left - bar.x - 12)
        g.fill(bar, LINE)
        if done:
            g.fill((bar.topleft, (bar.w * done / force, bar.h)), RED)
        g.text(tr("SPEED"), (place.x, place.y - 20), 15, MUTED, "head")
        speeds = {speed: str(speed) for speed in Speed}
        with g.for_anyone():
            segments(g, "speed", place, speeds, app.settings.speed, lambda speed: app.change(speed=speed), 20)


class RunningHsec(Commanding):
    """The state in which a player runs an H-SEC model (H45).

    What the computer would do is drawn, and one click accepts it.
    """

    takes_advice = False

    def __init__(self, scene: TableHost, actor: int) -> None:
        super().__init__(scene, actor)
        self.advice = computer.choose(self.options.match)

    def question(self) -> str:
        return tr(
            "You run {actor}. Give it an order, or accept the computer's.",
            actor=name(self.options.world, self.options.actor),
        )

    def draw_over(self, g: Gui) -> None:
        label, tip = tr("ACCEPT ALL"), tr("Let the computer make the rest of this phase's moves")
        box = self.stage.labels.corner((round(g.width(label, 20, "head")) + 100, 52))
        self.stage.labels.keep_clear(box)
        super().draw_over(g)
        button(g, "accept all", box, label, self.scene.accept_the_rest, key="next agent", tip=tip, primary=True)

    def draw_advice(self, g: Gui, layout: Layout) -> None:
        assert self.advice is not None
        accept, done = (
            partial(self.scene.submit, each) for each in (self.advice, EndActivation(self.options.actor))
        )
        finish_button(g, layout.finish, tr("ACCEPT"), describe(self.options, self.advice), accept)
        button(
            g,
            "done",
            layout.second,
            tr("DONE"),
            done,
            icon="tick",
            tip=tr("End this model's activation"),
            once=True,
        )
