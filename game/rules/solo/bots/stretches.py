"""The order in which a book's sections are weighed, cut into stretches that many starting points share."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

Links = Mapping[int, Sequence[int]]
"""For each section, those that it leads to."""


class Stretch(NamedTuple):
    """What can be reached from a section: all that can be from `beyond`, and then its own `sections`."""

    beyond: int | None
    sections: list[int]
    """Each comes after the ones that it leads to, as far as loops allow."""


class Stretches:
    """Only within a loop does the order change a value, and there it depends on where the loop was entered.

    So a section can stand for all that it leads to, if a search enters those loops as one from there would.
    """

    def __init__(self, links: Links) -> None:
        self._links, self._stretches = links, dict[int, Stretch]()
        self.bits = {number: 1 << k for k, number in enumerate(links)}
        self.reach = self.gathered(self.bits)
        """For each section, the bits of all that can be reached from it, its own included."""
        self._in_loops = sum(
            bit for number, bit in self.bits.items() if any(self.reach[target] & bit for target in links[number])
        )

    def gathered(self, own: Mapping[int, int]) -> dict[int, int]:
        """For each section, its `own` bits with those of every section that can be reached from it."""
        found, before = dict(own), None
        order = [number for number, is_done in self._search([*self._links], 0) if is_done]
        while found != before:
            before = dict(found)
            # Both ways, since loops carry bits against the order.
            for number in (*order, *reversed(order)):
                for target in self._links[number]:
                    found[number] |= found[target]
        return found

    def _search(self, starts: list[int], left_out: int) -> Iterator[tuple[int, bool]]:
        """Each section twice, depth first: as it is found, and when all that it leads to is done."""
        seen, waiting = set(), [(start, False) for start in starts]
        while waiting:
            number, is_done = waiting.pop()
            if is_done:
                yield number, True
            elif number not in seen and not self.bits[number] & left_out:
                yield number, False
                seen.add(number)
                waiting += [(number, True), *((target, False) for target in self._links[number])]

    def ahead(self, start: int) -> Iterator[int]:
        """The sections that can be reached from there, as they are found."""
        return (number for number, is_done in self._search([start], 0) if not is_done)

    def _ways_on(self, start: int) -> Iterator[int]:
        """The sections with no way back to `start`, as its search finds them, that lead to no loop found before."""
        found, waiting = 0, [start]
        while waiting:
            if self.bits[number := waiting.pop()] & found:
                continue
            if self.reach[number] & self.bits[start]:
                found |= self.bits[number]
                waiting += self._links[number]
                continue
            if not self.reach[number] & found & self._in_loops:
                yield number
            found |= self.reach[number]

    def starting_at(self, start: int) -> Stretch:
        if start not in self._stretches:
            beyond = max(self._ways_on(start), key=lambda number: self.reach[number].bit_count(), default=None)
            rest = self._search([start], 0 if beyond is None else self.reach[beyond])
            self._stretches[start] = Stretch(beyond, [number for number, is_done in rest if is_done])
        return self._stretches[start]
