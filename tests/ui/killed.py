"""Plays through the real app and is killed, again and again: `python -m tests.ui.killed TIMES`.

Prints, for each time, how many commands had been given and how many of them the save on disk holds.
"""

import os
import random
import signal
import sys
import time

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
        os.write(pipe, f"{len(player.scene.session.story)}\n".encode())
        player.scene.submit(command)
        player.wait()


def kill_once(seed):
    reading, writing = os.pipe()
    if not (child := os.fork()):
        play(seed, writing)
        os._exit(0)
    os.close(writing)
    chance = random.Random(seed)
    with open(reading) as pipe:
        given = [pipe.readline() for _ in range(chance.randint(4, 12))]
        time.sleep(chance.uniform(0, 0.05))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        lengths = [int(line) for line in (*given, *pipe) if line]
    (path,) = saves.files(saves.saves_folder()) or saves.files(saves.replays_folder())
    save, notice, _ = saves.load(path)
    # It must hold the last command but one, and so be no shorter than the story was when that was given.
    print(len(save.story) >= lengths[-2], bool(Session.resume(save).match.world.snapshot()), not notice)


if __name__ == "__main__":
    root = os.environ["HARDWIRED_HOME"]
    for seed in range(int(sys.argv[1])):
        os.environ["HARDWIRED_HOME"] = f"{root}/{seed}"
        kill_once(seed)
