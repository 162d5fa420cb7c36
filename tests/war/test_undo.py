"""Undo takes back only a side's own orders."""

from dataclasses import replace

from game.content.war import listings, new_sitting, open_battlefield, usual_terms
from game.rules.war.prompts import Deploying, EndPhase
from game.rules.war.terms import General


def deploying_first(second):
    """A battle in which side 1, a player, deploys first."""
    terms = usual_terms(open_battlefield(listings()[0].path))
    for seed in range(20):
        sitting = new_sitting(replace(terms, generals=(General.PLAYER, second)), seed)
        sitting.match.settle()
        if sitting.match.prompt == Deploying(1):
            return sitting
    raise AssertionError("side 1 never deployed first")


def end_phase(sitting):
    sitting.submit(EndPhase())
    while not sitting.waiting:
        sitting.step()


def test_undo_does_not_go_back_past_the_bots_turn():
    end_phase(sitting := deploying_first(General.NAIVE))
    assert not sitting.can_undo


def test_undo_does_not_go_back_past_the_other_players_turn():
    end_phase(sitting := deploying_first(General.PLAYER))
    assert sitting.match.prompt == Deploying(2) and not sitting.can_undo
    sitting.submit(sitting.match.prompt.candidates(sitting.match.world)[1])
    assert sitting.can_undo
    sitting.undo()
    assert not sitting.can_undo
