"""Finding and checking campaigns' files, and the missions that they name."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.authoring.campaigns import no_effect, reader
from game.authoring.findings import grouped
from game.authoring.maps.setup import set_up
from game.authoring.value_readers import nearest
from game.content import missions
from game.content.jobs import GENERATED, jobs, open_job
from game.content.library import Findings, Listing, files
from game.content.projects import MAP_SUFFIXES, Kind, kind_of, natural_order, walk
from game.paths import data_root
from game.rules.campaign.state import Job
from game.rules.campaign.story import Story
from game.rules.campaign.terms import Risk
from game.rules.skirmish.components import MISSION, Mission
from game.rules.skirmish.constants import TURNS
from game.text_files import TextFileError, read_text
from game.tiled.files import state_of
from game.tiled.model import MapError, canonical
from game.translation import tr

FIRST = "campaign"
"""The name of The Lantern."""
SUFFIX = ".toml"


class Campaign(NamedTuple):
    story: Story
    jobs: tuple[Job, ...]


def shipped_file() -> Path:
    return data_root() / "maps" / Kind.CAMPAIGN.value / f"{FIRST}{SUFFIX}"


def is_shipped(job: Job) -> bool:
    return job in jobs()


def claims(path: Path) -> bool:
    """Whether the file is a campaign: by its folder, or in any other folder by its keys."""
    folder = path.absolute().parent.name.lower()
    if path.suffix.lower() != SUFFIX or folder in (Kind.CAMPAIGN.value, Kind.UNIT.value):
        return path.suffix.lower() == SUFFIX and folder == Kind.CAMPAIGN.value
    try:
        return bool(re.search(r"""(?im)^[\s\["']*(chapters?|title)\b""", read_text(path, reader.MAX_BYTES)))
    except TextFileError:
        return True


class _Missions:
    """The missions that a campaign may name: those of its project, and then the shipped ones."""

    def __init__(self, campaign: Path) -> None:
        here = campaign.resolve().parent
        inside = next(
            (each for each in (here, *here.parents[:2]) if each.name.lower() == Kind.CAMPAIGN.value), None
        )
        self._project = inside.parent if inside else here
        self._is_shipped = campaign.resolve() == shipped_file().resolve()
        self._own: list[Path] | None = None
        self.named: dict[str, Job] = {}

    def _own_maps(self) -> list[Path]:
        if self._own is None:
            beside = [] if self._is_shipped else list(self._project.glob("*"))
            folders = (each for each in beside if each.name.lower() == Kind.MISSION.value)
            found = (*beside, *(path for folder in folders for path in walk(folder)))
            maps = (path for path in found if path.suffix.lower() in MAP_SUFFIXES and not path.name.startswith("."))
            self._own = sorted(
                (path for path in maps if kind_of(path, self._project) is Kind.MISSION), key=natural_order
            )
        return self._own

    def find(self, written: str) -> str:
        """The job's name for the mission. Raises ValueError with what it must be."""
        name = re.sub(r"(?i)^(\.\.?/)+|\.tm[xj]$", "", written.strip().replace("\\", "/"))
        places = {path: path.relative_to(self._project).with_suffix("").as_posix() for path in self._own_maps()}
        own = [path for path, place in places.items() if f"/{canonical(place)}".endswith(f"/{canonical(name)}")]
        if len(own) > 1:
            both = ", ".join(path.relative_to(self._project).as_posix() for path in own[:3])
            raise ValueError(tr("one mission, and could be any of {names}", names=both))
        if own:
            listing = missions.listing_of(own[0])
            job = Job(
                str(own[0]), listing.title, Risk[listing.difficulty.name] if listing.difficulty else Risk.STANDARD
            )
        elif shipped := [job for job in jobs() if canonical(job.mission) == canonical(name)]:
            job = shipped[0]
        else:
            hint = nearest(name, (*(path.stem for path in places), *(job.mission for job in jobs())))
            raise ValueError(tr("a map in the project's missions folder, or a shipped mission{hint}", hint=hint))
        return self.named.setdefault(job.mission, job).mission


def _read(path: Path) -> tuple[reader.Reading, tuple[Job, ...]]:
    found = _Missions(path)
    return reader.read(path, found.find), tuple(found.named.values())


def load(path: Path) -> Campaign:
    """Raises MapError."""
    (story, errors), named = _read(path)
    if errors or story is None:
        raise MapError(path, *grouped(errors))
    return Campaign(story, named)


@lru_cache(maxsize=1)
def lantern() -> Campaign:
    return load(shipped_file())


def check(path: Path) -> Findings:
    (story, found), named = _read(path)
    if story is None:
        return Findings(found)
    errors, turns = list(found), {}
    pitches = [pitch for chapter in story.chapters for pitch in chapter.pitches]
    for job in named:
        if faults := () if is_shipped(job) else missions.check(Path(job.mission)).errors:
            errors += [f"{Path(job.mission).name}: {fault}" for fault in faults]
        elif any(line.turn > TURNS for pitch in pitches if pitch.mission == job.mission for line in pitch.radio):
            turns[job.mission] = set_up(open_job(job.mission)).get(MISSION, Mission).turns
        elif job.mission not in GENERATED:
            # Setting a table up is slow, and only a map that says so has fewer turns than the booklet's.
            turns[job.mission] = missions.map_properties(missions.map_file(job.mission)).get("turns", TURNS)
    # What a fault has left out would seem to be unused.
    return Findings(grouped(errors), () if found else grouped(no_effect.warnings(story, turns)))


@lru_cache(maxsize=64)
def _listing(name: str, path: Path, state: object) -> Listing:
    story = reader.read(path, str).story
    return Listing(name, "campaign", tr(story.title) if story else path.stem, path=path)


def listings() -> list[Listing]:
    found = files(shipped_file().parent, Kind.CAMPAIGN.value, (SUFFIX,))
    return [_listing(name, path, state_of(path)) for name, path in found.items()]
