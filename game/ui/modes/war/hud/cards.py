"""A unit's card, with its heat gauge."""

from pygame import FRect

from game.engine.world import World
from game.rules.war.constants import AP, CRITICAL_HEAT, LC_A_POINT, MOST_HEAT, WARNING_HEAT, WEAPON_PROFILES
from game.rules.war.terms import Kind
from game.rules.war.units.morale import must_test
from game.rules.war.units.stats import Piece, Stats, name_of
from game.translation import tr
from game.ui.modes.war.drawing.badges import heat_colour, states
from game.ui.modes.war.drawing.looks import SIDE_COLOURS
from game.ui.modes.war.drawing.pictures import portrait
from game.ui.modes.war.words import tip, weapon_line
from game.ui.render.gui import Gui
from game.ui.render.theme import DIM, GOLD, INK, LINE, MAGENTA, MUTED, RAISED, SHOT, TEXT, blend

HEIGHT = 334
WEAPON_ROW = 19
STATS = {
    tr("Ev"): tr("Evasion\nAdded to its d10 when it is attacked."),
    tr("Ar"): tr("Armour\nTaken from each hit's damage, less the weapon's Pierce."),
    tr("MS"): tr("Melee Skill\nAdded to its d10 in melee."),
    tr("BS"): tr("Ballistic Skill\nAdded to its d10 when it shoots."),
    tr("Sp"): tr("Speed\nThe tiles of one Move."),
    tr("CR"): tr("Cooling Rate\nThe heat that it sheds each turn. With 0 it never gains any."),
}


def stat_row(g: Gui, id: str, stats: Stats, box: FRect) -> None:
    values = stats.evasion, stats.armour, stats.melee, stats.ballistic, stats.speed, stats.cooling
    step = box.w / len(STATS)
    for k, ((name, meaning), value) in enumerate(zip(STATS.items(), values, strict=True)):
        cell = FRect(box.x + k * step, box.y, step - 3, box.h)
        g.control(f"{id} {name}", cell, tip=meaning)
        g.fill(cell, RAISED)
        g.text(name, (cell.centerx, cell.y + 11), 15, MUTED, anchor="center")
        g.text(str(value), (cell.centerx, cell.bottom - 13), 20, TEXT, "head", "center")


def heat_gauge(g: Gui, box: FRect, heat: int, after: int | None) -> None:
    """Draw a unit's heat. Heat to come is outlined, and heat that would be shed is dimmed."""
    g.control("heat", box, tip=tip("Heat"))
    coming, step = heat if after is None else after, box.w / MOST_HEAT
    g.text(tr("HEAT"), (box.x, box.y + 9), 16, MUTED, "head")
    words = tr("{heat} of {most_heat}", heat=heat, most_heat=MOST_HEAT) if coming == heat else f"{heat} › {coming}"
    g.text(words, (box.right, box.y + 9), 19, heat_colour(coming), "head", "midright")
    for level in range(1, MOST_HEAT + 1):
        cell, colour = FRect(box.x + (level - 1) * step, box.y + 22, step - 2, 18), heat_colour(level)
        g.fill(cell, colour if level <= min(heat, coming) else TEXT if heat < level <= coming else INK)
        if level > min(heat, coming):
            g.fill(cell.inflate(-4, -4), blend(INK, colour, 0.6 if level <= max(heat, coming) else 0.18))
    for level, name in (
        (1, tr("safe")),
        (WARNING_HEAT, tr("{warning_heat} warning", warning_heat=WARNING_HEAT)),
        (CRITICAL_HEAT, tr("{critical_heat} critical", critical_heat=CRITICAL_HEAT)),
    ):
        g.text(name, (box.x + (level - 1) * step, box.y + 51), 15, heat_colour(level))


def weapon_table(g: Gui, stats: Stats, box: FRect) -> None:
    columns = {tr("Range"): 0.39, tr("Dmg"): 0.54, tr("Pierce"): 0.69, tr("AP"): 0.82, tr("Heat"): 0.94}
    for title, share in columns.items():
        g.text(title, (box.x + share * box.w, box.y + 8), 15, MUTED, anchor="center", fit=0.15 * box.w)
    for k, weapon in enumerate(stats.weapons):
        arm, row = WEAPON_PROFILES[weapon], FRect(box.x, box.y + 17 + WEAPON_ROW * k, box.w, WEAPON_ROW)
        ink = DIM if weapon is stats.jammed else TEXT
        g.control(f"card {weapon}", row, tip=f"{weapon}\n{weapon_line(weapon)}")
        g.text(str(weapon), row.midleft, 17, ink, "bold", fit=0.3 * box.w)
        numbers = f"2–{arm.range}" if arm.blast else arm.range, arm.damage, arm.pierce, arm.ap, arm.heat or "–"
        for number, share in zip(numbers, columns.values(), strict=True):
            g.text(str(number), (box.x + share * box.w, row.centery), 17, ink, "head", "center")


def unit_card(
    g: Gui, world: World, unit: Piece, box: FRect, heat: int | None, ap: int | None, is_pinned: bool
) -> None:
    """Draw a unit's card.

    `heat` is what it would come to. `ap` is what would be spent, or None outside its own turn.
    """
    colour, stats, left = SIDE_COLOURS[unit.side], unit.stats, box.x + 112
    g.panel(box, stroke=colour, width=2)
    g.fill((box.x + 10, box.y + 10, 94, 104), blend(INK, colour, 0.14))
    portrait(g, unit.kind, (box.x + 10, box.y + 12, 94, 100))
    if is_pinned:
        g.tag(tr("PINNED"), (box.x + 57, box.y + 103), MAGENTA, 14)
    g.text(name_of(world, unit.id).upper(), (left, box.y + 22), 22, colour, "head", fit=box.right - left - 10)
    g.text(
        ", ".join((tr("{lc} LC", lc=stats.lc), *map(str, stats.tags))),
        (left, box.y + 46),
        16,
        MUTED,
        fit=box.right - left - 8,
    )
    bar = FRect(left, box.y + 62, box.right - left - 12, 22)
    g.fill(bar, LINE)
    g.fill((*bar.topleft, bar.w * unit.condition.hp / stats.hp, bar.h), blend(INK, colour, 0.6))
    g.text(
        tr("{hp} / {other_hp} HP", hp=unit.condition.hp, other_hp=stats.hp), bar.center, 17, TEXT, "head", "center"
    )
    if ap is not None and unit.allowance:
        g.control("ap", (left, box.y + 90, bar.w, 24), tip=tip("Action points"))
        g.text(tr("{ap} AP", ap=unit.ap), (left, box.y + 102), 18, GOLD if unit.ap else DIM, "head")
        for k in range(AP):
            fill = GOLD if k < unit.ap - ap else SHOT if k < unit.ap else INK
            g.disc((left + 70 + 26 * k, box.y + 102), 9, fill, GOLD if k < unit.ap else LINE)
    stat_row(g, "stat", stats, FRect(box.x + 10, box.y + 122, box.w - 17, 46))
    below = FRect(box.x + 12, box.y + 174, box.w - 22, 58)
    if stats.cooling:
        heat_gauge(g, below, unit.condition.heat, heat)
        below.y += 63
    if unit.kind is Kind.DEPOT:
        words = tr(
            "Worth {points} points: to whoever destroys it, or to its owner if it stands at the end.",
            points=stats.lc // LC_A_POINT,
        )
        g.paragraph(words, below.topleft, below.w, 18)
    else:
        weapon_table(g, stats, below)
    notes = [state.words for state in states(world, unit)] + [tr("Will test morale")] * must_test(unit)
    g.text(" · ".join(notes), (box.x + 12, box.bottom - 14), 17, GOLD, "bold", fit=box.w - 24)
