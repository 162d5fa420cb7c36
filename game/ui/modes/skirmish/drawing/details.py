"""A model's or a thing's state in words, and the card that shows them under the pointer."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from game.content.rulebook import summary
from game.engine.world import World
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.hacking import security
from game.rules.skirmish.constants import INCH, MOVE, RANGE
from game.rules.skirmish.diving.records import netcat_of
from game.rules.skirmish.growth.records import Casualty
from game.rules.skirmish.objectives.status import naming
from game.rules.skirmish.objectives.steps import is_ready
from game.rules.skirmish.pool import dice_allowed
from game.rules.skirmish.roster import name, packages_of, side
from game.rules.skirmish.terms import Cap, Side
from game.rules.skirmish.units.cargo import pace_left
from game.rules.skirmish.units.traits import TRAITS
from game.translation import tr, tr_plural
from game.ui.kit.placing import free_place
from game.ui.modes.skirmish.drawing.looks import colour_of, icon_of
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.firefight import words as firefight
from game.ui.modes.skirmish.growth import words as growth_words
from game.ui.modes.skirmish.scripted import words as scripted_words
from game.ui.render.canvas import Canvas
from game.ui.render.theme import CYAN, DIM, GOLD, GOOD, INK, MUTED, RED, TEXT, fade


class Condition(NamedTuple):
    icon: str
    colour: str
    words: str


def conditions(world: World, entity: int) -> Iterator[Condition]:
    for package in packages_of(world, entity):
        yield Condition(
            "fallen" if world.has(package, Casualty) else "case",
            GOLD,
            tr("Carries {package}{pace}", package=name(world, package), pace=_pace(world, package)),
        )
    for cap in (world.find(entity, c.Running) or c.Running(())).caps:
        yield Condition(icon_of(cap), CYAN, tr("{cap} is running", cap=cap))
    if watching := world.find(entity, c.Watching):
        yield Condition(icon_of(Cap.OVERWATCH), CYAN, tr("On Overwatch with a D{die}", die=watching.die))
    if sidelined := world.find(entity, c.Sidelined):
        yield Condition("bolt", GOLD, tr("{setback}: loses its next activation", setback=sidelined.setback))
    if world.has(entity, c.Offline):
        yield Condition("bolt", MUTED, tr("Shut down"))
    if world.has(entity, c.Seized):
        yield Condition("link", colour_of(world, entity), tr("Seized by {side}", side=side(world, entity)))
    pool, crashes = world.find(entity, c.Pool), world.find(entity, c.Crashes)
    if pool and pool.neo:
        yield Condition("patch", GOOD, tr("Neo: CAPs roll D10s this turn"))
    if pool and pool.crashed:
        yield Condition("patch", RED, tr("Crashed: only the Free Move and a D6 this turn"))
    if crashes and crashes.queued:
        yield Condition("patch", GOLD, tr("Crash turns to come: {queued}", queued=crashes.queued))
    if (implant := world.find(entity, c.Implant)) and implant.live:
        yield Condition("warning", RED, tr("Live implant: disarm it with Overload, in contact"))
    if (asset := world.find(entity, c.Asset)) and asset.escort:
        yield Condition(
            "link", GOOD, tr("Follows {escort}{pace}", escort=name(world, asset.escort), pace=_pace(world, entity))
        )
    if (door := world.find(entity, c.Door)) and door.locked:
        yield Condition("lock", RED, tr("Locked"))
    elif door and side(world, entity) is Side.AGENTS:
        yield Condition("lock", GOOD, tr("Obeys only your side"))
    if netcat_of(world, entity).destroyed:
        yield Condition("chip", RED, tr("NETCAT destroyed: can roll to hack, but not dive"))
    yield from map(Condition._make, firefight.conditions(world, entity))
    yield from map(Condition._make, growth_words.conditions(world, entity))
    yield from map(Condition._make, scripted_words.conditions(world, entity))
    if steps := naming(world, entity):
        ready = next((step for step in steps if is_ready(world, step)), None)
        yield (
            Condition("diamond", GOLD, ready.text)
            if ready
            else Condition("diamond", DIM, tr("Later: {steps}", steps=steps[0].text))
        )


def _pace(world: World, cargo: int) -> str:
    left = tr('({limit:.1f}" left this turn)', limit=pace_left(world, cargo) / INCH)
    return f" {left}" if world.has(cargo, c.Pace) else ""


def _unit_facts(trooper: c.Trooper) -> Iterator[str]:
    """How the unit differs from one of the booklet's."""
    if trooper.about:
        yield tr(trooper.about)
    if trooper.answer:
        yield tr("Answer: {answer}", answer=tr(trooper.answer))
    if trooper.move != MOVE:
        yield tr('Moves {move:g}"', move=trooper.move / INCH)
    if trooper.range != RANGE:
        yield tr('Range {range:g}"', range=trooper.range / INCH) if trooper.range else tr("Melee only")
    if trooper.attack:
        yield tr("Attacks at {attack:+d}", attack=trooper.attack)
    if trooper.defence:
        yield tr("Defends at {defence:+d}", defence=trooper.defence)
    # A specialist's own line has explained its trick.
    for trait in (trait for trait in trooper.traits if not (trooper.answer and TRAITS[trait].is_specialist)):
        yield f"{trait}: {summary(str(trait))}"


def facts(world: World, entity: int) -> Iterator[str]:
    if trooper := world.find(entity, c.Trooper):
        dice = dice_allowed(world, entity) or trooper.dice
        yield tr_plural(
            "Tier {tier}: {count} action a turn on a D{dice}",
            "Tier {tier}: {count} actions a turn on a D{dice}",
            len(dice),
            tier=trooper.tier,
            dice=dice[0],
        )
        yield from _unit_facts(trooper)
    if (wounds := world.find(entity, c.Wounds)) and wounds.limit > 1:
        agent = world.find(entity, c.Agent)
        words = tr("{taken} of {limit} wounds", taken=wounds.taken, limit=wounds.limit)
        yield f"{agent.protocol} · {words}" if agent else words
    if (gear := world.find(entity, c.Gear)) and gear.items:
        yield ", ".join(map(str, gear.items))
    yield from growth_words.facts(world, entity)
    if pickup := world.find(entity, c.Pickup):
        yield tr("Gear to pick up: {item}", item=pickup.item)
    if (level := security(world, entity)) is not None and side(world, entity) is not Side.AGENTS:
        yield tr("Security {level}", level=level)
    if terminal := world.find(entity, c.Terminal):
        yield tr("{done} of {hacks} hacks done", done=terminal.done, hacks=terminal.hacks)
        if devices := ", ".join(dict.fromkeys(name(world, device) for device in terminal.devices)):
            yield tr("Controls {controls}", controls=devices)


def draw_details(g: Canvas, stage: TableStage, entity: int) -> None:
    """Draw the card that names what is under the pointer."""
    world, spot = stage.world, stage.where(entity)
    if spot is None:
        return
    rows = [(words, MUTED) for words in facts(world, entity)]
    rows += [(condition.words, TEXT) for condition in conditions(world, entity)]
    title = name(world, entity).upper()
    width = min(max([g.width(title, 18, "head"), *(g.width(words, 17) for words, _ in rows)]) + 28, 420)
    heights = [g.height(words, width - 26, 17) for words, _ in rows]
    box = FRect(0, 0, round(width), round(38 + sum(heights)))
    box.midbottom = stage.overhead(spot) - (0, 10)
    labels, view = stage.labels, stage.camera.view
    box = free_place(box, [*labels.clear, *labels.figures], view, 300) or box.clamp(view)
    labels.keep_clear(box)
    g.panel(box, fade(INK, 0.94), colour_of(world, entity), 8)
    g.text(title, (box.x + 14, box.y + 19), 18, colour_of(world, entity), "head", fit=width - 26)
    y = box.y + 32
    for words, colour in rows:
        y = g.paragraph(words, (box.x + 14, y), width - 26, 17, colour)
