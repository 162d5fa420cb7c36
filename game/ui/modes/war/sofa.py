"""Who leads which side of a battle, and what a gamepad is offered in one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.engine.world import World
from game.rules.war.board.hexes import Hex, distance
from game.rules.war.components import Army
from game.rules.war.prompts import Commanding
from game.rules.war.terms import SIDES, General
from game.rules.war.units.stats import pieces
from game.session.seating import Seating
from game.translation import tr
from game.ui.input.radial_menu import Spoke, spokes_for
from game.ui.modes.war.hud import verbs
from game.ui.modes.war.hud.verbs import Verb
from game.ui.modes.war.selection import Selection
from game.ui.modes.war.words import weapon_line
from game.ui.render.gui import Gui


def seating_for(party: Seating, generals: Sequence[General]) -> Seating:
    """The party with the sides dealt out, unless they have been, and the computer's marked as its own."""
    is_dealt = sorted(k for player in party.players for k in player.agents) == [0, 1]
    bots = tuple(k for k, general in enumerate(generals) if general is not General.PLAYER)
    seating = replace(party, hsec=(), handed_over=bots)
    return seating if is_dealt else seating.dealt(len(SIDES))


def set_generals(world: World, start: World, seating: Seating) -> None:
    """Put players and the computer in charge as the seating says. A side's first computer general comes back."""
    for side in SIDES:
        first = start.get(side, Army).general
        computer = General.NAIVE if first is General.PLAYER else first
        general = computer if side - 1 in seating.handed_over else General.PLAYER
        world.put(side, replace(world.get(side, Army), general=general))


def targets(selection: Selection, is_acting: bool) -> list[Hex]:
    """Where the shoulder buttons go: where the tool in hand can be used, or else the enemies in range first."""
    units, unit = pieces(selection.world), selection.unit if is_acting else None
    if is_acting and selection.tool and (lit := selection.lit()):
        held = {each.tile: each.side == selection.side for each in units}
        start = unit.tile if unit else min(lit)
        return sorted(
            lit & held.keys() or lit, key=lambda tile: (held.get(tile, False), distance(start, tile), tile)
        )
    in_range, origin = selection.targets() if unit else [], unit.tile if unit else None
    ranked = ((each.tile not in in_range, (each.side == selection.side) == bool(unit), each.tile) for each in units)
    order = sorted(ranked, key=lambda row: (*row[:2], distance(origin, row[2]) if origin else 0, row[2]))
    return [tile for *_, tile in order]


def spokes(g: Gui, selection: Selection, use: Callable[[Verb], object]) -> list[Spoke]:
    def spoke(verb: Verb) -> Spoke:
        return Spoke(verb.label, verb.icon, partial(use, verb), verb.why, verb.price)

    found, unit = list[Spoke](), selection.unit
    if isinstance(selection.match.prompt, Commanding) and unit and unit.side == selection.side:
        armed = selection.armed(unit)
        weapons = [
            Spoke(str(each), "ammo", partial(selection.toggle, each), note=weapon_line(each), is_on=each in armed)
            for each in unit.stats.weapons
        ]
        actions, works = selection.known("verbs", partial(verbs.of_unit, selection, unit))
        found += map(spoke, actions)
        found += [Spoke(tr("Weapons"), "ammo", more=lambda: weapons)] * bool(weapons)
        found += [Spoke(tr("Build"), "hammer", more=lambda: [*map(spoke, works)])] * bool(works)

    def stratagems() -> list[Spoke]:
        kinds = selection.world.get(selection.side, Army).stratagems
        return [spoke(selection.known(kind, partial(verbs.stratagem, selection, kind))) for kind in kinds]

    others = {
        "undo": (tr("Undo"), "undo"),
        "hint": (tr("Hint"), "bulb"),
        "threats": (tr("Threats"), "warning"),
        "ping": (tr("Pin card"), "flag"),
    }
    return [
        *found,
        Spoke(tr("Stratagems"), "bolt", more=stratagems),
        Spoke(tr("More"), "menu", more=partial(spokes_for, g, others)),
    ]
