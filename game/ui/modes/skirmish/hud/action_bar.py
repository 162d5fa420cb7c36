"""The action buttons, and the lists that four of them open."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content.rulebook import summary
from game.engine.stepped_task import Steps
from game.engine.world import World
from game.rules.skirmish.commands import Action
from game.rules.skirmish.components import MISSION, Agent
from game.rules.skirmish.dice_tests import is_linked
from game.rules.skirmish.growth.records import Abilities
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import name
from game.rules.skirmish.terms import Task
from game.rules.skirmish.units.drone_links import fragile_links
from game.translation import tr, tr_later
from game.ui.input import button_names
from game.ui.kit.buttons import plate
from game.ui.kit.move_rolls import formula, in_brief
from game.ui.kit.scroll import Scroll
from game.ui.kit.wording import percent
from game.ui.modes.skirmish.hud import odds_card, verbs
from game.ui.modes.skirmish.hud.action_options import ActionOptions
from game.ui.modes.skirmish.hud.verbs import LISTS, Verb
from game.ui.render.gui import Gui
from game.ui.render.layout import shares
from game.ui.render.theme import CYAN, DIM, INK, MUTED, PANEL, SHOT, TEXT

BUTTONS = (Task.MOVE, Task.RANGED, Task.MELEE, Task.INTERACT, *LISTS)
LIST_WIDTH = 520
TALL_BUTTON = 95
LOW_BAR = 130
"""A bar that is lower than this has no headings."""
_BINDINGS = {
    Task.MOVE: "move",
    Task.RANGED: "shoot",
    Task.MELEE: "melee",
    Task.INTERACT: "interact",
    Task.COMBAT: "combat",
    Task.CYBER: "cyber",
    Task.SUPPORT: "support",
    Task.ITEM: "gear",
    Task.FIREFIGHT: "firefight",
    Task.SPECIAL: "special",
}
_LIST_TIPS = {
    Task.COMBAT: tr_later("Combat CAPs\nFight harder and take less harm."),
    Task.CYBER: tr_later("Cyber CAPs\nHack terminals, doors, drones and cyborgs."),
    Task.SUPPORT: tr_later("Support CAPs\nRun further, heal, and act out of turn."),
    Task.ITEM: tr_later("Gear\nGrenades, macros, drugs and drone orders."),
    Task.FIREFIGHT: tr_later("Firefight moves\nCover an ally, push on under fire, or keep your head down."),
    Task.SPECIAL: tr_later("Special\nThis agent's signature action, and the perks and loot that take a die."),
}
_HEADINGS = {
    Task.MOVE: tr_later("ACTIONS"),
    Task.COMBAT: tr_later("CAPs"),
    Task.ITEM: tr_later("ITEMS"),
    Task.FIREFIGHT: tr_later("MOVES"),
}


def _label(button: Task) -> str:
    return tr("Gear") if button is Task.ITEM else str(button)


def _places(g: Gui, world: World, box: FRect) -> dict[Task, FRect]:
    """Each button's place: in one row if their labels fit it, and otherwise in two."""
    moves = world.get(MISSION, HouseRules).firefight_moves
    offered = {Task.FIREFIGHT: moves, Task.SPECIAL: bool(world.all(Abilities))}
    buttons = [button for button in BUTTONS if offered.get(button, True)]
    needs = {button: max(g.width(_label(button), 18, "bold") + 8, 44) for button in buttons}
    is_beside, is_low = box.h > 2 * TALL_BUTTON, box.h < LOW_BAR
    if not is_beside and sum(max(need, 64) + 6 for need in needs.values()) <= box.w - 26:
        row = FRect(box.x + 10, box.centery - TALL_BUTTON / 2 if is_low else box.y + 33, 0, TALL_BUTTON)
        row.w = (box.w - 26) // len(buttons) * len(buttons) - 6
        places = dict(zip(buttons, shares(row, [*needs.values()], 6), strict=True))
        return {
            button: place.move((k > 3) * 8 + (k > 6) * 5 + (k > 7) * 5, 0)
            for k, (button, place) in enumerate(places.items())
        }
    split, places = max(4, len(buttons) // 2), {}
    for line, some in enumerate((buttons[:split], buttons[split:])):
        if is_beside:
            row = FRect(box.x + 10, box.y + 31 + 122 * line, (box.w - 14) // len(some) * len(some) - 6, TALL_BUTTON)
        else:
            row = FRect(box.x + 5, box.y + 5 + (box.h - 7) / 2 * line, box.w - 10, (box.h - 13) / 2)
        places |= zip(some, shares(row, [needs[button] for button in some], 6 if is_beside else 3), strict=True)
    return places


def _frame(g: Gui, box: FRect, places: dict[Task, FRect]) -> None:
    g.panel(box)
    g.control("action bar", box)
    for button, words in _HEADINGS.items():
        if button in places and places[button].h == TALL_BUTTON and box.h >= LOW_BAR:
            g.text(tr(words), (places[button].x + 4, places[button].y - 14), 14, MUTED, "head")


def _button(g: Gui, place: FRect, button: Task, over: bool, chosen: bool, greyed: bool) -> str:
    ink, is_tall = INK if chosen else DIM if greyed else TEXT, place.h == TALL_BUTTON
    g.panel(place, CYAN, None, 8) if chosen else plate(g, place, over, greyed=greyed)
    if is_tall:
        g.icon(verbs.icon(button), (place.centerx, place.y + 45), 34, ink, 2.6)
    else:
        g.icon(verbs.icon(button), (place.centerx, place.centery - 9), 21, ink, 2)
    at = place.centerx, place.bottom - 16 if is_tall else place.centery + 12
    g.text(_label(button), at, 18, ink, "bold", "center", fit=place.w - 6)
    if is_tall or place.w >= 72:
        at = (place.x + 6, place.y + 16) if is_tall else (place.x + 4, place.y + 14)
        g.keycap(button_names.cap(_BINDINGS[button]), at, ink if chosen or greyed else MUTED)
    return ink


def draw_idle(g: Gui, box: FRect, world: World) -> None:
    _frame(g, box, places := _places(g, world, box))
    for button, place in places.items():
        _button(g, place, button, False, False, True)


class ActionBar:
    def __init__(self, options: ActionOptions, choose: Callable[[Verb], object]) -> None:
        self.options, self._choose = options, choose
        self.open: Task | None = None
        self._scroll = Scroll("verb list")
        self._offers: dict[tuple[Verb, int | None], verbs.Offer] = {}

    def offer(self, verb: Verb) -> verbs.Offer:
        if (key := (verb, self.options.picked)) not in self._offers:
            self._offers[key] = verbs.Offer(self.options, verb)
        return self._offers[key]

    def work_out(self) -> Steps[None]:
        """What the buttons offer, ahead of the frame that shows them."""
        for button in BUTTONS:
            if button not in LISTS:
                _ = self.offer(button).why
                yield

    def hovered(self, g: Gui) -> Action | None:
        """The action that the row under the pointer would take, or one of them."""
        listed = verbs.listed_under(self.options, self.open) if self.open else []
        return next((a for verb in listed if g.is_over(f"verb {verb}") for a in self.offer(verb).legal), None)

    def draw(self, g: Gui, box: FRect, verb: Verb | None) -> None:
        options = self.options
        _frame(g, box, places := _places(g, options.world, box))
        for button, place in places.items():
            id = _BINDINGS[button]
            if button in LISTS:
                listed, called = verbs.listed_under(options, button), name(options.world, options.actor)
                empty = (
                    tr("{called} has no gear left", called=called)
                    if options.world.has(options.actor, Agent)
                    else str(Why.CANNOT(called))
                )
                why, tip = "" if listed else empty, "" if self.open else tr(_LIST_TIPS[button])
                chosen = button is self.open or (self.open is None and verb in listed)
            else:
                why, tip, chosen = self.offer(button).why, verbs.tip(button), verb is button and not self.open
            over = g.control(id, place, partial(self._press, button), tip=tip, why=why, key=id)
            ink = _button(g, place, button, over, chosen, bool(why))
            if is_linked(options.world, options.actor, button):
                g.text(
                    "×2",
                    (place.right - (6 if place.w >= 72 else 2), place.y + 15),
                    15,
                    CYAN if ink == TEXT else ink,
                    "head",
                    "midright",
                )
        if self.open:
            self._draw_list(g, box, self.open)

    def _press(self, button: Task) -> None:
        self._scroll.offset = 0
        self.open = button if button in LISTS and button is not self.open else None
        if button not in LISTS:
            self._choose(button)

    def _pick(self, verb: Verb) -> None:
        self.open = None
        self._choose(verb)

    def _cuts_link(self, offer: verbs.Offer) -> bool:
        world, actor = self.options.world, self.options.actor
        return bool(fragile_links(world, actor)) and any(not action.keeps_link for action in offer.legal)

    def _draw_list(self, g: Gui, bar: FRect, button: Task) -> None:
        rows = [(verb, self.offer(verb)) for verb in verbs.listed_under(self.options, button)]
        texts = [summary(str(verb)).removeprefix(f"{button}. ") for verb, _ in rows]
        cuts = [self._cuts_link(offer) for _, offer in rows]
        texts = [f"{odds_card.CUTS_LINK} {text}" if cut else text for text, cut in zip(texts, cuts, strict=True)]
        heights = [
            round(g.height(text, LIST_WIDTH - 90, 17)) + 46 + 22 * bool(o.why or button is Task.FIREFIGHT)
            for text, (_, o) in zip(texts, rows, strict=True)
        ]
        is_beside, tall = bar.h > 2 * TALL_BUTTON, sum(heights) + 6 * len(rows) - 6
        most = (bar.bottom if is_beside else bar.top - 8) - 4
        box = FRect(0, 0, LIST_WIDTH + 16 * (tall + 16 > most), min(tall + 16, most))
        box.bottomright = (bar.left - 8, bar.bottom) if is_beside else (bar.right, bar.top - 8)
        g.panel(box, PANEL, CYAN, width=2)
        g.control("verbs", box, keeps_focus=True)
        with self._scroll.at_least(g, box.inflate(-16, -16), tall - 0.1) as area:
            self._draw_rows(g, area, button, rows, texts, heights)

    def _draw_rows(
        self,
        g: Gui,
        area: FRect,
        button: Task,
        rows: Sequence[tuple[Verb, verbs.Offer]],
        texts: Sequence[str],
        heights: Sequence[float],
    ) -> None:
        y = area.y
        for (verb, offer), text, height in zip(rows, texts, heights, strict=True):
            row, why = FRect(area.x, y, area.w, height), offer.why
            plate(
                g,
                row,
                g.control(f"verb {verb}", row, partial(self._pick, verb), why=why, once=True),
                greyed=bool(why),
            )
            g.icon(verbs.icon(verb), (row.x + 30, y + 26), 24, DIM if why else CYAN)
            g.text(str(verb), (row.x + 60, y + 21), 20, DIM if why else TEXT, "head")
            end = g.paragraph(text, (row.x + 60, y + 36), LIST_WIDTH - 90, 17, DIM if why else MUTED)
            if why:
                g.text(why, (row.x + 60, end + 12), 17, SHOT, "bold", fit=row.w - 72)
            elif button is Task.FIREFIGHT and (odds := self.options.forecast(offer.legal[0])) and odds.check:
                g.text(formula(odds.check), (row.right - 14, y + 21), 17, CYAN, "bold", "midright", fit=270)
                g.text(in_brief(odds.check.chances), (row.x + 60, end + 12), 18, CYAN, "head")
            elif len(offer.legal) == 1 and (odds := self.options.forecast(offer.legal[0])):
                die = f"D{offer.legal[0].die} · " if offer.legal[0].die else ""
                g.text(f"{die}{percent(odds.success)}", (row.right - 14, y + 21), 20, CYAN, "head", "midright")
            y += height + 6
