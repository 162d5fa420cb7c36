"""The jobs that a campaign can offer: the shipped missions, and generated ones whose seeds are already vetted."""

from functools import cache, lru_cache
from pathlib import PureWindowsPath

from game.authoring.generator.draft import Draft
from game.authoring.generator.layout import Attempt, MissionRequest, lay_out
from game.authoring.generator.mission_types import Theme
from game.content import missions
from game.content.scratch_maps import scratch_map
from game.content.vetted_jobs import VETTED
from game.paths import data_root
from game.rules.campaign.state import Job
from game.rules.campaign.terms import Risk
from game.rules.skirmish.terms import Difficulty
from game.tiled.load import load
from game.tiled.model import TiledMap

REQUESTS = (
    MissionRequest(1, Difficulty.EASY, Theme.STEAL),
    MissionRequest(2, Difficulty.EASY, Theme.BREAK),
    MissionRequest(3, Difficulty.STANDARD, Theme.GUARD),
    MissionRequest(4, Difficulty.STANDARD, Theme.STEAL),
)
GENERATED = {f"job-{request.seed}-{request.difficulty.slug}": request for request in REQUESTS}


@cache
def _draft(mission: str) -> Draft:
    return lay_out(GENERATED[mission], Attempt(*VETTED[GENERATED[mission].seed]))


@cache
def jobs() -> tuple[Job, ...]:
    shipped = (each for each in missions.listings() if each.path and each.path.is_relative_to(data_root() / "maps"))
    return (
        *(Job(each.name, each.title, Risk[each.difficulty.name]) for each in shipped if each.difficulty),
        *(
            Job(name, str(_draft(name).properties["title"]), Risk[o.difficulty.name])
            for name, o in GENERATED.items()
        ),
    )


def open_job(mission: str) -> TiledMap:
    """Load a job's map, or raise MapError."""
    return (
        _open_shipped(mission) if any(job.mission == mission for job in jobs()) else missions.open_mission(mission)
    )


@lru_cache(maxsize=32)
def _open_shipped(mission: str) -> TiledMap:
    if mission not in GENERATED:
        return missions.open_mission(mission)
    return load(scratch_map(_draft(mission), mission))


def open_source(source: str) -> TiledMap:
    """The map that a save's label names, for its pictures. Raises MapError."""
    # The first release named a generated job by its path in the home, which may since have moved.
    path = PureWindowsPath(source)
    return open_job(path.stem if path.parent.name == "jobs" and path.stem in GENERATED else source)
