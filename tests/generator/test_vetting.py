"""Which take is kept, and the command that writes it."""

import pytest

from game.authoring.generator.layout import Attempt, MissionRequest
from game.cli.main import main
from game.content.library import Findings
from game.content.missions import check
from game.content.vetting import NoMission, vet, wins_wanted
from game.rules.skirmish.terms import Difficulty


def scripted(*takes):
    """A runner whose takes go as these strings do: W for a win, L for a loss, ? for a map that fails its check."""
    script = iter(takes)
    return lambda game, seeds: ({"W": True, "L": False, "?": None}[letter] for letter in next(script))


def test_twelve_games_must_land_within_fifteen_points_of_the_band():
    # 70-100%, 45-100% and 20-75% of twelve.
    wanted = [wins_wanted(band) for band in (Difficulty.EASY, Difficulty.STANDARD, Difficulty.HARD)]
    assert wanted == [range(9, 13), range(6, 13), range(3, 10)]


@pytest.mark.parametrize(("results", "played"), [("WWWLWWWWWWLL", 12), ("LLLWLLLLLLWW", 12), ("WLWLLWWWWWWW", 6)])
def test_a_take_is_kept_once_the_games_that_are_left_could_not_take_it_out_of_the_band(results, played):
    # Hard is 3 to 9 wins of twelve, which three wins and three losses settle.
    *_, last = vet(MissionRequest(1, Difficulty.HARD), scripted(results))
    assert (last.number, last.attempt, len(last.games)) == (1, Attempt(0, 0), played)


def test_too_many_wins_add_pressure_and_too_few_take_some_back():
    reports = list(vet(MissionRequest(1, Difficulty.HARD), scripted("L" + "W" * 11, "W" + "L" * 11, "WL" * 6)))
    ends = {report.attempt: len(report.games) for report in reports}
    assert ends == {Attempt(0, 0): 11, Attempt(0, 2): 11, Attempt(0, 1): 6}


def test_a_take_whose_first_four_games_all_go_the_wrong_way_is_dropped():
    def ends(difficulty, *takes):
        return {
            each.attempt.pressure: len(each.games) for each in vet(MissionRequest(1, difficulty), scripted(*takes))
        }

    assert ends(Difficulty.HARD, "W" * 12, "L" * 12, "WL" * 6) == {0: 4, 2: 4, 1: 6}
    # A standard mission may be won every time.
    assert ends(Difficulty.STANDARD, "L" * 12, "W" * 12) == {0: 4, -2: 6}


def test_a_layout_that_fails_its_check_is_never_kept():
    *_, last = vet(MissionRequest(1), scripted("?", "W" * 12))
    assert last.attempt == Attempt(1, 0)


def test_a_hopeless_order_ends_with_a_reason():
    with pytest.raises(NoMission, match="seed 1 played as easy"):
        list(vet(MissionRequest(1, Difficulty.EASY), scripted(*["L" * 12] * 12)))


def test_the_command_writes_a_mission_that_the_simulator_agrees_about(tmp_path, capsys):
    out = tmp_path / "new" / "job.tmx"
    assert (
        main(["generate", str(out), "--seed", "2", "--difficulty", "easy", "--theme", "guard", "--jobs", "1"]) == 0
    )
    won, _, played, *_ = capsys.readouterr().out.split("won ")[1].split()
    assert check(out) == Findings() and int(won) >= 9
    assert main(["simulate", str(out), "--bot", "expert", "--games", played, "--jobs", "1", "--json"]) == 0
    assert f'"wins": {won},' in capsys.readouterr().out


@pytest.mark.parametrize(("name", "status", "cause"), [("a.png", 2, "end it in .tmx"), ("in.tmx", 1, "a folder")])
def test_a_bad_name_is_refused_before_any_game(name, status, cause, tmp_path, capsys):
    (tmp_path / "in.tmx").mkdir()
    assert main(["generate", str(tmp_path / name)]) == status
    assert cause in capsys.readouterr().err
