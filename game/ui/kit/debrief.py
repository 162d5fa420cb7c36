"""The panel that ends a game, in every mode."""

from functools import partial

from pygame import FRect

from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.opening import open_save
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import INK, PANEL, fade
from game.ui.scene import Scene


def end_buttons(g: Gui, app: App, row: FRect, leave: Act, again: Act | None) -> None:
    """Play again, if that is allowed; watch the replay, if there is one; and continue."""
    place = FRect(row.topleft, (min((row.w - 24) / 3, 320), row.h))
    if again:
        button(g, "again", place, tr("PLAY AGAIN"), again, icon="undo", size=22, once=True)
    if replay := app.autosaver.last_replay:
        watch = partial(open_save, app, replay)
        button(
            g,
            "watch",
            place.move((place.w + 12) * bool(again), 0),
            tr("WATCH IT"),
            watch,
            icon="eye",
            size=22,
            once=True,
        )
    button(g, "leave", place.move(row.w - place.w, 0), tr("CONTINUE"), leave, key="confirm", primary=True, size=22)


class Debrief(Scene):
    """A mode sets the size, title, colour and note, and draws the body."""

    overlay = True
    size: tuple[float, float]
    title: str
    colour: str
    note = ""

    def __init__(self, app: App, leave: Act, again: Act | None) -> None:
        super().__init__(app)
        self.leave, self.again = leave, again

    def back(self) -> None:
        """Do nothing: the debrief is left only by its buttons."""

    def draw_body(self, g: Gui, room: FRect) -> None:
        raise NotImplementedError

    def draw(self, g: Gui) -> None:
        g.fill(g.rect, fade(INK, 0.72))
        box = FRect((0, 0), self.size)
        box.center = g.rect.center
        g.panel(box, PANEL, self.colour, 24, 2.5)
        g.text(self.title, (box.x + 44, box.y + 66), 54, self.colour, "head", fit=min(box.w - 88, 800))
        g.text(self.note, (box.x + 46, box.y + 122), 24, fit=min(box.w - 88, 900))
        self.draw_body(g, FRect(box.x + 44, box.y + 176, box.w - 88, box.h - 296))
        end_buttons(g, self.app, FRect(box.x + 44, box.bottom - 100, box.w - 88, 64), self.leave, self.again)
