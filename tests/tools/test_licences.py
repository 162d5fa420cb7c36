"""The terms that travel with the game."""

from game import fonts
from game.paths import data_root
from tools import licences


def test_every_library_has_its_licence_and_none_is_left_over():
    kept = {path.stem for path in licences.FOLDER.iterdir() if path.stat().st_size > 500}
    assert kept == {*licences.libraries(), "python", "pygame-ce-libraries"}


def test_every_font_has_its_licence():
    for path in (data_root() / "fonts").glob("*.ttf"):
        licence = fonts.font_file("").with_name(f"OFL-{path.name.partition('-')[0]}.txt")
        assert "SIL OPEN FONT LICENSE Version 1.1" in licence.read_text(encoding="utf-8")
