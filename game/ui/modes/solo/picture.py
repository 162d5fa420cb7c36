"""The picture at the left of the screen: the place, and whoever is fighting in it."""

import math

import pygame
from pygame import FRect, Surface
from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.rules.solo.book import Enemy
from game.rules.solo.combat.attacks import Attack, boxes_left
from game.rules.solo.state import HERO, Engagement, Run
from game.ui.modes.skirmish.drawing.figures import cutouts
from game.ui.modes.solo.playback import Playback
from game.ui.modes.solo.presenters import TUMBLE
from game.ui.render.gui import Gui
from game.ui.render.sprites import sprite
from game.ui.render.theme import GOLD, LINE

RAINY = ("street", "night-market", "noodle-stall", "alley", "rooftops", "checkpoint", "flooded-street", "quay")
MINIATURES = {
    "guard": "human-1",
    "swat": "human-2",
    "elite": "cyborg-3",
    "civilian": "civilian-1",
    "turret": "turret-2",
}
"""Where a book's word for a figure is not the miniature's name."""
SPOTS = {1: [(0.77, 0.74)], 2: [(0.62, 0.56), (0.78, 0.84)], 3: [(0.56, 0.46), (0.82, 0.62), (0.66, 0.88)]}
SPOTS[4] = [(0.55, 0.42), (0.83, 0.52), (0.58, 0.76), (0.84, 0.88)]


@scene_cache(2)
def _blurred(place: str, size: tuple[int, int], light: int) -> Surface:
    small = pygame.transform.gaussian_blur(pygame.transform.smoothscale(sprite(f"solo/{place}.jpg"), (120, 105)), 2)
    small.fill((light, light, light), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(small, size).convert()


def backdrop(g: Gui, place: str) -> None:
    g.stamp(_blurred(place, g.surface.size, 60), (0, 0))


def illustration(g: Gui, box: FRect, place: str, behind_a_fight: bool = False) -> None:
    if behind_a_fight:
        g.stamp(_blurred(place, (g.pixels(box.w), g.pixels(box.h)), 190), box.topleft)
    else:
        g.image(sprite(f"solo/{place}.jpg"), box)
    g.panel(box, None, LINE, 0, 2)


def fighters(g: Gui, box: FRect, playback: Playback) -> None:
    world, thrown = playback.world, playback.thrown
    enemies, hero = world.get(HERO, Engagement).enemies, world.get(HERO, Run).figure
    spots = {
        who: V(box.x + x * box.w, box.y + y * box.h)
        for who, (x, y) in zip(enemies, SPOTS[len(enemies)], strict=True)
    }
    spots[HERO] = V(box.x + 0.2 * box.w, box.y + 0.78 * box.h)
    attack = thrown.throw if thrown and isinstance(thrown.throw, Attack) and playback.beat else None
    since = playback.age - TUMBLE if playback.beat and playback.beat.sound == "dice-6" else -1
    ppi, chest = g.pixels(box.w * (0.24, 0.21, 0.19, 0.175)[len(enemies) - 1]), box.w * 0.21
    with g.clipped(box):
        for who, at in sorted(spots.items(), key=lambda each: each[1].y):
            if attack and attack.attacker == who and not attack.part and 0 < since < 0.3:
                at = at.lerp(spots[attack.target], 0.45 * math.sin(since / 0.3 * math.pi))
            figure, base, facing = (hero, hero, 0) if who == HERO else (world.get(who, Enemy).figure, "hsec-0", 3)
            figure = MINIATURES.get(figure, figure)
            with g.faded(1 if who == HERO or boxes_left(world, who) else 0.3):
                for cutout in reversed(cutouts(f"figures/{figure}", f"bases/{base}", facing, ppi)):
                    g.stamp(cutout.picture, at, cutout.offset)
        if attack and thrown and attack.part and 0 < since < 0.15:
            wide = 0 if attack.passes(thrown.faces) else chest
            g.line([spots[attack.attacker] - (0, chest), spots[attack.target] - (0, chest + wide)], GOLD, 3)
        if (beat := playback.beat) and beat.who:
            g.tag(beat.words, spots[beat.who] - (0, 1.45 * chest + 50 * playback.age), beat.colour, 28, solid=True)
