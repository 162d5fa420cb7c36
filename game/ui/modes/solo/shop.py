"""A shop's stock, and the row of one thing that is on offer."""

from pygame import FRect

from game.rules.solo.hero.gear import Thing
from game.rules.solo.hero.inventory import Buy, Loot
from game.rules.solo.state import HERO, Page, sheet_of
from game.translation import tr
from game.ui.kit.scroll import Scroll
from game.ui.modes.solo.command_buttons import CommandButtons
from game.ui.modes.solo.words import about, stats
from game.ui.render.gui import Gui
from game.ui.render.theme import DIM, GOLD, INK, MUTED, TEXT, fade

ROW = 58


def _comparison(buttons: CommandButtons, thing: Thing) -> str:
    sheet = sheet_of(buttons.world)
    if owned := sum(each.slug == thing.slug for each in sheet.things):
        return tr("you have {owned}", owned=owned)
    offered = sheet.with_item(thing)
    is_better = sheet.is_better_armour(thing) or thing.slug in (
        each.slug for each in (offered.best_blade, offered.best_gun) if each
    )
    return tr("better than yours") * is_better


def offer(g: Gui, row: FRect, buttons: CommandButtons, thing: Thing, command: Buy | Loot, copies: int = 1) -> None:
    selling = isinstance(command, Buy)
    legal = buttons.plate(g, f"{'buy' if selling else 'take'} {thing.slug}", row, command, about(thing))
    name = tr(thing.name) + f" ×{copies}" * (copies > 1)
    g.text(name, (row.x + 14, row.y + 16), 20, TEXT if legal else DIM, "bold", fit=row.w - 190)
    words = " · ".join(filter(None, (stats(thing), _comparison(buttons, thing))))
    g.text(words, (row.x + 14, row.y + 38), 17, MUTED if legal else DIM, fit=row.w - 28)
    price = tr("{price} credits", price=thing.price) if selling else tr("TAKE")
    g.text(price, (row.right - 14, row.y + 16), 20, GOLD if legal else DIM, "head", "midright", fit=160)


class Goods:
    def __init__(self, buttons: CommandButtons) -> None:
        self.buttons, self._scroll = buttons, Scroll("goods")

    def draw(self, g: Gui, box: FRect) -> FRect:
        """Returns the room that is left beneath."""
        stock, rest = self.buttons.world.get(HERO, Page).stock, box.copy()
        if not stock:
            return rest
        box = FRect(box.topleft, (box.w, min(box.h, 58 + len(stock) * ROW)))

        def rows(area: FRect) -> float:
            for k, thing in enumerate(stock):
                offer(g, FRect(area.x, area.y + k * ROW, area.w, ROW - 5), self.buttons, thing, Buy(thing.slug))
            return area.y + len(stock) * ROW - 5

        g.panel(box, fade(INK, 0.9), GOLD)
        g.text(tr("FOR SALE"), (box.x + 20, box.y + 26), 16, GOLD, "head")
        self._scroll.draw(g, (box.x + 18, box.y + 48, box.w - 22, box.h - 58), rows)
        return FRect(box.x, box.bottom + 14, box.w, rest.h - box.h - 14)
