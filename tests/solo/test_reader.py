"""The book format: S44 and S45."""

import json
import random
import re
from itertools import islice
from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli.main import main
from game.content import solo
from game.content.bots import play_out
from game.content.rulebook import entries
from game.paths import data_root
from game.rules.solo.book import Choice, Condition, Fight, Flag, Subject
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.parser import SIZE_LIMIT, read
from game.rules.solo.start import new_match
from game.text_files import decode_text
from tests.solo.desk import book_of
from tests.solo.everything import EVERYTHING

END = "\n# 2\n@end win"
ENEMY = '@enemy 1 "Ganger" attack=4 defence=11 boxes=3'
DEAD_LETTER = solo.books()[solo.FIRST_BOOK].read_text(encoding="utf-8")
MANUAL = re.search(
    r"```\n(@book.*?)```", (data_root() / "docs" / "books.md").read_text(encoding="utf-8"), re.DOTALL
)[1]


def test_only_a_leading_not_clears_a_flag():
    book = book_of(f"# 1\n@flag did not pay\n@flag not did not pay\n* On -> 2{END}")
    assert [line.effect for line in book.sections[0].lines] == [Flag("did-not-pay"), Flag("did-not-pay", False)]


def test_an_accent_is_the_same_however_it_is_stored():
    book = book_of(f'@item "Caf\u00e9" special\n# 1\n@give cafe\u0301\n* On -> 2{END}')
    assert book.sections[0].lines[0].effect.thing.name == "Caf\u00e9"


def test_s44_sections_prose_choices_and_cards():
    book = book_of("""
        @enemy 1 "Ganger" attack=4 defence=11 lr=1 boxes=3 gun=heavy-pistol bullets=1 loot=bandages
        # 1
        Rain runs down
        the stairwell.

        \\* Not a choice.
        // Not prose.
        * [ability climbing] Take the outside wall -> 3
        * Keep climbing -> 2
        # 2
        @fight 1 win=3 escape=1 interrogate=3
        # 3
        @end win paydata=2 noise
    """)
    first, fight, end = book.sections
    assert [line.effect.text for line in first.lines] == ["Rain runs down the stairwell.", "* Not a choice."]
    assert first.way.choices[0] == Choice("Take the outside wall", 3, (Condition(Subject.ABILITY, "Climbing"),))
    (card,) = fight.way.enemies
    assert fight.way == Fight((card,), win=3, escape=1, interrogate=3)
    assert (card.name, card.attack, card.defence, card.lr, card.boxes, card.bullets) == ("Ganger", 4, 11, 1, 3, 1)
    assert [thing.name for thing in card.loot] == ["Heavy pistol", "Bandages"]
    assert (end.way.won, end.way.paydata, end.way.noisy) == (True, 2, True)


def test_the_manuals_example_has_no_findings():
    assert read(MANUAL.encode(), "x")[1:] == ((), ())


def _shouted(text):
    """Everything but the author's own words."""
    text = re.sub(r"\[.*?\]", lambda found: found[0].upper(), text)
    lines = (
        re.sub(r'"[^"]*"|\S+', lambda w: w[0] if '"' in w[0] else w[0].upper(), line) for line in text.split("\n")
    )
    shouted = zip(lines, text.split("\n"), strict=True)
    return "\n".join(new if re.match(r'@(?!if)[^"]*$', old) else old for new, old in shouted)


SAVED = {
    "a BOM": lambda text: text.encode("utf-8-sig"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "curly quotes": lambda text: re.sub(r'"([^"\n]*)"', "“\\1”", text).replace("'", "’").encode(),
    "Windows-1252": lambda text: text.replace("'", "’").encode("cp1252"),
    "arrows": lambda text: text.replace("->", "→").replace(">=", "≥").encode(),
    "tabs and hard spaces": lambda text: text.replace(" ", "\xa0").replace("\n", " \n\t").encode(),
    "capitals": lambda text: _shouted(text).encode(),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_book_reads_the_same_however_it_was_saved(saved):
    data = SAVED[saved](DEAD_LETTER)
    assert data != DEAD_LETTER.encode()
    assert read(data, "x").book == book_of(DEAD_LETTER)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "prose",
    [
        "The café is shut.",
        "“Run,” she says – and you do.",
        "It costs €40, or £35.",
        "Die Tür öffnet sich, und draußen wartet Jürgen.",
        "À minuit, la fenêtre éclate près du garçon.",
        "¿Dónde está el señor Muñoz?",
        "You wait… and it’s gone.",
        "Søren går över bron.",
    ],
)
def test_a_short_books_accents_survive_each_encoding(prose, encoding):
    text = f"# 1\n{prose}\n* On -> 2{END}"
    assert read(text.encode(encoding), "x").book == read(text.encode(), "x").book is not None
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        (f"# 1\n@give bandge\n* On -> 2{END}", 'line 2: there is no item "bandge" (did you mean "bandage"?)'),
        (f"# 1\n* [ability flight] Up -> 2\n* On -> 2{END}", 'line 2: there is no ability "flight"'),
        (f"# 1\n* [flag told] Up -> 2\n* On -> 2{END}", 'line 2: there is no flag "told"'),
        (f"# 1\n@place moon\n* On -> 2{END}", 'line 2: there is no place "moon"'),
        (f"# 1\n@import os\n* On -> 2{END}", 'line 2: there is no instruction "import"'),
        (f"# 1\n@fight 4 win=2{END}", "line 2: there is no enemy 4"),
        (f"# 1\n* On -> 2\n* Off -> 9{END}", "line 3: there is no section 9"),
        (f"# 1\n* [skill >= 5] On -> 2{END}", "line 1: section 1 has no unconditional way on"),
        (f"# 1\n* On -> 2\n* In -> 3{END}\n# 3\n* Round -> 3", "line 6: no @end can be reached from section 3"),
        (f"# 1\n* On -> 2{END}{END}", "line 5: section 2 has already been opened, on line 3"),
        (f"# 1\n* On{END}", "line 2: a choice ends with ->"),
        (f"# 1\n* On -> 2\n@end win{END}", "line 3: this section already has a way on"),
        (f"# 1\n@damage 9\n* On -> 2{END}", 'line 2: levels must be a whole number from 1 to 5, not "9"'),
        (f"# 1\n@credits 1+1\n* On -> 2{END}", "line 2: credits must be a whole number"),
        (f"# 1\n@shop automatic\n* On -> 2{END}", 'line 2: "Automatic" has no price'),
        (f"# 1\n@test 7 wim=2 lose=2{END}", 'line 2: @test needs win=, and has "wim"'),
        (f"{ENEMY}\n# 1\n@fight 1 win=2 mode=gun{END}", "line 3: mode=gun needs every enemy to have a gun="),
        (f"{ENEMY} gun=knife\n# 1\n@fight 1 win=2{END}", 'line 1: "Combat knife" is not a gun'),
        (f"{ENEMY} armour=B8\n# 1\n@fight 1 win=2{END}", "line 1: armour must be a whole number from 0 to 7"),
        (f'@book "Open\n# 1\n* On -> 2{END}', "line 1: a quotation mark is not closed"),
        ("", "line 1: there is no section 1"),
        ("\0", "this is not plain text"),
        pytest.param("x" * (SIZE_LIMIT + 1), "a book may be at most 500,000 bytes", id="too large"),
    ],
)
def test_s45_a_fault_is_reported_once_by_its_line(text, finding):
    book, errors, _ = read(text.encode(), "x")
    assert book is None and [error[: len(finding)] for error in errors] == [finding]


def test_s45_check_lists_every_fault_and_finds_a_users_book_by_name(home, capsys):
    (home / "books").mkdir(parents=True)
    (home / "books" / "Mine.TXT").write_text("# 1\n@give cake\nGo -> 2\n* On -> 7")
    assert main(["check", "Mine", "--json"]) == 1
    (found,) = json.loads(capsys.readouterr().out)
    assert [each.partition(":")[0] for each in found["errors"]] == ["line 2", "line 4"]
    assert found["warnings"] == ["line 3: this is read as prose; a choice begins with *"]


def _ends_well(data):
    book, errors, _ = read(data, "x")
    assert (book is None) == bool(errors)
    return book


@given(st.binary(max_size=200) | st.text(max_size=200).map(str.encode))
def test_any_bytes_end_in_a_book_or_a_finding(data):
    _ends_well(data)


def test_a_mangled_book_ends_in_a_finding_or_in_a_book_that_plays(soak):
    chance, books = random.Random(9), 0
    sources = [re.findall(r"\w+|\W", text) for text in (MANUAL, dedent(EVERYTHING))]
    spares = [
        *sources[0],
        *sources[1],
        *'[]"=,#*@\\\n',
        "-1",
        "0",
        "99",
        "9" * 5000,
        "²",
        "٣",
        "İ",
        "\ufeff",
        "not",
    ]
    for seed in range(soak or 400):
        tokens = list(chance.choice(sources))
        for _ in range(chance.choice((1, 1, 2, 8))):
            at = chance.randrange(len(tokens))
            tokens[at : at + chance.choice((0, 1, 1, 3))] = chance.choices(spares, k=chance.choice((0, 1, 1, 2)))
        if book := _ends_well("".join(tokens).encode()):
            books += 1
            bot = solo.BOTS["expert" if books % 10 == 0 else "random"](seed)
            assert list(islice(play_out(new_match(book, Sheet(), seed), bot), 200))
    assert 0.05 < books / (soak or 400) < 0.95, "the mangling must leave both kinds"


def test_every_rule_has_an_entry_and_a_test():
    rules = {f"S{number}" for number in range(1, 56)} | {"S44a"}
    assert {rule for entry in entries() for rule in entry.rules.split(", ")} >= rules
    tests = "".join(path.read_text(encoding="utf-8") for path in (data_root() / "tests" / "solo").glob("test_*.py"))
    names = "".join(re.findall(r"def test(_\w+)", tests))
    assert {f"S{number}" for number in re.findall(r"_s(\d+a?)(?=_)", names)} >= rules
