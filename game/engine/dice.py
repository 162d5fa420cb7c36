"""Dice as a hash of seed and counter, so that a reloaded game rolls what it would have rolled."""

import hashlib

from game.engine.codec import Record, record


@record("dice")
class Dice(Record):
    seed: int
    rolled: int = 0

    def roll(self, sides: tuple[int, ...]) -> tuple[tuple[int, ...], "Dice"]:
        """One face for each die, and the dice to use next."""
        faces = tuple(self._face(self.rolled + k, die) for k, die in enumerate(sides))
        return faces, Dice(self.seed, self.rolled + len(sides))

    def _face(self, counter: int, sides: int) -> int:
        bits = hashlib.blake2b(f"{self.seed}:{counter}".encode(), digest_size=8).digest()
        return int.from_bytes(bits, "big") % sides + 1
