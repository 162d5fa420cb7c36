"""What an earlier release stored must open whole. The files in tests/stored/ are never edited."""

import json
from pathlib import Path

import pytest

from game.play.store import FORMAT
from tools.formats import breaks, listing

STORED = Path(__file__).parents[1] / "stored"


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_every_tag_field_and_name_of_a_released_format_still_reads(number):
    assert list(breaks(json.loads((STORED / str(number) / "format.json").read_text()), listing())) == []


def test_each_kind_of_break_is_noticed_and_additions_are_not():
    old = {"a": {"x!": ["int"], "y": ["RED", "BLUE"]}, "b": {}}
    assert list(breaks(old, {**old, "a": {"x": ["int", "null"], "y": ["RED", "BLUE", "GOLD"], "z": ["str"]}})) == []
    assert list(breaks(old, {"a": {"y!": ["RED"], "z!": ["str"]}})) == [
        "a.y needs a default",
        "a.z needs a default",
        "a.x no longer takes int",
        "a.y no longer takes BLUE",
        "b has gone",
    ]
