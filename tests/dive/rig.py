"""One dive with a stacked deck. Tiles come in the order written, and the ICE's dice are scripted."""

from dataclasses import fields

from game.engine.codec import record
from game.engine.dice import Dice
from game.engine.machine import Match
from game.engine.world import Component, World
from game.rules.contracts.dive import DiveCaller, DiveRequest, DiveResult, DiveTerms, Program
from game.rules.dive.constants import pile
from game.rules.dive.ending import Disconnect
from game.rules.dive.ice import IceRoll
from game.rules.dive.laying import Flip, Lay, Turning, ways_to_lay
from game.rules.dive.moving import Move
from game.rules.dive.sites import Site
from game.rules.dive.state import HardenedRequest, change, dive_in
from game.rules.dive.terms import Cell, SiteKind

N = Cell(0, -1)
E = Cell(1, 0)
S = Cell(0, 1)
W = Cell(-1, 0)
SPARE = "X core 4, E, E"


def buffer(x, y, cycles=3):
    return Site(SiteKind.BUFFER, cycles, at=Cell(x, y))


def file(x, y, worth=15, guard=0):
    return Site(SiteKind.FILE, worth, guard, Cell(x, y))


def hardened(rig):
    """Make the screen and the expert take the rig's dive for a hardened one."""
    change(
        rig.match.world, request=HardenedRequest(*(getattr(rig.dive.request, f.name) for f in fields(DiveRequest)))
    )
    return rig


@record("test.kept")
class Kept(Component):
    result: DiveResult


@record("test.keeper")
class Keeping(DiveCaller):
    def returned(self, match, result):
        match.world.put(1, Kept(result))
        return ()


def run_on(match, faces=()):
    """To the next prompt. The faces must be exactly those that ICE rolls."""
    events, faces = [], list(faces)
    while not (match.over or match.prompt):
        top = match.stack[-1]
        assert faces or not isinstance(top, IceRoll), "the script has no face left for the ICE"
        events += match.advance(
            (faces.pop(0),) if isinstance(top, IceRoll) else (1,) if isinstance(top, Flip) else None
        )
    assert not faces, "these faces were never rolled"
    return events


class Rig:
    def __init__(self, upper=None, lower=SPARE, cycles=20, security=0, offers=(), **terms):
        request = DiveRequest(DiveTerms(security, cycles, **terms), Keeping(), "ME", "Me", "System", *offers)
        self.match = Match(World(((),)), [request], Dice(0))
        self.match.advance()
        if upper is not None:
            change(self.match.world, upper=pile(upper), lower=pile(lower))
        self.events = run_on(self.match)

    def given(self, *things):
        """Give the hacker those programs, and put those sites on the grid."""
        programs = tuple(each for each in things if isinstance(each, Program))
        change(self.match.world, programs=programs, sites=tuple(each for each in things if each not in programs))
        return self

    @property
    def dive(self):
        return dive_in(self.match.world)

    @property
    def left(self):
        return self.dive.left

    def do(self, command, *faces):
        self.events = self.match.submit(command) + run_on(self.match, faces)
        return self

    def go(self, x, y, *faces, exits=None):
        """Move there. A tile that could lie several ways gets those exits, or else lies as it comes."""
        self.do(Move(Cell(x, y)), *faces)
        if isinstance(self.match.prompt, Turning):
            ways = ways_to_lay(self.dive)
            self.do(Lay(next(way.turns for way in ways if exits is None or set(way.exits) == set(exits))))
        return self

    def east(self, tiles):
        for _ in range(tiles):
            self.go(self.dive.at.x + 1, 0)
        return self

    def why(self, command):
        refusal = self.match.check(command)
        return refusal and refusal.reason

    def result(self):
        self.do(Disconnect())
        assert self.match.over
        return self.match.world.get(1, Kept).result
