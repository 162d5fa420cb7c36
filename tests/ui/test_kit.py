"""What every mode shares on screen: the corner buttons, hints, replays, the stage, and whose order it is."""

import pytest
from pygame import Vector2 as V

from game.content.library import find
from game.engine.machine import Refused
from game.engine.world import World
from game.rules.skirmish.commands import EndActivation, EndPhase
from game.session import saves
from game.session.replay import Replay
from game.session.seating import Player, Seating
from game.session.session import Label, Session
from game.session.settings import Speed
from game.ui.kit.camera import Camera
from game.ui.kit.stage import Stage
from game.ui.kit.stage_components import Effect, Motion
from game.ui.mode_entry import mode_entry
from tests.skirmish.table import RAZOR, RONIN, Table, agent
from tools.faults.no_paint import no_paint

GAMES = ("data-theft", "dive-1", "dead-letter", "old-canal", "campaign")


def opened(ui, name):
    listing = find(name)
    ui.app.change(speed=Speed.INSTANT)
    ui.app.open(mode_entry(listing.mode).play(ui.app, listing, 4))
    ui.frame(4)
    if listing.mode == "skirmish":
        ui.key("return")
    return ui.scene.session


def follow_a_hint(ui):
    """Through the controls themselves, since a whole game of aimed clicks would be slow."""
    for id in ("hint", "follow"):
        ui.app.input.fire(ui.control(id))
        ui.frame()


@pytest.mark.parametrize("name", GAMES)
def test_every_mode_has_the_same_speed_key_and_a_hint_that_can_be_followed(ui, name):
    session = opened(ui, name)
    given = len(session.commands)
    ui.key("h")
    assert ui.sees("Hint: ")
    ui.click("follow")
    assert len(session.commands) > given and not ui.sees("Hint: ")
    ui.key("space")
    assert ui.app.settings.speed is Speed.NORMAL and ui.control("speed")


@pytest.mark.parametrize("name", ["dive-1", "dead-letter", "old-canal"])
def test_a_game_played_by_hints_leaves_a_replay_that_plays_steps_and_seeks(ui, name):
    with no_paint():
        session = opened(ui, name)
        while not ui.control("watch"):
            follow_a_hint(ui) if ui.control("hint") and not ui.control("hint").why else ui.frame()
    ui.frame(2)
    ui.click("watch")
    replay = ui.scene.session
    assert isinstance(replay, Replay)
    with no_paint():
        while replay.position < len(replay.moments):
            ui.frame()
    assert replay.match.world.snapshot() == session.match.world.snapshot()
    ui.frame(2)
    ui.click("timeline")
    middle = replay.position
    assert abs(middle - len(replay.moments) / 2) < 0.05 * len(replay.moments) + 1
    ui.click("step back")
    assert replay.position < middle
    ui.app.change(speed=Speed.NORMAL)
    ui.click("play")
    ui.frame(12, 0.25)
    assert replay.position > middle
    assert len(saves.files(saves.replays_folder())) == 1 and not saves.files(saves.saves_folder())


def test_the_session_refuses_an_order_for_another_players_agent():
    t = Table(agent(RONIN, 10, 10), agent(RAZOR, 14, 10))
    session = Session(Label("skirmish", "Test"), t.match, {})
    session.seating = Seating((Player(agents=(0,)), Player(agents=(1,)), Player()), hsec=(2,))
    with pytest.raises(Refused, match="Razor is Player 2's to command"):
        session.submit(EndActivation(t.b), [0])
    with pytest.raises(Refused):
        session.submit(EndPhase(), [2])
    assert not session.commands
    session.submit(EndActivation(t.b), [1])
    assert session.commands == [EndActivation(t.b)]


def test_the_stages_processors_move_pieces_age_effects_and_glide_the_camera():
    stage = Stage(Camera((0, 0, 100, 100)), World(), lambda stage, before: stage.place("piece", V(0, 0)))
    stage.move("piece", Motion([V(0, 0), V(4, 0)], 1, hop=2))
    stage.add(Effect(0.75, lambda g, share: None))
    stage.camera.show([(90, 50)])
    stage.update(0.5, 0.5)
    piece = stage.placement("piece")
    assert (piece.at, piece.lift, len(stage.effects)) == (V(2, 0), 2, 1) and piece.heading.x > 0
    assert stage.camera.centre.x > 70
    stage.update(0.5, 0.5)
    assert (piece.at, piece.lift, stage.effects, stage.is_moving()) == (V(4, 0), 0, [], False)
