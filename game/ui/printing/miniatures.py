"""Folding paper miniatures, each of which stands on a base of its own."""

from functools import partial

from reportlab.lib.utils import ImageReader

from game.rules.skirmish import components as c
from game.rules.skirmish.constants import BASE
from game.rules.skirmish.roster import name, side
from game.rules.skirmish.terms import Side
from game.translation import tr
from game.ui.printing.paper import AMBER, BLUE, GREY, INCH, PALE, RED, Cutout, Printout
from game.ui.printing.pictures import BACK, FRONT, Art
from game.ui.printing.plan import TRUE_SCALE
from game.ui.printing.scenario import Scenario

WIDTH = BASE * TRUE_SCALE
FACE = 1.45 * INCH
"""The height of the front, and of the back."""
MOST_OF_A_KIND = 12
COLOURS = {Side.AGENTS: BLUE, Side.HSEC: RED, Side.NEUTRAL: AMBER}


def _draw_miniature(out: Printout, faces: list[ImageReader | None], called: str, number: str, colour: str) -> None:
    """The two faces meet head to head, and each has half of the base at its feet."""
    canvas, radius = out.canvas, WIDTH / 2
    canvas.translate(radius, radius + FACE)
    for face in faces:
        if face:
            canvas.drawImage(
                face, 2 - radius, 12 - FACE, WIDTH - 4, FACE - 16, preserveAspectRatio=True, anchor="s"
            )
        out.text(called, 0, 3.5 - FACE, 7, "bold", colour, align=0.5, fit=WIDTH - 4)
        out.text(number, 0, -FACE - radius * 0.62, 12, "head", colour, align=0.5)
        out.pen(GREY, 0.4)
        canvas.lines([(edge, 0, edge, -FACE) for edge in (-radius, radius)])
        out.pen(colour, 1)
        canvas.arc(-radius, -FACE - radius, radius, radius - FACE, 180, 180)
        out.pen(PALE, 0.5, dash=(2, 2))
        canvas.line(-radius, -FACE, radius, -FACE)
        canvas.rotate(180)
    canvas.line(-radius, 0, radius, 0)


def print_miniatures(out: Printout, scenario: Scenario, art: Art) -> None:
    world, cutouts = scenario.world, []
    counts = dict.fromkeys((*scenario.friends, *(entity for entity, _ in world.all(c.Asset))), 1) | scenario.enemies
    for model, count in counts.items():
        if world.has(model, c.Base):
            faces = [art.figure(world, model, facing) for facing in (FRONT, BACK)]
            for number in range(1, min(count, MOST_OF_A_KIND) + 1):
                label, colour = str(number) * (count > 1), COLOURS[side(world, model)]
                draw = partial(_draw_miniature, out, faces, name(world, model), label, colour)
                cutouts.append(Cutout(WIDTH, WIDTH + 2 * FACE, draw))
    note = tr(
        "Cut each one out. Fold it at the heads, glue the faces together, and fold the base's halves outward."
    )
    out.arrange(tr("Miniatures"), note, cutouts, gap=3)
