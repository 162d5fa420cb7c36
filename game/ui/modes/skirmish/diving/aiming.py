"""Pointing a bought command at its door, drone or access point (D35)."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from pygame import FRect
from pygame import Vector2 as V

from game.engine.machine import Command
from game.rules.skirmish import board
from game.rules.skirmish.commands import Aim, Aiming, Decline
from game.rules.skirmish.components import AccessPoint, Door
from game.rules.skirmish.diving.system_commands import PRICES
from game.rules.skirmish.geometry.shapes import Point
from game.translation import tr
from game.ui.kit.dialog import Option, Picker
from game.ui.modes.skirmish.diving.words import called, gate_news
from game.ui.modes.skirmish.hud.finish_button import finish_button
from game.ui.modes.skirmish.hud.layout import Layout
from game.ui.modes.skirmish.previews import overlays
from game.ui.modes.skirmish.states.state import State, TableHost
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, GOLD


class AimingCommand(State):
    def __init__(self, scene: TableHost, prompt: Aiming) -> None:
        super().__init__(scene)
        self.prompt, self.selected, self.world = prompt, prompt.hacker, scene.session.match.world
        self.aims: dict[int, list[Aim]] = defaultdict(list)
        for aim in prompt.candidates(self.world):
            if isinstance(aim, Aim):
                self.aims[aim.target].append(aim)
        view = self.stage.camera.view.inflate(-160, -160)
        self._stood_back = not all(view.collidepoint(self.stage.screen(at)) for at in self.snaps())
        self._stood_back &= not view.inflate(160, 160).contains(self._table())
        if self._stood_back:
            self.stage.camera.frame()

    def _table(self) -> FRect:
        camera = self.stage.camera
        return FRect(camera.origin, V(camera.extent.size) * camera.unit)

    def _submit(self, command: Command) -> None:
        if self._stood_back:
            self.stage.camera.frame()
        self.scene.submit(command)

    def _at(self, target: int) -> Point:
        gate = self.world.find(target, AccessPoint)
        return gate.at if gate else board.position(self.world, target)

    def snaps(self) -> Sequence[Point]:
        return [self._at(target) for target in self.aims]

    def _choose(self, target: int) -> None:
        """A door that is shut can be opened or locked, so that is asked."""
        aims, app = self.aims[target], self.scene.app
        if len(aims) == 1:
            self._submit(aims[0])
            return
        opening, locking = (partial(self._submit, aim) for aim in aims)
        options = [
            Option(tr("Open"), opening, tr("It is unlocked, and opens now."), "interact"),
            Option(tr("Lock"), locking, tr("It stays shut to H-SEC, and opens for your side."), "lock"),
        ]
        app.open(Picker(app, called(self.world, target), options))

    def draw_over(self, g: Gui) -> None:
        for target, aims in self.aims.items():
            at, box = self._at(target), FRect(0, 0, 72, 72)
            box.center = self.stage.screen(at)
            if not self.stage.camera.view.collidepoint(box.center):
                continue
            over = g.control(f"aim {target}", box, partial(self._choose, target), once=True)
            overlays.reticle(g, self.stage, at, GOLD if over else CYAN)
            verbs = tr(" or ").join(tr("Lock") if aim.lock else tr("Open") for aim in aims) * self.world.has(
                target, Door
            )
            news = gate_news(self.world, target) if self.world.has(target, AccessPoint) else ""
            words = f"{verbs} {called(self.world, target)}{' · ' * bool(news)}{news}".strip().upper()
            place, colour = (box.centerx, box.bottom + 8), GOLD if over else CYAN
            self.stage.labels.tag(g, words, place, colour, 15, about=box.center, solid=True)

    def draw_controls(self, g: Gui, layout: Layout) -> None:
        box, privilege = layout.strip, self.prompt.privilege
        top = box.y - 20 * layout.is_compact
        g.panel(box, stroke=CYAN)
        g.control("command", box)
        g.text(
            tr("{privilege}: select a marked target", privilege=privilege).upper(),
            (box.x + 24, top + 40),
            26,
            GOLD,
            "head",
            fit=box.w - 48,
        )
        g.paragraph(PRICES[privilege][1], (box.x + 24, top + 68 - 4 * layout.is_compact), box.w - 48, 21)
        finish_button(g, layout.finish, tr("LET IT GO"), tr("Use it on nothing"), partial(self._submit, Decline()))
