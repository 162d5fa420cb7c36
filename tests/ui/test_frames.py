"""What is done to keep frames short must never change what the player ends up seeing."""

import gc
import random
import threading
import weakref
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import PIL.Image
import pygame
import pytest
from pygame import Vector2 as V

from game.authoring.maps.setup import set_up
from game.content.missions import open_mission
from game.engine.caches import clear_scene_caches
from game.engine.codec import digest
from game.engine.stepped_task import SteppedTask
from game.rules.skirmish import commands as do
from game.rules.skirmish import components
from game.rules.skirmish.ai import computer, naive
from game.rules.skirmish.components import MISSION
from game.rules.skirmish.phases import new_match
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.roster import turn
from game.rules.skirmish.terms import Side
from game.session.settings import Speed
from game.ui.kit.debrief import Debrief
from game.ui.kit.stage_components import Badge
from game.ui.memory import LETTING_GO
from game.ui.modes.skirmish.drawing.table import new_stage
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.gui import LONGEST_LAG, Gui
from game.ui.render.scheduler import Scheduler
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.render.terrain.resampling import resampled
from game.ui.render.terrain.view import TableView
from game.ui.render.terrain.view_buffer import ViewBuffer
from tests.skirmish.table import RAZOR, RONIN, SPLICER, Table, agent, at, guard, thing
from tests.ui.player import sit_down


def street():
    return Table(
        agent(RONIN, 10, 10), agent(RAZOR, 12, 12), guard(20, 13), guard(19, 8), thing("hard_cover", 14, 9, 1, 2)
    )


def pixels(ui):
    return pygame.image.tobytes(ui.app.gui.surface, "RGB")


def settle(ui):
    # The estimate of H-SEC's intent gets only spare time, so it would otherwise show at any moment.
    if intent := getattr(ui.scene.state, "intent_view", None):
        intent.task.finish()
    for _ in range(3000):
        ui.frame()
        if not ui.app.gui.moving:
            return
    raise AssertionError("the screen never came to rest")


def test_a_screen_of_kept_panels_is_the_one_that_would_be_drawn_afresh(ui):
    t = street()
    player = sit_down(ui, t.match, Speed.FOURFOLD)
    ui.app.settings = replace(ui.app.settings, idle_motion=False)

    def is_true():
        ui.frame()
        kept = pixels(ui)
        # Any input has everything drawn again.
        ui.app.gui.inputs += 1
        ui.frame(seconds=0)
        return pixels(ui) == kept

    for place in ("agent 1", "turn 2", "luck", (900, 200)):
        ui.hover(place)
        ui.frame(10)
        settle(ui)
        assert is_true(), place
    # With no input at all, so that only their keys can tell the panels of a change.
    player.scene.submit(do.EndPhase())
    while turn(player.scene.stage.world) < 2:
        ui.frame(3)
        ui.app.gui.inputs, kept = ui.app.gui.inputs + 1, ui.app.gui.surface.copy()
        ui.app._draw(0)
        view = ui.app.gui.pixel_rect(player.scene.stage.camera.view)
        for surface in (kept, ui.app.gui.surface):
            surface.fill("black", view)
        assert pygame.image.tobytes(kept, "RGB") == pixels(ui)


def test_what_is_pasted_into_the_ground_is_what_would_be_drawn_layer_by_layer(ui):
    t = street()
    player = sit_down(ui, t.match, Speed.NORMAL)
    ui.app.settings = replace(ui.app.settings, idle_motion=False)
    renderer = player.scene.stage.view.renderer

    def is_true():
        kept = pixels(ui)
        renderer._chunks.pasted.clear()
        ui.app._draw(0)
        return pixels(ui) == kept

    ui.click("threats")
    ui.hover(player.screen(at(12, 13.2)))
    settle(ui)
    assert renderer._chunks.pasted and is_true()
    player.scene.submit(do.Move(t.a, FREE, at(13.1, 12.3)))
    ui.frame(4)
    assert player.scene.stage.is_moving() and is_true()
    settle(ui)
    assert is_true()


def test_a_table_that_is_mended_from_the_last_frame_is_the_one_that_would_be_copied_whole(ui):
    t, chance = street(), random.Random(1)
    player = sit_down(ui, t.match, Speed.NORMAL)
    stage, mended = player.scene.stage, 0
    stage.view.backdrop.rains, ui.app.gui.run_tasks = True, lambda: None
    ui.waits, renderer = False, stage.view.renderer
    for step in range(40):
        if step == 25:
            player.scene.submit(do.Move(t.a, FREE, at(13.1, 12.3)))
        for square in renderer._unpolished():
            renderer._chunks.pasted.get(square) or renderer._chunks.paste(square)
        stage.camera.pan(V(chance.randint(-40, 40), chance.randint(-40, 40)) * (step % 3 > 0))
        ui.hover(player.screen(at(chance.uniform(8, 16), chance.uniform(8, 14))))
        # The labels settle in a frame.
        ui.frame(2, seconds=0)
        kept, mended = pixels(ui), mended + any(renderer._buffer._squares.values())
        # As if something else had been on the screen, and the table had never been shown.
        ui.app.gui.drawn, buffer, renderer._buffer = [], renderer._buffer, ViewBuffer()
        ui.app._draw(0)
        assert pixels(ui) == kept, step
        renderer._buffer = buffer
    assert mended > 30


def test_a_stretched_table_that_is_mended_is_the_one_that_would_be_stretched_afresh(ui):
    player = sit_down(ui, street().match, Speed.NORMAL)
    stage, ui.waits, ui.app.gui.run_tasks = player.scene.stage, False, lambda: None
    stage.view.backdrop.rains = True
    for notches in (1, -2, -1):
        stage.camera.zoom(notches, stage.camera.view.center)
        for x in (8, 11, 13):
            ui.hover(player.screen(at(x, 12)))
        ui.frame(2, seconds=0)
        kept = pixels(ui)
        assert stage.view.renderer._buffer._is_stretched
        # As if something else had been on the screen.
        ui.app.gui.drawn = []
        ui.app._draw(0)
        assert not stage.view.renderer._buffer._is_stretched and pixels(ui) == kept


@pytest.mark.parametrize("side", [37, 60, 70])
def test_a_resampled_square_is_what_pillow_s_lanczos_filter_makes(side):
    noise = np.random.default_rng(1).integers(70, 190, (80, 80, 3), np.uint8)
    block = pygame.Surface((80, 80))
    pygame.surfarray.blit_array(block, noise.swapaxes(0, 1))
    ours = SteppedTask(resampled(block, pygame.Rect(8, 8, 64, 64), side)).finish()
    theirs = PIL.Image.fromarray(noise).resize((side, side), PIL.Image.Resampling.LANCZOS, (8, 8, 72, 72))
    assert abs(pygame.surfarray.array3d(ours).swapaxes(0, 1).astype(int) - np.asarray(theirs)).max() <= 1


def test_an_enlarged_square_keeps_a_plain_colour_and_meets_its_neighbour():
    block = pygame.Surface((528, 272))
    block.fill((10, 200, 255))
    block.fill((250, 40, 0), (0, 0, 264, 272))
    left, right = (SteppedTask(resampled(block, pygame.Rect(x, 8, 256, 256), 512)).finish() for x in (8, 264))
    assert (pygame.surfarray.array3d(left)[:500] == (250, 40, 0)).all()
    # The edge between the colours lies on the seam, so each side mirrors the other.
    assert abs(left.get_at((511, 300)).g + right.get_at((0, 300)).g - 240) <= 1


def test_what_is_remembered_of_each_model_stays_true_through_a_game():
    match = new_match(set_up(open_mission("all-in-your-head")), 3)
    view = TableView(Backdrop(match.world.get(MISSION, components.Table), None))
    stage = new_stage(view, match.world.fork())

    def pieces(stage):
        return [(each.key, each.at, figure, stage.find(each.key, Badge)) for each, figure in stage.figures()]

    while not match.over:
        match.submit(naive.choose(match)) if match.prompt else match.advance()
        stage.show(world := match.world.fork())
        assert pieces(stage) == pieces(new_stage(view, world))
    assert turn(match.world) > 2


def test_a_late_frame_leaves_a_panel_s_news_for_a_few_frames_but_never_its_key(monkeypatch):
    g = Gui(pygame.Surface((1920, 1080)))
    monkeypatch.setattr(Scheduler, "is_late", True)

    def frame(key, news):
        g.scheduler.begin_frame()
        g.begin(g.surface)
        g.cached(
            "panel",
            (0, 0, 300, 100),
            key,
            lambda: g.text(f"{key} {news}", (20, 50)),
            content=news,
            background="#000000",
        )
        return g.texts[0], g.scheduler.is_behind

    assert frame("a", 1) == ("a 1", False)
    assert [frame("a", 2) for _ in range(LONGEST_LAG + 1)] == [("a 1", True)] * LONGEST_LAG + [("a 2", False)]
    assert frame("b", 3) == ("b 3", False)


def test_chores_go_on_where_every_frame_is_slow(monkeypatch):
    clock, scheduler = [0.0], Scheduler()
    monkeypatch.setattr("game.ui.render.scheduler.time", SimpleNamespace(perf_counter=lambda: clock[0]))

    def steps():
        for _ in range(20):
            clock[0] += 0.002
            yield

    task = SteppedTask(steps())
    for frame in range(200):
        scheduler.begin_frame()
        clock[0] += 0.03 + 0.002 * (frame % 3)
        scheduler.add(task)
        scheduler.run(is_moving=True, is_idle=False)
    assert task.is_done


def test_after_a_zoom_the_table_sharpens_to_what_it_was(ui):
    sit_down(ui, street().match)
    ui.app.settings = replace(ui.app.settings, idle_motion=False)
    camera = ui.scene.stage.camera
    settle(ui)
    before, centre, ppi = pixels(ui), V(camera.centre), camera.ppi
    camera.zoom(2, camera.view.center)
    settle(ui)
    camera.ppi, camera.centre = ppi, centre
    ui.frame()
    assert pixels(ui) != before
    settle(ui)
    assert pixels(ui) == before


@pytest.mark.parametrize("notches", [1, -1])
def test_a_zoom_that_was_made_ahead_is_the_one_that_would_be_made_afresh(ui, notches):
    sit_down(ui, street().match)
    ui.app.settings = replace(ui.app.settings, idle_motion=False)
    camera, renderer, shown = ui.scene.stage.camera, ui.scene.stage.view.renderer, []
    centre, ppi, ui.scene._prefetcher.use = V(camera.centre), camera.ppi, lambda g: None
    for is_ahead in (False, True):
        camera.ppi, camera.centre = ppi, V(centre)
        settle(ui)
        if is_ahead:
            SteppedTask(renderer.prepare_zooms([camera.ppi_after(notches)])).finish()
            ahead = renderer._ahead[camera.ppi_after(notches)]
        camera.zoom(notches, camera.view.center)
        settle(ui)
        shown.append(pixels(ui))
    assert renderer._chunks is ahead and shown[0] == shown[1]


def test_the_view_from_a_spot_catches_up_with_the_pointer(ui):
    player = sit_down(ui, Table(agent(SPLICER, 10, 10), guard(20, 13), thing("wall", 12, 0, 1, 11)).match)
    hidden, exposed = player.screen(at(10, 7)), player.screen(at(11.5, 13))
    ui.waits = False
    ui.hover(hidden)
    ui.hover(exposed)
    assert ui.sees('3.4" · FREE') and not ui.sees("1 H-SEC CAN ATTACK HERE")
    ui.frame(6)
    assert ui.sees("1 H-SEC CAN ATTACK HERE") and ui.sees("25%")


def test_frames_go_on_while_a_bot_thinks(ui):
    player, go = sit_down(ui, street().match), threading.Event()
    player.scene.session.computer[Side.HSEC.name] = lambda match: go.wait(60) and computer.choose(match)
    ui.waits = False
    player.scene.submit(do.EndPhase())
    ui.wait_for("0 of 2 have acted")
    ui.click("menu")
    assert ui.control("resume") and player.scene.playback.bot_worker.is_thinking
    ui.click("resume")
    go.set()
    ui.wait_for("TURN 2", "END PHASE")


def test_bots_that_think_between_frames_play_the_same_game(ui):
    ends = []
    for ui.waits in (True, False):
        t = street()
        scene = sit_down(ui, t.match).scene
        for model in (t.a, t.b):
            scene.hand_over(model)
        while not isinstance(ui.scene, Debrief):
            ui.frame()
        ends.append(digest(t.match.snapshot()))
        ui.app.close(scene)
    assert ends[0] == ends[1]


def test_a_lull_prepares_for_play_and_then_lets_the_window_sleep(ui, monkeypatch):
    t = street()
    sit_down(ui, t.match)
    ui.waits, ui.app.settings = False, replace(ui.app.settings, idle_motion=False)
    settle(ui)
    ui.frame(10)
    assert ui.app.gui.rest == 0
    while not ui.app.gui.rest:
        ui.frame()
    monkeypatch.delattr("game.ui.modes.skirmish.previews.move_area.outlining")
    ui.click("agent 2")
    assert ui.scene.state.selected == t.b


def test_a_panel_stretched_from_its_corners_is_the_whole_shape():
    g = Canvas(pygame.Surface((200, 100), pygame.SRCALPHA))
    g.scale = 1
    g.panel((4, 4, 150, 60), "#203040", "#FFFFFF", 10, 2)
    corners = (10, 0), (150, 0), (150, 50), (140, 60), (0, 60), (0, 10), (10, 0)
    whole, offset = shapes.figure((corners,), "#203040", "#FFFFFF", 2)
    drawn = g.surface.subsurface(offset + (4, 4), whole.size)
    errors = pygame.surfarray.array_alpha(drawn).astype(int) - pygame.surfarray.array_alpha(whole)
    assert abs(errors).max() < 8


@pytest.mark.parametrize(("height", "scale"), [(65, 1), (140, 1), (333.4, 0.67), (97, 2)])
def test_a_tall_panel_drawn_in_bands_is_the_whole_picture(height, scale):
    banded, whole = (Canvas(pygame.Surface((400, 300))) for _ in range(2))
    banded.scale = whole.scale = scale
    banded.panel((4.3, 5.6, 150, height))
    with whole.noting() as strokes:
        whole.panel((4.3, 5.6, 150, height))
    whole.paint(*strokes)
    assert banded.drawn == whole.drawn
    assert pygame.image.tobytes(banded.surface, "RGB") == pygame.image.tobytes(whole.surface, "RGB")


def test_a_table_that_has_been_closed_is_freed(ui):
    ui.app.memory._is_ours = True
    scene = sit_down(ui, street().match).scene
    stage = weakref.ref(scene.stage)
    ui.app.close(scene)
    del scene
    ui.frame(LETTING_GO + 1)
    gc.collect()
    assert stage() is None


def test_nothing_holds_a_table_s_pictures_once_the_next_has_been_set(ui):
    backdrops = []
    for _ in range(3):
        scene = sit_down(ui, street().match).scene
        backdrops.append(weakref.ref(scene.stage.view.backdrop))
        ui.app.close(scene)
        ui.frame(2)
        del scene
        clear_scene_caches()
        gc.collect()
    assert backdrops[0]() is None


def test_a_square_is_baked_alike_after_its_materials_have_been_freed(ui):
    tiled = open_mission("data-theft")
    backdrop = Backdrop(set_up(tiled).get(MISSION, components.Table), tiled)
    before = pygame.image.tobytes(SteppedTask(backdrop._bake(16, pygame.Rect(0, 0, 256, 256))).finish(), "RGB")
    backdrop._pictures.forget_pixels()
    assert (
        pygame.image.tobytes(SteppedTask(backdrop._bake(16, pygame.Rect(0, 0, 256, 256))).finish(), "RGB") == before
    )


def test_props_hide_a_model_alike_once_their_files_have_been_freed(ui, monkeypatch):
    tiled = open_mission("data-theft")
    backdrop = Backdrop(set_up(tiled).get(MISSION, components.Table), tiled)

    def hiding():
        return pygame.image.tobytes(backdrop.hiding((18, 0), 16, pygame.Rect(0, 0, 576, 576)), "RGBA")

    before = hiding()
    monkeypatch.setattr(backdrop, "has_baked", lambda *_: True)
    SteppedTask(backdrop.free_materials()).finish()
    monkeypatch.delattr("pygame.image.load")
    assert hiding() == before
