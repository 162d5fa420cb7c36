"""Flying a drone: its feed, its link, its hard points, and what is left of the order."""

from functools import partial

from pygame import FRect, Surface
from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.rules.skirmish import board
from game.rules.skirmish.actions.drones import orders_after
from game.rules.skirmish.commands import EndActivation, Move
from game.rules.skirmish.components import Drone, Gear, Link, Orders
from game.rules.skirmish.constants import DRONE_ACTIONS, DRONE_DASH, INCH, MOVE
from game.rules.skirmish.roster import name
from game.translation import tr
from game.ui.modes.skirmish.drawing.looks import drone_figure, icon_of
from game.ui.modes.skirmish.hud.finish_button import finish_button
from game.ui.modes.skirmish.hud.layout import Layout
from game.ui.modes.skirmish.previews import move_area
from game.ui.modes.skirmish.states.commanding import Commanding
from game.ui.render import shapes
from game.ui.render.gui import Gui
from game.ui.render.layout import is_lowest
from game.ui.render.sprites import sprite
from game.ui.render.terrain.chunk_cache import Sprite
from game.ui.render.theme import CYAN, DIM, GOOD, INK, MUTED, RED, TEXT, fade

FRESH = Orders(DRONE_DASH, DRONE_ACTIONS)


def _ways() -> tuple[str, str, str]:
    """What one order can buy."""
    return (
        tr('Move {drone_dash}"', drone_dash=DRONE_DASH // INCH),
        tr('Move {move}" and act once', move=MOVE // INCH),
        tr("Act twice"),
    )


@scene_cache(1)
def _scan_lines(size: tuple[int, int]) -> Surface:
    picture = shapes.clear(size)
    picture.fill(fade("#0AD0A0", 0.07))
    for y in range(0, size[1], 4):
        picture.fill(fade("#02140F", 0.22), (0, y, size[0], 1))
    return picture


class DroneControl(Commanding):
    def _open(self) -> list[bool]:
        """Which of the three options the order can still be, with the action in view counted as taken."""
        world, intent = self.options.world, self.preview
        left = world.get(self.options.actor, Orders)
        if left != FRESH:
            return [False, True, bool(left.move)]
        if intent is None or self.options.refusal(intent):
            return [True] * 3
        after = orders_after(world, intent)
        return [not after.actions, bool(after.actions), False] if isinstance(intent, Move) else [False, True, True]

    def question(self) -> str:
        left = self.options.world.get(self.options.actor, Orders)
        if left == FRESH:
            return tr("Move inside the inner area to keep an action, or go further and give it up.")
        return (
            tr('Act again, or move {move}".', move=left.move // INCH)
            if left.move
            else tr("The drone has one action left.")
        )

    def washes(self) -> list[Sprite]:
        if self.options.world.get(self.options.actor, Orders) == FRESH and self._can_walk():
            reach = board.reach(self.options.world, self.options.actor, MOVE)
            return move_area.wash(reach, GOOD) + super().washes()
        return super().washes()

    def draw_over(self, g: Gui) -> None:
        view = self.stage.camera.view
        g.stamp(_scan_lines(g.pixel_rect(view).size), view.topleft)
        frame = view.inflate(-28, -28)
        for corner, x, y in (
            (frame.topleft, 1, 1),
            (frame.topright, -1, 1),
            (frame.bottomleft, 1, -1),
            (frame.bottomright, -1, -1),
        ):
            g.line([V(corner) + (0, 70 * y), corner, V(corner) + (70 * x, 0)], GOOD, 4)
        self._draw_status(g, FRect(frame.x + 16, frame.y + 54, 290, 96))
        super().draw_over(g)

    def _draw_status(self, g: Gui, box: FRect) -> None:
        world, drone = self.options.world, self.options.actor
        link, gear = world.find(drone, Link), world.get(drone, Gear)
        state = (
            tr("Hijacked")
            if link is None
            else tr("Locked to {pilot}", pilot=name(world, link.pilot))
            if link.lasting
            else tr("Linked to {pilot}", pilot=name(world, link.pilot))
        )
        if is_lowest(g):
            corner = box.x, self.stage.camera.view.bottom - 30
            self.stage.labels.tag(g, state, corner, GOOD if link else RED, 18, icon="link")
            return
        rows = [("link", state, GOOD if link else RED)]
        rows += [(icon_of(point), str(point), TEXT) for point in world.get(drone, Drone).hard_points]
        rows += [(icon_of(item), str(item), MUTED) for item in gear.items]
        rows += [(icon_of(item), tr("{item} (used)", item=item), DIM) for item in gear.used]
        box.h = 54 + 27 * len(rows)
        self.stage.labels.keep_clear(box)
        g.panel(box, fade(INK, 0.88), GOOD)
        g.disc((box.x + 24, box.y + 25), 6, RED)
        g.text(tr("DRONE FEED"), (box.x + 42, box.y + 25), 19, GOOD, "head")
        for k, (icon, words, colour) in enumerate(rows):
            g.icon(icon, (box.x + 24, box.y + 58 + 27 * k), 16, colour, 1.6)
            g.text(words, (box.x + 42, box.y + 57 + 27 * k), 18, colour, fit=box.w - 54)

    def draw_dice(self, g: Gui, layout: Layout) -> None:
        box = layout.tray
        g.panel(box, stroke=GOOD)
        g.control("order", box)
        figure = drone_figure(self.options.world.get(self.options.actor, Drone).hard_points)
        x, top, step = (box.x + 12, box.y + 15, 25) if layout.is_compact else (box.x + 130, box.y + 22, 29)
        if not layout.is_compact:
            g.image(sprite(f"portraits/{figure}"), (box.x + 10, box.y + 6, 106, 124))
        g.text(tr("THIS ORDER BUYS ONE OF"), (x, top), 15, MUTED, "head")
        for k, (words, possible) in enumerate(zip(_ways(), self._open(), strict=True)):
            y = top + 1 + step * (k + 1)
            g.icon("diamond" if possible else "cross", (x + 9, y), 15, CYAN if possible else DIM)
            g.text(words, (x + 28, y), 21, TEXT if possible else DIM, "bold")

    def draw_controls(self, g: Gui, layout: Layout) -> None:
        super().draw_controls(g, layout)
        done = partial(self.give, EndActivation(self.options.actor))
        finish_button(g, layout.finish, tr("END ORDER"), tr("Back to the pilot"), done)
