"""Sound, where there is a device for it: effects, and loops that fade in and out."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path

import pygame

from game.engine.stepped_task import Steps
from game.paths import data_root
from game.ui.quiet import quietly

FADE = 2.0
"""Seconds."""


def _file(name: str) -> Path:
    return data_root() / "sounds" / f"{name}.ogg"


class Audio:
    def __init__(self) -> None:
        self._effects = self._ambience = self._music = 1.0
        self._sound = cache(lambda name: pygame.mixer.Sound(_file(name)))
        self._loops: dict[str, tuple[pygame.mixer.Sound, float]] = {}
        self._decoder, self._decoding = ThreadPoolExecutor(1), dict[str, Future[pygame.mixer.Sound]]()
        try:
            with quietly():
                # Left to itself it takes the device's channels, and six need three times the memory.
                pygame.mixer.init(44100, buffer=512, allowedchanges=0)
            pygame.mixer.set_num_channels(32)
            self.available = True
        except (pygame.error, NotImplementedError):
            self.available = False
        self.plays_loops, self.is_silent = self.available, False

    def set_volumes(self, effects: int, ambience: int, music: int) -> None:
        """Set the volumes, from percentages as the ear takes them."""
        self._effects, self._ambience, self._music = (
            (min(max(v, 0), 100) / 100) ** 2 for v in (effects, ambience, music)
        )

    def silence(self, on: bool) -> None:
        """Stop all sound at once, or let it go on. Loops keep their places."""
        if self.available and on != self.is_silent:
            pygame.mixer.pause() if on else pygame.mixer.unpause()
        self.is_silent = on

    def play(self, name: str) -> None:
        if self.available and self._effects and not self.is_silent:
            sound = self._sound(name)
            sound.set_volume(self._effects)
            sound.play()

    def unpack(self) -> Steps[None]:
        """Decodes the table's effects, one at each step, so that none holds up the frame that plays it."""
        for path in sorted((data_root() / "sounds").glob("*.ogg")) if self.available and self._effects else ():
            self._sound(path.stem)
            yield

    def forget_effects(self) -> None:
        self._sound.cache_clear()

    def loop(self, heard: Sequence[str], in_step: Sequence[str], seconds: float) -> None:
        """Fade toward the loops that are `heard`. Those `in_step` run silently beside them, ready to take over."""
        if not self.plays_loops or self.is_silent:
            return
        wanted = [name for name in dict.fromkeys((*heard, *in_step)) if self._volume(name)]
        self._start([name for name in wanted if name not in self._loops])
        for name, (sound, level) in list(self._loops.items()):
            level = min(max(level + (seconds if name in heard else -seconds) / FADE, 0), 1)
            self._loops[name] = sound, level
            sound.set_volume(level * self._volume(name))
            if name not in wanted and not (level and self._volume(name)):
                self._loops.pop(name)[0].stop()

    def _start(self, names: list[str]) -> None:
        """Start loops.

        A loop takes many frames to decode, so another thread does it. All start together, to be in step.
        """
        decoding = {
            name: self._decoding.pop(name) if name in self._decoding else self._decode(name) for name in names
        }
        for unwanted in self._decoding.values():
            unwanted.cancel()
        self._decoding = decoding
        if all(future.done() for future in decoding.values()):
            for name in names:
                sound = decoding.pop(name).result()
                sound.set_volume(0)
                sound.play(loops=-1)
                self._loops[name] = sound, 0

    def _decode(self, name: str) -> Future[pygame.mixer.Sound]:
        return self._decoder.submit(pygame.mixer.Sound, _file(name))

    def close(self) -> None:
        """Wait for the decoding to end, since the mixer must outlive it."""
        self._decoder.shutdown(cancel_futures=True)

    def _volume(self, name: str) -> float:
        return self._ambience if name.startswith("ambience/") else self._music
