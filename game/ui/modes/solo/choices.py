"""What a page ends with: choices, a test, a dive, the choice of weapon, or the end of the book."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.machine import Command
from game.rules.solo.book import Choice, Dive, Fight
from game.rules.solo.campaign_bridge import Closing
from game.rules.solo.combat.enemies import fight_of
from game.rules.solo.combat.fight import Arming, Engage, combat_with
from game.rules.solo.diving import JackIn, Jacking, cycles
from game.rules.solo.hero.gear import BANDAGES
from game.rules.solo.hero.inventory import Use
from game.rules.solo.page_turns import GoOn, Onward
from game.rules.solo.reading import Raise, Rising
from game.rules.solo.sections import Attempt, Choose, Choosing, Testing, choices, hidden
from game.rules.solo.state import HERO, Result, Run, section_of, sheet_of
from game.rules.solo.terms import Exit, Score
from game.translation import tr
from game.ui.kit.debrief import end_buttons
from game.ui.kit.wording import percent
from game.ui.modes.solo.command_buttons import CommandButtons
from game.ui.modes.solo.fight import cards, dice_tray
from game.ui.modes.solo.presenters import EXITS
from game.ui.modes.solo.words import about, exactly, requirement, stats, tip, typeset
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import CYAN, DIM, GOLD, GOOD, MUTED, SHOT, TEXT

SIZE = 24
GAP = 8


class Block(NamedTuple):
    height: float
    draw: Callable[[FRect], object]


class Ways:
    def __init__(self, buttons: CommandButtons, again: Act, leave: Act) -> None:
        self.buttons, self.again, self.leave = buttons, again, leave

    def height(self, g: Gui, width: float) -> float:
        return sum(block.height + GAP for block in self._blocks(g, width))

    def draw(self, g: Gui, area: FRect) -> float:
        y = area.y + 2
        for block in self._blocks(g, area.w):
            block.draw(FRect(area.x, y, area.w, block.height))
            y += block.height + GAP
        return y - GAP

    def _blocks(self, g: Gui, width: float) -> Iterator[Block]:
        buttons, world = self.buttons, self.buttons.world
        prompt, sheet = buttons.playback.session.match.prompt, sheet_of(world)
        if buttons.playback.thrown and not isinstance(section_of(world).way, Fight):
            yield Block(dice_tray.HEIGHT, lambda box: dice_tray.draw(g, box, buttons))
        if result := world.find(HERO, Result):
            yield from self._ending(g, width, result, isinstance(prompt, Closing))
            return
        if sheet.overload:
            yield self._remark(g, width, tr("{overload} Click it on your sheet.", overload=sheet.overload), SHOT)
        if prompt and prompt.check(world, Use(BANDAGES.slug)) is None:
            yield self._remark(
                g, width, tr("You are bleeding. Click the bandages on your sheet to use them."), SHOT
            )
        match prompt:
            case Choosing():
                shown = [(k, choice) for k, choice in enumerate(choices(world)) if not hidden(world, choice)]
                yield from (self._choice(g, width, k, choice, len(shown) == 1) for k, choice in shown)
            case Testing(trial):
                yield self._remark(g, width, tr("Roll {number} or more on two dice.", number=trial.test.number))
                yield self._go(
                    g, "roll", tr("ROLL: {chance}", chance=percent(trial.chance)), Attempt(), _odds(trial.chance)
                )
            case Jacking(dive):
                yield self._remark(
                    g,
                    width,
                    tr(
                        "A deep dive at security {security}, with {cycles} cycles.",
                        security=dive.security,
                        cycles=cycles(sheet),
                    ),
                )
                yield self._go(g, "jack in", tr("JACK IN"), JackIn(), tip("Dives"))
            case Arming():
                yield from self._arming(g, width, prompt)
            case Onward(exit):
                way = section_of(world).way
                if isinstance(way, Fight):
                    yield self._remark(g, width, EXITS[exit], GOOD)
                elif isinstance(way, Dive):
                    yield self._remark(
                        g, width, tr("You are in.") if exit is Exit.WON else tr("The hack has failed.")
                    )
                yield self._go(g, "go on", tr("GO ON"), GoOn())
            case Rising():
                yield self._remark(
                    g, width, tr("You have won. One score rises for good, and goes into your next book."), GOOD
                )
                for score, now in zip(Score, (sheet.attack, sheet.defence), strict=True):
                    yield self._row(
                        g,
                        width,
                        f"raise {score}",
                        tr("Raise {score} from {now} to {other_now}", score=score, now=now, other_now=now + 1),
                        Raise(score),
                    )

    def _remark(self, g: Gui, width: float, words: str, colour: str = MUTED) -> Block:
        return Block(
            g.height(words, width, 23, "bold") + 4, lambda b: g.paragraph(words, b.topleft, b.w, 23, colour, "bold")
        )

    def _go(self, g: Gui, id: str, label: str, command: Command, hint: str = "") -> Block:
        def draw(box: FRect) -> None:
            box.w = 340
            self.buttons.button(g, id, box, label, command, key="confirm", primary=True, size=24, tip=hint)

        return Block(60, draw)

    def _row(
        self,
        g: Gui,
        width: float,
        id: str,
        words: str,
        command: Command,
        note: str = "",
        hint: str = "",
        key: str = "",
    ) -> Block:
        noted = min(g.width(note, 16, "head"), 220) + 18 if note else 0
        measure = width - 66 - noted

        def draw(box: FRect) -> None:
            legal = self.buttons.plate(g, id, box, command, hint, key)
            g.icon("right" if legal else "lock", (box.x + 25, box.centery), 17, GOLD if legal else DIM, 2.4)
            g.paragraph(words, (box.x + 50, box.y + 10), measure, SIZE, TEXT if legal else DIM)
            g.text(note, (box.right - 16, box.centery), 16, CYAN if legal else DIM, "head", "midright", fit=220)

        return Block(g.height(words, measure, SIZE) + 22, draw)

    def _choice(self, g: Gui, width: float, index: int, choice: Choice, alone: bool) -> Block:
        note = ", ".join(filter(None, map(requirement, choice.conditions))).upper()
        return self._row(
            g, width, f"choice {index}", typeset(choice.text), Choose(index), note, key="confirm" * alone
        )

    def _arming(self, g: Gui, width: float, prompt: Arming) -> Iterator[Block]:
        world = self.buttons.world
        for card in fight_of(world).enemies:
            yield Block(70, partial(cards.before_the_fight, g, card=card))
        yield self._remark(g, width, tr("Choose your weapon."))
        for engage in prompt.ways(world):
            assert isinstance(engage, Engage)
            weapon = sheet_of(world).find(engage.name or "")
            words = f"{tr(weapon.name)} ({stats(weapon, weighed=False)})" if weapon else tr("Bare hands")
            note, hint = str(combat_with(world, weapon)).upper(), about(weapon) if weapon else ""
            yield self._row(g, width, f"fight {engage.name or 'unarmed'}", words, engage, note, hint)

    def _ending(self, g: Gui, width: float, result: Result, side_job: bool) -> Iterator[Block]:
        dead = result.ending is None
        title = (
            tr("MISSION COMPLETE")
            if result.won
            else tr("YOU ARE DEAD")
            if dead and not side_job
            else tr("MISSION FAILED")
        )
        yield Block(48, lambda box: g.text(title, box.midleft, 36, GOOD if result.won else SHOT, "head"))
        if side_job:
            words = (
                tr("It pays {paydata} Paydata.", paydata=result.paydata) if result.won else tr("It pays nothing.")
            )
            words = (tr("The crew pulls you out, barely alive.") + " ") * dead + words
            noise = tr("You have made Noise.") if result.noisy else tr("Nobody heard you.")
            yield self._remark(g, width, f"{words} {noise}")
            yield self._go(g, "close", tr("BACK TO THE CREW"), GoOn())
            return
        sections = len(set(self.buttons.world.get(HERO, Run).read))
        fate = (
            tr("Your sheet is kept for the next book.")
            if result.won
            else tr("You start again with the sheet that you brought.")
        )
        yield self._remark(g, width, tr("Sections read: {sections}. {fate}", sections=sections, fate=fate))

        if not self.buttons.is_replay:
            yield Block(60, lambda box: end_buttons(g, self.buttons.app, box, self.leave, self.again))


def _odds(chance: Fraction) -> str:
    return tr("{tip}\nThis one passes {exactly}.", tip=tip("Tests"), exactly=exactly(chance))
