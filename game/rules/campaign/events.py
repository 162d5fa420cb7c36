"""What can happen between missions."""

from game.engine.codec import record
from game.engine.machine import Event
from game.rules.campaign.terms import MoveName, Option, Reason, Relief
from game.rules.crew import Cause, Kit
from game.rules.growth import Loot, Perk
from game.rules.moves import Check, Grade


class News(Event):
    """The base of the campaign's own events, as against a side job's or the war's."""


@record("campaign.rolled")
class Rolled(News):
    agent: int
    move: MoveName
    check: Check
    faces: tuple[int, ...]

    @property
    def grade(self) -> Grade:
        return self.check.grade(self.faces)


@record("campaign.job_ended")
class JobEnded(News):
    number: int
    title: str
    won: bool


@record("campaign.trail_rolled")
class TrailRolled(News):
    agent: int
    face: int
    ghost: int
    tailed: bool
    bonus: int = 0


@record("campaign.pull_through_rolled")
class PullThroughRolled(News):
    agent: int
    face: int
    needs: int
    lives: bool


@record("campaign.noise_rose")
class NoiseRose(News):
    agent: int
    by: int
    to: int
    cause: Cause


@record("campaign.noise_fell")
class NoiseFell(News):
    agent: int
    by: int
    to: int
    relief: Relief


@record("campaign.credit_changed")
class CreditChanged(News):
    """An agent's Credit has changed. `by` is what was due, and `lost` the part of it that the limits cut off."""

    agent: int
    by: int
    to: int
    reason: Reason
    lost: int = 0


@record("campaign.heat_changed")
class HeatChanged(News):
    agent: int
    hot: bool


@record("campaign.sota_settled")
class SotaSettled(News):
    agent: int
    sota: bool


@record("campaign.soured")
class Soured(News):
    agent: int
    contract: str


@record("campaign.contract_gained")
class ContractGained(News):
    agent: int
    contract: str


@record("campaign.kit_gained")
class KitGained(News):
    agent: int
    kit: Kit


@record("campaign.paydata_gained")
class PaydataGained(News):
    name: str


@record("campaign.paydata_expired")
class PaydataExpired(News):
    name: str


@record("campaign.sold")
class Sold(News):
    agent: int
    names: tuple[str, ...]
    boost: int


@record("campaign.known_as")
class KnownAs(News):
    agent: int
    patron: str
    reputation: Option | None


@record("campaign.died")
class Died(News):
    """An agent has died. `noise` is what the successor inherits."""

    agent: int
    successor: int | None
    noise: int = 0


@record("campaign.side_job_ended")
class SideJobEnded(News):
    agent: int
    won: bool
    rescued: bool


@record("campaign.war_ended")
class WarEnded(News):
    """The war is over. `outcome` is 1, 0 or -1."""

    outcome: int
    fought: bool


@record("campaign.promoted")
class Promoted(News):
    agent: int
    perk: Perk


@record("campaign.trained")
class Trained(News):
    """An agent has gained experience."""

    agent: int
    by: int


@record("campaign.hurt")
class Hurt(News):
    """An agent will start the next job with a wound."""

    agent: int


@record("campaign.loot_gained")
class LootGained(News):
    """`agent` carries it. With 0 it is in the stash."""

    agent: int
    loot: Loot


@record("campaign.loot_lost")
class LootLost(News):
    loot: Loot


@record("campaign.paydata_spent")
class PaydataSpent(News):
    name: str


@record("campaign.decided")
class Decided(News):
    """A dilemma has been answered. `agent` is 0 if it was about nobody."""

    agent: int
    title: str
    label: str
    result: str


@record("campaign.came_back")
class CameBack(News):
    """A choice has had its later effect."""

    agent: int
    title: str
    text: str


@record("campaign.rival_met")
class RivalMet(News):
    rival: str
    beaten: bool
