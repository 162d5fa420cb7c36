"""What authors really type: each spelling gives what it means, or a finding that names the cause (S44, S45)."""

import re
from pathlib import Path

import PIL.Image
import pytest

from game.content import library, solo
from game.rules.solo.book import BOLD, BREAK, ITALIC, PICTURE, Pay
from game.rules.solo.parser import read
from game.rules.solo.sections import Choose
from game.rules.solo.state import HERO, Run
from game.rules.solo.terms import Health, Why
from game.tiled.model import MapError
from tests.solo.desk import Desk, book_of

ENDS = "\n# 2 Home\nYou made it.\n@end win\n# 3 Caught\n@end lose"
WAYS = f"\n* Run -> 2\n* Stay -> 3{ENDS}"
COP = '@enemy 1 "Cop" attack=4 defence=11 boxes=3'
FIGHT = f"\n# 1\n@fight 1 win=2 escape=3{ENDS}"


def prose(text):
    return list(Desk(f"# 1\n{text}{WAYS}").page.prose)


def test_what_is_indented_under_a_choice_belongs_to_it():
    text = f"# 1\nRain.\n* Run -> 2\n  @credits 50\n\n  You run.\n* Stay -> 3\n\t@damage 2{ENDS}"
    desk = Desk(text)
    assert (desk.sheet.credits, desk.health, desk.page.prose) == (1000, Health.UNHURT, ("Rain.",))
    desk.choose(0)
    assert (desk.sheet.credits, desk.health, desk.page.prose) == (1050, Health.UNHURT, ("You run.", "You made it."))
    stayed = Desk(text).choose(1)
    assert (stayed.sheet.credits, stayed.health) == (1000, Health.HURT), "a choice that hurts does not also heal"


@pytest.mark.parametrize(
    "choice",
    [
        "Unlock it [item key] -> 2",
        "Unlock it -> 2 [item key]",
        "Unlock [Item Key] it -> 2",
        "Unlock it [if item key] -> 2",
    ],
)
def test_a_condition_locks_a_choice_wherever_it_stands(choice):
    text = f'@item "Key" special\n# 1\n* {choice}\n* Stay -> 3{ENDS}'
    assert book_of(text) == book_of(text.replace(choice, "[item key] Unlock it -> 2"))
    assert Desk(text).why(Choose(0)) is Why.CLOSED


@pytest.mark.parametrize(
    ("typed", "paragraphs"),
    [
        ("Rain. // she is the killer", ["Rain."]),
        ("Rain.// she is\nSnow. <!-- the\nkiller -->", ["Rain. Snow."]),
        ("See https://example.org or \\// this.", ["See https://example.org or // this."]),
        ("It is *not* over, **she** knows.", [f"It is {ITALIC}not{ITALIC} over, {BOLD}she{BOLD} knows."]),
        ("*Not\nagain*, _no_.", [f"{ITALIC}Not again{ITALIC}, {ITALIC}no{ITALIC}."]),
        ("**BANG.**\n\n* * *\nLater.\n---", [f"{BOLD}BANG.{BOLD}", BREAK, "Later.", BREAK]),
        ("2 * 3 * 4, a_b_c\n\\*kept*", ["2 * 3 * 4, a_b_c *kept*"]),
        (
            "“You’re late.”\n“The tram\nwas.”\n«Oui.»\n„Ja.“",
            ['"You\'re late."', '"The tram was."', "«Oui.»", '„Ja."'],
        ),
        ("- Not a choice\n1. Nor this -> maybe", ["- Not a choice 1. Nor this -> maybe"]),
        ('@if [skill >= 99] "One."\n"Two."', []),
    ],
)
def test_prose_is_read_as_it_was_meant(typed, paragraphs):
    assert prose(typed) == paragraphs


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        *(
            (f"{mark}Run {arrow} 2", "* Run -> 2")
            for mark, arrow in [("\uf0b7\t", "\uf0e0"), ("- ", "=>"), ("1. ", "⇒")]
        ),
        ("* Run -> 2 // good end", "* Run -> 2"),
        ("* Run very\n  fast -> 2", "* Run very fast -> 2"),
        ("* Run -> home", "* Run -> 2"),
        ("* Run -> section 2.", "* Run -> 2"),
        ("*Run* -> 2", "* _Run_ -> 2"),
        ("@credits 1,000\n* Run -> 2", "@credits 1000\n* Run -> 2"),
        ("@credits: − 1 000\n* Run -> 2", "@credits -1000\n* Run -> 2"),
        ("* [credits ≥ 1,000, skill >= 5] Run -> 2", "* [credits >= 1000, skill >= 5] Run -> 2"),
        (
            "@shop backpack, automatic = 1,200, grenade\n* Run -> 2",
            "@shop backpack grenade automatic=1200\n* Run -> 2",
        ),
    ],
)
def test_a_line_reads_as_its_plain_spelling(typed, plain):
    assert book_of(f"# 1\n{typed}\n* Stay -> 3{ENDS}") == book_of(f"# 1\n{plain}\n* Stay -> 3{ENDS}")


@pytest.mark.parametrize(
    "card",
    [
        '@enemy 1 "Cop" attack = 4, defence = 11, boxes = 3, loot = knife, bandages',
        "@enemy 1, «Cop», loot=knife,bandages,attack=4; defence=11; boxes=3;",
        "@enemy 1 „Cop“ attack=4 defence=11 boxes=3 loot=knife,bandages // a comment",
        "@enemy 1 \u2018Cop\u2019 attack=4 defence=11 boxes=3 loot=knife,bandages",
    ],
)
def test_settings_may_have_commas_and_any_quotation_marks(card):
    assert book_of(card + FIGHT) == book_of(f"{COP} loot=knife,bandages{FIGHT}")


def test_a_title_keeps_its_commas_and_slashes_and_a_name_its_accents():
    book = book_of(
        f'@book Hello, World\n@item « Clé rouillée » special about="A // B"\n# 1\n@give clé-rouillée{WAYS}'
    )
    thing = book.sections[0].lines[0].effect.thing
    assert (book.title, thing.name, thing.about) == ("Hello, World", "Clé rouillée", "A // B")


def test_a_heading_above_the_first_section_is_the_title_and_markdown_files_are_listed(home):
    (home / "books").mkdir(parents=True)
    (home / "books" / "tram.md").write_text(f"# The Last Tram\n## By Me\n\nA short story.\n\n## 1. Start{WAYS}")
    assert library.find("tram").title == "The Last Tram"
    book = solo.load(solo.books()["tram"])
    assert (book.blurb, book.sections[0].title) == ((f"{BOLD}By Me{BOLD}", "A short story."), "Start")


def test_front_matter_gives_the_title_and_is_not_read_as_prose():
    book = book_of(f"---\ntitle: The Tram\ntags:\n  - draft\n---\nBlurb.\n# 1{WAYS}")
    assert (book.title, book.blurb) == ("The Tram", ("Blurb.",))


@pytest.mark.parametrize(
    ("heading", "title"),
    [("# 1: Rain", "Rain"), ("### **1. Rain** ###", "Rain"), ("# 1 — Rain", "Rain"), ("# 1 -40 ...", "-40 ...")],
)
def test_a_numbered_heading_keeps_its_title(heading, title):
    assert book_of(heading + WAYS).numbered[1].title == title


NAMED = f"""
{COP}
# The landing
* Up -> the roof
* In -> DOOR
# The Roof
@test 7 win=the-landing lose="The landing"
# door: A locked door
@fight 1 win=12
# 12
@end win
"""


def test_sections_may_have_names_and_a_book_without_a_section_1_starts_at_its_first():
    book = book_of(NAMED)
    landing, roof, door, _ = book.sections
    assert [each.title for each in book.sections] == ["The landing", "The Roof", "A locked door", ""]
    assert landing.way.targets() == (roof.number, door.number) and set(roof.way.targets()) == {landing.number}
    assert Desk(NAMED).choose(1).world.get(HERO, Run).read == (landing.number, door.number)
    edited = book_of(NAMED.replace("# The landing", "# Before\n* On -> the landing\n# The landing"))
    assert edited.sections[1:] == book.sections, "a name keeps its number, which is what records hold"


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        (NAMED.replace("-> DOOR", "-> dor"), 'line 5: there is no section "dor" (did you mean "door"?)'),
        (NAMED + "# Door\n@end win", 'line 12: section "door" has already been opened, on line 8'),
        (f"# 1 Home\n* Stay -> home{WAYS}", 'line 2: several sections have the title "home"'),
        (f"# 1\n@credits 1,5{WAYS}", 'line 2: credits must be a whole number from -999999 to 999999, not "1 5"'),
        (f"# 1\n@credits 1.000{WAYS}", "line 2: credits must be a whole number"),
        (f"{COP},5{FIGHT}", 'line 1: boxes= must be a whole number from 1 to 12, not "3,5"'),
        (f"# 1\n* Run -> 2 @damage 1\n* Stay -> 3{ENDS}", "line 2: a choice's effect goes on the next line"),
        (f"# 1\n* Run -> 2\n  @shop grenade\n* Stay -> 3{ENDS}", "line 3: @shop cannot belong to a choice"),
        (f"{COP} tactics=guard{FIGHT}", "line 1: an enemy cannot guard in every round"),
        ("# 1\n" + "@give cake\n" * 50 + WAYS, "lines 2, 3, 4, 5, 6, 7 and 44 more: there is no item"),
    ],
)
def test_what_is_ambiguous_or_wrong_is_reported_once(text, finding):
    assert [error[: len(finding)] for error in read(text.encode(), "x").errors] == [finding]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (f'@item "Key" special\n# 1\n* [item key] In -> 2{WAYS}', 'line 1: nothing gives, sells or leaves "Key"'),
        (f'@item "Key" price=5\n# 1\n@give key{WAYS}', "line 1: price= has no effect"),
        (f'@item "Hat" armour\n# 1\n@give hat{WAYS}', "line 1: this armour protects nothing"),
        (f"# 1\n@end win{ENDS}", "lines 3, 6: sections 2, 3 cannot be reached"),
        (f"{COP}\n# 1{WAYS}", "line 1: no @fight has this enemy"),
        *((f"{COP} {each}{FIGHT}", "line 1: lr=, bullets=, aim=") for each in ("lr=1", "aim=head", "armour=B2")),
        (f"{COP} tactics=attack{FIGHT}", "line 1: tactics=attack has no effect"),
        (f"@rules cover\n{COP}{FIGHT}", "line 1: aim and cover have no effect"),
        (f"@rules adrenaline\n# 1{WAYS}", "line 1: adrenaline has no effect"),
        (f"@rules\n# 1{WAYS}", "line 1: this @rules changes nothing"),
        (f"# 1\n@flag not met{WAYS}", 'line 2: no @flag sets "met"'),
        (f"# 1\n* Go -> 2\n@damage 1{WAYS}", "line 3: this happens whichever choice is taken"),
        (f"# 1\n@test 7 win=2 lose=3\n@credits 5{ENDS}", "line 3: this comes before the dice"),
        (f"# 1\n@place alley\n@place quay{WAYS}", "line 2: this picture is never seen"),
        (f"# 1\n@skill 0{WAYS}", "line 2: adding 0"),
        ("# 1\n@shop grenade\n@end win", "line 2: @shop and @heal have no effect in an ending"),
        (f"# 1{WAYS}\n@credits 5", "line 9: this has no effect, since a lost book"),
        (f"# 1\n* [item knife, not item knife] In -> 2{WAYS}", "line 2: these conditions can never all hold"),
        (f"# 1\n* [skill >= 0] In -> 2{WAYS}", "line 2: every hero has 0 or more"),
        (f"# 1\n@test 2 win=2 lose=3{ENDS}", "line 2: two dice always reach 2"),
        ("# 1\n@test 7 win=2 lose=2\n# 2\n@end win", "line 2: win= and lose= are the same"),
        ("# 1\n@noise\n@paydata 1\n@end win noise", "lines 2, 3, 4: paydata, noise and pitch= have no effect"),
        (f"# 1\n[item knife] You are armed.{WAYS}", "line 2: this condition is read as prose"),
        (f"# 1\nOuch. @damage 1{WAYS}", "line 2: an instruction in the middle of a line"),
        (f"# 1\n* Cut it [itme knife] -> 2{WAYS}", 'line 2: "[itme knife]" is read as words'),
        (f"# 1\n* Go -> 2\n* Stay -> 3\n# Act two{ENDS}", "line 4: this heading has nothing under it"),
    ],
)
def test_what_has_no_effect_gets_a_warning(text, warning):
    book, _, warnings = read(text.encode(), "x", offers_side_jobs=False)
    assert book and [each[: len(warning)] for each in warnings] == [warning]


def test_an_effect_that_is_not_indented_still_happens_on_entering():
    assert book_of(f"# 1\n* Go -> 2\n@credits 5{WAYS}").sections[0].lines[0].effect == Pay(credits=5)


@pytest.fixture
def illustrated(tmp_path):
    """Writes a book into a folder that has some pictures."""
    (tmp_path / "book" / "art").mkdir(parents=True)
    for name in ("book/art/Cover.png", "book/my hall.jpg", "cop.png", "book/unused.png"):
        PIL.Image.new("RGB", (40, 20), "red").save(tmp_path / name)
    (tmp_path / "book" / "cut.png").write_bytes((tmp_path / "cop.png").read_bytes()[:50])

    def write(text):
        (path := tmp_path / "book" / "book.md").write_text(text)
        return path

    return write


def test_a_book_has_pictures_of_its_own_and_lists_their_files(illustrated, tmp_path):
    preface = f"@picture art\\cover.PNG\n{COP} figure=../cop.png"
    path = illustrated(f"{preface}\n# 1\n![A hall](my%20hall.jpg)\n@fight 1 win=2 escape=3{ENDS}")
    cover, hall, cop = path.parent / "art" / "Cover.png", path.parent / "my hall.jpg", tmp_path / "cop.png"
    assert solo.picture_files(path) == {"art\\cover.PNG": cover, "my hall.jpg": hall, "../cop.png": cop}
    book = solo.load(path)
    first = book.sections[0]
    names = book.cover(None), first.lines[0].effect.name, first.way.enemies[0].figure
    assert all(name.startswith(PICTURE) for name in names)
    assert [Path(name.removeprefix(PICTURE)) for name in names] == [cover, hall, cop]
    assert solo.picture_files(solo.books()[solo.FIRST_BOOK]) == {}


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gone.png", "there is no picture"), ("cut.png", "cannot be read"), ("book.md", "cannot be read")],
)
def test_a_picture_that_cannot_be_shown_is_a_fault_of_its_line(illustrated, name, cause):
    path = illustrated(f"# 1\n@picture {name}{WAYS}")
    (error,) = solo.check(path).errors
    assert re.match(f"line 2: .*{cause}", error)
    with pytest.raises(MapError):
        solo.picture_files(path)
