"""The sheets over the grid: the choices before a dive, and its result with the commands that follow it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.rulebook import summary
from game.engine.machine import Command, Match
from game.rules.contracts.dive import DiveResult, Skill, SystemCommand
from game.rules.dive.constants import CORE_POINTS, LINK_CYCLES, PAR
from game.rules.dive.ending import Disconnect, RunCommand, link_wounds, result
from game.rules.dive.run import RUN, Run, points
from game.rules.dive.start import JackIn, prepared
from game.rules.dive.state import Dive, HardenedRequest
from game.translation import tr, tr_plural
from game.ui.kit.buttons import button, plate, switch
from game.ui.kit.page import heading
from game.ui.kit.scroll import Scroll
from game.ui.modes.dive.looks import VIOLET
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, DIM, GOLD, GOOD, INK, MUTED, PANEL, RED, SHOT, TEXT, fade

Submit = Callable[[Command], None]
WIDTH = 760
ROW = 74
SHORT = 310


class Setting(NamedTuple):
    """The words that depend on what the dive is a part of."""

    skill_heading: str = tr("A SKILL AGAINST ICE, FOR THE WHOLE GAME")
    leave: str = tr("DISCONNECT")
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


def _link_risk(dive: Dive, in_run: bool, setting: Setting) -> str:
    if not dive.holds_ice:
        return tr("Only ICE can hurt you through the link, and this deck has none.")
    wounds, danger = (
        link_wounds(dive),
        tr("With the link, if you fail in any way while ICE is running, your NETCAT is destroyed."),
    )
    if in_run:
        return tr("{danger} That is where the run ends.", danger=danger)
    if wounds >= setting.fatal_wounds:
        return tr_plural(
            "{danger} Then you take {count} wound, which would kill you.",
            "{danger} Then you take {count} wounds, which would kill you.",
            wounds,
            danger=danger,
        )
    return tr_plural(
        "{danger} Then you take {count} wound.", "{danger} Then you take {count} wounds.", wounds, danger=danger
    )


class Preparation:
    def __init__(self, dive: Dive) -> None:
        self.choice = JackIn(skill=next(iter(dive.request.skill_choice), None))

    def _pick(self, skill: Skill) -> None:
        self.choice = replace(self.choice, skill=skill)

    def _link(self, on: bool) -> None:
        self.choice = replace(self.choice, neural_link=on)

    def draw(self, g: Gui, view: FRect, match: Match, dive: Dive, submit: Submit, setting: Setting) -> None:
        request, ready, in_run = dive.request, prepared(dive, self.choice), match.world.has(RUN, Run)
        words = tr_plural(
            "Security {security}. You have {count} cycle to lay a path to the core, and must "
            "still have more than {core_defence} when you stand on it.",
            "Security {security}. You have {count} cycles to lay a path to the core, and must "
            "still have more than {core_defence} when you stand on it.",
            ready.max,
            security=dive.terms.security,
            core_defence=dive.core_defence,
        )
        if request.skill_choice:
            words += " " + tr(
                "Some decks hide ICE, which runs back along your path to destroy your rig, the NETCAT."
            )
        if dive.terms.holds_paydata:
            words += " " + tr("A file in this system is worth 1 Paydata, if you can spare the detour.")
        top = g.height(words, WIDTH - 64, 21) + 22
        skills = 50 + ROW * len(request.skill_choice) if request.skill_choice else 0
        room = _sheet(g, view, 172 + top + skills + 144 * request.offers_link, request.system.upper(), CYAN)
        g.paragraph(words, room.topleft, room.w, 21)
        y = room.y + top
        if request.skill_choice:
            y = heading(g, setting.skill_heading, room.x, y)
            for skill in request.skill_choice:
                box = FRect(room.x, y, room.w, ROW - 8)
                over = g.control(f"skill {skill}", box, partial(self._pick, skill))
                _row(g, box, over, str(skill), summary(str(skill)), skill is self.choice.skill)
                y += ROW
            y += 10
        if request.offers_link:
            y = heading(g, tr("HOW YOU JACK IN"), room.x, y)
            label, linked = (
                tr_plural("Neural link: +{count} cycle", "Neural link: +{count} cycles", LINK_CYCLES),
                self.choice.neural_link,
            )
            switch(g, "neural link", (room.x, y, room.w, 52), label, linked, self._link)
            words = _link_risk(ready, in_run, setting)
            g.paragraph(words, (room.x, y + 60), room.w, 18, SHOT if linked and dive.holds_ice else MUTED)
        place = (room.right - 300, room.bottom - 60, 300, 60)
        button(
            g, "jack in", place, tr("JACK IN"), partial(submit, self.choice), key="confirm", primary=True, size=24
        )


def _command(g: Gui, box: FRect, match: Match, dive: Dive, offer: SystemCommand, submit: Submit) -> None:
    command, done = RunCommand(offer.key), offer.key in dive.commands
    why = str(match.check(command) or "")
    over = g.control(f"command {offer.key}", box, None if done else partial(submit, command), why=why * (not done))
    _row(g, box, over, offer.title, why if why and not done else offer.effect, done, bool(why))
    price = tr("Bought") if done else tr_plural("{count} cycle", "{count} cycles", offer.cycles)
    g.text(price, (box.right - 16, box.y + 21), 20, DIM if why and not done else GOLD, "head", "midright")


def _points_words(outcome: DiveResult, security: int) -> str:
    return tr(
        "Core {core} + files {files} + cycles left {cycles} = {points} points. Par is {par}.",
        core=CORE_POINTS,
        files=sum(outcome.files),
        cycles=outcome.cycles_left,
        points=points(outcome),
        par=PAR[security],
    )


def _next_dive_words(run: Run) -> str:
    request = run.request()
    if not isinstance(request, HardenedRequest):
        return tr_plural(
            "The next dive starts with {count} cycle.",
            "The next dive starts with {count} cycles.",
            request.terms.cycles,
        )
    return tr_plural(
        "You may load {count} program before the next dive. A file would have earned another.",
        "With that data, you may load {count} programs before the next dive.",
        request.picks,
    )


def _verdict(dive: Dive, run: Run | None, setting: Setting) -> tuple[list[tuple[str, str]], str]:
    """What came of the dive, and the words on the button that leaves it."""
    assert dive.ending is not None
    outcome, leave = result(dive, dive.ending), setting.leave
    if outcome.won and dive.is_hardened:
        lines = [(_points_words(outcome, dive.terms.security), TEXT)]
    elif outcome.won:
        lines = [
            (
                tr_plural(
                    "{count} cycle left. {after_a_win}",
                    "{count} cycles left. {after_a_win}",
                    outcome.cycles_left,
                    after_a_win=setting.after_a_win,
                ),
                TEXT,
            )
        ]
    elif outcome.netcat_lost:
        lines = [
            (str(dive.ending), TEXT),
            (tr("Your NETCAT is destroyed. {without_netcat}", without_netcat=setting.without_netcat), SHOT),
        ]
    else:
        lines = [(str(dive.ending), TEXT), *[(setting.after_a_failure, MUTED)] * bool(setting.after_a_failure)]
    if dive.files and not outcome.won:
        lines.append((tr("What you downloaded is lost."), SHOT))
    elif dive.files and dive.terms.holds_paydata:
        lines.append((tr("The file is yours: 1 Paydata when the crew gets home."), VIOLET))
    if run is None and outcome.wounds:
        lines.append(
            (
                tr_plural(
                    "{hacker} takes {count} wound through the link.",
                    "{hacker} takes {count} wounds through the link.",
                    outcome.wounds,
                    hacker=dive.request.hacker,
                ),
                SHOT,
            )
        )
    if run and not (run := run.after(outcome)).finished:
        lines.append((_next_dive_words(run), MUTED))
        leave = tr("NEXT DIVE")
    return lines, leave


def aftermath(
    g: Gui, view: FRect, match: Match, dive: Dive, submit: Submit, setting: Setting, scroll: Scroll
) -> None:
    won = dive.core is not None and dive.core.spent
    (lines, leave), offers = _verdict(dive, match.world.find(RUN, Run), setting), dive.terms.commands if won else ()
    fixed = 184 + 30 * len(lines) + 40 * bool(offers)
    listed = min(ROW * len(offers), view.h - fixed)
    room = _sheet(g, view, fixed + listed, tr("CORE CRACKED") if won else tr("HACK FAILED"), GOOD if won else RED)
    y = room.y
    for words, colour in lines:
        g.text(words, (room.x, y + 14), 21, colour, fit=room.w)
        y += 30
    if offers:
        y = heading(g, tr("SPARE CYCLES BUY COMMANDS. ONE MUST STAY ON THE CLOCK"), room.x, y + 10)

    def commands(area: FRect) -> float:
        for k, offer in enumerate(offers):
            _command(g, FRect(area.x, area.y + k * ROW, area.w, ROW - 8), match, dive, offer, submit)
        return area.y + len(offers) * ROW

    scroll.draw(g, (room.x, y, room.w + 16, listed), commands)
    place = (room.right - 300, room.bottom - 60, 300, 60)
    button(g, "disconnect", place, leave, partial(submit, Disconnect()), key="confirm", primary=True, size=24)
