"""From a map and a squad, or from a save, to a table."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.authoring.maps.setup import set_up
from game.content import daily
from game.content.jobs import open_source
from game.content.missions import mission_files
from game.engine.world import World
from game.rules.challenge import Challenge
from game.rules.skirmish.ai import computer
from game.rules.skirmish.components import MISSION, Mission, Table
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.phases import new_match
from game.rules.skirmish.terms import Side
from game.rules.skirmish.units.squads import Squad
from game.session.seating import Seating
from game.session.session import Label, Session, seed_for
from game.session.settings import REWINDS
from game.tiled.model import MapError, TiledMap
from game.translation import tr
from game.ui.app import App
from game.ui.modes.skirmish.scene import TableScene
from game.ui.render.terrain.baking.backdrop import Backdrop


def launch(
    app: App,
    tiled: TiledMap,
    squad: Squad,
    rules: HouseRules,
    backdrop: Backdrop | None = None,
    seed: int | None = None,
    seating: Seating | None = None,
    challenge: Challenge = Challenge.NORMAL,
) -> TableScene:
    """Start a mission. Raises MapError if the mission cannot be played."""
    world = set_up(tiled, squad, rules, challenge)
    label = Label("skirmish", world.get(MISSION, Mission).title, _source(tiled.path))
    backdrop = backdrop or Backdrop(world.get(MISSION, Table), tiled)
    return _begin(app, label, world, backdrop, seating or Seating(), seed)


def _source(path: Path) -> str:
    """A map's name if it has one, so that its saves and its medals find it wherever the game is installed."""
    if (day := daily.day_of(path.stem)) and path == daily.daily_file(day):
        return path.stem
    return next(
        (name for name, each in mission_files().items() if each.resolve() == path.resolve()), str(path.absolute())
    )


def _begin(
    app: App, label: Label, world: World, backdrop: Backdrop, seating: Seating, seed: int | None
) -> TableScene:
    # A daily job rolls the same dice for everyone, however often it is begun.
    if seed is None and (day := daily.day_of(label.source)) and label.source == daily.name_of(day):
        seed = daily.seed_of(day)
    session = Session(label, new_match(world, seed_for(seed)), {})
    session.seating, session.rewinds_left = seating, REWINDS * app.settings.rewinds
    return seat(app, session, backdrop)


def seat(app: App, session: Session, backdrop: Backdrop) -> TableScene:
    if not session.seating.hsec:
        session.computer[Side.HSEC.name] = computer.choose
    return TableScene(app, session, backdrop, partial(_again, app, session, backdrop))


def _again(app: App, session: Session, backdrop: Backdrop) -> TableScene:
    return _begin(app, replace(session.label, progress=""), World(session.start), backdrop, session.seating, None)


def backdrop_for(app: App, session: Session) -> Backdrop:
    return backdrop_of(app, World(session.start).get(MISSION, Table), session.label.source)


def backdrop_of(app: App, table: Table, source: str) -> Backdrop:
    """The map's own art if the map is still as it was, and otherwise the game's art for the terrain in the save."""
    try:
        tiled = open_source(source)
        if set_up(tiled).get(MISSION, Table) == table:
            return Backdrop(table, tiled)
    except MapError:
        pass
    app.notices.say(tr("The map has changed or gone, so the table is drawn from the save alone."), 6)
    return Backdrop(table, None)
