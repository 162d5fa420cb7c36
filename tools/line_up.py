"""Draws every miniature as the game does, for docs/art.md."""

import os

import pygame
from pygame import Vector2 as V

from game.paths import data_root
from game.ui.modes.skirmish.drawing.figures import cutouts
from game.ui.render import typeface
from game.ui.render.theme import MUTED
from game.ui.window import open_window
from tools.art.miniatures import BOSSES, FIGURES
from tools.art.paints import TEAM

COLUMNS = 9
PLACE = V(250, 330)
PPI = 108
TIERS = {
    **dict.fromkeys(("hound", "field-medic", "spotter"), 1),
    **dict.fromkeys(("shield-bearer", "marksman", "grenadier", "jammer", "netrunner"), 2),
    **dict.fromkeys(("captain", *BOSSES), 3),
}
"""For the figures whose names do not end in their tier."""


def _base(figure: str) -> str:
    kind = figure.partition("-")[0]
    if kind in TEAM or "agent" in figure:
        return kind if kind in TEAM else "splicer"
    return (
        "asset"
        if kind in ("civilian", "yukori")
        else "hsec-0"
        if kind == "rival"
        else f"hsec-{TIERS.get(figure, figure[-1])}"
    )


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    window = open_window((1280, 720))
    picture = pygame.Surface((COLUMNS * PLACE.x + 20, -(-len(FIGURES) // COLUMNS) * PLACE.y))
    picture.fill("#2C3048")
    for k, figure in enumerate(FIGURES):
        at = V((k % COLUMNS + 0.5) * PLACE.x, (k // COLUMNS + 0.71) * PLACE.y)
        for cutout in reversed(cutouts(f"figures/{figure}", f"bases/{_base(figure)}", 1, PPI)):
            picture.blit(cutout.picture, at + cutout.offset)
        label = typeface.render(figure.removeprefix("drone-agent-"), "body", 18, MUTED)
        picture.blit(label, label.get_rect(center=at + (0, PPI * 0.63)))
    pygame.image.save(picture, data_root() / "docs" / "pictures" / "miniatures.jpg")
    window.destroy()
