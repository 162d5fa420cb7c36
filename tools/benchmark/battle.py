"""Frames of the open war at 1920 × 1080."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.war import listings, open_battlefield, usual_terms
from game.rules.war.terms import General
from game.ui.modes.war.launch import launch
from tools.benchmark.player import MIDDLE, Player, spread
from tools.benchmark.timing import Result


def measure() -> Iterator[Result]:
    ui, field = Player(), open_battlefield(next(listing.path for listing in listings() if listing.path))
    ui.app.open(launch(ui.app, usual_terms(field), seed=1))
    ui.wait_for("BEGIN")
    ui.wheel(MIDDLE, 2)
    ui.think()
    yield from spread("A battle's frame while panning", ui.pan(), 8, 16)
    yield from spread("A battle's frame while zooming", ui.zoom(), 8, 16)
    ui.app.close(ui.scene)
    ui.app.open(launch(ui.app, replace(usual_terms(field), generals=(General.EXPERT,) * 2), seed=1))
    ui.frame(5)
    scene, times = ui.scene, []
    while not scene.session.match.over:
        times.append(ui.timed_frame(0.1))
    yield from spread("A frame of a battle between two hard bots, at six times the speed", times, 8, 16)
    yield Result("Longest frame of that battle", max(times), "ms", 50)
    ui.app.window.destroy()
