"""A shop's stock, or what a beaten enemy has left."""

from pygame import FRect

from game.rules.solo.hero.gear import Thing
from game.rules.solo.hero.inventory import Buy, Loot
from game.rules.solo.state import HERO, Page
from game.translation import tr
from game.ui.kit.scroll import Scroll
from game.ui.modes.solo.command_buttons import CommandButtons
from game.ui.modes.solo.words import about, stats
from game.ui.render.gui import Gui
from game.ui.render.theme import DIM, GOLD, INK, MUTED, TEXT, fade


class Goods:
    ROW = 58

    def __init__(self, buttons: CommandButtons) -> None:
        self.buttons, self._scroll = buttons, Scroll("goods")

    def on_offer(self) -> list[tuple[Thing, Buy | Loot]]:
        page = self.buttons.world.find(HERO, Page) or Page(0)
        return [*((each, Loot(each.slug)) for each in page.loot), *((each, Buy(each.slug)) for each in page.stock)]

    def draw(self, g: Gui, box: FRect) -> FRect:
        """Returns the room that is left beneath."""
        offers, rest = self.on_offer(), box.copy()
        if not offers:
            return rest
        box = FRect(box.topleft, (box.w, min(box.h, 58 + len(offers) * self.ROW)))

        def rows(area: FRect) -> float:
            for k, (thing, command) in enumerate(offers):
                row, selling = FRect(area.x, area.y + k * self.ROW, area.w, self.ROW - 5), isinstance(command, Buy)
                legal = self.buttons.plate(
                    g, f"{'buy' if selling else 'take'} {k} {thing.slug}", row, command, about(thing)
                )
                g.text(
                    tr(thing.name), (row.x + 14, row.y + 16), 20, TEXT if legal else DIM, "bold", fit=row.w - 190
                )
                g.text(stats(thing), (row.x + 14, row.y + 38), 16, MUTED if legal else DIM, fit=row.w - 28)
                price = tr("{price} credits", price=thing.price) if selling else tr("TAKE")
                g.text(price, (row.right - 14, row.y + 16), 20, GOLD if legal else DIM, "head", "midright", fit=160)
            return area.y + len(offers) * self.ROW - 5

        g.panel(box, fade(INK, 0.9), GOLD)
        g.text(
            tr("FOR SALE") if isinstance(offers[0][1], Buy) else tr("LEFT BEHIND"),
            (box.x + 20, box.y + 26),
            16,
            GOLD,
            "head",
        )
        self._scroll.draw(g, (box.x + 18, box.y + 48, box.w - 22, box.h - 58), rows)
        return FRect(box.x, box.bottom + 14, box.w, rest.h - box.h - 14)
