"""The tile numbers of a layer, however they are encoded, compressed or cut into chunks."""

import base64
import binascii
import zlib
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.tiled.elements import describe, number
from game.tiled.limits import MAX_PAINTED, Fault, hold_to, quoted
from game.tiled.model import Cell
from game.translation import tr

Gids = NDArray[np.uint32]
"""By row, then column. The top four bits are flips and turns."""
FLAGS = 0xF0000000
HEX_TURN = 0x10000000


class Chunk(NamedTuple):
    column: int
    row: int
    width: int
    height: int
    holder: Element


class Painted(NamedTuple):
    """The cells of a layer that hold a tile."""

    columns: NDArray[np.int64]
    rows: NDArray[np.int64]
    gids: Gids


def chunks_of(layer: Element, size: Cell, infinite: bool) -> list[Chunk]:
    """A tile layer's chunks. The layer of a finite map is one chunk."""
    data = layer.find("data")
    if data is None:
        return []
    if infinite and (data.find("chunk") is not None or not (len(data) or (data.text or "").strip())):
        boxes = [(each, each, (0, 0)) for each in data.findall("chunk")]
    else:
        boxes = [(layer, data, size)]
    found = []
    for box, holder, (width, height) in boxes:
        x, y, w, h = (
            int(number(box, *each)) for each in (("x", 0), ("y", 0), ("width", width), ("height", height))
        )
        if min(w, h) < 0:
            raise Fault(tr("{layer} has a negative size", layer=describe(layer)))
        found.append(Chunk(x, y, w, h, holder))
    return found


def painted(layer: Element, chunks: Sequence[Chunk], count: int) -> Painted:
    """The tiles that a layer paints. `count` tiles are painted already, on other layers."""
    parts = [Painted(np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0, np.uint32))]
    for chunk in chunks:
        gids = _decoded(layer, chunk.holder, chunk.width * chunk.height)
        filled = (gids << 4) != 0
        count += int(np.count_nonzero(filled))
        hold_to(MAX_PAINTED, count, tr("painted tiles; use larger tiles"))
        (places,) = np.nonzero(filled)
        rows, columns = np.divmod(places, max(chunk.width, 1))
        parts.append(Painted(columns + chunk.column, rows + chunk.row, gids[places]))
    return Painted(*(np.concatenate(each) for each in zip(*parts, strict=True)))


def _decoded(layer: Element, holder: Element, count: int) -> Gids:
    data, text = layer.findall("data")[0], (holder.text or "").strip()
    encoding = data.get("encoding", "")
    try:
        if encoding == "base64":
            raw = _inflated(base64.b64decode(text), data.get("compression", ""), count * 4)
            _check_count(layer, len(raw) // 4, count)
            return np.frombuffer(raw, "<u4").astype(np.uint32)
        if encoding == "csv":
            text = text.removesuffix(",")
            _check_count(layer, text.count(",") + 1 if text else 0, count)
            return np.fromiter(map(int, text.split(",") if text else ()), np.uint32, count)
        if encoding:
            raise ValueError(tr("{encoding} is no encoding of Tiled's", encoding=quoted(encoding)))
        tiles = holder.findall("tile")
        _check_count(layer, len(tiles), count)
        return np.fromiter((int(tile.get("gid", 0)) for tile in tiles), np.uint32, count)
    except OverflowError as error:
        raise Fault(
            tr("{layer} has a tile number out of range; save it again from Tiled", layer=describe(layer))
        ) from error
    except (ValueError, binascii.Error, zlib.error, zstandard.ZstdError) as error:
        raise Fault(
            tr(
                "{layer} has damaged tile data ({error}); save it again from Tiled",
                layer=describe(layer),
                error=error,
            )
        ) from error


def _check_count(layer: Element, found: int, count: int) -> None:
    if found < count:
        raise Fault(
            tr(
                "{layer} is short: it has {found} tiles, fewer than the {count} that its size needs",
                layer=describe(layer),
                found=found,
                count=count,
            )
        )
    if found > count:
        raise Fault(
            tr(
                "{layer} has data that unpacks to more than the limit of its size, {count} tiles",
                layer=describe(layer),
                count=count,
            )
        )


def _inflated(raw: bytes, compression: str, size: int) -> bytes:
    """Decompress a layer's data. One tile too many is enough to report a bomb without inflating it."""
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(32 + zlib.MAX_WBITS).decompress(raw, size + 4)
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(raw).read(size + 4)
    if compression:
        raise ValueError(tr("{compression} is no compression of Tiled's", compression=quoted(compression)))
    return raw
