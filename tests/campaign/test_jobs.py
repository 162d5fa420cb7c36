"""The jobs that a campaign is dealt from."""

import pytest

from game.content.campaign_sessions import mission_match
from game.content.jobs import GENERATED, jobs, open_job, open_source
from game.content.library import Findings
from game.content.missions import check
from game.rules.contracts.mission import CrewMember, MissionTerms, Standing
from game.rules.crew import Protocol
from game.rules.skirmish.components import MISSION, Mission, Objective
from game.rules.skirmish.noise import Posted


def test_every_job_sets_up_for_a_spiking_crew_with_its_guards_and_one_optional_paydata():
    crew = tuple(CrewMember(str(each), each, standing=Standing(6, hot=True)) for each in Protocol)
    for job in jobs():
        world = mission_match(MissionTerms(job.mission, 0, crew)).world
        paydata = sum(step.paydata for _, step in world.all(Objective) if step.optional)
        assert (world.get(MISSION, Mission).title, len(world.all(Posted)), paydata) == (job.title, 5, 1)


@pytest.mark.parametrize("source", ["{}", "/old/home/jobs/{}.tmx", r"C:\Users\Old\hardwired\jobs\{}.tmx"])
def test_a_generated_job_passes_check_and_keeps_its_art_wherever_the_home_was(source):
    name = next(iter(GENERATED))
    tiled = open_source(source.format(name))
    assert tiled == open_job(name) and check(tiled.path) == Findings()
