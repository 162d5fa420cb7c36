"""Plays through the real app and is killed, again and again: `python -m tests.ui.killed TIMES`.

Prints, for each time, how many commands had been given and how many of them the save on disk holds.
"""

import multiprocessing
import os
import random
import sys
import time
from contextlib import suppress

from game.content.bots import random_bot
from game.session import saves
from game.session.session import Session
from tests.skirmish.everything import random_match
from tests.ui.player import sit_down
from tools.driver import Driver


def play(seed, pipe):
    """Each command goes down the pipe as the length of the story that it is about to add to."""
    player, bot = sit_down(Driver((960, 540)), random_match(seed)), random_bot(seed)
    while not player.match.over:
        command = bot(player.match)
        pipe.send(len(player.scene.session.story))
        player.scene.submit(command)
        player.wait()


def kill_once(seed):
    # Forking starts it far sooner, where there is a fork.
    processes = multiprocessing.get_context("fork" if hasattr(os, "fork") else "spawn")
    reading, writing = processes.Pipe(duplex=False)
    (child := processes.Process(target=play, args=(seed, writing))).start()
    writing.close()
    chance, lengths = random.Random(seed), []
    with suppress(EOFError):
        for _ in range(chance.randint(4, 12)):
            lengths.append(reading.recv())
    time.sleep(chance.uniform(0, 0.05))
    child.kill()
    child.join()
    with suppress(EOFError):
        while True:
            lengths.append(reading.recv())
    (path,) = saves.files(saves.saves_folder()) or saves.files(saves.replays_folder())
    save, notice, _ = saves.load(path)
    # It must hold the last command but one, and so be no shorter than the story was when that was given.
    print(len(save.story) >= lengths[-2], bool(Session.resume(save).match.world.snapshot()), not notice)


if __name__ == "__main__":
    root = os.environ["HARDWIRED_HOME"]
    for seed in range(int(sys.argv[1])):
        os.environ["HARDWIRED_HOME"] = f"{root}/{seed}"
        kill_once(seed)
