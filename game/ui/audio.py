"""Sound, where there is a device for it."""

import pygame

from game.paths import data_root
from game.ui.quiet import quietly


class Audio:
    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        try:
            with quietly():
                pygame.mixer.init(44100, buffer=512)
            pygame.mixer.set_num_channels(16)
            self.available = True
        except (pygame.error, NotImplementedError):
            self.available = False

    def play(self, name: str) -> None:
        if self.available and self.volume > 0:
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(data_root() / "sounds" / f"{name}.ogg")
            self._sounds[name].set_volume(self.volume**2)
            self._sounds[name].play()
