"""`check SAVE` and `simulate SAVE`, on the files that the first release stored."""

import json
import shutil
from pathlib import Path

import pytest

from game.cli.main import main
from game.rules.skirmish.commands import EndPhase
from game.session import saves, store
from game.session.session import Label, Session
from tests.skirmish.table import RONIN, Table, agent, guard, named

STORED = Path(__file__).parents[1] / "stored" / "1"
MODES = {
    "battle": "war",
    "book-fight": "solo",
    "dive": "dive",
    "dive-in-mission-in-campaign": "campaign",
    "downtime": "campaign",
    "drone-control": "skirmish",
    "overwatch": "skirmish",
}


def ask(capsys, *arguments):
    status = main([*map(str, arguments), "--json"])
    return status, json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("name", MODES)
def test_a_stored_save_passes_check_and_is_played_on_without_being_written(name, capsys, tmp_path):
    path = Path(shutil.copy(STORED / "saves" / f"{name}.json", tmp_path))
    before = path.read_bytes()
    status, (entry,) = ask(capsys, "check", path)
    assert (status, entry["errors"], entry["mode"]) == (0, [], MODES[name])
    assert ("turn" in entry) == (MODES[name] == "skirmish" or "mission" in name)
    status, report = ask(capsys, "simulate", path, "--games", 1, "--bot", "random", "--jobs", 1)
    assert (status, report["games"]) == (0, 1)
    assert path.read_bytes() == before and list(tmp_path.glob("*.json*")) == [path]


def saved(table, name):
    store.write(saves.named(name), Session(Label("skirmish", "Test"), table.match, {}).save())
    return name


def test_the_turn_is_that_of_the_players_next_order(capsys):
    table = Table(agent(RONIN, 10, 10), guard(35, 35))
    assert ask(capsys, "check", saved(table, "before"))[1][0]["turn"] == 1
    table.match.submit(EndPhase())
    assert ask(capsys, "check", saved(table, "after"))[1][0]["turn"] == 2


def test_each_game_from_a_save_has_fresh_dice(capsys):
    """The turret's one shot hits half of the time, and the Ronin fails one defence in four."""
    table = Table(agent(RONIN, 10, 10), named("turret", "gun", 20, 10), turns=1)
    table.wound(table.a, 3)
    table.match.submit(EndPhase())
    _, report = ask(capsys, "simulate", saved(table, "last shot"), "--games", 400, "--jobs", 1)
    assert report["wins"] == pytest.approx(400 * 7 / 8, abs=20)


def test_a_cut_off_save_and_a_finished_game_are_refused_with_the_cause(capsys, tmp_path):
    (cut := tmp_path / "cut.json").write_bytes((STORED / "saves" / "dive.json").read_bytes()[:500])
    status, (entry,) = ask(capsys, "check", cut)
    assert status == 1 and "not whole JSON" in entry["errors"][0]
    assert main(["simulate", str(STORED / "replays" / "data-theft.json")]) == 1
    assert "this game is over" in capsys.readouterr().err
