"""The sheets over the grid: the choices before a dive, and its result with the commands that follow it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.rulebook import summary
from game.engine.machine import Command, Match
from game.rules.contracts.dive import Skill, SystemCommand
from game.rules.dive.constants import LINK_CYCLES
from game.rules.dive.ending import Disconnect, RunCommand, link_wounds, result
from game.rules.dive.run import RUN, Run
from game.rules.dive.start import JackIn, prepared
from game.rules.dive.state import Dive
from game.rules.dive.terms import Kind
from game.ui.kit.buttons import button, plate, switch
from game.ui.kit.page import heading
from game.ui.kit.scroll import Scroll
from game.ui.kit.wording import count
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, DIM, GOLD, GOOD, INK, MUTED, PANEL, RED, SHOT, TEXT, fade

Submit = Callable[[Command], None]
WIDTH = 760
ROW = 74
SHORT = 280


class Setting(NamedTuple):
    """The words that depend on what the dive is a part of."""

    whole: str = "game"
    leave: str = "DISCONNECT"
    after_a_win: str = ""
    after_a_failure: str = ""
    without_netcat: str = ""
    fatal_wounds: int = 99


def _sheet(g: Gui, view: FRect, height: float, title: str, colour: str) -> FRect:
    """The clock and the piles stay bright, since they bear on the choice. A short sheet leaves the grid in view."""
    box = FRect(0, 0, WIDTH, height)
    if height > SHORT:
        g.fill(view, fade(INK, 0.4))
        box.center = view.center
    else:
        box.midbottom = view.midbottom
    g.panel(box, fade(PANEL, 0.97), colour, 16, 2)
    g.control("sheet", box)
    g.text(title, (box.x + 32, box.y + 46), 34, colour, "head", fit=WIDTH - 64)
    return FRect(box.x + 32, box.y + 78, WIDTH - 64, height - 106)


def _row(g: Gui, box: FRect, over: bool, title: str, words: str, chosen: bool, greyed: bool = False) -> None:
    plate(g, box, over, chosen=chosen, greyed=greyed and not chosen)
    g.icon("tick" if chosen else "diamond", (box.x + 28, box.centery), 20, CYAN if chosen else DIM, 2.5)
    g.text(title, (box.x + 56, box.y + 21), 21, DIM if greyed and not chosen else TEXT, "head")
    g.text(words, (box.x + 56, box.y + 46), 18, MUTED, fit=box.w - 72)


def _has_ice(dive: Dive) -> bool:
    return any(tile.kind is Kind.ICE for tile in dive.lower)


def _link_risk(dive: Dive, in_run: bool, setting: Setting) -> str:
    if not _has_ice(dive):
        return "Only ICE can hurt you through the link, and this deck has none."
    harm = "the run ends" if in_run else f"you take {count(link_wounds(dive), 'wound')}"
    harm += ", which would kill you" * (link_wounds(dive) >= setting.fatal_wounds)
    return f"With the link, if you fail in any way while ICE is running, your NETCAT is destroyed and {harm}."


class Preparation:
    def __init__(self, dive: Dive) -> None:
        self.choice = JackIn(skill=next(iter(dive.request.skill_choice), None))

    def _pick(self, skill: Skill) -> None:
        self.choice = replace(self.choice, skill=skill)

    def _link(self, on: bool) -> None:
        self.choice = replace(self.choice, neural_link=on)

    def draw(self, g: Gui, view: FRect, match: Match, dive: Dive, submit: Submit, setting: Setting) -> None:
        request, ready, in_run = dive.request, prepared(dive, self.choice), match.world.has(RUN, Run)
        words = (
            f"Security {dive.terms.security}. You have {count(ready.max, 'cycle')} to lay a path to the core, "
            f"and must still have more than {dive.core_defence} when you stand on it."
        )
        if request.skill_choice:
            words += " Some decks hide ICE, which runs back along your path to destroy your rig, the NETCAT."
        top = g.height(words, WIDTH - 64, 21) + 22
        skills = 50 + ROW * len(request.skill_choice) if request.skill_choice else 0
        room = _sheet(g, view, 172 + top + skills + 144 * request.offers_link, request.system.upper(), CYAN)
        g.paragraph(words, room.topleft, room.w, 21)
        y = room.y + top
        if request.skill_choice:
            y = heading(g, f"A SKILL AGAINST ICE, FOR THE WHOLE {setting.whole.upper()}", room.x, y)
            for skill in request.skill_choice:
                box = FRect(room.x, y, room.w, ROW - 8)
                over = g.control(f"skill {skill.value}", box, partial(self._pick, skill))
                _row(g, box, over, skill.value, summary(skill.value), skill is self.choice.skill)
                y += ROW
            y += 10
        if request.offers_link:
            y = heading(g, "HOW YOU JACK IN", room.x, y)
            label, linked = f"Neural link: +{count(LINK_CYCLES, 'cycle')}", self.choice.neural_link
            switch(g, "neural link", (room.x, y, room.w, 52), label, linked, self._link)
            words = _link_risk(ready, in_run, setting)
            g.paragraph(words, (room.x, y + 60), room.w, 18, SHOT if linked and _has_ice(dive) else MUTED)
        place = (room.right - 300, room.bottom - 60, 300, 60)
        button(g, "jack in", place, "JACK IN", partial(submit, self.choice), key="confirm", primary=True, size=24)


def _command(g: Gui, box: FRect, match: Match, dive: Dive, offer: SystemCommand, submit: Submit) -> None:
    command, done = RunCommand(offer.key), offer.key in dive.commands
    why = str(match.check(command) or "")
    over = g.control(f"command {offer.key}", box, None if done else partial(submit, command), why=why * (not done))
    _row(g, box, over, offer.title, why if why and not done else offer.effect, done, bool(why))
    price = "Bought" if done else count(offer.cycles, "cycle")
    g.text(price, (box.right - 16, box.y + 21), 20, DIM if why and not done else GOLD, "head", "midright")


def _verdict(dive: Dive, run: Run | None, setting: Setting) -> tuple[list[tuple[str, str]], str]:
    """What came of the dive, and the words on the button that leaves it."""
    assert dive.ending is not None
    outcome, leave = result(dive, dive.ending), setting.leave
    if outcome.won:
        lines = [(f"{count(outcome.cycles_left, 'cycle')} left. {setting.after_a_win}", TEXT)]
    elif outcome.netcat_lost:
        lines = [(dive.ending.value, TEXT), (f"Your NETCAT is destroyed. {setting.without_netcat}", SHOT)]
    else:
        lines = [(dive.ending.value, TEXT), *[(setting.after_a_failure, MUTED)] * bool(setting.after_a_failure)]
    if run is None and outcome.wounds:
        lines.append((f"{dive.request.hacker} takes {count(outcome.wounds, 'wound')} through the link.", SHOT))
    if run and not (run := run.after(outcome)).finished:
        lines.append((f"The next dive starts with {count(run.request().terms.cycles, 'cycle')}.", MUTED))
        leave = "NEXT DIVE"
    return lines, leave


def aftermath(
    g: Gui, view: FRect, match: Match, dive: Dive, submit: Submit, setting: Setting, scroll: Scroll
) -> None:
    won = dive.core is not None and dive.core.spent
    (lines, leave), offers = _verdict(dive, match.world.find(RUN, Run), setting), dive.terms.commands if won else ()
    fixed = 184 + 30 * len(lines) + 40 * bool(offers)
    listed = min(ROW * len(offers), view.h - fixed)
    room = _sheet(g, view, fixed + listed, "CORE CRACKED" if won else "HACK FAILED", GOOD if won else RED)
    y = room.y
    for words, colour in lines:
        g.text(words, (room.x, y + 14), 21, colour, fit=room.w)
        y += 30
    if offers:
        y = heading(g, "SPARE CYCLES BUY COMMANDS. ONE MUST STAY ON THE CLOCK", room.x, y + 10)

    def commands(area: FRect) -> float:
        for k, offer in enumerate(offers):
            _command(g, FRect(area.x, area.y + k * ROW, area.w, ROW - 8), match, dive, offer, submit)
        return area.y + len(offers) * ROW

    scroll.draw(g, (room.x, y, room.w + 16, listed), commands)
    place = (room.right - 300, room.bottom - 60, 300, 60)
    button(g, "disconnect", place, leave, partial(submit, Disconnect()), key="confirm", primary=True, size=24)
