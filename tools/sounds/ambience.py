"""The rain and the city. Their lengths differ, so the two together repeat only after a quarter of an hour."""

import numpy as np

from tools.sounds.levels import at_loudness
from tools.sounds.loops import drift, in_hall, place, silence
from tools.sounds.synth import TAU, Wave, band, buzz, clock, glide, saw, struck, swell, tone, whoosh

RAIN = 25
CITY = 36


def rain() -> Wave:
    chance, drops = np.random.default_rng(1), silence(RAIN)
    length = drops.shape[1]
    sheet = chance.standard_normal(drops.shape)
    wash = (band(sheet, 900, 5500) + band(sheet, 150, 1100) * 1.3) * (1 + 0.2 * drift(length, 5, 1))
    ticks = (chance.random(drops.shape) < 0.006) * chance.standard_normal(drops.shape)
    for _ in range(RAIN * 9):
        # A drop in a puddle traps a bubble, whose pitch rises.
        pitch = chance.uniform(900, 3000)
        plink = tone(pitch, pitch * 1.4, chance.uniform(0.015, 0.05)) * chance.random() ** 2
        place(drops, chance.uniform(0, RAIN), plink, chance.uniform(-1, 1))
    for at in np.arange(0, RAIN, RAIN / 31):
        gutter = struck(chance.uniform(610, 650), 0.09) * chance.uniform(0.2, 0.6)
        place(drops, at + chance.uniform(0, 0.25), gutter, 0.6)
    patter = band(ticks, 1200, 7000)
    return at_loudness(wash, -24) + at_loudness(patter, -29) + at_loudness(in_hall(drops, 0.7, 0.4), -36)


def _drive_by(loop: Wave, at: float, wave: Wave, way: int) -> None:
    across = np.linspace(0.1, 0.9, len(wave)) * np.pi / 2
    place(loop, at, wave * np.cos(across), -way)
    place(loop, at, wave * np.sin(across), way)


def city() -> Wave:
    chance, traffic, far = np.random.default_rng(2), silence(CITY), silence(CITY)
    length, air = traffic.shape[1], chance.standard_normal(traffic.shape)
    rumble = band(air, 40, 170) * (1 + 0.25 * drift(length, 6, 2)) + band(air, 170, 800) * 0.22
    hum = np.stack([np.sin(TAU * 110 * clock(CITY) + ear) * (1 + 0.5 * drift(length, 4, ear)) for ear in (0, 1)])
    for at, seconds, pitch, way in ((1, 6, 88, 1), (10, 4.5, 120, -1), (17, 8, 62, -1), (29, 5, 104, 1)):
        tyres = whoosh((500, 1100, 1300, 650, 400), seconds, 1.3)
        engine = saw(glide((pitch, pitch, pitch * 0.84, pitch * 0.82), seconds), 300)
        _drive_by(traffic, at, (tyres + engine * 0.12) * swell(seconds, seconds / 2, seconds / 2) ** 2, way)
    place(far, 5, buzz((587, 880, 587, 880, 587, 870, 570, 840, 550), 10, 900) * swell(10, 5, 5) * 0.7, -0.7)
    for start, seconds in ((22, 0.22), (22.35, 0.6)):
        place(far, start, buzz((349, 349), seconds, 900) + buzz((440, 440), seconds, 900), 0.7)
    for k in range(16):
        # A train on the viaduct.
        place(far, 27 + k // 2 * 0.62 + k % 2 * 0.14, struck(190, 0.2) * 2 * np.sin(np.pi * (k + 1) / 17), 0.3)
    parts = ((rumble, -25), (hum, -42), (in_hall(traffic, 1.5, 0.4), -28), (in_hall(far, 3, 2), -35))
    return np.asarray(sum(at_loudness(part, lufs) for part, lufs in parts))
