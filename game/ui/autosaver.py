"""Keeps whatever is being played safe: autosaves, named saves, replays, and a report if a bug strikes."""

import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Protocol
from weakref import WeakSet

import pygame
from pygame import FRect, Surface

from game.engine.machine import Command
from game.session import saves, store
from game.session.autosave import Autosave
from game.session.bug_reports import write_report
from game.session.saves import Loaded
from game.session.session import Save, Session
from game.session.store import StoreError
from game.translation import tr
from game.ui.render.gui import Gui
from game.ui.render.theme import INK, RED, TEXT, fade
from game.ui.screen import Screen
from game.ui.user_files import UserFiles

PICTURE = (384, 216)
PICTURE_EVERY = 30
"""Seconds between an autosave's pictures."""


RETRY_EVERY = 2
"""Seconds between attempts at a write that has failed."""


class SavedApp(Protocol):
    """What the autosaver uses of the app."""

    gui: Gui
    files: UserFiles
    scenes: list[Screen]
    companion: Screen | None


class Autosaver:
    def __init__(self, app: SavedApp) -> None:
        self.app = app
        self._autosaves: dict[Session, Autosave] = {}
        """By outermost game. One that has been closed stays until it has been written."""
        self._replayed = WeakSet[Session]()
        """The games that leave a replay."""
        self._current: Autosave | None = None
        self._failure, self._next_try, self._pictured = "", 0.0, -PICTURE_EVERY * 1.0

    @property
    def failure(self) -> str:
        """Why something of the player's is not on the disk, for as long as that lasts."""
        return self._failure or self.app.files.failure

    @property
    def last_replay(self) -> Path | None:
        return self._current.replay if self._current else None

    def _playing(self) -> tuple[Screen, Session] | None:
        if self.app.companion:
            # A map is being tried out, and each reload would leave a game to continue.
            return None
        return next(((scene, s) for scene in reversed(self.app.scenes) if (s := scene.playing())), None)

    def update(self) -> None:
        """Write whatever is due. After a failure it waits a little between attempts."""
        before, self._current = self._current, self._follow_top_game()
        if self._current is not before:
            self._pictured = -PICTURE_EVERY
        if not self.failure or self.app.gui.now >= self._next_try:
            self.flush()
        if self._current:
            self._current.encode_ahead()

    def _follow_top_game(self) -> Autosave | None:
        scene, session = self._playing() or (None, None)
        if scene is None or session is None:
            return None
        if scene.has_replay and session.label.mode != "campaign":
            self._replayed.add(session)
        if (game := session.outer or session) not in self._autosaves:
            self._autosaves[game] = Autosave(session)
        if self._autosaves[game].session is not session:
            self._autosaves[game].follow(session)
        return self._autosaves[game]

    def flush(self) -> None:
        """Try now to write everything that is due."""
        self._failure, self._next_try = "", self.app.gui.now + RETRY_EVERY
        self.app.files.flush()
        for autosave in self._autosaves.values():
            try:
                if autosave.is_due:
                    self._write(autosave)
            except StoreError as error:
                self._failure = str(error)

    def _write(self, autosave: Autosave) -> None:
        if is_over := autosave.session.match.over:
            autosave.finish(autosave.session in self._replayed)
        path = autosave.replay if is_over else autosave.write()
        if path and autosave is self._current and (is_over or self.app.gui.now > self._pictured + PICTURE_EVERY):
            self._picture(path, self.app.gui.surface)

    def forget_closed_games(self) -> None:
        shown = {session.outer or session for scene in self.app.scenes if (session := scene.playing())}
        self._autosaves = {game: each for game, each in self._autosaves.items() if game in shown or each.is_due}

    def draw(self, g: Gui) -> None:
        """A banner that stays for as long as anything cannot be written."""
        if self.failure:
            words, width = tr("NOT SAVED. {failure}. The game keeps trying.", failure=self.failure), g.rect.w / 2
            box = FRect(width / 2 - 16, 124, width + 32, g.height(words, width, 19, "bold") + 20)
            g.panel(box, fade(INK, 0.97), RED, width=2)
            g.paragraph(words, (box.x + 16, box.y + 10), width, 19, TEXT, "bold")

    def _picture(self, save: Path, screen: Surface) -> None:
        self._pictured = self.app.gui.now
        part = pygame.Rect((0, 0), PICTURE).fit(screen.get_rect())
        rough = pygame.transform.scale(screen.subsurface(part), (PICTURE[0] * 2, PICTURE[1] * 2))
        # A save is whole without its picture.
        with suppress(pygame.error, OSError):
            pygame.image.save(pygame.transform.smoothscale(rough, PICTURE), saves.picture_of(save))

    @property
    def can_save(self) -> bool:
        return self._current is not None and not self._current.session.match.over

    def save_as(self, name: str) -> None:
        """Write the game under a name of the player's. Raises StoreError."""
        if playing := self._playing():
            scene, session = playing
            save, path = session.save(), saves.named(name)
            with store.locked(path):
                store.write(path, replace(save, label=replace(save.label, name=name)))
            screen = Gui(self.app.gui.surface.copy())
            screen.begin(screen.surface, self.app.gui.scale)
            scene.draw(screen)
            self._picture(path, screen.surface)

    def resume(self, loaded: Loaded) -> Session:
        """Go on with a loaded game.

        An autosave of this home goes on in its own file. Any other save is left as it is.
        """
        session = Session.resume(replace(loaded.save, label=replace(loaded.save.label, name="")))
        self._autosaves[session.outer or session] = Autosave(session, loaded.own)
        return session

    def rescue(self, error: Exception, inputs: list[str]) -> str:
        """Go back to the last good save, and write a report. Returns what to tell the player."""
        save: Save | None = None
        command: Command | None = None
        cause = f"{type(error).__name__}: {error}"[:270]
        words = [tr("The game has met a bug: {cause}", cause=cause)]
        try:
            if broken := self._current:
                # It must not be written again as it stands.
                del self._autosaves[broken.session.outer or broken.session]
                save, command = broken.session.before_last_command()
                words.append(
                    tr(
                        "Your game is safe, as it stood before your last order, in {path}",
                        path=broken.write(save),
                    )
                )
            words.append(
                tr(
                    "A report that reproduces the fault is in {path}",
                    path=write_report(error, inputs, save, command),
                )
            )
        except StoreError as trouble:
            words.append(str(trouble))
        self._current = None
        print(*words, sep="\n", file=sys.stderr)
        return "\n\n".join(words)
