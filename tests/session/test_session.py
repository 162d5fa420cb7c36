"""Undo and redo never reveal a roll, and never change one."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.bots import random_bot
from game.engine.machine import Match
from game.rules.skirmish.ai import computer
from game.rules.skirmish.commands import Begin, EndActivation, Move
from game.rules.skirmish.events import AccessRolled, Tested
from game.session.session import Label, Session
from tests.skirmish.table import RAZOR, RONIN, Table, agent, guard


def rolls(events):
    return [event for event in events if isinstance(event, Tested | AccessRolled)]


def settle(session):
    while not (session.match.over or session.waiting):
        session.step()


@settings(max_examples=25)
@given(
    st.integers(0, 99),
    st.lists(st.sampled_from(("any", "quiet", "quiet", "undo", "undo", "redo")), min_size=8, max_size=20),
)
def test_no_order_of_commands_undos_and_redos_takes_back_or_alters_a_roll(seed, plan):
    start = Table(agent(RONIN, 10, 10), agent(RAZOR, 12, 10), guard(20, 10), waves="1d6").match.snapshot()
    session, bot = Session(Label("skirmish", ""), Match.restore(start), {"HSEC": computer.choose}), random_bot(seed)
    for choice in plan:
        match, seen = session.match, rolls(session.events)
        if match.over:
            break
        before = match.dice
        if choice == "undo":
            session.undo()
        elif choice == "redo" and session.redoable:
            session.submit(session.redoable)
        elif choice == "any":
            session.submit(bot(match))
        elif choice == "quiet":
            legal = match.prompt.candidates(match.world)
            unrolled = [
                c for c in legal if isinstance(c, Begin | EndActivation) or (isinstance(c, Move) and not c.die)
            ]
            session.submit((unrolled or legal)[seed % len(unrolled or legal)])
        settle(session)
        assert rolls(session.events)[: len(seen)] == seen
        assert choice not in ("undo", "redo") or session.match.dice == before
    straight = Session(session.label, Match.restore(start), session.computer)
    for command in session.commands:
        straight.submit(command)
        settle(straight)
    assert (straight.match.snapshot(), straight.story) == (session.match.snapshot(), session.story)
