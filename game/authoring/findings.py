"""Groups the findings that say the same thing of many objects."""

import re
from collections.abc import Iterable

from game.translation import tr

FEWEST_GROUPED = 5
"""Fewer are told one by one, so that each keeps its own place on the table."""
MOST_NAMED = 3
MOST_ALIKE = 8
SHOWN = 5
"""Of more than `MOST_ALIKE` findings that differ only in a name or a number."""
_SUBJECT = re.compile(r'(.{1,300}? at -?\d+\.\d", -?\d+\.\d"): (.*)', re.DOTALL)
_PARTICULARS = re.compile(r' \([^()]*\)|(?<!\d)"[^"]*"|\S*[\d/\\]\S*')


def grouped(findings: Iterable[str]) -> tuple[str, ...]:
    """One finding for each fault that many objects share, and only the first few of many that differ in a name."""
    subjects: dict[str, list[str]] = {}
    for finding in dict.fromkeys(findings):
        subject, fault = found.groups() if (found := _SUBJECT.fullmatch(finding)) else ("", finding)
        subjects.setdefault(fault, []).append(subject)
    alike: dict[str, list[str]] = {}
    for fault, whose in subjects.items():
        alike.setdefault(_PARTICULARS.sub("", fault), []).extend(_told(fault, whose))
    return tuple(finding for group in alike.values() for finding in _first_of(group))


def _told(fault: str, subjects: list[str]) -> list[str]:
    if len(subjects) < FEWEST_GROUPED:
        return [f"{subject}: {fault}" if subject else fault for subject in subjects]
    others = "; ".join(subjects[1 : 1 + MOST_NAMED])
    words = tr(
        "{fault}. The same goes for {count} more, such as {others}",
        fault=fault,
        count=len(subjects) - 1,
        others=others,
    )
    return [f"{subjects[0]}: {words}"]


def _first_of(group: list[str]) -> list[str]:
    if len(group) <= MOST_ALIKE:
        return group
    last = tr(
        "{finding}. There are {count} more findings like this", finding=group[SHOWN - 1], count=len(group) - SHOWN
    )
    return [*group[: SHOWN - 1], last]
