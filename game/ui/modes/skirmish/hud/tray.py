"""The dice tray: what the model has to spend, and each die's chance at the action in view."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.world import World
from game.rules.skirmish.actions.movement import allowance
from game.rules.skirmish.commands import Action
from game.rules.skirmish.components import Agent, Pool
from game.rules.skirmish.constants import DIE_SIZES, INCH
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import name
from game.translation import tr, tr_later
from game.ui.input import button_names
from game.ui.kit.buttons import plate
from game.ui.kit.wording import percent
from game.ui.modes.skirmish.drawing.looks import colour_of, dice_of
from game.ui.modes.skirmish.hud.action_options import ActionOptions
from game.ui.modes.skirmish.hud.cards import dice_states
from game.ui.modes.skirmish.hud.layout import TRAY
from game.ui.modes.skirmish.hud.verbs import verb_of
from game.ui.render.gui import Gui
from game.ui.render.sprites import cell
from game.ui.render.theme import CYAN, DIM, GOLD, MUTED, TEXT, Face

_WHY = {
    "spent": tr_later("This die is spent until next turn"),
    "lost": tr_later("Wounds or a Crash have taken this die away"),
}
_STATES = {"": "", "spent": tr_later("spent"), "lost": tr_later("lost")}
_TIP = tr_later("Select this die to spend it on the next action, or again to let the game choose.")


def _is_small(box: FRect) -> bool:
    """Whether the dice lie under the name and the Free Move, and not beside them."""
    return box.w < TRAY


def _slot(box: FRect, index: int) -> FRect:
    if _is_small(box):
        return FRect(box.x + 5 + index * 92, box.y + 42, 89, box.h - 47)
    return FRect(box.x + 112 + index * 108, box.y + 8, 102, 120)


def _free_move(box: FRect) -> FRect:
    return FRect(box.right - 154, box.y + 5, 148, 34) if _is_small(box) else FRect(box.x + 8, box.y + 60, 98, 68)


def draw_idle(g: Gui, box: FRect, world: World, model: int) -> None:
    """The tray while the model's action plays out."""
    _frame(g, box, world, model, "")
    if pool := world.find(model, Pool):
        _free(g, _free_move(box), world, model, pool.free_move, False, False)
        for k, (die, state) in enumerate(dice_states(world, model)):
            _die(g, _slot(box, k), world, model, die, state, tr(_STATES[state]), False, False)


def draw(g: Gui, box: FRect, options: ActionOptions, preview: Action | None, pick: Callable[[int], object]) -> None:
    world, model = options.world, options.actor
    _frame(g, box, world, model, str(verb_of(preview)) if preview else "")
    chosen = options.picked if options.picked is not None else preview.die if preview else None
    if options.own_pool:
        why = "" if options.free_move else str(Why.NO_FREE_MOVE())
        tip = tr("Free Move\nOne move each turn needs no die. It is used first unless you pick a die.")
        over = g.control("free move", _free_move(box), partial(pick, FREE), tip=tip, why=why, key="free move")
        _free(g, _free_move(box), world, model, options.free_move, over, chosen == FREE)
    for k, (die, state) in enumerate(dice_states(world, model) if options.own_pool else [(options.dice[0], "")]):
        slot, id, label = _slot(box, k), f"die {k + 1}", tr(_STATES[state])
        over = g.control(
            id, slot, partial(pick, die), tip=f"D{die}\n" + tr(_TIP), why=tr(_WHY.get(state, "")), key=id
        )
        if preview and not state:
            chance = options.chance(replace(preview, die=die))
            label = "–" if chance is None else percent(chance)
        _die(g, slot, world, model, die, state, label, over, die == chosen and not state)
        g.keycap(button_names.cap(id), (slot.x + 6, slot.y + 17), DIM if state else MUTED)
        if die == chosen and not state:
            chosen = None
            if options.picked is not None:
                g.icon("lock", (slot.right - (10 if _is_small(box) else 15), slot.y + 16), 14, GOLD, 1.8)


def _frame(g: Gui, box: FRect, world: World, model: int, doing: str) -> None:
    g.panel(box)
    g.control("tray", box)
    called = name(world, model)
    width, (x, upper, lower) = (118, (10, 13, 30)) if _is_small(box) else (94, (14, 21, 42))
    # A long name fits only in the narrower type.
    face: Face = "head" if g.width(called.upper(), 14, "head") <= width else "bold"
    words = called.upper() if face == "head" else called
    g.text(words, (box.x + x, box.y + upper), 15, colour_of(world, model), face, fit=width)
    agent = world.find(model, Agent)
    g.text(
        doing or (str(agent.protocol) if agent and str(agent.protocol) != called else tr("Dice")),
        (box.x + x, box.y + lower),
        17,
        MUTED,
        fit=width,
    )


def _free(g: Gui, box: FRect, world: World, model: int, held: bool, over: bool, chosen: bool) -> None:
    plate(g, box, over, chosen=chosen and held, greyed=not held)
    is_low = box.h < 50
    end = g.text(tr("Free Move"), (box.x + 10, box.centery if is_low else box.y + 21), 17, TEXT if held else DIM)
    left = f'{round(allowance(world, model) / INCH, 1):g}"' if held else tr(_STATES["spent"])
    x, y = (end.right + 6, box.centery) if is_low else (box.x + 10, box.y + 47)
    end = g.text(left, (x, y), 20 if held else 17, CYAN if held else DIM, "head")
    if held and end.right < box.right - 28:
        g.keycap(button_names.cap("free move"), (box.right - 8, y), MUTED, "midright")


def _die(
    g: Gui, slot: FRect, world: World, model: int, die: int, state: str, label: str, over: bool, on: bool
) -> None:
    plate(g, slot, over, chosen=on, greyed=bool(state))
    picture = cell(f"dice/{'spent' if state else dice_of(world, model)}", DIE_SIZES.index(die), len(DIE_SIZES))
    side, margin, y = (100, 9, slot.bottom - 16) if slot.h > 100 else (46, 5, slot.bottom - 12)
    g.image(picture, (slot.centerx - side / 2 + 4 * (side < 100), slot.y - 1, side, side))
    g.text(f"D{die}", (slot.x + margin, y), 18, DIM if state else TEXT, "head")
    g.text(label, (slot.right - margin, y), 18, DIM if state else CYAN, "bold", "midright")
