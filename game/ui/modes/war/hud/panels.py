"""The panels round the board that only tell: the round and its phases, and both armies."""

from pygame import FRect

from game.engine.world import World
from game.rules.war.components import BATTLE, Army, Board, Chain, Clock, Score
from game.rules.war.constants import MOST_CP, ROUNDS
from game.rules.war.phases import TURN
from game.rules.war.scoring import holder, points
from game.rules.war.terms import General
from game.translation import tr
from game.ui.kit import corner_buttons
from game.ui.modes.war.drawing.looks import SIDE_COLOURS
from game.ui.modes.war.words import side_name, tip
from game.ui.render.gui import Gui
from game.ui.render.layout import across, is_compact
from game.ui.render.theme import DIM, GOLD, INK, LINE, MUTED, PANEL, RAISED, SHOT, TEXT

ARMY_HEIGHT = 86


def top_bar(g: Gui, world: World, box: FRect) -> None:
    clock = world.get(BATTLE, Clock)
    g.fill(box, INK)
    g.fill((0, box.bottom - 1, box.w, 1), LINE)
    g.control("top", box)
    if is_compact(g):
        _round_and_phase(g, world, box)
        return
    g.text(tr("OPEN WAR"), (18, 22), 24, TEXT, "head")
    rounds, phases, step = across(g, 340, 216), across(g, 914, 732), across(g, 176, 160)
    step = min(step, round(corner_buttons.places(g).hint.x - phases) // len(TURN))
    g.text(world.get(BATTLE, Board).title, (18, 47), 17, MUTED, fit=rounds - 30)
    g.control("rounds", (rounds, 10, 340, 44), tip=tip("Scoring"))
    g.text(tr("ROUND"), (rounds + 4, 32), 18, MUTED, "head")
    for number in range(1, ROUNDS + 1):
        cell, now = FRect(rounds + 38 + 44 * number, 12, 40, 40), number == clock.round
        g.panel(cell, GOLD if now else PANEL, None if now else LINE, 6)
        g.text(
            str(number), cell.center, 22, INK if now else DIM if number < clock.round else TEXT, "head", "center"
        )
    if not clock.first:
        return
    colour = SIDE_COLOURS[clock.side]
    g.text(
        side_name(world, clock.side).upper(),
        (phases - 14, 32),
        22,
        colour,
        "head",
        "midright",
        fit=phases - rounds - 370,
    )
    for k, phase in enumerate(TURN if clock.round else (clock.phase,)):
        cell, now = FRect(phases + step * k, 12, step - 6, 40), phase is clock.phase
        g.control(f"phase {phase}", cell, tip=tip(str(phase)))
        g.panel(cell, colour if now else PANEL, None if now else LINE, 8)
        g.text(str(phase).upper(), cell.center, 19, INK if now else DIM, "head", "center")


def _round_and_phase(g: Gui, world: World, box: FRect) -> None:
    """All that a compact screen's top bar has room to say."""
    clock = world.get(BATTLE, Clock)
    g.control("rounds", cell := FRect(6, box.centery - 20, 140, 40), tip=tip("Scoring"))
    g.panel(cell, GOLD if clock.round else PANEL, None, 6)
    words = tr("ROUND {round}/{rounds}", round=clock.round, rounds=ROUNDS)
    g.text(words, cell.center, 22, INK if clock.round else DIM, "head", "center")
    if clock.first:
        colour, cell = SIDE_COLOURS[clock.side], FRect(cell.right + 6, cell.y, 160, 40)
        g.control(f"phase {clock.phase}", cell, tip=tip(str(clock.phase)))
        g.panel(cell, colour, None, 8)
        g.text(str(clock.phase).upper(), cell.center, 19, INK, "head", "center")
        g.text(side_name(world, clock.side).upper(), (cell.right + 12, cell.centery), 22, colour, "head", fit=240)


def army(g: Gui, world: World, side: int, box: FRect) -> None:
    forces, colour, score, chain = (
        world.get(side, Army),
        SIDE_COLOURS[side],
        world.get(side, Score),
        world.get(side, Chain),
    )
    g.panel(box, stroke=colour if world.get(BATTLE, Clock).side == side else LINE, width=2)
    parts = tr(
        "{destroyed} LC destroyed, and {goals} from goals.",
        destroyed=score.destroyed,
        goals=score.objectives + score.goals,
    )
    parts += (" " + tr("It had a head start of {points}.", points=score.head_start)) * bool(score.head_start)
    parts += (" " + tr("A flag is an objective that it holds now.")) * bool(world.get(BATTLE, Board).objectives)
    g.control(f"army {side}", box, tip=tr("{points} points\n{parts}", points=points(world, side), parts=parts))
    g.text(side_name(world, side).upper(), (box.x + 14, box.y + 20), 20, colour, "head", fit=box.w - 140)
    who = tr("Player {side}", side=side) if forces.general is General.PLAYER else str(forces.general)
    trouble = tr("comms are out") if chain.blackout else tr("command is broken") if chain.broken else ""
    words = tr("{trouble} · {reserve} LC in reserve", trouble=trouble.capitalize() or who, reserve=forces.reserve)
    g.text(words, (box.x + 14, box.y + 43), 16, SHOT if trouble else MUTED, fit=box.w - 84)
    g.text(str(points(world, side)), (box.right - 40, box.y + 32), 40, TEXT, "head", "center")
    g.text(tr("POINTS"), (box.right - 40, box.y + 66), 14, MUTED, "head", "center")
    g.control(f"cp {side}", (box.x + 8, box.y + 55, 220, 26), tip=tip("Stratagems"))
    held = sum(holder(world, tile) == side for tile in world.get(BATTLE, Board).objectives)
    for k in range(held):
        g.icon("flag", (box.right - 84 - 17 * k, box.y + 20), 17, GOLD)
    g.text(tr("{cp} CP", cp=forces.cp), (box.x + 14, box.y + 68), 17, GOLD, "head")
    for k in range(MOST_CP):
        g.fill((box.x + 66 + 20 * k, box.y + 62, 16, 12), GOLD if k < forces.cp else RAISED)
