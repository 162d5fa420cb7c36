"""Gives a bot's orders as a person would: by pointing and clicking on the real screen."""

from game.modes.war.actions import Aim, Repair, StandDown, UseKit, Vent
from game.modes.war.combat import Attack
from game.modes.war.components import Position
from game.modes.war.engineering import Build, kind_built
from game.modes.war.movement import Travel
from game.modes.war.overwatch import HoldFire, OpenFire, Overwatch
from game.modes.war.prompts import Deploy, EndPhase
from game.modes.war.stratagems import UseStratagem
from game.ui.war.scene import BattleScene

BUTTONS = {Vent: "order Vent", UseKit: "order Repair kit", StandDown: "order Done", Overwatch: "order Overwatch"}


class Player:
    """`hand` is whatever clicks: the driver's mouse, or a gamepad."""

    def __init__(self, ui, hand=None):
        self.ui, self.click = ui, (hand or ui).click
        self.scene = next(scene for scene in reversed(ui.app.scenes) if isinstance(scene, BattleScene))

    @property
    def match(self):
        return self.scene.sitting.match

    def wait(self):
        """Returns whether the player is being asked something, rather than shown the end."""
        for _ in range(20_000):
            if self.scene.prompt or self.ui.scene is not self.scene:
                return self.ui.scene is self.scene
            self.ui.frame()
        raise AssertionError("the screen never came to rest")

    def at(self, place):
        tile = self.match.world.get(place, Position).tile if isinstance(place, int) else place
        return self.scene.stage.view.screen(tile)

    def select(self, unit):
        if self.scene.helm.selected != unit:
            if self.scene.helm.plan(self.match.world.get(unit, Position).tile):
                self.ui.click(self.at(unit), button=3)
            self.click(self.at(unit))

    def arm(self, weapons):
        unit = self.scene.helm.unit
        for weapon in unit.stats.working:
            if (weapon in weapons) != (weapon in self.scene.helm.armed(unit)):
                self.click(f"weapon {weapon}")

    def give(self, command):
        before = len(self.scene.sitting.commands)
        self._give(command)
        if self.ui.control("yes"):
            self.click("yes")
        assert self.scene.sitting.commands[before] == command

    def _give(self, command):
        if isinstance(command, UseStratagem):
            self.click(f"stratagem {command.stratagem}")
            for place in filter(None, (command.unit, command.tile)):
                self.click(self.at(place))
            return
        if type(command) in (EndPhase, OpenFire, HoldFire):
            self.click({EndPhase: "end", OpenFire: "fire", HoldFire: "hold"}[type(command)])
            return
        self.select(command.unit)
        if isinstance(command, Attack | Overwatch):
            self.arm(command.weapons)
        match command:
            case Attack():
                self.click(self.at(command.target))
            case Deploy():
                self.click(self.at(command.tile))
            case Travel():
                self.click(f"order {command.once}")
                self.click(self.at(command.tile))
            case Aim() | Repair():
                self.click(f"order {type(command).__name__}")
                self.click(self.at(command.target))
            case Build():
                self.click(
                    f"order {kind_built(self.match.world, self.scene.helm.side, command.work) or command.work}"
                )
                self.click(self.at(command.tile))
            case _:
                self.click(BUTTONS[type(command)])
