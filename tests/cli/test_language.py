"""The language setting, a start that fails, and letters that no font has."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.cli import start_failure
from game.cli.main import main
from game.content.checking import findings_of
from game.paths import data_root, user_root
from game.session import store
from game.session.settings import Settings, settings_file
from game.ui import system

FIRST_WORDS = """
import game.translation as t
early = []
t._catalogue.gettext = lambda message: early.append(message) or message
from game.ui import system
system.preferred_languages = lambda: {preferred}
from game.cli.main import main, parser
parser()
from game.cli.language import choose_language
choose_language()
print(early, ascii(t.tr("SETTINGS")), t.tr("No catalogue has this"))
"""


@pytest.mark.parametrize(
    ("setting", "preferred", "is_chinese"),
    [("", ["de_DE", "zh_CN"], True), ("", ["en_GB", "zh_CN"], False), ("en", ["zh_CN"], False), ("zh", [], True)],
)
def test_the_setting_comes_before_the_systems_languages_and_before_any_word_is_translated(
    setting, preferred, is_chinese
):
    store.write(settings_file(), Settings(language=setting))
    script, environment = FIRST_WORDS.format(preferred=preferred), os.environ | {"LANGUAGE": ""}
    printed = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True).stdout
    assert printed.endswith(f"[] {'设置' if is_chinese else 'SETTINGS'!a} No catalogue has this\n")


def test_a_start_that_fails_leaves_a_log_and_shows_where_it_is(monkeypatch):
    def fail(options):
        raise OSError("the art is missing")

    shown = []
    monkeypatch.setattr("game.cli.window.run", fail)
    monkeypatch.setattr("game.cli.language.choose_language", lambda: None)
    monkeypatch.setattr(system, "show_error", shown.append)
    with pytest.raises(OSError, match="the art is missing"):
        main([])
    log = user_root() / start_failure.LOG
    assert (
        "the art is missing" in shown[0] and str(log) in shown[0] and "Traceback" in log.read_text(encoding="utf-8")
    )


def test_where_the_desktop_has_no_message_box_the_game_draws_one(monkeypatch, display):
    def refuse(*arguments, **options):
        raise pygame.error("zenity failed to launch")

    def look_and_press():
        inked.append(pygame.transform.average_color(windows[0].get_surface())[0] > 0)
        return pygame.Event(pygame.KEYDOWN)

    inked, windows, real = [], [], pygame.Window
    monkeypatch.setattr(pygame.display, "message_box", refuse)
    with pytest.raises(pygame.error):
        system.show_error("There is no screen, so nobody could close a window")
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(pygame, "Window", lambda *arguments: windows.append(real(*arguments)) or windows[0])
    monkeypatch.setattr(pygame.event, "wait", look_and_press)
    system.show_error("The game could not start.")
    assert inked == [True]


@pytest.mark.parametrize(
    ("title", "is_warned"), [("Ночной рынок 夜市", False), ("\u0e01", True), ("&#x0E01;", True)]
)
def test_check_warns_of_a_letter_that_no_font_has(tmp_path: Path, title, is_warned):
    text = (data_root() / "maps/missions/data-theft.tmx").read_text(encoding="utf-8")
    text = text.replace("Data Theft", title).replace("../tilesets", (data_root() / "maps/tilesets").as_posix())
    (path := tmp_path / "job.tmx").write_text(text, encoding="utf-8")
    found = findings_of(str(path))
    assert not found.errors and any("U+0E01" in each for each in found.warnings) == is_warned
    assert any("no font" in each for each in found.warnings) == is_warned
