"""The abilities' shop, before the first section."""

from functools import partial

from pygame import FRect

from game.rules.solo.book import Book
from game.rules.solo.constants import PRICES
from game.rules.solo.page_turns import GoOn
from game.rules.solo.start import Install, Refund
from game.rules.solo.state import HERO, Run, sheet_of
from game.translation import tr
from game.ui.kit.scroll import Scroll
from game.ui.modes.solo import prose
from game.ui.modes.solo.command_buttons import CommandButtons
from game.ui.modes.solo.words import rule
from game.ui.render.gui import Gui
from game.ui.render.layout import grid, is_compact
from game.ui.render.theme import CYAN, DIM, GOLD, MUTED, TEXT


def preface(g: Gui, box: FRect, buttons: CommandButtons, scroll: Scroll) -> None:
    """The blurb, or for a side job the story so far."""
    book, job = buttons.world.get(HERO, Book), buttons.world.get(HERO, Run).side_job
    act = book.acts[job].act if job else None
    g.panel(box)
    g.text(
        act.title if act and act.title else book.title, (box.x + 28, box.y + 44), 34, GOLD, "head", fit=box.w - 56
    )
    words = (act.pitch,) if act and act.pitch else book.blurb
    scroll.draw(g, (box.x + 28, box.y + 84, box.w - 40, box.h - 104), partial(prose.draw, g, words, 25))


def draw(g: Gui, box: FRect, buttons: CommandButtons, scroll: Scroll) -> None:
    def introduce(area: FRect) -> float:
        g.text(tr("Abilities"), (area.x, area.y + 18), 34, TEXT, "head")
        advice = tr(
            "Select an ability to buy it. They may open routes through the story, and are sold only now. "
            "Credits are of use later too."
        )
        return g.paragraph(advice, (area.x, area.y + 50), area.w, 22, MUTED) + 16

    def content(area: FRect) -> float:
        return _abilities(g, buttons, FRect(area.x, introduce(area), area.w, 0) if is_compact(g) else area)

    top = box.y if is_compact(g) else introduce(box)
    scroll.draw(g, (box.x, top, box.w + 16, box.bottom - 76 - top), content)
    row = FRect(box.right - min(300, box.w / 2), box.bottom - 62, min(300, box.w / 2), 62)
    g.text(
        tr("{credits} credits left", credits=sheet_of(buttons.world).credits),
        (box.x, row.centery),
        26,
        GOLD,
        "head",
    )
    buttons.button(g, "begin", row, tr("BEGIN"), GoOn(), key="confirm", primary=True, size=26)


def _abilities(g: Gui, buttons: CommandButtons, box: FRect) -> float:
    sheet, cards = sheet_of(buttons.world), grid(box.move(0, 2), len(PRICES), max(box.w / 2 - 10, 330), 0, 10)
    rows, width = len({card.y for card in cards}), cards[0].w
    down = max(min(box.h // rows, 150), *(70 + g.height(rule(str(each)), width - 32, 19) for each in PRICES))
    cards = grid(box.move(0, 2), len(PRICES), width - 1, down - 10, 10)
    for card, (ability, price) in zip(cards, PRICES.items(), strict=True):
        fitted = ability in sheet.abilities
        lit = (
            buttons.plate(g, f"ability {ability}", card, (Refund if fitted else Install)(ability), chosen=fitted)
            or fitted
        )
        g.text(str(ability), (card.x + 16, card.y + 28), 21, TEXT if lit else DIM, "head", fit=card.w - 110)
        at, colour = (card.right - 16, card.y + 28), CYAN if fitted else GOLD if lit else DIM
        g.text(tr("FITTED") if fitted else str(price), at, 18 if fitted else 22, colour, "head", "midright")
        g.paragraph(rule(str(ability)), (card.x + 16, card.y + 50), card.w - 32, 19, MUTED if lit else DIM)
    return cards[-1].bottom + 2
