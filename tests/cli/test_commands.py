import json
import os
import shutil
import subprocess
import sys

import pytest

from game.cli.main import main
from game.paths import data_root

BARE_MAP = """<map orientation="orthogonal" width="36" height="36" tilewidth="10" tileheight="10"><objectgroup>
<object id="1" type="deployment" x="0" y="340" width="360" height="20"/>
<object id="2" type="objective"><properties><property name="kind" value="survive"/></properties></object>
<object id="3" type="light_cover" x="150" y="0" width="5" height="100"/>
<object id="4" type="wall" x="150" y="100" width="5" height="260"/>
{}</objectgroup></map>""".format(
    "".join(
        f'<object id="1{n}" type="access_point" x="{n * 80}" y="5">'
        f'<properties><property name="number" value="{n}"/></properties></object>'
        for n in range(1, 5)
    )
)


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


def program(*arguments, **environment):
    env = {name: value for name, value in (os.environ | environment).items() if value is not None}
    return subprocess.run([sys.executable, *arguments], env=env, capture_output=True, text=True, timeout=120)


def test_list_gives_shipped_missions_and_the_users_own(run, home):
    (home / "missions").mkdir(parents=True)
    (home / "missions" / "Mine.TMX").write_text(BARE_MAP)
    rows = json.loads(run("list", "--json")[1])
    assert rows[0] == {"name": "data-theft", "mode": "skirmish", "title": "Data Theft", "difficulty": "intro"}
    assert {"name": "Mine", "mode": "skirmish", "title": "Mine", "difficulty": None} in rows
    assert {"name": "campaign", "mode": "campaign", "title": "The Lantern", "difficulty": None} in rows


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        ("5,5", "8,9", {"range": 4, "sight": True, "cover": "none", "walk": 5}),
        ("10,5", "16.5,5", {"range": 5.5, "sight": True, "cover": "light", "walk": 7.5}),
        ("10,20", "15.25,20", {"range": 4.25, "sight": False, "cover": None, "walk": None}),
    ],
)
def test_measure(run, tmp_path, start, end, expected):
    (tmp_path / "map.tmx").write_text(BARE_MAP)
    assert json.loads(run("measure", tmp_path / "map.tmx", start, end, "--json")[1]) == expected


@pytest.mark.parametrize(
    ("call", "wound"),
    [
        ("sawbones d6 --die d6", "1/4"),
        ("ronin d6 --with smart-ammo --cover light", "21/50"),
        ("ronin d8 --cover hard", "3/32"),
        ("ronin d8 --with smart-ammo --with target-system --cover hard", "273/800"),
        ("razor d8 --attack melee --with mono-blade", "91/160"),
        ("ronin d6 --attack frag", "91/120"),
        ("d6 ronin --cover hard", "1/216"),
        ("d10 razor --target-with dermal-armor", "7/160"),
        ("d10 splicer --target-with nano-shield", "21/200"),
        ("Ronin D8-Drone --attack EMP", "91/160"),
        ("ronin d8 --attack emp", "0/1"),
    ],
)
def test_the_worked_odds(run, call, wound):
    assert json.loads(run("odds", *call.split(), "--json")[1])["wound"] == wound


def test_odds_gives_the_hit_too(run):
    assert run("odds", "ronin", "d6", "--with", "smart-ammo", "--cover", "light")[1].split() == [
        *("Hit", "84.0%", "21/25"),
        *("Wound", "42.0%", "21/50"),
    ]


@pytest.mark.parametrize(
    ("call", "status", "cause"),
    [
        ("play data-thief", 1, 'did you mean "data-theft"'),
        ("measure data-theft 1,1 40,1", 2, "40,1 is off the table"),
        ("odds ronon d6", 2, 'did you mean "ronin"'),
        ("odds d6 ronin --with smart-ammo", 2, "no gear"),
        ("odds d6 ronin --attack frag", 2, "cannot throw"),
    ],
)
def test_a_wrong_call_names_its_cause(run, call, status, cause):
    code, out, err = run(*call.split())
    assert (code, out) == (status, "") and cause in err


def test_a_map_that_has_lost_its_tilesets_says_which(run, tmp_path):
    shutil.copy(data_root() / "maps" / "missions" / "data-theft.tmx", tmp_path)
    status, _, err = run("play", tmp_path / "data-theft.tmx")
    assert status == 1 and "ground.tsx" in err and "missing" in err


def test_one_seed_gives_one_digest_whatever_the_jobs_and_the_hash_seed():
    def report(seed, jobs, hash_seed):
        call = f"-m game simulate all-in-your-head --games 3 --json --seed {seed} --jobs {jobs}"
        return json.loads(program(*call.split(), PYTHONHASHSEED=hash_seed).stdout)

    first = report(1, 1, "1")
    assert first["digest"] == report(1, 2, "2")["digest"] != report(2, 2, "1")["digest"]
    assert set(first) >= {"games", "wins", "digest", "seconds", "clean_wins", "mean_turns", "hsec_phase_ms_p99"}


def test_check_reports_every_file_and_fails_if_any_has_an_error(run, tmp_path):
    good, bad = tmp_path / "good.tmx", tmp_path / "bad.tmx"
    good.write_text(BARE_MAP)
    bad.write_text(BARE_MAP.replace('type="wall"', 'type="wal" name="a&#10;b&#155;"'))
    status, out, _ = run("check", good, bad, tmp_path / "gone.tmx", "data-theft", "--json")
    rows = json.loads(out)
    assert status == 1 and [len(row["errors"]) for row in rows] == [0, 1, 1, 0]
    assert set(rows[0]) == {"file", "errors", "warnings"} and rows[1]["file"] == str(bad)
    assert run("check", good)[:2] == (0, f"{good}: ready to play\n")
    assert f'{bad}: error: wal 4 "a\\nb\\x9b" at 15.2", 23.0"' in run("check", bad)[1]


def test_help_does_not_load_pygame():
    done = program("-X", "importtime", "-m", "game", "--help")
    assert "simulate" in done.stdout and "pygame" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_it_says_so_in_one_line():
    done = program("-m", "game", DISPLAY=None, WAYLAND_DISPLAY=None, SDL_VIDEODRIVER=None, XDG_RUNTIME_DIR=None)
    assert done.returncode == 1 and done.stdout == ""
    assert len(done.stderr.splitlines()) == 1 and "no display" in done.stderr


@pytest.mark.parametrize(("name", "mode"), [("dead-letter", "solo"), ("dive-0", "dive"), ("campaign", "campaign")])
def test_what_has_no_map_says_so(name, mode, capsys):
    assert main(["measure", name, "1,1", "2,2"]) == 1
    assert capsys.readouterr().err == f"{name}: it is of the {mode} mode, and has no map\n"
