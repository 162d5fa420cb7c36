"""The table with all that lies and stands on it."""

from collections.abc import Callable, Hashable, Sequence

from game.engine.world import World
from game.rules.skirmish.components import Position, Trooper
from game.ui.modes.skirmish.drawing import badges, markings, miniatures
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.scripted import drawing as scripted
from game.ui.render.gui import Gui
from game.ui.render.terrain.chunk_cache import Sprite
from game.ui.render.terrain.view import TableView


def new_stage(view: TableView, world: World) -> TableStage:
    return TableStage(view, world, _populate)


def _populate(stage: TableStage, before: World | None) -> None:
    """Make a piece of everything on the table."""
    world, keys = stage.world, set[Hashable]()
    changed = set(world.differing_from(before)) if before else None
    # A change to a trooper alters no other model's looks, so a large H-SEC Phase redoes only those that act.
    if changed and not all(world.has(entity, Trooper) for entity in changed):
        changed = None
    for entity, position in world.all(Position):
        is_stale = changed is None or entity in changed or stage.placement(entity) is None
        stage.place(
            entity,
            position.at,
            *((miniatures.figure(stage, entity), badges.badge(world, entity)) if is_stale else ()),
        )
        keys.add(entity)
    for key, at, token in markings.templates(world):
        stage.place(key, at, token)
        keys.add(key)
    stage.keep_only(keys)


def draw(
    g: Gui, stage: TableStage, washes: Sequence[Sprite] = (), under: Callable[[Gui], None] | None = None
) -> None:
    """Draw the table. `under` draws what belongs beneath the miniatures."""
    stage.labels.begin(stage.camera.view, stage.camera.unit, *stage.faces_and_figures())
    with g.noting() as marks:
        markings.draw_flat(g, stage)
        scripted.draw_flat(g, stage)
        if under:
            under(g)
    figures = stage.sprites()
    stage.view.draw(g, [*washes, *figures.still_sprites], marks, figures.moving_sprites)
    scripted.draw_lines(g, stage)
