"""Writing Tiled's XML."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

PIXELS = 64
"""To the inch, in the shipped art."""


def element(tag: str, parent: Element | None = None, /, **attributes: object) -> Element:
    texts = {name: text_of(value) for name, value in attributes.items()}
    return Element(tag, texts) if parent is None else SubElement(parent, tag, texts)


def text_of(value: object) -> str:
    return (
        str(value).lower() if isinstance(value, bool) else f"{value:g}" if isinstance(value, float) else str(value)
    )


def serialize(tree: Element) -> bytes:
    ElementTree.indent(tree, " ")
    return bytes(ElementTree.tostring(tree, "UTF-8", xml_declaration=True)) + b"\n"
