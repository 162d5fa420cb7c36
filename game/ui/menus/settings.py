"""The settings screen. Each change takes effect, and is kept, at once."""

import re
from functools import partial

import pygame
from pygame import FRect

from game.content.rulebook import entry_called
from game.session.settings import REWINDS, OverwatchStyle, Speed
from game.translation import languages, tr, tr_later
from game.ui.app import App
from game.ui.input import button_names, keys
from game.ui.kit.buttons import button, plate, segments, slider, switch
from game.ui.kit.dialog import Option, Picker
from game.ui.kit.page import corner, heading, page
from game.ui.kit.panes import Pane, Panes
from game.ui.render.canvas import PadButton
from game.ui.render.gui import Gui
from game.ui.render.layout import UI_SCALES, across, is_compact, is_low
from game.ui.render.theme import GOLD, MUTED, SHOT, TEXT
from game.ui.scene import Scene

VOLUMES = {
    "effects_volume": tr_later("Effects"),
    "ambience_volume": tr_later("Rain and city"),
    "music_volume": tr_later("Music"),
}
SWITCHES = {
    "fullscreen": tr_later("Full screen"),
    "shake": tr_later("Screen shake"),
    "flashing": tr_later("Flashes"),
    "idle_motion": tr_later("Rain and other idle motion"),
}
KEY_LABELS = {
    "move": tr_later("Move"),
    "shoot": tr_later("Shoot"),
    "melee": tr_later("Melee"),
    "interact": tr_later("Interact"),
    "combat": tr_later("Combat"),
    "cyber": tr_later("Cyber"),
    "support": tr_later("Support"),
    "gear": tr_later("Gear"),
    "firefight": tr_later("Firefight"),
    "special": tr_later("Special"),
    "die 1": tr_later("Die 1"),
    "die 2": tr_later("Die 2"),
    "die 3": tr_later("Die 3"),
    "free move": tr_later("Free move"),
    "next agent": tr_later("Next agent"),
    "end activation": tr_later("End activation"),
    "confirm": tr_later("Confirm"),
    "undo": tr_later("Undo"),
    "redo": tr_later("Redo"),
    "hint": tr_later("Hint"),
    "briefing": tr_later("Briefing"),
    "log": tr_later("Tall log"),
    "ping": tr_later("Ping"),
    "zoom in": tr_later("Zoom in"),
    "zoom out": tr_later("Zoom out"),
    "pan left": tr_later("Pan left"),
    "pan right": tr_later("Pan right"),
    "pan up": tr_later("Pan up"),
    "pan down": tr_later("Pan down"),
    "menu": tr_later("Menu"),
    "rules": tr_later("Rules"),
    "threats": tr_later("Threat view"),
    "speed": tr_later("Animation speed"),
    "frame": tr_later("Whole table"),
    "fullscreen": SWITCHES["fullscreen"],
    "mute": tr_later("Mute"),
}
BUTTON_COLUMN = 170
_MODIFIERS = (pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LGUI, pygame.K_RGUI)


def _sheet(g: Gui, panel: FRect) -> FRect:
    g.panel(panel, cut=16)
    return panel.inflate((-40, -28) if is_compact(g) else (-64, -48))


def _draw_pad_buttons(g: Gui, panel: FRect) -> None:
    """Draw the rulebook's table of what each button does."""
    box, entry = _sheet(g, panel), entry_called("Gamepad")
    assert entry
    y, rows = heading(g, tr("GAMEPAD"), box.x, box.y) + 6, entry.passages[-1].rows[1:]
    for buttons, does in rows:
        x = box.x
        for name in map(PadButton, re.split(r"\s*[^\w\s-]\s*", buttons)):
            g.keycap(name, (x, y + 13), TEXT)
            x += g.keycap_width(name) + 6
        y = g.paragraph(does, (box.x + BUTTON_COLUMN, y), box.w - BUTTON_COLUMN, 20) + 16


class SettingsMenu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rebinding, self._panes = "", Panes()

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

    def _choose_language(self) -> None:
        def choose(code: str) -> None:
            self.app.change(language=code)
            self.app.notices.say(tr("The language changes when the game next starts."), 6)

        names = {"": tr("The system's language"), **languages()}
        options = [
            Option(name, partial(choose, code), chosen=code == self.app.settings.language)
            for code, name in names.items()
        ]
        self.app.open(Picker(self.app, tr("Language"), options))

    def draw(self, g: Gui) -> None:
        room = page(g, tr("SETTINGS"), self.back)
        # In each language's own script, for whoever cannot read the one that is on.
        words = " · ".join(name.split()[0] for name in languages().values())
        button(g, "language", corner(g, 300), words, self._choose_language, icon="signal", tip=tr("Language"))
        options = Pane("options", tr("OPTIONS"), self._draw_options, across(g, 960, 820), 760, 750)
        controls = (tr("GAMEPAD"), _draw_pad_buttons) if button_names.is_pad() else (tr("KEYS"), self._draw_keys)
        self._panes.draw(g, room, [options, Pane("keys", *controls, 0, 620, 750)])

    def _draw_scale(self, g: Gui, x: float, y: float, width: float) -> float:
        """Returns the y of its row of choices."""
        app, chosen = self.app, self.app.settings.ui_scale
        y, most = heading(g, tr("UI SCALE: THE SIZE OF THE TEXT AND PANELS ON EVERY SCREEN"), x, y), UI_SCALES[-1]
        if (held := round(100 * app.scale_at(most) / app.scale_at(100))) < min(chosen, most):
            words = tr("This window holds {percent}% at most", percent=held)
            g.text(words, (x + width, y - 20), 16, SHOT, "bold", "midright")
        labels = {each: f"{each}%" for each in UI_SCALES}
        segments(g, "scale", (x, y, width, 50), labels, chosen, partial(self._set, "ui_scale"))
        return y

    def _draw_options(self, g: Gui, panel: FRect) -> None:
        box = _sheet(g, panel)
        now, x, width = self.app.settings, box.x, box.w
        gap = min(60 + (box.h - 712) // 7, 88)
        # Where the options scroll, the scale comes first, so that it is in view to be set back.
        y = self._draw_scale(g, x, box.y, width) + gap if is_low(g) else box.y
        y = heading(g, tr("ANIMATION SPEED"), x, y)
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
            g.text(tr(label), (x, y + 23), 20)
            slider(g, field, (x + 170, y, width - 170, 46), getattr(now, field), partial(self._set, field))
            y += 54
        y = y - 58 if is_low(g) else self._draw_scale(g, x, y + gap - 58, width)
        y = heading(g, tr("SCREEN"), x, y + gap)
        for k, (field, label) in enumerate(SWITCHES.items()):
            place = (x + k % 2 * (width / 2 + 3), y + k // 2 * 56, width / 2 - 3, 50)
            switch(g, field, place, tr(label), getattr(now, field), partial(self._set, field))

    def _draw_keys(self, g: Gui, panel: FRect) -> None:
        box = _sheet(g, panel)
        top, rows = (
            heading(g, tr("KEYS: SELECT ONE, THEN PRESS ITS NEW KEY"), box.x, box.y),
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
            g.text(tr(KEY_LABELS[binding]), (row.x + 14, row.centery), 20, TEXT)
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
