"""A card for each agent, drone and kind of enemy."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from reportlab.platypus import KeepInFrame

from game.content.rulebook import summary
from game.engine.world import World
from game.rules.skirmish import components as c
from game.rules.skirmish.constants import DEFENCE_DIE, DRONE_DIE, MOVE, POOL_BY_WOUNDS, RANGE, TIER_DICE
from game.rules.skirmish.roster import name, side
from game.rules.skirmish.terms import Behaviour, Side, Task
from game.rules.skirmish.units.traits import trait_refusal
from game.translation import tr, tr_plural
from game.ui.printing.paper import BLUE, GREY, INCH, PALE, RED, Cutout, Printout, paragraph
from game.ui.printing.pictures import Art
from game.ui.printing.scenario import Scenario, inches
from game.ui.printing.words import kind_of, with_stop

WIDTH = 2.4 * INCH
HEIGHT = 3.25 * INCH
PADDING = 9
PORTRAIT = 50
MOST_BOXES = 12


def _die(faces: int, bonus: int = 0) -> str:
    return f"D{faces}{bonus:+d}".replace("-", "−") if bonus else f"D{faces}"


def _numbers(world: World, model: int) -> dict[str, str]:
    if trooper := world.find(model, c.Trooper):
        die = TIER_DICE[trooper.tier]
        numbers = {
            tr("Actions"): str(len(trooper.dice)),
            tr("Attack"): _die(die, trooper.attack),
            tr("Defence"): _die(die, trooper.defence),
            tr("Move"): inches(0 if world.has(model, c.Footprint) else trooper.move),
            tr("Range"): inches(trooper.range) if trooper.range else tr("Melee"),
        }
        is_unarmed = trait_refusal(world, model, model, Task.MELEE) is not None
        return numbers | dict.fromkeys((tr("Attack"), tr("Range")), "—") if is_unarmed else numbers
    is_drone = world.has(model, c.Drone)
    return {
        tr("Dice"): _die(DRONE_DIE) if is_drone else " ".join(map(_die, POOL_BY_WOUNDS[0])),
        tr("Defence"): _die(DRONE_DIE if is_drone else DEFENCE_DIE),
        tr("Move"): inches(MOVE),
        tr("Range"): inches(RANGE),
    }


def _rules(world: World, model: int) -> Iterator[tuple[str, str]]:
    """The name and text of each of a model's own rules."""
    if agent := world.find(model, c.Agent):
        yield "", summary(agent.protocol.value)
    drone, gear = world.find(model, c.Drone), world.find(model, c.Gear)
    for term, count in Counter((*(drone.hard_points if drone else ()), *(gear.items if gear else ()))).items():
        yield with_stop(f"{count} × {term}" if count > 1 else term), summary(term.value)
    if trooper := world.find(model, c.Trooper):
        yield "", tr(trooper.about)
        yield from ((with_stop(trait), summary(trait.value)) for trait in trooper.traits)
        yield with_stop(trooper.behaviour), _behaviour(trooper.behaviour)
        if (of := world.find(model, c.OfUnit)) and of.unit.launches:
            yield "", tr("It launches: {unit}.", unit=tr(of.unit.launches.name))
        if of and of.unit.becomes:
            yield (
                "",
                tr_plural(
                    "At {count} wound it becomes: {unit}.",
                    "At {count} wounds it becomes: {unit}.",
                    of.unit.becomes_at,
                    unit=tr(of.unit.becomes.name),
                ),
            )
        if trooper.answer:
            yield tr("Answer."), tr(trooper.answer)


def _behaviour(behaviour: Behaviour) -> str:
    return {
        Behaviour.ASSAULT: tr("It engages the nearest enemy in sight, takes cover, and denies the objective."),
        Behaviour.HOLD: tr("It attacks from where it stands."),
        Behaviour.RUSH: tr("It spends its actions on reaching melee, and shoots only if it can get no nearer."),
        Behaviour.ESCORT: tr("It keeps by what it guards, or else by the nearest ally."),
    }[behaviour]


def _draw_wounds(out: Printout, world: World, model: int) -> None:
    """A box to tick for each wound. An agent's says what that wound costs."""
    limit = world.get(model, c.Wounds).limit
    out.text(tr("Wounds"), PADDING, PADDING + 4, 7, "bold", GREY, fit=28)
    costs = (
        [f"−{_die(die)}" for die in reversed(POOL_BY_WOUNDS[0])] + [tr("Down")] if world.has(model, c.Agent) else []
    )
    left, room = PADDING + 32, WIDTH - 2 * PADDING - 32
    step = room / limit if costs else min(room / min(limit, MOST_BOXES), 17)
    for k in range(limit if limit <= MOST_BOXES else 0):
        out.pen(GREY, 0.6)
        out.canvas.rect(left + k * step, PADDING, step - 3, 14)
        if costs:
            out.text(
                costs[k], left + k * step + (step - 3) / 2, PADDING + 4.5, 7, colour=GREY, align=0.5, fit=step - 5
            )
    if limit > MOST_BOXES:
        out.text(f"______ / {limit}", left, PADDING + 3, 11, "head")


def _draw_card(out: Printout, world: World, art: Art, model: int) -> None:
    colour, room = RED if side(world, model) is Side.HSEC else BLUE, WIDTH - 2 * PADDING
    out.pen(PALE, 0.4)
    out.canvas.rect(0, 0, WIDTH, HEIGHT)
    y = HEIGHT - PADDING - PORTRAIT
    if figure := art.figure(world, model):
        out.canvas.drawImage(
            figure, WIDTH - PADDING - PORTRAIT, y + 2, PORTRAIT, PORTRAIT, preserveAspectRatio=True
        )
    out.text(name(world, model), PADDING, y + 28, 13, "head", colour, fit=room - PORTRAIT - 2)
    out.text(kind_of(world, model), PADDING, y + 14, 9, "bold", GREY, fit=room - PORTRAIT - 2)
    out.pen(colour, 1)
    out.canvas.line(PADDING, y, WIDTH - PADDING, y)
    numbers, x = _numbers(world, model), float(PADDING)
    shares = {label: max(len(value), 5) for label, value in numbers.items()}
    for label, value in numbers.items():
        width = room * shares[label] / sum(shares.values())
        out.text(label, x + width / 2, y - 10, 7, "bold", GREY, align=0.5, fit=width - 2)
        out.text(value, x + width / 2, y - 23, 11, "head", align=0.5, fit=width - 2)
        x += width
    out.pen(PALE, 0.4)
    out.canvas.line(PADDING, y - 29, WIDTH - PADDING, y - 29)
    rules = KeepInFrame(
        room, y - 33 - PADDING - 18, [paragraph(text, 8, lead=lead) for lead, text in _rules(world, model) if text]
    )
    rules.drawOn(out.canvas, PADDING, y - 33 - rules.wrapOn(out.canvas, room, HEIGHT)[1])
    _draw_wounds(out, world, model)


def print_cards(out: Printout, scenario: Scenario, art: Art) -> None:
    models = (*scenario.friends, *scenario.enemies)
    cards = (Cutout(WIDTH, HEIGHT, partial(_draw_card, out, scenario.world, art, model)) for model in models)
    out.arrange(tr("Stat cards"), summary("Tests"), cards)
