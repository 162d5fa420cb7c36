"""Which file each sound goes to."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tools.sounds import ambience, levels, music
from tools.sounds.effects import EFFECTS

LOOPS = {
    "ambience/rain": (levels.AMBIENCE, ambience.rain),
    "ambience/city": (levels.AMBIENCE, ambience.city),
    "music/title": (levels.MUSIC, music.title),
    "music/mission-1": (levels.MUSIC._replace(lufs=levels.MUSIC.lufs - 1), music.infiltration),
    "music/mission-2": (levels.MUSIC, music.alert),
    "music/mission-3": (levels.MUSIC._replace(lufs=levels.MUSIC.lufs + 1), music.lockdown),
}


def bake_sound(name: str, out: Path) -> None:
    levels.bake((EFFECTS | LOOPS)[name], out / f"{name}.ogg", loops=name in LOOPS)


def jobs(out: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    for name in EFFECTS | LOOPS:
        yield f"sounds/{name}", partial(bake_sound, name, out)
