"""Measures and sets loudness (ITU-R BS.1770, in LUFS), and writes the files."""

import io
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyloudnorm
import soundfile
from scipy import ndimage

from tools.sounds.synth import RATE, Wave, band, samples, swell

MOMENT = 0.4


class Level(NamedTuple):
    lufs: float
    peak: float


# An effect, the music and both ambiences can peak together and stay under full scale.
INTERFACE, TABLE, CUE, WEAPON, BLAST = (Level(lufs, 0.4) for lufs in (-31, -26, -23, -20, -17))
MUSIC = Level(-23, 0.26)
AMBIENCE = Level(-31, 0.11)


Sound = tuple[Level, Callable[[], Wave]]
"""Its level and its recipe."""


def loudness(wave: Wave) -> float:
    """A loop, which is stereo, is judged as a whole, and an effect by its loudest moment."""
    if wave.ndim == 1:
        window = samples(MOMENT)
        padded = np.pad(wave, (0, window))
        energy = np.cumsum(np.append(0, padded**2))
        start = int(np.argmax(energy[window:] - energy[:-window]))
        wave = padded[start : start + window]
    return float(pyloudnorm.Meter(RATE, block_size=MOMENT).integrated_loudness(wave.T))


def at_loudness(wave: Wave, lufs: float) -> Wave:
    wave = wave / abs(wave).max()
    return np.asarray(wave * 10 ** ((lufs - loudness(wave)) / 20))


def _limited(wave: Wave, peak: float) -> Wave:
    """Turn down round each peak for a few milliseconds, which is not heard as clipping is."""
    allowed = peak / np.maximum(abs(np.atleast_2d(wave)).max(0), peak)
    reach = samples(0.006) | 1
    gain = ndimage.uniform_filter1d(ndimage.minimum_filter1d(allowed, reach, mode="wrap"), reach, mode="wrap")
    return np.asarray(wave * gain)


def levelled(wave: Wave, level: Level) -> Wave:
    for _ in range(8):
        wave = at_loudness(wave, level.lufs)
        if abs(wave).max() <= level.peak * 1.02:
            break
        wave = _limited(wave, level.peak)
    return wave


def finished(effect: Wave, level: Level) -> Wave:
    """The effect without rumble or a silent tail, and at its level."""
    wave = band(np.pad(effect, samples(0.2)), 28, 14000)[samples(0.197) :]
    wave = wave[: np.flatnonzero(abs(wave) > abs(wave).max() / 700)[-1]]
    return levelled(wave * swell(len(wave) / RATE, 0.003, len(wave) / RATE / 8), level)


def write(wave: Wave, path: Path) -> None:
    encoded = io.BytesIO()
    # Sharp attacks overshoot their peak unless they are given more bits.
    squeeze = 0.3 if wave.ndim == 1 else 0.6
    with soundfile.SoundFile(encoded, "w", RATE, wave.ndim, format="OGG", compression_level=squeeze) as file:
        # The encoder overflows its stack on a long wave that is given whole.
        for start in range(0, wave.shape[-1], RATE):
            file.write(wave.T[start : start + RATE])
    encoded.seek(0)
    # Each Ogg stream gets a random serial number, so an unchanged sound would otherwise be a new file to git.
    if not (path.exists() and np.array_equal(soundfile.read(path)[0], soundfile.read(encoded)[0])):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encoded.getvalue())


def bake(sound: Sound, path: Path, *, loops: bool = False) -> None:
    level, recipe = sound
    write((levelled if loops else finished)(recipe(), level), path)
