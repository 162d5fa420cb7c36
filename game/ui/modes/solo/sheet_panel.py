"""The hero's sheet, at the side."""

from functools import partial

from pygame import FRect

from game.engine.machine import Command
from game.rules.solo.combat.actions import Inject, Lob
from game.rules.solo.combat.fight import Round
from game.rules.solo.hero.gear import BANDAGES, GRENADE, INJECTION, Thing, stacked
from game.rules.solo.hero.inventory import Discard, TakeOff, Use, Wear
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.state import HERO, Run, extras_of, sheet_of
from game.rules.solo.terms import Health, Kind
from game.translation import tr
from game.ui.kit.buttons import plate
from game.ui.kit.dialog import Option, Picker
from game.ui.kit.scroll import Scroll
from game.ui.modes.solo.command_buttons import CommandButtons
from game.ui.modes.solo.words import about, healing, stats, tip
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact
from game.ui.render.sprites import sprite
from game.ui.render.theme import AMBER, BLAST, CYAN, DIM, GOLD, GOOD, INK, LINE, MUTED, RAISED, RED, SHOT, TEXT

HEALTH_COLOURS = (GOOD, GOLD, AMBER, BLAST, SHOT, RED)
ICONS = {
    Kind.WEAPON: "melee",
    Kind.ARMOUR: "shield",
    Kind.ITEM: "patch",
    Kind.PACK: "case",
    Kind.SPECIAL: "diamond",
}
IN_A_FIGHT = {INJECTION.slug: Inject(), GRENADE.slug: Lob()}


def _track(g: Gui, box: FRect, sheet: Sheet, pace: int) -> None:
    g.control("health", box, tip=tip("Health" if pace == 1 else "Slow healing"))
    step = (box.w + 4) / len(Health)
    for level in Health:
        cell, now = FRect(box.x + level * step, box.y, step - 4, 28), level is sheet.health
        g.panel(cell, HEALTH_COLOURS[level] if now else INK, HEALTH_COLOURS[level] if now else LINE, 5)
        if level <= sheet.health:
            g.icon("diamond" if now else "cross", cell.center, 14, INK if now else DIM, 2.5)
        g.text(str(level), (cell.centerx, cell.bottom + 13), 15, TEXT if now else DIM, anchor="center")
    g.text(healing(sheet, pace), (box.x, box.bottom - 10), 18, HEALTH_COLOURS[sheet.health], "bold", fit=box.w)


def _scores(g: Gui, box: FRect, sheet: Sheet) -> None:
    scores = (
        (tr("ATTACK"), sheet.attack, tr("Attack and Defence")),
        (tr("DEFENCE"), sheet.total_defence, tr("Attack and Defence")),
        (tr("SKILL"), sheet.skill, tr("Skill points")),
        (tr("CREDITS"), sheet.credits, tr("Credits")),
    )
    step = (box.w + 6) / len(scores)
    for k, (label, value, entry) in enumerate(scores):
        cell = FRect(box.x + k * step, box.y, step - 6, box.h)
        g.control(label.lower(), cell, tip=tip(entry))
        g.panel(cell, RAISED, None, 6)
        g.text(str(value), (cell.centerx, cell.y + 24), 28, TEXT, "head", "center", fit=cell.w - 10)
        g.text(label, (cell.centerx, cell.bottom - 15), 14, MUTED, "head", "center")


class SheetPanel:
    def __init__(self, buttons: CommandButtons) -> None:
        self.buttons, self._scroll = buttons, Scroll("sheet")

    def draw(self, g: Gui, box: FRect) -> None:
        g.panel(box)
        if is_compact(g):
            self._scroll.draw(g, (box.x + 12, box.y + 4, box.w - 14, box.h - 8), partial(self._whole, g))
        else:
            self._head(g, FRect(box.x + 18, box.y, box.w - 36, 0))
            self._scroll.draw(g, (box.x + 18, box.y + 298, box.w - 22, box.h - 314), partial(self._possessions, g))

    def _whole(self, g: Gui, area: FRect) -> float:
        self._head(g, area.move(0, -10))
        return self._possessions(g, area.move(0, 284))

    def _head(self, g: Gui, box: FRect) -> None:
        """Draw who the hero is, their health and their scores."""
        run, sheet, x, width = self.buttons.world.get(HERO, Run), sheet_of(self.buttons.world), box.x, box.w
        g.panel((x, box.y + 18, 76, 89), RAISED, None, 0)
        g.image(sprite(f"portraits/{run.figure}"), (x, box.y + 18, 76, 89))
        g.text(run.name, (x + 92, box.y + 36), 26, CYAN, "head", fit=width - 92)
        loads = (
            (
                tr("Load {weight} of {weight_limit} lb", weight=sheet.weight, weight_limit=sheet.weight_limit),
                sheet.weight > sheet.weight_limit,
            ),
            (
                tr("Items {items} of {space}", items=sheet.items, space=sheet.space)
                if sheet.space
                else tr("No pack for items"),
                sheet.items > sheet.space,
            ),
        )
        g.control("load", (x + 92, box.y + 56, width - 92, 52), tip=tip("Weight and packs"))
        for k, (words, over) in enumerate(loads):
            g.text(
                tr("{words}: too much", words=words) if over else words,
                (x + 92, box.y + 70 + 25 * k),
                19,
                SHOT if over else MUTED,
                fit=width - 92,
            )
        _track(g, FRect(x, box.y + 124, width, 80), sheet, extras_of(self.buttons.world).healing)
        _scores(g, FRect(x, box.y + 216, width, 68), sheet)

    def _possessions(self, g: Gui, area: FRect) -> float:
        sheet = sheet_of(self.buttons.world)
        g.text(tr("ABILITIES"), (area.x, area.y + 12), 16, GOLD, "head")
        x, y = area.x, area.y + 44
        for ability in sheet.abilities:
            width = g.width(str(ability), 16, "head") + 18
            if x + width > area.right:
                x, y = area.x, y + 33
            g.control(f"has {ability}", g.tag(str(ability), (x + width / 2, y), CYAN), tip=tip(str(ability)))
            x += width + 6
        if not sheet.abilities:
            g.text(tr("None"), (x, y), 19, DIM)
        g.text(tr("CARRIED"), (area.x, y + 40), 16, GOLD, "head")
        y += 58
        rows = [*((each, 1, True) for each in sheet.worn), *((*each, False) for each in stacked(sheet.carried))]
        for thing, copies, worn in sorted(rows, key=lambda row: list(Kind).index(row[0].kind)):
            row = FRect(area.x, y, area.w, 30 + round(g.height(stats(thing), area.w - 56, 16)))
            handle = partial(self._handle, thing, worn)
            plate(
                g,
                row,
                g.control(f"{'worn' if worn else 'carried'} {thing.slug}", row, handle, tip=about(thing)),
                cut=6,
            )
            g.icon("shoot" if thing.is_gun else ICONS[thing.kind], (row.x + 24, row.centery), 22, CYAN)
            g.text(tr(thing.name), (row.x + 48, row.y + 15), 19, TEXT, "bold", fit=row.w - 116)
            g.paragraph(stats(thing), (row.x + 48, row.y + 26), row.w - 56, 16, MUTED)
            g.text(
                tr("WORN") if worn else f"×{copies}" * (copies > 1),
                (row.right - 10, row.y + 15),
                15,
                GOOD,
                "head",
                "midright",
            )
            y = row.bottom + 4
        return y - 4

    def _handle(self, thing: Thing, worn: bool) -> None:
        uses: dict[str, Command] = {}
        if thing.slug in (BANDAGES.slug, INJECTION.slug):
            uses[tr("Use")] = Use(thing.slug)
        if isinstance(self.buttons.prompt, Round) and thing.slug in IN_A_FIGHT:
            uses[tr("Use")] = IN_A_FIGHT[thing.slug]
        if thing.kind is Kind.ARMOUR:
            uses |= {tr("Take off"): TakeOff(thing.slug)} if worn else {tr("Wear"): Wear(thing.slug)}
        uses[tr("Discard")] = Discard(thing.slug)
        options = [
            Option(label, partial(self.buttons.submit, each), why=self.buttons.why(each))
            for label, each in uses.items()
        ]
        self.buttons.app.open(Picker(self.buttons.app, tr(thing.name), options))
