"""Gives a mission's orders with the pointer, and checks each click against its preview."""

import math
import random
from dataclasses import replace

from pygame import Vector2 as V

from game.engine.machine import Command, Match
from game.rules.growth import Ability
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish.components import MISSION, Package, Position, Table
from game.rules.skirmish.constants import BASE, CAP_KINDS, CONTACT, INCH, RADIUS
from game.rules.skirmish.firefight.terms import MoveName
from game.rules.skirmish.geometry.shapes import Point, circle
from game.rules.skirmish.roster import name, on_table, squad
from game.rules.skirmish.terms import Cap, Item, Task
from game.ui.kit.dialog import Picker
from game.ui.modes.skirmish.diving.choice import RollOrDive
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.hud.cards import dice_states
from game.ui.modes.skirmish.hud.verbs import target_of, verb_of
from game.ui.modes.skirmish.states.commanding import Commanding
from game.ui.modes.skirmish.states.hsec_phase import Watching
from tools.driver import FRAME, Driver
from tools.pointer.clicks import Clicks, Fault

NEAR_ENOUGH = INCH // 4
"""A pixel is about 0.02", and a point on the very edge of what is legal is drawn a little way in."""
POINT_FIELDS = ("to", "at", "facing")


def aim_of(command: Command) -> tuple[str, Point] | None:
    """The field that holds the order's point, and the point."""
    return next(((field, getattr(command, field)) for field in POINT_FIELDS if hasattr(command, field)), None)


def is_finer_than_a_pixel(match: Match, command: Command) -> bool:
    """Whether it is a move too short to point at, as a bot may ask for."""
    if not isinstance(command, do.Move):
        return False
    return 0 < math.dist(board.position(match.world, command.actor), command.to) < CONTACT


class Player:
    def __init__(self, ui: Driver) -> None:
        self.ui, self.scene, self.clicks = ui, ui.scene, Clicks(ui)
        self._shown: Command | None = None
        """What was previewed under the pointer at the last click on the table."""
        self.wait()

    @property
    def match(self) -> Match:
        match: Match = self.scene.session.match
        return match

    def wait(self) -> float:
        """Wait until the game wants something. Returns the seconds that it took on screen."""
        for frames in range(1, 5000):
            self.ui.frame()
            if self.ui.scene is not self.scene or not isinstance(self.scene.state, Watching):
                return frames * FRAME
        raise Fault("the game never came back to the player")

    def screen(self, at: Point) -> V:
        """Where the point is, once it has been dragged into the clear middle of the view."""
        stage = self.scene.stage
        stage.camera.glide(9)
        view = stage.camera.view
        while not view.inflate(-200, -200).collidepoint(stage.screen(at)):
            before = stage.screen(at)
            self.ui.drag(view.center, view.center + (view.center - before).clamp_magnitude(20, 380))
            if stage.screen(at) == before:
                break
        return V(stage.screen(at))

    def _is_table(self, at: V) -> bool:
        control = self.ui.app.gui.under(at)
        return control is not None and control.id == "table"

    def _pointer_for(self, where: int | Point) -> V:
        """A spot on the ground; or on a model or device, moving the pointer about until it is the one picked."""
        at = board.position(self.match.world, where) if isinstance(where, int) else where
        middle, stage = self.screen(at), self.scene.stage
        if not self._is_table(middle):
            # A pin or a button lies over it, so it is dragged out from under.
            view = stage.camera.view
            self.ui.drag(view.center, view.center + (view.center - middle).clamp_magnitude(20, 200))
            middle = V(stage.screen(at))
        if not isinstance(where, int):
            return middle
        around = (stage.screen(spot) for reach in (350, 700, 1100) for spot in circle(at, reach, 12))
        shows = (
            each for each in (middle, *around) if miniatures.under(stage, each) == where and self._is_table(each)
        )
        return V(next(shows, middle))

    def click(self, where: int | Point) -> None:
        self.ui.hover(at := self._pointer_for(where))
        state = self.scene.state
        self._shown = getattr(state, "parent", state).preview if hasattr(state, "options") else None
        self.ui.click(at)

    def select(self, model: int) -> None:
        team = squad(self.match.world)
        if self.scene.state.selected != model:
            self.clicks.click(f"agent {team.index(model) + 1}") if model in team else self.click(model)

    def give(self, command: Command) -> None:
        """Give a legal order. It is a fault if the game takes another, or one that it did not preview."""
        taken, aim = self.perform(command), aim_of(command)
        got = aim_of(taken) if type(taken) is type(command) else None
        if aim and got and math.dist(aim[1], got[1]) <= NEAR_ENOUGH:
            command = replace(command, **dict([got]))  # type: ignore[type-var]
        if taken != command:
            raise Fault(f"the clicks for {command} gave {taken}")

    def perform(self, command: Command) -> Command:
        """Returns the order that the game took, whose points are only as fine as a pixel."""
        clicks, world, given, self._shown = self.clicks, self.match.world, len(self.scene.session.commands), None
        match command:
            case do.Deploy(agent, at):
                self.select(agent)
                self.click(at)
            case do.ChooseCarrier(package, agent):
                self.select(agent)
                clicks.click(f"carry {[e for e, held in world.all(Package) if held.carrier].index(package) + 1}")
            case do.EndActivation(actor) if self.ui.control("done"):
                self.select(actor)
                clicks.click("done")
            case do.Pick(options):
                clicks.click(
                    *(f"option {option}" for option in options if option not in self.scene.state.picks.taken),
                    "finish",
                )
            case do.Aim(target, lock):
                clicks.click(f"aim {target}")
                if isinstance(self.ui.scene, Picker):
                    clicks.click("pick Lock" if lock else "pick Open")
            case do.Action():
                self._act(command)
            case _:
                clicks.click("finish")
        return self._confirm(given, command)

    def _confirm(self, given: int, wanted: object) -> Command:
        self.clicks.agree()
        taken = self.clicks.taken(self.scene.session, given, wanted)
        if self._shown and taken != self._shown:
            raise Fault(f"a click that showed {self._shown} gave {taken}")
        self.wait()
        return taken

    def _act(self, action: do.Action) -> None:
        clicks, world, is_dive = self.clicks, self.match.world, isinstance(action, do.DeepDive)
        if isinstance(action, do.DeepDive):
            action = (
                do.UseItem(action.actor, action.die, Item.GIBSON, action.target) if action.gibson else action.hack
            )
        verb, target, aim = verb_of(action), target_of(action), aim_of(action)
        self.select(action.actor)
        if action.die and self.scene.state.options.own_pool:
            clicks.click(f"die {dice_states(world, action.actor).index((action.die, '')) + 1}")
        given = len(self.scene.session.commands)
        if isinstance(verb, Cap):
            clicks.click(str(CAP_KINDS[verb]).lower(), f"verb {verb}")
        elif isinstance(verb, Ability):
            clicks.click("special", f"verb {verb}")
        elif isinstance(verb, Item | MoveName) or verb is Task.DRONE:
            clicks.click("firefight" if isinstance(verb, MoveName) else "gear", f"verb {verb}")
        else:
            clicks.click(str(verb).lower())
        if self.ui.scene is self.scene and len(self.scene.session.commands) == given:
            if target and not on_table(world, target):
                raise Fault(f"{action} has a target that cannot be clicked")
            self.click(aim[1] if aim else target or action.actor)
        if isinstance(self.ui.scene, Picker):
            self._shown = None
            self._pick(name(world, target or 0), action)
        if isinstance(self.ui.scene, RollOrDive):
            self._shown = None
            clicks.click("pick Dive" if is_dive else "pick Roll")

    def _pick(self, label: str, action: do.Action) -> None:
        """Pick an action from a list. Of several things that have one name, the list gives each a number."""
        options = [each for each in self.ui.scene.options if each.label.startswith(label)]
        meant = [each for each in options if action in getattr(each.act, "args", ())] or options
        self.clicks.click(f"pick {meant[0].label if meant else label}")

    def poke(self, chance: random.Random) -> None:
        """Click on a terminal, a door, a model or far ground with nothing chosen, as a person does."""
        world, state, given = self.match.world, self.scene.state, len(self.scene.session.commands)
        if not isinstance(state, Commanding):
            return
        size, things = world.get(MISSION, Table).size, [entity for entity, _ in world.all(Position)]
        near = sorted(things, key=lambda each: board.gap(world, state.options.actor, each))[1:5]
        ground = Point(chance.randrange(size.x), chance.randrange(size.y))
        where: int | Point = chance.choice((ground, chance.choice(things), chance.choice(near or things)))
        self.ui.hover(at := self._pointer_for(where))
        shown = state.preview if self._is_table(at) else None
        is_legal = shown is not None and self.match.check(shown) is None
        if isinstance(shown, do.Move) and is_legal and state.over == where and isinstance(where, int):
            self._check_contact(state, shown, where)
        if not self._is_table(at):
            return
        self.ui.click(at)
        self._shown = shown
        if isinstance(self.ui.scene, RollOrDive | Picker):
            self.clicks.click("no")
        elif is_legal:
            self._confirm(given, shown)
        elif self.scene.session.commands[given:]:
            raise Fault(f"a click that showed no legal order gave {self.scene.session.commands[given]}")

    def _check_contact(self, state: Commanding, move: do.Move, target: int) -> None:
        """Check that a click on something to work on ends in contact with it, if any move does."""
        world = self.match.world
        if target in squad(world) or not any(target_of(each) == target for each in state.options.actions):
            return
        if not board.in_contact(world, move.actor, target, move.to):
            nudged = circle(move.to, BASE // 10, 24) + circle(move.to, RADIUS, 24)
            ring = circle(board.position(world, target), BASE + CONTACT - 10, 72)
            for at in (*nudged, *ring):
                if board.in_contact(world, move.actor, target, at) and not self.match.check(replace(move, to=at)):
                    raise Fault(
                        f"a click on {name(world, target)} stops short at {move.to}, though {at} is in contact"
                    )
