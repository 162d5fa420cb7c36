"""From a map and a squad to a table."""

import secrets
from functools import partial

from game.modes.skirmish.ai import computer
from game.modes.skirmish.authoring.setup import set_up
from game.modes.skirmish.components import MISSION, HouseRules, Mission, Table
from game.modes.skirmish.phases import new_match
from game.modes.skirmish.squads import Squad
from game.modes.skirmish.terms import Side
from game.play.sitting import Label, Sitting
from game.tiled.model import TiledMap
from game.ui.app import App
from game.ui.skirmish.scene import TableScene
from game.ui.table.backdrop import Backdrop


def launch(
    app: App,
    tiled: TiledMap,
    squad: Squad,
    rules: HouseRules,
    backdrop: Backdrop | None = None,
    seed: int | None = None,
) -> TableScene:
    """Raises MapError if the mission cannot be played. Playing it again takes fresh dice."""
    world = set_up(tiled, squad, rules)
    backdrop = backdrop or Backdrop(world.get(MISSION, Table), tiled)
    match = new_match(world, secrets.randbits(32) if seed is None else seed)
    sitting = Sitting(
        Label("skirmish", world.get(MISSION, Mission).title, str(tiled.path.absolute())),
        match,
        {Side.HSEC.name: computer.choose},
    )
    return TableScene(app, sitting, backdrop, partial(launch, app, tiled, squad, rules, backdrop))
