"""The sheets over the grid: the choices before a dive, and its result with the commands that follow it."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.rulebook import summary
from game.engine.machine import Match
from game.rules.contracts.dive import DiveResult, Skill, SystemCommand
from game.rules.dive.constants import CORE_POINTS, LINK_CYCLES, PAR
from game.rules.dive.ending import Disconnect, RunCommand, link_wounds, result
from game.rules.dive.run import RUN, Run, points
from game.rules.dive.start import JackIn, prepared
from game.rules.dive.state import Dive, HardenedRequest
from game.rules.dive.terms import Ending
from game.translation import tr, tr_later, tr_plural
from game.ui.kit.buttons import button, plate, switch
from game.ui.kit.page import heading
from game.ui.kit.scroll import Scroll
from game.ui.modes.dive.hud.action_bar import Submit
from game.ui.modes.dive.looks import VIOLET
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact
from game.ui.render.theme import CYAN, DIM, GOLD, GOOD, INK, MUTED, PANEL, RED, SHOT, TEXT, fade

WIDTH = 760
ROW = 74
SHORT = 310


class Setting(NamedTuple):
    """The words that depend on what the dive is a part of."""

    skill_heading: str = tr_later("A SKILL AGAINST ICE, FOR THE WHOLE GAME")
    leave: str = tr_later("DISCONNECT")
    after_a_win: str = ""
    after_a_failure: str = ""
    without_netcat: str = ""
    fatal_wounds: int = 99


def _measure(g: Gui, view: FRect) -> float:
    """The width of a sheet's text."""
    return min(WIDTH, view.w) - (48 if is_compact(g) else 64)


def _sheet(g: Gui, view: FRect, height: float, title: str, colour: str) -> tuple[FRect, FRect]:
    """Draw a sheet for a body of that height. Returns the room to scroll the body in, and the button's place.

    The clock and the piles stay bright, since they bear on the choice. A short sheet leaves the grid in view.
    """
    side, head, foot = (24, 58, 72) if is_compact(g) else (32, 78, 94)
    box = FRect(0, 0, min(WIDTH, view.w), min(head + height + foot, view.h))
    if box.h > SHORT:
        g.fill(view, fade(INK, 0.4))
        box.center = view.center
    else:
        box.midbottom = view.midbottom
    g.panel(box, fade(PANEL, 0.97), colour, 16, 2)
    g.control("sheet", box)
    g.text(title, (box.x + side, box.y + head * 0.59), 34, colour, "head", fit=box.w - 2 * side)
    body = FRect(box.x + side, box.y + head, box.w - 2 * side + 16, box.h - head - foot)
    return body, FRect(box.right - side - 300, body.bottom + 6, 300, 56 if is_compact(g) else 60)


def _row_height(g: Gui, words: str, width: float) -> float:
    return ROW + 20 * (len(g.lines(words, width - 72, 18)) - 1)


def _row(g: Gui, box: FRect, over: bool, title: str, words: str, chosen: bool, greyed: bool = False) -> None:
    plate(g, box, over, chosen=chosen, greyed=greyed and not chosen)
    g.icon("tick" if chosen else "diamond", (box.x + 28, box.centery), 20, CYAN if chosen else DIM, 2.5)
    g.text(title, (box.x + 56, box.y + 21), 21, DIM if greyed and not chosen else TEXT, "head")
    g.wrapped(words, (box.x + 56, box.centery + 13), box.w - 72, 18, MUTED)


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

    def draw(
        self, g: Gui, view: FRect, match: Match, dive: Dive, submit: Submit, setting: Setting, scroll: Scroll
    ) -> None:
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
        width, risk = _measure(g, view), _link_risk(ready, in_run, setting)
        top = g.height(words, width, 21) + 22
        rows = [_row_height(g, summary(str(skill)), width) for skill in request.skill_choice]
        link = (96 + max(g.height(risk, width, 18), 48)) * request.offers_link
        height = top + (50 + sum(rows)) * bool(rows) + link

        def body(area: FRect) -> float:
            g.paragraph(words, area.topleft, width, 21)
            y = area.y + top
            if rows:
                y = heading(g, tr(setting.skill_heading), area.x, y)
                for skill, tall in zip(request.skill_choice, rows, strict=True):
                    box = FRect(area.x, y, width, tall - 8)
                    over = g.control(f"skill {skill}", box, partial(self._pick, skill))
                    _row(g, box, over, str(skill), summary(str(skill)), skill is self.choice.skill)
                    y += tall
                y += 10
            if request.offers_link:
                y, linked = heading(g, tr("HOW YOU JACK IN"), area.x, y), self.choice.neural_link
                label = tr_plural("Neural link: +{count} cycle", "Neural link: +{count} cycles", LINK_CYCLES)
                switch(g, "neural link", (area.x, y, width, 52), label, linked, self._link)
                g.paragraph(risk, (area.x, y + 60), width, 18, SHOT if linked and dive.holds_ice else MUTED)
            return area.y + height - 1

        room, place = _sheet(g, view, height, request.system.upper(), CYAN)
        scroll.draw(g, room, body)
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


def next_dive_words(run: Run) -> str:
    request = run.request()
    if not isinstance(request, HardenedRequest):
        return tr_plural(
            "The next dive starts with {count} cycle.",
            "The next dive starts with {count} cycles.",
            request.terms.cycles,
        )
    if run.results[-1].files:
        return tr("With that data, you may load {count} programs before the next dive.", count=request.picks)
    return tr(
        "You may load {picks} program before the next dive. A file would have earned another.", picks=request.picks
    )


def _verdict(dive: Dive, run: Run | None, setting: Setting) -> tuple[list[tuple[str, str]], str]:
    """What came of the dive, and the words on the button that leaves it."""
    assert dive.ending is not None
    outcome, leave = result(dive, dive.ending), tr(setting.leave)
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
        lines.append((next_dive_words(run), MUTED))
        leave = tr("NEXT DIVE")
    return lines, leave


def aftermath(
    g: Gui, view: FRect, match: Match, dive: Dive, submit: Submit, setting: Setting, scroll: Scroll
) -> None:
    won = dive.ending is Ending.CRACKED
    (lines, leave), offers = _verdict(dive, match.world.find(RUN, Run), setting), dive.terms.commands if won else ()
    width = _measure(g, view)
    said = [2 + g.height(words, width, 21) for words, _ in lines]
    rows = [_row_height(g, offer.effect, width) for offer in offers]
    height = sum(said) + 40 * bool(offers) + sum(rows) + 12

    def body(area: FRect) -> float:
        y = area.y
        for words, colour in lines:
            y = g.paragraph(words, (area.x, y), width, 21, colour) + 2
        if offers:
            y = heading(g, tr("SPARE CYCLES BUY COMMANDS. ONE MUST STAY ON THE CLOCK"), area.x, y + 10)
        for offer, tall in zip(offers, rows, strict=True):
            _command(g, FRect(area.x, y, width, tall - 8), match, dive, offer, submit)
            y += tall
        return y

    room, place = _sheet(g, view, height, tr("CORE CRACKED") if won else tr("HACK FAILED"), GOOD if won else RED)
    scroll.draw(g, room, body)
    button(g, "disconnect", place, leave, partial(submit, Disconnect()), key="confirm", primary=True, size=24)
