"""A backdrop through a camera."""

import itertools
from collections.abc import Sequence

from pygame import Vector2 as V

from game.engine.stepped_task import Steps
from game.ui.kit.camera import Camera
from game.ui.render.canvas import Stroke
from game.ui.render.gui import Gui
from game.ui.render.terrain.baking.backdrop import ART_PPI, MARGIN, Backdrop
from game.ui.render.terrain.baking.lighting import SKETCH
from game.ui.render.terrain.chunk_cache import Sprite
from game.ui.render.terrain.ground import Ground
from game.ui.render.terrain.ground_chunks import SQUARE, Floor, Square
from game.ui.render.terrain.occlusion import Occlusion
from game.ui.render.terrain.table_renderer import TableRenderer
from game.ui.render.theme import INK

BAKED_AHEAD = {SKETCH: 250, ART_PPI: 130, ART_PPI // 2: 130}
"""For each scale, how many squares round the camera are baked before they are wanted. 130 cover 48" by 36"."""
# Design units to the inch.
CLEAR_FROM = 54
HAZIEST_AT = 27
MOST_HAZE = 0.42


class TableView:
    def __init__(self, backdrop: Backdrop) -> None:
        self.backdrop, self.camera, self.occlusion = (
            backdrop,
            Camera(((0, 0), backdrop.inches)),
            Occlusion(backdrop),
        )
        self.steps_back = False
        """Whether the scenery fades as the camera draws away, so that the models stand out."""
        self.renderer = TableRenderer(Floor((-MARGIN, -MARGIN), backdrop.squares, self._ground, INK))

    def _ground(self, ppi: int) -> Ground:
        away = (CLEAR_FROM - ppi / self.camera.scale) / (CLEAR_FROM - HAZIEST_AT)
        return Ground(self.backdrop, ppi, MOST_HAZE * min(max(away, 0), 1) * self.steps_back)

    def draw(
        self, g: Gui, still: Sequence[Sprite] = (), marks: Sequence[Stroke] = (), carried: Sequence[Sprite] = ()
    ) -> None:
        self.renderer.draw(g, self.camera.ppi, self.camera.origin, still, marks, carried)

    def squares_in_view(self) -> list[Square]:
        camera, (across, down) = self.camera, self.backdrop.squares
        first, last = (
            (camera.to_world(at) + V(MARGIN)) // SQUARE for at in (camera.view.topleft, camera.view.bottomright)
        )
        columns = range(max(int(first.x), 0), min(int(last.x) + 1, across))
        return [(x, y) for y in range(max(int(first.y), 0), min(int(last.y) + 1, down)) for x in columns]

    def bake_ahead(self, ppi: int, around: V) -> Steps[None]:
        """Bakes the table round a point at that scale, so that a view of it has only to be resized."""
        middle = (around + V(MARGIN)) / SQUARE - V(0.5)
        squares = itertools.product(*map(range, self.backdrop.squares))
        for x, y in sorted(squares, key=middle.distance_to)[: BAKED_AHEAD[ppi]]:
            yield from self.backdrop.baking(x, y, ppi)
