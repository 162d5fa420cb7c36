"""Writing a picture of a map."""

from pathlib import Path

from game.cli.main import BAD_FILE, Failure
from game.content.work import replacing
from game.tiled.load import Reading


def refuse_overwriting(out: Path, reading: Reading) -> None:
    if out.resolve() in (each.resolve() for each in reading.files):
        raise Failure(f"{out} is one of the map's own images; choose another name")


def write(picture: bytes, out: Path, reading: Reading) -> None:
    refuse_overwriting(out, reading)
    try:
        with replacing(out) as draft:
            draft.write_bytes(picture)
    except OSError as error:
        raise Failure(f"cannot write {out}: {error.strerror}", BAD_FILE) from error
