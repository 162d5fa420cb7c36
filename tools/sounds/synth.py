"""The raw stuff of every sound: tones, noise and what can be done to them. Time is the last axis of a wave."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import fft, signal

RATE = 44100
Wave = NDArray[np.float64]
TAU = 2 * np.pi


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=float) / RATE


def hertz(key: float) -> float:
    """The frequency of a MIDI note."""
    return float(440 * 2 ** ((key - 69) / 12))


def decay(seconds: float) -> Wave:
    """A quick attack and an exponential tail that ends at silence, so nothing clicks."""
    t = np.linspace(0, 1, samples(seconds))
    return np.asarray(np.minimum(t * seconds / 0.002, 1) * np.exp(-5 * t) * (1 - t))


def swell(seconds: float, rise: float, fall: float) -> Wave:
    t = clock(seconds)
    return np.asarray(np.sin(np.pi / 2 * np.clip(np.minimum(t / rise, (seconds - t) / fall), 0, 1)) ** 2)


def glide(pitches: Sequence[float], seconds: float) -> Wave:
    """A frequency that slides through evenly spaced pitches."""
    along = np.linspace(0, len(pitches) - 1, samples(seconds))
    return np.asarray(np.exp(np.interp(along, np.arange(len(pitches)), np.log(pitches))))


def phase_of(pitch: Wave) -> Wave:
    return np.asarray(TAU * np.cumsum(pitch) / RATE)


def tone(start: float, end: float, seconds: float, edge: float = 0) -> Wave:
    phase = phase_of(glide((start, end), seconds))
    return np.asarray((np.sin(phase) + edge * np.sin(3 * phase)) * decay(seconds))


def saw(pitch: Wave, cutoff: Wave | float, every: int = 1, start: float = 0) -> Wave:
    """A filtered sawtooth, or with `every=2` a square, summed from harmonics so that nothing aliases."""
    phase, wave = phase_of(pitch) + start, np.zeros(len(pitch))
    top = min(3 * float(np.max(cutoff)) / pitch.min(), 16000 / pitch.max())
    ratio = np.square(np.square(pitch / cutoff))
    for k in range(1, int(top) + 2, every):
        wave += np.sin(k * phase) / (k * np.sqrt(1 + k**4 * ratio))
    return wave


def buzz(pitches: Sequence[float], seconds: float, cutoff: float, flutter: float = 0) -> Wave:
    """A motor or a siren."""
    wave = saw(glide(pitches, seconds), cutoff) * swell(seconds, seconds * 0.15, seconds * 0.35)
    return np.asarray(wave * (0.6 + 0.4 * np.cos(TAU * flutter * clock(seconds))))


def bell(pitch: float, seconds: float, ratio: float = 2, depth: float = 1.2) -> Wave:
    """A bell, by frequency modulation. A whole `ratio` is sweet, and any other is metallic."""
    t, envelope = clock(seconds), decay(seconds)
    return np.asarray(np.sin(TAU * pitch * t + depth * envelope * np.sin(TAU * pitch * ratio * t)) * envelope)


def band(wave: Wave, low: float, high: float) -> Wave:
    """The filter wraps round, so a loop stays a loop."""
    frequency = fft.rfftfreq(wave.shape[-1], 1 / RATE) + 1
    spectrum = fft.rfft(wave) / (1 + (low / frequency) ** 4) / (1 + (frequency / high) ** 4)
    return np.asarray(fft.irfft(spectrum, wave.shape[-1]))


def noise(low: float, high: float, seconds: float) -> Wave:
    wave = band(np.random.default_rng(round(low)).standard_normal(samples(seconds)), low, high)
    return np.asarray(wave / abs(wave).max())


def hiss(low: float, high: float, seconds: float) -> Wave:
    return noise(low, high, seconds) * decay(seconds)


def whoosh(centres: Sequence[float], seconds: float, octaves: float = 0.6) -> Wave:
    """Noise through a moving band, with no envelope."""
    source = np.random.default_rng(round(centres[0])).standard_normal(samples(seconds))
    frequency, times, frames = signal.stft(source, RATE, nperseg=1024, noverlap=768)
    centre = np.interp(times, np.linspace(0, seconds, len(centres)), np.log2(centres))
    frames *= np.exp(-(((np.log2(frequency + 1)[:, None] - centre) / octaves) ** 2)) / 2 ** (centre / 2)
    wave = signal.istft(frames, RATE, nperseg=1024, noverlap=768)[1][: len(source)]
    return np.asarray(wave / abs(wave).max())


def layered(*parts: tuple[float, Wave]) -> Wave:
    """Mix waves, each starting at its own time."""
    mixed = np.zeros(max(samples(at) + len(wave) for at, wave in parts))
    for at, wave in parts:
        mixed[samples(at) :][: len(wave)] += wave
    return mixed


def together(*waves: Wave) -> Wave:
    return layered(*((0, wave) for wave in waves))


def run(step: float, *waves: Wave) -> Wave:
    return layered(*((k * step, wave) for k, wave in enumerate(waves)))


def chime(step: float, seconds: float, *keys: float) -> Wave:
    return run(step, *(bell(hertz(key), seconds) for key in keys))


def blips(step: float, *keys: float) -> Wave:
    """A computer's voice."""
    gate = swell(step * 0.9, 0.003, step * 0.4)
    return run(step, *(saw(np.full(len(gate), hertz(key)), 3500, 2) * gate for key in keys))


def struck(pitch: float, seconds: float, modes: Sequence[float] = (1, 1.59, 2.14, 2.76, 3.9)) -> Wave:
    """A hard thing that is hit: modes out of tune with each other, of which the higher die first."""
    ringing = (
        tone(pitch * mode, pitch * mode, seconds / mode**0.6) / mode for mode in modes if pitch * mode < 15000
    )
    return together(*ringing, hiss(pitch, pitch * 4, 0.012)) / 2


def scatter(count: int, seconds: float, low: float, high: float, length: float) -> Wave:
    """The sound of debris or sparks, thinning out."""
    chance = np.random.default_rng(count)
    times = seconds * chance.random(count) ** 1.6
    return layered(*((at, struck(chance.uniform(low, high), length) * (1 - 0.9 * at / seconds)) for at in times))


def driven(wave: Wave, drive: float) -> Wave:
    return np.asarray(np.tanh(wave / abs(wave).max() * drive))


def crushed(wave: Wave, hold: int) -> Wave:
    """The wave at a lower sample rate, for a digital edge."""
    return band(np.repeat(wave[::hold], hold), 30, 7000)


def echoes(seconds: float, seed: int = 0) -> Wave:
    """A room's answer to a clap, whose highs die first."""
    t = clock(seconds)
    source = np.random.default_rng(seed).standard_normal(len(t))
    wave = (
        band(source, 180, 1800) * np.exp(-6 * t / seconds)
        + band(source, 1800, 6500) * np.exp(-13 * t / seconds) / 2
    )
    wave *= swell(seconds, 0.025, seconds / 4)
    return np.asarray(wave / np.linalg.norm(wave))


def in_room(wave: Wave, seconds: float = 0.6, wet: float = 0.25) -> Wave:
    return together(wave, signal.fftconvolve(wave, echoes(seconds)) * wet)
