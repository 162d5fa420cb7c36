"""An agent's rank, perks and loot on its card."""

from typing import NamedTuple

from pygame import FRect

from game.engine.terms import Term
from game.engine.world import World
from game.rules.growth import Ability, Loot, Perk, Rank
from game.translation import tr
from game.ui.modes.skirmish.growth import words
from game.ui.render.canvas import Canvas
from game.ui.render.theme import DIM, GOLD, INK, TEXT, fade

STEP = 25
MOST_LOOT = 3


class Marks(NamedTuple):
    perks: tuple[Perk, ...]
    loot: tuple[Loot, ...]
    used_up: tuple[Ability, ...]


def marks_of(world: World, agent: int) -> Marks:
    return Marks(words.perks_of(world, agent), words.loot_of(world, agent), words.used_up(world, agent))


def tips(world: World, agent: int) -> list[str]:
    """The lines that a card's tooltip gains."""
    perks = words.perks_of(world, agent)
    rank = [tr("Rank: {rank}", rank=Rank.of(perks))] * bool(perks)
    return [*rank, *map(words.explained, dict.fromkeys(words.held(world, agent)))]


def _mark(g: Canvas, term: Term, at: tuple[float, float], radius: int, ink: str, fill: str) -> None:
    g.disc(at, radius, fill, ink, 1.2)
    g.icon(term.slug, at, radius + 3, ink, 1.6)


def draw(g: Canvas, marks: Marks, card: FRect, picture: FRect, is_full: bool) -> None:
    """Draw the rank on the portrait. A full card has room for each perk and item too, dim while it is used up."""
    if marks.perks:
        at = (picture.x + 38, picture.bottom - 13) if is_full else (picture.right - 8, picture.bottom - 10)
        _mark(g, Rank.of(marks.perks), at, 12 if is_full else 10, INK, GOLD)
    rows = (
        (marks.perks, picture.x + 14, picture.bottom - 39, STEP, TEXT),
        (marks.loot[:MOST_LOOT], card.right - 21, card.y + 92, -STEP, GOLD),
    )
    for abilities, x, y, step, ink in rows if is_full else ():
        for k, each in enumerate(abilities):
            _mark(g, each, (x + k * step, y), 12, DIM if each in marks.used_up else ink, fade(INK, 0.9))
