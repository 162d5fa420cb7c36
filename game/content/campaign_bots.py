"""Bots that play a whole campaign, with its missions, side jobs and war."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.content import solo, war
from game.content.bots import BOTS as SQUAD_BOTS
from game.content.bots import play_out, random_bot
from game.content.campaign_figures import WELFARE, PlayedCampaign, Welfare, welfare
from game.content.campaign_files import Campaign
from game.content.campaign_sessions import migrate, mission_match, new_match
from game.content.simulation import with_fresh_dice
from game.engine.codec import digest
from game.engine.machine import Command, Event, Match
from game.engine.world import World
from game.rules.campaign import bots, events
from game.rules.campaign.downtime.plans import RollUpkeep
from game.rules.campaign.missions import Away, Report
from game.rules.campaign.offers import JobBoard
from game.rules.campaign.state import (
    CAMPAIGN,
    Agent,
    CrewPrompt,
    Result,
    crew,
    progress,
)
from game.rules.challenge import Challenge
from game.rules.contracts.mission import MissionTerms
from game.rules.skirmish import campaign_bridge
from game.rules.skirmish.units.squads import DEFAULT_SQUAD
from game.rules.war.campaign_bridge import at_war
from game.session.session import Bot, Save


class Style(NamedTuple):
    """A whole crew of bots: `skill` names the one for missions, side jobs and the war."""

    skill: str
    downtime: Callable[[int], Bot]


STYLES = {
    "random": Style("random", random_bot),
    "naive": Style("naive", lambda seed: bots.careless),
    "expert": Style("expert", lambda seed: bots.prudent),
    "careless": Style("expert", lambda seed: bots.careless),
}


def play_mission(terms: MissionTerms, skill: str) -> Report:
    return _finish_mission(mission_match(terms), SQUAD_BOTS[skill](terms.seed), [])


def _finish_mission(match: Match, bot: Bot, so_far: list[Event]) -> Report:
    happened = so_far + [event for step in play_out(match, bot) for event in step]
    return Report(campaign_bridge.result_of(match.world, happened))


def crew_bot(style: str, seed: int) -> Bot:
    """A bot for every prompt of a campaign. It plays each mission out, and reports how it went.

    It takes offers by lot, so that its figures are of the whole campaign and not of the safest way through.
    """
    skill, downtime = STYLES[style].skill, STYLES[style].downtime(seed)
    general, reader, by_lot = war.war_bot(skill, seed), solo.BOTS[skill](seed), random_bot(seed)

    def choose(match: Match) -> Command:
        if isinstance(match.prompt, Away):
            return play_mission(match.prompt.terms, skill)
        if isinstance(match.prompt, JobBoard):
            return by_lot(match)
        return (downtime if isinstance(match.prompt, CrewPrompt) else general if at_war(match) else reader)(match)

    return choose


def _fielded(world: World) -> list[tuple[int, int, bool, int]]:
    agents = (world.get(agent, Agent) for agent in crew(world) if progress(world).played)
    return [(agent.credit, agent.noise, agent.sota, len(agent.kit)) for agent in agents]


def play_game(
    style: str, seed: int, campaign: Campaign | None = None, challenge: Challenge = Challenge.NORMAL
) -> PlayedCampaign:
    return _play_on(new_match(DEFAULT_SQUAD, seed, campaign=campaign, challenge=challenge), style, seed, [])


def play_saved(save: Save, style: str, seed: int) -> PlayedCampaign:
    """Go on from a save with fresh dice, first finishing the mission that the crew is away on."""
    match, happened, skill = (
        migrate(with_fresh_dice((save.outer or save).snapshot, seed)),
        list[Event](),
        STYLES[style].skill,
    )
    if save.outer:
        so_far = [event for moment in save.story for event in moment.events]
        mission = with_fresh_dice(save.snapshot, ~seed)
        happened = match.submit(_finish_mission(mission, SQUAD_BOTS[skill](seed), so_far))
    elif isinstance(match.prompt, Away):
        happened = match.submit(play_mission(replace(match.prompt.terms, seed=~seed), skill))
    return _play_on(match, style, seed, happened)


def _play_on(match: Match, style: str, seed: int, happened: list[Event]) -> PlayedCampaign:
    world, choose = match.world, crew_bot(style, seed)
    fielded: list[tuple[int, int, bool, int]] = []
    clean_wins: list[tuple[Welfare, Welfare]] = []
    set_out: Welfare = ()
    happened += match.settle()
    while not match.over:
        if isinstance(match.prompt, Away):
            fielded, set_out = fielded + _fielded(world), welfare(world)
        happened += match.submit(command := choose(match)) + match.settle()
        if isinstance(command, RollUpkeep) and set_out and progress(world).played[-1].is_clean:
            clean_wins.append((set_out, welfare(world)))
    income = [event for event in happened if isinstance(event, events.CreditChanged) and event.by > 0]
    result, so_far = world.get(CAMPAIGN, Result), progress(world)
    return PlayedCampaign(
        result.won,
        digest(match.snapshot()),
        result.ending,
        tuple(job.won for job in so_far.played),
        tuple(job.noise for job in so_far.played),
        tuple(fielded),
        sum(isinstance(event, events.Died) for event in happened),
        sum(event.by for event in income),
        sum(event.lost for event in income),
        so_far.war,
        tuple(job.offer.job.mission for job in so_far.played),
        set_out[WELFARE.index("Perks")] if set_out else 0,
        so_far.faced,
        tuple(clean_wins),
    )
