"""The tour's checks of a language and of a gamepad can fail, and pass only what they should."""

from unittest import mock

import pytest

from game.content.rulebook import entries
from game.paths import user_root
from game.ui.kit.buttons import button
from game.ui.kit.scroll import Scroll
from game.ui.scene import Scene
from tools.driver import Driver
from tools.tour import language_checks, pad_checks
from tools.tour.text_checks import TextChecker


@pytest.fixture
def ui():
    with mock.patch("game.ui.app.Gui", TextChecker):
        driver = Driver((960, 540))
    yield driver
    driver.app.window.destroy()


def show(ui, draw):
    ui.app.open(type("Shown", (Scene,), {"draw": staticmethod(draw)})(ui.app))
    ui.frame()


def test_a_letter_that_no_font_has_is_found_on_the_screen_and_in_a_tooltip(ui):
    def draw(g):
        g.text("特工 한", (10, 20))
        g.text("Жанна ψ 骨を", (10, 60))
        g.control("tipped", (10, 100, 50, 50), tip="ก")

    show(ui, draw)
    assert language_checks.boxes(ui) == ["has a box for 한: '特工 한'", "has a box for ก: 'ก'"]


def test_english_is_found_though_a_keyword_or_the_gamebook_has_the_same_word(ui):
    missed, book = ["target", "STANDARD", "特工 Door"], "like a man checking an address"
    passed = ["H-SEC 阶段", '属性 "target"', "English · 简体中文", f"放入 {user_root() / 'books'}"]
    show(ui, lambda g: [g.paragraph(words, (0, 0), 90) for words in (*missed, book, *passed)])
    assert language_checks.untranslated(ui, "zh", False) == [f"in English: {each!r}" for each in (*missed, book)]
    assert not any(book in fault for fault in language_checks.untranslated(ui, "zh", True))


def test_hints_for_other_devices_and_buttons_out_of_reach_are_found(ui):
    scroll = Scroll("list")

    def rows(g, area):
        for k in range(5):
            button(g, f"row {k}", (area.x, area.y + 60 * k, area.w, 50), "Row", print)
        return area.y + 300

    def draw(g):
        g.text("Right click to go back", (10, 20))
        g.keycap("Q", (10, 60))
        button(g, "fine", (400, 10, 200, 50), "Fine", print, key="confirm", tip="Turn the wheel")
        scroll.draw(g, (400, 100, 200, 110), lambda area: rows(g, area))
        with g.clipped((700, 100, 200, 50)):
            button(g, "clipped", (700, 200, 200, 50), "Clipped", print)

    with pad_checks.held(ui) as pad:
        show(ui, draw)
        assert pad_checks.hints_for_other_devices(ui) == [
            "names 'click': 'Right click to go back'",
            "names 'wheel': 'Turn the wheel'",
            "shows the key 'Q'",
        ]
        assert pad_checks.out_of_reach(ui, pad) == ["the D-pad cannot reach 'clipped'"]


def test_the_rulebook_names_the_mouse_and_keys_only_in_the_entries_about_them():
    naming = {
        entry.id for entry in entries() for each in entry.passages if pad_checks.OTHER_DEVICES.search(each.text)
    }
    assert naming == set(pad_checks.ENTRIES_ABOUT_DEVICES)
