"""What is on screen, as an esper world: the camera, miniatures, tokens, templates and effects.

Every mode's screen has one. It shows the last state of the rules whose events have played.
"""

import math
from collections.abc import Callable, Hashable, Sequence
from operator import attrgetter
from typing import Any, TypeVar

import esper
from pygame import FRect
from pygame import Vector2 as V
from pygame.typing import Point

from game.engine.world import EsperContext, World
from game.session.settings import Settings, Speed
from game.ui.kit.camera import Camera
from game.ui.kit.stage_components import Badge, Effect, Figure, Motion, Motions, Placement, Token
from game.ui.render.canvas import Canvas
from game.ui.render.gui import Gui
from game.ui.render.terrain.chunk_cache import Sprite

C = TypeVar("C")
SHAKE_SECONDS = 0.4
NEAR = 2
"""Units that the camera can move before the figures near the view are looked for again."""
OVERHANG = 3
"""Units outside the view at which a figure can stand and still show in it."""


class CameraProcessor(esper.Processor):
    def process(self, stage: "Stage", seconds: float, played: float) -> None:
        for _, camera in esper.get_component(Camera):
            camera.glide(1 if stage.settings.speed is Speed.INSTANT else seconds)


class MotionProcessor(esper.Processor):
    """Carries each piece along its motions, and turns it the way that it goes."""

    def process(self, stage: "Stage", seconds: float, played: float) -> None:
        for entity, (placement, motions) in esper.get_components(Placement, Motions):
            left = played
            while motions and left > 0:
                motion = motions[0]
                if not motion.keeps_heading:
                    placement.heading = (motion.at(ahead=0.1) - motion.at()) or placement.heading
                motion.age, left = motion.age + left, left - (motion.seconds - motion.age)
                if motion.age >= motion.seconds:
                    motions.popleft()
            if motions:
                rise = min(math.sin(math.pi * motions[0].age / motions[0].seconds) * 1.6, 1)
                placement.at, placement.lift = motions[0].at(), motions[0].hop * rise
            else:
                placement.at, placement.lift = placement.rest, 0
                esper.remove_component(entity, Motions)
                stage.revision += 1


class EffectProcessor(esper.Processor):
    """Ages the effects, and deletes those that are over."""

    def process(self, stage: "Stage", seconds: float, played: float) -> None:
        for entity, effect in esper.get_component(Effect):
            effect.age += seconds if effect.is_timed_by_clock else played
            if effect.age >= effect.seconds:
                esper.delete_entity(entity, immediate=True)


class FigureRenderer(esper.Processor):
    """Makes the figures' sprites, from back to front. Those of still figures last until one changes."""

    def __init__(self) -> None:
        self.still: list[Placement] = []
        """The figures that stand still in or near the view."""
        self.still_sprites: list[Sprite] = []
        self.moving_sprites: list[Sprite] = []
        self.key: object = None
        self._made: dict[Hashable, tuple[object, Sequence[Sprite]]] = {}

    def process(self, stage: "Stage") -> None:
        camera, moving = stage.camera, stage.rows(Figure, Motions)
        if self.key != (key := (stage.revision, tuple(camera.centre // NEAR), camera.unit, camera.view.size)):
            near = FRect((0, 0), (V(camera.view.size) / camera.unit + V(2 * (OVERHANG + NEAR))) * stage.length)
            near.center = (camera.centre * stage.length)[:]
            keys = {placement.key for placement, _ in moving}
            rows = [row for row in stage.figures() if near.collidepoint(row[0].at) and row[0].key not in keys]
            self.key, self.still, self.still_sprites = key, [row[0] for row in rows], self._sprites(rows, camera)
        self.moving_sprites = self._sprites(moving, camera)

    def _sprites(self, rows: list[tuple[Placement, Figure]], camera: Camera) -> list[Sprite]:
        found: list[Sprite] = []
        for each, figure in rows:
            made, look = (
                self._made.get(each.key),
                (*each.at, each.lift, *(each.heading or ()), figure, camera.scale),
            )
            if not made or made[0] != look:
                self._made[each.key] = made = look, figure.make(each, *figure.arguments)
            found += made[1]
        return sorted(found, key=attrgetter("depth"))


class OverlayRenderer(esper.Processor):
    """Draws the tokens and templates, and then the badges."""

    def process(self, stage: "Stage", g: Gui, draw_still: Callable[[], object] | None = None) -> None:
        camera = stage.camera
        for placement, token in sorted(stage.rows(Token), key=lambda row: row[0].at[1]):
            token.draw(g, stage.screen(placement.at), camera, *token.arguments)

        def draw(placements: list[Placement]) -> None:
            for placement in placements:
                if badge := stage.find(placement.key, Badge):
                    badge.draw(g, stage.screen(placement.at), camera.unit, *badge.arguments)

        figures = stage.sprites()
        if draw_still:
            draw_still()
        else:
            g.cached(
                "badges", (0, 0, 0, 0), (stage, figures.key), lambda: draw(figures.still), anchor=camera.origin
            )
        draw([placement for placement, _ in stage.rows(Badge, Motions)])


class EffectRenderer(esper.Processor):
    def process(self, stage: "Stage", g: Canvas) -> None:
        for effect in stage.effects:
            effect.draw(g, effect.age / effect.seconds)


class Stage:
    length = 1
    """How many of the mode's own lengths make a unit of the camera."""

    def __init__(self, camera: Camera, world: World, populate: Callable[[Any, World | None], None]) -> None:
        """Set a stage up.

        `populate(stage, before)` makes the pieces match `stage.world`. `before` is the last world.
        """
        self.camera, self.world, self._populate = camera, world, populate
        self.settings = Settings()
        self.covered: list[FRect] = []
        """Where a panel lies over the view, for cards to keep off."""
        self.card_room = FRect()
        """Where a card may lie, over the panels, if the view has no place for it. By default, nowhere else."""
        self.card: FRect | None = None
        """Where the last card was put."""
        self.late_cards: list[Callable[[], object]] = []
        """Cards that reach outside the view, and so wait for the panels."""
        self.revision = 0
        """Rises whenever a still piece changes."""
        self._pieces: dict[Hashable, tuple[int, Placement]] = {}
        self._esper = EsperContext()
        esper.create_entity(camera)
        for processor in (CameraProcessor(), MotionProcessor(), EffectProcessor()):
            esper.add_processor(processor)
        self._figures, self._overlays, self._effects = FigureRenderer(), OverlayRenderer(), EffectRenderer()
        populate(self, None)

    def show(self, world: World) -> None:
        before, self.world = self.world, world
        self._populate(self, before)

    def cut(self, world: World) -> None:
        """Show the world at once, as after an undo."""
        self._esper.enter()
        for entity, _ in esper.get_component(Effect):
            esper.delete_entity(entity, immediate=True)
        for _, motions in esper.get_component(Motions):
            motions.clear()
        esper.process(self, 0, 0)
        self.show(world)

    def update(self, seconds: float, played: float) -> None:
        """Advance by so many real seconds, in which so many seconds of animation have played."""
        self._esper.enter()
        esper.process(self, seconds, played)

    # Pieces

    def place(self, key: Hashable, at: Point, *components: object) -> None:
        """Make the piece, or bring it up to date."""
        self._esper.enter()
        if key not in self._pieces:
            self._pieces[key] = esper.create_entity(placement := Placement(key, None, None)), placement
        entity, placement = self._pieces[key]
        if placement.rest is None or placement.rest != at:
            placement.at, placement.rest = placement.at if esper.has_component(entity, Motions) else at, at
            self.revision += 1
        for component in components:
            if esper.try_component(entity, type(component)) != component:
                esper.add_component(entity, component)
                self.revision += 1

    def remove(self, *keys: Hashable) -> None:
        self._esper.enter()
        for key in keys:
            if piece := self._pieces.pop(key, None):
                esper.delete_entity(piece[0], immediate=True)
                self.revision += 1

    def keep_only(self, keys: set[Hashable]) -> None:
        self.remove(*self._pieces.keys() - keys)

    def move(self, key: Hashable, motion: Motion) -> None:
        """Have the piece make the move, after any that it is making."""
        if key in self._pieces:
            self._esper.enter()
            entity, placement = self._pieces[key]
            esper.add_component(entity, Motions((*(esper.try_component(entity, Motions) or ()), motion)))
            placement.rest, self.revision = motion.path[-1], self.revision + 1

    def face(self, key: Hashable, toward: Point | None) -> None:
        if (placement := self.placement(key)) and toward is not None and (heading := V(toward) - placement.at):
            placement.heading, self.revision = heading, self.revision + (heading != placement.heading)

    def placement(self, key: Hashable) -> Placement | None:
        return self._pieces[key][1] if key in self._pieces else None

    def find(self, key: Hashable, kind: type[C]) -> C | None:
        """The piece's component of that kind."""
        self._esper.enter()
        return esper.try_component(self._pieces[key][0], kind) if key in self._pieces else None

    def rows(self, kind: type[C], *others: type) -> list[tuple[Placement, C]]:
        """Each piece that has all these kinds of component, with that of the first kind."""
        self._esper.enter()
        return [(row[0], row[1]) for _, row in esper.get_components(Placement, kind, *others)]

    def figures(self) -> list[tuple[Placement, Figure]]:
        """The figures, from back to front."""
        return sorted(self.rows(Figure), key=lambda row: (row[0].at[1], row[1].rank, row[0].key))

    def is_moving(self, key: Hashable = None) -> bool:
        """Whether the piece is, or with no key whether any is."""
        return bool(self.rows(Motions)) if key is None else self.find(key, Motions) is not None

    # Effects

    @property
    def effects(self) -> list[Effect]:
        """The effects, oldest first."""
        self._esper.enter()
        # No two rows have the same entity, so their effects are never compared.
        return [effect for _, effect in sorted(rows)] if (rows := esper.get_component(Effect)) else []

    def add(self, *effects: Effect) -> None:
        self._esper.enter()
        for effect in effects:
            for entity, old in esper.get_component(Effect):
                if old.slot is not None and old.slot == effect.slot:
                    esper.delete_entity(entity, immediate=True)
            esper.create_entity(effect)

    def kept_clear(self) -> list[list[FRect]]:
        """What a card or an effect's label should not cover, besides other labels. Each list is tried in turn."""
        return [self.covered]

    def shake(self) -> V:
        """The screen shake, in pixels."""
        if not (shaking := [effect for effect in self.effects if effect.shake and self.settings.shake]):
            return V()
        swings = (V(e.shake * max(1 - e.age / SHAKE_SECONDS, 0) ** 2, 0).rotate(e.age * 4100) for e in shaking)
        return sum(swings, V()) * self.camera.ppi

    # Drawing

    @property
    def is_animating(self) -> bool:
        return bool(self.effects) or self.is_moving() or self.camera.moving

    def screen(self, at: Point, height: float = 0) -> V:
        """Where a point is on screen, `height` camera units above the ground."""
        return self.camera.to_screen((at[0] / self.length, at[1] / self.length - height))

    def sprites(self) -> FigureRenderer:
        self._figures.process(self)
        return self._figures

    def draw_overlays(self, g: Gui, draw_still: Callable[[], object] | None = None) -> None:
        """Draw the tokens and badges. With `draw_still`, the mode draws the badges of the still figures itself."""
        self._overlays.process(self, g, draw_still)

    def draw_effects(self, g: Canvas) -> None:
        self._effects.process(self, g)

    def draw_cards(self) -> None:
        """Draw the cards that lie over the panels."""
        while self.late_cards:
            self.late_cards.pop(0)()
