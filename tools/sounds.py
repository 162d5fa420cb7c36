"""Synthesises the sound effects."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

RATE = 44100
Wave = NDArray[np.float64]


def _decay(seconds: float) -> Wave:
    """A quick attack and an exponential tail that ends at silence, so nothing clicks."""
    t = np.linspace(0, 1, round(seconds * RATE))
    return np.asarray(np.minimum(t * seconds / 0.002, 1) * np.exp(-5 * t) * (1 - t))


def tone(start: float, end: float, seconds: float, edge: float = 0) -> Wave:
    envelope = _decay(seconds)
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, len(envelope))) / RATE
    return np.asarray((np.sin(phase) + edge * np.sin(3 * phase)) * envelope)


def hiss(low: float, high: float, seconds: float) -> Wave:
    envelope = _decay(seconds)
    frequency = np.fft.rfftfreq(len(envelope), 1 / RATE) + 1
    spectrum = np.fft.rfft(np.random.default_rng(round(low)).standard_normal(len(envelope)))
    wave = np.fft.irfft(spectrum / (1 + (low / frequency) ** 4) / (1 + (frequency / high) ** 4), len(envelope))
    return np.asarray(wave / abs(wave).max() * envelope)


def layered(*parts: tuple[float, Wave]) -> Wave:
    """Mix waves, each starting at its own time."""
    mixed = np.zeros(max(round(at * RATE) + len(wave) for at, wave in parts))
    for at, wave in parts:
        mixed[round(at * RATE) :][: len(wave)] += wave
    return mixed


def notes(step: float, seconds: float, *pitches: float) -> Wave:
    return layered(*((k * step, tone(pitch, pitch, seconds, 0.2)) for k, pitch in enumerate(pitches)))


def _rattle() -> Wave:
    bounces = (0, 0.07, 0.12, 0.19, 0.23, 0.29, 0.32)
    return layered(*((at, hiss(1500 + 310 * (k % 3), 4200, 0.035) * (1 - at * 2)) for k, at in enumerate(bounces)))


# Each effect's peak level, and its recipe.
EFFECTS: dict[str, tuple[float, Callable[[], Wave]]] = {
    "click": (0.25, lambda: tone(1300, 900, 0.05)),
    "refuse": (0.3, lambda: notes(0.08, 0.1, 196, 165)),
    "dice": (0.5, _rattle),
    "step": (0.35, lambda: layered((0, tone(190, 110, 0.08)), (0, hiss(500, 1800, 0.04) * 0.5))),
    "shot": (0.6, lambda: layered(*((at, hiss(300, 5000, 0.16) + tone(420, 70, 0.16)) for at in (0, 0.07, 0.14)))),
    "blade": (0.5, lambda: layered((0, hiss(2500, 9000, 0.2)), (0.05, tone(3100, 2900, 0.35) * 0.3))),
    "blast": (0.8, lambda: hiss(30, 700, 1.2) + tone(110, 28, 1.2)),
    "smoke": (0.4, lambda: hiss(1800, 6000, 1.1)),
    "hack": (0.35, lambda: notes(0.045, 0.09, 880, 1319, 988, 1760, 1175, 2093)),
    "boost": (0.35, lambda: tone(300, 1200, 0.45, 0.3)),
    "wound": (0.6, lambda: tone(150, 50, 0.3, 0.4) + hiss(150, 1200, 0.3) * 0.7),
    "alarm": (0.35, lambda: notes(0.2, 0.3, 622, 466, 622, 466)),
    "phase": (0.35, lambda: notes(0.09, 0.5, 220, 330)),
    "objective": (0.4, lambda: notes(0.09, 0.5, 659, 880, 1319)),
    "win": (0.5, lambda: notes(0.14, 1.3, 330, 415, 494, 659, 831)),
    "loss": (0.5, lambda: notes(0.24, 1.3, 294, 233, 196, 147)),
}


def bake_effect(name: str, out: Path) -> None:
    peak, recipe = EFFECTS[name]
    wave = recipe()
    soundfile.write(out / f"{name}.ogg", wave / abs(wave).max() * peak, RATE)


def jobs(out: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    for name in EFFECTS:
        yield f"sounds/{name}", partial(bake_effect, name, out)
