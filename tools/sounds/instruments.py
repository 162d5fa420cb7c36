"""One note of each instrument in the score. A note is made once, however often it is played."""

from functools import cache

import numpy as np

from tools.sounds.synth import (
    TAU,
    Wave,
    bell,
    clock,
    decay,
    driven,
    glide,
    hertz,
    hiss,
    layered,
    phase_of,
    saw,
    struck,
    swell,
    together,
    tone,
    whoosh,
)


@cache
def pad(key: int, seconds: float, cutoff: float, detune: float) -> Wave:
    pitch = hertz(key + detune) * (1 + 0.0012 * np.sin(TAU * (0.2 + key % 5 / 17) * clock(seconds)))
    return saw(pitch, glide((cutoff * 0.6, cutoff, cutoff * 0.55), seconds), start=key) * swell(seconds, 1.3, 1.5)


@cache
def bass(key: int, seconds: float, cutoff: float) -> Wave:
    t = clock(seconds)
    pitch = np.full(len(t), hertz(key))
    wave = saw(pitch, 170 + cutoff * np.exp(-t * 14)) + 0.4 * np.sin(phase_of(pitch))
    return np.asarray(np.tanh(wave * 1.1) * swell(seconds, 0.005, min(seconds * 0.4, 0.35)))


@cache
def pluck(key: int, cutoff: float) -> Wave:
    t = clock(0.45)
    return saw(np.full(len(t), hertz(key)), 500 + cutoff * np.exp(-t * 16), 2) * decay(0.45)


@cache
def glass(key: int) -> Wave:
    return together(bell(hertz(key), 3.2, 1, 1.3), bell(hertz(key + 24), 0.7, 1, 0.4) * 0.12)


@cache
def horn(key: int, seconds: float, cutoff: float) -> Wave:
    """The lead: it scoops up to the note, opens, and then wavers."""
    t = clock(seconds)
    bend = -0.35 * np.exp(-t * 22) + 0.11 * np.sin(TAU * 5.2 * t) * np.clip(t - 0.35, 0, 1)
    bright = cutoff * (1 - 0.7 * np.exp(-t * 6)) * np.exp(-t * 0.25)
    pair = (saw(hertz(key + off) * 2 ** (bend / 12), bright) * gain for off, gain in ((-0.03, 1), (0.07, 0.45)))
    return together(*pair) * swell(seconds, 0.05, min(0.45, seconds / 2))


@cache
def kick() -> Wave:
    thump = np.sin(phase_of(49 + 120 * np.exp(-clock(0.4) * 38))) * decay(0.4)
    return driven(together(thump, hiss(1200, 4000, 0.012) * 0.2), 1.8)


@cache
def snare() -> Wave:
    claps = layered(*((at, hiss(900, 3500, 0.03)) for at in (0, 0.011, 0.021)))
    return driven(together(tone(220, 165, 0.14) * 0.7, hiss(1300, 7500, 0.3), claps * 0.6), 1.6)


@cache
def hat(seconds: float) -> Wave:
    return hiss(6500, 12000, seconds)


@cache
def rim() -> Wave:
    return struck(1175, 0.05)


@cache
def tom(key: int) -> Wave:
    return driven(together(tone(hertz(key + 5), hertz(key - 3), 0.4), hiss(300, 2000, 0.05) * 0.4), 1.5)


@cache
def riser(seconds: float) -> Wave:
    return whoosh((400, 1200, 6000), seconds) * swell(seconds, seconds * 0.97, 0.05) ** 2


@cache
def cymbal() -> Wave:
    return hiss(3800, 10000, 2.4)
