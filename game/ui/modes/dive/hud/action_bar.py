"""The bar beneath the grid: what is being asked, and a button for each answer that is not a place."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.machine import Command, Match
from game.rules.contracts.dive import Skill
from game.rules.dive.constants import FREEZE
from game.rules.dive.ice import FacingIce, Fight, Race, arrival_chance
from game.rules.dive.laying import Lay, Turning, ways_to_lay
from game.rules.dive.moving import Crack
from game.rules.dive.state import Dive
from game.translation import tr, tr_plural
from game.ui.input import keys
from game.ui.kit.buttons import button, plate
from game.ui.kit.wording import percent
from game.ui.modes.dive import pieces
from game.ui.modes.dive.board import Board, lean
from game.ui.modes.dive.hud.preview import ice_risk
from game.ui.modes.dive.words import instruction
from game.ui.render.gui import Gui
from game.ui.render.theme import DIM, GOLD, MUTED, SHOT, TEXT

Submit = Callable[[Command], None]
CHOICE = 252
_ICE_TITLES = {"fight": tr("FIGHT"), "race": tr("RACE"), "freeze": tr("FREEZE")}
AHEAD = FREEZE + 1
"""The cycles over which a race is judged while the core is not in reach: enough to outlast a Freeze."""


def draw(g: Gui, box: FRect, match: Match, board: Board, submit: Submit) -> None:
    dive, room = board.playback.dive, box.inflate(-24, -24)
    assert match.prompt is not None
    g.panel(box)
    if isinstance(match.prompt, Turning):
        right = _rotations(g, room, dive, board, submit)
    elif isinstance(match.prompt, FacingIce):
        right = _ice_choices(g, room, dive, match, submit)
    else:
        place, why = FRect(room.right - 330, room.y + 14, 330, room.h - 28), str(match.check(Crack()) or "")
        label, right = tr("CRACK IT: −{core_defence}", core_defence=dive.core_defence), place.x
        button(g, "crack", place, label, partial(submit, Crack()), key="confirm", why=why, primary=True, size=28)
    _say(g, FRect(room.topleft, (right - room.x, room.h)), *instruction(dive, match.prompt))


def draw_idle(g: Gui, box: FRect, dive: Dive) -> None:
    """Draw the bar greyed, while a move plays out."""
    g.panel(box)
    _say(g, box.inflate(-24, -24), instruction(dive, None)[0], "")


def _say(g: Gui, room: FRect, heading: str, words: str) -> None:
    g.text(heading, (room.x + 12, room.y + 20), 26, GOLD, "head", fit=room.w - 28)
    g.paragraph(words, (room.x + 12, room.y + 42), room.w - 28, 20 if room.w > 300 else 17)


def _rotations(g: Gui, room: FRect, dive: Dive, board: Board, submit: Submit) -> float:
    ways = sorted(ways_to_lay(dive), key=lambda way: tuple(lean(dive, way)))
    left = room.right - len(ways) * (room.h + 8) + 8
    for k, way in enumerate(ways):
        box = FRect(left + k * (room.h + 8), room.y, room.h, room.h)
        if over := g.control(f"rotation {way.turns}", box, partial(submit, Lay(way.turns)), key=f"die {k + 1}"):
            board.turns = way.turns
        plate(g, box, over, chosen=board.turns == way.turns)
        pieces.tile(g, way.tile, box.center, room.h - 16, way.turns)
        g.keycap(keys.cap(f"die {k + 1}"), (box.x + 6, box.y + 16), TEXT)
    return left


def _race_odds(dive: Dive, frozen: int) -> str:
    """The odds of a race in words, over the same cycles whether or not the ICE is frozen so that they compare."""
    cycles = dive.routes[dive.core.at].cycles if dive.core and dive.core_in_reach else AHEAD
    chance = 1 - arrival_chance(map(dive.distance, dive.ice), cycles, frozen)
    return tr_plural(
        "{chance} to outlast {count} cycle", "{chance} to outlast {count} cycles", cycles, chance=percent(chance)
    )


def _ice_choices(g: Gui, room: FRect, dive: Dive, match: Match, submit: Submit) -> float:
    cost = dive.fight_cost(dive.ice[-1].rating)
    choices: list[tuple[str, Command, str, str]] = [
        (
            "fight",
            Fight(),
            tr_plural("Destroy it for {count} cycle", "Destroy it for {count} cycles", cost),
            tr("{chance} that other ICE arrives", chance=percent(risk))
            if (risk := ice_risk(dive, cost))
            else tr("Leaves {left} on the clock", left=max(dive.left - cost, 0)),
        ),
        ("race", Race(), tr("Free, but it starts to run"), _race_odds(dive, dive.frozen)),
    ]
    if Skill.FREEZE in dive.terms.skills:
        choices.append(
            (
                "freeze",
                Race(True),
                tr_plural("Race, with {count} cycle's start", "Race, with {count} cycles' start", FREEZE),
                _race_odds(dive, FREEZE),
            )
        )
    width = min((room.w - 230) // len(choices) - 8, CHOICE)
    left = room.right - len(choices) * (width + 8) + 8
    for k, (title, command, words, odds) in enumerate(choices):
        box, why = FRect(left + k * (width + 8), room.y, width, room.h), str(match.check(command) or "")
        over = g.control(title, box, partial(submit, command), why=why, key=f"die {k + 1}", once=True)
        plate(g, box, over, greyed=bool(why))
        g.text(_ICE_TITLES[title], (box.x + 16, box.y + 26), 24, DIM if why else TEXT, "head")
        g.keycap(keys.cap(f"die {k + 1}"), (box.right - 12, box.y + 24), anchor="midright")
        g.text(words, (box.x + 16, box.y + 58), 18, DIM if why else MUTED, fit=width - 28)
        g.text(
            tr("Not possible") if why else odds,
            (box.x + 16, box.y + 84),
            18,
            SHOT if why else GOLD,
            "bold",
            fit=width - 24,
        )
    return left
