"""What a page ends with: choices, a test, a dive, the choice of weapon, or the end of the book."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.machine import Command, Prompt
from game.rules.solo.book import Dive, Enemy, Fight
from game.rules.solo.campaign_bridge import Closing
from game.rules.solo.combat.attacks import boxes_left
from game.rules.solo.combat.enemies import fight_of
from game.rules.solo.combat.fight import Arming, combat_with, left_behind
from game.rules.solo.diving import JackIn, Jacking, cycles
from game.rules.solo.hero.gear import BANDAGES, INJECTION, Thing, stacked
from game.rules.solo.hero.inventory import Loot, Use, Wear
from game.rules.solo.page_turns import GoOn, Onward
from game.rules.solo.reading import Raise, Rising
from game.rules.solo.sections import Attempt, Choose, Choosing, Testing, choices, hidden
from game.rules.solo.state import HERO, Bookmark, Engagement, Page, Result, Run, section_of, sheet_of
from game.rules.solo.terms import Combat, Exit, Kind, Score
from game.translation import tr, tr_later, tr_plural
from game.ui.kit.buttons import button
from game.ui.kit.debrief import end_buttons
from game.ui.kit.wording import percent
from game.ui.modes.solo import prose, shop
from game.ui.modes.solo.command_buttons import CommandButtons
from game.ui.modes.solo.fight import cards, dice_tray
from game.ui.modes.solo.presenters import EXITS
from game.ui.modes.solo.words import about, exactly, requirement, stats, tip
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import CYAN, DIM, GOLD, GOOD, MUTED, SHOT, TEXT

SIZE = 24
GAP = 8
CURES = {
    BANDAGES: tr_later("You are bleeding: use your bandages"),
    INJECTION: tr_later("You are bleeding: use an injection"),
}


class Block(NamedTuple):
    height: float
    draw: Callable[[FRect], object]


class Ways:
    def __init__(self, buttons: CommandButtons, again: Callable[[Bookmark | None], object], leave: Act) -> None:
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
            yield Block(dice_tray.height(width, buttons), lambda box: dice_tray.draw(g, box, buttons))
        if result := world.find(HERO, Result):
            yield from self._ending(g, width, result, isinstance(prompt, Closing))
            return
        if sheet.overload:
            yield self._remark(g, width, tr("{overload} Select it on your sheet.", overload=sheet.overload), SHOT)
        match prompt:
            case Choosing():
                shown = [(k, choice) for k, choice in enumerate(choices(world)) if not hidden(world, choice)]
                for place, (k, choice) in enumerate(shown, 1):
                    note = ", ".join(filter(None, map(requirement, choice.conditions))).upper()
                    yield self._row(
                        g, width, f"choice {k}", choice.text, Choose(k), place, note, alone=not shown[1:]
                    )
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
                    yield from self._aftermath(g, width)
                elif isinstance(way, Dive):
                    yield self._remark(
                        g, width, tr("You are in.") if exit is Exit.WON else tr("The hack has failed.")
                    )
                yield self._go(g, "go on", tr("GO ON"), GoOn())
            case Rising():
                yield self._remark(
                    g, width, tr("You have won. One score rises for good, and goes into your next book."), GOOD
                )
                for place, (score, now) in enumerate(zip(Score, (sheet.attack, sheet.defence), strict=True), 1):
                    yield self._row(
                        g,
                        width,
                        f"raise {score}",
                        tr("Raise {score} from {now} to {other_now}", score=score, now=now, other_now=now + 1),
                        Raise(score),
                        place,
                    )
        # These come last, so that no way on slides under the pointer when one is taken.
        if prompt:
            yield from self._reminders(g, width, prompt)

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
        place: int,
        note: str = "",
        *,
        small: str = "",
        hint: str = "",
        alone: bool = False,
    ) -> Block:
        """One choice. `place` gives it its number key, `note` stands at its right, and `small` beneath."""
        noted = min(g.width(note, 16, "head"), 220) + 18 if note else 0
        measure, key = width - 66 - noted, self.buttons.digit(place) if place else ""

        def draw(box: FRect) -> None:
            legal, at = self.buttons.plate(g, id, box, command, hint, key), (box.x + 25, box.centery)
            if alone:
                submit, why = partial(self.buttons.submit, command), self.buttons.why(command)
                g.control("only choice", (0, 0, 0, 0), submit, why=why, key="confirm", once=True)
            if legal and key:
                g.text(key, at, 22, GOLD, "head", "center")
            else:
                g.icon(("right" if place else "add") if legal else "lock", at, 17, GOLD if legal else DIM, 2.4)
            y = prose.paragraph(
                g, words, (box.x + 50, box.y + 10), measure, SIZE, (TEXT if place else CYAN) if legal else DIM
            )
            g.paragraph(small, (box.x + 50, y), width - 66, 19, MUTED)
            g.text(note, (box.right - 16, box.y + 26), 16, CYAN if legal else DIM, "head", "midright", fit=220)

        return Block(
            prose.height(g, words, measure, SIZE) + g.height(small, width - 66, 19) * bool(small) + 22, draw
        )

    def _reminders(self, g: Gui, width: float, prompt: Prompt) -> Iterator[Block]:
        """What the hero would probably want to do with the sheet first."""
        world, sheet = self.buttons.world, sheet_of(self.buttons.world)
        for cure, words in CURES.items():
            if sheet.bleeding and prompt.check(world, Use(cure.slug)) is None:
                yield self._row(g, width, f"use {cure.slug}", tr(words), Use(cure.slug), 0, hint=about(cure))
        for piece, _ in stacked(sheet.carried):
            if sheet.is_better_armour(piece) and prompt.check(world, Wear(piece.slug)) is None:
                then = sheet.wearing(next(each for each in sheet.carried if each.slug == piece.slug)).total_defence
                note = tr("DEFENCE {now} TO {then}", now=sheet.total_defence, then=then)
                note = tr("COVERS MORE") if then == sheet.total_defence else note
                words = tr("Put on better armour: {name}", name=tr(piece.name))
                yield self._row(g, width, f"wear {piece.slug}", words, Wear(piece.slug), 0, note, hint=about(piece))

    def _arming(self, g: Gui, width: float, prompt: Arming) -> Iterator[Block]:
        world, sheet, fight = self.buttons.world, sheet_of(self.buttons.world), fight_of(self.buttons.world)
        weapons = {each: sheet.find(each.name or "") for each in prompt.legal_ways(world)}
        combats = dict.fromkeys(combat_with(world, weapon) for weapon in weapons.values())
        for card in fight.enemies:
            lines = [*(cards.summary(world, card, each) for each in combats), *filter(None, [cards.habits(card)])]
            lines = [part for line in lines for part in g.lines(line, width - 32, 18)]
            yield Block(44 + 23 * len(lines), partial(cards.brief, g, card=card, left=card.boxes, lines=lines))
        yield self._remark(g, width, _advice(fight))
        for place, (engage, weapon) in enumerate(weapons.items(), 1):
            words = f"{tr(weapon.name)} ({stats(weapon, weighed=False)})" if weapon else tr("Bare hands")
            id, combat = f"fight {engage.name or 'unarmed'}", combat_with(world, weapon)
            small, hint = _what_it_allows(weapon, combat), about(weapon) if weapon else ""
            yield self._row(
                g,
                width,
                id,
                words,
                engage,
                place,
                str(combat).upper(),
                small=small,
                hint=hint,
                alone=len(weapons) == 1,
            )

    def _aftermath(self, g: Gui, width: float) -> Iterator[Block]:
        world = self.buttons.world
        engagement, loot = world.get(HERO, Engagement), stacked(world.get(HERO, Page).loot)
        at_first = stacked(left_behind(world))
        for who in engagement.enemies:
            yield Block(
                44, partial(cards.brief, g, card=world.get(who, Enemy), left=boxes_left(world, who), lines=[])
            )
        rounds = tr_plural("It took {count} round.", "It took {count} rounds.", engagement.round - 1)
        yield self._remark(g, width, " ".join([rounds, *[tr("Take what you want.")] * bool(loot)]))
        for thing, copies in loot:
            draw = partial(
                shop.offer, g, buttons=self.buttons, thing=thing, command=Loot(thing.slug), copies=copies
            )
            yield Block(shop.ROW - 5, draw)
        # What has been taken leaves its gap, so that the way on never slides under the pointer.
        yield from [Block(shop.ROW - 5, lambda box: None)] * (len(at_first) - len(loot))
        if any(thing.kind is Kind.ARMOUR for thing, _ in at_first):
            yield self._remark(g, width, tr("Armour that you take can be put on in the next section."))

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
            else tr("Go back to your bookmark, or start again with the sheet that you brought.")
            if self.buttons.world.get(HERO, Run).bookmark
            else tr("You start again with the sheet that you brought.")
        )
        yield self._remark(g, width, tr("Sections read: {sections}. {fate}", sections=sections, fate=fate))

        if self.buttons.is_replay:
            return
        run, app = self.buttons.world.get(HERO, Run), self.buttons.app
        if (bookmark := run.bookmark) and not result.won:
            label, back = (
                tr("BACK TO THE START OF ACT {number}", number=bookmark.act),
                partial(self.again, bookmark),
            )
            hint = tip("Bookmarks")
            yield Block(
                60, lambda box: button(g, "bookmark", box, label, back, icon="flag", tip=hint, once=True, size=22)
            )
        yield Block(60, lambda box: end_buttons(g, app, box, self.leave, partial(self.again, None)))


def _advice(fight: Fight) -> str:
    if fight.unarmed:
        return tr("You are caught with empty hands. A round can be spent to draw a blade.")
    return (
        tr("This fight is at range. Choose your weapon.") if fight.mode is Combat.GUN else tr("Choose your weapon.")
    )


def _what_it_allows(weapon: Thing | None, combat: Combat) -> str:
    if weapon is None or not weapon.is_gun:
        return ""
    if combat is Combat.GUN:
        return tr("You pick a part of the body. No Guarded hit or Fierce strike.")
    return tr("No Guarded hit or Fierce strike while you hold it, and a hit knocks it away.")


def _odds(chance: Fraction) -> str:
    return tr("{tip}\nThis one passes {exactly}.", tip=tip("Tests"), exactly=exactly(chance))
