"""What a trigger can do: each effect is a step that the map's reader builds."""

from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Event, Faces, Frames, Match, Roll, Step
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.interact import shutting_refusal
from game.rules.skirmish.constants import ACCESS_POINTS
from game.rules.skirmish.firefight.components import Rubble
from game.rules.skirmish.pool import fresh_pool
from game.rules.skirmish.roster import holder, on_table
from game.rules.skirmish.specialists.shields import turn_shield
from game.rules.skirmish.terms import Fate
from game.rules.skirmish.units.casualties import remove
from game.rules.skirmish.units.patrols import shove_aside
from game.rules.skirmish.units.waves import Arrive

IN_PLAY = (c.Position, c.Footprint, c.Door, c.Exit, c.Objective, c.OnRoute)
"""The components that a reserve lacks until it is brought."""


@record("trigger.said")
class Said(Event):
    speaker: str
    words: str


@record("trigger.door_worked")
class DoorWorked(Event):
    door: int
    open: bool


@record("trigger.brought")
class Brought(Event):
    entities: tuple[int, ...]


@record("trigger.say")
class Say(Step):
    speaker: str
    words: str

    def run(self, match: Match) -> Frames:
        match.emit(Said(self.speaker, self.words))
        return ()


@record("trigger.work_door")
class WorkDoor(Step):
    """Open and unlock a door, or shut it and lock it if it has a lock. A base in the doorway is pushed clear."""

    door: int
    open: bool

    def run(self, match: Match) -> Frames:
        world = match.world
        if door := world.find(self.door, c.Door):
            is_blocked = not self.open and shutting_refusal(world, self.door)
            world.put(self.door, replace(door, open=self.open, locked=not self.open and door.security is not None))
            match.emit(DoorWorked(self.door, self.open))
            if is_blocked:
                shove_aside(match)
        return ()


def _set_pieces(world: World, scenery: c.Scenery, *, present: bool) -> None:
    table = world.get(c.MISSION, c.Table)
    pieces = list(table.pieces)
    for piece in scenery.pieces:
        if present:
            pieces.append(piece)
        elif piece in pieces:
            pieces.remove(piece)
    world.put(c.MISSION, replace(table, pieces=tuple(pieces)))


def hold_in_reserve(world: World, entity: int) -> None:
    """Take something out of play until it is brought."""
    held = tuple(component for kind in IN_PLAY if (component := world.find(entity, kind)))
    world.drop(entity, *IN_PLAY)
    world.put(entity, c.Reserve(held))
    if scenery := world.find(entity, c.Scenery):
        _set_pieces(world, scenery, present=False)


@record("trigger.take_away")
class TakeAway(Step):
    """Remove anything from play. A model counts as down, and terrain leaves rubble."""

    entity: int

    def run(self, match: Match) -> Frames:
        world, entity = match.world, self.entity
        if world.has(entity, c.Gone):
            return ()
        held = reserve.components if (reserve := world.find(entity, c.Reserve)) else ()
        for step in (world.find(entity, c.Objective), *held):
            if isinstance(step, c.Objective):
                self._drop_objective(world, step)
        if (scenery := world.find(entity, c.Scenery)) and on_table(world, entity):
            _set_pieces(world, scenery, present=False)
            for piece in scenery.pieces:
                world.spawn(Rubble(piece.rings[0]))
        if world.has(entity, c.Package) and holder(world, entity):
            world.put(entity, c.Package(taken=True))
        world.drop(entity, c.Reserve, c.Exit)
        if on_table(world, entity):
            remove(match, entity, Fate.DOWN)
        world.put(entity, c.Gone(Fate.DOWN))
        return ()

    def _drop_objective(self, world: World, step: c.Objective) -> None:
        """Take the step off the list. Whatever waited for it waits for what it waited for."""
        world.drop(self.entity, c.Objective)

        def relinked(other: c.Objective) -> c.Objective:
            before = (
                each for old in other.waits_for for each in (step.waits_for if old == self.entity else (old,))
            )
            return other.waiting_for(list(dict.fromkeys(before)))

        for entity, other in world.all(c.Objective):
            world.put(entity, relinked(other))
        for entity, reserve in world.all(c.Reserve):
            held = (relinked(each) if isinstance(each, c.Objective) else each for each in reserve.components)
            world.put(entity, c.Reserve(tuple(held)))


@record("trigger.bring")
class Bring(Step):
    """Put reserves into play."""

    entities: tuple[int, ...]

    def run(self, match: Match) -> Frames:
        world = match.world
        brought = [entity for entity in dict.fromkeys(self.entities) if world.has(entity, c.Reserve)]
        # Models come last, so that they find room among whatever else has come.
        for entity in sorted(brought, key=lambda entity: world.has(entity, c.Base)):
            self._put_in_play(world, entity)
        if brought:
            match.emit(Brought(tuple(brought)))
            shove_aside(match)
        return ()

    def _put_in_play(self, world: World, entity: int) -> None:
        held = world.get(entity, c.Reserve).components
        world.drop(entity, c.Reserve)
        world.put(entity, *held)
        if scenery := world.find(entity, c.Scenery):
            _set_pieces(world, scenery, present=True)
        if world.has(entity, c.Base):
            wanted = board.position(world, entity)
            world.put(entity, c.Position(board.free_ground(world, wanted, entity) or wanted))
        if world.has(entity, c.Pool):
            world.put(entity, fresh_pool(world, entity))
            turn_shield(world, entity)


@record("trigger.extra_group")
class ExtraGroup(Roll):
    """A group that arrives out of turn, at an access point by lot."""

    group: c.Group

    def dice(self) -> Faces:
        return (ACCESS_POINTS,)

    def resolve(self, match: Match, faces: Faces) -> Frames:
        return [Arrive(faces[0], self.group, moves_at_once=False)]
