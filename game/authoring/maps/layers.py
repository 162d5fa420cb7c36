"""A layer's class and properties, which stand for those of whatever on it has none."""

from dataclasses import replace

from game.authoring.maps.format import CLASSES, TERRAIN
from game.tiled.model import Layer, Thing, TiledMap


def can_give_class(layer: Layer) -> bool:
    """Whether a layer has a class that its things can take. Painted tiles can only be terrain."""
    return layer.class_name in {"objects": CLASSES, "tiles": TERRAIN}.get(layer.kind, ())


def with_layer_classes(tiled: TiledMap) -> TiledMap:
    return replace(tiled, layers=tuple(map(_applied, tiled.layers)), hidden=tuple(map(_applied, tiled.hidden)))


def _applied(layer: Layer) -> Layer:
    if not can_give_class(layer):
        return layer

    def classed(thing: Thing) -> Thing:
        if thing.lettering or thing.kind not in ("", layer.class_name):
            return thing
        return replace(thing, kind=layer.class_name, properties={**layer.properties, **thing.properties})

    return replace(layer, things=tuple(map(classed, layer.things)))
