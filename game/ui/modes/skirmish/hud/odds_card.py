"""What the odds card says of an action: each roll that it takes and the chance of the whole."""

from collections.abc import Sequence
from fractions import Fraction

from pygame import FRect

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.interact import interaction
from game.rules.skirmish.commands import Action, FirefightMove, Interact, Throw, UseAbility
from game.rules.skirmish.components import Trooper
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.dice_tests import Test
from game.rules.skirmish.previews.forecast import Forecast
from game.rules.skirmish.roster import name, on_table
from game.rules.skirmish.terms import Task
from game.translation import tr
from game.ui.kit import odds_card
from game.ui.kit.effects import Die
from game.ui.kit.move_rolls import GRADE_COLOURS, TOTALS, formula
from game.ui.kit.odds_card import Card, Row
from game.ui.kit.wording import percent
from game.ui.modes.skirmish.drawing.looks import colour_of, purpose, signed
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.firefight.words import results
from game.ui.modes.skirmish.growth.words import explained
from game.ui.modes.skirmish.hud.verbs import chance_of, target_of, verb_of
from game.ui.modes.skirmish.scripted import words as scripted_words
from game.ui.render.gui import Gui
from game.ui.render.theme import GOOD, MUTED, RED, TEXT

CUTS_LINK = tr("This cuts the drone's link.")


def _warnings(world: World, odds: Forecast) -> list[str]:
    notes = (
        (odds.loss, tr("May lose the mission, like this: {loss}", loss=odds.loss)),
        (odds.cuts_link, CUTS_LINK),
        (odds.noise, tr("Chance of Noise: {chance}.", chance=percent(odds.noise))),
        (alarm := scripted_words.alarm_warning(world, odds), alarm),
        (odds.incidental, tr("Incidental fire halves the chance.")),
    )
    shots = (
        tr(
            "Enemy Overwatch fires first: {chance} to wound {model}.",
            chance=percent(chance),
            model=name(world, model),
        )
        for model, chance in odds.overwatch.items()
    )
    return [*shots, *(words for applies, words in notes if applies)]


def draw(
    g: Gui, stage: TableStage, action: Action, odds: Forecast, clear: Sequence[FRect], warnings: Sequence[str] = ()
) -> None:
    """Draw the action's card beside the last rectangle of `clear`, and off all of them."""
    card, labels = _card(stage.world, action, odds, tuple(warnings)), stage.labels
    labels.keep_clear(odds_card.draw(g, stage, card, [*labels.clear, *clear], gaps=(14, 130)))


def _card(world: World, action: Action, odds: Forecast, warnings: tuple[str, ...]) -> Card:
    actor, target, is_attack = action.actor, target_of(action), action.victim() is not None
    titles = [(name(world, actor), colour_of(world, actor)), (str(verb_of(action)), TEXT)]
    if isinstance(action, FirefightMove) and odds.check:
        brings = results(world, action.gambit)
        grades = (
            Row(f"{grade}, {TOTALS[grade]}", percent(chance), brings[grade], GRADE_COLOURS[grade])
            for grade, chance in odds.check.chances.items()
        )
        return Card(
            tuple(titles),
            titles[0][1],
            (Row("", note=formula(odds.check), colour=MUTED), *grades),
            warnings=(CUTS_LINK,) * odds.cuts_link,
        )
    corner = ""
    if target and target != actor:
        titles[1] = name(world, target), colour_of(world, target)
        corner = f'{board.gap(world, actor, target) / INCH:.1f}"' if on_table(world, target) else ""
    # Each model under a template has its own chance written on it.
    tests = odds.tests[:1] if isinstance(action, Throw) else odds.tests
    rows, notes = tuple(_row(world, action, *each) for each in tests), (*warnings, *_warnings(world, odds))
    if isinstance(action, UseAbility):
        rows += (Row("", note=explained(action.ability), colour=MUTED),)
    if others := [str(each) for each in odds.abilities if each is not verb_of(action)]:
        rows += (Row("", note=tr("Also at work: {abilities}", abilities=", ".join(others)), colour=GOOD),)
    if (trooper := world.find(target or 0, Trooper)) and trooper.about:
        rows += (Row("", note=f"{tr(trooper.about)} {tr(trooper.answer)}".strip(), colour=MUTED),)
    total = tr("WOUND CHANCE") if is_attack else tr("CHANCE"), chance_of(action, odds)
    return Card(tuple(titles), RED if is_attack or notes else titles[0][1], rows, corner, notes, total)


def _title(world: World, action: Action, test: Test) -> str:
    if test.task is Task.DEFENCE:
        return tr("Shield fails") if test.cap else tr("Defence fails")
    if isinstance(action, Interact):
        return str(interaction(world, action.actor, action.target))
    if action.victim() and test.task in (Task.RANGED, Task.MELEE):
        return tr("Shot hits") if test.task is Task.RANGED else tr("Blow hits")
    return tr("Hit") if isinstance(action, Throw) or action.victim() else purpose(test)


def _row(world: World, action: Action, test: Test, chance: Fraction) -> Row:
    is_defence = test.task is Task.DEFENCE
    need = (
        tr("cannot pass")
        if test.needs > test.die
        else tr("saves on {needs}+", needs=test.needs)
        if is_defence
        else tr("needs {needs}+", needs=test.needs)
    )
    modifiers = tuple((signed(each), GOOD if (each.amount > 0) != is_defence else RED) for each in test.modifiers)
    dice = (Die(test.die, 0, colour_of(world, test.model)),) * test.count
    return Row(
        _title(world, action, test), percent(1 - chance if is_defence else chance), "", TEXT, dice, need, modifiers
    )
