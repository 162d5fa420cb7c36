"""Small maps for tests, written as Tiled writes them. A mission's objects are given in inches."""

import itertools
from xml.sax.saxutils import quoteattr

PIXELS = 10
_ids = itertools.count(1000)


def properties(**values):
    rows = "".join(f'<property name="{k.rstrip("_")}" value={quoteattr(str(v))}/>' for k, v in values.items())
    return f"<properties>{rows}</properties>" if rows else ""


def thing(class_, x, y, w=0, h=0, *, id=None, name="", inside="", attributes="", **values):
    box = f'x="{x * PIXELS}" y="{y * PIXELS}" width="{w * PIXELS}" height="{h * PIXELS}"'
    head = f'id="{id or next(_ids)}" name={quoteattr(name)} type="{class_}" {box} {attributes}'
    return f"<object {head}>{properties(**values)}{inside}</object>"


def room(x, y, side, class_="wall", thickness=0.5):
    """Four walls around an empty square."""
    far, whole = side - thickness, side
    boxes = (
        (0, 0, whole, thickness),
        (0, far, whole, thickness),
        (0, 0, thickness, whole),
        (far, 0, thickness, whole),
    )
    return "".join(thing(class_, x + dx, y + dy, w, h) for dx, dy, w, h in boxes)


def access(*spots):
    return "".join(thing("access_point", *at, id=10 + n, number=n) for n, at in enumerate(spots, 1))


BY_THE_BOOK = {
    "deployment": thing("deployment", 0, 34, 36, 2, id=1),
    "access": access((0, 18), (10, 0), (26, 0), (36, 18)),
    "objective": thing("objective", 1, 1, id=2, kind="survive"),
}


def mission(*extra, size=(36, 36), head="", layers="", **replaced):
    objects = "".join((*(BY_THE_BOOK | replaced).values(), *extra))
    grid = f'width="{size[0]}" height="{size[1]}" tilewidth="{PIXELS}" tileheight="{PIXELS}"'
    body = f'{head}<objectgroup name="play">{objects}</objectgroup>{layers}'
    return f'<map orientation="orthogonal" {grid}>{body}</map>'
