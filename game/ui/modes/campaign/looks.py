"""How an agent, a Noise dial and a patron look."""

from pathlib import Path

import PIL.Image
import PIL.ImageOps
import pygame
from pygame import FRect, Surface
from pygame.typing import Point, RectLike

from game.engine.caches import scene_cache
from game.rules.campaign.roster import crew_member
from game.rules.campaign.state import Agent
from game.rules.campaign.story import Patron
from game.rules.campaign.terms import Portrait, Risk
from game.rules.crew import SEGMENTS, Band
from game.rules.growth import Rank
from game.rules.skirmish.campaign_bridge import recruit_of
from game.rules.skirmish.units.squads import Recruit
from game.tiled.images import check_picture
from game.tiled.limits import Fault
from game.ui.modes.campaign.words import BAND_COLOURS
from game.ui.modes.skirmish.drawing import figures
from game.ui.modes.skirmish.drawing.looks import PROTOCOL_COLOURS, agent_figure
from game.ui.modes.skirmish.drawing.portraits import portrait
from game.ui.render.canvas import Canvas
from game.ui.render.shapes import arc
from game.ui.render.sprites import sprite
from game.ui.render.theme import AMBER, CYAN, GOLD, GOOD, INK, MAGENTA, MUTED, RAISED, RED, TEXT, blend

PATRON_COLOURS = {
    Portrait.OKADA: CYAN,
    Portrait.AUNTIE: AMBER,
    Portrait.VERGE: "#8FB4FF",
    Portrait.PELL: GOOD,
    Portrait.MOTH: MAGENTA,
}
RISK_COLOURS = {Risk.INTRO: MUTED, Risk.EASY: GOOD, Risk.STANDARD: AMBER, Risk.HARD: RED}
PORTRAIT_SIZE = (448, 525)
GAP = 10
"""Degrees between two segments of a dial."""


def recruit(agent: Agent) -> Recruit:
    return recruit_of(crew_member(agent))


def colour(agent: Agent) -> str:
    return PROTOCOL_COLOURS[agent.protocol]


def face(g: Canvas, agent: Agent, rect: RectLike) -> None:
    portrait(g, agent.protocol, rect, recruit(agent).scheme)
    box = FRect(rect)
    rank_mark(g, agent, (box.right - box.w * 0.17, box.bottom - box.w * 0.2), box.w * 0.2)


def rank_mark(g: Canvas, agent: Agent, at: Point, radius: float) -> None:
    """The badge of an agent who has been promoted."""
    if agent.perks:
        g.disc(at, radius, INK, GOLD, 1.5)
        g.icon(Rank.of(agent.perks).slug, at, radius * 1.25, GOLD, max(radius / 8, 1.4))


def miniature(g: Canvas, agent: Agent, at: Point, ppi: float, facing: int = 2) -> None:
    figure, base = agent_figure(agent.protocol, recruit(agent).scheme), agent.protocol.slug
    for cutout in reversed(figures.cutouts(f"figures/{figure}", f"bases/{base}", facing, g.pixels(ppi))):
        g.stamp(cutout.picture, at, cutout.offset)
    rank_mark(g, agent, (at[0] + ppi * 0.38, at[1] + ppi * 0.26), ppi * 0.16)


def dial(g: Canvas, at: Point, radius: float, noise: int) -> None:
    """Draw the Noise dial: six segments, clockwise from the top, each in the colour of its band."""
    g.disc(at, radius + 3, INK)
    step = 360 / SEGMENTS
    for k in range(SEGMENTS):
        start, end, own = k * step - 90 + GAP / 2, (k + 1) * step - 90 - GAP / 2, BAND_COLOURS[Band.of(k + 1)]
        wedge = [*arc((0, 0), radius, start, end, 6), *reversed(arc((0, 0), radius * 0.6, start + 2, end - 2, 6))]
        g.shape(wedge, at, own if k < noise else blend(RAISED, own, 0.16), None)
    g.text(str(noise), at, max(radius * 0.8, 14), BAND_COLOURS[Band.of(noise)] if noise else TEXT, "head", "center")


def patron_colour(patron: Patron) -> str:
    return next((colour for each, colour in PATRON_COLOURS.items() if each.slug == patron.portrait), CYAN)


@scene_cache(8)
def _picture(portrait: str) -> Surface | None:
    """A shipped portrait, or an author's picture cut to that shape. None if there is none, or it has gone."""
    if any(each.slug == portrait for each in Portrait):
        return sprite(f"campaign/{portrait}")
    try:
        check_picture(Path(portrait))
        with PIL.Image.open(portrait) as image:
            cut = PIL.ImageOps.fit(PIL.ImageOps.exif_transpose(image).convert("RGBA"), PORTRAIT_SIZE)
    except (Fault, OSError):
        return None
    return pygame.image.frombytes(cut.tobytes(), cut.size, "RGBA").convert_alpha()


def patron_portrait(g: Canvas, patron: Patron, rect: RectLike) -> None:
    """A patron, as the safehouse's screen shows them."""
    box, tint = FRect(rect), patron_colour(patron)
    if picture := patron.portrait and _picture(patron.portrait):
        g.image(picture, box)
    else:
        g.fill(box, RAISED)
        g.icon("signal", box.center, box.w / 2, tint, 2.5)
    g.fill((box.x, box.bottom - 3, box.w, 3), tint)
