import re
from pathlib import Path

from game.content.rulebook import Passage, entries, parse, summary
from game.rules.skirmish.terms import Cap, HardPoint, Item, Protocol

RULES = {f"H{number}" for number in range(1, 53)}


def test_every_rule_has_an_entry_and_a_test():
    assert {rule for entry in entries() for rule in entry.rules.split(", ")} >= RULES
    tests = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parents[1].rglob("test_*.py"))
    assert {f"H{number}" for number in re.findall(r"def test_h(\d+)_", tests)} >= RULES


def test_everything_that_can_be_chosen_is_explained():
    assert all(summary(str(term)).endswith(".") for term in (*Cap, *Item, *Protocol, *HardPoint))


def test_a_page_is_read_into_paragraphs_rulings_lists_and_tables():
    page = "# Book\n\nPreface.\n\n## One\n\n### Move (H9)\n\nGo\nfar.\n\n**Ours:** Or `not`.\n\n- a\n  b\n- c\n\n"
    (entry,) = parse(page + "| x | y |\n|---|---|\n| 1 | |\n")
    assert (entry.book, entry.chapter, entry.title, entry.rules) == ("Book", "One", "Move", "H9")
    assert entry.passages[:3] == (Passage("Go far."), Passage("Or not.", ours=True), Passage("• a b\n• c"))
    assert entry.passages[3].rows == (("x", "y"), ("1", ""))
