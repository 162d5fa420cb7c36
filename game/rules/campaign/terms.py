"""The campaign's words."""

from game.engine.machine import RefusalReason
from game.engine.terms import Term


class MoveName(Term):
    CONTRACTS = "Contracts"
    MAINTAIN_SOTA = "Maintain SOTA"
    BURN_CREDIT = "Burn Credit"
    DARK_AND_SILENT = "Dark and Silent"
    OPEN_MARKET = "Open market"
    FIND_A_BUYER = "Find a Buyer"
    CRED = "Let Your Cred Speak"
    SIDE_JOB = "Side job"


class Option(Term):
    """What a roll can leave the player to pick."""

    QUIETER = "Noise drops by 1"
    UNTRACED = "Only your rough location"
    THRIFT = "Keep the Credit"
    BETTER_PRICE = "Push the price"
    DISCREET = "No Noise"
    PAY = "Lose 1 Credit"
    BE_HEARD = "Generate Noise"
    CAREFUL = "Careful"
    RELIABLE = "Reliable"


class Reason(Term):
    """Why Credit changed."""

    PAY = "the job's pay"
    CONTRACTS = "contracts"
    UPKEEP = "upkeep"
    REFUND = "a bargain on upkeep"
    KIT = "kit"
    HIDING = "going dark"
    THRIFT = "keeping the cost down"
    SIDE_JOB = "a side job"
    WAR = "the open war"
    CHOICE = "a choice"


class Relief(Term):
    """Why Noise dropped."""

    FADED = "it fades"
    HIDING = "going dark"
    WIPED = "wiped logs"
    CHOICE = "a choice"
    WAR = "the open war"


class Risk(Term):
    """How hard a job is, from least to most."""

    INTRO = "Intro"
    EASY = "Easy"
    STANDARD = "Standard"
    HARD = "Hard"

    @property
    def rank(self) -> int:
        return list(Risk).index(self)


class Reputation(Term):
    """What a choice makes a patron think of the crew."""

    CAREFUL = "Careful"
    RELIABLE = "Reliable"
    WARY = "Wary"


class Portrait(Term):
    """The shipped portraits, and whose each is."""

    OKADA = "Director Okada"
    AUNTIE = "Auntie Lam"
    VERGE = "Colonel Verge"
    PELL = "Dr Pell"
    MOTH = "Moth"


class Why(RefusalReason):
    NOT_NOW = "That cannot be done now"
    NOT_CREW = "That agent is not in the crew"
    NO_OFFER = "There is no such offer"
    PICK = "Pick {number} of the options"
    DONE = "{name} has done that already in this downtime"
    UPKEEP_FIRST = "The crew must roll its upkeep first"
    UPKEEP_DONE = "The crew has rolled its upkeep already"
    PICKING = "{name} has options to pick first"
    NO_PICKS = "That agent has nothing to pick"
    NO_PROMOTION = "{name} cannot take that perk now"
    NOT_IN_STASH = "The stash holds no {loot}"
    NOT_CARRIED = "{name} does not carry that"
    CARRIES_ONE = "{name} carries one of those already"
    HANDS_FULL = "{name} carries {number} items of loot, and can take no more"
    NO_CHOICE = "There is no such choice"
    TOO_POOR = "{name} has too little Credit"
    TOO_LITTLE_PAYDATA = "That takes {number} Paydata"
    NO_LOOT = "The crew has no loot to give"
    NO_TIME = "{name} has no time slot left"
    NO_CONTRACT = "{name} has no such contract"
    CANNOT_SPEND = "{name} can spend 0 to {number} Credit"
    NO_CREDIT = "{name}'s Credit can fall no lower"
    NOTHING_TO_HIDE = "{name} has no Noise and is not hot"
    HAS_KIT = "{name} has {other} already"
    KIT_FULL = "{name} has {number} pieces of kit, and can keep no more"
    ONE_SKILL = "{name} has bought an ICE skill already"
    NO_PAYDATA = "Choose Paydata that the crew holds"
    ONE_SIDE_JOB = "The crew has had its side job for this downtime"
    PAID = "That job has paid already"
    WAR_CHEST = "The crew can put 0 to {number} Paydata into the war"
    NAME = "A name needs 1 to {number} characters, and must be nobody else's"
    LOADOUT = "{name}"
    BAD_REPORT = "A report must account for each of the {number} agents"
