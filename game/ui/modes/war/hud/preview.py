"""What a plan would do, worked out by the rules and put into the words of a card."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction

from game.engine.machine import Command, Match
from game.engine.world import World
from game.rules.war.board.hexes import Hex, around, distance
from game.rules.war.board.terrain import cover
from game.rules.war.components import BATTLE, Clock
from game.rules.war.constants import (
    COVER,
    CRITICAL_HEAT,
    FLARE_HEAT,
    MOST_HEAT,
    STRATAGEM_PROFILES,
    WARNING_HEAT,
    WEAPON_PROFILES,
)
from game.rules.war.forecast import Fate, Forecast, forecast, march
from game.rules.war.orders.actions import Aim, Repair
from game.rules.war.orders.base import Order
from game.rules.war.orders.combat import Attack, damage
from game.rules.war.orders.engineering import Build, build_price, kind_built
from game.rules.war.orders.movement import Travel
from game.rules.war.orders.overwatch import OpenFire, Watching
from game.rules.war.orders.stratagems import UseStratagem, price
from game.rules.war.prompts import Commanding, Deploy
from game.rules.war.refusals import Why
from game.rules.war.terms import Hazard, Occasion, Phase, Stratagem, enemy_of
from game.rules.war.threats import Threat
from game.rules.war.units.stats import Piece, name_of, piece, pieces
from game.translation import tr, tr_plural
from game.ui.kit.odds_card import Row
from game.ui.kit.wording import percent
from game.ui.modes.war.goal_words import gains
from game.ui.modes.war.hud.verbs import LATER
from game.ui.modes.war.selection import Plan, Selection, heat_after
from game.ui.modes.war.words import sum_words
from game.ui.render.theme import BLAST, GOLD, GOOD, MUTED, SHOT, TEXT


@dataclass
class Preview:
    title: str = ""
    cost: str = ""
    refusal: str = ""
    rows: list[Row] = field(default_factory=list)
    spread: dict[int, Fraction] = field(default_factory=dict)
    """The chance of each total of damage to the target."""
    ap: int = 0
    heat: int | None = None
    """The selected unit's, at the most."""
    explodes: Fraction | None = None
    """The chance that its heat destroys it, where that can be worked out."""
    path: list[Hex] = field(default_factory=list)
    blast: set[Hex] = field(default_factory=set)
    tags: dict[Hex, tuple[str, str]] = field(default_factory=dict)
    """Words to put on units, with their colours."""
    shooters: list[Hex] = field(default_factory=list)


def explosion(chance: Fraction | None) -> str:
    """What is said of a unit whose heat may reach the most."""
    if chance is None:
        return tr("It explodes, unless it is stopped first")
    return tr("It explodes") if chance == 1 else tr("{chance} that it explodes", chance=percent(chance))


def heat_row(world: World, unit: Piece, after: int, explodes: Fraction | None) -> Row:
    """The odds card's row for heat. `after` is the most that the heat can come to."""
    # Outside its own turn, a unit cools once before its next Aftermath.
    clock = world.get(BATTLE, Clock)
    cools = (
        clock.side != unit.side or clock.phase is Phase.AFTERMATH
    ) and unit.stats.hazard is not Hazard.NO_COOLING
    then = after - unit.stats.cooling * cools
    note = explosion(explodes) if after >= MOST_HEAT else ""
    note = note or tr("In its Aftermath, d10 damage and a hazard roll that can explode it") * (
        then + FLARE_HEAT >= MOST_HEAT
    )
    note = note or tr("A hazard roll and d10 damage in its Aftermath") * (then >= CRITICAL_HEAT)
    note = note or tr("A hazard roll in its Aftermath") * (then >= WARNING_HEAT)
    colour = SHOT if after >= CRITICAL_HEAT else BLAST if note else TEXT
    return Row(tr("Heat"), f"{unit.condition.heat} › {after}", note, colour)


def _mean(fate: Fate) -> str:
    return f"{float(fate.mean):.1f}"


def _bystanders(selection: Selection, found: Forecast, view: Preview, skip: tuple[int, ...]) -> None:
    """Whoever else a blast or an explosion may catch, the worst hurt first."""
    caught = [(each, found.fates[each.id]) for each in pieces(selection.world) if each.id not in skip]
    caught = sorted(((each, fate) for each, fate in caught if fate.damage), key=lambda pair: -pair[1].mean)
    for k, (each, fate) in enumerate(caught):
        own, hurt = each.side == selection.side, percent(sum(fate.damage.values(), Fraction(0)))
        view.tags[each.tile] = hurt, SHOT if own else GOLD
        note = (
            tr("{mean} damage on average, destroyed {chance}", mean=_mean(fate), chance=percent(fate.lost))
            if fate.lost
            else tr("{mean} damage on average", mean=_mean(fate))
        )
        if k < 4:
            name = (
                tr("Your {name} hurt", name=name_of(selection.world, each.id))
                if own
                else tr("{name} hurt", name=name_of(selection.world, each.id))
            )
            view.rows.append(Row(name, hurt, note, SHOT if own else TEXT))


def shot_rows(world: World, found: Forecast) -> Iterator[Row]:
    for shot in found.shots.values():
        event, target = shot.example, piece(world, shot.example.target)
        assert target is not None
        harm = tr("{damage} damage", damage=damage(event.weapon, target.stats))
        if event.occasion is Occasion.COUNTER:
            yield Row(
                tr("Counterattack: {weapon}", weapon=event.weapon),
                percent(shot.landed),
                tr("If you miss. It does {harm}", harm=harm),
                SHOT,
            )
        else:
            note = tr(
                "{harm} · d10 ({sum_words}) v d10 (Ev {evasion:+})",
                harm=harm,
                sum_words=sum_words(event),
                evasion=event.evasion,
            )
            yield Row(tr("{weapon} hits", weapon=event.weapon), percent(shot.hit), note)


def fate_rows(view: Preview, fate: Fate) -> None:
    view.spread = {0: 1 - sum(fate.damage.values(), Fraction(0)), **dict(sorted(fate.damage.items()))}
    view.rows.append(Row(tr("Average damage"), _mean(fate), colour=GOLD))
    if fate.lost:
        view.rows.append(Row(tr("Destroyed"), percent(fate.lost), colour=GOOD))


def _attack(selection: Selection, unit: Piece, order: Attack, view: Preview) -> None:
    found, target = forecast(selection.match, order), piece(selection.world, order.target)
    assert target is not None
    view.title = tr(
        "{name}, {hp} HP, Armour {armour}",
        name=name_of(selection.world, target.id),
        hp=target.condition.hp,
        armour=target.stats.armour,
    )
    view.rows += shot_rows(selection.world, found)
    usable = selection.usable(selection.match, unit, target)
    if held := [str(weapon) for weapon in usable if weapon not in order.weapons]:
        note = tr(
            "Firing everything would make {heat} heat. To fire a weapon anyway, untick it and tick it again",
            heat=heat_after(unit, usable),
        )
        view.rows.append(Row(tr("Held back: {weapons}", weapons=", ".join(held)), "", note, BLAST))
    fate_rows(view, found.fates[target.id])
    view.heat, view.shooters = found.fates[unit.id].heat, [unit.tile]
    view.explodes = found.fates[unit.id].explodes
    if any(WEAPON_PROFILES[weapon].blast for weapon in order.weapons):
        view.blast = {target.tile, *around(target.tile)}
    _bystanders(selection, found, view, (target.id,) if view.blast else (target.id, unit.id))


def _march(selection: Selection, unit: Piece, plan: Plan, view: Preview) -> None:
    gone = march(selection.match, unit.id, plan)
    view.path, view.heat = gone.path, gone.heat if unit.id == selection.selected else None
    view.explodes = None if gone.risks or isinstance(plan[0], UseStratagem) else Fraction(1)
    for gain in gains(selection.world, unit, gone.path[-1]):
        view.rows.append(Row(*gain, GOLD if gain.figure else TEXT))
    if gone.path[-1] in cover(selection.world):
        view.rows.append(Row(tr("Cover"), tr("{cover} to be shot", cover=COVER).replace("-", "−"), colour=GOOD))
    for risk in gone.risks[:5]:
        name = tr("Overwatch: {unit}", unit=name_of(selection.world, risk.unit))
        view.rows.append(
            Row(
                name,
                percent(risk.hit),
                tr("{weapon}, {damage} damage", weapon=risk.weapon, damage=risk.damage),
                SHOT,
            )
        )
    view.rows += [Row(tr("And {risks} more shots", risks=len(gone.risks) - 5), colour=SHOT)] * (len(gone.risks) > 5)
    view.shooters = [
        each.tile for each in pieces(selection.world) if any(risk.unit == each.id for risk in gone.risks)
    ]
    moved = piece(gone.after.world, unit.id)
    for enemy in pieces(gone.after.world, enemy_of(unit.side)) if isinstance(gone.after.prompt, Commanding) else ():
        if moved and not gone.after.check(attack := selection.attack(gone.after, moved, enemy)):
            shots = forecast(gone.after, attack).shots
            best = max(shot.hit for (firer, _), shot in shots.items() if firer == unit.id)
            view.tags[enemy.tile] = tr("HIT {chance}", chance=percent(best)), GOLD


def _stratagem(selection: Selection, use: UseStratagem, view: Preview) -> None:
    found, kind = (
        forecast(selection.match, use) if use.stratagem is not Stratagem.BACK_ALLEYS else None,
        use.stratagem,
    )
    view.title, view.cost = str(kind), tr("{price} CP", price=price(selection.world, selection.side, kind))
    needs = STRATAGEM_PROFILES[kind].needs
    note = (
        tr("A d10 of {needs} or more. Otherwise it scatters", needs=needs)
        if kind is Stratagem.BARRAGE
        else tr("A d10 of {needs} or more", needs=needs)
    )
    view.rows.append(
        Row(tr("On target") if kind is Stratagem.BARRAGE else tr("Works"), percent(use.chance()), note)
    )
    subject = piece(selection.world, use.unit)
    if found is None and subject:
        _march(selection, subject, (use,), view)
    elif found:
        view.blast = {use.tile, *around(use.tile)} if use.tile else set()
        if subject and (heat := found.fates[subject.id].heat) is not None:
            view.rows.append(heat_row(selection.world, subject, heat, found.fates[subject.id].explodes))
        _bystanders(selection, found, view, ())


def _order(selection: Selection, unit: Piece, plan: Plan, view: Preview) -> None:
    world, first = selection.world, plan[0]
    view.ap = sum(each.ap(world) for each in plan if isinstance(each, Order))
    view.cost = tr("{ap} AP", ap=view.ap)
    if isinstance(first, Attack):
        _attack(selection, unit, first, view)
    elif isinstance(first, Travel):
        view.title = tr(" and ").join(tr(each.once) for each in plan if isinstance(each, Travel))
        _march(selection, unit, plan, view)
    elif isinstance(first, Aim) and (target := piece(world, first.target)):
        view.title, view.shooters = tr("Aim at {name}", name=name_of(world, target.id)), [unit.tile]
        view.rows.append(
            Row(
                tr("BS and MS against it"),
                "+1",
                tr("This turn. It is {distance} away", distance=distance(unit.tile, target.tile)),
            )
        )
    elif isinstance(first, Repair):
        found, view.title = (
            forecast(selection.match, first),
            tr("Repair {target}", target=name_of(world, first.target)),
        )
        note = tr("It regains {healing} HP", healing=found.fates[first.target].healing / found.passes)
        view.rows.append(Row(tr("Works"), percent(found.passes), note))
    elif isinstance(first, Build):
        view.title = tr("Build: {kind_built}", kind_built=kind_built(world, unit.side, first.work) or first.work)
        view.cost = tr("{build_price} LC", build_price=build_price(world, unit.side, first.work)) + (
            ", " + tr("{ap} AP", ap=view.ap)
        ) * bool(view.ap)
        view.rows += [Row(tr("It gives up its actions this turn"), colour=MUTED)] * (not view.ap)
    if view.heat is not None:
        view.rows.append(heat_row(world, unit, view.heat, view.explodes))


def refusal_of(selection: Selection, command: Command) -> str:
    refusal = selection.match.check(command)
    return LATER if refusal and refusal.reason is Why.NOT_NOW and isinstance(command, Order) else str(refusal or "")


def preview(selection: Selection, plan: Plan) -> Preview:
    view, first, unit = Preview(refusal=refusal_of(selection, plan[0])), plan[0], selection.unit
    if view.refusal or isinstance(first, Deploy):
        return view
    if isinstance(first, UseStratagem):
        _stratagem(selection, first, view)
    elif unit:
        _order(selection, unit, plan, view)
    return view


def with_threat(view: Preview, threat: Threat | None) -> Preview:
    """A move's preview, with what could be done to the unit where it ends."""
    row = Row(tr("Out of the enemy's reach"), colour=GOOD)
    if threat:
        words = tr_plural("{count} enemy could attack it", "{count} enemies could attack it", threat.attackers)
        row = Row(words, f"{threat.damage:.1f}", tr("The average damage, if they all do"), SHOT)
    return replace(view, rows=[*view.rows, row])


def watch_preview(match: Match, watch: Watching) -> Preview:
    world, watcher = match.world, piece(match.world, watch.unit)
    assert watcher is not None
    found, heat = forecast(match, OpenFire()), watch.heat_after(world)
    view = Preview(
        tr("Overwatch on {target}", target=name_of(world, watch.target)), shooters=[watcher.tile], heat=heat
    )
    view.rows += shot_rows(world, found)
    fate_rows(view, found.fates[watch.target])
    view.rows += [heat_row(world, watcher, heat, found.fates[watcher.id].explodes)] * (
        heat > watcher.condition.heat
    )
    return view
