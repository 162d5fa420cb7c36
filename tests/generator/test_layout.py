"""A generated map: the same for a seed, sound for any seed, and what was asked for."""

import itertools

import pytest

from game.authoring.generator import layout
from game.authoring.generator.draft import Box, Draft
from game.authoring.generator.layout import Attempt, MissionRequest, lay_out, write
from game.authoring.generator.mission_types import Theme
from game.authoring.generator.opposition import LADDER
from game.authoring.generator.tmx import tmx
from game.authoring.maps.setup import set_up
from game.content.library import Findings
from game.content.missions import check
from game.rules.skirmish import components as c
from game.rules.skirmish.terms import Difficulty, Goal
from game.tiled.load import load
from game.tiled.model import MapError

BANDS = (Difficulty.EASY, Difficulty.STANDARD, Difficulty.HARD)


def table(request, path, attempt=None):
    write(lay_out(request, attempt), path)
    return set_up(load(path))


def test_check_has_nothing_to_say_of_any_seed(soak, tmp_path):
    for seed, band in zip(range(soak or 12), itertools.cycle(BANDS)):
        write(lay_out(MissionRequest(seed, band)), tmp_path / f"{seed}.tmx")
        assert check(tmp_path / f"{seed}.tmx") == Findings(), seed


def test_a_seed_gives_one_map_and_each_seed_its_own(tmp_path):
    first, again, *others = (tmx(lay_out(MissionRequest(seed)), tmp_path) for seed in (1, 1, -1, 2, 10**30))
    assert first == again and len({first, *others}) == 4


@pytest.mark.parametrize(
    ("theme", "telling"),
    [
        (Theme.STEAL, {Goal.EXTRACT, Goal.ESCAPE}),
        (Theme.GUARD, {Goal.HOLD}),
        (Theme.BREAK, {Goal.DESTROY, Goal.ELIMINATE}),
    ],
)
def test_it_has_the_theme_and_band_asked_for_in_steps_with_a_complication(theme, telling, tmp_path):
    world = table(MissionRequest(5, Difficulty.HARD, theme), tmp_path / "a.tmx")
    mission, steps = world.get(c.MISSION, c.Mission), [step for _, step in world.all(c.Objective)]
    assert telling & {step.goal for step in steps} and any(step.after for step in steps)
    assert sum(step.paydata for step in steps if step.optional) == 1
    assert mission.difficulty is Difficulty.HARD and len(mission.briefing.splitlines()) == 2


def test_pressure_changes_the_opposition_and_leaves_the_place_alone(tmp_path):
    low, high = (
        table(MissionRequest(3), tmp_path / f"{k}.tmx", Attempt(0, k)) for k in (-len(LADDER), len(LADDER))
    )
    assert low.get(c.MISSION, c.Table) == high.get(c.MISSION, c.Table)
    assert len(low.all(c.Trooper)) < len(high.all(c.Trooper))
    waves = ([group.size * group.tier for group in world.get(c.MISSION, c.Mission).waves] for world in (low, high))
    assert all(weak < strong for weak, strong in zip(*waves, strict=True))


@pytest.mark.parametrize("prop", ["hotel", "taxi-340", "desk-ns", "container-red-ew"])
def test_a_prop_of_any_tileset_is_placed_by_the_middle_of_its_footprint(prop, tmp_path):
    draft = Draft(20, 20, "concrete")
    draft.put(prop, (9.5, 7), "It")
    write(draft, tmp_path / "a.tmx")
    (thing,) = (thing for thing in load(tmp_path / "a.tmx").things if thing.name == "It")
    assert thing.at == pytest.approx((9.5, 7), abs=0.01)
    assert not draft.is_clear(Box(9, 6.5, 1, 1)) and draft.is_clear(Box(17, 17, 1, 1))


def test_filling_a_streets_bare_corners_changes_no_rule(tmp_path, monkeypatch):
    filled = table(MissionRequest(4), tmp_path / "filled.tmx")
    monkeypatch.setattr(layout, "fill_corners", lambda draft, chance: None)
    assert table(MissionRequest(4), tmp_path / "bare.tmx").snapshot() == filled.snapshot()
    assert len(load(tmp_path / "filled.tmx").things) > len(load(tmp_path / "bare.tmx").things)


def test_a_map_that_is_moved_still_gives_its_table(tmp_path):
    before = table(MissionRequest(3), tmp_path / "a.tmx")
    moved = tmp_path / "a/long/way/down/a.tmx"
    moved.parent.mkdir(parents=True)
    (tmp_path / "a.tmx").rename(moved)
    assert set_up(load(moved)).snapshot() == before.snapshot()


@pytest.mark.parametrize("wrong", ["art/tilesets/", "maps/tilesets/my-"])
def test_the_games_tilesets_never_stand_in_for_an_authors_own(wrong, tmp_path):
    (tmp_path / "a.tmx").write_text(tmx(lay_out(MissionRequest(3)), tmp_path).replace("maps/tilesets/", wrong))
    with pytest.raises(MapError, match=r"tileset .* is missing"):
        load(tmp_path / "a.tmx")


def test_no_different_file_is_ever_written_over(tmp_path, indexer):
    path, draft = tmp_path / "a.tmx", lay_out(MissionRequest(1))
    for text, kept in (("mine", "a.tmx.bak"), ("mine too", "a.tmx.bak1")):
        path.write_text(text)
        assert write(draft, path) == tmp_path / kept
    assert write(draft, path) is None
    assert [each.read_text() for each in sorted(tmp_path.glob("*.bak*"))] == ["mine", "mine too"]
    assert len(list(tmp_path.iterdir())) == 3
