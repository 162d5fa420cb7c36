"""The table with all that lies and stands on it."""

from collections.abc import Callable, Sequence

from game.ui.modes.skirmish.drawing import markings, miniatures
from game.ui.modes.skirmish.drawing.stage import Stage
from game.ui.render.gui import Gui
from game.ui.render.terrain.chunk_cache import Sprite


def draw(g: Gui, stage: Stage, washes: Sequence[Sprite] = (), under: Callable[[Gui], None] | None = None) -> None:
    """`under` draws what belongs beneath the miniatures."""
    with g.noting() as marks:
        markings.draw_flat(g, stage)
        if under:
            under(g)
    stage.view.draw(g, [*washes, *miniatures.still_sprites(stage)], marks, miniatures.carried_sprites(stage))
