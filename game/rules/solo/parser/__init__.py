"""From a book's bytes to a `Book`, or to findings by line. A book is only ever matched against patterns."""

from typing import NamedTuple

from game.rules.solo.book import Book
from game.rules.solo.parser.routes import check_routes
from game.rules.solo.parser.sections import Draft
from game.rules.solo.parser.text import SIZE_LIMIT, Fault, Findings, lines_of

__all__ = ["SIZE_LIMIT", "Reading", "read"]


class Reading(NamedTuple):
    """A parsed book and its findings. There is a book exactly when there are no errors."""

    book: Book | None
    errors: tuple[str, ...]
    warnings: tuple[str, ...]


def read(data: bytes, name: str) -> Reading:
    """Parse a book. `name` is the title of a book that gives itself none."""
    findings = Findings()
    try:
        lines = lines_of(data)
    except Fault as fault:
        return Reading(None, (str(fault),), ())
    draft = Draft(name, findings)
    draft.read(lines)
    check_routes(draft, findings)
    return Reading(None if findings.errors else draft.bound(), findings.listed(True), findings.listed(False))
