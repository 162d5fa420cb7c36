"""An agent's rank, perks and loot on its card."""

from typing import NamedTuple

from pygame import FRect
from pygame import Vector2 as V

from game.content.rulebook import tooltip
from game.engine.terms import Term
from game.engine.world import World
from game.rules.growth import Ability, Loot, Perk, Rank
from game.ui.modes.skirmish.growth import words
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import DIM, GOLD, INK, TEXT, fade

STEP = 25
MOST_LOOT = 3


class Marks(NamedTuple):
    perks: tuple[Perk, ...]
    loot: tuple[Loot, ...]
    used_up: tuple[Ability, ...]


def marks_of(world: World, agent: int) -> Marks:
    return Marks(words.perks_of(world, agent), words.loot_of(world, agent), words.used_up(world, agent))


def draw(g: Gui, id: str, marks: Marks, card: FRect, picture: FRect, is_full: bool, pick: Act) -> None:
    """Draw the rank. A full card has room for each perk and item too, dim while it is used up.

    Each has its own tooltip, and the rank's explains them all.
    """

    def mark(term: Term, at: tuple[float, float], tip: str, ink: str, fill: str) -> None:
        radius = 12 if is_full else 10
        over = g.control(f"{id} {term.slug}", FRect(V(at) - V(radius), V(2 * radius)), pick, tip=tip)
        g.disc(at, radius, fill, TEXT if over else ink, 1.2)
        g.icon(term.slug, at, radius + 3, ink, 1.6)

    loot, rank = tuple(dict.fromkeys(marks.loot)), Rank.of(marks.perks)
    if marks.perks or loot:
        at = (picture.x + 38, picture.bottom - 13) if is_full else (picture.right + 122, picture.bottom - 12)
        mark(rank, at, "\n".join((str(rank), *map(words.explained, (*marks.perks, *loot)))), INK, GOLD)
    rows = (
        (marks.perks, picture.x + 14, picture.bottom - 39, STEP, TEXT),
        (loot[:MOST_LOOT], card.right - 21, card.y + 92, -STEP, GOLD),
    )
    for abilities, x, y, step, ink in rows if is_full else ():
        for k, each in enumerate(abilities):
            mark(each, (x + k * step, y), tooltip(str(each)), DIM if each in marks.used_up else ink, fade(INK, 0.9))
