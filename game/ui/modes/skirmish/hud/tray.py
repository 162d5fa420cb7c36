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
from game.translation import tr
from game.ui.input import keys
from game.ui.kit.buttons import plate
from game.ui.kit.wording import percent
from game.ui.modes.skirmish.drawing.looks import colour_of, dice_of
from game.ui.modes.skirmish.hud.action_options import ActionOptions
from game.ui.modes.skirmish.hud.cards import dice_states
from game.ui.modes.skirmish.hud.verbs import verb_of
from game.ui.render.gui import Gui
from game.ui.render.sprites import cell
from game.ui.render.theme import CYAN, DIM, GOLD, MUTED, TEXT, Face

_WHY = {"spent": tr("This die is spent until next turn"), "lost": tr("Wounds or a Crash have taken this die away")}
_STATES = {"": "", "spent": tr("spent"), "lost": tr("lost")}
_TIP = tr("Click to spend this die on the next action, or again to let the game choose.")


def _slot(box: FRect, index: int) -> FRect:
    return FRect(box.x + 112 + index * 108, box.y + 8, 102, 120)


def _free_move(box: FRect) -> FRect:
    return FRect(box.x + 8, box.y + 60, 98, 68)


def draw_idle(g: Gui, box: FRect, world: World, model: int) -> None:
    """The tray while the model's action plays out."""
    _frame(g, box, world, model, "")
    if pool := world.find(model, Pool):
        _free(g, _free_move(box), world, model, pool.free_move, False, False)
        for k, (die, state) in enumerate(dice_states(world, model)):
            _die(g, _slot(box, k), world, model, die, state, _STATES[state], False, False)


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
        slot, id, label = _slot(box, k), f"die {k + 1}", _STATES[state]
        over = g.control(id, slot, partial(pick, die), tip=f"D{die}\n{_TIP}", why=_WHY.get(state, ""), key=id)
        if preview and not state:
            chance = options.chance(replace(preview, die=die))
            label = "–" if chance is None else percent(chance)
        _die(g, slot, world, model, die, state, label, over, die == chosen and not state)
        g.keycap(keys.cap(id), (slot.x + 6, slot.y + 17), DIM if state else MUTED)
        if die == chosen and not state:
            chosen = None
            if options.picked is not None:
                g.icon("lock", (slot.right - 15, slot.y + 16), 14, GOLD, 1.8)


def _frame(g: Gui, box: FRect, world: World, model: int, doing: str) -> None:
    g.panel(box)
    g.control("tray", box)
    called = name(world, model)
    # A long name fits only in the narrower type.
    face: Face = "head" if g.width(called.upper(), 14, "head") <= 94 else "bold"
    words = called.upper() if face == "head" else called
    g.text(words, (box.x + 14, box.y + 21), 15, colour_of(world, model), face, fit=94)
    agent = world.find(model, Agent)
    g.text(
        doing or (str(agent.protocol) if agent and str(agent.protocol) != called else tr("Dice")),
        (box.x + 14, box.y + 42),
        17,
        MUTED,
        fit=94,
    )


def _free(g: Gui, box: FRect, world: World, model: int, held: bool, over: bool, chosen: bool) -> None:
    plate(g, box, over, chosen=chosen and held, greyed=not held)
    g.text(tr("Free Move"), (box.x + 10, box.y + 21), 17, TEXT if held else DIM)
    left = f'{round(allowance(world, model) / INCH, 1):g}"' if held else _STATES["spent"]
    g.text(left, (box.x + 10, box.y + 47), 20 if held else 17, CYAN if held else DIM, "head")
    if held:
        g.keycap(keys.cap("free move"), (box.right - 8, box.y + 47), MUTED, "midright")


def _die(
    g: Gui, slot: FRect, world: World, model: int, die: int, state: str, label: str, over: bool, on: bool
) -> None:
    plate(g, slot, over, chosen=on, greyed=bool(state))
    picture = cell(f"dice/{'spent' if state else dice_of(world, model)}", DIE_SIZES.index(die), len(DIE_SIZES))
    g.image(picture, (slot.centerx - 50, slot.y - 1, 100, 100))
    g.text(f"D{die}", (slot.x + 9, slot.bottom - 16), 18, DIM if state else TEXT, "head")
    g.text(label, (slot.right - 9, slot.bottom - 16), 18, DIM if state else CYAN, "bold", "midright")
