"""Reads units from TOML files, when a mission is set up. docs/units.md is the format's manual."""

import tomllib
from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

import game.rules.skirmish.specialists.tricks  # noqa: F401 (it registers the specialists' traits)
from game.authoring.value_readers import Reader, flag, inches_between, listed, nearest, one_line, one_of, whole
from game.paths import data_root
from game.rules.skirmish.components import Trooper, Unit, WaveUnits
from game.rules.skirmish.constants import TIER_DICE
from game.rules.skirmish.terms import Behaviour, Body, Trait
from game.rules.skirmish.units.traits import TRAITS
from game.rules.skirmish.units.troopers import TROOPERS, trooper_id
from game.text_files import TextFileError, read_toml
from game.tiled.files import Files
from game.tiled.images import check_picture
from game.tiled.limits import Fault
from game.tiled.model import canonical
from game.translation import tr

MAX_BYTES = 16_000
MAX_LIKES = 20
MAX_STAGES = 5
"""How far `becomes` and `launches` may lead from one unit."""


class UnitError(Exception):
    """A unit cannot be read. The message names the file and the cause."""


def _traits(text: str) -> tuple[Trait, ...]:
    return tuple(dict.fromkeys(one_of(Trait)(word) for word in listed(text) if word))


KEYS: Mapping[str, Reader] = {
    "name": one_line(1, 40),
    "about": one_line(0, 200),
    "like": one_line(1, 200),
    "tier": whole(1, len(TIER_DICE)),
    "body": one_of(Body),
    "wounds": whole(1, 99),
    "actions": whole(1, 6),
    "move": inches_between(1, 24),
    "range": inches_between(0, 72),
    "attack": whole(-5, 5),
    "defence": whole(-5, 5),
    "behaviour": one_of(Behaviour),
    "traits": _traits,
    "figure": one_line(0, 1000),
    "answer": one_line(0, 200),
    "sound": one_line(0, 200),
    "boss": flag,
    "becomes": one_line(0, 200),
    "becomes_at": whole(1, 98),
    "launches": one_line(0, 200),
}
_SPELLINGS = {"defense": "defence", "behavior": "behaviour"}


def shipped_folder() -> Path:
    return data_root() / "maps" / "units"


def folders_for(map_path: Path) -> list[Path]:
    """Where a map's own units are looked for: beside the map, and then beside its folder."""
    # A linked map's own units come before any beside the link.
    folders = dict.fromkeys((map_path.resolve().parent, map_path.absolute().parent))
    return list(dict.fromkeys(each / "units" for folder in folders for each in (folder, folder.parent)))


def files_in(folder: Path) -> list[Path]:
    """The unit files of a folder, without the hidden files that editors and macOS leave."""
    named = (path for path in folder.glob("*.[tT][oO][mM][lL]") if not path.name.startswith("."))
    return sorted(path for path in named if path.is_file())


class UnitLibrary:
    """The units in some folders, and then the shipped ones. A file is read when its unit is first asked for."""

    def __init__(self, *folders: Path) -> None:
        self._files: dict[str, list[Path]] = {}
        for folder in dict.fromkeys(each.resolve() for each in (*folders, shipped_folder())):
            for path in files_in(folder):
                self._files.setdefault(canonical(path.stem), []).append(path)
        self._units: dict[Path, Unit] = {}

    def unit(self, name: str) -> Unit:
        """The unit whose file has that name. Raises UnitError."""
        return self.read(self._find(name))

    def read(self, path: Path, leading: tuple[Path, ...] = ()) -> Unit:
        """The unit in that file. Raises UnitError. `leading` are the files that become or launch it."""
        if path in leading or len(leading) > MAX_STAGES:
            message = tr(
                '{name}: "becomes" and "launches" lead in a circle, or through more than {limit} units',
                name=leading[-1].name,
                limit=MAX_STAGES,
            )
            raise UnitError(message)
        if path not in self._units:
            values = {"tier": 1, "wounds": 1, "becomes_at": 1, **self._inherited([path.resolve()])}
            values.setdefault("boss", bool(values.get("becomes")))
            numbers: dict[str, Any] = {
                each.name: values[each.name] for each in fields(Trooper) if each.name in values
            }
            becomes, launches = (
                self.read(self._find(values[key], path), (*leading, path)) if values.get(key) else None
                for key in ("becomes", "launches")
            )
            if becomes and values["becomes_at"] >= values["wounds"]:
                message = tr(
                    "{name}: it falls at {wounds} wounds, so it never changes; give it more than becomes_at",
                    name=path.name,
                    wounds=values["wounds"],
                )
                raise UnitError(message)
            body, trooper = values.get("body", Body.HUMAN), Trooper(**numbers)
            self._units[path] = Unit(
                values["name"], body, values["wounds"], trooper, becomes, values["becomes_at"], launches
            )
        return self._units[path]

    def wave_units(self) -> WaveUnits:
        """The nine units that waves are made of. Raises UnitError."""
        return WaveUnits(tuple(self.unit(trooper_id(tier, body)) for tier, body in TROOPERS))

    def _find(self, name: str, asker: Path | None = None) -> Path:
        """The file of the unit of that name. An author's unit may be `like` the shipped one that it replaces."""
        paths = self._files.get(canonical(name).removesuffix(".toml"), [])
        if not paths:
            hint = nearest(name, (each[0].stem for each in self._files.values()))
            where = f"{asker.name}: " if asker else ""
            raise UnitError(
                tr(
                    '{where}there is no unit "{name}"{hint}; add its file to the units folder',
                    where=where,
                    name=name[:80],
                    hint=hint,
                )
            )
        return paths[paths.index(asker) + 1] if asker in paths[:-1] else paths[0]

    def _inherited(self, chain: list[Path]) -> dict[str, Any]:
        """The values of the chain's last file, over those of the unit that it is `like`."""
        values = _values_in(chain[-1])
        if "like" not in values:
            return values
        parent = self._find(values["like"], chain[-1])
        if parent in chain:
            raise UnitError(
                tr(
                    '{name}: "like" leads back to {other_name}; a unit cannot be like itself',
                    name=chain[-1].name,
                    other_name=parent.name,
                )
            )
        if len(chain) > MAX_LIKES:
            raise UnitError(
                tr(
                    '{name}: "like" leads through more than {max_likes} units',
                    name=chain[0].name,
                    max_likes=MAX_LIKES,
                )
            )
        return self._inherited([*chain, parent]) | values

    def plain(self, unit: Unit) -> Unit:
        """The unit under the house rule By the booklet: a specialist is a plain trooper of its tier and body."""
        is_specialist = not unit.trooper.boss and any(TRAITS[trait].is_specialist for trait in unit.trooper.traits)
        return self.unit(trooper_id(unit.trooper.tier, unit.body)) if is_specialist else unit


@cache
def shipped_units() -> UnitLibrary:
    return UnitLibrary()


def _values_in(path: Path) -> dict[str, Any]:
    try:
        # Our own files need no guess at their encoding, whose first use would be a tenth of the launch.
        is_ours = path.parent == shipped_folder().resolve()
        table = tomllib.loads(path.read_text("utf-8")) if is_ours else read_toml(path, MAX_BYTES, 'name = "Guard"')
    except TextFileError as error:
        raise UnitError(f"{path.name}: {error}") from error
    values: dict[str, Any] = {}
    for written, value in table.items():
        key = _SPELLINGS.get(canonical(written), canonical(written))
        if key not in KEYS:
            raise UnitError(
                tr(
                    '{name}: "{written}" is not a key of a unit{key}',
                    name=path.name,
                    written=written[:80],
                    key=nearest(key, KEYS),
                )
            )
        if key in values:
            raise UnitError(tr("{name}: {key} is given twice", name=path.name, key=key))
        text = ",".join(map(str, value)) if isinstance(value, list) and key == "traits" else str(value)
        try:
            if isinstance(value, dict) or (isinstance(value, list) and key != "traits"):
                raise ValueError(tr("one value, not a list or a table"))
            values[key] = KEYS[key](text)
        except ValueError as wanted:
            raise UnitError(
                tr(
                    '{name}: {key} is "{text}"; it must be {wanted}',
                    name=path.name,
                    key=key,
                    text=text[:80],
                    wanted=wanted,
                )
            ) from wanted
    if "name" not in values:
        raise UnitError(tr('{name}: it has no name; add a line such as name = "Guard"', name=path.name))
    if values.get("sound"):
        values["sound"] = _sound(values["sound"], path)
    return values | ({"figure": _figure(values["figure"], path)} if values.get("figure") else {})


def _figure(name: str, unit_file: Path) -> str:
    """The name of a shipped miniature, or the whole path of a picture."""
    shipped = {canonical(path.name): path.name for path in (data_root() / "sprites" / "figures").iterdir()}
    if canonical(name) in shipped:
        return shipped[canonical(name)]
    if not Path(name).suffix:
        hint = nearest(name, shipped.values())
        raise UnitError(
            tr(
                '{name}: there is no miniature "{other_name}"{hint}; name one, or a picture file',
                name=unit_file.name,
                other_name=name[:80],
                hint=hint,
            )
        )
    try:
        picture = Files().locate(name, unit_file, "picture")
        check_picture(picture)
    except Fault as fault:
        raise UnitError(f"{unit_file.name}: {fault}".removesuffix(tr(", or find it in Tiled"))) from fault
    return str(picture)


def _sound(name: str, unit_file: Path) -> str:
    """The name of a shipped sound."""
    shipped = {canonical(path.stem): path.stem for path in (data_root() / "sounds").glob("*.ogg")}
    if canonical(name) not in shipped:
        hint = nearest(name, shipped.values())
        raise UnitError(
            tr('{file}: there is no sound "{name}"{hint}', file=unit_file.name, name=name[:80], hint=hint)
        )
    return shipped[canonical(name)]
