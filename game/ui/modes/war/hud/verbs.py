"""The buttons of the action bar and of the stratagems: what each does, costs, and why it is greyed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from game.engine.machine import Command, Refusal
from game.rules.war.board.hexes import Hex
from game.rules.war.components import Unit
from game.rules.war.constants import GAIT_HEAT, WEAPON_PROFILES
from game.rules.war.orders.actions import Aim, Repair, StandDown, UseKit, Vent
from game.rules.war.orders.base import Order
from game.rules.war.orders.engineering import Build, build_price, kind_built
from game.rules.war.orders.movement import Advance, Jump, Move
from game.rules.war.orders.overwatch import Overwatch
from game.rules.war.orders.stratagems import UseStratagem, unavailable, unfit, uses
from game.rules.war.prompts import Commanding
from game.rules.war.refusals import Why
from game.rules.war.terms import Phase, Stratagem, Tag, Upgrade, Work
from game.rules.war.units.stats import Piece, occupants, piece
from game.translation import tr
from game.ui.modes.war.selection import Selection, Tool

LATER = tr("Units act in the Unit Action phase")
WORK_ICONS = {Work.BASIC_UNIT: "add", Work.TURRET: "ammo", Work.BARRICADE: "shield"}
KEYS: dict[type[Command], str] = {
    Move: "move",
    Advance: "shoot",
    Aim: "melee",
    Overwatch: "interact",
    Vent: "combat",
    Jump: "cyber",
    Repair: "support",
    UseKit: "gear",
    Build: "firefight",
    StandDown: "end activation",
}
"""Each action's binding, whichever unit has it. They are the skirmish's, so that one hand stays in one place."""
WHOM = {
    Stratagem.HOLD_THE_LINE: (tr("Select a Shaken unit"), tr("None of your units is Shaken")),
    Stratagem.COOLANT_DROP: (tr("Select a unit of yours that has heat"), tr("None of your units has any heat")),
    Stratagem.THERMAL_VIRUS: (tr("Select an enemy that can gain heat"), tr("No enemy can gain heat")),
    Stratagem.BACK_ALLEYS: (
        tr("Select a unit of yours that is no vehicle"),
        tr("None of your units can take them"),
    ),
    Stratagem.BARRAGE: (tr("Select any tile"), ""),
    Stratagem.COMMS_BLACKOUT: ("", str(Why.BLACKED_OUT())),
}
"""Each stratagem's instruction, and what is said when it has no use."""


@dataclass(frozen=True)
class Verb:
    """A button of the action bar.

    A click takes up the tool, or gives the command. `entry` is its title in the rulebook.
    """

    label: str
    icon: str
    use: Tool | Command
    why: str = ""
    price: str = ""
    entry: str = ""
    heat: tuple[int, ...] = ()
    ap: int = 0
    key: str = ""


def _on_unit(selection: Selection, make: Callable[[int], Command]) -> Callable[[Hex], Command]:
    return lambda tile: make(occupants(selection.world).get(tile, 0))


def _why(selection: Selection, unit: Piece, sample: Order, whole: bool) -> str:
    prompt = selection.match.prompt
    building = isinstance(sample, Build) and isinstance(prompt, Commanding) and prompt.phase is Phase.COMMAND
    if not (selection.acting or building):
        return LATER
    return str((selection.match.check(sample) if whole else sample.general_refusal(selection.world, unit)) or "")


def actions(selection: Selection, unit: Piece) -> Iterator[Verb]:
    world, me, tags = selection.world, unit.id, unit.stats.tags

    def pointed(label: str, icon: str, words: str, make: Callable[[Hex], Command], *heat: int) -> Verb:
        sample = make(unit.tile)
        assert isinstance(sample, Order)
        why, price = _why(selection, unit, sample, False), tr("{ap} AP", ap=sample.ap(world))
        return Verb(
            label, icon, Tool(label, words, make), why, price, label, heat, sample.ap(world), KEYS[type(sample)]
        )

    def instant(label: str, icon: str, order: Order, *heat: int) -> Verb:
        price = tr("{ap} AP", ap=order.ap(world)) if order.ap(world) else ""
        why = _why(selection, unit, order, True)
        return Verb(label, icon, order, why, price, label, heat, order.ap(world), KEYS[type(order)])

    for kind, icon in ((Move, "move"), (Advance, "next")):
        yield pointed(tr(kind.once), icon, tr("Select a lit tile"), partial(kind, me), GAIT_HEAT[kind.gait])
    yield pointed(tr("Aim"), "shoot", tr("Select the enemy to aim at"), _on_unit(selection, partial(Aim, me)))
    watch = selection.overwatch(unit)
    yield instant(tr("Overwatch"), "eye", watch, *(WEAPON_PROFILES[weapon].heat for weapon in watch.weapons))
    if unit.stats.cooling:
        yield instant(tr("Vent"), "flame", Vent(me))
    if Tag.JUMP in tags:
        yield pointed(tr(Jump.once), "jump", tr("Select a lit tile"), partial(Jump, me), GAIT_HEAT[Jump.gait])
    if Tag.ENGINEER in tags:
        words = tr("Select a damaged friend beside it")
        yield pointed(tr("Repair"), "plus", words, _on_unit(selection, partial(Repair, me)))
    if Upgrade.REPAIR_KIT in world.get(me, Unit).upgrades:
        yield instant(tr("Repair kit"), "patch", UseKit(me))
    yield instant(tr("Done"), "tick", StandDown(me))


def works(selection: Selection, unit: Piece) -> Iterator[Verb]:
    world = selection.world
    for work in Work if Tag.ENGINEER in unit.stats.tags else ():
        sample, label = Build(unit.id, work, unit.tile), str(kind_built(world, unit.side, work) or work)
        tool = Tool(label, tr("Select a free tile beside it"), partial(Build, unit.id, work))
        price = tr("{build_price} LC", build_price=build_price(world, unit.side, work))
        yield Verb(
            label,
            WORK_ICONS[work],
            tool,
            _why(selection, unit, sample, False),
            price,
            tr("Building"),
            (),
            sample.ap(world),
            KEYS[Build],
        )


def of_unit(selection: Selection, unit: Piece) -> tuple[list[Verb], list[Verb]]:
    """Its actions, and what it can build."""
    return [*actions(selection, unit)], [*works(selection, unit)]


def stratagem(selection: Selection, kind: Stratagem) -> Verb:
    world, side, (instruction, useless) = selection.world, selection.side, WHOM[kind]

    def runner(unit: int) -> Tool | Refusal:
        tool = Tool(str(kind), tr("Select a lit tile"), partial(UseStratagem, kind, unit))
        return unfit(side, kind, piece(world, unit)) or tool

    use: Tool | Command = Tool(str(kind), instruction, _on_unit(selection, partial(UseStratagem, kind)))
    if kind is Stratagem.BARRAGE:
        use = Tool(str(kind), instruction, lambda tile: UseStratagem(kind, tile=tile))
    elif kind is Stratagem.BACK_ALLEYS:
        use = Tool(str(kind), instruction, then=runner)
    elif kind is Stratagem.COMMS_BLACKOUT:
        use = UseStratagem(kind)
    why = unavailable(world, side, kind)
    possible = [each for each in uses(world, side) if each.stratagem is kind and not each.refusal(world, side)]
    if not why and possible:
        why = selection.match.check(possible[0])
    return Verb(str(kind), "bolt", use, str(why or ("" if possible else useless)), entry=str(kind))
