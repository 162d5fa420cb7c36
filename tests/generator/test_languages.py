"""A generated mission is worded in the player's language, and is the same mission in all of them."""

import os
import re
import subprocess
import sys
from datetime import date

import pytest

from game.authoring.generator.layout import MissionRequest, lay_out
from game.authoring.maps.setup import set_up
from game.content import daily
from game.rules.skirmish.components import MISSION, Mission
from game.tiled.load import load
from game.translation import in_english, tr

WORDS = ("title", "briefing", "text", "say", "speaker")
SEEDS = (0, 1, 3, 4, 5, 6, 18, 28)
"""Between them they have each plot, complication and kind of site."""


@pytest.fixture
def chinese(in_chinese):
    daily.daily_file.cache_clear()
    yield
    daily.daily_file.cache_clear()


def without_words(draft):
    def plain(properties):
        return {key: getattr(value, "at", value) for key, value in properties.items() if key not in WORDS}

    items = [(each.at, each.kind, each.prop, each.size, plain(each.properties)) for each in draft.items]
    return draft.floors, plain(draft.properties), items


def as_shown(draft):
    """Every word of it. An H-SEC's name and a speaker are translated on the screen."""
    yield from (draft.properties["title"], draft.properties["briefing"])
    for item in draft.items:
        yield tr(item.name) if item.kind in ("guard", "turret") else item.name
        yield from (item.properties.get("text", ""), item.properties.get("say", ""))
        yield tr(item.properties.get("speaker", ""))


@pytest.mark.parametrize("seed", SEEDS)
def test_in_chinese_it_has_no_english_left_and_nothing_else_changed(chinese, seed):
    draft = lay_out(MissionRequest(seed))
    assert not re.findall("[A-Za-z{}]+", " ".join(as_shown(draft)).replace("H-SEC", ""))
    assert without_words(draft) == without_words(lay_out(MissionRequest(seed), tr=in_english))


def test_the_daily_job_is_chosen_by_its_english_and_shown_in_the_players_language(chinese, monkeypatch):
    reviewed, review = [], daily.review
    monkeypatch.setattr(daily, "review", lambda tiled: reviewed.append(tiled.path.read_bytes()) or review(tiled))
    mission = set_up(load(daily.daily_file(date(2069, 9, 29)))).get(MISSION, Mission)
    assert mission.briefing.startswith("今晚") and reviewed and all(each.isascii() for each in reviewed)


def test_an_object_with_no_name_is_called_in_the_players_language():
    script = """
from game.authoring.maps.setup import set_up
from game.content.jobs import open_job
from game.rules.skirmish.components import Name
from game.rules.skirmish.roster import name
world = set_up(open_job("job-1-easy"))
print(*(name(world, entity) for entity, _ in world.all(Name)))
"""
    environment = os.environ | {"LANGUAGE": "zh", "PYTHONIOENCODING": "utf-8"}
    names = subprocess.check_output([sys.executable, "-c", script], env=environment, encoding="utf-8")
    assert "入口" in names and not re.search("[A-Za-z]", names)
