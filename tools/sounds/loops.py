"""Stereo waves whose end runs into their beginning: whatever rings past the end is heard at the start."""

import numpy as np
from scipy import fft

from tools.sounds.synth import Wave, echoes, samples


def silence(seconds: float) -> Wave:
    return np.zeros((2, samples(seconds)))


def place(loop: Wave, at: float, wave: Wave, pan: float = 0) -> None:
    """Add a mono wave. `pan` runs from -1 on the left to 1 on the right."""
    angle, start = (pan + 1) * np.pi / 4, samples(at) % loop.shape[1]
    spread = np.outer((np.cos(angle), np.sin(angle)), wave)
    fits = min(len(wave), loop.shape[1] - start)
    loop[:, start : start + fits] += spread[:, :fits]
    loop[:, : len(wave) - fits] += spread[:, fits:]


def in_hall(loop: Wave, seconds: float, wet: float) -> Wave:
    length = loop.shape[1]
    answers = fft.rfft(np.stack([echoes(seconds, ear) for ear in (1, 2)]), length)
    return np.asarray(loop + wet * fft.irfft(fft.rfft(loop) * answers, length))


def delayed(loop: Wave, seconds: float, feedback: float) -> Wave:
    """The loop with echoes that cross from ear to ear."""
    repeats = (np.roll(loop[:: (-1) ** k], samples(seconds * k), 1) * feedback**k for k in range(1, 5))
    return sum(repeats, loop)


def drift(length: int, turns: int, seed: int) -> Wave:
    """A slow wander between -1 and 1, which turns at most `turns` times in a loop."""
    spectrum = np.append(0, np.exp(2j * np.pi * np.random.default_rng(seed).random(turns)))
    wave = fft.irfft(spectrum, length)
    return np.asarray(wave / abs(wave).max())
