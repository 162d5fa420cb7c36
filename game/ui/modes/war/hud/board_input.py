"""The board as a thing to point at: its input, and what is marked on it for the tile under the pointer."""

from collections.abc import Iterator
from functools import partial

from game.rules.war.board.hexes import Hex
from game.rules.war.orders.overwatch import Watching
from game.rules.war.units.stats import Piece, occupants, piece
from game.ui.modes.war.controller import BattleController
from game.ui.modes.war.drawing import goal_marks, markings
from game.ui.modes.war.hud.preview import Preview, watch_preview
from game.ui.render.gui import Gui
from game.ui.render.terrain.chunk_cache import Sprite
from game.ui.render.theme import BLAST, GOLD, MAGENTA, TEXT, fade


class Table:
    def __init__(self, scene: BattleController) -> None:
        self.scene, self.stage, self.selection = scene, scene.stage, scene.selection
        self.legend = ""
        """What this frame's marks on the ground mean."""
        self._has_numbers = False

    def pointed_at(self, tile: Hex | None) -> Piece | None:
        return piece(self.stage.world, occupants(self.stage.world).get(tile, 0)) if tile else None

    def draw(self, g: Gui) -> tuple[Hex | None, Preview | None]:
        """Returns the tile that is being asked about, and what would happen there."""
        scene, stage, view = self.scene, self.stage, self.stage.view

        def click() -> None:
            scene.click(stage.tile_at(scene.app.input.at(scene.app.devices.current)))

        over = g.control(
            "board", g.rect, click, once=True, drag=view.camera.pan, wheel=lambda n: view.camera.zoom(n, g.pointer)
        )
        for key, notches in (("zoom in", 1), ("zoom out", -1)):
            g.shortcut(key, partial(view.camera.zoom, notches, view.camera.view.center))
        g.shortcut("frame", view.camera.frame)
        for spot in view.spots.values() if scene.app.devices.pads else ():
            if view.camera.view.collidepoint(at := view.screen(spot)):
                g.snap(at)
        tile = stage.tile_at(g.pointer) if over and not scene.app.input.dragging else None
        watch = scene.prompt if isinstance(scene.prompt, Watching) else None
        preview = scene.preview(tile) if tile and not watch else None
        self.legend, self._has_numbers = "", False
        with g.noting() as marks:
            washes = [*self._mark(g, tile, preview)] if scene.prompt and not watch else []
            washes += [view.hex(tile, fade(TEXT, 0.12), TEXT)] if tile else []
            if watch and (target := piece(stage.world, watch.target)):
                tile, preview = (
                    target.tile,
                    self.selection.known(watch, partial(watch_preview, self.selection.match, watch)),
                )
            if preview:
                washes += view.area(preview.blast & view.spots.keys(), BLAST, 0.3, 3.5)
                markings.draw_path(g, view, preview)
            if not self._has_numbers:
                goal_marks.draw_labels(g, view, stage.world)
        stage.draw(g, washes, marks)
        if scene.prompt and not watch:
            markings.draw_pointers(g, view, self.selection)
        if pinned := scene.pinned:
            markings.outline(g, view, view.screen(pinned.tile), MAGENTA)
        if tile and self.pointed_at(tile):
            markings.outline(g, view, view.screen(tile), TEXT)
        if self._has_numbers:
            markings.draw_threat_numbers(g, view, self.selection, scene.pinned_enemy)
        stage.draw_overlays(g)
        if scene.prompt and not (watch or self.selection.tool or (preview and preview.path)):
            markings.draw_targets(g, view, self.selection)
        if tile and preview:
            markings.draw_over(g, view, preview, tile)
        stage.draw_effects(g)
        return tile, preview

    def _mark(self, g: Gui, tile: Hex | None, preview: Preview | None) -> Iterator[Sprite]:
        selection, view, unit, other = self.selection, self.stage.view, self.selection.unit, self.pointed_at(tile)
        weapons = tuple(each for each in (unit.stats.weapons if unit else ()) if g.is_over(f"weapon {each}"))
        if selection.tool:
            yield from view.area(selection.lit() if len(selection.lit()) < len(view.spots) else (), GOLD, 0.24)
        elif unit and weapons:
            yield from markings.range_of(view, selection, unit, weapons)
        elif self.scene.shows_threats:
            self.legend, self._has_numbers = markings.threat_legend(selection, self.scene.pinned_enemy), True
            yield from markings.threat_view(view, selection, self.scene.pinned_enemy)
        elif other and other != unit and (preview is None or preview.refusal):
            self.legend = markings.legend_of(selection.world, other) * bool(other.stats.weapons)
            yield from markings.threat_of(g, view, selection, other)
        elif unit and selection.acting and unit.side == selection.side:
            if other:
                yield from markings.range_of(view, selection, unit, selection.armed(unit))
            if other in (None, unit):
                yield from markings.reach_of(g, view, selection, unit)
        if not selection.tool:
            yield from markings.target_washes(view, selection)
        if unit:
            yield view.hex(unit.tile, fade(GOLD, 0.55), GOLD, 1)
