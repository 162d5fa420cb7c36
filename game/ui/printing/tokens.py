"""Tokens, the blast template and a ruler."""

from collections.abc import Iterator
from functools import partial

from reportlab.lib.utils import ImageReader

from game.rules.skirmish import components as c
from game.rules.skirmish.constants import BLAST_RADIUS, MOVE, RANGE, SHIELD_WIDTH
from game.rules.skirmish.constants import INCH as TABLE_INCH
from game.rules.skirmish.roster import name, squad
from game.rules.skirmish.terms import Cap, Setback, Trait, Trick
from game.translation import tr
from game.ui.printing.paper import AMBER, BLACK, BLUE, GREEN, GREY, INCH, PALE, PURPLE, RED, Cutout, Printout
from game.ui.printing.pictures import Art
from game.ui.printing.plan import TRUE_SCALE
from game.ui.printing.scenario import Scenario, inches

MARKER = 0.66 * INCH
RULER_PART = 6
"""Inches of the ruler on one strip."""
RULER_WIDTH = 0.55 * INCH
TRICKS = {
    Trait.MARKSMAN: Trick.AIMED,
    Trait.GRENADIER: Trick.LAID,
    Trait.CAPTAIN: Trick.NAMED,
    Trait.SPOTTER: Trick.MARKED,
}
"""The specialists' tricks that last until their next phase."""


def _template(out: Printout) -> Cutout:
    radius = BLAST_RADIUS * TRUE_SCALE

    def draw() -> None:
        out.pen(RED, 0.8)
        out.canvas.circle(radius, radius, radius)
        out.canvas.lines([(radius - 10, radius, radius + 10, radius), (radius, radius - 10, radius, radius + 10)])
        words = tr("BLAST {across}", across=inches(2 * BLAST_RADIUS))
        out.text(words, radius, radius + 40, 26, "head", RED, align=0.5, fit=radius * 1.6)
        note = tr("Centre it on where the grenade lands.")
        out.text(note, radius, radius - 44, 11, colour=GREY, align=0.5, fit=radius * 1.6)

    return Cutout(2 * radius, 2 * radius, draw)


def _ruler(out: Printout) -> Iterator[Cutout]:
    """Strips that are glued end to end, as far as a gun's range."""
    length, tab = RULER_PART * INCH, 0.5 * INCH

    def draw(first: int, is_last: bool) -> None:
        out.pen(BLACK, 0.5)
        out.canvas.rect(0, 0, length, RULER_WIDTH)
        for quarter in range(1, 4 * RULER_PART):
            reach = 14 if quarter % 4 == 0 else 9 if quarter % 2 == 0 else 5
            out.canvas.line(quarter * INCH / 4, RULER_WIDTH, quarter * INCH / 4, RULER_WIDTH - reach)
        for inch in range(first + 1, first + RULER_PART + 1):
            x, is_move = (inch - first) * INCH - 3, inch * TABLE_INCH % MOVE == 0
            out.text(str(inch), x, 13, 11, "head", BLUE if is_move else BLACK, align=1)
            note = tr("Range") if inch * TABLE_INCH == RANGE else tr("Move") if is_move else ""
            out.text(note, x, 4, 7, colour=BLUE, align=1)
        if not is_last:
            out.pen(PALE, 0.5)
            out.canvas.rect(length, 0, tab, RULER_WIDTH)
            out.text(tr("Glue"), length + tab / 2, RULER_WIDTH / 2 - 3, 8, colour=GREY, align=0.5, fit=tab - 4)

    whole = RANGE // TABLE_INCH
    for first in range(0, whole, RULER_PART):
        yield Cutout(out.room, RULER_WIDTH, partial(draw, first, first + RULER_PART >= whole))


def _token(
    out: Printout, words: str, colour: str, across: float = MARKER, picture: ImageReader | None = None
) -> Cutout:
    def draw() -> None:
        radius = across / 2
        if picture:
            out.canvas.drawImage(
                picture, radius * 0.45, radius * 0.72, radius * 1.1, radius, preserveAspectRatio=True
            )
        out.pen(colour, 1.2)
        out.canvas.circle(radius, radius, radius - 0.6)
        y = radius * 0.45 if picture else radius - 3
        out.text(words, radius, y, 8, "bold", colour, align=0.5, fit=across * (0.72 if picture else 0.88))

    return Cutout(across, across, draw)


def _shield(out: Printout) -> Cutout:
    width = SHIELD_WIDTH * TRUE_SCALE

    def draw() -> None:
        out.pen(BLUE, 1.2)
        out.canvas.rect(0, 0, width, MARKER / 2)
        out.text(str(Cap.NANO_SHIELD), width / 2, MARKER / 4 - 3, 8, "bold", BLUE, align=0.5, fit=width - 6)

    return Cutout(width, MARKER / 2, draw)


def _tokens(out: Printout, scenario: Scenario, art: Art) -> Iterator[Cutout]:
    world, agents = scenario.world, len(squad(scenario.world))
    for entity, _ in world.all(c.MapObject):
        comes_or_goes = any(world.has(entity, kind) for kind in (c.Package, c.Pickup, c.OnRoute, c.Reserve))
        if comes_or_goes and not any(world.has(entity, kind) for kind in (c.Base, c.Objective)):
            words = " · ".join(filter(None, (scenario.labels.get(entity), name(world, entity))))
            yield _token(out, words, PURPLE, INCH, art.figure(world, entity))
    caps = (Cap.OVERWATCH, Cap.BLACK_HAT, Cap.WIRED_REFLEX, Cap.TARGET_SYSTEM, Cap.DERMAL_ARMOR, Cap.ADRENAL_BOOST)
    markers = (
        (tr("Turn"), BLACK, 1),
        (tr("Alarm"), RED, world.has(c.MISSION, c.QuietStart)),
        (tr("Wound"), RED, 2 * agents),
        (tr("Hacked"), GREEN, min(sum(terminal.hacks for _, terminal in world.all(c.Terminal)), 10)),
        (tr("Open"), GREEN, min(len(world.all(c.Door)), 10)),
        *((str(cap), BLUE, 2) for cap in caps),
        *((str(setback), AMBER, 2) for setback in (Setback.STUNNED, Setback.OVERLOADED, Setback.HIJACKED)),
        *((str(trick), RED, 2) for trait, trick in TRICKS.items() if trait in scenario.traits),
    )
    for words, colour, count in markers:
        yield from [_token(out, words, colour)] * count
    yield from [_shield(out)] * 2


def print_tokens(out: Printout, scenario: Scenario, art: Art) -> None:
    note = tr("Print at 100%, or actual size. Glue the ruler's strips end to end.")
    out.arrange(
        tr("Template, ruler and tokens"), note, (_template(out), *_ruler(out), *_tokens(out, scenario, art)), gap=4
    )
