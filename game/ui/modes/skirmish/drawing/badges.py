"""The badges on a model: its tier or number, its rank, its wounds and its conditions."""

from collections.abc import Callable
from typing import NamedTuple, cast

from pygame import FRect
from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.engine.world import World
from game.rules.growth import Perk, Rank
from game.rules.skirmish import components as c
from game.rules.skirmish.constants import INCH, TIER_DICE
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.roster import squad
from game.ui.kit.placing import free_place
from game.ui.kit.stage_components import Badge
from game.ui.modes.skirmish.drawing.details import conditions
from game.ui.modes.skirmish.drawing.looks import colour_of
from game.ui.modes.skirmish.drawing.stage import FIGURE_HEIGHT, TableStage, enlargement
from game.ui.modes.skirmish.growth import words as growth_words
from game.ui.render.canvas import Canvas
from game.ui.render.gui import Gui
from game.ui.render.stencils import stencil
from game.ui.render.theme import GOLD, INK, LINE, RED, TEXT, fade

PERKS_FROM = 64
"""Design units to the inch. Further out than this, a veteran's base has its rank and not its perks."""
PERK_STEP = 19


class _Badges(NamedTuple):
    """All that is drawn on one model."""

    colour: str
    die: int
    number: int
    wounds: c.Wounds | None
    is_model: bool
    icons: tuple[tuple[str, str], ...]
    perks: tuple[Perk, ...]


def _number(world: World, entity: int) -> int:
    """The number on a model's badge. An agent has one only if the squad holds two of a protocol."""
    team = squad(world) if world.has(entity, c.Agent) else []
    return (
        team.index(entity) + 1 if entity in team and len({world.get(k, c.Agent) for k in team}) < len(team) else 0
    )


def _badges(world: World, entity: int) -> _Badges:
    tiered, wounds = world.find(entity, c.Trooper) or world.find(entity, c.Target), world.find(entity, c.Wounds)
    return _Badges(
        colour_of(world, entity),
        TIER_DICE[tiered.tier] if tiered else 0,
        _number(world, entity),
        wounds if wounds and wounds.limit > 1 and wounds.taken else None,
        world.has(entity, c.Base),
        # An objective has a marker of its own.
        tuple(condition[:2] for condition in conditions(world, entity) if condition.icon != "diamond"),
        growth_words.perks_of(world, entity),
    )


def badge(world: World, entity: int) -> Badge:
    """The component that draws the entity's tier, wounds and conditions."""
    return Badge(_draw, (_badges(world, entity),))


class _Part(NamedTuple):
    """One of a model's badges. Its box is measured from the middle of the base."""

    box: FRect
    draw: Callable[..., None]
    arguments: tuple[object, ...]
    thing_at: Point | None = None
    """Once it is laid out, where its owner is, if that is no model."""


@scene_cache(256)
def _parts(badges: _Badges, inch: float) -> list[_Part]:
    def box(x: float, y: float, width: float, height: float) -> FRect:
        return FRect(x - width / 2, y - height / 2, width, height)

    parts, is_near, corner = [], inch > 40, (0.4 * inch + 4, 0.36 * inch)
    if badges.die:
        parts.append(_Part(box(*corner, *V(23 if is_near else 14)), _tier, (badges.die, badges.colour, is_near)))
    elif badges.number:
        parts.append(_Part(box(*corner, 20, 20), _squad_number, (badges.number, badges.colour)))
    if badges.perks:
        shown = badges.perks * (inch >= PERKS_FROM)
        place = box(-corner[0] - 4 - PERK_STEP * len(shown) / 2, corner[1], PERK_STEP * (len(shown) + 1), PERK_STEP)
        parts.append(_Part(place, _rank, (Rank.of(badges.perks), shown)))
    if badges.wounds:
        width = min(max(inch, 30), 60)
        parts.append(_Part(box(0, inch / 2 + 11, width + 2, 9), _wounds, (badges.wounds, width)))
    if badges.icons:
        radius, top = 13 if is_near else 10, FIGURE_HEIGHT * enlargement(inch) if badges.is_model else 0.9
        place = box(0, -top * inch - radius - 2, (2 * radius + 1) * len(badges.icons), 2 * radius)
        parts.append(_Part(place, _icons, (badges.icons, radius)))
    return parts


def _draw(g: Canvas, at: V, inch: float, badges: _Badges) -> None:
    for part in _parts(badges, inch):
        part.draw(g, at + part.box.center, *part.arguments)


@scene_cache(1)
def _still(stage: TableStage, _key: object) -> list[_Part]:
    shown = ((each.at, stage.find(each.key, Badge)) for each in stage.sprites().still)
    still = tuple((at, cast(_Badges, badge.arguments[0])) for at, badge in shown if badge)
    return _laid_out(stage, still, stage.camera.unit)


@scene_cache(8)
def _laid_out(stage: TableStage, still: tuple[tuple[Point, _Badges], ...], inch: float) -> list[_Part]:
    """The still figures' badges, off each other and every face. Their boxes count from the table's corner."""
    origin, found = stage.camera.origin, []
    taken = [face.move(-origin) for face in stage.faces_and_figures()[0]]
    for at, badges in still:
        for part in _parts(badges, inch):
            wanted = part.box.move(V(at) * inch / INCH)
            if box := free_place(wanted, taken, wanted.inflate(4 * inch, 4 * inch), max(inch, 36)):
                taken.append(box)
                found.append(part._replace(box=box, thing_at=None if badges.is_model else at))
    return found


def thing_under(stage: TableStage, pointer: V) -> int | None:
    """The crate, door or other thing whose badge the pointer is on. The badge is often what catches the eye."""
    world, at = stage.world, pointer - stage.camera.origin
    spots = {part.thing_at for part in _still(stage, stage.sprites().key) if part.box.collidepoint(at)}
    return next((e for e, found in world.all(c.Position) if found.at in spots and not world.has(e, c.Base)), None)


def draw_still(g: Gui, stage: TableStage) -> None:
    """Draw the badges of the figures that stand still, but for any on what the labels have to keep clear."""
    origin, labels = stage.camera.origin, stage.labels
    parts = _still(stage, stage.sprites().key)
    x, y = origin
    boxes = [part.box.move(x, y) for part in parts]
    hidden = {k for clear in labels.clear for k in clear.collidelistall(boxes)}
    labels.placed += [box for k, box in enumerate(boxes) if k not in hidden]

    def draw() -> None:
        for k, part in enumerate(parts):
            if k not in hidden:
                # On a whole pixel, so that it is the same whether it is drawn afresh or moved with the table.
                part.draw(g, origin + round(V(part.box.center) * g.scale) / g.scale, *part.arguments)

    g.cached("badges", (0, 0, 0, 0), (parts, hidden), draw, anchor=origin)


@stencil
def _squad_number(g: Canvas, number: int, colour: str) -> None:
    g.disc((0, 0), 10, colour, INK, 1)
    g.text(str(number), (0, 0), 14, INK, "head", "center")


@stencil
def _rank(g: Canvas, rank: Rank, perks: tuple[Perk, ...]) -> None:
    """Draw a veteran's rank, with its perks to the left."""
    for k, term in enumerate((*perks, rank)):
        place, is_rank = ((k - len(perks) / 2) * PERK_STEP, 0), term is rank
        g.disc(place, PERK_STEP / 2, GOLD if is_rank else fade(INK, 0.9), INK if is_rank else GOLD, 1)
        g.icon(term.slug, place, PERK_STEP - 7, INK if is_rank else TEXT, 1.5)


@stencil
def _tier(g: Canvas, die: int, colour: str, is_near: bool) -> None:
    """Draw a tier's die. From afar the number would hide the model, and the shape says as much."""
    g.die(die, (0, 0), 12 if is_near else 7, colour, face=None if is_near else "")


@stencil
def _icons(g: Canvas, icons: tuple[tuple[str, str], ...], radius: int) -> None:
    for k, (icon, colour) in enumerate(icons):
        place = (k - (len(icons) - 1) / 2) * (2 * radius + 1), 0
        g.disc(place, radius, fade(INK, 0.9), colour, 1.5)
        g.icon(icon, place, radius + 2, colour, 1.7)


@stencil
def _wounds(g: Canvas, wounds: c.Wounds, width: float) -> None:
    g.fill((-width / 2 - 1, -4, width + 2, 9), INK)
    step = width / wounds.limit
    for k in range(wounds.limit):
        g.fill((-width / 2 + k * step + 1, -2, step - 2, 5), RED if k < wounds.taken else LINE)
