"""Keeps whatever is being played safe: autosaves, named saves, replays, and a report if a bug strikes."""

import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import pygame
from pygame import Surface

from game.engine.machine import Command
from game.play import saves
from game.play.reports import write_report
from game.play.sitting import Save, Sitting
from game.play.store import StoreError
from game.ui.gui import Gui
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App

PICTURE = (384, 216)
PICTURE_EVERY = 30
"""Seconds between an autosave's pictures."""


class Keeper:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.last_replay: Path | None = None
        self._autosave: saves.Autosave | None = None
        self._files: WeakKeyDictionary[Sitting, Path] = WeakKeyDictionary()
        self._pictured, self._complained = -PICTURE_EVERY * 1.0, ""

    def _playing(self) -> tuple[Scene, Sitting] | None:
        if self.app.companion:
            # A map is being tried out, and each reload would leave a game to continue.
            return None
        return next(((scene, s) for scene in reversed(self.app.scenes) if (s := scene.playing())), None)

    def update(self) -> None:
        scene, sitting = self._playing() or (None, None)
        if scene is None or sitting is None:
            self._autosave = None
            return
        if self._autosave is None or self._autosave.sitting is not sitting:
            self.last_replay = None
            self._autosave, self._pictured = (
                saves.Autosave(sitting, self._files.get(sitting.outer or sitting)),
                -PICTURE_EVERY,
            )
        autosave = self._autosave
        if not autosave.is_due:
            return
        try:
            picture = autosave.path
            if sitting.match.over:
                self.last_replay = autosave.finish(scene.has_replay)
                picture = self.last_replay or picture
            else:
                autosave.write()
                self._files[sitting.outer or sitting] = autosave.path
            if picture.exists() and (sitting.match.over or self.app.gui.now > self._pictured + PICTURE_EVERY):
                self._picture(picture, self.app.gui.surface)
        except StoreError as error:
            if str(error) != self._complained:
                self.app.notices.say(f"The game is not being saved. {error}", 10)
            self._complained = str(error)

    def _picture(self, save: Path, screen: Surface) -> None:
        self._pictured = self.app.gui.now
        part = pygame.Rect((0, 0), PICTURE).fit(screen.get_rect())
        rough = pygame.transform.scale(screen.subsurface(part), (PICTURE[0] * 2, PICTURE[1] * 2))
        # A save is whole without its picture.
        with suppress(pygame.error, OSError):
            pygame.image.save(pygame.transform.smoothscale(rough, PICTURE), saves.picture_of(save))

    @property
    def can_save(self) -> bool:
        return self._autosave is not None and not self._autosave.sitting.match.over

    def save_as(self, name: str) -> None:
        if playing := self._playing():
            scene, sitting = playing
            save, path = sitting.save(), saves.named(name)
            if self.app.keep(path, replace(save, label=replace(save.label, name=name))):
                screen = Gui(self.app.gui.surface.copy())
                screen.begin(screen.surface, self.app.gui.scale)
                scene.draw(screen)
                self._picture(path, screen.surface)
                self.app.notices.say(f"Saved as {name}")

    def resume(self, path: Path, save: Save) -> Sitting:
        """An autosave goes on in its own file. Any other save is left as it is."""
        sitting = Sitting.resume(replace(save, label=replace(save.label, name="")))
        if path.name.startswith(saves.AUTOSAVE):
            self._files[sitting.outer or sitting] = path
        return sitting

    def rescue(self, error: Exception, inputs: list[str]) -> str:
        """Go back to the last good save, and write a report. Returns what to tell the player."""
        save: Save | None = None
        command: Command | None = None
        words = [f"The game has met a bug: {type(error).__name__}: {error}"[:300]]
        try:
            if self._autosave:
                save, command = self._autosave.sitting.before_last_command()
                self._autosave.write(save)
                words.append(f"Your game is safe, as it stood before your last order, in {self._autosave.path}")
            words.append(f"A report that reproduces the fault is in {write_report(error, inputs, save, command)}")
        except StoreError as trouble:
            words.append(str(trouble))
        self._autosave = None
        print(*words, sep="\n", file=sys.stderr)
        return "\n\n".join(words)
