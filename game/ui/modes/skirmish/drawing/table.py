"""The table with all that lies and stands on it."""

from collections.abc import Callable, Hashable, Sequence

from game.engine.world import World
from game.rules.skirmish.components import Position, Trooper, Wounds
from game.ui.modes.skirmish.drawing import badges, markings, miniatures
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.scripted import drawing as scripted
from game.ui.render.gui import Gui
from game.ui.render.terrain.chunk_cache import Sprite
from game.ui.render.terrain.view import TableView


def new_stage(view: TableView, world: World) -> TableStage:
    return TableStage(view, world, _populate)


def _concerns_no_other(world: World, before: World, entity: int) -> bool:
    """Whether the entity's change alters no other's looks, so that a step of H-SEC's redoes only a few."""
    if world.has(entity, Trooper):
        return True
    if not (world.has(entity, Wounds) and entity in before):
        return False
    now, then = (
        [each for each in which.snapshot()[entity - 1] if not isinstance(each, Wounds)] for which in (world, before)
    )
    return now == then


def _populate(stage: TableStage, before: World | None) -> None:
    """Make a piece of everything on the table."""
    world, keys = stage.world, set[Hashable]()
    changed = set(world.differing_from(before)) if before else None
    if before and changed and not all(_concerns_no_other(world, before, entity) for entity in changed):
        changed = None
    for entity, position in world.all(Position):
        if changed is None or entity in changed or not (placement := stage.placement(entity)):
            stage.place(entity, position.at, miniatures.figure(stage, entity), badges.badge(world, entity))
        elif placement.rest != position.at:
            stage.place(entity, position.at)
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
