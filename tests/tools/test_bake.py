"""The one command that rebuilds sprites/ and sounds/."""

import pytest

from game.paths import data_root
from tools import bake

ROOT = data_root()


def test_the_art_and_sound_stay_under_forty_megabytes():
    files = (path for folder in ("sprites", "sounds") for path in (ROOT / folder).rglob("*") if path.is_file())
    assert sum(path.stat().st_size for path in files) < 40_000_000


def test_a_name_that_nothing_has_is_refused(capsys):
    with pytest.raises(SystemExit):
        bake.main(["figures/nobody"])
    assert 'no name starts with "figures/nobody"' in capsys.readouterr().err
