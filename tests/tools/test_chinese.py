"""The Chinese catalogue can be used wherever the English is."""

import gettext
import re
from collections import Counter

from game.content import rulebook
from game.fonts import missing_letters
from game.paths import data_root
from game.translation import DOMAIN, LOCALE_FOLDER
from tools.catalogue import TEMPLATE, read_language
from tools.translated_screen import messages

COMPILED = gettext.translation(DOMAIN, LOCALE_FOLDER, ["zh"])


def placeholders(text):
    return set(re.findall(r"\{[^{}]*\}", text))


def test_the_catalogue_has_the_templates_messages_and_has_been_compiled():
    catalog = read_language(LOCALE_FOLDER / "zh.po")
    assert len(catalog) == TEMPLATE.read_text(encoding="utf-8").count("\nmsgid ") - 1
    for message in (each for each in catalog if each.id and any(each.string)):
        if message.pluralizable:
            assert COMPILED.ngettext(*message.id, 2) == message.string[0], message.id
        elif message.context:
            assert COMPILED.pgettext(message.context, message.id) == message.string, message.id
        else:
            assert COMPILED.gettext(message.id) == message.string, message.id


def test_a_translation_keeps_its_placeholders_and_has_no_letter_that_would_be_a_box():
    for english, chinese in messages("zh"):
        assert placeholders(chinese) - {"{count}"} == placeholders(english) - {"{count}"}, english
        assert not missing_letters(chinese), chinese


def test_no_two_entries_of_a_book_share_a_title_since_tooltips_are_found_by_it():
    for page in (data_root() / "docs" / "rules").glob("*.md"):
        entries = {
            each.id: each.title for each in rulebook.parse(page.read_text(encoding="utf-8"), COMPILED.gettext)
        }
        shared = {title for title, count in Counter(entries.values()).items() if count > 1}
        assert not {id: title for id, title in entries.items() if title in shared}
