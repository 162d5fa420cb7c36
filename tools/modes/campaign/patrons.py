"""The patrons' portraits: each is a video call, with the caller a silhouette against the light."""

from pathlib import Path

import numpy as np

from game.rules.campaign.terms import Portrait
from game.ui.modes.campaign.looks import PATRON_COLOURS
from tools.art.images import reduced, save
from tools.art.render import PORTRAIT, Rays, blur, mix, smooth, surface
from tools.art.sculpt import Array, Model, rgb, unit
from tools.modes.campaign import backdrops, busts

WINDOW = (-0.32, 0.32, 1.03, 1.78)
PPI = 700
OVERSAMPLE = 2
NIGHT = rgb("#05060F")
SCENES = {
    Portrait.OKADA: (backdrops.screens, busts.okada),
    Portrait.AUNTIE: (backdrops.lanterns, busts.auntie),
    Portrait.VERGE: (backdrops.harbour, busts.verge),
    Portrait.PELL: (backdrops.blinds, busts.pell),
    Portrait.MOTH: (backdrops.moth, None),
}


def _backlit(model: Model, behind: Array) -> Array:
    """The brightness of a bust over its backdrop. Light wraps round the edges and leaves the face dark."""
    a, b = PORTRAIT
    rays = Rays(WINDOW, PPI * OVERSAMPLE, a, (0, b, -a))
    depth, owner = rays.trace(model)
    j, i = np.nonzero(owner >= 0)
    normal, _, colour, (_, _, emit, *_) = surface(model, owner[j, i], rays.point(i, j, depth[j, i]), 0.008)
    key = smooth(0.12, 0.5, unit((0.72, 0.62, 0.3)) @ normal)
    rim = smooth(0.25, 0.6, unit((-0.62, 0.66, 0.42)) @ normal)
    fill = np.maximum(unit((0.7, -0.45, 0.55)) @ normal, 0) ** 2
    # The body shades itself, so light from behind reaches only what is near the outline.
    wrap = 0.12 + 0.88 * smooth(0.02, 0.3, blur((owner < 0).astype(float), 22)[j, i])
    pale = colour.mean(0)
    light = behind.copy()
    light[j, i] = mix(0.015 + pale * (0.04 + 0.22 * fill) + wrap * (1.05 * key + 0.65 * rim), 1.3, emit)
    return light


def _on_screen(light: Array, tint: Array) -> Array:
    """Brightness as a one-colour screen shows it, with bloom and scan lines."""
    light = light + blur(np.maximum(light - 0.6, 0), 5) * 0.6 + blur(np.maximum(light - 0.4, 0), 22) * 0.35
    light = (light * (0.93 + 0.07 * np.cos(np.arange(len(light)) * 2 * np.pi / 5))[:, None])[..., None]
    colour = mix(NIGHT, mix(tint * tint, tint, smooth(0, 0.7, light)), np.clip(light / 0.85, 0, 1))
    return np.dstack([mix(colour, 1, smooth(0.75, 1.5, light) * 0.9), np.ones_like(light)])


def bake_patron(patron: Portrait, path: Path) -> None:
    (backdrop, bust), (left, right, bottom, top) = SCENES[patron], WINDOW
    rows, columns = np.mgrid[: round((top - bottom) * PPI * OVERSAMPLE), : round((right - left) * PPI * OVERSAMPLE)]
    light = backdrop(columns / columns.shape[1] * 2 - 1, (1 - rows / len(rows) * 2) * len(rows) / rows.shape[1])
    if bust:
        light = _backlit(bust(), light)
    save(_on_screen(reduced(light[..., None], 1 / OVERSAMPLE)[..., 0], rgb(PATRON_COLOURS[patron])), path)
