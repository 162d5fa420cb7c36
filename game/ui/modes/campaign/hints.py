"""A campaign's orders in words, for a hint."""

from game.engine.machine import Command, Match
from game.rules.campaign.dilemmas import Decide, Facing
from game.rules.campaign.downtime.plans import RollUpkeep
from game.rules.campaign.downtime.time_slots import BurnCredit
from game.rules.campaign.loot import Carry
from game.rules.campaign.moves import Choose, Move
from game.rules.campaign.offers import JobBoard, Take
from game.rules.campaign.ranks import Promote
from game.rules.campaign.state import Agent
from game.rules.campaign.war import Fight
from game.translation import tr
from game.ui.modes.campaign.words import picks_in_words, told


def describe(match: Match, command: Command) -> str:
    world, prompt = match.world, match.prompt
    match command:
        case Take(offer) if isinstance(prompt, JobBoard):
            return tr("take {title}", title=prompt.offers[offer].job.title)
        case Decide(choice) if isinstance(prompt, Facing):
            return told(world, prompt.dilemma.choices[choice].label, prompt.agent)
        case BurnCredit(agent, kit):
            return f"{world.get(agent, Agent).name}: {command.name}, {kit}"
        case Move(agent):
            return f"{world.get(agent, Agent).name}: {command.name}"
        case Promote(agent, gain) | Carry(agent, gain):
            return f"{world.get(agent, Agent).name}: {gain}"
        case Choose(_, options):
            return picks_in_words(options)[0]
        case RollUpkeep():
            return tr("roll the upkeep")
        case Fight(paydata):
            return tr("fight, with {paydata} Paydata", paydata=paydata)
    return tr("go on")
