"""`hardwired generate`"""

import secrets
from argparse import Namespace
from contextlib import nullcontext
from pathlib import Path

from game.authoring.generator.layout import SEEDS, MissionRequest, lay_out, write
from game.authoring.generator.mission_types import Theme
from game.cli import progress
from game.cli.main import BAD_FILE, Failure
from game.content.vetting import GAMES, NoMission, Runner, processes, vet
from game.rules.skirmish.terms import Difficulty


def run(options: Namespace) -> None:
    out: Path = options.out
    if out.suffix.lower() != ".tmx":
        raise Failure(f"{out} is no name for a map; end it in .tmx")
    if out.is_dir():
        raise Failure(f"cannot write {out}: it is a folder", BAD_FILE)
    seed = secrets.randbelow(SEEDS) if options.seed is None else options.seed
    request = MissionRequest(seed, Difficulty[options.difficulty.upper()], options.theme and Theme(options.theme))
    in_turn: Runner = map
    try:
        with processes(options.jobs) if options.jobs > 1 else nullcontext(in_turn) as runner:
            for last in vet(request, runner):
                progress.show(len(last.games), GAMES, f"Take {last.number:2} ")
        if len(last.games) < GAMES:
            progress.show(GAMES, GAMES, f"Take {last.number:2} ")
        draft = lay_out(request, last.attempt)
        before = write(draft, out)
    except NoMission as error:
        raise Failure(str(error), BAD_FILE) from error
    except OSError as error:
        raise Failure(f"cannot write {out}: {error.strerror}", BAD_FILE) from error
    print(f'Wrote {out}: "{draft.properties["title"]}", {options.difficulty}, seed {seed}.')
    print(f"The expert bot won {sum(last.games)} of {len(last.games)} games on take {last.number}.")
    if before:
        print(f"The file that was there is now {before}.")
