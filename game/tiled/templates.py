"""Objects that are made from a template."""

from pathlib import Path
from xml.etree.ElementTree import Element

from game.tiled.elements import number
from game.tiled.files import Files, read_tree
from game.tiled.limits import Fault, noting
from game.tiled.tilesets import Tilesets
from game.translation import tr

SHAPE_TAGS = ("ellipse", "capsule", "point", "polygon", "polyline", "text")


class Templates:
    def __init__(self, path: Path, files: Files, tilesets: Tilesets, faults: list[str]) -> None:
        self._path, self._files, self._tilesets, self._faults = path, files, tilesets, faults
        self._known: dict[str, Element | None] = {}

    def merged(self, instance: Element) -> Element | None:
        """The object with its template filled in; None if that cannot be read. What the instance says wins."""
        reference = instance.get("template")
        if not reference:
            return instance
        if reference not in self._known:
            self._known[reference] = None
            with noting(self._faults):
                self._known[reference] = self._read(reference)
        if (original := self._known[reference]) is None:
            return None
        merged = Element("object", original.attrib | instance.attrib)
        if instance.get("class"):
            merged.set("type", instance.attrib["class"])
        reshaped = any(child.tag in SHAPE_TAGS for child in instance)
        merged.extend([child for child in original if not (reshaped and child.tag in SHAPE_TAGS)])
        merged.extend(instance)
        return merged

    def _read(self, reference: str) -> Element:
        path = self._files.locate(reference, self._path, "template")
        template = read_tree(path, "template")
        original, tileset = template.find("object"), template.find("tileset")
        if original is None:
            raise Fault(tr("the template {name} holds no object; save it again from Tiled", name=path.name))
        original.attrib.pop("id", None)
        if tileset is not None and "gid" in original.attrib:
            own = int(number(original, "gid") - number(tileset, "firstgid"))
            original.set("gid", str(own + self._tilesets.first_gid(tileset, path)))
        return original
