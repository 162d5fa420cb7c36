"""The panel that ends a game, in every mode."""

from functools import partial

from pygame import FRect

from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.kit.scroll import Scroll
from game.ui.opening import open_save
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import is_compact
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
        self._page = Scroll("debrief")

    def back(self) -> None:
        """Do nothing: the debrief is left only by its buttons."""

    def draw_body(self, g: Gui, room: FRect) -> float | None:
        """Draw the body. One that may be taller than its room returns the y at which it ends."""
        raise NotImplementedError

    def draw(self, g: Gui) -> None:
        g.fill(g.rect, fade(INK, 0.72))
        box = FRect(0, 0, min(self.size[0], g.rect.w - 16), min(self.size[1], g.rect.h - 16))
        box.center = g.rect.center
        g.panel(box, PANEL, self.colour, 24, 2.5)
        if is_compact(g):
            self._page.draw(g, (box.x + 24, box.y + 8, box.w - 36, box.h - 84), partial(self._draw_page, g))
            buttons = FRect(box.x + 24, box.bottom - 68, box.w - 48, 52)
        else:
            g.text(self.title, (box.x + 44, box.y + 66), 54, self.colour, "head", fit=min(box.w - 88, 800))
            g.text(self.note, (box.x + 46, box.y + 122), 24, fit=min(box.w - 88, 900))
            body = FRect(box.x + 44, box.y + 176, box.w - 88, self.size[1] - 296)
            with self._page.at_least(g, (body.topleft, (body.w, box.h - 296)), body.h - 1) as room:
                self.draw_body(g, room)
            buttons = FRect(box.x + 44, box.bottom - 100, box.w - 88, 64)
        end_buttons(g, self.app, buttons, self.leave, self.again)

    def _draw_page(self, g: Gui, area: FRect) -> float:
        y = g.paragraph(self.title, area.topleft, area.w, 54, self.colour, "head")
        y = g.paragraph(self.note, (area.x, y), area.w, 24) + 16 if self.note else y
        body = FRect(area.x, y, area.w, self.size[1] - 296)
        return self.draw_body(g, body) or body.bottom
