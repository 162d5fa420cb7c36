"""No fact is told by colour alone, and the colours that help are apart for every kind of dichromat."""

import itertools

import numpy as np
import pygame
import pytest

from game.rules.skirmish.constants import TIER_DICE
from game.ui.input import seat_marks
from game.ui.modes.skirmish.drawing.looks import PROTOCOL_COLOURS
from game.ui.render import theme
from game.ui.render.canvas import Canvas
from tools.tour.text_checks import TextChecker
from tools.tour.vision import VISIONS, seen_with

APART = 20
"""In CIE 1976 units, of which about 2.3 can just be noticed."""


def lab(vision, colour):
    shares = seen_with(vision, pygame.Color(colour)[:3]) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    xyz = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]]) @ linear
    x, y, z = np.cbrt(xyz / (0.9505, 1, 1.089))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def test_the_simulation_confuses_what_each_dichromat_confuses():
    for vision, pair in (("deuteranopia", ("#B05A28", "#6E821E")), ("tritanopia", ("#00B4C8", "#00BE96"))):
        others = [other for other in VISIONS if (other == "tritanopia") != (vision == "tritanopia")]
        gaps = {each: np.linalg.norm(lab(each, pair[0]) - lab(each, pair[1])) for each in VISIONS}
        assert gaps[vision] < APART < min(gaps[other] for other in others)


@pytest.mark.parametrize("vision", VISIONS)
def test_sides_seats_and_verdicts_differ_in_colour(vision):
    pairs = [(theme.RED, colour) for colour in (theme.GOOD, *PROTOCOL_COLOURS.values())]
    pairs += itertools.combinations(seat_marks.COLOURS, 2)
    gaps = {pair: round(np.linalg.norm(lab(vision, pair[0]) - lab(vision, pair[1]))) for pair in pairs}
    assert {pair: gap for pair, gap in gaps.items() if gap < APART} == {}


def test_tiers_and_seats_differ_in_outline(ui):
    def outline(draw):
        g = Canvas(pygame.Surface((1920, 1080), pygame.SRCALPHA))
        draw(g)
        return pygame.surfarray.array_alpha(g.surface.subsurface(0, 0, 60, 60)) > 127

    dice = [outline(lambda g, die=die: g.die(die, (30, 30), 12, theme.RED)) for die in TIER_DICE.values()]
    marks = [
        outline(lambda g, seat=seat: seat_marks.mark(g, seat, (30, 30))) for seat in range(len(seat_marks.COLOURS))
    ]
    for a, b in (*itertools.combinations(dice, 2), *itertools.combinations(marks, 2)):
        assert (a ^ b).sum() > 0.12 * (a | b).sum()


def test_the_proof_reader_finds_text_that_is_cut_lost_or_crossed(ui):
    g = TextChecker(pygame.Surface((1920, 1080)))
    g.text("A sound line", (10, 20))
    assert g.faults() == []
    g.text("Far too long for its place", (10, 60), fit=60)
    g.text("Over the edge", (1900, 100))
    g.text("On top", (20, 22))
    assert [fault.split()[0] for fault in g.faults()] == ["cut", "off", "'A"]
