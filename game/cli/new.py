"""`hardwired new`"""

import os
import shlex
import subprocess
from argparse import Namespace

from game.authoring import project
from game.cli.main import BAD_FILE, Failure
from game.paths import user_missions


def run(options: Namespace) -> None:
    try:
        opened = project.write(options.folder)
    except project.NotWritten as error:
        raise Failure(str(error), BAD_FILE) from error
    mission = str(options.folder / project.STARTER)
    quoted = subprocess.list2cmdline([mission]) if os.name == "nt" else shlex.quote(mission)
    print(f"Open in Tiled:    {opened}")
    print(f"Play as you edit: hardwired play --watch {quoted}")
    print(f"The game lists the missions, battles and books of any project that you keep in {user_missions()}")
