"""The strip over the board: the battle's goal, and the buttons that only change what is shown."""

from pygame import FRect

from game.rules.war.components import BATTLE, Board, Result
from game.rules.war.terms import SIDES
from game.translation import tr
from game.ui.input import button_names
from game.ui.kit.buttons import button, plate
from game.ui.modes.war import goal_words
from game.ui.modes.war.controller import PIN, BattleController
from game.ui.modes.war.drawing.looks import SIDE_COLOURS
from game.ui.modes.war.words import tip
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact
from game.ui.render.theme import GOLD, MUTED

HEIGHT = 36
TWO_LINES = 48
BUTTON = 170


def draw(g: Gui, scene: BattleController, side: int, box: FRect) -> None:
    world, goal = scene.stage.world, FRect(box.x, box.y, box.w - 2 * (BUTTON + 6) * (not is_compact(g)), box.h)
    with g.for_anyone():
        words = tip(str(world.get(BATTLE, Board).goals[0]))
        plate(g, goal, g.control("goal", goal, scene.show_briefing, tip=words))
    left, right = g.text(tr("GOAL"), (goal.x + 14, goal.centery), 17, GOLD, "head").right + 12, goal.right - 14
    if not world.has(BATTLE, Result) and (totals := goal_words.projection(world)):
        for each in reversed(SIDES):
            at = right, goal.centery
            right = g.text(str(totals[each - 1]), at, 20, SIDE_COLOURS[each], "head", "midright").x - 12
        right = g.text(tr("If it ended now"), (right, goal.centery), 17, MUTED, anchor="midright").x - 12
    g.wrapped(goal_words.summary(world, side), (left, goal.centery), right - left, 19, most=1 + is_compact(g))
    if not is_compact(g):
        draw_buttons(g, scene, FRect(goal.right + 6, box.y, BUTTON, box.h))


def draw_buttons(g: Gui, scene: BattleController, place: FRect) -> None:
    """Draw the two buttons, the first at that place. Small ones have only their icons."""
    is_labelled = place.w == BUTTON
    button(
        g,
        "threats",
        place,
        tr("THREATS") * is_labelled,
        scene.toggle_threats,
        icon="eye",
        key="threats",
        tip=tip("Threat view"),
        chosen=scene.shows_threats,
        size=16,
    )
    if button_names.is_pad():
        g.shortcut("ping", scene.toggle_pin)
    button(
        g,
        "pin",
        place.move(place.w + 6, 0),
        (tr("UNPIN") if scene.pinned else tr("PIN CARD")) * is_labelled,
        scene.toggle_pin,
        icon="lock",
        # A pad's button opens the radial menu when there is one, so only its legend says what that does.
        key="" if button_names.is_pad() else "ping",
        tip=tip("Pinning a card"),
        chosen=bool(scene.pinned) or scene.selection.tool is PIN,
        size=16,
    )
    if button_names.is_pad():
        g.shortcut("ping", scene.toggle_pin)
