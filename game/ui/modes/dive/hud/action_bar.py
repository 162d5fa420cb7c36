"""The bar beneath the grid: what is being asked, and a button for each answer that is not a place."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.rulebook import tooltip
from game.engine.machine import Command, Match
from game.rules.contracts.dive import Program, Skill
from game.rules.dive.constants import DOWNLOAD, FREEZE, Tile
from game.rules.dive.files import Download
from game.rules.dive.ice import FacingIce, Fight, Race, arrival_chance, ice_risk
from game.rules.dive.laying import Lay, Turning, ways_to_lay
from game.rules.dive.moving import Crack, Stranded
from game.rules.dive.programs import Decoy, Load, Loading, Pick, Picking, Swap
from game.rules.dive.run import RUN, Run
from game.rules.dive.state import Dive, HardenedRequest
from game.translation import tr, tr_plural
from game.ui.input import button_names
from game.ui.kit.buttons import button, plate
from game.ui.kit.wording import percent
from game.ui.modes.dive import pieces
from game.ui.modes.dive.board import Board, lean
from game.ui.modes.dive.looks import BOOK, PROGRAM_BLURBS, tile_effect, tile_name
from game.ui.modes.dive.words import instruction
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact
from game.ui.render.theme import DIM, GOLD, MUTED, SHOT, TEXT

Submit = Callable[[Command], None]
CHOICE = 252
SWAP_BUTTON = 108
ROOMY = 400
"""The width beside the cards in which a third sentence fits."""
NARROWEST_WORDS = 230
AHEAD = FREEZE + 1
"""The cycles over which a race is judged while the core is not in reach: enough to outlast a Freeze."""


class Choice(NamedTuple):
    """A card that gives a command. `id` names its control."""

    id: str
    command: Command
    title: str
    words: str = ""
    odds: str = ""
    tip: str = ""


def pick_id(seen: tuple[Tile, ...], tile: Tile) -> str:
    return f"peeked {seen.index(tile)}"


def _offered(dive: Dive, match: Match) -> list[Choice]:
    """The cards that answer the prompt, if cards do."""
    match match.prompt:
        case FacingIce():
            return _ice_choices(dive)
        case Loading() if isinstance(request := dive.request, HardenedRequest):
            # One that is loaded keeps its place, so that no card moves under the pointer.
            return [_load_choice(dive, each) for each in request.offers]
        case Picking(seen):
            tips = {tile: f"{tile_name(tile)}\n{tile_effect(dive, tile)}" for tile in seen}
            return [Choice(pick_id(seen, tile), Pick(tile), tile_name(tile), tip=tip) for tile, tip in tips.items()]
    return []


def _whole_question(dive: Dive, match: Match) -> tuple[str, str]:
    (heading, words), run = instruction(dive, match.prompt), match.world.find(RUN, Run)
    if isinstance(match.prompt, FacingIce) and run and run.scored:
        words += " " + tr("If it gets there, the run is over.")
    return heading, words


def above_cards(g: Gui, width: float, match: Match, dive: Dive) -> float:
    """The height of the question over the cards, if a bar of that width has no room for it beside them."""
    choices, heading, words = _offered(dive, match), *_whole_question(dive, match)
    if not choices or width - 24 - len(choices) * (CHOICE + 8) >= (ROOMY if is_compact(g) else NARROWEST_WORDS):
        return 0
    return round(max(g.height(words, width - 64 - g.width(heading, 26, "head"), 20), 34))


def draw(g: Gui, box: FRect, match: Match, board: Board, submit: Submit) -> None:
    dive, room = board.playback.dive, box.inflate(-24, -24)
    heading, words = instruction(dive, match.prompt)
    g.panel(box)
    if above := above_cards(g, box.w, match, dive):
        words = _whole_question(dive, match)[1]
        left = g.text(heading, (room.x + 12, box.y + 6 + above / 2), 26, GOLD, "head").right + 16
        g.wrapped(words, (left, box.y + 6 + above / 2), room.right - left + 1, 20)
        _choices(g, FRect(room.x, room.y + above, room.w, room.h - above), _offered(dive, match), match, submit)
        return
    match match.prompt:
        case Turning():
            right = _rotations(g, room, dive, board, submit)
            if match.check(Swap()) is None:
                place = FRect(right - 8 - SWAP_BUTTON, room.y, SWAP_BUTTON, room.h)
                button(
                    g,
                    "swap",
                    place,
                    tr("SWAP"),
                    partial(submit, Swap()),
                    tip=tooltip("Swap", BOOK),
                    once=True,
                    size=24,
                )
                right = place.x
        case _ if choices := _offered(dive, match):
            right = _choices(g, room, choices, match, submit)
            words = _whole_question(dive, match)[1] if right - room.x > ROOMY else words
        case Stranded():
            right = room.right
        case _ if board.is_rerouting:
            right, heading = room.right, tr("REROUTE")
            words = tr("Select a marked tile to jump there, or select Reroute again to keep it.")
        case _:
            right = _crack_and_download(g, room, dive, match, submit)
    _say(g, FRect(room.topleft, (right - room.x, room.h)), heading, words)


def _crack_and_download(g: Gui, room: FRect, dive: Dive, match: Match, submit: Submit) -> float:
    place, why = FRect(room.right - 330, room.y + 14, 330, room.h - 28), str(match.check(Crack()) or "")
    if dive.file_in_reach:
        place, label = FRect(place.x, room.y, place.w, room.h / 2 - 4), tr("DOWNLOAD: −{cycles}", cycles=DOWNLOAD)
        risk, refusal = ice_risk(dive, DOWNLOAD), str(match.check(Download()) or "")
        tip = tr("ICE arrives on the way: {chance}", chance=percent(risk)) * bool(dive.running_ice)
        take = partial(submit, Download())
        button(g, "download", place, label, take, key="interact", tip=tip, why=refusal, primary=True, size=24)
        place = place.move(0, place.h + 8)
    label = tr("CRACK IT: −{core_defence}", core_defence=dive.core_defence)
    size = 28 if place.h > room.h / 2 else 24
    button(g, "crack", place, label, partial(submit, Crack()), key="confirm", why=why, primary=True, size=size)
    return place.x


def draw_idle(g: Gui, box: FRect, dive: Dive) -> None:
    """Draw the bar greyed, while a move plays out."""
    g.panel(box)
    _say(g, box.inflate(-24, -24), instruction(dive, None)[0], "")


def _say(g: Gui, room: FRect, heading: str, words: str) -> None:
    g.text(heading, (room.x + 12, room.y + 20), 26, GOLD, "head", fit=room.w - 28)
    g.paragraph(words, (room.x + 12, room.y + 42), room.w - 28, 20 if room.w > 300 or is_compact(g) else 17)


def _rotations(g: Gui, room: FRect, dive: Dive, board: Board, submit: Submit) -> float:
    ways = sorted(ways_to_lay(dive), key=lambda way: tuple(lean(dive, way)))
    left = room.right - len(ways) * (room.h + 8) + 8
    for k, way in enumerate(ways):
        box = FRect(left + k * (room.h + 8), room.y, room.h, room.h)
        if over := g.control(f"rotation {way.turns}", box, partial(submit, Lay(way.turns)), key=f"die {k + 1}"):
            board.turns = way.turns
        plate(g, box, over, chosen=board.turns == way.turns)
        pieces.tile(g, way.tile, box.center, room.h - 16, way.turns)
        g.keycap(button_names.cap(f"die {k + 1}"), (box.x + 6, box.y + 16), TEXT)
    return left


def _race_odds(dive: Dive, frozen: int) -> str:
    """The odds of a race in words, over the same cycles whether or not the ICE is frozen so that they compare."""
    cycles = dive.routes[dive.core.at].cycles if dive.core and dive.core_in_reach else AHEAD
    chance = 1 - arrival_chance(map(dive.distance, dive.ice), cycles, frozen)
    return tr_plural(
        "{chance} to outlast {count} cycle", "{chance} to outlast {count} cycles", cycles, chance=percent(chance)
    )


def _ice_choices(dive: Dive) -> list[Choice]:
    cost = dive.fight_cost(dive.ice[-1].rating)
    price = tr_plural("Destroy it for {count} cycle", "Destroy it for {count} cycles", cost)
    after = (
        tr("{chance} that other ICE arrives", chance=percent(risk))
        if (risk := ice_risk(dive, cost))
        else tr("Leaves {left} on the clock", left=max(dive.left - cost, 0))
    )
    choices = [
        Choice("fight", Fight(), tr("FIGHT"), price, after),
        Choice("race", Race(), tr("RACE"), tr("Free, but it starts to run"), _race_odds(dive, dive.frozen)),
    ]
    if Skill.FREEZE in dive.terms.skills:
        start = tr_plural("Race, with {count} cycle's start", "Race, with {count} cycles' start", FREEZE)
        choices.append(Choice("freeze", Race(True), tr("FREEZE"), start, _race_odds(dive, FREEZE)))
    if Program.DECOY in dive.programs:
        choices.append(
            Choice("decoy", Decoy(), tr("DECOY"), tr("Be rid of all ICE, free"), tr("Uses the program up"))
        )
    return choices


def _load_choice(dive: Dive, program: Program) -> Choice:
    is_idle = program is Program.DECOY and not dive.holds_ice
    words = tr("No ICE here, but it keeps for a later dive.") if is_idle else PROGRAM_BLURBS[program]
    words = tr("Already loaded") if program in dive.programs else words
    return Choice(
        f"load {program.value}", Load(program), str(program).upper(), words, tip=tooltip(program.value, BOOK)
    )


def _choices(g: Gui, room: FRect, choices: list[Choice], match: Match, submit: Submit) -> float:
    """Draw a card for each answer, at the right of the bar. Returns where the cards begin."""
    width = min((room.w + 8) // len(choices) - 8, CHOICE)
    left = room.right - len(choices) * (width + 8) + 8
    for k, choice in enumerate(choices):
        box, why = FRect(left + k * (width + 8), room.y, width, room.h), str(match.check(choice.command) or "")
        act, key = partial(submit, choice.command), f"die {k + 1}"
        plate(g, box, g.control(choice.id, box, act, tip=choice.tip, why=why, key=key, once=True), greyed=bool(why))
        g.keycap(button_names.cap(key), (box.right - 12, box.y + 24), anchor="midright")
        if isinstance(choice.command, Pick):
            pieces.tile(g, choice.command.tile, (box.x + 50, box.centery), 84)
            g.paragraph(choice.title, (box.x + 100, box.y + 44), width - 108, 19, TEXT, "bold")
            continue
        g.text(choice.title, (box.x + 16, box.y + 26), 24, DIM if why else TEXT, "head", fit=width - 56)
        if choice.odds:
            g.text(choice.words, (box.x + 16, box.y + 58), 18, DIM if why else MUTED, fit=width - 28)
            odds = tr("Not possible") if why else choice.odds
            g.text(odds, (box.x + 16, box.y + 84), 18, SHOT if why else GOLD, "bold", fit=width - 24)
        else:
            g.paragraph(choice.words, (box.x + 16, box.y + 46), width - 28, 18, MUTED)
    return left
