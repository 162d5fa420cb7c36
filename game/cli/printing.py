"""`hardwired print`"""

from argparse import Namespace
from pathlib import Path

from game.authoring.maps.setup import set_up
from game.authoring.value_readers import nearest
from game.cli import pictures, progress
from game.cli.challenge import chosen_challenge
from game.cli.main import BAD_FILE, Failure
from game.content.missions import findings_of, map_file
from game.rules.skirmish.units.squads import DEFAULT_SQUAD, Squad
from game.session import store
from game.session.squads import SavedSquads, squads_file
from game.tiled.load import read
from game.tiled.model import MapError, canonical
from game.ui.authoring.map_picture import start_without_display
from game.ui.authoring.tiled_picture import IMAGE_KINDS
from game.ui.printing.document import USUAL_PPI, finest_ppi, write_image, write_pdf
from game.ui.printing.paper import Paper


def _squad(name: str | None) -> Squad:
    if name is None:
        return DEFAULT_SQUAD
    try:
        squads = (store.read(squads_file(), SavedSquads) if squads_file().exists() else SavedSquads()).squads
    except store.StoreError as error:
        raise Failure(str(error), BAD_FILE) from error
    for squad in squads:
        if canonical(squad.name) == canonical(name):
            return squad
    raise Failure(f'you have no squad called "{name}"{nearest(name, (squad.name for squad in squads))}')


def _refuse_wrong_options(options: Namespace, suffix: str) -> None:
    if suffix not in (".pdf", *IMAGE_KINDS):
        raise Failure(f"{options.out} is no name for a printout; end it in .pdf, or in .png or .jpg for one image")
    if suffix == ".pdf" and options.ppi:
        raise Failure("--ppi is for an image; end the name in .png or .jpg")
    if suffix != ".pdf" and (options.paper or options.save_ink or options.squad or options.challenge):
        raise Failure("--paper, --save-ink, --squad and --challenge are for a PDF; end the name in .pdf")


def run(options: Namespace) -> None:
    out: Path = options.out
    _refuse_wrong_options(options, suffix := out.suffix.lower())
    reading = read(path := map_file(options.mission))
    if (errors := findings_of(reading).errors) or (tiled := reading.tiled) is None:
        raise MapError(path, *errors)
    pictures.refuse_overwriting(out, reading)
    world = set_up(tiled, _squad(options.squad), challenge=chosen_challenge(options))
    start_without_display()
    if suffix == ".pdf":
        paper = Paper[(options.paper or "a4").upper()]
        pages = progress.follow(write_pdf(tiled, world, out, paper, save_ink=options.save_ink))
        print(f"Wrote {out}: {pages} pages of {paper.name.title()}. Print it at 100%, or actual size.")
        return
    if (ppi := options.ppi or min(USUAL_PPI, finest_ppi(tiled))) > finest_ppi(tiled):
        raise Failure(f"--ppi {ppi} is over the limit for a table of this size, which is {finest_ppi(tiled)}")
    width, height = progress.follow(write_image(tiled, world, out, ppi))
    print(f"Wrote {out}: {width} x {height} pixels, at {ppi} to the inch.")
