"""Seats the pointer player at a match that a test has set up."""

import dataclasses

from game.rules.skirmish.components import MISSION, Table
from game.session.session import Label, Session
from game.session.settings import Speed
from game.ui.modes.skirmish.launch import seat
from game.ui.render.terrain.baking.backdrop import Backdrop
from tools.pointer.skirmish import Player


def sit_down(ui, match, speed=Speed.INSTANT, seating=None):
    """Open a match that a test has set up."""
    ui.app.settings = dataclasses.replace(ui.app.settings, speed=speed)
    backdrop = Backdrop(match.world.get(MISSION, Table), None)
    session = Session(Label("skirmish", "Test"), match, {})
    session.seating = seating or session.seating
    ui.app.open(seat(ui.app, session, backdrop))
    return Player(ui)
