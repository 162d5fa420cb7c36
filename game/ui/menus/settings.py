"""The settings screen. Each change takes effect, and is kept, at once."""

from pygame import FRect

from game.play.settings import OverwatchStyle, Speed
from game.ui.gui import Gui
from game.ui.menus.page import heading, page
from game.ui.scene import Scene
from game.ui.widgets.buttons import segments, switch

VOLUMES = {0: "Off", 20: "20", 40: "40", 60: "60", 80: "80", 100: "100"}


class SettingsMenu(Scene):
    def draw(self, g: Gui) -> None:
        app, now = self.app, self.app.settings
        box = FRect(0, page(g, "SETTINGS", self.back).y, 1040, 500)
        box.centerx = g.rect.centerx
        g.panel(box, cut=16)
        x, width = box.x + 32, box.w - 64
        y = heading(g, "ANIMATION SPEED", x, box.y + 28)
        speeds = {speed: speed.value for speed in Speed}
        segments(g, "speed", (x, y, width, 54), speeds, now.speed, lambda speed: app.change(speed=speed))
        y = heading(g, "OVERWATCH", x, y + 84)
        styles = {style: style.value for style in OverwatchStyle}
        segments(
            g, "overwatch", (x, y, width, 54), styles, now.overwatch, lambda style: app.change(overwatch=style)
        )
        y = heading(g, "VOLUME" if app.audio.available else "VOLUME (NO SOUND DEVICE WAS FOUND)", x, y + 84)
        segments(
            g, "volume", (x, y, width, 54), VOLUMES, now.effects_volume, lambda to: app.change(effects_volume=to)
        )
        y = heading(g, "WINDOW", x, y + 84)
        switch(
            g,
            "fullscreen",
            (x, y, width, 54),
            "Full screen (F11)",
            now.fullscreen,
            lambda on: app.change(fullscreen=on),
        )
