"""A backdrop through a camera."""

from collections.abc import Sequence
from functools import partial

from pygame import Vector2 as V

from game.engine.steps import Steps
from game.ui.canvas import Stroke
from game.ui.gui import Gui
from game.ui.table.backdrop import MARGIN, Backdrop
from game.ui.table.camera import Camera
from game.ui.table.ground import Ground
from game.ui.table.lighting import SKETCH
from game.ui.table.projector import Projector
from game.ui.table.squares import SQUARE, Floor, Square
from game.ui.table.tableau import Sprite
from game.ui.table.veils import Veils
from game.ui.theme import INK

SKETCHED = 250


class TableView:
    def __init__(self, backdrop: Backdrop) -> None:
        self.backdrop, self.camera, self.veils = backdrop, Camera(backdrop.inches), Veils(backdrop)
        self.projector = Projector(Floor((-MARGIN, -MARGIN), backdrop.squares, partial(Ground, backdrop), INK))

    def draw(
        self, g: Gui, still: Sequence[Sprite] = (), marks: Sequence[Stroke] = (), carried: Sequence[Sprite] = ()
    ) -> None:
        self.projector.draw(g, self.camera.ppi, self.camera.origin, still, marks, carried)

    def squares_in_view(self) -> list[Square]:
        camera, (across, down) = self.camera, self.backdrop.squares
        first, last = (
            (camera.to_table(at) + V(MARGIN)) // SQUARE for at in (camera.view.topleft, camera.view.bottomright)
        )
        columns = range(max(int(first.x), 0), min(int(last.x) + 1, across))
        return [(x, y) for y in range(max(int(first.y), 0), min(int(last.y) + 1, down)) for x in columns]

    def sketch(self) -> Steps[None]:
        """Bakes a coarse picture of the table round the view, for any zoom or glide to use."""
        for square in self.projector.nearest()[:SKETCHED]:
            yield from self.backdrop.baking(*square, SKETCH)
