"""How an agent, a Noise dial and a patron look."""

from pygame import FRect
from pygame.typing import Point, RectLike

from game.rules.campaign.roster import crew_member
from game.rules.campaign.state import Agent
from game.rules.campaign.terms import Patron, Risk
from game.rules.crew import SEGMENTS, Band
from game.rules.skirmish.campaign_bridge import recruit_of
from game.rules.skirmish.units.squads import Recruit
from game.ui.modes.campaign.words import BAND_COLOURS
from game.ui.modes.skirmish.drawing import figures
from game.ui.modes.skirmish.drawing.looks import PROTOCOL_COLOURS, agent_figure
from game.ui.modes.skirmish.hud.cards import portrait
from game.ui.render.canvas import Canvas
from game.ui.render.shapes import arc
from game.ui.render.sprites import sprite
from game.ui.render.theme import AMBER, CYAN, GOOD, INK, MAGENTA, MUTED, RAISED, RED, TEXT, blend

PATRON_COLOURS = {
    Patron.OKADA: CYAN,
    Patron.AUNTIE: AMBER,
    Patron.VERGE: "#8FB4FF",
    Patron.PELL: GOOD,
    Patron.MOTH: MAGENTA,
}
RISK_COLOURS = {Risk.INTRO: MUTED, Risk.EASY: GOOD, Risk.STANDARD: AMBER, Risk.HARD: RED}
GAP = 10
"""Degrees between two segments of a dial."""


def recruit(agent: Agent) -> Recruit:
    return recruit_of(crew_member(agent))


def colour(agent: Agent) -> str:
    return PROTOCOL_COLOURS[agent.protocol]


def face(g: Canvas, agent: Agent, rect: RectLike) -> None:
    portrait(g, agent.protocol, rect, recruit(agent).scheme)


def miniature(g: Canvas, agent: Agent, at: Point, ppi: float, facing: int = 2) -> None:
    figure, base = agent_figure(agent.protocol, recruit(agent).scheme), agent.protocol.slug
    for cutout in reversed(figures.cutouts(f"figures/{figure}", f"bases/{base}", facing, g.pixels(ppi))):
        g.stamp(cutout.picture, at, cutout.offset)


def dial(g: Canvas, at: Point, radius: float, noise: int) -> None:
    """Draw the Noise dial: six segments, clockwise from the top, each in the colour of its band."""
    g.disc(at, radius + 3, INK)
    step = 360 / SEGMENTS
    for k in range(SEGMENTS):
        start, end, own = k * step - 90 + GAP / 2, (k + 1) * step - 90 - GAP / 2, BAND_COLOURS[Band.of(k + 1)]
        wedge = [*arc((0, 0), radius, start, end, 6), *reversed(arc((0, 0), radius * 0.6, start + 2, end - 2, 6))]
        g.shape(wedge, at, own if k < noise else blend(RAISED, own, 0.16), None)
    g.text(str(noise), at, max(radius * 0.8, 14), BAND_COLOURS[Band.of(noise)] if noise else TEXT, "head", "center")


def patron_portrait(g: Canvas, patron: Patron, rect: RectLike) -> None:
    """A patron, as the safehouse's screen shows them."""
    box, tint = FRect(rect), PATRON_COLOURS[patron]
    g.image(sprite(f"campaign/{patron.slug}"), box)
    g.fill((box.x, box.bottom - 3, box.w, 3), tint)
