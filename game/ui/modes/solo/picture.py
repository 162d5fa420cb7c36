"""The picture at the left of the screen: the place, and whoever is fighting in it."""

import os

import PIL.Image
import PIL.ImageOps
import pygame
from pygame import FRect, Surface
from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.engine.world import World
from game.rules.solo.book import BOOK_FIGURES, FIGURES, PICTURE, PLACES, Enemy
from game.rules.solo.combat.attacks import Attack, boxes_left
from game.rules.solo.combat.fight import gone
from game.rules.solo.state import HERO, Engagement, Fighter, Run, sheet_of
from game.rules.solo.terms import Exit, Health
from game.ui.kit import effects
from game.ui.kit.camera import Camera
from game.ui.kit.stage import Stage
from game.ui.kit.stage_components import Effect, Token
from game.ui.modes.skirmish.drawing.figures import cutouts
from game.ui.render.canvas import Canvas
from game.ui.render.gui import Gui
from game.ui.render.sprites import sprite
from game.ui.render.theme import GOLD, LINE

RAINY = (
    "street",
    "night-market",
    "noodle-stall",
    "alley",
    "rooftops",
    "checkpoint",
    "flooded-street",
    "quay",
    "noodle-stall-empty",
    "alley-empty",
)
RIFLE_WEIGHT = 10
LARGEST = 1600
"""Pixels along the side of an author's picture, as it is kept."""
MINIATURES = {
    "guard": "human-1",
    "swat": "human-2",
    "elite": "cyborg-3",
    "civilian": "civilian-1",
    "turret": "turret-2",
}
"""Where a book's word for a figure is not the miniature's name."""
SHAPE = 7 / 8
"""The picture's height, as a share of its width."""
FIGURE_SHARES = (0.24, 0.21, 0.19, 0.175)
"""An inch as a share of the picture's width, by the number of enemies."""
SPOTS = {
    1: [(0.77, 0.74)],
    2: [(0.62, 0.56), (0.78, 0.84)],
    3: [(0.56, 0.46), (0.82, 0.62), (0.66, 0.88)],
    4: [(0.55, 0.42), (0.83, 0.52), (0.58, 0.76), (0.84, 0.88)],
}
"""Where the enemies stand, as shares of the picture, by their number."""


def _changed_at(name: str) -> float:
    """When an author's picture was last saved, so that a new one is shown. 0 for the game's own."""
    path = name.removeprefix(PICTURE)
    return os.path.getmtime(path) if name.startswith(PICTURE) and os.path.isfile(path) else 0


@scene_cache(4)
def _place(name: str, changed_at: float) -> Surface:
    """The picture of a place. A save outlives its book's files, so one that has gone gives way to the street."""
    if not name.startswith(PICTURE):
        return sprite(f"solo/{name}.jpg")
    try:
        with PIL.Image.open(name.removeprefix(PICTURE)) as image:
            image.thumbnail((LARGEST, LARGEST))
            upright = (PIL.ImageOps.exif_transpose(image) or image).convert("RGBA")
    except OSError:
        return _place(PLACES[0], 0)
    return pygame.image.frombytes(upright.tobytes(), upright.size, "RGBA").convert_alpha()


@scene_cache(3)
def _blurred(picture: Surface, size: tuple[int, int], light: int) -> Surface:
    small = pygame.transform.gaussian_blur(pygame.transform.smoothscale(picture, (120, 105)), 2)
    small.fill((light, light, light), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(small, size).convert()


def backdrop(g: Gui, place: str) -> None:
    g.stamp(_blurred(_place(place, _changed_at(place)), g.surface.size, 60), (0, 0))


def illustration(g: Gui, box: FRect, place: str, behind_a_fight: bool = False) -> None:
    """Draw a place. An author's picture of another shape is shown whole, over a blurred copy."""
    picture, is_own = _place(place, _changed_at(place)), place.startswith(PICTURE)
    if behind_a_fight or is_own:
        g.stamp(_blurred(picture, (g.pixels(box.w), g.pixels(box.h)), 190 if behind_a_fight else 90), box.topleft)
    if not behind_a_fight:
        g.image(picture, FRect(picture.get_rect()).fit(box) if is_own else box)
    g.panel(box, None, LINE, 0, 2)


def new_stage(world: World) -> Stage:
    """The stage of the fighters. Its lengths are inches, of a picture that is wider the more enemies there are."""
    return Stage(Camera((0, 0, 1, 1), fills_view=True, closest=1000), world, _populate)


def _populate(stage: Stage, before: World | None) -> None:
    world, fight = stage.world, stage.world.find(HERO, Engagement)
    if fight is None:
        stage.keep_only(set())
        return
    width = 1 / FIGURE_SHARES[len(fight.enemies) - 1]
    stage.camera.extent = FRect(0, 0, width, width * SHAPE)
    for who, (x, y) in {
        **dict(zip(fight.enemies, SPOTS[len(fight.enemies)], strict=True)),
        HERO: (0.2, 0.78),
    }.items():
        hero = world.get(HERO, Run).figure
        figure, base, facing = (
            (_hero(world), hero, 0) if who == HERO else (miniature(world.get(who, Enemy).figure), "hsec-0", 3)
        )
        looks = figure, base, facing, _is_up(world, who)
        stage.place(who, V(x, y * SHAPE) * width, Token(_draw_fighter, looks))
    stage.keep_only({who for who in (HERO, *fight.enemies) if who not in gone(world)})


def _is_up(world: World, who: int) -> bool:
    if who == HERO:
        return sheet_of(world).health is not Health.DEAD
    return bool(boxes_left(world, who)) and world.get(HERO, Engagement).exit is not Exit.INTERROGATED


def miniature(figure: str) -> str:
    """The name of the sprite that stands for a book's figure."""
    if figure.startswith(PICTURE):
        return figure if _changed_at(figure) else miniature(FIGURES[0])
    return f"solo/enemies/{figure}" if figure in BOOK_FIGURES else f"figures/{MINIATURES.get(figure, figure)}"


def _hero(world: World) -> str:
    """The sprite of the hero. The book's own holds what the fight says, and a campaign's agent keeps its looks."""
    run, weapon = world.get(HERO, Run), world.get(HERO, Fighter).weapon
    if run.side_job is not None or (weapon and weapon.is_gun and weapon.weight >= RIFLE_WEIGHT):
        return f"figures/{run.figure}"
    return "solo/hero/" + ("unarmed" if weapon is None else "pistol" if weapon.is_gun else "blade")


@scene_cache(8)
def _fallen(figure: str, facing: int, ppi: int) -> Surface:
    """The figure knocked on to its back."""
    lying = pygame.transform.rotozoom(cutouts(figure, None, facing, ppi)[0].picture, -80 if facing else 80, 1)
    lying.fill((170, 160, 175), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale_by(lying, (0.9, 0.75))


def _draw_fighter(g: Canvas, at: V, camera: Camera, figure: str, base: str, facing: int, is_up: bool) -> None:
    if is_up:
        for cutout in reversed(cutouts(figure, f"bases/{base}", facing, camera.ppi)):
            g.stamp(cutout.picture, at, cutout.offset)
    else:
        with g.faded(0.55):
            for cutout in reversed(cutouts(f"bases/{base}", None, 0, camera.ppi)):
                g.stamp(cutout.picture, at, cutout.offset)
        lying = _fallen(figure, facing, camera.ppi)
        g.stamp(lying, at, (lying.width * -0.52, lying.height * -0.58))


def attack(stage: Stage, throw: Attack, is_hit: bool) -> list[Effect]:
    """A shot's tracer, or a blow's slash."""
    attacker, target = stage.placement(throw.attacker), stage.placement(throw.target)
    if attacker is None or target is None:
        return []
    if throw.part:
        return [effects.tracer(stage, attacker.at, target.at, is_hit, GOLD)]
    return [effects.slash(stage, target.at, GOLD)] if is_hit else []


def fighters(g: Gui, box: FRect, stage: Stage) -> None:
    stage.camera.fit(box, g.scale)
    with g.clipped(box):
        stage.draw_overlays(g)
        stage.draw_effects(g)
