"""What an earlier release stored must open whole. The files in tests/stored/ are never edited."""

import json
from pathlib import Path

import pytest

from game.content import campaign_bots, campaign_files, campaign_sessions
from game.content.bots import play_out, random_bot
from game.engine.codec import Record, encode
from game.rules.modes import MODES
from game.session import saves, store
from game.session.replay import Replay
from game.session.session import Session
from game.session.store import FORMAT
from game.ui.opening import open_save
from tools.driver import Driver
from tools.stored.__main__ import main as store_specimens
from tools.stored.formats import PATRON_FIELDS, breaks, listing
from tools.stored.specimens import SPECIMENS

STORED = Path(__file__).parents[1] / "stored"


@pytest.mark.parametrize("folder", sorted({*map(str, range(1, FORMAT + 1)), *(f.name for f in STORED.iterdir())}))
def test_every_tag_field_and_name_of_a_released_format_still_reads(folder):
    assert list(breaks(json.loads((STORED / folder / "format.json").read_text()), listing())) == []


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
    assert list(breaks({"a": {"y": ["RED", "int"]}}, {"a": {"y": ["str"]}})) == ["a.y no longer takes RED, int"]


def test_each_patron_of_format_1_is_one_of_the_lanterns():
    old, patrons = json.loads((STORED / "1" / "format.json").read_text()), campaign_files.lantern().story.patrons
    named = {name for field in PATRON_FIELDS for name in old[field.removesuffix(".patron")]["patron!"]}
    assert len(named) == 5 and named <= {patron.key for patron in patrons}


def _finish(match, bot):
    for _ in play_out(match, bot, bot):
        pass


@pytest.mark.parametrize("path", sorted(STORED.glob("*/saves/*.json")), ids=lambda path: path.stem)
def test_a_stored_save_opens_whole_is_shown_and_is_finished_by_a_bot(path):
    save, notice, _ = saves.load(path)
    assert not notice and _holds(encode(save), store.read_data(path))
    ui = Driver((960, 540))
    open_save(ui.app, path)
    ui.frame(4)
    if save.seating.is_shared and save.label.mode == "skirmish":
        assert ui.sees("WHO IS HERE?")
        ui.click("ready")
    session = Session.resume(save)
    if (whole := session.outer or session).label.mode == "campaign":
        campaign_sessions.migrate(whole.match)
    assert ui.scene.playing().match.snapshot() == session.match.snapshot()
    ui.app.window.destroy()
    if session.outer:
        _finish(session.match, random_bot(1))
        campaign_sessions.report(session.outer, session)
        session = session.outer
    _finish(
        session.match, campaign_bots.crew_bot("random", 1) if session.label.mode == "campaign" else random_bot(1)
    )
    assert session.match.over


def _holds(now, then):
    """Everything that was stored is still there. A later release may have added fields."""
    if isinstance(then, dict):
        return all(key in now and _holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(_holds, now, then))
    return now == then


@pytest.mark.parametrize("path", sorted(STORED.glob("*/replays/*.json")), ids=lambda path: path.stem)
def test_a_stored_replay_ends_as_its_game_did(path):
    save = saves.load(path).save
    replay = Replay(save)
    replay.seek(len(replay.moments))
    assert replay.match.over and replay.match.world.snapshot() == save.snapshot.entities


@pytest.mark.parametrize("path", sorted(STORED.glob("*/kept/*.json")), ids=lambda path: path.stem)
def test_stored_settings_squads_and_lists_open_whole(path):
    assert _holds(encode(store.read(path, Record)), store.read_data(path))


def test_every_released_format_has_files_of_every_mode():
    for number in range(1, FORMAT + 1):
        labels = (saves.describe(path).label for path in (STORED / str(number) / "saves").glob("*.json"))
        assert {label.mode for label in labels} == set(MODES)


def test_the_specimens_are_all_stored_and_the_tool_will_not_write_over_them(capsys):
    folder = STORED / str(FORMAT)
    assert {path.relative_to(folder).with_suffix("").as_posix() for path in folder.glob("*/*")} == set(SPECIMENS)
    assert store_specimens([]) == 1 and "never change" in capsys.readouterr().out
