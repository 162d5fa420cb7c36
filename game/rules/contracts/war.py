"""A battle inside a campaign: its terms and its result."""

from typing import ClassVar

from game.engine.codec import Record, record
from game.engine.machine import Frames, Match
from game.engine.terms import Term
from game.rules.contracts.request import Request


class Faction(Term):
    """A side in the open war (W32)."""

    HAN_CHOU = "Han Chou"
    ASIAN_PACIFIC = "Asian-Pacific"
    SHUNYI = "Shunyi Union"


WAR_LC = 2500
WAR_BONUS_LC = 100
MOST_WAR_PAYDATA = 3
MOST_WAR_SPIKES = 2


@record("contract.war_terms")
class WarTerms(Record):
    """All that a battle depends on (W41). Each pair is the player's and then the enemy's.

    `map` names one of the fields in `war/board/text_boards.py`. `hard` gives the enemy to the hard bot.
    """

    factions: tuple[Faction, Faction]
    lc: tuple[int, int] = (WAR_LC, WAR_LC)
    map: str = "tower-plaza"
    hard: bool = False


@record("contract.war_result")
class WarResult(Record):
    """How a war ended. `winner` is 1 for the player, 2 for the enemy, and None in a draw."""

    winner: int | None
    points: tuple[int, int]


class WarCaller(Record):
    """Whoever is waiting for a battle."""

    def returned(self, match: Match, result: WarResult) -> Frames:
        raise NotImplementedError


@record("contract.war_request")
class WarRequest(Request):
    """The player picks a list, and fights the enemy's stock list."""

    terms: WarTerms
    caller: WarCaller

    answered_by: ClassVar[str] = "war.campaign_bridge"


def war_terms(soured: int, missions_won: int, paydata: int, spiking: int, hard: bool = False) -> WarTerms:
    """The campaign's war (W38, W39). `paydata` is what the player spends, and `spiking` counts Agents."""
    if not 0 <= paydata <= MOST_WAR_PAYDATA:
        raise ValueError(f"up to {MOST_WAR_PAYDATA} Paydata can be spent on the war, not {paydata}")
    enemy = Faction.SHUNYI if soured > missions_won else Faction.HAN_CHOU
    lc = WAR_LC + WAR_BONUS_LC * paydata, WAR_LC + WAR_BONUS_LC * min(spiking, MOST_WAR_SPIKES)
    return WarTerms((Faction.ASIAN_PACIFIC, enemy), lc, hard=hard)
