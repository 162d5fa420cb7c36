"""The recipe for each effect. Whatever has a pitch is in D minor, as the music is."""

from collections.abc import Callable
from functools import partial

import numpy as np

from tools.sounds import levels
from tools.sounds.synth import (
    Wave,
    bell,
    blips,
    buzz,
    chime,
    crushed,
    decay,
    driven,
    glide,
    hertz,
    hiss,
    in_room,
    layered,
    noise,
    run,
    saw,
    scatter,
    struck,
    swell,
    together,
    tone,
    whoosh,
)

Recipes = dict[str, Callable[[], Wave]]


def _knock(pitch: float, seconds: float = 0.09) -> Wave:
    """The sound of plastic on a wooden table."""
    return together(tone(pitch, pitch * 0.7, seconds), struck(pitch * 4.3, seconds / 2) * 0.7)


def _die(sides: int, seed: int = 0) -> Wave:
    """A rounder die bounces more often, and higher. It is at rest by the time that its face shows."""
    chance = np.random.default_rng(sides + seed)
    times = np.cumsum([0, *(0.8 ** np.arange(sides - 1) * chance.uniform(0.7, 1.3, sides - 1))])
    bounces = []
    for at in times / times[-1] * 0.3:
        clack = struck((1100 + 130 * sides) * chance.uniform(0.85, 1.2), 0.04)
        bounces.append((at, together(clack, _knock(chance.uniform(230, 310), 0.06) * 0.4) * (1 - at * 2.4)))
    return in_room(layered(*bounces), 0.18, 0.2)


def _swish(centres: tuple[float, ...], seconds: float) -> Wave:
    return whoosh(centres, seconds) * swell(seconds, seconds * 0.55, seconds * 0.45)


def _thud(pitch: float, seconds: float) -> Wave:
    return driven(together(tone(pitch, pitch / 3, seconds), hiss(pitch, pitch * 9, seconds / 2) * 0.8), 2)


def _round(weight: float, seconds: float) -> Wave:
    """One shot: the crack, the bark of the barrel and the thump. A pistol weighs 1."""
    bark = whoosh((2200 / weight, 450 / weight), seconds, 1.5) * decay(seconds)
    thump = tone(260 / weight**0.6, 45, seconds * 0.8)
    return driven(together(hiss(1800, 9000, 0.035), bark * 1.3, thump * 0.6), 3)


def _burst(rounds: int, gap: float, weight: float, seconds: float) -> Wave:
    chance = np.random.default_rng(rounds)
    return run(gap, *(_round(weight * chance.uniform(0.9, 1.1), seconds) for _ in range(rounds)))


def _fired(*parts: tuple[float, Wave]) -> Wave:
    return in_room(layered(*parts), 0.8, 0.3)


def _zap(start: float, end: float, seconds: float) -> Wave:
    return saw(glide((start, end), seconds), 5000) * decay(seconds)


def _arc(seconds: float) -> Wave:
    """The sound of mains hum, breaking up."""
    breaks = np.clip(noise(12, 70, seconds) * 4 + 0.4, 0, 1)
    return (
        (saw(glide((110, 92), seconds), 3000) * 0.6 + noise(2500, 9000, seconds)) * breaks * decay(seconds) ** 0.5
    )


def _explosion(seconds: float) -> Wave:
    roar = whoosh((1400, 260, 130, 80, 60), seconds, 1.7) * decay(seconds)
    return driven(together(hiss(900, 8000, 0.1), roar * 2, tone(95, 26, seconds * 0.7)), 3.5)


def _brass(seconds: float, cutoff: float, *keys: int) -> Wave:
    bright = glide((cutoff / 3, cutoff, cutoff / 2, cutoff / 4), seconds)
    voices = (
        saw(np.full(len(bright), hertz(key + off)), bright, start=key) for key in keys for off in (-0.06, 0.06)
    )
    return together(*voices) / len(keys) / 2 * swell(seconds, 0.03, seconds * 0.7)


def _heartbeat(gap: float, beats: int) -> Wave:
    return run(gap, *[layered((0, _thud(120, 0.13)), (0.11, _thud(100, 0.15) * 0.7))] * beats)


def _bark(pitch: float) -> Wave:
    throat = together(buzz((pitch * 0.8, pitch * 1.3, pitch * 0.6), 0.16, 1600), _swish((700, 1400, 600), 0.16))
    return crushed(driven(throat, 3), 6)


def _whistle(seconds: float) -> Wave:
    return together(buzz((2300, 2349, 2349, 2280), seconds, 2000, 38), _swish((2300, 2400), seconds) / 5)


INTERFACE: Recipes = {
    "click": lambda: together(bell(hertz(86), 0.07), hiss(3000, 8000, 0.01) * 0.4),
    "back": lambda: chime(0.04, 0.08, 81, 74),
    "undo": lambda: layered((0, bell(hertz(69), 0.2)[::-1]), (0.19, bell(hertz(62), 0.1) * 0.6)),
    "pass": lambda: chime(0.05, 0.22, 81, 86),
    "fail": lambda: tone(hertz(58), hertz(55), 0.22, 0.4),
}
TABLE: Recipes = {
    "refuse": lambda: blips(0.09, 50, 49),
    "dice": lambda: layered((0, _die(8, 1)), (0.035, _die(10, 2))),
    **{f"dice-{sides}": partial(_die, sides) for sides in (6, 8, 10)},
    "step": lambda: in_room(layered((0, _knock(210) * 0.5), (0.028, _knock(170, 0.13))), 0.2),
    "rotors": lambda: together(buzz((170, 235, 190), 0.5, 1500, 31), buzz((181, 248, 200), 0.5, 1200, 37)),
    "throw": lambda: layered((0, struck(3200, 0.12) * 0.5), (0.05, _swish((400, 1100, 600), 0.32))),
    "dud": lambda: layered(*((at, struck(820, 0.14) * (1 - at * 2)) for at in (0, 0.16, 0.27, 0.34))),
    "ricochet": lambda: layered((0.1, struck(2600, 0.05)), (0.11, tone(3400, 1100, 0.4, 0.1) * 0.6)),
    "whiff": lambda: _swish((500, 1900, 350), 0.24),
    "pick-up": lambda: layered(
        (0, _swish((900, 2200), 0.1) * 0.5), (0.09, _knock(420)), (0.15, chime(0, 0.25, 81))
    ),
    "drop": lambda: in_room(layered((0, _thud(150, 0.18)), (0.12, _knock(260) * 0.5)), 0.3),
    "switch": lambda: layered((0, struck(950, 0.05)), (0.08, struck(620, 0.09)), (0.14, blips(0.12, 81) * 0.3)),
    "radio": lambda: layered(
        (0, struck(1700, 0.015)),
        (0.01, blips(0.045, 89) * 0.35),
        (0.05, driven(noise(700, 3000, 0.16), 2) * swell(0.16, 0.004, 0.015) * 0.5),
    ),
    "door-open": lambda: layered(
        (0, struck(500, 0.08)), (0.04, _swish((700, 3200), 0.4) + buzz((80, 125), 0.4, 600) / 3)
    ),
    "door-shut": lambda: in_room(layered((0, _swish((2600, 600), 0.3) * 0.6), (0.27, _thud(130, 0.25))), 0.4),
}
CUES: Recipes = {
    # Casualties
    "wound": lambda: together(_thud(170, 0.26), hiss(700, 2600, 0.09)),
    "wound-metal": lambda: in_room(
        together(struck(540, 0.4), _thud(200, 0.1) * 0.5, scatter(7, 0.2, 3000, 6000, 0.03) / 3)
    ),
    "down": lambda: in_room(
        layered(*((at, _knock(150 + at * 250, 0.16) * (1 - at * 2)) for at in (0.1, 0.25, 0.34, 0.39))), 0.3
    ),
    "wreck": lambda: layered(
        (0, _zap(700, 45, 0.7)), (0, _arc(0.3) / 2), (0.2, scatter(9, 0.4, 500, 1900, 0.14) / 2)
    ),
    "stun": lambda: together(*(tone(pitch, pitch * 0.9, 0.7) for pitch in (1175, 1186, 1760, 1774))),
    "heal": lambda: in_room(layered((0, _swish((3000, 6000), 0.18) / 2), (0.1, chime(0.08, 0.5, 65, 69, 72, 77)))),
    "out": lambda: in_room(layered((0, _swish((300, 4500), 0.45)), (0.3, chime(0.09, 0.6, 74, 81) * 0.6))),
    "crash": lambda: together(_heartbeat(0.55, 2), buzz((294, 262, 147), 0.9, 700, 7) * 0.4),
    # CAPs and gear
    "boost": lambda: together(_heartbeat(0.27, 2), buzz((147, 587), 0.5, 2200) * 0.5),
    "black-hat": lambda: in_room(crushed(blips(0.05, 50, 62, 53, 65, 57, 69, 62), 8)),
    "wired-reflex": lambda: in_room(run(0.07, *(_zap(pitch, pitch * 3, 0.12) for pitch in (440, 587, 880)))),
    "target-system": lambda: layered((0, blips(0.08, 81)), (0.14, blips(0.05, 81, 81)), (0.26, blips(0.22, 86))),
    "dermal-armor": lambda: in_room(
        layered(*((k * 0.06, struck(300 + 70 * k, 0.12)) for k in range(4)), (0.26, _thud(140, 0.2)))
    ),
    "overwatch": lambda: in_room(
        layered((0, struck(1300, 0.06)), (0.02, _swish((1500, 3000), 0.12) / 2), (0.16, _knock(240)))
    ),
    "squad-link": lambda: layered(
        (0, noise(900, 3200, 0.1) * swell(0.1, 0.005, 0.02)), (0.11, blips(0.07, 77, 81, 77, 84) / 2)
    ),
    "shield-up": lambda: in_room(together(buzz((73, 147, 147), 0.6, 900, 22), _swish((800, 6000), 0.5) / 2)),
    "shield-down": lambda: in_room(together(scatter(26, 0.45, 1800, 5200, 0.2), _zap(294, 60, 0.35))),
    "drug": lambda: layered(
        (0, struck(1900, 0.04)), (0.04, hiss(3500, 10000, 0.3)), (0.15, buzz((220, 440), 0.35, 500) / 3)
    ),
    "macro": lambda: layered((0, _knock(520, 0.05)), (0.07, blips(0.03, 74, 77, 81, 84, 86, 89) / 2)),
    # Hacks
    "hack": lambda: in_room(blips(0.04, 81, 88, 77, 93, 84, 79, 91, 86)),
    "unlock": lambda: layered((0, blips(0.07, 74, 81) / 2), (0.18, struck(700, 0.1)), (0.25, _thud(190, 0.12))),
    "disarm": lambda: layered((0, blips(0.05, 93, 93, 93)), (0.2, tone(1760, 110, 0.6) * 1.5)),
    "overload": lambda: layered((0, _arc(0.45)), (0.15, crushed(buzz((440, 110, 40), 0.6, 1500), 10))),
    "hijack": lambda: in_room(
        layered((0, crushed(buzz((110, 880, 220, 1175), 0.35, 3000, 25), 12)), (0.33, blips(0.08, 62, 74)))
    ),
    "link": lambda: together(blips(0.06, 69, 76, 81) / 2, buzz((70, 150, 220), 0.6, 1300, 28)),
    "link-cut": lambda: layered((0, blips(0.06, 81, 75) / 2), (0.12, crushed(hiss(600, 5000, 0.35), 9))),
    # The course of the mission
    "phase": lambda: in_room(together(_brass(0.7, 1800, 50, 57, 62), chime(0.1, 0.7, 74, 81) / 2), 1),
    "phase-hsec": lambda: in_room(together(_brass(0.9, 900, 38, 45, 51), _thud(110, 0.4) / 2), 1),
    "alarm": lambda: in_room(run(0.36, *[buzz((440, 587, 622, 622), 0.34, 1900)] * 2), 1, 0.4),
    "arrival": lambda: in_room(run(0.055, _thud(130, 0.2), _knock(190), _thud(110, 0.25), _knock(160)), 0.5),
    "objective": lambda: in_room(chime(0.09, 0.9, 74, 81, 86), 1),
    "objective-failed": lambda: in_room(run(0.22, _brass(0.3, 1500, 57, 63), _brass(0.7, 1100, 50, 56)), 1),
}
WEAPONS: Recipes = {
    "pistol": lambda: _fired((0, _burst(2, 0.13, 0.8, 0.12))),
    "revolver": lambda: _fired((0, _round(1.4, 0.3)), (0.26, struck(2100, 0.03) / 5)),
    "shot": lambda: _fired((0, _burst(3, 0.085, 1.3, 0.17))),
    "smart-ammo": lambda: _fired(
        (0, _burst(3, 0.085, 1.1, 0.12)), (0.03, run(0.085, *[_zap(1400, 4200, 0.2) / 2] * 3))
    ),
    "machine-pistol": lambda: _fired((0, _burst(5, 0.052, 0.7, 0.07))),
    "battle-rifle": lambda: _fired((0, _burst(2, 0.15, 2.3, 0.3)), (0.3, struck(3300, 0.2) / 8)),
    "minigun": lambda: _fired((0, _burst(13, 0.027, 1.7, 0.06)), (0, buzz((500, 900, 850, 300), 0.65, 2500) / 4)),
    "drone-gun": lambda: _fired((0, run(0.07, *[together(_zap(2400, 260, 0.11), hiss(2000, 7000, 0.03))] * 3))),
    "turret": lambda: _fired((0, run(0.11, *[together(_round(2.8, 0.2), struck(410, 0.1))] * 3))),
    "punch": lambda: layered((0, _swish((400, 1300), 0.09) / 2), (0.07, _thud(210, 0.14)), (0.17, _thud(150, 0.2))),
    "baton": lambda: layered((0, _swish((500, 1600), 0.08) / 2), (0.06, _knock(280)), (0.07, _arc(0.3))),
    "blade": lambda: in_room(
        layered((0, _swish((1200, 5500), 0.12)), (0.08, struck(2350, 0.55)), (0.08, _thud(240, 0.08) / 2))
    ),
    "mono-blade": lambda: in_room(
        layered(
            (0, buzz((147, 330, 120), 0.35, 2600)),
            (0.05, _swish((2500, 9000), 0.16)),
            (0.13, bell(3520, 0.5, 1.41) / 2),
        )
    ),
    "claw": lambda: in_room(
        layered(
            (0, buzz((200, 620), 0.13, 2200) / 2), (0.1, driven(together(struck(290, 0.35), _thud(120, 0.3)), 3))
        )
    ),
    "drone-blade": lambda: together(buzz((420, 760, 540), 0.38, 5000, 60), scatter(12, 0.3, 3000, 6000, 0.04)),
    "smoke": lambda: layered(
        (0, _thud(260, 0.1)), (0.03, whoosh((5200, 3000, 1900), 1.3, 1) * swell(1.3, 0.06, 1.1))
    ),
    "win": lambda: in_room(
        layered(
            (0, _brass(0.45, 2200, 46, 58, 62, 65)),
            (0.3, _brass(0.45, 2600, 48, 60, 64, 67)),
            (0.6, _brass(2, 3200, 38, 50, 62, 66, 69)),
            (0.6, chime(0.1, 1.4, 74, 78, 81, 86) / 3),
        ),
        1.8,
        0.4,
    ),
    "loss": lambda: in_room(
        layered(
            (0, _brass(0.7, 1500, 43, 58, 62)),
            (0.5, _brass(0.7, 1200, 39, 55, 58)),
            (1, _brass(2, 800, 38, 45, 53)),
            (1, _thud(90, 0.9) / 2),
        ),
        1.8,
        0.4,
    ),
}
BLASTS: Recipes = {
    "blast": lambda: in_room(layered((0, _explosion(1.5)), (0.25, scatter(22, 0.9, 900, 3800, 0.06) / 7)), 1.2),
    "emp": lambda: in_room(
        layered((0, _zap(3800, 50, 0.5)), (0, driven(tone(130, 32, 1), 2)), (0.05, _arc(1) * 0.7)), 0.9
    ),
    "flash-bang": lambda: in_room(
        together(_round(0.9, 0.45), driven(hiss(500, 9000, 0.3), 4), tone(3520, 3500, 2) / 9), 1, 0.4
    ),
}
SPECIALISTS: Recipes = {
    # The shield is planted, and its field snaps on.
    "shield-bearer": lambda: in_room(
        layered(
            (0, together(_thud(110, 0.22), struck(330, 0.3))),
            (0.2, _zap(150, 1200, 0.12) * 0.6),
            (0.26, together(*(buzz((pitch, pitch), 0.65, 1800, 14) for pitch in (147, 220))) * 0.45),
        )
    ),
    # The bolt is worked, and the laser whines.
    "marksman": lambda: in_room(
        layered(
            (0, struck(1500, 0.05)),
            (0.04, _swish((2200, 3800), 0.1) * 0.4),
            (0.2, together(struck(900, 0.08), _knock(300, 0.05) / 2)),
            (0.32, buzz((1175, 2349, 2349), 0.6, 2400) * 0.3),
        )
    ),
    # A hollow launch, and the whistle of the shell.
    "grenadier": lambda: in_room(
        layered(
            (0, together(tone(190, 420, 0.16), _thud(130, 0.14) * 0.7)),
            (0.16, buzz((1500, 1700, 1400, 800), 0.75, 1200) * 0.22),
        )
    ),
    "hound": lambda: in_room(
        layered((0, driven(buzz((70, 88, 76), 0.36, 900, 27), 3) * 0.45), (0.36, _bark(330)), (0.58, _bark(294))),
        0.4,
    ),
    # A radio being dragged off its station.
    "jammer": lambda: together(
        crushed(buzz((900, 2100, 500, 1700, 350, 1300), 0.95, 2500, 17), 6) * 0.6,
        noise(1200, 5000, 0.95) * swell(0.95, 0.3, 0.3),
    ),
    # Keys, and a phrase that falls where an agent's hack rises.
    "netrunner": lambda: in_room(
        layered(
            (0, scatter(11, 0.26, 1400, 2100, 0.025)), (0.28, crushed(blips(0.075, 87, 81, 75, 69, 63, 51), 7) / 2)
        )
    ),
    # A defibrillator charges and fires, and the monitor answers.
    "field-medic": lambda: layered(
        (0, buzz((700, 3500), 0.4, 3000) * 0.3),
        (0.38, together(_thud(150, 0.16), _arc(0.1))),
        (0.62, run(0.22, *[blips(0.09, 84) * 0.4] * 2)),
    ),
    # Two blasts of a pea whistle.
    "captain": lambda: in_room(run(0.2, _whistle(0.13), _whistle(0.48)), 0.8),
    # An iris closes, and the eye pings.
    "spotter": lambda: in_room(
        layered(
            (0, buzz((500, 950), 0.14, 3000, 70) * 0.4),
            (0.16, run(0.2, *(bell(hertz(93), 0.4, 1, 0.4) / k for k in (1, 2, 4)))),
        )
    ),
}
BOSSES: Recipes = {
    # Two footfalls, and a ship's horn.
    "juggernaut": lambda: in_room(
        layered(
            *((at, together(_thud(85, 0.45), struck(170, 0.4), _swish((4000, 2000), 0.3) / 6)) for at in (0, 0.42)),
            (0.8, driven(_brass(1.3, 1100, 26, 38, 45), 2.5) * 0.7),
        ),
        1.3,
        0.35,
    ),
    # Four fans wind up out of tune with each other, and the racks let go.
    "hive-mother": lambda: in_room(
        layered(
            *(
                (0, buzz((pitch * 0.6, pitch, pitch * 1.06, pitch), 1.8, 2000, pitch / 6) / 3)
                for pitch in (110, 117, 147, 156)
            ),
            *((at, together(struck(420, 0.2), _knock(160)) * 0.7) for at in (0.85, 1.05)),
            (1.3, _bark(330) * 0.5),
        ),
        1,
    ),
    # A clock ticks, a till rings, and a chord sours under it.
    "auditor": lambda: in_room(
        layered(
            (0, run(0.2, *(struck(pitch, 0.04) * 0.7 for pitch in (1900, 1400, 1900)))),
            (0.6, together(bell(hertz(86), 1.4, 2.76, 0.7), bell(hertz(87), 1.2, 1, 0.3) / 2) * 0.5),
            (0.6, _brass(1.4, 700, 38, 50, 56) * 0.8),
        ),
        1.5,
        0.4,
    ),
}
EFFECTS = {
    name: (level, recipe)
    for level, recipes in (
        (levels.INTERFACE, INTERFACE),
        (levels.TABLE, TABLE),
        (levels.CUE, CUES | SPECIALISTS),
        (levels.WEAPON, WEAPONS | BOSSES),
        (levels.BLAST, BLASTS),
    )
    for name, recipe in recipes.items()
}
