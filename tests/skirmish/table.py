"""A small table to try a rule on, with the dice scripted. Lengths are inches."""

from dataclasses import replace
from pathlib import Path

from game.authoring.maps.setup import set_up
from game.engine.machine import Roll
from game.rules.skirmish import components as c
from game.rules.skirmish.commands import AgentPhase, Begin, EndActivation, EndPhase, ModelActivation
from game.rules.skirmish.events import Tested
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.phases import new_match
from game.rules.skirmish.pool import dice_left
from game.rules.skirmish.roster import squad
from game.rules.skirmish.terms import Protocol
from game.rules.skirmish.units.squads import Fitting, Recruit, Squad
from game.tiled.model import Layer, Shape, Thing, TiledMap

RONIN, RAZOR, SPLICER, SAWBONES = Protocol
ACCESS_POINTS = {1: (0.5, 12), 2: (10, 0.5), 3: (26, 0.5), 4: (35.5, 12)}


def at(x, y):
    return Point(round(x * 1000), round(y * 1000))


def thing(kind, x=0, y=0, w=0, h=0, name="", line=None, /, **properties):
    """A point, a rectangle from its top left corner, or a polyline."""
    corners = ((x, y), (x + w, y), (x + w, y + h), (x, y + h))
    shape = Shape("line", line) if line else Shape("area", corners) if w else Shape("point", ((x, y),))
    return Thing(0, name, kind, (shape,), {key.rstrip("_"): str(value) for key, value in properties.items()})


def named(kind, name, x=0, y=0, w=0, h=0, /, **properties):
    return thing(kind, x, y, w, h, name, **properties)


def guard(x, y, tier=1, body="human", name="guard", **properties):
    return named("guard", name, x, y, tier=tier, body=body, **properties)


def objective(kind, name="", **properties):
    return thing("objective", 0, 0, 0, 0, name, kind=kind, **properties)


def agent(protocol, x, y, *items, drone=None, bag=()):
    return Recruit(str(protocol), protocol, items, drone and Fitting(drone, bag)), at(x, y)


def tiled_map(*things, size=36, **properties):
    """What a mission needs is added: a deployment zone, access points, no waves, and an objective."""
    things = [*things, thing("deployment", 0, size - 2, size, 2)]
    things += [thing("access_point", x, y, number=number) for number, (x, y) in ACCESS_POINTS.items()]
    if not any(each.kind == "objective" for each in things):
        things.append(objective("survive"))
    layer = Layer("", "objects", 1, tuple(replace(each, id=k) for k, each in enumerate(things, 1)))
    values = {key: str(value) for key, value in ({"waves": "none"} | properties).items() if value}
    return TiledMap(Path("test.tmx"), size, size, values, (layer,))


class Table:
    """Takes agents and things in any order, and waits at the first Agent Phase."""

    def __init__(self, *pieces, rules=None, **properties):
        team = [piece for piece in pieces if not isinstance(piece, Thing)]
        self.tiled = tiled_map(*(piece for piece in pieces if isinstance(piece, Thing)), **properties)
        self.world = set_up(self.tiled, Squad("Test", tuple(recruit for recruit, _ in team)), rules)
        self.agents = squad(self.world)
        self.a, self.b, *_ = (*self.agents, None)
        for model, (_, spot) in zip(self.agents, team, strict=True):
            self.world.put(model, c.Position(spot))
        self.match, self.events = new_match(self.world, 0), []
        self.do(Begin())

    def __getitem__(self, name):
        return next(entity for entity, found in self.world.all(c.Name) if found.text.lower() == name.lower())

    def do(self, command, *faces):
        """Run to the next prompt. The faces must be exactly those that get rolled."""
        match, faces = self.match, list(faces)
        self.events = match.submit(command)
        while not (match.over or match.prompt):
            dice = match.stack[-1].dice() if isinstance(match.stack[-1], Roll) else ()
            rolled, faces = tuple(faces[: len(dice)]), faces[len(dice) :]
            assert len(rolled) == len(dice), f"the script has no faces left for {match.stack[-1]}"
            assert all(face <= sides for face, sides in zip(rolled, dice, strict=True)), f"{rolled} on {dice}"
            self.events += match.advance(rolled or None)
        assert not faces, "these faces were never rolled"
        return self.events

    def why(self, command):
        refusal = self.match.check(command)
        return refusal and refusal.reason

    def hsec_phase(self, *faces):
        return self.do(EndPhase(), *faces)

    def next_turn(self):
        """H-SEC do nothing."""
        if isinstance(self.match.prompt, AgentPhase):
            self.hsec_phase()
        while isinstance(prompt := self.match.prompt, ModelActivation):
            self.do(EndActivation(prompt.model))

    def rolls(self):
        """The last command's tests, as the rules write them: "2D10-1"."""
        tests = (event.test for event in self.events if isinstance(event, Tested))
        return [
            f"{t.count if t.count > 1 else ''}D{t.die}{f'{t.modifier:+d}' if t.modifier else ''}" for t in tests
        ]

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def where(self, entity):
        found = self.world.find(entity, c.Position)
        return found and (found.at.x / 1000, found.at.y / 1000)

    def place(self, entity, x, y):
        self.world.put(entity, c.Position(at(x, y)))

    def wounds(self, entity):
        return self.world.get(entity, c.Wounds).taken

    def wound(self, entity, taken):
        self.world.put(entity, replace(self.world.get(entity, c.Wounds), taken=taken))

    def dice(self, entity):
        return dice_left(self.world, entity)

    def items(self, entity):
        return self.world.get(entity, c.Gear).items

    @property
    def ending(self):
        result = self.world.find(c.MISSION, c.Result)
        return result and result.ending
