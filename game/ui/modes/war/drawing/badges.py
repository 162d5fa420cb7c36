"""What is written at a unit's feet: its HP, heat and AP, and what ails it."""

from pygame import FRect
from pygame import Vector2 as V

from game.engine.world import World
from game.rules.war.components import BATTLE, Chain, Clock
from game.rules.war.constants import CRITICAL_HEAT, MOST_HEAT, WARNING_HEAT
from game.rules.war.terms import Phase
from game.rules.war.units.stats import Piece
from game.translation import tr
from game.ui.modes.war.drawing.looks import SIDE_COLOURS
from game.ui.render.canvas import Canvas
from game.ui.render.stencils import stencil
from game.ui.render.theme import AMBER, BLAST, CYAN, GOLD, GOOD, INK, LINE, MAGENTA, RED, TEXT, blend

PLATE = 17


def heat_colour(heat: int) -> str:
    return RED if heat >= CRITICAL_HEAT else BLAST if heat >= WARNING_HEAT else GOOD


def states(world: World, unit: Piece) -> list[tuple[str, str, str]]:
    """Each with its icon, colour and words."""
    condition, found = unit.condition, []
    if world.get(unit.side, Chain).commander == unit.id:
        found.append(("diamond", GOLD, tr("In command")))
    if condition.watching:
        found.append(("eye", CYAN, tr("On overwatch")))
    if condition.shaken:
        found.append(("warning", MAGENTA, tr("Shaken")))
    if condition.hazard:
        found.append(
            (
                "flame",
                BLAST,
                tr("{jammed} jammed", jammed=unit.stats.jammed) if unit.stats.jammed else str(condition.hazard),
            )
        )
    if unit.turn.aim:
        found.append(("shoot", AMBER, tr("Aiming")))
    return found


@stencil
def _plate(g: Canvas, colour: str, width: int, hp: int, most: int, heat: int | None) -> None:
    box = FRect(-width / 2, 0, width, PLATE)
    g.fill(box.inflate(2, 2), INK)
    bar = FRect(box.x + 23, box.y + 2, box.w - 25, 13 if heat is None else 6)
    g.text(str(hp), (box.x + 11, box.centery), 17, TEXT, "head", "center")
    g.fill(bar, LINE)
    g.fill((*bar.topleft, bar.w * hp / most, bar.h), blend(colour, TEXT, 0.25))
    if heat is not None:
        g.fill(bar.move(0, 8), LINE)
    if heat:
        g.fill((bar.x, bar.y + 8, bar.w * heat / MOST_HEAT, bar.h), heat_colour(heat))


def draw(g: Canvas, world: World, unit: Piece, at: V, radius: float) -> None:
    clock, top, heat = world.get(BATTLE, Clock), at + (0, radius * 0.3), unit.condition.heat
    # In steps, so that a zoom seldom needs new plates.
    width = max(round(radius / 10), 3) * 12
    _plate(
        g,
        top,
        SIDE_COLOURS[unit.side],
        width,
        unit.condition.hp,
        unit.stats.hp,
        heat if unit.stats.cooling else None,
    )
    if (clock.side, clock.phase) == (unit.side, Phase.ACTION):
        for k in range(unit.ap):
            g.disc(top + (11 * (k - (unit.ap - 1) / 2), PLATE + 6), 5, GOLD, INK, 1.5)
    for k, (icon, ink, _) in enumerate(states(world, unit)):
        place = at + (radius * 0.62, -radius * 0.05 - 22 * k)
        g.disc(place, 11, INK, ink, 1.5)
        g.icon(icon, place, 13, ink, 1.6)
