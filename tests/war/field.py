"""A battle set out by hand, with scripted dice. A place is Tiled's column and row, on flat-topped hexes."""

from dataclasses import replace

from game.engine.dice import Dice
from game.engine.machine import Match, Roll
from game.engine.world import World, amend
from game.rules.war.board.hexes import from_offset
from game.rules.war.board.text_boards import drawn
from game.rules.war.components import (
    BATTLE,
    Army,
    Barricades,
    Chain,
    Clock,
    Condition,
    LooseCases,
    Position,
    Score,
)
from game.rules.war.goals import SettleGoals
from game.rules.war.phases import BeginPhase
from game.rules.war.prompts import Commanding, Reacting
from game.rules.war.terms import Faction, General, Kind, Phase, Stratagem
from game.rules.war.units.forces import Pick
from game.rules.war.units.stats import piece, spawn_unit

HIT = (10, 1)
MISS = (1, 10)
OBJECTIVES = ((7, 1), (7, 5), (7, 9))


def at(column, row):
    return from_offset(column, row, True, True)


class Field:
    """15 by 11, in side 1's Unit Action. Each side has a commander in its own top corner, and every stratagem.

    Any `goals` take the place of its three objectives.
    """

    def __init__(self, walls=(), cover=(), faction=Faction.HAN_CHOU, flat=True, **goals):
        marks = dict.fromkeys(OBJECTIVES, "*") | dict.fromkeys(walls, "#") | dict.fromkeys(cover, "s")
        zones = {0: "1", 1: "1", 13: "2", 14: "2"}
        plan = "\n".join(" ".join(marks.get((x, y), zones.get(x, ".")) for x in range(15)) for y in range(11))
        self.world = World()
        for _ in range(2):
            self.world.spawn(Army("Test", faction, General.PLAYER, 0, tuple(Stratagem)), Score())
        board = replace(drawn("Test", plan, flat), **({"objectives": ()} | goals if goals else {}))
        self.flat = flat
        self.world.spawn(board, Barricades(), LooseCases(board.cases), Clock(1, 1, Phase.ACTION, 1))
        self.commanders = [self.put(Kind.CAPTAIN, 1, 0, 0), self.put(Kind.CAPTAIN, 2, 14, 0)]
        for side, commander in enumerate(self.commanders, 1):
            self.world.put(side, Chain(commander))
        self.match = Match(self.world, [Commanding(1, Phase.ACTION)], Dice(0))

    def put(self, kind, side, column, row, *upgrades, **condition):
        unit = spawn_unit(self.world, side, Pick(kind, upgrades), from_offset(column, row, self.flat, True))
        amend(self.world, unit, Condition, **condition)
        return unit

    def __getitem__(self, unit):
        return piece(self.world, unit)

    def hp(self, *units):
        found = tuple(self.world.get(unit, Condition).hp for unit in units)
        return found if len(units) > 1 else found[0]

    def heat(self, unit):
        return self[unit].condition.heat

    def place(self, unit, column, row):
        self.world.put(unit, Position(at(column, row)))

    def army(self, side=1, **changes):
        amend(self.world, side, Army, **changes)
        return self.world.get(side, Army)

    def why(self, command):
        refusal = self.match.check(command)
        return refusal and refusal.reason

    def run(self, *rolls):
        """To the next prompt. Every roll given must be asked for, and no other."""
        rolls, events = list(rolls), []
        while self.match.stack and not self.match.prompt:
            faces = None
            if isinstance(top := self.match.stack[-1], Roll):
                assert rolls, f"an unscripted {top}"
                faces = rolls.pop(0)
                faces = faces if isinstance(faces, tuple) else (faces,)
                assert all(1 <= face <= sides for face, sides in zip(faces, top.dice(), strict=True))
            events += self.match.advance(faces)
        assert not rolls, f"{rolls} were never rolled"
        return events

    def do(self, command, *rolls):
        return self.match.submit(command) + self.run(*rolls)

    def phase(self, side, phase, *rolls):
        """Begin that phase by the rules, whatever was going on."""
        self.match.stack[:] = [BeginPhase(side, phase)]
        return self.run(*rolls)

    def end_turn(self, side=1, round=2):
        """Settle the side's goals, as at the end of its turn in that round."""
        amend(self.world, BATTLE, Clock, side=side, round=round)
        self.match.stack[:] = [Commanding(side, Phase.ACTION), SettleGoals(side)]
        return self.run()

    def ask(self, side, turn, phase):
        """Put a side on the spot in somebody's phase, with none of its upkeep."""
        amend(self.world, BATTLE, Clock, side=turn, phase=phase)
        self.match.stack[:] = [Commanding(side, phase) if side == turn else Reacting(side)]


def only(events, kind):
    return [event for event in events if isinstance(event, kind)]
