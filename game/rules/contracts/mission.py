"""The crew that a campaign sends to the table, and what comes back."""

from game.engine.codec import Record, record
from game.engine.world import Entities
from game.rules.challenge import Challenge
from game.rules.contracts.dive import Skill
from game.rules.contracts.twists import Twists
from game.rules.crew import Cause, Kit, Protocol
from game.rules.growth import Loot, Perk


class Loadout(Record):
    """An agent's free equipment. The campaign keeps it, and only the skirmish can read it."""

    def fault(self, extra_slots: int = 0) -> str | None:
        raise NotImplementedError


@record("contract.standing")
class Standing(Record):
    """What an agent brings to the table from a campaign. `skill` is the one that a Splicer started with.

    It has one of `perks` for each rank that it has gained, and at most `LOOT_LIMIT` items of `loot`.
    """

    noise: int = 0
    hot: bool = False
    firewall: int = 0
    wounds: int = 0
    kit: tuple[Kit, ...] = ()
    skill: Skill | None = None
    perks: tuple[Perk, ...] = ()
    loot: tuple[Loot, ...] = ()


@record("contract.crew_member")
class CrewMember(Record):
    """An agent who is sent on a mission. With no loadout it takes its protocol's usual one."""

    name: str
    protocol: Protocol
    loadout: Loadout | None = None
    standing: Standing = Standing()


@record("contract.mission_terms")
class MissionTerms(Record):
    """What a campaign asks of a mission.

    A mission has a world of its own, so it is played as a match of its own. `mission` names its map.

    A `careful` crew sees the first spawn rolls before it deploys. Each item of `loot` lies in a crate on the table.
    """

    mission: str
    seed: int
    crew: tuple[CrewMember, ...]
    careful: bool = False
    brave_by_picks: bool = False
    loot: tuple[Loot, ...] = ()
    challenge: Challenge = Challenge.NORMAL
    twists: Twists = Twists()
    table: Entities = ()
    """The mission as it was set up when the campaign began, if the game does not ship its map."""


@record("contract.homecoming")
class Homecoming(Record):
    """How an agent came out of a mission.

    It `fell` if it is down or left behind, though the campaign may yet pull it through. One that went down and was
    `revived`, or `carried_out`, has not fallen for that.

    It `used` some of the loot that it brought, which is gone, and `found` loot that it still has.

    `noise` is what made it generate Noise, if anything did. `wiped` counts the logs that it wiped (D35).
    """

    fell: bool = False
    takedowns: int = 0
    noise: Cause | None = None
    wiped: int = 0
    netcat_lost: bool = False
    skill: Skill | None = None
    used: tuple[Loot, ...] = ()
    found: tuple[Loot, ...] = ()
    revived: bool = False
    carried_out: bool = False


@record("contract.mission_result")
class MissionResult(Record):
    """How a mission ended. `crew` is in the order of the terms. `paydata` counts what was found on the table."""

    won: bool
    crew: tuple[Homecoming, ...]
    paydata: int = 0
    rivals_down: tuple[str, ...] = ()
