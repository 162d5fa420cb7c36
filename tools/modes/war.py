"""The open war's miniatures, terrain and sounds."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tools.art.war import pictures
from tools.sounds import levels
from tools.sounds.synth import (
    Wave,
    blips,
    buzz,
    decay,
    driven,
    hiss,
    in_room,
    layered,
    noise,
    run,
    scatter,
    struck,
    swell,
    together,
    tone,
    whoosh,
)


def _report(pitch: float, seconds: float) -> Wave:
    bark = whoosh((pitch * 9, pitch * 1.5), seconds, 1.5) * decay(seconds)
    return driven(together(hiss(1200, 7000, 0.05), bark, tone(pitch, pitch / 4, seconds)), 3)


def _rush(centres: tuple[float, ...], seconds: float) -> Wave:
    return whoosh(centres, seconds, 1.1) * swell(seconds, 0.04, seconds * 0.6)


def _footfall(pitch: float) -> Wave:
    return together(tone(pitch, pitch * 0.6, 0.07), hiss(600, 2400, 0.05) * 0.6)


EFFECTS: dict[str, levels.Sound] = {
    "cannon": (
        levels.BLAST,
        lambda: in_room(layered((0, _report(130, 0.7)), (0.4, struck(420, 0.2) / 5)), 1, 0.35),
    ),
    "mortar": (
        levels.WEAPON,
        lambda: in_room(layered((0, _report(190, 0.18)), (0.1, tone(2100, 900, 0.7) * swell(0.7, 0.3, 0.1)))),
    ),
    "rocket": (levels.WEAPON, lambda: in_room(together(_report(240, 0.12), _rush((500, 2600, 1500), 0.55)))),
    "flamer": (
        levels.WEAPON,
        lambda: together(_rush((250, 700, 400), 0.7), scatter(14, 0.5, 1500, 4000, 0.02) / 5),
    ),
    "laser": (levels.WEAPON, lambda: in_room(together(tone(3200, 290, 0.4, 0.4), buzz((294, 147), 0.4, 2600, 60)))),
    "vent": (levels.CUE, lambda: layered((0, struck(350, 0.12)), (0.04, _rush((5200, 3000), 0.9)))),
    "jets": (levels.CUE, lambda: layered((0, _rush((400, 1800, 700), 0.55)), (0.5, struck(140, 0.25)))),
    "overheat": (levels.CUE, lambda: blips(0.11, 81, 74, 81, 74)),
    "treads": (
        levels.TABLE,
        lambda: together(buzz((55, 73, 62), 0.55, 500, 16), noise(700, 2200, 0.55) * swell(0.55, 0.1, 0.2) / 7),
    ),
    "march": (levels.TABLE, lambda: run(0.1, *map(_footfall, (190, 160, 200, 150)))),
    "build": (levels.CUE, lambda: in_room(run(0.13, struck(587, 0.2), struck(587, 0.2), struck(880, 0.35)), 0.4)),
}


def bake_sound(name: str, folder: Path) -> None:
    levels.bake(EFFECTS[name], folder / f"{name}.ogg")


def jobs(root: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    yield from pictures.jobs(root / "sprites" / "war")
    for name in EFFECTS:
        yield f"war/sounds/{name}", partial(bake_sound, name, root / "sounds" / "war")
