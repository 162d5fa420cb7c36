"""Rewrites a map as the plain subset of TMX that pytmx reads correctly.

Groups are flattened, templates merged, chunks joined and tile data spelled as CSV. Only known attributes reach
pytmx, because it sets any attribute or property that it meets on its own objects.
"""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from game.tiled import cells
from game.tiled.elements import colour_of, describe, is_visible, number, properties_of, tinted
from game.tiled.files import Files, read_tree
from game.tiled.grid import Grid, grid_of
from game.tiled.limits import (
    MAX_BYTES,
    MAX_CELLS,
    MAX_CHUNKS,
    MAX_DEPTH,
    MAX_INCHES,
    MAX_LAYERS,
    MAX_OBJECTS,
    MAX_POINTS,
    MAX_TAGS,
    MAX_TILESETS,
    Fault,
    PastLimit,
    hold_to,
    noting,
    quoted,
)
from game.tiled.model import WHITE, XY, Cell, Colour, Properties, canonical, typed_number
from game.tiled.templates import Templates
from game.tiled.tilesets import Tilesets
from game.translation import tr

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
PARTS = {"layers", "tilesets", "properties", "images", "objects", "data", "parent", "gidmap", "filename"}
"""What a map is made of. An attribute of such a name would stand in its place."""


@dataclass
class Source:
    """What pytmx is not shown of a layer."""

    element: Element
    offset: XY = (0, 0)
    opacity: float = 1
    tint: Colour = WHITE
    visible: bool = True
    class_name: str = ""
    properties: Properties = field(default_factory=dict)
    objects: list[Element] = field(default_factory=list)
    painted: cells.Painted | None = None


class Plain:
    """A map in the plain subset of TMX.

    `tree` is for pytmx. Each of its layers is named by its place in `sources`.
    """

    def __init__(self, path: Path, files: Files, faults: list[str]) -> None:
        self.root = root = read_tree(path, "map")
        self.faults = faults
        if (orientation := root.get("orientation", "orthogonal")) not in ("orthogonal", "hexagonal"):
            raise Fault(
                tr(
                    "the map's orientation is {orientation}; make it orthogonal, or hexagonal for a battle",
                    orientation=quoted(orientation),
                )
            )
        _refuse_overwriting(root)
        self.properties = properties_of(root)
        self.sources = list(itertools.islice(_flatten(Source(root), 0), MAX_LAYERS + 1))
        hold_to(MAX_LAYERS, len(self.sources), "layers")
        hold_to(MAX_OBJECTS, sum(len(source.element.findall("object")) for source in self.sources), "objects")
        hold_to(MAX_TILESETS, len(root.findall("tileset")), "tilesets")
        hold_to(MAX_CHUNKS, sum(1 for _ in root.iter("chunk")), "chunks")
        self._lay_tiles()
        self.tilesets = Tilesets(root, path, files, faults)
        self._merge_templates(Templates(path, files, self.tilesets, faults))
        self.tree = self._tree()

    def _measure(self, size: Cell, origin: Cell) -> None:
        self.grid: Grid = grid_of(self.root, size, origin)
        inches, tile = _inches_per_tile(self.properties), self.grid.tile
        # A hex is measured by its width, so that it keeps its shape.
        self.scale = inches / tile[0], inches / tile[0 if self.grid.hexes else 1]
        self.size = round(self.grid.size[0] * self.scale[0], 9), round(self.grid.size[1] * self.scale[1], 9)
        if max(self.size) > MAX_INCHES:
            raise PastLimit(
                tr(
                    'the table is {size:,.10g}" x {other_size:,.10g}"; '
                    'the limit is {max_inches}" a side, so make the map smaller, '
                    "or lower its property inches_per_tile",
                    size=self.size[0],
                    other_size=self.size[1],
                    max_inches=MAX_INCHES,
                )
            )

    def _lay_tiles(self) -> None:
        infinite = self.root.get("infinite") in ("1", "true")
        size, origin = (int(number(self.root, "width")), int(number(self.root, "height"))), (0, 0)
        if not infinite:
            self._measure(size, origin)
        layers = [source for source in self.sources if source.element.tag == "layer"]
        chunks = [cells.chunks_of(source.element, size, infinite) for source in layers]
        _limit_cells(sum(chunk.width * chunk.height for chunk in itertools.chain(*chunks)))
        found: list[cells.Painted] = []
        for source, parts in zip(layers, chunks, strict=True):
            with noting(self.faults, source.visible):
                source.painted = cells.painted(source.element, parts, sum(len(each.gids) for each in found))
                found += [source.painted] if len(source.painted.gids) else []
        if infinite:
            if found:
                columns, rows = np.concatenate([p.columns for p in found]), np.concatenate([p.rows for p in found])
                origin = int(columns.min()), int(rows.min())
                size = int(columns.max()) - origin[0] + 1, int(rows.max()) - origin[1] + 1
            self._measure(size, origin)
        _limit_cells(size[0] * size[1] * len(found))
        for source in layers:
            if source.painted:
                columns, rows = source.painted.columns - origin[0], source.painted.rows - origin[1]
                on = (columns >= 0) & (columns < size[0]) & (rows >= 0) & (rows < size[1])
                source.painted = cells.Painted(columns[on], rows[on], source.painted.gids[on])

    def _merge_templates(self, templates: Templates) -> None:
        points = parts = 0
        for source in self.sources:
            for instance in source.element.findall("object") if source.element.tag == "objectgroup" else ():
                merged = templates.merged(instance)
                with noting(self.faults, source.visible and is_visible(instance)):
                    if merged is not None:
                        _refuse_overwriting(merged)
                        _plain_object(merged)
                        source.objects.append(merged)
                        # A template is counted each time that it is used.
                        points += sum(child.get("points", "").count(",") for child in merged)
                        parts += sum(1 for _ in merged.iter())
                if points > MAX_POINTS:
                    raise PastLimit(
                        tr(
                            "the map's polygons are over the limit of {max_points:,} points in all",
                            max_points=MAX_POINTS,
                        )
                    )
                if parts > MAX_TAGS:
                    raise PastLimit(
                        tr(
                            "with its templates, the map is over the limit of {max_tags:,} elements",
                            max_tags=MAX_TAGS,
                        )
                    )

    def _tree(self) -> Element:
        grid = self.grid
        size = {"width": str(grid.columns), "height": str(grid.rows)}
        tree = Element("map", size, tilewidth=str(grid.tile[0]), tileheight=str(grid.tile[1]))
        ids = (int(number(each, "id", 0)) for source in self.sources for each in source.objects)
        spare = itertools.count(max(ids, default=0) + 1)
        for index, source in enumerate(self.sources):
            if source.painted and len(source.painted.gids):
                gids = np.zeros((grid.rows, grid.columns), np.uint32)
                gids[source.painted.rows, source.painted.columns] = source.painted.gids & ~np.uint32(cells.HEX_TURN)
                data = SubElement(SubElement(tree, "layer", size, name=str(index)), "data", encoding="csv")
                data.text = ",".join(map(str, gids.ravel().tolist()))
            elif source.objects:
                layer = SubElement(tree, "objectgroup", name=str(index))
                for each in source.objects:
                    plain = _plain_object(each)
                    # A script may leave ids out, and 0 would mean a painted tile.
                    SubElement(layer, "object", plain, id=plain["id"] if plain["id"] != "0" else str(next(spare)))
        return tree


def _plain_object(element: Element) -> dict[str, str]:
    kept = {name: number(element, name, 0) for name in ("x", "y", "width", "height", "rotation")}
    id, gid = int(number(element, "id", 0)), int(number(element, "gid", 0))
    if min(kept["width"], kept["height"], id, gid) < 0:
        raise Fault(
            tr("{element} has a negative size, id or tile number; draw it again", element=describe(element))
        )
    kept |= {"id": id, "gid": gid & ~cells.HEX_TURN if gid & ~cells.FLAGS else 0}
    return {name: str(value) for name, value in kept.items()}


def _limit_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise PastLimit(
            tr(
                "the tile layers have {count:,} cells, which is over the limit of {max_bytes} MB unpacked",
                count=count,
                max_bytes=MAX_BYTES // 2**20,
            )
        )


def _refuse_overwriting(element: Element) -> None:
    for name in sorted(PARTS & element.attrib.keys()):
        raise Fault(
            tr(
                '{element} has the attribute "{name}", which Tiled never writes and which would overwrite '
                "a part of the map; remove it",
                element=describe(element),
                name=name,
            )
        )


def _inches_per_tile(properties: Properties) -> float:
    text = str(properties.get("inches_per_tile") or "1")
    if not 0.001 <= (inches := typed_number(text)) <= MAX_INCHES:
        raise Fault(
            tr(
                "the map property inches_per_tile is {text}; it must be from 0.001 to {max_inches}",
                text=quoted(text),
                max_inches=MAX_INCHES,
            )
        )
    return inches


def _flatten(parent: Source, depth: int) -> Iterator[Source]:
    if depth > MAX_DEPTH:
        raise PastLimit(tr("groups are nested past the limit of {max_depth}", max_depth=MAX_DEPTH))
    hold_to(MAX_LAYERS, len(parent.element.findall("group")), "layers")
    for child in parent.element:
        if child.tag in LAYER_TAGS:
            _refuse_overwriting(child)
            source = Source(
                child,
                (parent.offset[0] + number(child, "offsetx", 0), parent.offset[1] + number(child, "offsety", 0)),
                parent.opacity * min(max(number(child, "opacity", 1), 0), 1),
                tinted(parent.tint, colour_of(child, "tintcolor") or WHITE),
                parent.visible and is_visible(child),
                # In Tiled's JSON, a layer's `type` is its kind.
                canonical(child.get("class", "")) or parent.class_name,
                {**parent.properties, **properties_of(child)},
            )
            yield from _flatten(source, depth + 1) if child.tag == "group" else [source]
