"""Writes a mission's PDF, or its image for a virtual tabletop."""

import io
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import PIL.Image
from pygame import Rect
from pygame import Vector2 as V

from game.content.work import Work, replacing
from game.engine.world import World
from game.rules.skirmish import components as c
from game.tiled.model import MapError, TiledMap
from game.translation import tr
from game.ui.authoring.tiled_picture import IMAGE_KINDS, LONGEST_SIDE
from game.ui.kit.camera import USUAL
from game.ui.modes.skirmish.drawing import markings
from game.ui.modes.skirmish.drawing.table import new_stage
from game.ui.modes.skirmish.scripted.drawing import draw_changing_terrain
from game.ui.printing.briefing_sheet import print_briefing
from game.ui.printing.miniatures import print_miniatures
from game.ui.printing.paper import Paper, Printout
from game.ui.printing.pictures import Art
from game.ui.printing.scenario import Scenario
from game.ui.printing.stat_cards import print_cards
from game.ui.printing.table_pages import TablePages
from game.ui.printing.tokens import print_tokens
from game.ui.render.gui import Gui
from game.ui.render.terrain.baking.pictures import from_pillow, to_pillow
from game.ui.render.terrain.view import TableView

T = TypeVar("T")
USUAL_PPI = 100


def _between(low: float, high: float, work: Work[T]) -> Work[T]:
    """Work that is one part of more."""
    while True:
        try:
            share = next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield low + (high - low) * share


def _write(out: Path, save: Callable[[Path], object]) -> None:
    try:
        with replacing(out) as draft:
            save(draft)
    except OSError as error:
        raise MapError(out, tr("it cannot be written: {strerror}", strerror=error.strerror or error)) from error


def write_pdf(tiled: TiledMap, world: World, out: Path, paper: Paper, *, save_ink: bool = False) -> Work[int]:
    """Write the mission that `world` is set up for. Returns the number of pages. Raises MapError."""
    scenario, file = Scenario(world), io.BytesIO()
    printout = Printout(file, paper, scenario.mission.title)
    print_briefing(printout, scenario)
    yield 0.05
    art = Art(tiled, world)
    yield from _between(0.15, 0.85, TablePages(printout, scenario, None if save_ink else art).print())
    for share, section in ((0.85, print_cards), (0.9, print_miniatures), (0.95, print_tokens)):
        yield share
        section(printout, scenario, art)
    pages = printout.canvas.getPageNumber() - 1
    printout.canvas.save()
    _write(out, lambda draft: draft.write_bytes(file.getvalue()))
    return pages


def finest_ppi(tiled: TiledMap) -> int:
    """The most pixels to the inch that the table's image can have."""
    return int(LONGEST_SIDE / max(tiled.width, tiled.height))


def write_image(tiled: TiledMap, world: World, out: Path, ppi: int) -> Work[tuple[int, int]]:
    """Write the table from edge to edge, with nothing on it that moves. Returns its size. Raises MapError."""
    art, inches = Art(tiled, world), V(tiled.width, tiled.height)
    ground = yield from _between(0.1, 0.8, art.ground(Rect((0, 0), round(inches * art.ppi))))
    size = max(round(inches.x * ppi), 1), max(round(inches.y * ppi), 1)
    g = Gui(from_pillow(ground.resize(size, PIL.Image.Resampling.LANCZOS)).convert())
    yield 0.85
    fixed = World(world.snapshot())
    for entity, _ in world.all(c.Door):
        # A door opens and shuts, so only its doorway is part of the picture.
        fixed.put(entity, c.Door(open=True, security=None, locked=False))
    stage = new_stage(TableView(art.backdrop), fixed)
    g.begin(g.surface, ppi / USUAL)
    stage.camera.fit(g.rect, g.scale)
    stage.camera.ppi = ppi
    markings.draw_flat(g, stage)
    draw_changing_terrain(g, stage)
    yield 0.9
    picture, kind = to_pillow(g.surface).convert("RGB"), IMAGE_KINDS[out.suffix.lower()]
    _write(out, lambda draft: picture.save(draft, kind, dpi=(ppi, ppi), quality=90, compress_level=3))
    return size
