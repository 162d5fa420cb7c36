"""Starting a campaign, and sending its crew to a mission and back."""

from functools import cache

from game.authoring.maps.setup import set_up
from game.authoring.unit_files import files_in, shipped_folder, shipped_units
from game.content import campaign_files, missions, solo, war
from game.content.campaign_files import Campaign, is_shipped
from game.content.jobs import open_job
from game.engine.machine import Event, Match
from game.engine.world import Entities, World, amend
from game.rules.campaign import events
from game.rules.campaign.endings import ending
from game.rules.campaign.flow import new_campaign
from game.rules.campaign.missions import Away, Report
from game.rules.campaign.state import (
    CAMPAIGN,
    Catalogue,
    Job,
    Result,
    progress,
    story,
)
from game.rules.campaign.story import Story
from game.rules.challenge import Challenge
from game.rules.contracts.mission import CrewMember, MissionTerms
from game.rules.skirmish import campaign_bridge
from game.rules.skirmish.components import Unit
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.units.squads import Recruit, Squad
from game.rules.war.campaign_bridge import at_war
from game.session.session import Label, Session
from game.translation import tr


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


def shorten_log(campaign: Session) -> None:
    """Forget the events of side jobs and the war, and keep the campaign's own."""
    campaign.forget(lambda event: not isinstance(event, events.News))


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
    shorten_log(campaign)
    mission.outer, mission.seating, mission.rewinds_left = campaign, campaign.seating, rewinds
    return mission


def report(campaign: Session, mission: Session) -> list[Event]:
    """Hand the campaign the result of its mission, which is over."""
    campaign.seating, result = mission.seating, campaign_bridge.result_of(mission.match.world, mission.events)
    return campaign.submit(Report(result), by_hand=False) + settle(campaign)
