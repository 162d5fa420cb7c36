"""`hardwired install`"""

from argparse import Namespace

from game.cli.main import BAD_FILE, Failure
from game.content.packs.details import PackError
from game.content.packs.installed import Edited, Edits, install
from game.content.packs.wording import counted, credited
from game.tiled.model import printable


def run(options: Namespace) -> None:
    edits = Edits.KEEP if options.keep_edits else Edits.REPLACE if options.replace_edits else Edits.ASK
    try:
        done = install(options.pack, edits)
    except Edited as error:
        advice = (
            "Nothing was changed. Add --keep-edits to keep yours, or --replace-edits to set them aside as .bak."
        )
        lines = (f"{options.pack}: {error}:", *(f"  {name}" for name in error.files), advice)
        raise Failure("\n".join(map(printable, lines)), BAD_FILE) from error
    except PackError as error:
        raise Failure(printable(f"{options.pack} is not installed: {error}"), BAD_FILE) from error
    verb = "Updated" if done.is_update else "Installed"
    print(printable(f"{verb} {credited(done.pack.details)}, with {counted(done.kinds)}, in {done.pack.folder}"))
    for name in done.backups:
        print(printable(f"Your own version is now {name}"))
