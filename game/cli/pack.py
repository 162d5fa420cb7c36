"""`hardwired pack`"""

from argparse import Namespace

from game.cli import progress
from game.cli.main import BAD_FILE, Failure
from game.content.packs.details import PackError
from game.content.packs.packing import pack
from game.content.packs.wording import counted, credited, file_size
from game.content.projects import DETAILS_FILE
from game.tiled.model import printable


def run(options: Namespace) -> None:
    if options.out.suffix.lower() != ".zip":
        raise Failure(f"{options.out} is no name for a pack; end it in .zip")
    try:
        packed = progress.follow(pack(options.folder, options.out))
    except PackError as error:
        raise Failure("\n".join(map(printable, f"{options.folder}: {error}".split("\n"))), BAD_FILE) from error
    facts = f"{counted(packed.kinds)}, in {file_size(packed.size)}"
    print(printable(f"Wrote {options.out}: {credited(packed.details)}, with {facts}."))
    if not packed.details.author:
        print(f'It names no author. To sign it, write author = "Your name" in the project\'s {DETAILS_FILE}.')
