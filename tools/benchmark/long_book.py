"""The expert on ever longer books, whose time must grow in step with their length."""

import random
from collections.abc import Iterator
from functools import partial

from game.content.solo import play_game
from game.rules.solo.book import Book
from game.rules.solo.parser import read
from tools.benchmark.timing import Result, growth, milliseconds

LENGTHS = (100, 400, 1600)
RUNS = 3
CHAPTER = """
# {0}
@flag key{0}
* Take the street -> {1}
* Take the alley -> {2}
# {1}
* Go on -> {2}
* Look round -> {3}
# {2}
@test {test} win={3} lose={4}
# {3}
* [flag key{0}] Unlock the door -> {5}
* Go back -> {1}
* Climb in -> {4}
# {4}
@credits 10
* Try again -> {2}
* Go on -> {5}
# {5}
* Slip past -> {6}
* Wait -> {7}
# {6}
* Go on -> {7}
* Give up -> {lost}
# {7}
* Go on -> {8}
# {8}
{trouble}
# {9}
@heal 4
* Go on -> {10}
"""
"""Ten sections, with forks, a loop that has two ways in, a flag and a test."""


def long_book(sections: int) -> Book:
    """A book of chapters like that one. Every other one ends in a fight."""
    chance, text = random.Random(1), '@book "Long"\n@enemy 1 "Drunk" attack=0 defence=4 boxes=1\n'
    for first in range(1, sections, 10):
        trouble = f"@fight 1 win={first + 9}" if first % 20 == 1 else f"* Go on -> {first + 9}"
        text += CHAPTER.format(
            *range(first, first + 11), test=chance.randint(5, 9), lost=sections + 2, trouble=trouble
        )
    book, errors, _ = read(f"{text}# {sections + 1}\n@end win\n# {sections + 2}\n@end lose\n".encode(), "long")
    assert book, errors
    return book


def _win(book: Book, seed: int) -> None:
    assert play_game(book, "expert", seed).won


def measure() -> Iterator[Result]:
    _win(long_book(20), 0)
    seconds = {}
    for length in LENGTHS:
        # Each run has a book of its own, so that none finds what the last worked out.
        books = [long_book(length + 10 * run) for run in range(RUNS)]
        seconds[length] = min(milliseconds(partial(_win, book, seed)) for seed, book in enumerate(books)) / 1000
        yield Result(f"The expert reads a book of {length:,} sections to its end", seconds[length], "s")
    yield growth("a section", seconds)
