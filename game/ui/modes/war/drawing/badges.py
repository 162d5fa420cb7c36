"""What is written beside a unit: its HP, heat and AP, and what ails it.

All of it keeps to the gaps between miniatures, so that it hides no neighbour however they are packed.
"""

from typing import NamedTuple

from pygame import FRect
from pygame import Vector2 as V

from game.engine.world import World
from game.rules.war.components import BATTLE, Board, Chain, Clock
from game.rules.war.constants import CRITICAL_HEAT, MOST_HEAT, WARNING_HEAT
from game.rules.war.goals import case_at
from game.rules.war.terms import Phase
from game.rules.war.units.stats import Piece
from game.translation import tr
from game.ui.modes.war.drawing.looks import SIDE_COLOURS
from game.ui.render.canvas import Canvas
from game.ui.render.stencils import stencil
from game.ui.render.theme import AMBER, BLAST, CYAN, GOLD, GOOD, INK, LINE, MAGENTA, MUTED, RED, TEXT, blend

PLATE = V(26, 25)
HEAT_BAR = 5
PIP = 9.5
"""The radius of the discs that hold AP, a sight or a state."""
LEAST_RADIUS = 36
"""Of a hex that has room for numbers and discs. A smaller one has only a bar."""


class State(NamedTuple):
    icon: str
    colour: str
    words: str


def heat_colour(heat: int) -> str:
    return RED if heat >= CRITICAL_HEAT else BLAST if heat >= WARNING_HEAT else GOOD


def states(world: World, unit: Piece) -> list[State]:
    condition, found = unit.condition, []
    if condition.case:
        found.append(State("case", GOLD, tr("Carries {points} points", points=condition.case)))
    elif case_at(world, unit.tile):
        found.append(State("case", MUTED, tr("On a case")))
    if world.get(unit.side, Chain).commander == unit.id:
        found.append(State("diamond", GOLD, tr("In command")))
    if condition.watching:
        found.append(State("eye", CYAN, tr("On overwatch")))
    if condition.shaken:
        found.append(State("warning", MAGENTA, tr("Shaken")))
    if condition.hazard:
        words = tr("{jammed} jammed", jammed=unit.stats.jammed) if unit.stats.jammed else str(condition.hazard)
        found.append(State("flame", BLAST, words))
    if unit.turn.aim:
        found.append(State("shoot", AMBER, tr("Aiming")))
    return found


def plate_box(flat: bool, unit: Piece, at: V, radius: float) -> FRect:
    """Between two columns of flat hexes, or between the two pointed hexes in front."""
    box = FRect((0, 0), PLATE + (0, HEAT_BAR * bool(unit.stats.cooling)))
    box.center = at + (V(-0.72, 0) if flat else V(0, 0.45)) * radius
    return box


def disc_at(flat: bool, at: V, radius: float, slot: int) -> V:
    """The middle of a unit's disc. Slot 0 is for its AP, or for a sight on it. Later ones lie over its own base."""
    if flat:
        return at + (0.72 * radius - 2 * PIP * (slot // 2), PIP * (1 if slot % 2 else -1))
    return at + ((0.5 * radius - 2 * PIP * (slot // 2)) * (-1 if slot % 2 else 1), -0.04 * radius)


def _shows_ap(world: World, unit: Piece) -> bool:
    clock = world.get(BATTLE, Clock)
    return (clock.side, clock.phase) == (unit.side, Phase.ACTION) and unit.ap > 0


def covers(world: World, unit: Piece, at: V, radius: float, point: V) -> bool:
    """Whether a point of the screen is on the unit's plate or on one of its discs."""
    if radius < LEAST_RADIUS or at.distance_to(point) > 2 * radius:
        return False
    flat, slots = world.get(BATTLE, Board).flat, range(not _shows_ap(world, unit), len(states(world, unit)) + 1)
    on_disc = any(disc_at(flat, at, radius, slot).distance_to(point) <= PIP for slot in slots)
    return on_disc or plate_box(flat, unit, at, radius).collidepoint(point)


def _bar(g: Canvas, box: FRect, share: float, colour: str) -> None:
    g.fill(box, LINE)
    if share:
        g.fill((*box.topleft, max(box.w * share, 2), box.h), colour)


@stencil
def _plate(g: Canvas, colour: str, hp: int, most: int, heat: int | None) -> None:
    box = FRect((0, 0), PLATE + (0, HEAT_BAR * (heat is not None)))
    g.fill(box, colour)
    g.fill(box.inflate(-3, -3), INK)
    g.text(str(hp), (box.centerx, 10), 17, TEXT, "head", "center")
    _bar(g, FRect(2, 18, box.w - 4, 5), hp / most, blend(colour, TEXT, 0.25))
    if heat is not None:
        _bar(g, FRect(2, 24, box.w - 4, 4), heat / MOST_HEAT, heat_colour(heat))


def draw(g: Canvas, at: V, radius: float, world: World, unit: Piece) -> None:
    flat, colour, condition = world.get(BATTLE, Board).flat, SIDE_COLOURS[unit.side], unit.condition
    if radius < LEAST_RADIUS:
        _bar(g, FRect(at + V(-0.5, 0.25) * radius, (radius, 4)), condition.hp / unit.stats.hp, colour)
        return
    heat = condition.heat if unit.stats.cooling else None
    _plate(g, V(plate_box(flat, unit, at, radius).topleft), colour, condition.hp, unit.stats.hp, heat)
    if _shows_ap(world, unit):
        g.disc(place := disc_at(flat, at, radius, 0), PIP, GOLD, INK, 1.5)
        g.text(str(unit.ap), place, 16, INK, "head", "center")
    for slot, state in enumerate(states(world, unit), 1):
        g.disc(place := disc_at(flat, at, radius, slot), PIP, INK, state.colour, 1.5)
        g.icon(state.icon, place, 12, state.colour, 1.6)
