"""A layer's class and properties, which stand for those of whatever on it has none."""

from dataclasses import replace

from game.authoring.maps.format import CLASSES, TERRAIN
from game.tiled.model import Layer, TiledMap


def can_give_class(layer: Layer) -> bool:
    """Whether a layer has a class that its things can take. Painted tiles can only be terrain."""
    return layer.class_name in {"objects": CLASSES, "tiles": TERRAIN}.get(layer.kind, ())


def with_layer_classes(tiled: TiledMap) -> TiledMap:
    return replace(tiled, layers=tuple(map(_applied, tiled.layers)), hidden=tuple(map(_applied, tiled.hidden)))


def _applied(layer: Layer) -> Layer:
    return layer.with_class_given() if can_give_class(layer) else layer
