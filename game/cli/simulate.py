"""`hardwired simulate`"""

import io
import json
import sys
from argparse import Namespace
from pathlib import Path

from game.cli import pictures, progress
from game.cli.challenge import find_at_challenge
from game.cli.main import BAD_FILE, Failure
from game.content import skirmish
from game.content.library import Listing, find_save, mode_called
from game.content.simulation import Figure, Report, Simulation, interval, simulate
from game.rules.skirmish.house_rules import HouseRules
from game.session import saves
from game.session.store import StoreError

FOR_ONE_MODE = {
    "--booklet": ("skirmish", "a mission"),
    "--bot rush": ("skirmish", "a mission"),
    "--bot easy": ("war", "a battle"),
}


def run(options: Namespace) -> None:
    games, saved = options.games, find_save(options.mission)
    listing = Listing(options.mission, "saved", "") if saved else find_at_challenge(options)
    if options.heat_map and listing.mode != "skirmish":
        kind = "a save" if saved else f"of the {listing.mode} mode"
        raise Failure(f"a heat map needs a mission, and {options.mission} is {kind}")
    if options.heat_map and options.heat_map.suffix.lower() != ".png":
        raise Failure(f"{options.heat_map} is no name for the heat map; end it in .png")
    simulation = _simulation_from(saved, options) if saved else _simulation(listing, options)
    report = simulate(simulation, games, options.seed, options.jobs, lambda done: progress.show(done, games))
    low, high = interval(report.wins, games)
    figures = [
        Figure("games", f"Games by the {options.bot} bot", games),
        Figure("wins", "Wins", report.wins),
        Figure("win_rate", "Win rate, %", round(100 * report.wins / games, 1)),
        Figure("win_rate_interval", "Its 95% interval", [round(100 * low, 1), round(100 * high, 1)]),
        *report.figures,
        Figure("seconds", "Seconds", report.seconds),
        Figure("digest", "Digest", report.digest),
    ]
    if options.json:
        print(json.dumps({figure.key: figure.value for figure in figures}))
    else:
        width = max(len(figure.label) for figure in figures)
        for figure in figures:
            print(f"{figure.label:{width}}  " + f"\n{'':{width + 2}}".join(_lines(figure)))
    if options.heat_map:
        _write_heat_map(listing, report, options.heat_map)


def _refuse_other_modes_options(mode: str, options: Namespace) -> None:
    for option in (f"--bot {options.bot}", *["--booklet"] * options.booklet):
        needed, content = FOR_ONE_MODE.get(option, (mode, ""))
        if mode != needed:
            raise Failure(f"{option} needs {content}, and {options.mission} is of the {mode} mode")


def _simulation(listing: Listing, options: Namespace) -> Simulation:
    _refuse_other_modes_options(listing.mode, options)
    if options.booklet:
        return skirmish.simulation(listing, options.bot, HouseRules(by_the_booklet=True))
    return mode_called(listing.mode).simulation(listing, options.bot)


def _simulation_from(path: Path, options: Namespace) -> Simulation:
    if options.booklet:
        raise Failure("a save keeps the house rules that it began with, so it takes no --booklet")
    if options.challenge:
        raise Failure("a save keeps the challenge that it began with, so it takes no --challenge")
    try:
        save, notice, _ = saves.load(path)
    except StoreError as error:
        raise Failure(str(error), BAD_FILE) from error
    if notice:
        print(notice, file=sys.stderr)
    if not (save.snapshot.stack or save.outer):
        raise Failure(f"{path}: this game is over, so there is nothing to play on from", BAD_FILE)
    _refuse_other_modes_options(mode := (save.outer or save).label.mode, options)
    return mode_called(mode).simulation_from(save, options.bot)


def _lines(figure: Figure) -> list[str]:
    if figure.key == "win_rate_interval" and isinstance(figure.value, list):
        return [" to ".join(map(str, figure.value))]
    if isinstance(figure.value, dict):
        return [f"{name}: {count}" for name, count in figure.value.items()] or ["none"]
    return [str(figure.value)]


def _write_heat_map(listing: Listing, report: Report, out: Path) -> None:
    # Only a picture needs pygame.
    from game.content.skirmish import PlayedMission
    from game.tiled.load import read
    from game.ui.authoring.heat_map import heat_map

    reading = read(listing.path or Path())
    assert reading.tiled is not None
    falls = [game.falls for game in report.played if isinstance(game, PlayedMission)]
    heat_map(reading.tiled, falls).save(file := io.BytesIO(), "PNG")
    pictures.write(file.getvalue(), out, reading)
