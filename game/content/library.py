"""Everything that can be played, in any mode: what ships with the game, and what is in the user's folder."""

import importlib
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, cast

from game.authoring.value_readers import nearest
from game.content.projects import contents, is_hidden, natural_order, project_of
from game.content.simulation import Simulation
from game.paths import user_missions, user_root
from game.rules.challenge import Challenge
from game.rules.modes import MODES
from game.rules.skirmish.terms import Difficulty
from game.session import saves
from game.session.session import Save
from game.tiled.model import MapError
from game.translation import tr


@dataclass(frozen=True)
class Listing:
    name: str
    mode: str
    title: str
    difficulty: Difficulty | None = None
    path: Path | None = None
    challenge: Challenge = Challenge.NORMAL
    """The level at which it is asked for. Only missions and campaigns have levels."""


@dataclass(frozen=True)
class Findings:
    """What `check` says of one file."""

    errors: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


class Mode(Protocol):
    """What a mode's module in this package offers, with no display."""

    def listings(self) -> list[Listing]:
        """A file that cannot be read is listed by its name, and says what is wrong when it is opened."""

    def claims(self, path: Path) -> bool:
        """Whether the file is of this mode's kind. It never raises."""

    def check(self, path: Path) -> Findings: ...

    def simulation(self, listing: Listing, bot: str) -> Simulation:
        """A bot's games of the content. Raises MapError if the content cannot be played."""

    def simulation_from(self, save: Save, bot: str) -> Simulation:
        """Games that go on from an unfinished save of this mode, each with dice of its own."""


def mode_called(name: str) -> Mode:
    """One of MODES. Each is imported when it is first asked for, which takes a tenth of a second."""
    return cast(Mode, importlib.import_module(f"game.content.{name}"))


def files(shipped: Path, folder: str, suffixes: Iterable[str]) -> dict[str, Path]:
    """The content files by name: the shipped ones, the user's loose ones, and then those of each project.

    `folder` is where a project keeps that kind, such as "books". A user's file cannot hide a shipped one.
    """
    loose = contents(user_root() / folder)
    in_projects = loose if user_root() / folder == user_missions() else contents(user_missions())
    places = (
        (shipped, [path for path in sorted(shipped.glob("*"), key=natural_order) if not is_hidden(path.name)]),
        (user_root() / folder, [path for path, kind in loose.items() if kind.value == folder]),
        (user_missions(), [path for path, kind in in_projects.items() if kind.value == folder]),
    )
    found: dict[Path, str] = {}
    for place, paths in places:
        for path in sorted(paths, key=lambda path: natural_order(project_of(path) or Path())):
            if path.suffix.lower() in suffixes and path not in found:
                inside = path.relative_to(place)
                name = inside.with_suffix("").as_posix()
                whole = inside.as_posix() if inside.parent.parts else f"{place.name}/{path.name}"
                found[path] = whole if name in found.values() else name
    return {name: path for path, name in found.items()}


def _in_turn(wanted: Callable[[Listing], bool]) -> Iterable[Listing]:
    for name in sorted(MODES, key=lambda name: name != "skirmish"):
        yield from filter(wanted, mode_called(name).listings())


def listings() -> list[Listing]:
    return list(_in_turn(lambda listing: True))


def mode_of(path: Path) -> str:
    return next(name for name in MODES if mode_called(name).claims(path))


def find_save(name_or_path: str) -> Path | None:
    """The save that is meant, if one is. A save's name never hides a listed one."""
    path = saves.find(name_or_path)
    is_by_name = path is not None and path != Path(name_or_path)
    return None if is_by_name and any(listing.name == name_or_path for listing in listings()) else path


def find(name_or_path: str) -> Listing:
    """A file if there is one at that path, and otherwise what is listed under that name."""
    path = Path(name_or_path)
    if os.path.isfile(path):
        return Listing(path.stem, mode_of(path), path.stem, path=path)
    for listing in _in_turn(lambda listing: listing.name == name_or_path):
        return listing
    # The generator is slow to import, and only this name needs it.
    from game.content import daily

    if day := daily.day_of(name_or_path):
        return Listing(daily.name_of(day), "skirmish", tr("Daily job"), path=daily.daily_file(day))
    hint = nearest(name_or_path, (listing.name for listing in listings()))
    raise MapError(path, tr("there is no such file, and nothing of that name to play{hint}", hint=hint))
