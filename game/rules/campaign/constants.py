"""The campaign's numbers."""

from game.rules.challenge import Challenge
from game.rules.crew import Kit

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
WIN_BONUS = 1
CLEAN_WIN_BONUS = 2
"""Added to the roll on the way home and to both rolls of upkeep. A win is clean if nobody fell."""
SURE_UPKEEP = 3
"""The modifier at which Maintain SOTA hits eleven times in twelve."""
RANK_EXPERIENCE = (2, 8, 15, 21)
"""What each promotion takes, in all."""
TAKEDOWNS_A_POINT = 5
GRIT = (0, 1, 1, 2, 2)
"""Added to the roll to pull through, by rank."""
SECOND_CHANCE_PERKS = 3
"""The perks from which an agent rolls a 1 again, once."""
MOST_SCARS = 2
RIVAL_RESTS = 1
"""The jobs for which a rival stays away after a meeting."""
FIRST_CREDIT = {Challenge.RELAXED: 1, Challenge.NORMAL: 0, Challenge.BRUTAL: 0}
PULL_THROUGH_HELP = {Challenge.RELAXED: 2, Challenge.NORMAL: 0, Challenge.BRUTAL: -1}
INHERITED_PERCENT = {Challenge.RELAXED: 100, Challenge.NORMAL: 50, Challenge.BRUTAL: 0}
"""How much of a dead agent's experience its successor starts with."""
