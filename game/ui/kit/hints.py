"""Help during a game: the bar with the expert's hint, and the bar with a lesson for a first game."""

from pygame import FRect

from game.translation import tr
from game.ui.kit.buttons import button
from game.ui.kit.scroll import Scroll
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import columns
from game.ui.render.theme import GOLD, GOOD, INK, fade


def hint_box(g: Gui, view: FRect, advice: str) -> FRect:
    """The usual place of the hint's bar, at the foot of the view."""
    words = tr("Hint: {advice}", advice=advice)
    width = min(round(g.width(words, 20, "head")) + 200, view.w - 16)
    height = max(round(g.height(words, width - 180, 20, "head")) + 12, 52)
    return FRect(view.centerx - width / 2, view.bottom - 8 - height, width, height)


def hint_bar(g: Gui, view: FRect, advice: str, follow: Act, box: FRect | None = None) -> None:
    """What the expert bot would do, with a button that does it."""
    words, box = tr("Hint: {advice}", advice=advice), box or hint_box(g, view, advice)
    g.panel(box, fade(INK, 0.94), GOLD, 10, 2)
    g.control("hint bar", box)
    g.wrapped(words, (box.x + 20, box.centery), box.w - 180, 20, GOLD, "head")
    button(g, "follow", (box.right - 146, box.centery - 20, 140, 40), tr("DO IT"), follow, primary=True)


def lesson_bar(g: Gui, box: FRect, title: str, words: str, stop: Act, dismiss: Act | None = None) -> None:
    """An explanation of the moment. `stop` switches all lessons off, and `dismiss` puts this one away."""
    g.panel(box, fade(INK, 0.95), GOOD, 10, 2)
    g.control("lesson", box)
    left = g.text(title.upper(), (box.x + 16, box.centery), 19, GOOD, "head", fit=170).right + 20 * bool(title)
    place = FRect(box.right - 152, box.centery - 22, 140, 44)
    width = place.x - 14 - 118 * bool(dismiss) - left
    g.paragraph(words, (left, box.centery - g.height(words, width, 19) / 2), width, 19)
    button(g, "no lessons", place, tr("NO LESSONS"), stop, size=17)
    if dismiss:
        button(g, "got it", (place.x - 118, place.y, 110, 44), tr("GOT IT"), dismiss, size=17)


def lesson_pane(
    g: Gui, box: FRect, scroll: Scroll, title: str, words: str, stop: Act, dismiss: Act | None = None
) -> None:
    """What `lesson_bar` shows, for a column's tab on a compact screen."""

    def text(area: FRect) -> float:
        y = g.paragraph(title.upper(), area.topleft, area.w, 19, GOOD, "head") if title else area.y
        return g.paragraph(words, (area.x, y), area.w, 19)

    g.panel(box, fade(INK, 0.95), GOOD, 10, 2)
    g.control("lesson", box)
    scroll.draw(g, (box.x + 12, box.y + 6, box.w - 16, box.h - 50), text)
    left, right = columns(FRect(box.x + 8, box.bottom - 40, box.w - 16, 34), 6, 0, 150)
    button(g, "no lessons", right, tr("NO LESSONS"), stop, size=17)
    if dismiss:
        button(g, "got it", left, tr("GOT IT"), dismiss, size=17)
