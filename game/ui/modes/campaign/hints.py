"""A campaign's orders in words, for a hint."""

from game.engine.machine import Command, Match
from game.rules.campaign.moves import Choose, Move
from game.rules.campaign.offers import JobBoard, Take
from game.rules.campaign.state import Agent
from game.rules.campaign.war import Fight
from game.translation import tr


def describe(match: Match, command: Command) -> str:
    match command:
        case Take(offer) if isinstance(match.prompt, JobBoard):
            return tr("take {title}", title=match.prompt.offers[offer].job.title)
        case Move(agent):
            return f"{match.world.get(agent, Agent).name}: {command.name}"
        case Choose(options):
            return " · ".join(map(str, options))
        case Fight(paydata):
            return tr("fight, with {paydata} Paydata", paydata=paydata)
    return tr("go on")
