"""Cyrillic, Greek, Chinese and Japanese: drawn, wrapped, typed and printed."""

import io
from pathlib import Path

import pygame
import pypdfium2
import pytest

from game import fonts
from game.content.checking import findings_of
from game.content.library import Findings
from game.ui.menus.naming import Naming
from game.ui.printing.paper import Paper, Printout, paragraph
from game.ui.render import text, typeface
from tools import font_letters

SAMPLES = ("Жанна и Ёж", "Ωμέγα ψυχή", "顺义检查站", "電脳のささやき")
NO_FONT_HAS = "\u0e01"


def pixels(words, face):
    return pygame.image.tobytes(typeface.render(words, face, 30, "white"), "RGBA")


@pytest.mark.parametrize("face", fonts.FACES)
def test_each_letter_is_drawn_as_itself_and_not_as_a_box(ui, face):
    letters = sorted({*"".join(SAMPLES)} - {" "})
    assert len({pixels(letter, face) for letter in (*letters, NO_FONT_HAS)}) == len(letters) + 1
    for words in SAMPLES:
        line = typeface.render(f"Ronin {words} 3", face, 30, "white")
        assert line.size == (
            typeface.measure(f"Ronin {words} 3", face, 30),
            typeface.render("A", face, 30, "white").height,
        )


def test_japanese_gets_its_own_forms_of_shared_characters():
    assert fonts.runs("骨を", "body") == [("骨を", fonts.JAPANESE)]
    assert fonts.runs("骨头", "body") == [("骨头", fonts.CHINESE)]


@pytest.mark.parametrize("name", fonts.ALL)
def test_the_list_beside_a_font_is_what_it_holds(name):
    assert {*fonts.letters_of(name)} == {*font_letters.letters_in(name)}


def test_chinese_breaks_between_letters_but_never_before_a_stop_or_inside_a_latin_word(ui):
    words = "特工穿过顺义\uff0c来到检查站。H-SEC开火\uff01「快走\uff01」他说。" * 3
    for width in range(70, 200, 7):
        lines = text.wrapped(words, "body", 20, width)
        assert "".join(lines) == words and all(typeface.measure(line, "body", 20) <= width for line in lines)
        assert not any(line[0] in "\uff0c。\uff01」" or line[-1] == "「" for line in lines)
        assert sum(line.count("H-SEC") for line in lines) == 3


def test_an_input_method_shows_what_is_composed_and_keeps_enter_until_it_is_done(ui):
    kept = []
    ui.app.open(Naming(ui.app, "Name", "Old", 16, kept.append))
    ui.frame()
    ui.post(pygame.TEXTEDITING, text="ni hao", start=6, length=0)
    ui.key("return")
    assert ui.sees("ni hao") and not kept
    ui.type("你好")
    ui.key("return")
    assert kept == ["你好"]


def test_a_printout_holds_each_script_as_real_text():
    out = Printout(file := io.BytesIO(), Paper.A4, SAMPLES[2])
    out.flow(SAMPLES[0], [paragraph(words) for words in (*SAMPLES, SAMPLES[2] * 40)])
    out.canvas.save()
    page = pypdfium2.PdfDocument(file.getvalue())[0].get_textpage()
    assert all(words in page.get_text_range() for words in SAMPLES)
    assert max(page.get_charbox(k)[2] for k in range(page.count_chars())) < Paper.A4.value[0] - 24


@pytest.mark.parametrize("lead", ["", "EMP."])
@pytest.mark.parametrize("stop", "\uff0c\uff1a\uff1b\uff01\uff1f。")
def test_no_printed_line_begins_with_a_chinese_stop(lead, stop):
    out = Printout(file := io.BytesIO(), Paper.A4, "Stops")
    out.flow("Stops", [paragraph("特" * count + stop + "工" * 9, lead=lead) for count in range(45, 56)])
    out.canvas.save()
    lines = pypdfium2.PdfDocument(file.getvalue())[0].get_textpage().get_text_range().splitlines()
    assert len(lines) > 20 and not any(line.startswith(stop) for line in lines)


def test_a_mission_in_russian_gets_no_warning_and_its_briefing_is_drawn_in_letters(ui):
    path = Path(__file__).parents[1] / "tiled" / "misread" / "map-russian.tmx"
    assert findings_of(str(path)) == Findings()
    ui.post(pygame.DROPFILE, file=str(path))
    ui.frame(2)
    for words in ("Ночная работа 夜班", "Скопируйте файл."):
        assert ui.sees(words)
        for face in fonts.FACES:
            assert pixels(NO_FONT_HAS, face) not in {pixels(letter, face) for letter in words + words.upper()}


def test_letters_that_no_font_has_are_found():
    assert fonts.missing_letters(f"{' '.join(SAMPLES)} é {NO_FONT_HAS}\n{NO_FONT_HAS}") == [NO_FONT_HAS]


def test_the_credits_show_the_notice_and_the_licence_of_each_font_and_library(ui):
    ui.click("credits")
    assert ui.sees("Patrick Todoroff")
    for title, words in (("Notice", "but not sold"), ("Tektur", "Open Font"), ("pytmx", "LESSER GENERAL")):
        ui.click(f"document {title}")
        assert ui.sees(words)


def test_in_chinese_the_stops_that_join_parts_are_wide_and_numbers_keep_theirs(monkeypatch):
    def drawn(words):
        return "".join(part for part, _ in fonts.runs(words, "body"))

    assert drawn("伯劳: 闪光弹, EMP") == "伯劳: 闪光弹, EMP"
    monkeypatch.setattr(fonts, "is_translated", lambda: True)
    assert drawn("伯劳: 闪光弹, EMP") == "伯劳\uff1a闪光弹\uff0cEMP"
    assert drawn("期望 2.8 次. 于 12:30。 好") == "期望 2.8 次。于 12:30。好"
    assert drawn("東京の夜, Ronin") == "東京の夜, Ronin"
    assert fonts.runs("“好”", "body") == [("“好”", fonts.CHINESE)]


def test_a_greek_name_in_capitals_loses_its_accents():
    for name, capitals in (
        ("Ωμέγα ψυχή", "\u03a9\u039c\u0395\u0393\u0391 \u03a8\u03a5\u03a7\u0397"),
        ("Émile", "ÉMILE"),
    ):
        assert "".join(part for part, _ in fonts.runs(name.upper(), "head")) == capitals
    assert "".join(part for part, _ in fonts.runs("Άλφα", "head")) == "Άλφα"
