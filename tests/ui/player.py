"""Gives skirmish commands the way that a player with a mouse does."""

import dataclasses

from pygame import Vector2 as V

from game.modes.skirmish import board
from game.modes.skirmish import commands as do
from game.modes.skirmish.components import MISSION, Package, Table
from game.modes.skirmish.roster import name, on_table, squad
from game.modes.skirmish.tables import CAP_KINDS
from game.modes.skirmish.terms import Cap, Item, Task
from game.play.settings import Speed
from game.play.sitting import Label, Sitting
from game.ui.skirmish.hud.cards import dice_states
from game.ui.skirmish.launch import seat
from game.ui.skirmish.states.hsec_phase import Watching
from game.ui.skirmish.verbs import target_of, verb_of
from game.ui.table.backdrop import Backdrop
from game.ui.widgets.dialog import Picker, Question


def sit_down(ui, match, speed=Speed.INSTANT, seating=None):
    """Open a match that a test has set up."""
    ui.app.settings = dataclasses.replace(ui.app.settings, speed=speed)
    backdrop = Backdrop(match.world.get(MISSION, Table), None)
    sitting = Sitting(Label("skirmish", "Test"), match, {})
    sitting.seating = seating or sitting.seating
    ui.app.open(seat(ui.app, sitting, backdrop))
    return Player(ui)


class Player:
    def __init__(self, ui):
        self.ui, self.scene = ui, ui.scene
        self.wait()

    @property
    def match(self):
        return self.scene.sitting.match

    def wait(self):
        """Until the game wants something. Returns the seconds that it took on screen."""
        for frames in range(1, 5000):
            self.ui.frame()
            if self.ui.scene is not self.scene or not isinstance(self.scene.state, Watching):
                return frames * 0.05
        raise AssertionError("the game never came back to the player")

    def screen(self, at):
        """Where the point is, once it has been dragged into the clear middle of the view."""
        stage = self.scene.stage
        stage.camera.update(9)
        view = stage.camera.view
        while not view.inflate(-200, -200).collidepoint(stage.screen(at)):
            before = stage.screen(at)
            self.ui.drag(view.center, view.center + (view.center - before).clamp_magnitude(20, 380))
            if stage.screen(at) == before:
                break
        return stage.screen(at)

    def click(self, where):
        at = board.position(self.match.world, where) if isinstance(where, int) else where
        self.ui.click(V(self.screen(at)))

    def select(self, model):
        team = squad(self.match.world)
        if self.scene.state.selected != model:
            self.ui.click(f"agent {team.index(model) + 1}") if model in team else self.click(model)

    def perform(self, command):
        """Returns the command that the game took, whose points are only as fine as a pixel."""
        ui, world, given = self.ui, self.match.world, len(self.scene.sitting.commands)
        match command:
            case do.Deploy(agent, at):
                self.select(agent)
                self.click(at)
            case do.ChooseCarrier(package, agent):
                self.select(agent)
                ui.click(f"carry {[e for e, held in world.all(Package) if held.carrier].index(package) + 1}")
            case do.EndActivation(actor) if isinstance(self.match.prompt, do.AgentPhase):
                self.select(actor)
                ui.click("done")
            case do.Action():
                self._act(command)
            case _:
                ui.click("finish")
        if isinstance(ui.scene, Question):
            ui.click("yes")
        self.wait()
        assert self.scene.sitting.commands[given:], f"{command} was not taken: {ui.app.gui.texts}"
        return self.scene.sitting.commands[given]

    def _act(self, action):
        ui, world, verb, target = self.ui, self.match.world, verb_of(action), target_of(action)
        self.select(action.actor)
        if action.die and self.scene.state.helm.own_pool:
            ui.click(f"die {dice_states(world, action.actor).index((action.die, '')) + 1}")
        given = len(self.scene.sitting.commands)
        if isinstance(verb, Cap | Item) or verb is Task.DRONE:
            ui.click(str(CAP_KINDS.get(verb, "gear")).lower())
            ui.click(f"verb {verb}")
        else:
            ui.click(str(verb).lower())
        if isinstance(ui.scene, Picker):
            ui.click(f"pick {name(world, target)}")
        elif ui.scene is self.scene and len(self.scene.sitting.commands) == given:
            assert target is None or on_table(world, target)
            self.click(target or getattr(action, "to", None) or getattr(action, "at", None) or action.facing)
