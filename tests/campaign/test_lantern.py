"""The shipped campaign, and those that the first release saved."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from game.content import campaign_bots, campaign_files, campaign_sessions
from game.content.campaign_figures import PlayedCampaign, shared_jobs
from game.content.library import Findings
from game.engine.codec import decode, encode
from game.engine.machine import Match, Snapshot
from game.engine.world import amend
from game.rules.campaign import state as s
from game.rules.campaign.downtime.plans import RollUpkeep
from game.rules.campaign.downtime.prompt import Downtime
from game.rules.campaign.downtime.time_slots import DarkAndSilent
from game.rules.campaign.flow import Epilogue
from game.rules.campaign.missions import Away
from game.rules.campaign.moves import Choosing, Picking
from game.rules.campaign.ranks import perks_on_offer
from game.rules.campaign.terms import Option
from game.rules.campaign.war import CallToArms, StandAside
from game.rules.skirmish.units.squads import DEFAULT_SQUAD
from game.session import saves
from tools import campaign_balance
from tools.faults.random_setups import random_report

STORED = Path(__file__).parents[1] / "stored/1/saves/downtime.json"


def finished(match, seed=0):
    """Played to its last page with its missions reported by lot, and no side job or war."""
    chance, bot = random.Random(seed), campaign_bots.crew_bot("expert", seed)
    amend(match.world, s.CAMPAIGN, s.Catalogue, side_jobs=())
    match.settle()
    while not isinstance(prompt := match.prompt, Epilogue):
        away = random_report(chance, prompt.terms) if isinstance(prompt, Away) else None
        match.submit(StandAside() if isinstance(prompt, CallToArms) else away or bot(match))
        match.settle()
    return match


def missions_of(match):
    return [job.offer.job.mission for job in s.progress(match.world).played]


def test_it_has_no_fault_and_nothing_without_effect():
    assert campaign_files.check(campaign_files.shipped_file()) == Findings()


def test_it_has_24_dilemmas_or_more_and_each_leaves_something_for_later_or_follows_from_one_that_did():
    dilemmas = campaign_files.lantern().story.dilemmas
    lasting = [
        each
        for each in dilemmas
        if any(c.later or c.effects.sets or c.effects.rival or c.effects.settles for c in each.choices)
    ]
    assert len(lasting) >= 24 and all(choice.result for each in dilemmas for choice in each.choices)


def test_two_campaigns_open_and_end_alike_and_share_at_most_half_of_their_jobs():
    runs = [missions_of(finished(campaign_sessions.new_match(DEFAULT_SQUAD, seed), seed)) for seed in range(16)]
    assert {(run[0], run[-1], len(set(run))) for run in runs} == {("shunyi-checkpoint", "the-lantern", 8)}
    assert shared_jobs(runs) <= 0.5
    again = [
        missions_of(finished(campaign_sessions.new_match(DEFAULT_SQUAD, 99, stale=tuple(run)))) for run in runs[:8]
    ]
    assert max(map(shared_jobs, zip(runs, again, strict=False))) <= 0.5


def test_the_share_of_jobs_is_the_mean_over_all_pairs():
    assert shared_jobs(["abcd", "abxy", "axyz"]) == pytest.approx((2 + 1 + 3) / 4 / 3)


def first_release():
    return Match.restore(saves.load(STORED).save.snapshot)


def test_a_downtime_of_the_first_release_keeps_what_was_done_and_goes_on_to_the_new_finale():
    match = campaign_sessions.migrate(first_release())
    world, team = match.world, s.crew(match.world)
    done = [each for each in team if world.get(each, s.Agenda).maintained]
    assert (
        done
        and done != team
        and [bool(perks_on_offer(world, each)) for each in team]
        == [bool(world.get(each, s.Service).jobs) for each in team]
    )
    assert s.story(world).patron(s.progress(world).met[0].patron).name == "Director Okada"
    rolled = match.submit(RollUpkeep()) + match.settle()
    assert {event.agent for event in rolled} == set(team) - set(done)
    assert missions_of(finished(match))[::7] == ["all-in-your-head", "the-lantern"]


def test_the_first_releases_prompt_for_picks_becomes_its_agents_own():
    match = first_release()
    agent = s.crew(match.world)[0]
    match.stack.append(Choosing(DarkAndSilent(agent), (Option.QUIETER, Option.THRIFT), 2))
    campaign_sessions.migrate(match).settle()
    assert isinstance(match.prompt, Downtime) and match.world.get(agent, Picking).count == 2


def test_the_first_releases_last_page_gets_its_endings_title():
    match = finished(campaign_sessions.migrate(first_release()))
    result = match.world.get(s.CAMPAIGN, s.Result)
    match.world.put(s.CAMPAIGN, replace(result, ending="ONE_SHORT"))
    match.world.drop(s.CAMPAIGN, type(s.story(match.world)))
    old = Match.restore(decode(encode(match.snapshot()), Snapshot))
    assert campaign_sessions.migrate(old).world.get(s.CAMPAIGN, s.Result) == result


def test_the_balance_tool_keeps_each_campaign_as_a_row_and_goes_on_from_them(tmp_path, monkeypatch, capsys):
    seeds = []

    def play(style, seed, challenge):
        seeds.append(seed)
        jobs = (True,) * 7 + (seed == 0,)
        return PlayedCampaign(seed == 0, "", "End", jobs, (0,) * 8, ((0, 0, True, 0),), 0, 0, 0, None, ("a",))

    monkeypatch.setattr(campaign_balance, "play_game", play)
    for games in ("1", "2"):
        campaign_balance.main([str(tmp_path / "rows"), "brutal", "--games", games, "--seed", "0"])
    out = capsys.readouterr().out
    assert seeds == [0, 1] and "brutal: 1 of 2 won" in out and "100% won. The last three: 83%" in out
