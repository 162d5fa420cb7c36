"""The settings screen. Each change takes effect, and is kept, at once."""

from functools import partial

import pygame
from pygame import FRect

from game.session.settings import REWINDS, OverwatchStyle, Speed
from game.translation import tr
from game.ui.app import App
from game.ui.input import keys
from game.ui.kit.buttons import button, plate, segments, slider, switch
from game.ui.kit.page import heading, page
from game.ui.render.gui import Gui
from game.ui.render.layout import UI_SCALES, across, columns
from game.ui.render.theme import GOLD, MUTED, TEXT
from game.ui.scene import Scene

VOLUMES = {"effects_volume": tr("Effects"), "ambience_volume": tr("Rain and city"), "music_volume": tr("Music")}
SWITCHES = {
    "fullscreen": tr("Full screen"),
    "shake": tr("Screen shake"),
    "flashing": tr("Flashes"),
    "idle_motion": tr("Rain and other idle motion"),
}
KEY_LABELS = {
    "move": tr("Move"),
    "shoot": tr("Shoot"),
    "melee": tr("Melee"),
    "interact": tr("Interact"),
    "combat": tr("Combat"),
    "cyber": tr("Cyber"),
    "support": tr("Support"),
    "gear": tr("Gear"),
    "firefight": tr("Firefight"),
    "die 1": tr("Die 1"),
    "die 2": tr("Die 2"),
    "die 3": tr("Die 3"),
    "free move": tr("Free move"),
    "next agent": tr("Next agent"),
    "end activation": tr("End activation"),
    "confirm": tr("Confirm"),
    "undo": tr("Undo"),
    "redo": tr("Redo"),
    "hint": tr("Hint"),
    "briefing": tr("Briefing"),
    "log": tr("Tall log"),
    "ping": tr("Ping"),
    "zoom in": tr("Zoom in"),
    "zoom out": tr("Zoom out"),
    "pan left": tr("Pan left"),
    "pan right": tr("Pan right"),
    "pan up": tr("Pan up"),
    "pan down": tr("Pan down"),
    "menu": tr("Menu"),
    "rules": tr("Rules"),
    "threats": tr("Threat view"),
    "speed": tr("Animation speed"),
    "frame": tr("Whole table"),
    "fullscreen": SWITCHES["fullscreen"],
    "mute": tr("Mute"),
}
_MODIFIERS = (pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LGUI, pygame.K_RGUI)


class SettingsMenu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rebinding = ""

    def _set(self, field: str, value: object) -> None:
        self.app.change(**{field: value})

    def typed(self, event: pygame.Event) -> bool:
        if self.rebinding and event.type == pygame.KEYDOWN and event.key not in _MODIFIERS:
            # Escape backs out, as it does anywhere else. Only the menu can be given it.
            if event.key != pygame.K_ESCAPE or self.rebinding == "menu":
                self.app.change(keys=keys.rebound(self.rebinding, keys.chord(event)))
            self.rebinding = ""
            return True
        return bool(self.rebinding)

    def back(self) -> None:
        if self.rebinding:
            self.rebinding = ""
        else:
            super().back()

    def draw(self, g: Gui) -> None:
        room = page(g, tr("SETTINGS"), self.back)
        left, right = columns(room, 24, across(g, 960, 820), 0)
        for box in (left, right):
            g.panel(box, cut=16)
        self._draw_options(g, left.inflate(-64, -48))
        self._draw_keys(g, right.inflate(-64, -48))

    def _draw_options(self, g: Gui, box: FRect) -> None:
        now, x, width = self.app.settings, box.x, box.w
        gap = min(60 + (box.h - 712) // 7, 88)
        y = heading(g, tr("ANIMATION SPEED"), x, box.y)
        segments(
            g,
            "speed",
            (x, y, width, 50),
            {each: str(each) for each in Speed},
            now.speed,
            partial(self._set, "speed"),
        )
        y = heading(g, tr("OVERWATCH"), x, y + gap)
        styles = {style: str(style) for style in OverwatchStyle}
        segments(g, "overwatch", (x, y, width, 50), styles, now.overwatch, partial(self._set, "overwatch"))
        y = heading(g, tr("SECOND CHANCES"), x, y + gap)
        words = tr("Allow {rewinds} rewinds of a whole turn in each new mission", rewinds=REWINDS)
        switch(g, "rewinds", (x, y, width, 50), words, now.rewinds, partial(self._set, "rewinds"))
        y = heading(
            g, tr("VOLUME") if self.app.audio.available else tr("VOLUME (NO SOUND DEVICE WAS FOUND)"), x, y + gap
        )
        switch(g, "muted", (x + width - 130, y - 34, 130, 30), tr("Mute"), now.muted, partial(self._set, "muted"))
        for field, label in VOLUMES.items():
            g.text(label, (x, y + 23), 20)
            slider(g, field, (x + 170, y, width - 170, 46), getattr(now, field), partial(self._set, field))
            y += 54
        y = heading(g, tr("UI SCALE: THE SIZE OF THE TEXT AND PANELS ON EVERY SCREEN"), x, y + gap - 58)
        segments(
            g,
            "scale",
            (x, y, width, 50),
            {each: f"{each}%" for each in UI_SCALES},
            now.ui_scale,
            partial(self._set, "ui_scale"),
        )
        y = heading(g, tr("SCREEN"), x, y + gap)
        for k, (field, label) in enumerate(SWITCHES.items()):
            place = (x + k % 2 * (width / 2 + 3), y + k // 2 * 56, width / 2 - 3, 50)
            switch(g, field, place, label, getattr(now, field), partial(self._set, field))

    def _draw_keys(self, g: Gui, box: FRect) -> None:
        top, rows = (
            heading(g, tr("KEYS: CLICK ONE, THEN PRESS ITS NEW KEY"), box.x, box.y),
            (len(keys.DEFAULTS) + 1) // 2,
        )
        step = min((box.bottom - 56 - top) // rows, 52)
        for k, binding in enumerate(keys.DEFAULTS):
            row, waiting = (
                FRect(box.x + k // rows * (box.w / 2 + 4), top + k % rows * step, box.w / 2 - 4, step - 5),
                binding == self.rebinding,
            )
            plate(
                g,
                row,
                g.control(f"key {binding}", row, partial(setattr, self, "rebinding", binding)),
                chosen=waiting,
            )
            g.text(KEY_LABELS[binding], (row.x + 14, row.centery), 20, TEXT)
            words = tr("Press a key…") if waiting else keys.cap(binding)
            g.text(
                words,
                (row.right - 14, row.centery),
                19,
                GOLD if waiting else MUTED,
                "head",
                "midright",
                fit=row.w / 2,
            )
        why = "" if self.app.settings.keys else tr("Every key is as it came")
        button(
            g,
            "reset keys",
            (box.x, box.bottom - 50, 280, 50),
            tr("RESET KEYS"),
            partial(self._set, "keys", ()),
            icon="undo",
            why=why,
        )
