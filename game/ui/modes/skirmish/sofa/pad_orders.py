"""What a gamepad's radial menu offers at the table."""

from collections.abc import Iterable
from functools import partial

from game.content.rulebook import summary
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.terms import Task
from game.translation import tr
from game.ui.input.radial_menu import Spoke, spokes_for
from game.ui.kit.wording import percent
from game.ui.modes.skirmish.hud import verbs
from game.ui.modes.skirmish.hud.action_bar import BUTTONS
from game.ui.modes.skirmish.hud.verbs import LISTS, Verb
from game.ui.modes.skirmish.states.commanding import Commanding
from game.ui.render.gui import Gui


def _verb(state: Commanding, verb: Verb) -> Spoke:
    offer, note = state.bar.offer(verb), summary(str(verb))
    only = offer.legal[0] if len(offer.legal) == 1 and not offer.legal[0].is_aimed_at_a_point else None
    if only and (chance := state.options.chance(only)) is not None:
        note = f"{percent(chance)} · {note}"
    return Spoke(
        str(verb), verbs.icon(verb), partial(state.choose, verb), offer.why, note, is_on=verb is state.verb
    )


def _ring(state: Commanding, label: str, icon: str, listed: Iterable[Verb]) -> list[Spoke]:
    """A spoke that opens a ring of these verbs, if there are any."""
    held = [*listed]
    note = ", ".join(map(str, held))
    return [Spoke(label, icon, note=note, more=lambda: [_verb(state, verb) for verb in held])] * bool(held)


def _dice(state: Commanding) -> list[Spoke]:
    options, note = state.options, tr("Spend this on the next action")
    dice = [FREE] * options.free_move + sorted(set(options.dice)) * options.own_pool
    return [
        Spoke(
            f"D{die}" if die else tr("Free Move"),
            "diamond" if die else "move",
            partial(state.pick_die, die),
            note=tr("Let the game choose the die again") if die == options.picked else note,
            is_on=die == options.picked,
        )
        for die in dice
    ]


def spokes(g: Gui, state: Commanding) -> list[Spoke]:
    """Gear is on the first ring, since it is what a plain press on the table cannot reach."""
    options = state.options
    found = [_verb(state, verb) for verb in verbs.listed_under(options, Task.ITEM)]
    for button in (button for button in BUTTONS if button in LISTS and button is not Task.ITEM):
        found += _ring(state, str(button), verbs.icon(button), verbs.listed_under(options, button))
    found += spokes_for(g, {"done": (tr("Done"), "tick"), "accept all": (tr("Accept all"), "next")})
    found += _ring(state, tr("Actions"), "shoot", (button for button in BUTTONS if button not in LISTS))
    found += [
        Spoke(tr("Dice"), "diamond", note=tr("Choose which die to spend"), more=partial(_dice, state))
    ] * bool(_dice(state))
    others = {
        "undo": (tr("Undo"), "undo"),
        "redo": (tr("Redo"), "redo"),
        "hint": (tr("Hint"), "bulb"),
        "threats": (tr("Threats"), "warning"),
        "ping": (tr("Ping"), "signal"),
        "briefing": (tr("Briefing"), "page"),
    }
    note = ", ".join(label for label, _ in others.values())
    return [*found, Spoke(tr("More"), "menu", note=note, more=partial(spokes_for, g, others))]
