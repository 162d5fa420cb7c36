"""Setting the agents up."""

import math
from functools import partial

from pygame import FRect
from pygame import Vector2 as V

from game.rules.skirmish import board
from game.rules.skirmish.actions.deployment import nearest_deployment
from game.rules.skirmish.commands import Begin, ChooseCarrier, Deploy
from game.rules.skirmish.components import Package
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.roster import agents, name
from game.translation import tr, tr_later
from game.ui.input import button_names
from game.ui.kit.buttons import button
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.drawing.details import draw_details
from game.ui.modes.skirmish.drawing.looks import colour_of
from game.ui.modes.skirmish.hud.finish_button import finish_button
from game.ui.modes.skirmish.hud.layout import BOTTOM, Layout
from game.ui.modes.skirmish.previews import overlays
from game.ui.modes.skirmish.states.state import State, TableHost
from game.ui.render.gui import Gui
from game.ui.render.layout import grid
from game.ui.render.theme import GOLD, MUTED

BEHIND_A_FIGURE = INCH // 10
"""How near to a legal spot a click on a miniature must be to mean that spot."""
HELP = tr_later("Select an agent, then a spot in the blue zone.")
HELP_WIDTH = 480


def _carry_button(box: FRect, k: int, count: int) -> FRect:
    """Where a package's button goes: to the right of the help, under it in a narrow panel, or in its place."""
    if box.h < BOTTOM and count == 1:
        return FRect(box.right - 406, box.y + 6, 400, 38)
    if box.h < BOTTOM:
        return grid(
            FRect(box.x + 12, box.y + 42, box.w - 24, 0), count, box.w / 2 - 20, 28 if count > 2 else 56, 4
        )[k]
    if box.w < 900:
        step = min((box.h - 160) / count, 58)
        return FRect(box.x + 12, box.y + 150 + k * step, box.w - 24, step - 4)
    room = min(box.w - HELP_WIDTH - 46, 670)
    width = room / ((count + 1) // 2)
    return FRect(
        box.right - room - 10 + k // 2 * width, box.y + (12 + k % 2 * 58 if count > 1 else 41), width - 6, 54
    )


class Deployment(State):
    selected: int

    def __init__(self, scene: TableHost) -> None:
        super().__init__(scene)
        team = agents(self.stage.world)
        self.selected = scene.selected if scene.selected in team else team[0]
        self._over: int | None = None
        self._spot: Point | None = None

    def point(self, g: Gui, pointer: V | None) -> None:
        self._over, self._spot = miniatures.under(self.stage, pointer) if pointer else None, None
        if pointer is None:
            return
        world, at = self.stage.world, miniatures.pointed_at(self.stage, pointer)
        spot = nearest_deployment(world, self.selected, at)
        # A figure hides some open ground behind it, and there the ground takes the click.
        if self._over is None or (spot and math.dist(spot, at) < BEHIND_A_FIGURE):
            self._over, self._spot = None, spot

    def spot(self) -> Point | None:
        return self._spot

    def draw_under(self, g: Gui) -> None:
        world = self.stage.world
        overlays.halo(g, self.stage, board.position(world, self.selected))
        if self._spot:
            overlays.footprint(g, self.stage, self._spot, colour_of(world, self.selected))

    def draw_over(self, g: Gui) -> None:
        if self._over:
            draw_details(g, self.stage, self._over)

    def draw_controls(self, g: Gui, layout: Layout) -> None:
        world, box, called = self.stage.world, layout.strip, name(self.stage.world, self.selected)
        g.panel(box)
        carried = [(entity, package) for entity, package in world.all(Package) if package.carrier]
        has_help, top = not (layout.is_compact and carried[1:]), box.y - 14 * layout.is_compact
        g.control("deployment", box, tip="" if has_help else " ".join((tr(HELP), button_names.camera_help())))
        g.text(
            tr("PLACE {called}", called=called.upper()), (box.x + 24, top + 36), 26, GOLD, "head", fit=box.w - 48
        )
        if has_help:
            g.paragraph(
                " ".join((tr(HELP), button_names.camera_help())),
                (box.x + 24, top + 62),
                box.w - 48 if layout.is_compact else min(HELP_WIDTH, box.w - 48),
                20,
                MUTED,
            )
        for k, (entity, package) in enumerate(carried):
            place = _carry_button(box, k, len(carried))
            held, what = package.carrier == self.selected, name(world, entity)
            label = (
                tr("{called} carries: {what}", called=called, what=what)
                if held
                else tr("Give {what} to {called}", what=what, called=called)
            )
            why = tr("Select another agent to hand it over") if held else ""
            give = partial(self.scene.submit, ChooseCarrier(entity, self.selected))
            button(g, f"carry {k + 1}", place, label, give, icon="case", why=why)
        with g.for_anyone():
            finish_button(g, layout.finish, tr("BEGIN"), tr("The squad is in position"), self._begin)

    def _begin(self) -> None:
        why = self.scene.why_wait()
        self.scene.app.refuse(why) if why else self.scene.submit(Begin())

    def click(self) -> None:
        if self._over in agents(self.stage.world):
            self.pick(self._over)
        elif self._spot:
            self.scene.submit(Deploy(self.selected, self._spot))

    def pick(self, agent: int) -> None:
        self.selected = agent
        super().pick(agent)
