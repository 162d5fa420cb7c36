"""The campaign as a mode of the library: its jobs, the missions inside it, and its bots."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from game.authoring.maps.setup import set_up
from game.content import solo, war
from game.content.bots import BOTS as SQUAD_BOTS
from game.content.bots import play_out, random_bot
from game.content.jobs import jobs, open_job
from game.content.library import Findings, Listing
from game.content.simulation import Figure, GameResult, Simulation, with_fresh_dice
from game.engine.codec import digest
from game.engine.machine import Command, Event, Match
from game.engine.world import World
from game.rules.campaign import bots, events
from game.rules.campaign.constants import LEAST_CREDIT, MOST_CREDIT, RISKS
from game.rules.campaign.flow import new_campaign
from game.rules.campaign.missions import Away, Report
from game.rules.campaign.state import CAMPAIGN, Agent, Catalogue, CrewPrompt, Result, crew, progress
from game.rules.campaign.story import TITLE
from game.rules.contracts.mission import CrewMember, MissionTerms
from game.rules.crew import Band
from game.rules.skirmish import campaign_bridge
from game.rules.skirmish.units.squads import DEFAULT_SQUAD, Squad
from game.rules.war.campaign_bridge import at_war
from game.session.session import Bot, Label, Save, Session
from game.translation import tr

NAME = "campaign"


def listings() -> list[Listing]:
    return [Listing(NAME, "campaign", TITLE)]


def claims(path: Path) -> bool:
    """Whether the file is a campaign. None is."""
    return False


def check(path: Path) -> Findings:
    return Findings(("a campaign has no file to check",))


def founders(squad: Squad) -> list[CrewMember]:
    """An agent who is called only by its protocol gets a handle."""
    return [CrewMember(r.name * (r.name != str(r.protocol)), r.protocol, r) for r in squad.recruits]


def new_match(squad: Squad, seed: int, brave_by_picks: bool = False) -> Match:
    return new_campaign(founders(squad), Catalogue(jobs(), solo.side_jobs(), brave_by_picks), seed)


def new_session(squad: Squad, seed: int, brave_by_picks: bool = False) -> Session:
    return Session(Label("campaign", TITLE), new_match(squad, seed, brave_by_picks), war.COMPUTER_SEATS)


def mission_match(terms: MissionTerms) -> Match:
    """Set a job's table up. Raises MapError if the map has gone."""
    world = set_up(open_job(terms.mission), campaign_bridge.squad_of(terms), campaign_bridge.rules_of(terms))
    return campaign_bridge.crewed_match(world, terms)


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
        title=TITLE,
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
    """A bot for every prompt of a campaign. It plays each mission out, and reports how it went."""
    skill, downtime = STYLES[style].skill, STYLES[style].downtime(seed)
    general, reader = war.war_bot(skill, seed), solo.BOTS[skill](seed)

    def choose(match: Match) -> Command:
        if isinstance(match.prompt, Away):
            return play_mission(match.prompt.terms, skill)
        return (downtime if isinstance(match.prompt, CrewPrompt) else general if at_war(match) else reader)(match)

    return choose


@dataclass(frozen=True)
class PlayedCampaign(GameResult):
    """The record of a bot's campaign. `fielded` has each agent as it set out on each job but the first."""

    ending: str
    jobs_won: tuple[bool, ...]
    loudest: tuple[int, ...]
    fielded: tuple[tuple[int, int, bool, int], ...]
    """Credit, Noise, SOTA and pieces of kit."""
    deaths: int
    earned: int
    overflowed: int
    war: int | None


def _fielded(world: World) -> list[tuple[int, int, bool, int]]:
    agents = (world.get(agent, Agent) for agent in crew(world) if progress(world).played)
    return [(agent.credit, agent.noise, agent.sota, len(agent.kit)) for agent in agents]


def play_game(style: str, seed: int) -> PlayedCampaign:
    return _play_on(new_match(DEFAULT_SQUAD, seed), style, seed, [])


def play_saved(save: Save, style: str, seed: int) -> PlayedCampaign:
    """Go on from a save with fresh dice, first finishing the mission that the crew is away on."""
    match, happened, skill = (
        with_fresh_dice((save.outer or save).snapshot, seed),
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
    world, fielded, choose = match.world, [], crew_bot(style, seed)
    happened += match.settle()
    while not match.over:
        fielded += _fielded(world) if isinstance(match.prompt, Away) else []
        happened += match.submit(choose(match)) + match.settle()
    income = [event for event in happened if isinstance(event, events.CreditChanged) and event.by > 0]
    result, so_far = world.get(CAMPAIGN, Result), progress(world)
    return PlayedCampaign(
        result.won,
        digest(match.snapshot()),
        str(result.ending),
        tuple(job.won for job in so_far.played),
        tuple(job.noise for job in so_far.played),
        tuple(fielded),
        sum(isinstance(event, events.Died) for event in happened),
        sum(event.by for event in income),
        sum(event.lost for event in income),
        so_far.war,
    )


def _wins_by_band(games: Sequence[PlayedCampaign]) -> dict[str, list[int]]:
    """Jobs won and played, by Noise band. Only the later jobs count, since they are all as hard as each other."""
    rows = (row for game in games for row in zip(RISKS, game.loudest, game.jobs_won, strict=True))
    tally = Counter((Band.of(noise), won) for risk, noise, won in rows if risk is RISKS[-1])
    return {str(band): [tally[band, True], tally[band, True] + tally[band, False]] for band in Band}


def figures(played: Sequence[GameResult]) -> list[Figure]:
    games = [game for game in played if isinstance(game, PlayedCampaign)]
    # A save from the last job has nobody still to set out.
    fielded = [agent for game in games for agent in game.fielded] or [(0, 0, False, 0)]
    credit, noise, sota, kit = zip(*fielded, strict=True)
    by_job = [sum(results) for results in zip(*(game.jobs_won for game in games), strict=True)]
    overflow = sum(game.overflowed for game in games) / max(sum(game.earned for game in games), 1)

    def percent(share: float) -> int:
        return round(100 * share)

    return [
        Figure("mean_jobs_won", "Mean jobs won", round(sum(by_job) / len(games), 2)),
        Figure("wins_by_job", "Wins, job by job", by_job),
        Figure("wins_by_band", "Later jobs won and played, by Noise", _wins_by_band(games)),
        Figure("mean_deaths", "Mean deaths", round(fmean(game.deaths for game in games), 2)),
        Figure("mean_noise", "Mean Noise on setting out", round(fmean(noise), 2)),
        Figure(
            "mean_loudest", "Mean Noise of the loudest", round(fmean(n for g in games for n in g.loudest[1:]), 2)
        ),
        Figure("sota_percent", "SOTA on setting out, %", percent(fmean(sota))),
        Figure("mean_kit", "Mean pieces of kit", round(fmean(kit), 2)),
        Figure("mean_credit", "Mean Credit on setting out", round(fmean(credit), 2)),
        Figure("credit_floor_percent", "At the least Credit, %", percent(credit.count(LEAST_CREDIT) / len(credit))),
        Figure("credit_cap_percent", "At the most Credit, %", percent(credit.count(MOST_CREDIT) / len(credit))),
        Figure("credit_overflow_percent", "Income lost to the cap, %", percent(overflow)),
        Figure("wars_won", "Wars won", sum(game.war == 1 for game in games)),
        Figure("endings", "Endings", dict(Counter(game.ending for game in games).most_common())),
    ]


def simulation(listing: Listing, bot: str) -> Simulation:
    return Simulation(partial(play_game, bot), figures)


def simulation_from(save: Save, bot: str) -> Simulation:
    return Simulation(partial(play_saved, save, bot), figures)
