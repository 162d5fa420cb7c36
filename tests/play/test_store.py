import json

import pytest

from game.play import store
from game.play.settings import Settings, Speed
from game.play.squads import KeptSquads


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
        (b'{"format": 99, "data": 0}', "newer release"),
        (b'{"format": 1, "data": {"$": "settings", "speed": 3}}', "Settings.speed"),
        (b'{"format": 1, "data": {"$": "settings", "music_volume": -1}}', "from 0 to 100, not -1"),
    ],
)
def test_a_damaged_file_is_named_and_set_aside_and_the_backup_used(tmp_path, content, cause):
    path = tmp_path / "settings.json"
    store.write(store.backup_of(path), Settings(Speed.DOUBLE))
    path.write_bytes(content)
    settings, notice = store.recover(path, Settings())
    assert settings.speed is Speed.DOUBLE and cause in notice and str(path) in notice
    assert (tmp_path / "settings.json.unread-1").read_bytes() == content


def test_an_illegal_squad_is_refused_by_name(tmp_path):
    path = tmp_path / "squads.json"
    store.write(path, KeptSquads())
    data = json.loads(path.read_text())
    data["data"]["squads"][0]["recruits"][0]["items"].append("NEO")
    path.write_text(json.dumps(data))
    with pytest.raises(store.StoreError, match="Ronin has 2 slots"):
        store.read(path, KeptSquads)


def test_a_folder_that_cannot_be_written_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(store.StoreError, match="cannot be written"):
        store.write(tmp_path / "file" / "settings.json", Settings())
