"""Whole campaigns under the conformance suite, and a save made three modes deep."""

import random
import re
from collections import Counter
from pathlib import Path

from game.content import campaign_bots, campaign_figures, campaign_sessions
from game.content.bots import BOTS, random_bot
from game.content.library import find
from game.content.rulebook import entries
from game.engine.machine import Command, Event
from game.rules.campaign.downtime.side_jobs import TakeSideJob
from game.rules.campaign.downtime.time_slots import Sale
from game.rules.campaign.downtime.upkeep import MaintainSota, Work
from game.rules.campaign.events import Hurt, PaydataSpent
from game.rules.campaign.missions import Away
from game.rules.campaign.moves import MoveRoll
from game.rules.campaign.roster import Equip, Rename
from game.rules.campaign.state import CAMPAIGN, Agent, CrewPrompt, Result, crew, progress
from game.rules.campaign.war import Fight, StandAside
from game.rules.dive.state import DivePrompt, find_dive
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish import components as c
from game.rules.skirmish.ai import computer
from game.rules.skirmish.roster import squad
from game.rules.skirmish.units.squads import DEFAULT_SQUAD
from game.session import saves
from game.session.autosave import Autosave
from game.session.session import Session
from tests.conformance import kinds, play_checked
from tools.faults.random_setups import random_report


def is_a_move(roll):
    return isinstance(roll, MoveRoll)


def reporting(seed, bot):
    """Missions are reported by lot, since each has a match, and a conformance test, of its own."""
    chance = random.Random(seed)

    def choose(match):
        if not isinstance(match.prompt, Away):
            return bot(match)
        return random_report(chance, match.prompt.terms)

    return choose


def test_random_campaigns_conform_with_their_side_jobs_and_wars(soak):
    # Names and gear are not among a bot's candidates, and the two moves of upkeep are made by RollUpkeep.
    wanted, met = (
        (kinds(Command, "campaign.") | kinds(Event, "campaign.")) - {Rename, Equip, Work, MaintainSota},
        Counter(),
    )
    # Few dilemmas bring these, which have tests of their own.
    wanted -= {Hurt, PaydataSpent}
    for seed, fights in enumerate((True, False) * max(soak // 2, 1)):
        match, others, chance = (
            campaign_sessions.new_match(DEFAULT_SQUAD, seed),
            campaign_bots.crew_bot("naive", seed),
            random_bot(seed),
        )

        def bot(match, others=others, chance=chance, fights=fights):
            command = (chance if isinstance(match.prompt, CrewPrompt) else others)(match)
            # The crew that stands aside also hoards its Paydata, and stays at home.
            while isinstance(command, Sale | TakeSideJob) and not fights:
                command = chance(match)
            return (Fight() if fights else StandAside()) if isinstance(command, Fight | StandAside) else command

        met += play_checked(match, reporting(seed, bot), matters=is_a_move, every=83 if fights else 31)
        assert len(progress(match.world).played) == 8 and match.world.has(CAMPAIGN, Result)
    assert wanted - set(met) == set() and met[TakeSideJob] > 0


def away(seed=3):
    session, bot = campaign_sessions.new_session(DEFAULT_SQUAD, seed), campaign_bots.crew_bot("expert", seed)
    campaign_sessions.settle(session)
    while not isinstance(session.match.prompt, Away):
        session.submit(bot(session.match))
        campaign_sessions.settle(session)
    return session


def test_a_mission_of_a_campaign_conforms():
    match, bot = campaign_sessions.mission_session(away()).match, BOTS["expert"](0)

    def either(match):
        return (computer.choose if match.prompt.seat(match.world) == "HSEC" else bot)(match)

    play_checked(match, either, matters=lambda roll: False, every=17)
    assert match.world.has(c.MISSION, c.Result)


def into_a_dive(mission):
    """The Splicer is set beside a terminal, and dives until it has laid a tile."""
    world, bot = mission.match.world, BOTS["expert"](0)
    mission.computer["HSEC"] = computer.choose
    splicer, (terminal, _) = squad(world)[2], world.all(c.Terminal)[-1]
    world.put(
        splicer, c.Position(next(at for at in board.contact_spots(world, terminal) if board.has_room(world, at)))
    )
    for command in (do.Begin(), do.DeepDive(splicer, 10, terminal), None, None):
        while not mission.waiting:
            mission.step()
        mission.submit(command or bot(mission.match))
    while not mission.waiting:
        mission.step()
    assert isinstance(mission.waiting, DivePrompt) and find_dive(world)
    return mission


def test_c43_a_save_inside_a_dive_inside_a_mission_inside_a_campaign_goes_on_as_the_game_would_have():
    original = into_a_dive(campaign_sessions.mission_session(away()))
    (autosave := Autosave(original)).write()
    loaded = Session.resume(saves.load(autosave.path)[0])
    assert find_dive(loaded.match.world) == find_dive(original.match.world)
    for mission in (original, loaded):
        mission.computer = {"HSEC": computer.choose, "AGENTS": BOTS["naive"](0)}
        while not mission.match.over:
            mission.step()
        campaign_sessions.report(mission.outer, mission)
    assert loaded.match.snapshot() == original.match.snapshot()
    assert loaded.outer is not original.outer and loaded.outer.match.snapshot() == original.outer.match.snapshot()
    assert len(progress(loaded.outer.match.world).played) == 1


def test_the_campaign_is_listed_and_the_default_squad_gets_names():
    world = campaign_sessions.new_match(DEFAULT_SQUAD, 0).world
    assert find("campaign").mode == "campaign"
    assert not {world.get(agent, Agent).name for agent in crew(world)} & {
        each.name for each in DEFAULT_SQUAD.recruits
    }


def test_the_figures_count_jobs_four_to_eight_by_the_band_of_the_loudest_agent():
    won, loudest = tuple(map(bool, (1, 1, 1, 1, 0, 1, 0, 0))), (0, 6, 6, 3, 4, 5, 6, 6)
    game = campaign_figures.PlayedCampaign(False, "", "Named", won, loudest, ((0, 0, True, 0),), 0, 0, 0, None)
    found = {figure.key: figure.value for figure in campaign_figures.figures([game])}
    assert found["wins_by_band"] == {"Silent": [0, 0], "Faint": [1, 1], "Loud": [1, 2], "Spiking": [0, 2]}


def test_every_rule_has_an_entry_and_a_test():
    rules, tests = {f"C{number}" for number in range(1, 45)}, Path(__file__).parents[1]
    names = " ".join(
        re.findall(r"def test_\w+", "".join(path.read_text(encoding="utf-8") for path in tests.rglob("test_*.py")))
    )
    assert rules - {rule for entry in entries() for rule in entry.rules.split(", ")} == set()
    assert rules - {f"C{number}" for number in re.findall(r"_c(\d+)(?=_)", names)} == set()
