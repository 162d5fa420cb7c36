"""Whole games by two to four gamepads and no mouse, while pads join, leave and are pressed at random."""

from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from unittest import mock

from pygame import Vector2 as V

from game.engine.machine import Command, Event, Match
from game.rules.skirmish import commands as do
from game.rules.skirmish.ai import computer
from game.rules.skirmish.terms import Side
from game.session.owners import owner_of
from game.session.seating import MAX_PLAYERS
from game.session.session import Bot, Session
from game.ui.kit.debrief import Debrief
from game.ui.kit.dialog import Picker, Question
from game.ui.kit.game_scene import GameScene, sofa_host
from game.ui.kit.sofa.players import Players
from game.ui.kit.sofa.poll import Poll
from game.ui.modes.campaign.safehouse import Safehouse
from game.ui.modes.skirmish.diving.choice import RollOrDive
from game.ui.modes.skirmish.states.hsec_phase import Watching
from game.ui.scene import PATIENCE
from tools.gamepad import L3, START, VIEW, A, B, Gamepad
from tools.pointer import pad_orders, skirmish
from tools.pointer.clicks import Fault
from tools.pointer.games import Game
from tools.pointer.pad_driver import PadDriver

BUTTONS = 15
# The chance at each step that a pad is pressed at random, and that one comes or goes.
FIDGETS = 0.25
COMINGS_AND_GOINGS = 0.04
MOST_TRIES = 3
DEAD_END = 120
"""Steps in which no order is taken."""


class SofaGame(Game):
    ui: PadDriver

    def __init__(self, ui: PadDriver, seed: int) -> None:
        super().__init__(ui, seed)
        self.pads = [Gamepad(ui).plug() for _ in range(self.chance.randint(2, MAX_PLAYERS))]
        self._game, self._stalled, self._tries = ui.scene, 0, 0
        self._last: object = None
        ui.pad = self.pads[0]
        ui.pad.tilt((1, 0))
        ui.pad.tilt((0, 0))
        for pad in self.pads[1:]:
            pad.press(B)
            ui.pad.press(VIEW)

    def unplug_all(self) -> None:
        for pad in self.pads:
            pad.detach()

    def watching_owners(self) -> AbstractContextManager[object]:
        """While it is open, it is a fault for an order to be taken from a pad whose player does not own it."""
        submit, devices = Session.submit, self.ui.app.devices

        def checked(
            game: Session, order: Command, seats: Collection[int] | None = None, **how: bool
        ) -> list[Event]:
            owner = owner_of(game.label.mode, game.match, game.seating, game.events, order)
            # Ending a phase is the whole squad's order, and is put to the others first.
            is_personal = seats is not None and not isinstance(order, do.EndPhase | do.Begin)
            if is_personal and owner and devices.current.seat not in owner.seats:
                raise Fault(f"the pad of seat {devices.current.seat} gave {order} for {owner}")
            return submit(game, order, seats, **how)

        return mock.patch.object(Session, "submit", checked)

    def _seated(self) -> list[Gamepad]:
        return [pad for pad in self.pads if pad.device.seat is not None] or self.pads[:1]

    def _hand_to(self, is_wanted: Callable[[Gamepad], object]) -> bool:
        self.ui.pad = next(filter(is_wanted, self._seated()), self._seated()[0])
        return bool(is_wanted(self.ui.pad))

    def _fidget(self) -> None:
        pad, axis = self.chance.choice(self.pads), self.chance.choice((0, 2, None, None, None))
        self.orders["random press"] += 1
        if axis is None:
            pad.press(self.chance.randrange(BUTTONS))
        else:
            pad.tilt((self.chance.uniform(-1, 1), self.chance.uniform(-1, 1)), axis)
            pad.tilt((0, 0), axis)
        if self.ui.app.input.pads.radial:
            pad.press(START)

    def _come_or_go(self) -> None:
        if len(self.pads) > self.chance.randint(1, MAX_PLAYERS + 1) - 1 and len(self.pads) > 1:
            self.orders["unplugged"] += 1
            self.pads.pop(self.chance.randrange(len(self.pads))).unplug()
        else:
            self.orders["plugged in"] += 1
            self.pads.append(Gamepad(self.ui).plug())
            self.pads[-1].press(B)

    def _dismiss(self) -> bool:
        """Answer whatever dialog is on top. Returns whether there was one."""
        ui, scene = self.ui, self.ui.scene
        if isinstance(scene, Poll):
            self._answer(scene)
        elif isinstance(scene, Players):
            self._settle(scene)
        elif isinstance(scene, Question | Picker | RollOrDive):
            if not self._hand_to(lambda pad: scene.follows_device(pad.device)):
                ui.app.gui.now += PATIENCE
            picks = [each.id for each in ui.app.gui.controls if each.id.startswith("pick ") and not each.why]
            ui.click(self.chance.choice(picks) if picks else "yes")
        elif (
            isinstance(scene, GameScene | Debrief) or not (scene.overlay or ui.control("back")) or ui.control("use")
        ):
            return False
        else:
            self._seated()[0].press(B)
        return True

    def _answer(self, poll: Poll) -> None:
        asked = [pad for pad in self.pads if pad.device.seat in poll.check.awaited]
        if asked and self.chance.random() < 0.8:
            self.orders["answered"] += 1
            asked[0].press(A if self.chance.random() < 0.9 else B)
            return
        self.ui.app.gui.now += PATIENCE
        self.ui.frame()
        if self._hand_to(lambda pad: pad not in asked):
            self.orders["went on without"] += 1
            self.ui.pad.press(VIEW)

    def _settle(self, dialog: Players) -> None:
        """See to a seat whose player is away, or else close the dialog."""
        seating, devices = dialog.seating, self.ui.app.devices
        away = [seat for seat in range(len(seating.players)) if seating.is_shared and not devices.holder(seat)]
        spare = [pad for pad in self.pads if pad.device.seat is None]
        self.ui.pad = spare[0] if away and spare else self._seated()[0]
        if away and spare:
            self.ui.pad.press(L3)
            if not devices.holder(away[0]) and self.ui.pad.device.seat is None:
                self.ui.click(f"claim {away[0] + 1}")
        elif away:
            self.ui.click(f"{self.chance.choice(('take over', 'leave'))} {away[0] + 1}")
        elif seating.handed_over and self.chance.random() < 0.7 and len(dialog.names) > 2:
            self.ui.click(f"give {seating.handed_over[0] + 1} {self.chance.choice(seating.crew) + 1}")
        else:
            self.ui.pad.press(VIEW)

    def _call_players(self) -> None:
        self.ui.pad = self._seated()[0]
        self.ui.pad.press(START)
        if self.ui.control("players") and self.ui.control("resume"):
            self.ui.click("players")

    def _step(self) -> None:
        ui, host = self.ui, sofa_host(self.ui.app)
        games = [game for scene in ui.app.scenes if (game := scene.playing())]
        now = [(id(game), len(game.story), game.revision) for game in games]
        self._stalled, self._tries, self._last = (
            (self._stalled + 1, self._tries, now) if now == self._last else (0, 0, now)
        )
        if self._stalled > DEAD_END or self._game not in ui.app.scenes:
            raise Fault(f"a dead end on {type(ui.scene).__name__}: {ui.app.gui.texts[-12:]}")
        if not self._dismiss():
            luck, seating = self.chance.random(), host.session.seating if host else None
            if luck < COMINGS_AND_GOINGS:
                self._come_or_go()
            elif luck < FIDGETS and isinstance(ui.scene, GameScene):
                self._fidget()
            elif isinstance(ui.scene, Safehouse) and ui.scene.session.seating.is_shared:
                self._in_the_safehouse()
            elif self._hand_to(lambda pad: not ui.scene.why_forbidden(pad.device)) and self._stalled < DEAD_END / 4:
                super()._step()
            elif seating and any(ui.app.devices.holder(seat) is None for seat in range(len(seating.players))):
                self._call_players()
            else:
                super()._step()

    def _in_the_safehouse(self) -> None:
        """Everyone acts at once there, so any player confirms what is before them, or tries any button."""
        ui, seats = self.ui, range(len(self.ui.scene.session.seating.players))
        ui.frame(2, seconds=1)
        ui.pad, g = self.chance.choice(self._seated()), ui.app.gui
        on_top = (each for each in g.controls if g.under(V(each.rect.center)) is each)
        usable = [each.id for each in on_top if each.click and not each.why]
        needed = [id for id in usable if id.startswith(("go on without", "choice "))]
        self.orders["in the safehouse"] += 1
        if self._stalled > DEAD_END / 4 and not all(map(ui.app.devices.holder, seats)):
            self._call_players()
        elif usable and (needed or self.chance.random() < 0.3):
            ui.hover(ui.place_of(self.chance.choice(needed or usable)))
            ui.pad.press(A)
        else:
            ui.pad.press(VIEW)

    def _give(self, match: Match, expert: Bot, give: Callable[[Command], object]) -> None:
        def by_its_owner(command: Command) -> None:
            scene = self.ui.scene
            if self._hand_to(lambda pad: not scene.session.not_yours(command, scene.seats(pad.device))):
                give(command)
            else:
                self._call_players()

        super()._give(match, expert, by_its_owner)

    def _at_the_table(self, player: skirmish.Player) -> None:
        scene, match = player.scene, player.match
        if self.ui.scene is not scene or match.prompt is None or isinstance(scene.state, Watching):
            return
        if not self._hand_to(lambda pad: not scene.why_forbidden(pad.device)):
            return
        self._placings = self._placings + 1 if isinstance(match.prompt, do.Deployment) else 0
        self._tries += 1
        if match.prompt.seat(match.world) == Side.HSEC.name:
            command = computer.choose(match)
        else:
            command = do.Begin() if self._placings > 3 else scene.hint_for(scene.state.selected)
            command = do.EndPhase() if match.check(command) else command
        self.orders[command.tag] += 1
        if self._tries > MOST_TRIES and not isinstance(command, do.Pick | do.Aim):
            # The stick cannot give this very order, so the model's turn is given up.
            self.orders["given up"] += 1
            is_last = self._tries > MOST_TRIES + 1
            command = do.EndPhase() if is_last else do.EndActivation(scene.state.selected)
        pad_orders.give(self.ui, player, command)
