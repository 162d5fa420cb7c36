"""The README and docs/ against the game."""

import argparse
import re

import pytest

from game.authoring.maps.format import CLASSES, MAP_PROPERTIES
from game.cli.main import parser
from game.paths import data_root

ROOT = data_root()
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    assert [page for page in PAGES[1:] if f"({page.relative_to(ROOT).as_posix()})" not in prose(PAGES[0])] == []


def test_every_command_and_flag_is_in_the_manual():
    (commands,) = (action.choices for action in parser()._actions if isinstance(action, argparse._SubParsersAction))
    flags = {flag for each in commands.values() for flag in re.findall(r"--[\w-]+", each.format_help())}
    manual = prose(ROOT / "docs" / "commands.md") + prose(ROOT / "docs" / "missions.md")
    assert {*commands, *flags} - set(re.findall(r"[`[]([\w-]+)", manual)) == set()


def test_every_class_and_property_of_a_map_is_in_the_manual():
    names = {*MAP_PROPERTIES, *CLASSES, *(name for properties in CLASSES.values() for name in properties)}
    assert names - set(re.findall(r"`(\w+)`", prose(ROOT / "docs" / "maps.md"))) == set()
