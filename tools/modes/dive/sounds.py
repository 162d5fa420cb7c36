"""The deep dive's effects, and the game's chords over a ticking clock: calm, and with ICE on the move."""

from pathlib import Path

from tools.sounds import instruments as play
from tools.sounds import levels
from tools.sounds.levels import CUE, INTERFACE, MUSIC, TABLE, Sound
from tools.sounds.music import THEME, Band, mixed
from tools.sounds.synth import Wave, blips, chime, crushed, hiss, in_room, layered, run, scatter, together, tone

NET = Band(120, THEME[:8])


def _calm() -> Wave:
    return mixed(
        (-27, NET.pads(480)),
        (-29, NET.arpeggio("Xx.xXx.xX.xxXx.x", 2200)),
        (-31, NET.bass("X...............", 3.8, 180)),
        (-39, NET.drum(play.rim(), "X...x...x...x...", 0.2, 0.3)),
    )


def _hunted() -> Wave:
    return mixed(
        (-30, NET.ducked(NET.pads(900), 0.6)),
        (-29, NET.arpeggio("XxxxXxxxXxxxXxxx", 3600)),
        (-26, NET.bass("XoxoXoxoXoxoXoxo", 0.22, 1200)),
        (-28, NET.drum(play.kick(), "X.x.....X.x.....")),
        (-36, NET.drum(play.rim(), "X.x.X.x.X.x.X.xx", 0.2, 0.3)),
    )


EFFECTS: dict[str, Sound] = {
    "jack_in": (CUE, lambda: layered((0, crushed(tone(90, 2400, 0.7, 0.4), 9)), (0.3, chime(0.07, 0.5, 74, 81)))),
    "hop": (INTERFACE, lambda: crushed(tone(520, 780, 0.07, 0.3), 6)),
    "flip": (TABLE, lambda: layered((0, hiss(2400, 8000, 0.12) * 0.5), (0.03, tone(990, 1480, 0.12)))),
    "turn": (INTERFACE._replace(lufs=-36), lambda: tone(2100, 1700, 0.035)),
    "lay": (TABLE, lambda: layered((0, tone(240, 120, 0.12, 0.5)), (0.04, tone(1175, 1175, 0.16) * 0.35))),
    "pierce": (CUE, lambda: crushed(hiss(500, 5000, 0.45) + tone(700, 90, 0.45, 0.5), 12)),
    "spike": (CUE, lambda: crushed(run(0.06, *[tone(1500, 140, 0.12, 0.8)] * 4), 16)),
    "exploit": (CUE, lambda: in_room(blips(0.055, 74, 77, 81, 86, 89))),
    "ice": (CUE, lambda: tone(2960, 2790, 0.8) * 0.4 + tone(3136, 3000, 0.8) * 0.4 + tone(82, 73, 0.8, 0.9)),
    "crawl": (TABLE, lambda: run(0.035, *(hiss(2600 + 500 * k, 7000, 0.03) for k in range(4)))),
    "shatter": (CUE, lambda: together(hiss(3000, 11000, 0.3), scatter(14, 0.45, 1800, 4200, 0.15))),
    "core": (CUE, lambda: tone(110, 110, 1.0, 0.6) + tone(165, 166, 1.0, 0.3) + tone(440, 442, 1.0) * 0.4),
    "cracked": (
        CUE,
        lambda: in_room(layered((0, tone(160, 40, 0.6)), (0.1, chime(0.08, 0.9, 62, 66, 69, 74, 81)))),
    ),
    "dumped": (CUE, lambda: crushed(tone(880, 35, 1.2, 0.7), 22)),
}
LOOPS: dict[str, Sound] = {
    "calm": (MUSIC._replace(lufs=MUSIC.lufs - 2), _calm),
    "hunted": (MUSIC, _hunted),
}


def bake(name: str, folder: Path) -> None:
    levels.bake((EFFECTS | LOOPS)[name], folder / f"{name}.ogg", loops=name in LOOPS)
