"""From a book's bytes to a `Book`, or to findings by line. A book is only ever matched against patterns."""

from typing import NamedTuple

from game.rules.solo.book import Book
from game.rules.solo.parser.draft import Draft
from game.rules.solo.parser.findings import Fault, listed
from game.rules.solo.parser.names import FindPicture, Names
from game.rules.solo.parser.no_effect import warn_of_no_effect
from game.rules.solo.parser.routes import check_routes
from game.rules.solo.parser.sections import Reader
from game.rules.solo.parser.text import SIZE_LIMIT, lines_of

__all__ = ["SIZE_LIMIT", "Fault", "Reading", "read"]


class Reading(NamedTuple):
    """A parsed book and its findings. There is a book exactly when there are no errors."""

    book: Book | None
    errors: tuple[str, ...]
    warnings: tuple[str, ...]


def read(data: bytes, name: str, find_picture: FindPicture = str, *, offers_side_jobs: bool = True) -> Reading:
    """Parse a book. `name` is the title of a book that gives itself none."""
    try:
        lines = lines_of(data)
    except Fault as fault:
        return Reading(None, (str(fault),), ())
    draft = Draft(name, Names(find_picture))
    Reader(draft).read(lines)
    # A line with a fault may have been the one that made use of something.
    is_whole = not draft.findings.errors
    check_routes(draft)
    if is_whole:
        warn_of_no_effect(draft, offers_side_jobs=offers_side_jobs)
    errors, warnings = listed(draft.findings.errors), listed(draft.findings.warnings)
    return Reading(None if errors else draft.bound(), errors, warnings)
