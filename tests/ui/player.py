"""Seats the pointer player at a match that a test has set up."""

import dataclasses

from game.modes.skirmish.components import MISSION, Table
from game.play.settings import Speed
from game.play.sitting import Label, Sitting
from game.ui.skirmish.launch import seat
from game.ui.table.backdrop import Backdrop
from tools.pointer.skirmish import Player


def sit_down(ui, match, speed=Speed.INSTANT, seating=None):
    """Open a match that a test has set up."""
    ui.app.settings = dataclasses.replace(ui.app.settings, speed=speed)
    backdrop = Backdrop(match.world.get(MISSION, Table), None)
    sitting = Sitting(Label("skirmish", "Test"), match, {})
    sitting.seating = seating or sitting.seating
    ui.app.open(seat(ui.app, sitting, backdrop))
    return Player(ui)
