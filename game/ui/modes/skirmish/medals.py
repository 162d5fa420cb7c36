"""How medals and best results are shown, on the mission screen, at the table and in the debrief."""

from collections.abc import Collection, Sequence

from pygame import FRect
from pygame.typing import Point

from game.rules.skirmish.medals.feats import RULES, Standing
from game.rules.skirmish.medals.records import Feat
from game.rules.skirmish.terms import Status
from game.session.mission_records import Win
from game.translation import tr, tr_plural
from game.ui.kit.page import heading
from game.ui.render.gui import Gui
from game.ui.render.layout import grid
from game.ui.render.theme import DIM, GOLD, GOOD, INK, MUTED, RED, TEXT

SIZE = 22
INDENT = 34


def badge(g: Gui, at: Point, status: Status, size: float = SIZE, *, is_on_course: bool = False) -> None:
    """A medal: solid once it is earned, struck through once it is lost, and otherwise an outline."""
    if status is Status.MET:
        g.disc((at[0], at[1] + size * 0.2), size * 0.3, GOLD)
    colour = GOLD if status is Status.MET or (is_on_course and status is Status.OPEN) else DIM
    g.icon("medal", at, size, colour, size / 12)
    if status is Status.MET:
        g.icon("tick", (at[0], at[1] + size * 0.2), size * 0.36, INK, size / 12)
    elif status is Status.FAILED:
        g.icon("cross", at, size, RED, size / 11)


def progress(standing: Standing) -> str:
    """How far along the medal is, where that is a number."""
    feat, measured, bound = standing.medal.feat, standing.measured, standing.bound
    if feat is Feat.SWIFT:
        return tr("Turn {turn}", turn=measured)
    if not RULES[feat].at_most:
        return tr("{done} of {parts}", done=measured, parts=bound)
    return tr("{count} of {most} allowed", count=measured, most=bound) if bound else ""


def _state(standing: Standing, held: Collection[str], is_under_way: bool) -> tuple[str, str]:
    """A line on how it stands, and its colour."""
    before = tr("Earned before") * (standing.medal.key in held)
    if not is_under_way:
        return before, GOLD
    if standing.status is Status.MET:
        word, colour = (tr("Earned again"), GOLD) if before else (tr("NEW MEDAL"), GOOD)
        return " · ".join(filter(None, (word, progress(standing)))), colour
    word = tr("Missed") if standing.status is Status.FAILED else tr("On course") * standing.is_on_course
    colour = RED if standing.status is Status.FAILED else GOLD if word else MUTED
    return " · ".join(filter(None, (word, progress(standing), before))), colour


def tip(standings: Sequence[Standing], held: Collection[str]) -> str:
    lines = (" ".join((f"{each.medal.title}:", each.asks, _state(each, held, True)[0])) for each in standings)
    return "\n".join((tr("Medals"), *lines))


def draw_medals(
    g: Gui, standings: Sequence[Standing], held: Collection[str], area: FRect, *, is_under_way: bool = False
) -> float:
    """Draw each medal with what it asks, side by side if the area is wide. Returns the y at which they end.

    `held` are the keys of those that the player had earned before this game.
    """
    if not standings:
        return area.y
    area = FRect(area.x, heading(g, tr("MEDALS, FOR A WIN"), area.x, area.y + 6), area.w, 0)
    cells = grid(area, len(standings), 165, 0, 10)
    is_one_row, end = len({cell.y for cell in cells}) == 1, area.y
    for standing, cell in zip(standings, cells, strict=True):
        box = cell if is_one_row else FRect(area.x, end, area.w, 0)
        status = standing.status if is_under_way else Status.MET if standing.medal.key in held else Status.OPEN
        badge(g, (box.x + 12, box.y + 15), status, is_on_course=is_under_way and standing.is_on_course)
        left, width, (state, colour) = box.x + INDENT, box.w - INDENT, _state(standing, held, is_under_way)
        y = g.paragraph(
            standing.medal.title, (left, box.y), width, 20, GOLD if status is Status.MET else TEXT, "bold"
        )
        y = g.paragraph(standing.asks, (left, y), width, 18, MUTED)
        end = max(end, (g.paragraph(state, (left, y), width, 16, colour, "bold") if state else y) + 8)
    return end


def win_in_words(win: Win) -> str:
    wounds = tr_plural("{count} wound", "{count} wounds", win.wounds)
    lost = tr("{count} lost", count=win.agents_lost) if win.agents_lost else wounds
    return " · ".join((str(win.challenge), tr("turn {turn}", turn=win.turn), lost))
