"""The one command that rebuilds sprites/ and sounds/."""

from itertools import combinations_with_replacement

import pytest

from game.paths import data_root
from tools import bake

ROOT = data_root()
FILES = [path for folder in ("sprites", "sounds") for path in (ROOT / folder).rglob("*") if path.is_file()]


def test_the_art_and_sound_stay_under_forty_megabytes():
    assert sum(path.stat().st_size for path in FILES) < 40_000_000


def test_every_job_has_been_baked_and_no_file_is_left_without_one():
    # A job's name starts with a folder of its files, and ends with their name or that of their own folder.
    jobs = {(name.split("/")[0], name.split("/")[-1]) for name, _ in bake.jobs(ROOT)}
    baked, strays = set(), set()
    for path in FILES:
        words = path.relative_to(ROOT).as_posix().split(".")[0].split("/")
        owners = jobs.intersection(combinations_with_replacement(words, 2))
        baked |= owners
        if not owners:
            strays.add(path.name)
    assert baked == jobs
    # These are made last, from the others.
    assert strays == {"title.jpg", "hexes-flat.png", "hexes-pointed.png"}


def test_a_name_that_nothing_has_is_refused(capsys):
    with pytest.raises(SystemExit):
        bake.main(["figures/nobody"])
    assert 'no name starts with "figures/nobody"' in capsys.readouterr().err
