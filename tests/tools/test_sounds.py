"""The shipped sounds, decoded as the game decodes them."""

from functools import cache
from itertools import combinations

import numpy as np
import pygame
import pytest
import soundfile
from scipy import signal

from game.paths import data_root
from tools.sounds import levels
from tools.sounds.bake import LOOPS, bake_sound
from tools.sounds.effects import EFFECTS
from tools.sounds.synth import RATE

SOUNDS = data_root() / "sounds"
MISSION = [f"music/mission-{k}" for k in (1, 2, 3)]


@cache
def heard(name):
    pygame.mixer.init(RATE)
    return pygame.sndarray.array(pygame.mixer.Sound(SOUNDS / f"{name}.ogg")).T.astype(np.float32) / 32768


def peak(name):
    return abs(heard(name)).max()


def test_each_sound_is_within_one_unit_of_its_loudness():
    for name, (level, _) in (EFFECTS | LOOPS).items():
        wave = heard(name) if name in LOOPS else heard(name)[0]
        assert levels.loudness(wave) == pytest.approx(level.lufs, abs=1), name


def test_an_effect_the_music_and_both_ambiences_cannot_clip_together():
    music = max(peak(name) for name in LOOPS if name.startswith("music/"))
    assert max(map(peak, EFFECTS)) + music + peak("ambience/rain") + peak("ambience/city") < 1


def test_no_sound_of_any_mode_clips_or_ends_with_a_click():
    for path in SOUNDS.rglob("*.ogg"):
        name = path.relative_to(SOUNDS).with_suffix("").as_posix()
        assert 0.05 < peak(name) < 0.9, name
        assert heard(name).shape[1] > 10 * RATE or abs(heard(name)[:, -8:]).max() < 0.01, name


def seam_faults(wave):
    joined = np.roll(wave, RATE, 1)[:, : 2 * RATE]
    steps = abs(np.diff(joined[:, RATE - 200 : RATE + 200]))
    level = np.sqrt((joined.reshape(2, 20, -1) ** 2).mean((0, 2)))
    jumps = steps[:, 199].max() > 2 * np.delete(steps, 199, 1).max()
    return {"click"} if jumps else {"gap"} if min(level[9:11]) < np.median(level) / 2 else set()


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_neither_click_nor_gap_where_it_repeats(name):
    assert not seam_faults(heard(name))


def test_a_loop_that_is_cut_short_or_faded_is_caught():
    wave = heard("music/title")
    assert seam_faults(wave[:, np.argmax(wave[0]) :]) == {"click"}
    assert seam_faults(wave * np.minimum(np.arange(wave.shape[1])[::-1] / RATE, 1)) == {"gap"}


def test_the_mission_music_stays_in_step_and_tightens():
    assert {heard(name).shape[1] for name in MISSION} == {32 * 4 * 60 * RATE // 105}
    treble = signal.butter(4, 2000, "high", fs=RATE, output="sos")
    first, second, third = (signal.sosfilt(treble, heard(name)[0]).std() for name in MISSION)
    assert first * 1.25 < second and second * 1.25 < third


def portrait(name):
    """Decibels below the peak, by thirds of an octave and hundredths of a second, down to -40."""
    frequency, _, power = signal.spectrogram(
        np.pad(heard(name)[0], (512, RATE))[:RATE], RATE, nperseg=1024, noverlap=583
    )
    bands = np.add.reduceat(power, np.unique(np.searchsorted(frequency, np.geomspace(50, 12800, 25))))
    return np.maximum(10 * np.log10(bands / bands.max() + 1e-12), -40)


def test_no_two_effects_are_alike():
    portraits = {name: portrait(name) for name in EFFECTS}
    for (one, a), (other, b) in combinations(portraits.items(), 2):
        assert abs(a - b)[np.maximum(a, b) > -40].mean() > 3, (one, other)


def test_the_baker_makes_the_shipped_effect_and_leaves_an_unchanged_file_alone(tmp_path):
    bake_sound("hack", tmp_path)
    made = (tmp_path / "hack.ogg").read_bytes()
    assert soundfile.read(tmp_path / "hack.ogg")[0] == pytest.approx(heard("hack")[0], abs=0.02)
    bake_sound("hack", tmp_path)
    assert (tmp_path / "hack.ogg").read_bytes() == made
