import itertools
import random
from dataclasses import replace

import pytest

from game.paths import data_root
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish.roster import actors
from game.rules.skirmish.terms import Side
from game.session.settings import Speed
from game.tiled.load import load
from game.ui.kit.debrief import Debrief
from game.ui.modes.skirmish.states.hsec_phase import Watching
from game.ui.modes.skirmish.tutorial import scene as tutorial
from game.ui.modes.skirmish.tutorial.lesson import next_order, spot
from game.ui.modes.skirmish.tutorial.lessons import LESSONS
from tools.faults.no_paint import no_paint
from tools.pointer.skirmish import Player


@pytest.fixture
def pupil(ui, monkeypatch):
    seeds = iter(range(10_000))
    monkeypatch.setattr("secrets.randbits", lambda bits: next(seeds))
    ui.app.settings = replace(ui.app.settings, speed=Speed.INSTANT)
    ui.click("tutorial")
    return ui


def settle(ui):
    """Without painting, which is most of a frame's cost."""
    with no_paint():
        while isinstance(ui.scene, tutorial.Tutorial) and isinstance(ui.scene.state, Watching):
            ui.frame(seconds=0.05)


def test_a_pupil_who_does_as_told_finishes_by_mouse_and_meets_every_lesson(pupil):
    ui, read = pupil, set()
    for _ in range(150):
        if isinstance(ui.scene, Debrief):
            break
        player, scene = Player(ui), ui.scene
        if scene.exercise is None or scene.trouble == tutorial.CHANCE_GONE:
            ui.click("again" if scene.exercise else "next lesson")
        else:
            read |= {scene.exercise.words} if ui.sees(scene.exercise.words) else set()
            player.perform(next_order(player.match, scene.exercise))
    assert ui.sees("MISSION COMPLETE") or ui.sees("CLEAN WIN")
    assert read == {exercise.words for lesson in LESSONS for exercise in lesson.exercises}
    ui.key("return")
    assert ui.sees("That was the last lesson") and ui.control("start") and len(ui.app.scenes) == 2


def test_in_the_quiet_lesson_a_click_on_the_guard_closes_in_and_a_shot_is_no_success(pupil):
    pupil.click("lesson 9")
    player = Player(pupil)
    player.click(spot(player.scene.exercise.ring))
    player.wait()
    (razor,), (guard,) = (actors(player.match.world, side) for side in (Side.AGENTS, Side.HSEC))
    pupil.hover(player.screen(board.position(player.match.world, guard)))
    assert pupil.sees("INTO CONTACT WITH") and not pupil.sees("RAISES THE ALARM")
    player.give(do.RangedAttack(razor, 10, guard))
    pupil.frame()
    assert pupil.sees("The alarm has gone off") and not pupil.app.settings.lessons_done


def test_the_tutorial_opens_at_the_first_lesson_that_is_still_to_do(pupil):
    ui = pupil
    while exercise := ui.scene.exercise:
        Player(ui).perform(next_order(ui.scene.session.match, exercise))
    ui.click("lesson 4")
    ui.app.close(ui.scene)
    ui.frame()
    ui.click("tutorial")
    assert ui.scene.lesson is LESSONS[1] and ui.app.settings.lessons_done == (LESSONS[0].title,)


def test_no_tip_hides_the_first_words_until_the_pointer_moves_from_where_the_title_had_it(ui):
    ui.click(ui.control("tutorial").rect.move(-40, 12).center)
    ui.frame(3, seconds=0.25)
    tip = ui.app.gui.under(ui.app.gui.pointer).tip[:20]
    assert not ui.sees(tip)
    ui.hover(ui.app.gui.pointer + (4, 0))
    ui.frame(3, seconds=0.25)
    assert ui.sees(tip)


def test_only_the_last_lesson_points_to_the_exit(pupil):
    Player(pupil)
    assert not pupil.sees("ESCAPE") and not pupil.sees("Leave by the exit")
    pupil.click("lesson 10")
    assert pupil.sees("Leave by the exit")


def test_the_first_ring_is_a_free_move_away_and_a_click_on_it_moves_the_lesson_on(pupil):
    player = Player(pupil)
    player.click(spot(player.scene.exercise.ring))
    player.wait()
    assert pupil.sees("Step 2 of 3") and player.match.dice.rolled == 0


def test_random_orders_at_any_step_leave_the_lesson_finishable(pupil, soak):
    """The pupil never skips, and sets a lesson up again only when the lesson says to."""
    ui, steps = pupil, [(n, k) for n, lesson in enumerate(LESSONS) for k in range(len(lesson.exercises))]
    for seed, (number, step) in itertools.product(range(soak or 1), steps):
        chance, scene = random.Random(f"{seed} {number} {step}"), ui.app.scenes[1]
        scene.go_to(number)
        mischief = chance.randint(3, 25)
        for _ in range(400):
            settle(ui)
            scene = ui.scene
            if isinstance(scene, Debrief) or scene.number > number or scene.exercise is None:
                break
            match = scene.session.match
            if scene.done >= step and mischief:
                mischief -= 1
                scene.submit(chance.choice(match.prompt.candidates(match.world)))
            elif scene.trouble == tutorial.CHANCE_GONE:
                scene.go_to(number)
            else:
                scene.submit(next_order(match, scene.exercise))
        else:
            pytest.fail(f"stranded at {number}, {step} with seed {seed}")
        assert isinstance(scene, Debrief) == LESSONS[number].is_finale


def test_a_wasted_grenade_is_a_chance_gone_and_spent_dice_are_not():
    tiled, lesson = load(data_root() / "maps" / "tutorial" / "tutorial.tmx"), LESSONS[4]
    match, (exercise,) = lesson.match(tiled, 1), lesson.exercises
    throw = next_order(match, exercise)
    match.submit(do.EndActivation(throw.actor))
    assert next_order(match, exercise) == do.EndPhase()
    match = lesson.match(tiled, 1)
    match.submit(throw)
    match.settle()
    assert match.prompt.seat(match.world) == Side.AGENTS.name and next_order(match, exercise) is None
