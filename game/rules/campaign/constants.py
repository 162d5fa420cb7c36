"""The campaign's numbers."""

from game.rules.campaign.terms import Ending, Risk
from game.rules.crew import Kit

RISKS = (Risk.INTRO, Risk.EASY, Risk.EASY, *[Risk.STANDARD] * 5)
"""How hard each job in turn is. Where there is a third offer, it is one step harder."""
JOBS = len(RISKS)
TIME_SLOTS = 2
FADE = 2
SUREST_PULL_THROUGH = 2
"""A 1 always fails."""
LEAST_CREDIT = -2
MOST_CREDIT = 4
FIRST_CONTRACTS = 2
THIRD_CONTRACT_AFTER = 4
MOST_KIT = 4
ICE_SKILLS = (Kit.BREAKER, Kit.FREEZE, Kit.CUTOUT)
SOTA_RATINGS = (0, 1, 1, 2, 2)
"""By pieces of kit."""
PAYDATA_KEEPS = 2
"""The downtimes in which it can be sold."""
ENDINGS = (
    (True, 7, Ending.GHOSTS),
    (True, 5, Ending.LIGHTS_OUT),
    (True, 0, Ending.LAST_THROW),
    (False, 5, Ending.ONE_SHORT),
    (False, 0, Ending.NAMED),
)
"""Whether the last job was won, and the fewest wins in all. The first row that fits counts."""
