"""The campaign as a mode of the library: its jobs, the missions inside it, and its bots."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from game.authoring.maps.setup import set_up
from game.authoring.unit_files import files_in, shipped_folder, shipped_units
from game.content import campaign_files, missions, solo, war
from game.content.bots import BOTS as SQUAD_BOTS
from game.content.bots import play_out, random_bot
from game.content.campaign_figures import WELFARE, PlayedCampaign, Welfare, figures, welfare
from game.content.campaign_files import Campaign, is_shipped
from game.content.jobs import open_job
from game.content.library import Listing
from game.content.simulation import Simulation, with_fresh_dice
from game.engine.codec import digest
from game.engine.machine import Command, Event, Match
from game.engine.world import Entities, World
from game.rules.campaign import bots, events
from game.rules.campaign.downtime.plans import RollUpkeep
from game.rules.campaign.endings import ending
from game.rules.campaign.flow import new_campaign
from game.rules.campaign.missions import Away, Report
from game.rules.campaign.offers import JobBoard
from game.rules.campaign.state import (
    CAMPAIGN,
    Agent,
    Catalogue,
    CrewPrompt,
    Job,
    Result,
    amend,
    crew,
    progress,
    story,
)
from game.rules.campaign.story import Story
from game.rules.challenge import Challenge
from game.rules.contracts.mission import CrewMember, MissionTerms
from game.rules.skirmish import campaign_bridge
from game.rules.skirmish.components import Unit
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.units.squads import DEFAULT_SQUAD, Recruit, Squad
from game.rules.war.campaign_bridge import at_war
from game.session.session import Bot, Label, Save, Session
from game.translation import tr

listings, claims, check = campaign_files.listings, campaign_files.claims, campaign_files.check


def founders(squad: Squad) -> list[CrewMember]:
    """An agent who is called only by its protocol gets a handle."""
    return [CrewMember(r.name * (r.name != str(r.protocol)), r.protocol, r) for r in squad.recruits]


def _table_to_keep(job: Job, squad: Squad, rules: HouseRules) -> Entities:
    """The job's table, with agents who have no gear yet. Raises MapError."""
    bare = Squad(squad.name, tuple(Recruit(each.name, each.protocol) for each in squad.recruits))
    return set_up(missions.open_mission(job.mission), bare, rules).snapshot()


def new_match(
    squad: Squad,
    seed: int,
    brave_by_picks: bool = False,
    campaign: Campaign | None = None,
    challenge: Challenge = Challenge.NORMAL,
    stale: tuple[str, ...] = (),
) -> Match:
    """Start a campaign, by default The Lantern. Raises MapError."""
    told, jobs = campaign or campaign_files.lantern()
    rules = campaign_bridge.rules_of(MissionTerms("", seed, (), brave_by_picks=brave_by_picks))
    tables = tuple((job.mission, _table_to_keep(job, squad, rules)) for job in jobs if not is_shipped(job))
    side_jobs = solo.side_jobs() if told.side_jobs else ()
    return new_campaign(
        founders(squad), told, Catalogue(jobs, side_jobs, brave_by_picks, challenge, tables, stale), seed
    )


def session_of(match: Match) -> Session:
    return Session(Label("campaign", tr(story(match.world).title)), match, war.COMPUTER_SEATS)


def new_session(squad: Squad, seed: int) -> Session:
    return session_of(new_match(squad, seed))


def migrate(match: Match) -> Match:
    """Give The Lantern's story to a campaign of the first release, which held none. Any other is left alone."""
    if not match.world.has(CAMPAIGN, Story):
        world, (lantern, jobs) = match.world, campaign_files.lantern()
        world.put(CAMPAIGN, lantern)
        amend(world, CAMPAIGN, Catalogue, jobs=jobs)
        if world.has(CAMPAIGN, Result):
            amend(world, CAMPAIGN, Result, ending=ending(world).title)
    return match


def mission_table(terms: MissionTerms) -> World:
    """A job's table, before the campaign has added to it. Raises MapError if a shipped map has gone."""
    if terms.table:
        return campaign_bridge.kept_table(terms)
    return set_up(open_job(terms.mission), campaign_bridge.squad_of(terms), campaign_bridge.rules_of(terms))


@cache
def shipped_kinds() -> tuple[Unit, ...]:
    """Every unit that the game ships."""
    return tuple(map(shipped_units().read, files_in(shipped_folder())))


def mission_match(terms: MissionTerms) -> Match:
    """Raises MapError."""
    return campaign_bridge.crewed_match(mission_table(terms), terms)


def settle(session: Session) -> list[Event]:
    """Advance until the crew is asked something, or another mode has taken over."""
    match, happened = session.match, []
    while not (match.over or match.prompt or at_war(match) or solo.in_side_job(match)):
        happened += session.step()
    return happened


def mission_session(campaign: Session, rewinds: int = 0) -> Session:
    """The mission that the crew is away on. Raises MapError."""
    away = campaign.match.prompt
    assert isinstance(away, Away)
    title = tr(
        "{title}, job {played}: {other_title}",
        title=tr(story(campaign.match.world).title),
        played=len(progress(campaign.match.world).played) + 1,
        other_title=away.offer.job.title,
    )
    mission = Session(Label("skirmish", title, away.terms.mission), mission_match(away.terms), {})
    # Every save of the mission carries the campaign, so that had better be short.
    campaign.forget(lambda event: not isinstance(event, events.News))
    mission.outer, mission.seating, mission.rewinds_left = campaign, campaign.seating, rewinds
    return mission


def report(campaign: Session, mission: Session) -> list[Event]:
    """Hand the campaign the result of its mission, which is over."""
    campaign.seating, result = mission.seating, campaign_bridge.result_of(mission.match.world, mission.events)
    return campaign.submit(Report(result), by_hand=False) + settle(campaign)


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


def simulation(listing: Listing, bot: str) -> Simulation:
    campaign = campaign_files.load(listing.path) if listing.path else None
    return Simulation(partial(play_game, bot, campaign=campaign, challenge=listing.challenge), figures)


def simulation_from(save: Save, bot: str) -> Simulation:
    return Simulation(partial(play_saved, save, bot), figures)
