from dataclasses import replace

import pytest

from game.engine.codec import RECORDS, record
from game.engine.dice import Dice
from game.engine.machine import Match
from game.engine.world import Component, World
from game.rules.contracts.war import WarCaller, WarRequest, WarResult
from tests.ui.conftest import ui as ui


@pytest.fixture(scope="module")
def host():
    """Makes a match of some other mode that has asked for a war."""

    @record("test.war-ledger")
    class Ledger(Component):
        credits: int
        result: WarResult | None = None

    @record("test.war-caller")
    class Caller(WarCaller):
        def returned(self, match, result):
            match.world.put(1, replace(match.world.get(1, Ledger), result=result))
            return []

    def requested(terms, seed=1):
        match = Match(World(((Ledger(7),),)), [WarRequest(terms, Caller())], Dice(seed))
        match.settle()
        return match

    requested.Ledger = Ledger
    yield requested
    del RECORDS[Ledger.tag], RECORDS[Caller.tag]
