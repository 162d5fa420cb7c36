"""Undo takes back only a side's own orders."""

from dataclasses import replace

from game.content.war import listings, new_session, open_battlefield, usual_terms
from game.rules.war.prompts import Deploying, EndPhase
from game.rules.war.terms import General


def deploying_first(second):
    """A battle in which side 1, a player, deploys first."""
    terms = usual_terms(open_battlefield(listings()[0].path))
    for seed in range(20):
        session = new_session(replace(terms, generals=(General.PLAYER, second)), seed)
        session.match.settle()
        if session.match.prompt == Deploying(1):
            return session
    raise AssertionError("side 1 never deployed first")


def end_phase(session):
    session.submit(EndPhase())
    while not session.waiting:
        session.step()


def test_undo_does_not_go_back_past_the_bots_turn():
    end_phase(session := deploying_first(General.NAIVE))
    assert not session.can_undo


def test_undo_does_not_go_back_past_the_other_players_turn():
    end_phase(session := deploying_first(General.PLAYER))
    assert session.match.prompt == Deploying(2) and not session.can_undo
    session.submit(session.match.prompt.candidates(session.match.world)[1])
    assert session.can_undo
    session.undo()
    assert not session.can_undo
