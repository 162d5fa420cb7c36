"""The units that a map names, for its guards, its waves and its triggers."""

from dataclasses import replace

from game.authoring.maps.format import Wave
from game.authoring.maps.map_objects import Entry, MapObjects
from game.authoring.unit_files import UnitError, UnitLibrary, files_in, folders_for, shipped_folder, shipped_units
from game.rules.skirmish.components import Group, Unit, WaveUnits
from game.rules.skirmish.terms import Body
from game.rules.skirmish.units.troopers import trooper_id
from game.translation import tr

RIVAL_TIER = 2
"""The tier of whoever is added, for a large squad, to a group that has only an enemy agent."""


class MapUnits:
    """Looks units up for one map. A plain trooper stands in for one that has an error."""

    def __init__(self, objects: MapObjects, by_the_booklet: bool) -> None:
        self._objects, self._by_the_booklet = objects, by_the_booklet
        own = [
            folder for folder in folders_for(objects.tiled.path) if folder != shipped_folder() and files_in(folder)
        ]
        self._library = UnitLibrary(*own) if own else shipped_units()

    def _unit(self, where: object, name: str, stand_in: str) -> Unit:
        try:
            unit = self._library.unit(name)
            return self._library.plain(unit) if self._by_the_booklet else unit
        except UnitError as error:
            self._objects.error(where, str(error))
            return shipped_units().unit(stand_in)

    def of(self, entry: Entry) -> Unit:
        """The unit that a guard or turret names, or else the booklet's of its tier and body."""
        tier = entry.values.get("tier", 1)
        plain = (
            f"turret-{tier}" if entry.kind == "turret" else trooper_id(tier, entry.values.get("body", Body.HUMAN))
        )
        return self._unit(entry, entry.values.get("unit", plain), plain)

    def group(self, where: object, wave: Wave) -> Group:
        units = tuple(self._unit(where, name, trooper_id(1, Body.HUMAN)) for name in wave.names)
        tier = wave.group.tier or max((unit.trooper.tier for unit in units), default=RIVAL_TIER)
        return replace(wave.group, tier=tier, units=units)

    def for_waves(self) -> WaveUnits:
        try:
            return self._library.wave_units()
        except UnitError as error:
            self._objects.error(tr("the waves"), str(error))
            return shipped_units().wave_units()
