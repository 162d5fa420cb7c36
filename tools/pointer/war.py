"""Gives a bot's orders as a person would: by pointing and clicking on the real screen."""

import random

import pygame
from pygame import Vector2 as V

from game.engine.machine import Command, Match
from game.rules.war.board.hexes import Hex
from game.rules.war.components import Position
from game.rules.war.orders.actions import Aim, Repair, StandDown, UseKit, Vent
from game.rules.war.orders.base import Order
from game.rules.war.orders.combat import Attack
from game.rules.war.orders.engineering import Build, kind_built
from game.rules.war.orders.movement import Travel
from game.rules.war.orders.overwatch import HoldFire, OpenFire, Overwatch
from game.rules.war.orders.stratagems import UseStratagem
from game.rules.war.prompts import Commanding, Deploy, EndPhase
from game.rules.war.terms import Weapon
from game.ui.modes.war.scene import BattleScene
from tools.driver import Driver
from tools.pointer.clicks import Clicker, Clicks, Fault

BUTTONS: dict[type[Command], str] = {
    EndPhase: "end",
    OpenFire: "fire",
    HoldFire: "hold",
    Vent: "order Vent",
    UseKit: "order Repair kit",
    StandDown: "order Done",
    Overwatch: "order Overwatch",
}


class Player:
    def __init__(self, ui: Driver, clicker: Clicker | None = None) -> None:
        self.ui, self.clicks = ui, Clicks(ui, clicker)
        self.click = self.clicks.click
        self.scene = next(scene for scene in reversed(ui.app.scenes) if isinstance(scene, BattleScene))

    @property
    def match(self) -> Match:
        return self.scene.session.match

    def wait(self) -> bool:
        """Returns whether the player is being asked something, rather than shown the end."""
        for _ in range(20_000):
            if self.scene.prompt or self.ui.scene is not self.scene:
                return self.ui.scene is self.scene
            self.ui.frame()
        raise Fault("the screen never came to rest")

    def at(self, place: int | Hex) -> V:
        """A point of the tile that no other unit's body or any panel covers, dragging it into view if need be."""
        tile = self.match.world.get(place, Position).tile if isinstance(place, int) else place
        stage, view = self.scene.stage, self.scene.stage.view
        self.ui.frame()
        view.camera.glide(9)
        if not view.camera.view.collidepoint(view.screen(tile)):
            self.ui.drag(view.camera.view.center, 2 * V(view.camera.view.center) - view.screen(tile))
        offsets = (
            V(),
            *(V(reach * view.camera.unit, 0).rotate(turn) for reach in (0.3, 0.6) for turn in range(0, 360, 45)),
        )
        for spot in (view.screen(tile) + offset for offset in offsets):
            control = self.ui.app.gui.under(spot)
            if stage.tile_at(spot) == tile and control and control.id == "board":
                return spot
        raise Fault(f"{tile} is covered by {self.ui.app.gui.under(view.screen(tile))}")

    def select(self, unit: int) -> None:
        if self.scene.selection.selected != unit:
            if self.scene.selection.plan(self.match.world.get(unit, Position).tile):
                self.ui.click(self.at(unit), button=pygame.BUTTON_RIGHT)
            self.click(self.at(unit))

    def arm(self, weapons: tuple[Weapon, ...]) -> None:
        """Tick just these weapons, so that they fire in this order."""
        selection = self.scene.selection
        assert selection.unit is not None
        self.click(*(f"weapon {weapon}" for weapon in selection.armed(selection.unit) if weapon not in weapons))
        if selection.armed(selection.unit) != weapons:
            for weapon in weapons:
                self.click(*[f"weapon {weapon}"] * (1 + (weapon in selection.armed(selection.unit))))

    def _insist(self, attack: Attack) -> None:
        """Tick each weapon by hand, if a plain click would hold any back for its heat."""
        if self.scene.selection.plan(self.match.world.get(attack.target, Position).tile) != (attack,):
            self.click(*(f"weapon {weapon}" for weapon in attack.weapons for _ in range(2)))

    def give(self, command: Command) -> None:
        before = len(self.scene.session.commands)
        self._give(command)
        self.clicks.agree()
        self.clicks.expect(self.scene.session, before, command)

    def poke(self, chance: random.Random) -> None:
        """Click any tile with no tool in hand. It must do what its card showed."""
        scene, before = self.scene, len(self.scene.session.commands)
        if isinstance(scene.prompt, Commanding):
            tile = chance.choice(list(scene.stage.view.spots))
            shown, plan = scene.preview(tile), scene.selection.plan(tile)
            self.click(self.at(tile))
            self.clicks.agree()
            if shown and not shown.refusal:
                self.clicks.expect(scene.session, before, plan[0])
            elif scene.session.commands[before:]:
                raise Fault(f"a click that showed no legal order gave {scene.session.commands[before]}")

    def _give(self, command: Command) -> None:
        if isinstance(command, Order | Deploy):
            self.select(command.unit)
        if isinstance(command, Attack | Overwatch):
            self.arm(command.weapons)
        match command:
            case UseStratagem(stratagem, unit, tile):
                self.click(f"stratagem {stratagem}")
                for place in (unit, tile):
                    if place:
                        self.click(self.at(place))
            case Attack():
                self._insist(command)
                self.click(self.at(command.target))
            case Deploy():
                self.click(self.at(command.tile))
            case Travel():
                self.click(f"order {command.once}", self.at(command.tile))
            case Aim() | Repair():
                self.click(f"order {type(command).__name__}", self.at(command.target))
            case Build(_, work, tile):
                self.click(
                    f"order {kind_built(self.match.world, self.scene.selection.side, work) or work}", self.at(tile)
                )
            case _:
                self.click(BUTTONS[type(command)])
