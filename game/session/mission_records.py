"""What is kept of each mission that the player has won: its medals, and the best result."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from game.engine.codec import Record, record
from game.engine.machine import Event
from game.engine.world import World
from game.paths import user_root
from game.rules.challenge import Challenge
from game.rules.skirmish.challenge import challenge_of
from game.rules.skirmish.components import MISSION, Result
from game.rules.skirmish.medals.deeds import Deeds
from game.rules.skirmish.medals.feats import earned
from game.rules.skirmish.roster import turn


@record("missions.win")
class Win(Record):
    """One win. `turn` is that in which the mission ended."""

    challenge: Challenge
    agents_lost: int
    turn: int
    wounds: int

    def beats(self, other: "Win") -> bool:
        """Whether it is at a harsher level; or else lost fewer agents, was sooner, or took fewer wounds."""
        ours, theirs = ((-win.challenge.rank, win.agents_lost, win.turn, win.wounds) for win in (self, other))
        return ours < theirs


@record("missions.record")
class MissionRecord(Record):
    """`mission` is a name from the list, or the path of a map that is not on it. `medals` are titles."""

    mission: str
    best: Win
    medals: tuple[str, ...] = ()


@record("missions.records")
class MissionRecords(Record):
    missions: tuple[MissionRecord, ...] = ()

    def of(self, mission: str) -> MissionRecord | None:
        return next((each for each in self.missions if each.mission == mission), None)

    def medals_in(self, mission: str) -> tuple[str, ...]:
        return found.medals if (found := self.of(mission)) else ()

    def with_record(self, new: MissionRecord) -> "MissionRecords":
        """The records, with the better of the two results and the medals of both."""
        if old := self.of(new.mission):
            best = new.best if new.best.beats(old.best) else old.best
            new = MissionRecord(new.mission, best, tuple(dict.fromkeys((*old.medals, *new.medals))))
        return replace(self, missions=(*(each for each in self.missions if each is not old), new))


def record_of(mission: str, world: World, events: Sequence[Event]) -> MissionRecord | None:
    """What one game adds to the records, which is nothing unless it has been won."""
    if not ((result := world.find(MISSION, Result)) and result.ending.won):
        return None
    deeds = Deeds(world, events)
    win = Win(challenge_of(world), deeds.agents_lost, turn(world), deeds.wounds)
    return MissionRecord(mission, win, tuple(medal.key for medal in earned(world, events)))


def mission_records_file() -> Path:
    return user_root() / "missions.json"
