"""The open war as a mode of the library: its maps, its bots, and the lists that a player keeps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

from game.authoring.shipped_text import translated
from game.content.bots import random_bot
from game.content.library import Findings, Listing
from game.content.missions import map_files
from game.content.simulation import Figure, GameResult, Simulation, games_from
from game.engine.codec import Record, digest, record
from game.engine.machine import Command, Match
from game.paths import user_root
from game.rules.war.ai import bots
from game.rules.war.battle import Terms, new_battle
from game.rules.war.board.map_reading import Battlefield, battlefield
from game.rules.war.components import BATTLE, Army, Clock, Result
from game.rules.war.seats import COMPUTER
from game.rules.war.terms import SIDES, General, Goal
from game.rules.war.units.forces import Force
from game.session.session import Bot, Label, Save, Session
from game.tiled.load import load, orientation_of
from game.tiled.model import MapError

FIRST = "neon-crossing"
BOTS: dict[str, Callable[[int], Bot]] = {
    "random": random_bot,
    "easy": lambda seed: bots.easy,
    "naive": lambda seed: bots.naive,
    "expert": lambda seed: bots.expert,
}
COMPUTER_SEATS: dict[str, Bot] = {COMPUTER: bots.computer}


def war_bot(name: str, seed: int) -> Bot:
    """A bot for every prompt of a war: the player's by the bot named, and the computer's by its own general."""
    player = BOTS[name](seed)

    def choose(match: Match) -> Command:
        assert match.prompt is not None
        return COMPUTER_SEATS.get(match.prompt.seat(match.world), player)(match)

    return choose


@record("war.armoury")
class SavedLists(Record):
    """The player's force lists. `taught` is set once a battle has been played to its end."""

    lists: tuple[Force, ...] = ()
    taught: bool = False
    goals_taught: tuple[Goal, ...] = ()


def lists_file() -> Path:
    return user_root() / "war.json"


def open_battlefield(path: Path) -> Battlefield:
    """Load a battle's map. Raises MapError if it cannot be played on."""
    found = battlefield(load(path))
    if found.errors:
        raise MapError(path, *found.errors)
    title, briefing = (translated(text, path) for text in (found.board.title, found.board.briefing))
    return replace(found, board=replace(found.board, title=title, briefing=briefing))


@lru_cache(maxsize=256)
def _listing(name: str, path: Path, changed: int) -> Listing:
    try:
        return Listing(name, "war", translated(battlefield(load(path)).board.title, path), path=path)
    except MapError:
        return Listing(name, "war", name, path=path)


def listings() -> list[Listing]:
    found = map_files("battles")
    listed = [_listing(name, path, path.stat().st_mtime_ns) for name, path in found.items()]
    return sorted(listed, key=lambda listing: listing.name != FIRST)


def claims(path: Path) -> bool:
    return orientation_of(path) == "hexagonal"


def check(path: Path) -> Findings:
    try:
        found = battlefield(load(path))
    except MapError as error:
        return Findings(error.findings)
    return Findings(tuple(found.errors), tuple(found.warnings))


def usual_terms(field: Battlefield, enemy: General = General.NAIVE) -> Terms:
    """The map's own stock lists, with the player against a bot."""
    return Terms(field.board, field.factions, (field.lc, field.lc), (General.PLAYER, enemy))


def new_session(terms: Terms, seed: int, source: str = "") -> Session:
    return Session(Label("war", terms.board.title, source), new_battle(terms, seed), COMPUTER_SEATS)


@dataclass(frozen=True)
class PlayedBattle(GameResult):
    result: Result
    first: int


def play_game(terms: Terms, bot: str, seed: int) -> PlayedBattle:
    return play_on(new_battle(terms, seed), bot, seed)


def play_on(match: Match, bot: str, seed: int) -> PlayedBattle:
    """Play a battle to its end.

    It is won if the player's side wins; side 1, where both sides or neither are players'.
    """
    choose = war_bot(bot, seed)
    match.settle()
    while not match.over:
        match.submit(choose(match))
        match.settle()
    result, first = match.world.get(BATTLE, Result), match.world.get(BATTLE, Clock).first
    ours = min(SIDES, key=lambda side: match.world.get(side, Army).general is not General.PLAYER)
    return PlayedBattle(result.winner == ours, digest(match.snapshot()), result, first)


def _figures(played: Sequence[GameResult]) -> list[Figure]:
    games = [game for game in played if isinstance(game, PlayedBattle)]
    points = [round(sum(game.result.points[k] for game in games) / len(games), 1) for k in (0, 1)]
    first = sum(game.result.winner == game.first for game in games)
    return [
        Figure("draws", "Draws", sum(game.result.winner is None for game in games)),
        Figure("first_player_wins", "Wins by the first player", first),
        Figure("mean_points", "Mean points, for and against", points),
    ]


def simulation(listing: Listing, bot: str) -> Simulation:
    assert listing.path is not None
    return Simulation(partial(play_game, usual_terms(open_battlefield(listing.path)), bot), _figures)


def simulation_from(save: Save, bot: str) -> Simulation:
    return Simulation(games_from(save.snapshot, play_on, bot), _figures)
