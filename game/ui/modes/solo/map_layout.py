"""Where each section that has been read stands on the map."""

from collections import defaultdict
from collections.abc import Collection
from itertools import accumulate
from statistics import fmean

from game.rules.solo.book import Book, reached

WIDEST_ROW = 5


def links(book: Book, read: Collection[int]) -> dict[int, list[int]]:
    """For each section that has been read, those of them that it leads to."""
    return {
        section.number: [target for target in dict.fromkeys(section.way.targets()) if target in read]
        for section in book.sections
        if section.number in read
    }


def _in_reading_order(leads_to: dict[int, list[int]], start: int) -> list[int]:
    """Each section before those that it leads to, as far as loops allow."""
    finished, seen = [], set[int]()
    waiting = [(number, False) for number in (*reversed(leads_to), start) if number in leads_to]
    while waiting:
        number, is_done = waiting.pop()
        if is_done:
            finished.append(number)
        elif number not in seen:
            seen.add(number)
            waiting += [(number, True), *((target, False) for target in leads_to[number])]
    return finished[::-1]


def rows(book: Book, read: Collection[int], start: int) -> list[dict[int, float]]:
    """The sections in rows, each below all that lead to it, and each act below the one before.

    A row gives each of its sections a column, counted from the middle.
    """
    leads_to = links(book, read)
    order = _in_reading_order(leads_to, start)
    place, sources = {number: k for k, number in enumerate(order)}, defaultdict[int, list[int]](list)
    for number in order:
        for target in leads_to[number]:
            sources[target] += [number] * (place[number] < place[target])
    forward = {number: [each for each in leads_to[number] if number in sources[each]] for number in order}
    laid: list[list[int]] = []
    depth: dict[int, int] = {}
    for part in _acts(book, order, forward):
        floor = len(laid)
        for number in part:
            row = max([floor, *(depth[each] + 1 for each in sources[number] if each in depth)])
            while row < len(laid) and len(laid[row]) >= WIDEST_ROW:
                row += 1
            laid += [[] for _ in range(row + 1 - len(laid))]
            laid[row].append(number)
            depth[number] = row
    across: dict[int, float] = {}
    for line in laid:
        wanted = {number: fmean([across.get(each, 0) for each in sources[number]] or [0]) for number in line}
        # A section that has a row to itself goes back to the middle, or the story would drift to one side.
        across |= _spread_out(wanted) if line[1:] else dict.fromkeys(line, 0)
    return [{number: across[number] for number in line} for line in laid]


def _spread_out(wanted: dict[int, float]) -> dict[int, float]:
    """Columns that are as near to those wanted as they can be without touching, or leaving the map."""
    order, edge = sorted(wanted, key=lambda number: (wanted[number], number)), (WIDEST_ROW - 1) / 2
    places = list(accumulate((wanted[number] for number in order), lambda before, at: max(at, before + 1)))
    shift = fmean(wanted.values()) - fmean(places)
    return {
        number: min(max(at + shift, k - edge), edge - (len(order) - 1 - k))
        for k, (number, at) in enumerate(zip(order, places, strict=True))
    }


def _acts(book: Book, order: list[int], forward: dict[int, list[int]]) -> list[list[int]]:
    """The sections, split by the last act whose first section leads to them."""
    act = dict.fromkeys(order, 0)
    for number, first in sorted(book.acts.items()):
        act |= dict.fromkeys(reached([first.number], forward) & act.keys(), number)
    return [[number for number in order if act[number] == each] for each in sorted(set(act.values()))]
