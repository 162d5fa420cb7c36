"""An agent's stat card."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.rulebook import summary
from game.engine.world import World
from game.rules.skirmish import components as c
from game.rules.skirmish.constants import POOL_BY_WOUNDS
from game.rules.skirmish.growth.fallen import casualty_of
from game.rules.skirmish.pool import can_act, dice_allowed, dice_left, is_sidelined
from game.rules.skirmish.roster import drone_of, has_cargo, holder, name, on_table, squad
from game.rules.skirmish.terms import Protocol
from game.session.seating import Seating
from game.translation import tr
from game.ui.input import seat_marks
from game.ui.modes.skirmish.drawing.details import conditions
from game.ui.modes.skirmish.drawing.looks import colour_of, icon_of, scheme_of
from game.ui.modes.skirmish.drawing.portraits import portrait
from game.ui.modes.skirmish.growth import card_marks
from game.ui.modes.skirmish.growth import words as growth_words
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import is_compact
from game.ui.render.theme import DIM, GOLD, HOVER, INK, LINE, MUTED, PANEL, RAISED, RED, TEXT, fade

FULL = 138
COMPACT = 70
SLIM = 50
GAP = 8
SLIM_GAP = 3
NARROW = 300
"""A card that is narrower than this has smaller wound boxes."""


def dice_states(world: World, model: int) -> list[tuple[int, str]]:
    """Each die of the model's full pool, with "" if it can be spent, and otherwise why not."""
    allowed, left = dice_allowed(world, model), Counter(dice_left(world, model))
    whole = allowed if world.has(model, c.Trooper) or world.get(model, c.Pool).hyper_space else POOL_BY_WOUNDS[0]
    states = []
    for die in reversed(whole):
        states.append((die, "" if left[die] > 0 else "spent" if die in allowed else "lost"))
        left[die] -= 1
    return states[::-1]


def _standing(world: World, agent: int) -> str:
    if (casualty := casualty_of(world, agent)) and holder(world, casualty):
        return tr("Carried")
    if gone := world.find(agent, c.Gone):
        return str(gone.fate)
    if is_sidelined(world, agent):
        return str(world.get(agent, c.Sidelined).setback)
    return tr("Active") if world.has(agent, c.Activating) else tr("Ready") if can_act(world, agent) else tr("Done")


def _kit(world: World, agent: int) -> list[tuple[str, str, bool]]:
    """An icon, its words, and whether the thing is still there."""
    gear, drone = world.get(agent, c.Gear), drone_of(world, agent)
    rows = [(icon_of(item), str(item), True) for item in gear.items]
    if drone:
        gone, flying = world.has(drone, c.Gone), on_table(world, drone)
        state = (
            tr("lost")
            if gone
            else tr("linked")
            if world.has(drone, c.Link)
            else tr("idle")
            if flying
            else tr("stowed")
        )
        rows.append(("drone", tr("Drone ({state})", state=state), not gone))
    # A Harness's third slot shares the second line.
    rows[1:] = [(rows[1][0], ", ".join(words for _, words, _ in rows[1:]), True)] if rows[2:] else rows[1:]
    return (rows + [(icon_of(item), tr("{item} (used)", item=item), False) for item in gear.used])[:2]


class _Face(NamedTuple):
    """All that a card shows."""

    number: int
    name: str
    protocol: Protocol
    scheme: int
    colour: str
    here: bool
    standing: str
    dice: list[tuple[int, str]]
    finished: bool
    wounds: c.Wounds
    has_cargo: bool
    kit: list[tuple[str, str, bool]]
    marks: card_marks.Marks


def faces(world: World) -> dict[int, _Face]:
    return {
        agent: _Face(
            number,
            name(world, agent),
            world.get(agent, c.Agent).protocol,
            scheme_of(world, agent),
            colour_of(world, agent),
            on_table(world, agent),
            _standing(world, agent),
            dice_states(world, agent),
            world.get(agent, c.Pool).finished,
            world.get(agent, c.Wounds),
            has_cargo(world, agent),
            _kit(world, agent),
            card_marks.marks_of(world, agent),
        )
        for number, agent in enumerate(squad(world), 1)
    }


def _picture(card: FRect) -> FRect:
    """The portrait's place. A short card's marks lie beside it, since they would hide the face."""
    x, width = (9, 104) if card.h == FULL else (30, 46)
    return FRect(card.x + x, card.y, width, card.h).inflate(0, -6 if card.h == SLIM else -16)


def _rows(card: FRect) -> tuple[float, float]:
    """The y of the name, and of the dice."""
    name_row, dice_row = {FULL: (20, 57), COMPACT: (20, 49), SLIM: (13, 36)}[round(card.h)]
    return card.y + name_row, card.y + dice_row


def _card(g: Gui, face: _Face, box: FRect, seat: int | None, selected: bool, over: bool) -> None:
    colour, full, here = face.colour, box.h == FULL, face.here
    g.panel(
        box, HOVER if over else RAISED if selected else PANEL, colour if selected else LINE, width=1.2 + selected
    )
    picture, (top, y) = _picture(box), _rows(box)
    portrait(g, face.protocol, picture, face.scheme)
    if not here:
        g.fill(picture, fade(INK, 0.65))
    if full:
        g.tag(str(face.number), (picture.x + 12, picture.bottom - 12), colour, 14, solid=True)
    else:
        g.text(str(face.number), (box.x + 16, top + 1), 18, colour, "head", "center")
    start = left = picture.right + (11 if full else 6)
    if seat is not None and full:
        seat_marks.mark(g, seat, (box.x + 22, top))
    elif seat is not None:
        seat_marks.mark(g, seat, (left + 10, top), 9)
        start += 24
    standing = face.standing.upper()
    end = g.text(standing, (box.right - 11, top + 1), 14, TEXT if selected else MUTED, "head", "midright")
    g.text(face.name.upper(), (start, top), 21, colour, "head", fit=end.left - start - 6)
    finished = face.finished or not here
    for k, (die, state) in enumerate(face.dice):
        held = not (state or finished)
        g.die(
            die,
            (left + 12 + k * 29, y),
            12,
            colour if held else None,
            INK if held else RED if state == "lost" else DIM,
        )
    wounds, step = face.wounds, 13 if box.w < NARROW else 20
    outline = [(3, 0), (step - 2, 0), (step - 5, 11), (0, 11)]
    for k in range(wounds.limit):
        fill, stroke = (RED, RED) if k < wounds.taken else (INK, DIM)
        g.shape(outline, (box.right - 9 + (k - wounds.limit) * step, y - 5 + 6 * full), fill, stroke, 1.2)
    if face.has_cargo:
        spot, radius = ((picture.right - 14, picture.bottom - 14), 13) if full else ((left + 95, y), 10)
        g.disc(spot, radius, GOLD, INK)
        g.icon("case", spot, radius + 2, INK)
    if full:
        g.text(tr("Wounds"), (box.right - 50, y - 11), 14, MUTED, anchor="center")
        for k, (icon, words, held) in enumerate(face.kit):
            g.icon(icon, (left + 10, box.y + 92 + k * 25), 16, MUTED if held else DIM, 1.5)
            g.text(words, (left + 28, box.y + 91 + k * 25), 18, TEXT if held else DIM, fit=box.right - left - 36)


def _auto(g: Gui, id: str, card: FRect, called: str, on: bool, toggle: Act) -> None:
    """The switch that hands the agent to the expert bot."""
    box = FRect((card.x + 87, card.y + 8) if card.h == FULL else (card.x + 3, _rows(card)[1] - 12), (26, 24))
    tip = (
        tr("Take {called} back from the computer", called=called)
        if on
        else tr("Let the computer play {called}", called=called)
    )
    over = g.control(id, box, toggle, tip=tip, once=True)
    g.panel(box, GOLD if on else fade(INK, 0.8), TEXT if over else None, 4)
    g.icon("chip", box.center, 15, INK if on else TEXT if over else DIM, 1.5)


def _tip(world: World, agent: int) -> str:
    protocol = world.get(agent, c.Agent).protocol
    kit = (f"{item}: {summary(str(item))}" for item in dict.fromkeys(world.get(agent, c.Gear).items))
    now = (f"{condition.words}." for condition in conditions(world, agent))
    return "\n".join((str(protocol), summary(str(protocol)), *kit, *growth_words.facts(world, agent), *now))


def _step(height: float) -> float:
    return height + (SLIM_GAP if height == SLIM else GAP)


def _card_height(g: Gui, world: World, room: float) -> int:
    """The tallest cards that fit. A compact screen has slim ones in place of full ones."""
    heights = (COMPACT, SLIM) if is_compact(g) else (FULL, COMPACT)
    return next((each for each in heights if (len(squad(world)) - 1) * _step(each) + each <= room), heights[-1])


def height_of(g: Gui, world: World, room: float, most: float = math.inf) -> float:
    """The height of the cards that `room` allows, or of the first `most` of them."""
    height = _card_height(g, world, room)
    return (min(len(squad(world)), most) - 1) * _step(height) + height


def draw(
    g: Gui,
    world: World,
    room: float,
    selected: int | None,
    pick: Callable[[int], object],
    hand_over: Callable[[int], object] | None,
    seating: Seating,
    area: FRect,
) -> float:
    """Draw the agents' cards, small if large ones would need more `room`.

    Returns the y of the last card's lower edge.
    """
    height = _card_height(g, world, room)
    for k, (agent, face) in enumerate(faces(world).items()):
        box, id = FRect(area.x, area.y + k * _step(height), area.w, height), f"agent {k + 1}"
        over = g.control(id, box, partial(pick, agent), tip=_tip(world, agent) if g.is_over(id) else "")
        _card(g, face, box, seating.owner(k) if seating.is_shared else None, agent == selected, over)
        card_marks.draw(g, id, face.marks, box, _picture(box), height == FULL, partial(pick, agent))
        if hand_over and on_table(world, agent):
            _auto(g, f"auto {k + 1}", box, name(world, agent), k in seating.handed_over, partial(hand_over, agent))
    return area.y + height_of(g, world, room)
