"""`hardwired render`"""

from argparse import Namespace
from pathlib import Path

from game.cli import pictures
from game.cli.main import Failure
from game.content.missions import map_file
from game.tiled.load import read
from game.tiled.model import MapError
from game.ui.authoring.map_picture import poster
from game.ui.authoring.tiled_picture import IMAGE_KINDS


def run(options: Namespace) -> None:
    out: Path = options.out
    if out.suffix.lower() not in IMAGE_KINDS:
        raise Failure(f"{out} is no name for a picture; end it in .png or .jpg")
    reading = read(path := map_file(options.map))
    if reading.tiled is None or reading.faults:
        raise MapError(path, *reading.faults)
    picture = poster(reading.tiled, IMAGE_KINDS[out.suffix.lower()], plain=options.plain, ppi=options.ppi)
    pictures.write(picture, out, reading)
    print(f"Wrote {out}")
