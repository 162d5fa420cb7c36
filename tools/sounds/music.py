"""The score: one theme in D minor, slow for the title and in three tightenings for a mission.

The three share their length, tempo and chords, so the game can fade from one to the next at any moment.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tools.sounds import instruments as play
from tools.sounds.levels import at_loudness
from tools.sounds.loops import delayed, in_hall, place, silence
from tools.sounds.synth import RATE, Wave, band

BEATS = 8
"""In a phrase, which is two bars under one chord."""
PHRASES_IN_A_VERSE = 4


class Phrase(NamedTuple):
    """A tune. Pitches are MIDI notes."""

    root: int
    chord: tuple[int, ...]
    tune: tuple[tuple[float, int, float], ...]
    """The beat, pitch and length of each note."""


D_MINOR = (38, (53, 57, 60, 64))
B_FLAT = (34, (53, 57, 62, 65))
G_MINOR = (31, (53, 57, 58, 62))
A_SUS = (33, (52, 57, 62, 64))
A_MINOR = (33, (52, 55, 60, 64))
A_MAJOR = (33, (52, 57, 61, 64))
C_MAJOR = (36, (52, 55, 60, 62))
E_FLAT = (39, (55, 58, 62, 67))
CALL = Phrase(*D_MINOR, ((0, 69, 3), (3, 74, 1), (4, 76, 2), (6, 77, 1), (7, 76, 1)))
THEME = (
    CALL,
    Phrase(*B_FLAT, ((0, 74, 5), (6, 69, 1), (7, 72, 1))),
    Phrase(*G_MINOR, ((0, 70, 3), (3, 74, 1), (4, 69, 3), (7, 67, 1))),
    Phrase(*A_SUS, ((0, 69, 3), (3, 62, 1), (4, 64, 3))),
    CALL,
    Phrase(*B_FLAT, ((0, 81, 4), (4, 77, 2), (6, 74, 2))),
    Phrase(*G_MINOR, ((0, 79, 3), (3, 77, 1), (4, 74, 3), (7, 77, 1))),
    Phrase(*A_MINOR, ((0, 76, 6),)),
    Phrase(*B_FLAT, ((0, 77, 1.5), (1.5, 74, 1.5), (3, 69, 4))),
    Phrase(*C_MAJOR, ((0, 79, 1.5), (1.5, 76, 1.5), (3, 72, 4))),
    Phrase(*D_MINOR, ((0, 81, 3), (3, 79, 1), (4, 77, 2), (6, 76, 2))),
    Phrase(*A_MINOR, ((0, 72, 3), (3, 76, 1), (4, 69, 3))),
    Phrase(*G_MINOR, ((0, 70, 1.5), (1.5, 74, 1.5), (3, 81, 4))),
    Phrase(*E_FLAT, ((0, 79, 3), (3, 75, 1), (4, 74, 4))),
    Phrase(*B_FLAT, ((0, 77, 3), (3, 74, 1), (4, 69, 4))),
    Phrase(*A_MAJOR, ((0, 73, 4), (4, 76, 3))),
)
ARPEGGIO = (0, 2, 1, 3, 2, 0, 3, 1, 0, 2, 3, 1, 2, 3, 1, 2)
STRESS = {"X": 1.0, "x": 0.55, "o": 0.8}
"""A rhythm has a mark for each sixteenth. For the bass, `o` is the octave above."""


@dataclass(frozen=True)
class Band:
    """Plays the parts of a loop. Each method is one player's part for the whole loop."""

    tempo: int
    phrases: tuple[Phrase, ...]

    @property
    def beat(self) -> float:
        return 60 / self.tempo

    def _blank(self) -> Wave:
        return silence(len(self.phrases) * BEATS * self.beat)

    def _steps(self, rhythm: str) -> Iterator[tuple[float, Phrase, int, str]]:
        for step in range(len(self.phrases) * BEATS * 4):
            if (mark := rhythm[step % len(rhythm)]) != ".":
                yield step * self.beat / 4, self.phrases[step // (BEATS * 4)], step, mark

    def pads(self, cutoff: float) -> Wave:
        loop, seconds = self._blank(), BEATS * self.beat
        for k, phrase in enumerate(self.phrases):
            for key in phrase.chord:
                for side in (-1, 1):
                    place(loop, k * seconds - 0.5, play.pad(key, seconds + 1.1, cutoff, side * 0.06), side * 0.7)
        return in_hall(loop, 3.5, 0.6)

    def bass(self, rhythm: str, beats: float, cutoff: float) -> Wave:
        loop = self._blank()
        for at, phrase, _, mark in self._steps(rhythm):
            note = play.bass(phrase.root + 12 * (mark == "o"), beats * self.beat, cutoff * STRESS[mark])
            place(loop, at, note * STRESS[mark] ** 0.5)
        return loop

    def arpeggio(self, rhythm: str, cutoff: float) -> Wave:
        loop = self._blank()
        for at, phrase, step, mark in self._steps(rhythm):
            # The filter opens and shuts over two verses, so that the figure never quite repeats.
            opening = round(1 - 0.6 * np.cos(np.pi * step / (BEATS * 4 * PHRASES_IN_A_VERSE)), 1)
            note = play.pluck(phrase.chord[ARPEGGIO[step % len(ARPEGGIO)]] + 12, cutoff * opening)
            place(loop, at, note * STRESS[mark], 0.45 * (-1) ** step)
        return in_hall(delayed(loop, self.beat * 0.75, 0.35), 2, 0.3)

    def tune(self, voice: Callable[[int, float], Wave], verses: tuple[int, ...], shortest: float = 0) -> Wave:
        loop = self._blank()
        for k, phrase in enumerate(self.phrases):
            for beat, key, beats in phrase.tune:
                if k // PHRASES_IN_A_VERSE in verses and beats >= shortest:
                    place(loop, (k * BEATS + beat) * self.beat, voice(key, beats * self.beat + 0.15), -0.15)
        return in_hall(delayed(loop, self.beat * 1.5, 0.16), 3.5, 0.55)

    def drum(self, hit: Wave, rhythm: str, pan: float = 0, wet: float = 0) -> Wave:
        loop = self._blank()
        for at, _, _, mark in self._steps(rhythm):
            place(loop, at, hit * STRESS[mark], pan)
        return in_hall(loop, 1.6, wet) if wet else loop

    def turns(self, toms: bool) -> Wave:
        """What leads from one verse into the next."""
        loop = self._blank()
        for k in range(0, len(self.phrases), PHRASES_IN_A_VERSE):
            at = k * BEATS * self.beat
            place(loop, at - 4 * self.beat, play.riser(4 * self.beat) * 0.5, 0.3)
            place(loop, at, play.cymbal() * 0.6, -0.3)
            for step, key in enumerate((57, 57, 53, 53, 50, 45) * toms):
                place(loop, at + (step - 6) * self.beat / 4, play.tom(key) * 0.6, 0.5 - step / 5)
        return in_hall(loop, 2, 0.4)

    def ducked(self, part: Wave, depth: float) -> Wave:
        """The part with a dip on each beat, to make room for the kick."""
        since = np.arange(part.shape[1]) / RATE % self.beat
        return np.asarray(part * (1 - depth * np.minimum(since / 0.008, 1) * np.exp(-((since / 0.16) ** 2))))


TITLE = Band(70, THEME[:8])
MISSION = Band(105, THEME)


def mixed(*parts: tuple[float, Wave]) -> Wave:
    """Each part at its own loudness."""
    return band(np.asarray(sum(at_loudness(part, lufs) for lufs, part in parts)), 30, 14000)


def _glass(key: int, _: float) -> Wave:
    return play.glass(key)


def title() -> Wave:
    return mixed(
        (-25, TITLE.pads(1100)),
        (-28, TITLE.bass("X" + "." * 15, 4.3, 200)),
        (-25, TITLE.tune(lambda key, seconds: play.horn(key, seconds, 2200), (1,))),
        (-26, TITLE.tune(_glass, (0,))),
        (-32, TITLE.arpeggio("X.xx.xX.x.xx.x.x", 1300)),
        (-32, TITLE.drum(play.kick(), "X.....x........." + "." * 16, wet=0.8)),
        (-38, TITLE.turns(toms=False)),
    )


def infiltration() -> Wave:
    return mixed(
        (-26, MISSION.pads(650)),
        (-28, MISSION.bass("X.....x.....x...", 1.4, 260)),
        (-32, MISSION.arpeggio("X..x..x.........X..x..x...x.....", 900)),
        (-30, MISSION.tune(_glass, (1, 3), shortest=3)),
        (-33, MISSION.drum(play.kick(), "X..x............")),
        (-43, MISSION.drum(play.hat(0.05), "..x...X...x...Xx", 0.4)),
    )


def alert() -> Wave:
    return mixed(
        (-28, MISSION.pads(950)),
        (-26, MISSION.bass("X.x.x.X.x.x.X.o.", 0.48, 700)),
        (-30, MISSION.arpeggio("X.xX.xX.x.xX.xx.", 1700)),
        (-29, MISSION.tune(_glass, (1, 2, 3))),
        (-29, MISSION.drum(play.kick(), "X.....x...X.....X.....x...X...x.")),
        (-33, MISSION.drum(play.snare(), "........X.......", wet=0.5)),
        (-41, MISSION.drum(play.rim(), "...x.......x..X.....x......x.x..", -0.5, 0.4)),
        (-38, MISSION.drum(play.hat(0.06), "x.X.x.X.x.X.x.Xx", 0.4)),
        (-38, MISSION.turns(toms=False)),
    )


def lockdown() -> Wave:
    return mixed(
        (-29, MISSION.ducked(MISSION.pads(1600), 0.6)),
        (-25, MISSION.ducked(MISSION.bass("XxoxXxxoXxoxXoxo", 0.25, 1500), 0.45)),
        (-29, MISSION.ducked(MISSION.arpeggio("XxxXxxXxXxxXxxXx", 3000), 0.3)),
        (-27, MISSION.tune(lambda key, seconds: play.horn(key, seconds, 3200), (1, 2, 3))),
        (-27, MISSION.drum(play.kick(), "X...X...X...X...X...X...X...X.x.")),
        (-30, MISSION.drum(play.snare(), "....X.......X.......X.......X..x", wet=0.4)),
        (-37, MISSION.drum(play.hat(0.05), "Xx.xXx.xXx.xXx.x", 0.4)),
        (-37, MISSION.drum(play.hat(0.22), "..X.", -0.3)),
        (-31, MISSION.turns(toms=True)),
    )
