"""The player's squads, kept from one launch to the next."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from game.engine.codec import Record, record
from game.paths import user_root
from game.rules.skirmish.units.squads import DEFAULT_SQUAD, Recruit, Squad
from game.session.user_files import merge_items
from game.translation import tr

NAMES = (tr("Shrike"), tr("Vex"), tr("Glitch"), tr("Tallow"), tr("Ash"), tr("Jinx"), tr("Static"), tr("Suture"))
"""What agents are called until the player names them, by their place in the squad."""
FIRST_SQUAD = replace(
    DEFAULT_SQUAD,
    recruits=tuple(
        replace(recruit, name=name) for recruit, name in zip(DEFAULT_SQUAD.recruits, NAMES, strict=False)
    ),
)


def fresh_name(recruits: Sequence[Recruit]) -> str:
    """A name that none of them has. Their squad must have room for another."""
    return next(name for name in NAMES if all(recruit.name != name for recruit in recruits))


@record("squads")
class SavedSquads(Record):
    """The player's squads. `chosen` is the index of the one that takes the field."""

    squads: tuple[Squad, ...] = (FIRST_SQUAD,)
    chosen: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.chosen < len(self.squads):
            raise ValueError(f"squad {self.chosen + 1} is chosen, of {len(self.squads)}")
        if fault := next(filter(None, (squad.fault() for squad in self.squads)), None):
            raise ValueError(fault)

    @property
    def current(self) -> Squad:
        return self.squads[self.chosen]

    def with_current(self, squad: Squad) -> "SavedSquads":
        return replace(self, squads=(*self.squads[: self.chosen], squad, *self.squads[self.chosen + 1 :]))

    def with_another(self) -> "SavedSquads":
        """A copy of the current squad, chosen in its place."""
        taken = {squad.name for squad in self.squads}
        name = next(name for k in range(2, len(taken) + 3) if (name := tr("Squad {number}", number=k)) not in taken)
        return SavedSquads((*self.squads, replace(self.current, name=name)), len(self.squads))

    def with_change(self, before: "SavedSquads", after: "SavedSquads") -> "SavedSquads":
        """These squads, with a change that was made to an older view of them."""
        if self == before:
            return after
        squads = merge_items(before.squads, after.squads, self.squads)
        if after.current in squads:
            return SavedSquads(squads, squads.index(after.current))
        return SavedSquads(squads or after.squads, min(after.chosen, max(len(squads) - 1, 0)))

    def without_current(self) -> "SavedSquads":
        return SavedSquads(self.squads[: self.chosen] + self.squads[self.chosen + 1 :], max(self.chosen - 1, 0))


def squads_file() -> Path:
    return user_root() / "squads.json"
