"""The buttons that give orders: weapons and actions along the bottom, and stratagems at the side."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.engine.world import World
from game.rules.war.components import Army
from game.rules.war.constants import MOST_HEAT, STRATAGEM_PROFILES, WEAPON_PROFILES
from game.rules.war.orders.actions import Vent
from game.rules.war.orders.combat import Attack
from game.rules.war.orders.overwatch import Overwatch
from game.rules.war.orders.stratagems import price
from game.rules.war.terms import Weapon
from game.rules.war.units.heat import heat_of
from game.rules.war.units.stats import Piece, name_of
from game.translation import tr, tr_as
from game.ui.input import button_names
from game.ui.kit.buttons import plate
from game.ui.modes.war.hud import verbs
from game.ui.modes.war.hud.verbs import Verb
from game.ui.modes.war.selection import Selection, Tool
from game.ui.modes.war.words import tip, weapon_line
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact, shares
from game.ui.render.theme import BLAST, CYAN, DIM, GOLD, GOOD, MUTED, SHOT, TEXT

STRATAGEM_HEIGHT = 38
WEAPON_WIDTH = 138
NARROWEST_VERB = 78
TALL_BUTTON = 70
"""A lower one has two lines, and no icon."""


class Bar:
    """The war's action bar.

    After it is drawn, `heat` and `ap` tell what the button under the pointer would cost.
    """

    def __init__(self, selection: Selection, use: Callable[[Verb], object]) -> None:
        self.selection, self.use = selection, use
        self.heat: int | None = None
        self.ap = 0

    def _is_held(self, verb: Verb) -> bool:
        return (
            isinstance(verb.use, Tool)
            and self.selection.tool is not None
            and self.selection.tool.name == verb.use.name
        )

    def _warm(self, unit: Piece, costs: tuple[int, ...], heated: bool) -> None:
        self.heat = min(unit.condition.heat + heat_of(unit.stats, costs, heated), MOST_HEAT)

    def draw_orders(self, g: Gui, unit: Piece, box: FRect) -> None:
        selection = self.selection
        title = tr("{unit}: {ap} AP", unit=name_of(selection.world, unit.id).upper(), ap=unit.ap)
        groups = selection.known("verbs", partial(verbs.of_unit, selection, unit))
        width = WEAPON_WIDTH * len(unit.stats.weapons) + NARROWEST_VERB * sum(map(len, groups)) + 46
        (self._draw_two_rows if is_compact(g) or width > box.w else self._draw_row)(g, unit, box, title, groups)
        if works := groups[1]:
            g.shortcut(works[0].key, partial(self._next_work, works))

    def _draw_two_rows(self, g: Gui, unit: Piece, box: FRect, title: str, groups: Sequence[list[Verb]]) -> None:
        row, offered = FRect(box.x + 5, box.y + 5, box.w - 10, (box.h - 14) / 2), [*groups[0], *groups[1]]
        g.wrapped(title, (row.x + 6, row.centery), 106, 15, GOLD, "head")
        for k, weapon in enumerate(unit.stats.weapons):
            self._weapon(g, unit, weapon, f"die {k + 1}", FRect(row.x + 116 + 208 * k, row.y, 204, row.h))
        row.w, row.y = min(row.w, 120 * len(offered)), row.bottom + 4
        needs = [max(g.width(verb.label, 18, "bold"), g.width(verb.price, 16, "bold")) + 8 for verb in offered]
        for verb, place in zip(offered, shares(row, needs, 3), strict=True):
            self._verb(g, unit, verb, place)

    def _draw_row(self, g: Gui, unit: Piece, box: FRect, title: str, groups: Sequence[list[Verb]]) -> None:
        x = box.x + 12
        g.text(title, (x, box.y + 16), 15, GOLD, "head", fit=WEAPON_WIDTH * len(unit.stats.weapons))
        for k, weapon in enumerate(unit.stats.weapons):
            self._weapon(g, unit, weapon, f"die {k + 1}", FRect(x, box.y + 30, WEAPON_WIDTH - 6, box.h - 40))
            x += WEAPON_WIDTH
        step = min((box.right - x - 34) / sum(map(len, groups)), 108)
        for title, group in zip((tr("ACTIONS"), tr("BUILD")), groups, strict=True):
            x += 14
            g.text(title * bool(group), (x, box.y + 16), 15, MUTED, "head")
            for verb in group:
                self._verb(g, unit, verb, FRect(x, box.y + 30, step - 6, box.h - 40))
                x += step

    def _next_work(self, works: list[Verb]) -> None:
        """Take up the next thing that the engineer can build, since building has one key."""
        able = [verb for verb in works if not verb.why]
        held = next((k for k, verb in enumerate(able) if self._is_held(verb)), -1)
        self.use(able[(held + 1) % len(able)] if able else works[0])

    def _weapon(self, g: Gui, unit: Piece, weapon: Weapon, key: str, box: FRect) -> None:
        selection, arm, order = self.selection, WEAPON_PROFILES[weapon], Attack(unit.id, 0, (weapon,))
        on, unable = weapon in selection.armed(unit), order.general_refusal(selection.world, unit)
        advice = unable or tr("Select it to leave it out of attacks, or to put it back to fire last")
        words = f"{weapon}\n{weapon_line(weapon)}\n{advice}."
        over = g.control(f"weapon {weapon}", box, partial(selection.toggle, weapon), tip=words, key=key)
        plate(g, box, over, chosen=on and not unable, greyed=bool(unable))
        ink = TEXT if on and not unable else DIM
        first, second = (box.y + 18, box.y + 44) if box.h > TALL_BUTTON else (box.centery - 10, box.centery + 11)
        g.text(str(weapon).upper(), (box.x + 10, first), 18, ink, "head")
        g.icon("tick" if on else "cross", (box.right - 16, first), 14, CYAN if ink == TEXT else DIM, 2.5)
        reach = tr("Melee") if arm.melee else tr("Range {range}", range=arm.range)
        harm = tr("{reach} · {damage} dmg", reach=reach, damage=arm.damage)
        g.text(harm, (box.x + 10, second), 17, MUTED if ink == TEXT else DIM, fit=box.w - 14)
        spent = (
            tr_as("of a gun", "Jammed")
            if weapon is unit.stats.jammed
            else tr("Fired")
            if weapon in unit.turn.fired
            else ""
        )
        price, colour = spent or tr("{ap} AP", ap=arm.ap), SHOT if spent else GOLD
        if box.h > TALL_BUTTON:
            g.text(price, (box.x + 10, second := box.y + 68), 17, colour, "bold")
        else:
            g.text(price, (box.right - 32, first), 17, colour, "bold", "midright")
        if arm.heat and not spent:
            g.text(tr("{heat} heat", heat=arm.heat), (box.right - 10, second), 17, BLAST, "bold", "midright")
        if over and not unable:
            self.ap = arm.ap
            self._warm(unit, (arm.heat,), unit.turn.heated)

    def _verb(self, g: Gui, unit: Piece, verb: Verb, box: FRect) -> None:
        id, click = f"order {verb.label}", partial(self.use, verb)
        over = g.control(id, box, click, tip=tip(verb.entry), why=verb.why, key=verb.key, once=True)
        plate(g, box, over, chosen=self._is_held(verb), greyed=bool(verb.why))
        ink = DIM if verb.why else TEXT
        y = box.y + 52 if box.h > TALL_BUTTON else box.centery - 10
        if box.h > TALL_BUTTON:
            g.icon(verb.icon, (box.centerx, box.y + 24), 26, ink, 2.4)
        taken = 16 if box.h > TALL_BUTTON else g.width(verb.price, 16, "bold") / 2 + 10
        if g.width(cap := button_names.cap(verb.key), 14, "head") < box.w / 2 - taken:
            g.text(cap, (box.x + 6, box.y + 13 if box.h > TALL_BUTTON else y + 21), 14, MUTED, "head")
        g.text(verb.label, (box.centerx, y), 18, ink, "bold", "center", fit=box.w - 6)
        g.text(verb.price, (box.centerx, y + 21), 16, DIM if verb.why else GOLD, "bold", "center")
        if over and not verb.why:
            self.ap = verb.ap
            self._warm(unit, verb.heat, unit.turn.heated and not isinstance(verb.use, Overwatch))
            self.heat = 0 if isinstance(verb.use, Vent) else self.heat

    def draw_stratagems(self, g: Gui, world: World, side: int, box: FRect, live: bool) -> None:
        for k, kind in enumerate(world.get(side, Army).stratagems):
            row = FRect(box.x, box.y + k * STRATAGEM_HEIGHT, box.w, STRATAGEM_HEIGHT - 4)
            verb = self.selection.known(kind, partial(verbs.stratagem, self.selection, kind)) if live else None
            why, cost = verb.why if verb else tr("Not at this moment"), price(world, side, kind)
            click = partial(self.use, verb) if verb else lambda: None
            over = g.control(f"stratagem {kind}", row, click, tip=tip(str(kind)), why=why, once=True)
            plate(g, row, over, chosen=verb is not None and self._is_held(verb), greyed=bool(why))
            g.icon("bolt", (row.x + 18, row.centery), 16, DIM if why else GOLD, 1.6)
            g.text(str(kind), (row.x + 36, row.centery), 19, DIM if why else TEXT, "bold")
            g.text(f"{STRATAGEM_PROFILES[kind].needs}+", (row.right - 132, row.centery), 17, DIM if why else MUTED)
            usual = STRATAGEM_PROFILES[kind].cp
            words, colour = (
                (tr("cheap"), GOOD) if cost < usual else (tr("dear"), SHOT) if cost > usual else ("", TEXT)
            )
            g.text(words, (row.right - 58, row.centery), 16, colour, anchor="midright")
            g.text(
                tr("{cost} CP", cost=cost),
                (row.right - 10, row.centery),
                18,
                DIM if why else GOLD,
                "head",
                "midright",
            )
