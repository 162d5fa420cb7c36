"""The built package, away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

PLAY = """
import game
from game.content.library import find
from game.ui.mode_entry import mode_entry
from game.content.rulebook import summary
from game.ui.start import open_game
app = open_game(lambda app: mode_entry("skirmish").play(app, find("data-theft"), 1), size=(960, 540))
app.frame(0.1)
app.audio.play("dice")
print(game.__file__, app.audio.available, "DEPLOYMENT" in app.gui.texts, bool(summary("Frag")))
"""


def test_the_wheel_plays_from_another_folder_with_or_without_sound(tmp_path):
    root = Path(__file__).parents[2]
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=root, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    for driver, sound in (("dummy", "True"), ("no-such-device", "False")):
        env = os.environ | {"PYTHONPATH": str(tmp_path / "site"), "SDL_AUDIODRIVER": driver}
        done = subprocess.run([sys.executable, "-c", PLAY], cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.stdout.split()[-4:] == [str(tmp_path / "site/game/__init__.py"), sound, "True", "True"], (
            done.stderr
        )
