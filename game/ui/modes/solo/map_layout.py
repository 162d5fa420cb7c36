"""Where each section that has been read stands on the map."""

from collections import defaultdict
from collections.abc import Collection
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


def rows(book: Book, read: Collection[int], start: int) -> list[list[int]]:
    """The sections in rows, each below all that lead to it, and each act below the one before."""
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
        line.sort(key=lambda number: fmean([across.get(each, 0) for each in sources[number]] or [0]))
        across |= {number: k - (len(line) - 1) / 2 for k, number in enumerate(line)}
    return laid


def _acts(book: Book, order: list[int], forward: dict[int, list[int]]) -> list[list[int]]:
    """The sections, split by the last act whose first section leads to them."""
    act = dict.fromkeys(order, 0)
    for number, first in sorted(book.acts.items()):
        act |= dict.fromkeys(reached([first.number], forward) & act.keys(), number)
    return [[number for number in order if act[number] == each] for each in sorted(set(act.values()))]
