"""A campaign's orders in words, for a hint."""

from game.engine.machine import Command, Match
from game.rules.campaign.moves import Choose, Move
from game.rules.campaign.offers import JobBoard, Take
from game.rules.campaign.state import Agent
from game.rules.campaign.war import Fight


def describe(match: Match, command: Command) -> str:
    match command:
        case Take(offer) if isinstance(match.prompt, JobBoard):
            return f"take {match.prompt.offers[offer].job.title}"
        case Move(agent):
            return f"{match.world.get(agent, Agent).name}: {command.name}"
        case Choose(options):
            return " · ".join(map(str, options))
        case Fight(paydata):
            return f"fight, with {paydata} Paydata"
    return "go on"
