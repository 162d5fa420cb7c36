"""An agent's stat card."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface
from pygame.typing import RectLike

from game.content.rulebook import summary
from game.engine.caches import scene_cache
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
from game.ui.modes.skirmish.drawing.badges import conditions
from game.ui.modes.skirmish.drawing.looks import PROTOCOL_COLOURS, agent_figure, colour_of, icon_of, scheme_of
from game.ui.modes.skirmish.growth import card_marks
from game.ui.modes.skirmish.growth import words as growth_words
from game.ui.render.canvas import Canvas
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import is_compact
from game.ui.render.sprites import sprite
from game.ui.render.theme import DIM, GOLD, HOVER, INK, LINE, MUTED, PANEL, RAISED, RED, TEXT, blend, fade

FULL = 138
COMPACT = 70
SLIM = 50
GAP = 8
SLIM_GAP = 3


@scene_cache(32)
def _framed(protocol: Protocol, scheme: int, height: int) -> Surface:
    frame = Surface((200, height))
    for row in range(height):
        shade = 0.1 + 0.36 * row / height - 0.04 * (row % 8 < 2)
        frame.fill(blend(PANEL, PROTOCOL_COLOURS[protocol], shade), (0, row, 200, 1))
    frame.blit(sprite(f"portraits/{agent_figure(protocol, scheme)}"), (-28, -16))
    return frame


def portrait(g: Canvas, protocol: Protocol, rect: RectLike, scheme: int = 1) -> None:
    box = FRect(rect)
    g.image(_framed(protocol, scheme, round(200 * box.h / box.w)), box)
    g.fill((box.x, box.bottom - 3, box.w, 3), PROTOCOL_COLOURS[protocol])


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
    return FRect(card.x + 9, card.y, 104 if card.h == FULL else 54, card.h).inflate(
        0, -6 if card.h == SLIM else -16
    )


def _card(g: Gui, face: _Face, box: FRect, selected: bool, over: bool) -> None:
    colour, full, slim, here = face.colour, box.h == FULL, box.h == SLIM, face.here
    g.panel(
        box, HOVER if over else RAISED if selected else PANEL, colour if selected else LINE, width=1.2 + selected
    )
    picture = _picture(box)
    portrait(g, face.protocol, picture, face.scheme)
    if not here:
        g.fill(picture, fade(INK, 0.65))
    g.tag(str(face.number), (picture.x + 12, picture.bottom - 12), colour, 14, solid=True)
    left, standing, y = picture.right + 11, face.standing.upper(), box.y + (13 if slim else 20)
    end = g.text(standing, (box.right - 11, y + 1), 14, TEXT if selected else MUTED, "head", "midright")
    g.text(face.name.upper(), (left, y), 21, colour, "head", fit=end.left - left - 6)
    y = box.y + (57 if full else 36 if slim else 49)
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
    wounds = face.wounds
    for k in range(wounds.limit):
        fill, stroke = (RED, RED) if k < wounds.taken else (INK, DIM)
        g.shape(
            [(3, 0), (18, 0), (15, 11), (0, 11)], (box.right - 89 + k * 20, y - 5 + 6 * full), fill, stroke, 1.2
        )
    if face.has_cargo:
        spot = (picture.right - 14, picture.bottom - 14) if full else (left + (112 if box.w > 300 else 96), y)
        g.disc(spot, 13, GOLD, INK)
        g.icon("case", spot, 15, INK)
    if full:
        g.text(tr("Wounds"), (box.right - 50, y - 11), 14, MUTED, anchor="center")
        for k, (icon, words, held) in enumerate(face.kit):
            g.icon(icon, (left + 10, box.y + 92 + k * 25), 16, MUTED if held else DIM, 1.5)
            g.text(words, (left + 28, box.y + 91 + k * 25), 18, TEXT if held else DIM, fit=box.right - left - 36)


def _auto(g: Gui, id: str, card: FRect, called: str, on: bool, toggle: Act) -> None:
    """The switch that hands the agent to the expert bot."""
    box = FRect(card.x + (87 if card.h == FULL else 41), card.y + (3 if card.h == SLIM else 8), 26, 24)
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
        _card(g, face, box, agent == selected, over)
        card_marks.draw(g, id, face.marks, box, _picture(box), height == FULL, partial(pick, agent))
        if seating.is_shared:
            seat_marks.mark(g, seating.owner(k), (box.x + 22, box.y + (11 if height == SLIM else 20)))
        if hand_over and on_table(world, agent):
            _auto(g, f"auto {k + 1}", box, name(world, agent), k in seating.handed_over, partial(hand_over, agent))
    return area.y + height_of(g, world, room)
