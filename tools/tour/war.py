"""The open war: setting it up, the list builder, and a battle from deployment to the debrief."""

from collections.abc import Callable, Iterator

from game.engine.machine import Command
from game.rules.war.ai.bots import expert
from game.rules.war.battle import result
from game.rules.war.components import BATTLE, Clock, Position
from game.rules.war.orders.combat import Attack
from game.rules.war.orders.engineering import Build
from game.rules.war.orders.movement import Travel
from game.rules.war.orders.overwatch import Watching
from game.rules.war.orders.stratagems import UseStratagem
from game.rules.war.prompts import Reacting
from game.rules.war.terms import Stratagem
from game.rules.war.units.stats import pieces
from game.session.settings import Speed
from game.ui.modes.war.scene import BattleScene
from tools.driver import Driver


def _play_until(ui: Driver, scene: BattleScene, wanted: Callable[[Command], bool]) -> Command | None:
    """The hard bot's next such order for the player, if the battle lasts that long."""
    while not result(scene.session.match.world):
        if scene.prompt is None:
            scene.update(1)
        elif wanted(command := expert(scene.session.match)):
            scene.selection.select(getattr(command, "unit", 0))
            ui.frame()
            return command
        else:
            scene.submit(command)
    return None


def _stop_at(scene: BattleScene, command: Command) -> str:
    if isinstance(command, Attack) and len(command.weapons) > 1:
        return "attack"
    if isinstance(command, UseStratagem) and command.stratagem is Stratagem.BARRAGE:
        return "barrage"
    return "overwatch" if isinstance(scene.prompt, Watching) else "reacting" * isinstance(scene.prompt, Reacting)


def stops(ui: Driver) -> Iterator[str]:
    ui.app.change(speed=Speed.INSTANT)
    ui.click("open war")
    for control, name in (("map old-canal", "setup"), ("general 2 Player", "two-players"), ("edit 1", "builder")):
        ui.click(control)
        yield name
    ui.clicks("back", "lists 1")
    yield "lists"
    ui.clicks("no", "general 2 Normal", "map container-yard")
    ui.clicks("faction 1 Asian-Pacific", "faction 2 Han Chou", "start")
    scene = ui.scene
    assert isinstance(scene, BattleScene)
    view = scene.stage.view
    _play_until(ui, scene, lambda command: True)
    yield "deployment"
    _play_until(ui, scene, lambda command: isinstance(command, Build))
    yield "command"
    if isinstance(move := _play_until(ui, scene, lambda command: isinstance(command, Travel)), Travel):
        ui.hover(view.screen(move.tile))
        yield "move"
    ui.hover(view.screen(pieces(scene.stage.world, 2)[0].tile))
    yield "survey"
    ui.key("g")
    ui.click("threats")
    yield "threats"
    ui.clicks("threats", "pin", "goal")
    yield "briefing"
    ui.click("yes")
    scene.lessons.finish()
    left = {"attack", "barrage", "overwatch", "reacting"}
    while left:
        command = _play_until(ui, scene, lambda command: _stop_at(scene, command) in left)
        assert command, f"the battle ended without showing {left}"
        left.remove(name := _stop_at(scene, command))
        if isinstance(command, Attack):
            ui.hover(view.screen(scene.stage.world.get(command.target, Position).tile))
        elif isinstance(command, UseStratagem) and command.tile:
            ui.click("stratagem Barrage")
            ui.hover(view.screen(command.tile))
        yield name
    _play_until(ui, scene, lambda command: False)
    yield "debrief"
    ui.clicks("watch", "play", "timeline")
    yield "replay"
    ui.clicks("leave", "leave")
    for name in ("dead-drop", "last-ferry", "tank-farm"):
        ui.click(f"map {name}")
        yield f"setup-{name}"
        ui.click("start")
        yield from _goal_stops(ui, name)


def _goal_stops(ui: Driver, name: str) -> Iterator[str]:
    scene = ui.scene
    assert isinstance(scene, BattleScene)
    _play_until(ui, scene, lambda command: scene.stage.world.get(BATTLE, Clock).round > 2)
    yield name
    _play_until(ui, scene, lambda command: False)
    yield f"debrief-{name}"
    ui.click("leave")
