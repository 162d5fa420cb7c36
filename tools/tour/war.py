"""The open war: setting it up, the list builder, and a battle from deployment to the debrief."""

from collections.abc import Callable, Iterator

from game.engine.machine import Command
from game.modes.war.ai.generals import expert
from game.modes.war.battle import result
from game.modes.war.combat import Attack
from game.modes.war.components import Position
from game.modes.war.engineering import Build
from game.modes.war.movement import Travel
from game.modes.war.overwatch import OpenFire
from game.modes.war.stratagems import UseStratagem
from game.modes.war.terms import Stratagem
from game.play.settings import Speed
from game.ui.war.scene import BattleScene
from tools.driver import Driver


def _play_until(ui: Driver, scene: BattleScene, wanted: Callable[[Command], bool]) -> Command | None:
    """The hard bot's next such order for the player, if the battle lasts that long."""
    while not result(scene.sitting.match.world):
        if scene.prompt is None:
            scene.update(1)
        elif wanted(command := expert(scene.sitting.match)):
            scene.helm.select(getattr(command, "unit", 0))
            ui.frame()
            return command
        else:
            scene.submit(command)
    return None


def stops(ui: Driver) -> Iterator[str]:
    ui.app.change(speed=Speed.INSTANT)
    ui.click("open war")
    for control, name in (("map old-canal", "setup"), ("general 2 Player", "two-players"), ("edit 1", "builder")):
        ui.click(control)
        yield name
    for control in ("back", "general 2 Normal bot", "map container-yard", "faction 1 Asian-Pacific", "start"):
        ui.click(control)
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
    scene.coach.finish()
    attack = _play_until(ui, scene, lambda command: isinstance(command, Attack) and len(command.weapons) > 1)
    if isinstance(attack, Attack):
        ui.hover(view.screen(scene.stage.world.get(attack.target, Position).tile))
        yield "attack"
    barrage = _play_until(ui, scene, lambda each: getattr(each, "stratagem", None) is Stratagem.BARRAGE)
    if isinstance(barrage, UseStratagem) and barrage.tile:
        ui.click("stratagem Barrage")
        ui.hover(view.screen(barrage.tile))
        yield "barrage"
    if _play_until(ui, scene, lambda command: isinstance(command, OpenFire)):
        yield "overwatch"
    _play_until(ui, scene, lambda command: False)
    yield "debrief"
