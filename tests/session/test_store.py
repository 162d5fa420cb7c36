import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game import __version__
from game.rules.skirmish.units.squads import DEFAULT_SQUAD
from game.session import saves, store, user_files
from game.session.settings import Settings, Speed
from game.session.squads import SavedSquads


def test_a_write_keeps_the_last_file_as_the_backup(tmp_path):
    path = tmp_path / "new folder" / "settings.json"
    store.write(path, Settings(Speed.DOUBLE))
    store.write(path, Settings(Speed.INSTANT))
    assert store.read(path, Settings).speed is Speed.INSTANT
    assert store.read(store.backup_of(path), Settings).speed is Speed.DOUBLE


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": 1, "da', "not whole JSON, at line 1, column 15"),
        (b"\xff\xfe\x00", "not whole JSON"),
        (b"[]", "not one of the game's files"),
        (b'{"format": 1, "data": {"$": "settings", "speed": 3}}', "Settings.speed"),
        (b'{"format": 1, "data": {"$": "settings", "music_volume": -1}}', "from 0 to 100, not -1"),
    ],
)
def test_a_damaged_file_is_named_and_set_aside_and_the_backup_used(tmp_path, content, cause):
    path = tmp_path / "settings.json"
    store.write(store.backup_of(path), Settings(Speed.DOUBLE))
    path.write_bytes(content)
    settings, notice = user_files.load(path, Settings())
    assert settings.speed is Speed.DOUBLE and cause in notice and str(path) in notice
    assert (tmp_path / "settings.json.unread-1").read_bytes() == content


def test_an_illegal_squad_is_refused_by_name(tmp_path):
    path = tmp_path / "squads.json"
    store.write(path, SavedSquads())
    data = json.loads(path.read_text())
    data["data"]["squads"][0]["recruits"][0]["items"].append("NEO")
    path.write_text(json.dumps(data))
    with pytest.raises(store.StoreError, match="Shrike has 2 slots"):
        store.read(path, SavedSquads)


def test_a_folder_that_cannot_be_written_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(store.StoreError, match="cannot be written"):
        store.write(tmp_path / "file" / "settings.json", Settings())


def test_a_deleted_file_means_the_defaults_and_not_its_backup(tmp_path):
    for speed in (Speed.DOUBLE, Speed.INSTANT):
        store.write(tmp_path / "settings.json", Settings(speed))
    (tmp_path / "settings.json").unlink()
    assert user_files.load(tmp_path / "settings.json", Settings()) == (Settings(), "")


def test_a_backup_that_replaces_a_damaged_file_is_still_in_use_next_time(tmp_path):
    path = tmp_path / "settings.json"
    store.write(store.backup_of(path), Settings(Speed.DOUBLE))
    path.write_text("{")
    user_files.load(path, Settings())
    assert user_files.load(path, Settings()) == (Settings(Speed.DOUBLE), "")


@pytest.mark.parametrize(
    "content",
    [
        '{"format": 99, "release": "9.1", "data": 0}',
        '{"format": 1, "release": "9.1", "data": {"$": "settings", "speed": "WARP"}}',
        '{"format": 1, "release": "9.1", "data": {"$": "settings", "subtitles": "zh"}}',
        '{"format": 1, "data": {"$": "settings", "subtitles": "zh"}}',
    ],
)
def test_a_newer_releases_settings_are_left_whole_and_changes_are_kept_beside_them(tmp_path, content):
    (path := tmp_path / "settings.json").write_text(content)
    user_files.update(path, Settings(), lambda old: replace(old, shake=False))
    settings, notice = user_files.load(path, Settings())
    assert path.read_text() == content and not settings.shake
    assert "newer release" in notice and __version__ in notice and "damaged" not in notice
    assert ("9.1" in notice) == ("9.1" in content)


def test_a_file_that_an_indexer_holds_for_a_moment_is_written_all_the_same(tmp_path, indexer):
    store.write(tmp_path / "settings.json", Settings(Speed.DOUBLE))
    assert store.read(tmp_path / "settings.json", Settings).speed is Speed.DOUBLE


def test_what_macos_leaves_beside_a_save_is_not_listed(tmp_path):
    for name in ("a.json", "._a.json"):
        (tmp_path / name).touch()
    assert saves.files(tmp_path) == [tmp_path / "a.json"]


def test_processes_that_change_one_file_at_once_lose_nothing(home):
    script = """
import sys
from dataclasses import replace
from game.session import user_files
from game.session.settings import Settings, settings_file
for k in range(25):
    add = lambda old: replace(old, lessons_done=(*old.lessons_done, f"{sys.argv[1]}{k}"))
    user_files.update(settings_file(), Settings(), add)
"""
    copies = [
        subprocess.Popen([sys.executable, "-c", script, name], cwd=Path(__file__).parents[2]) for name in "ab"
    ]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert len(set(store.read(home / "settings.json", Settings).lessons_done)) == 50


@pytest.mark.parametrize("spelling", ["smart-ammo", "Smart Ammo", "smart_ammo", " SmartAmmo "])
def test_an_item_is_read_as_the_manual_or_the_screen_spells_it(tmp_path, spelling):
    store.write(path := tmp_path / "squads.json", SavedSquads())
    path.write_text(path.read_text().replace("SMART_AMMO", spelling).replace('"RONIN"', '"ronin"'))
    assert spelling in path.read_text() and user_files.load(path, SavedSquads(SavedSquads().squads * 2)) == (
        SavedSquads(),
        "",
    )


def test_a_squads_file_with_an_item_as_in_the_docs_is_read():
    squads = store.read(Path(__file__).with_name("squads-item-as-in-docs.json"), SavedSquads)
    assert squads.squads[0] == DEFAULT_SQUAD and squads.current.name == "Squad 2"


def test_a_setting_is_read_as_it_is_shown_and_one_with_two_values_is_refused(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"format": 1, "data": {"$": "settings", "speed": "2x", "music_volume": 30.0}}')
    assert store.read(path, Settings) == Settings(Speed.DOUBLE, music_volume=30)
    path.write_text('{"format": 1, "data": {"$": "settings", "shake": false, "shake": true}}')
    with pytest.raises(store.StoreError, match='gives "shake" two values'):
        store.read(path, Settings)
