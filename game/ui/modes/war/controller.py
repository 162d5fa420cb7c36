"""A battle being played: whose turn it is to point, and what happens to a click."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from pygame import Vector2 as V

from game.content.war import COMPUTER_SEATS
from game.engine.machine import Command, Prompt
from game.engine.world import World
from game.rules.war.ai import bots
from game.rules.war.battle import result
from game.rules.war.board.hexes import Hex
from game.rules.war.components import BATTLE, Army, Clock
from game.rules.war.constants import FLARE_HEAT, MOST_HEAT, ROUNDS
from game.rules.war.orders.movement import Travel
from game.rules.war.orders.overwatch import Watching
from game.rules.war.prompts import Commanding, EndPhase, Reacting
from game.rules.war.terms import SIDES, General, Kind
from game.rules.war.units.stats import Piece, name_of, occupants, piece, pieces
from game.session.seating import Seating
from game.session.session import Session
from game.translation import tr
from game.ui.app import App
from game.ui.input.devices import InputDevice
from game.ui.input.radial_menu import Spoke
from game.ui.kit import effects
from game.ui.kit.dialog import Question
from game.ui.kit.game_scene import GameScene
from game.ui.kit.replay_bar import ReplayBar
from game.ui.modes.war import goal_words, sofa
from game.ui.modes.war.animation.presenters import BattlePlayback
from game.ui.modes.war.drawing.stage import BoardStage
from game.ui.modes.war.hud.preview import Preview, explosion, preview, refusal_of, with_threat
from game.ui.modes.war.hud.verbs import Verb
from game.ui.modes.war.lessons import Lessons
from game.ui.modes.war.selection import Plan, Selection, Tool
from game.ui.modes.war.standing_orders import StandingOrders
from game.ui.modes.war.words import BOOK, describe, side_name
from game.ui.render.gui import Act
from game.ui.scene import Scene

PIN = Tool(tr("Pin"), tr("Select the unit whose card you want to keep"))


class BattleController(GameScene):
    """All of a battle's scene but its drawing."""

    book = BOOK
    has_replay = True

    def __init__(self, app: App, session: Session, debrief: Callable[[], Scene], pause: Act) -> None:
        """Open a battle. `debrief` makes the screen that ends it."""
        super().__init__(app, session)
        session.computer |= COMPUTER_SEATS
        self.debrief, self._pause = debrief, pause
        self.stage = BoardStage(session.match.world.fork())
        self.playback = BattlePlayback(app, session, self.stage)
        self.selection, self.standing = Selection(lambda: session.match), StandingOrders()
        self.lessons = Lessons(app, self.stage.view.board.goals)
        self.shows_threats, self._pinned = False, 0
        self.replay_bar: ReplayBar | None = None
        self.prompt: Prompt | None = None
        """What the player is being asked, once everything before it has been shown."""
        self._rest: Plan = ()

    @property
    def players(self) -> list[int]:
        """The sides that players lead."""
        return [side for side in SIDES if self.stage.world.get(side, Army).general is General.PLAYER]

    def shared_out(self) -> Sequence[str]:
        return [side_name(self.stage.world, side) for side in SIDES] * (self.session.label.mode == "war")

    def reseat(self, seating: Seating) -> None:
        super().reseat(seating)
        sofa.set_generals(self.session.match.world, World(self.session.start), seating)
        self.playback.bot_worker.cancel()
        self.playback.cut()
        self.prompt, self._rest = None, ()

    @property
    def asked_seat(self) -> int | None:
        """The seat that the battle is asking, when each side is another player's."""
        seating = self.session.seating
        is_duel = self.shared_out() and not seating.handed_over and seating.owner(0) != seating.owner(1)
        return seating.owner(self.selection.side - 1) if self.prompt and is_duel else None

    def pad_menu(self, device: InputDevice) -> Sequence[Spoke]:
        is_asked = isinstance(self.prompt, Commanding | Reacting) and self.follows_device(device)
        return sofa.spokes(self.app.gui, self.selection, self.use) if is_asked and self.app.scene is self else ()

    def pad_labels(self, device: InputDevice, usual: Mapping[str, str]) -> Mapping[str, str]:
        if not self.follows_device(device):
            return {"targets": tr("Read a unit's card")}
        ping = usual["ping"] if self.pad_menu(device) else tr("Pin card")
        return {**usual, "ping": ping, "next agent": tr("Next unit") * bool(usual["next agent"])}

    def pause(self) -> None:
        self._pause()

    def menu_items(self) -> list[tuple[str, str, Act]]:
        lessons = [("show lessons", tr("Show lessons"), self.lessons.restart)] if self.playing() else []
        return [("briefing", tr("Briefing"), self.show_briefing), *lessons]

    def show_briefing(self) -> None:
        board = self.stage.view.board
        self.app.open(Question(self.app, board.title, f"{board.briefing}\n\n{goal_words.rules_of(board)}".strip()))

    def toggle_threats(self) -> None:
        self.shows_threats = not self.shows_threats

    @property
    def pinned(self) -> Piece | None:
        return piece(self.stage.world, self._pinned)

    @property
    def pinned_enemy(self) -> Piece | None:
        return unit if (unit := self.pinned) and unit.side != self.selection.side else None

    def toggle_pin(self) -> None:
        """Pin the card of the unit under the pointer, or unpin it. Off the board, unpin or ask for a unit."""
        g = self.app.gui
        if self._pin(self.stage.tile_at(g.pointer) if g.is_over("board") else None):
            return
        if self.pinned:
            self._pinned = 0
        else:
            self.selection.hold(None if self.selection.tool is PIN else PIN)

    def _pin(self, tile: Hex | None) -> bool:
        """Pin or unpin the unit on the tile. Returns whether there is one."""
        if unit := occupants(self.stage.world).get(tile, 0) if tile else 0:
            self._pinned = 0 if unit == self._pinned else unit
            if self.selection.tool is PIN:
                self.selection.hold(None)
        return bool(unit)

    @property
    def takes_orders(self) -> bool:
        return self.prompt is not None

    def advice(self) -> tuple[Command, str]:
        command, stage = bots.expert(self.session.match.fork()), self.stage
        if (mover := piece(stage.world, getattr(command, "unit", 0))) and mover.side == self.selection.side:
            self.selection.select(mover.id)
        target = piece(stage.world, getattr(command, "target", 0))
        if tile := target.tile if target else getattr(command, "tile", None):
            stage.add(effects.marker(stage, stage.view.spot(tile)))
        words = describe(stage.world, command)
        if (
            mover
            and isinstance(command, Travel)
            and (gain := next(goal_words.gains(stage.world, mover, command.tile), None))
        ):
            words = tr("{order}. {gain}", order=words, gain=gain.words)
        return command, words

    def sound_track(self) -> tuple[list[str], list[str]]:
        themes = [f"music/mission-{k}" for k in (1, 2, 3)]
        return ["ambience/city", themes[max(self.stage.world.get(BATTLE, Clock).round - 1, 0) // 2]], themes

    def why_forbidden(self, device: InputDevice) -> str:
        return super().why_forbidden(device) if self.prompt else ""

    def next_target(self, device: InputDevice, step: int) -> V | None:
        view, is_acting = self.stage.view, bool(self.prompt) and self.follows_device(device)
        tiles = (
            sofa.targets(self.selection, is_acting) if self.prompt else [e.tile for e in pieces(self.stage.world)]
        )
        tiles = [tile for tile in tiles if is_acting or view.camera.view.collidepoint(view.screen(tile))]
        if not tiles:
            return None
        here = self.stage.tile_at(self.app.input.at(device))
        tile = tiles[(tiles.index(here) + step if here in tiles else min(step, 0)) % len(tiles)]
        if is_acting:
            view.camera.show([view.spot(tile)], at_once=True)
        return view.screen(tile)

    def escape(self) -> None:
        is_holding = self.selection.tool and self.follows_device(self.app.devices.current)
        self.selection.hold(None) if is_holding else self.pause()

    def back(self) -> None:
        self.selection.hold(None) if self.selection.tool else self.selection.select(0)

    def update(self, seconds: float) -> None:
        self.seat_gamepads()
        if self.app.scene is not self:
            return
        if self.needs_briefing and self.stage.view.board.briefing:
            self.needs_briefing = False
            self.show_briefing()
        if pan := self.app.input.pan(seconds):
            self.stage.camera.pan(pan)
        self.playback.update(seconds)
        if self.prompt is None and self.playback.at_rest and self.playing():
            self._ask()

    def _ask(self) -> None:
        match, session = self.session.match, self.session
        if ended := result(match.world):
            self.lessons.finish()
            self.app.audio.play("win" if ended.winner in self.players else "loss")
            self.app.open(self.debrief())
        elif answer := self.standing.answer(match, self.app.settings.overwatch):
            self.playback.submit(answer, by_hand=False)
        elif self._rest and not isinstance(match.prompt, Watching):
            (command, *_), self._rest = self._rest, ()
            if not match.check(command):
                self.playback.submit(command, by_hand=False)
        else:
            self.prompt = match.prompt
            self.selection.resume()
            if session.label.mode == "war":
                progress = tr(
                    "Round {round} of {rounds}", round=max(match.world.get(BATTLE, Clock).round, 1), rounds=ROUNDS
                )
                session.label = replace(session.label, progress=progress)

    def submit(self, command: Command, *rest: Command) -> None:
        if why := refusal_of(self.selection, command):
            self.app.refuse(why)
        if why or self.refuses(command):
            return
        self.lessons.note(command)
        self._rest, self.prompt = rest or self._rest, None
        self.selection.hold(None)
        self.playback.submit(command, self.seats())

    def preview(self, tile: Hex) -> Preview | None:
        plan = self.selection.known(("plan", tile), partial(self.selection.plan, tile)) if self.prompt else ()
        shown = self.selection.known(plan, partial(preview, self.selection, plan)) if plan else None
        if shown and shown.path and self.shows_threats and isinstance(plan[0], Travel):
            return with_threat(shown, self.selection.threats().get(tile))
        return shown

    def click(self, tile: Hex | None) -> None:
        selection = self.selection
        if selection.tool is PIN:
            self._pin(tile)
            return
        if tile is None or self.prompt is None or isinstance(self.prompt, Watching):
            return
        plan, picked, shown = selection.plan(tile), selection.picked(tile), self.preview(tile)
        friend = (
            there := piece(selection.world, occupants(selection.world).get(tile, 0))
        ) and there.side == selection.side
        if isinstance(picked, Tool):
            selection.hold(picked)
        elif picked:
            self.app.refuse(str(picked))
        elif shown and shown.heat and shown.heat + FLARE_HEAT >= MOST_HEAT:
            self._ask_to_overheat(shown.heat, shown.explodes, plan)
        elif there and not (friend or selection.tool) and (shown is None or shown.refusal):
            self._pin(tile)
        elif plan:
            self.submit(*plan)
        elif there and there.kind is Kind.DEPOT:
            self._pin(tile)
        elif there and friend:
            selection.select(there.id)

    def _ask_to_overheat(self, heat: int, explodes: Fraction | None, plan: Plan) -> None:
        danger = explosion(explodes) if heat == MOST_HEAT else tr("It explodes if its next hazard roll adds heat")
        called = name_of(self.selection.world, self.selection.selected)
        words = tr(
            "That can take {called} to {heat} heat. {explosion}.", called=called, heat=heat, explosion=danger
        )
        self.app.open(Question(self.app, tr("Overheat it?"), words, tr("DO IT"), partial(self.submit, *plan)))

    def use(self, verb: Verb) -> None:
        if verb.why:
            self.app.refuse(verb.why)
        elif not isinstance(verb.use, Tool):
            self.submit(verb.use)
        else:
            self.selection.hold(
                None if self.selection.tool and self.selection.tool.name == verb.use.name else verb.use
            )

    def end_phase(self) -> None:
        if idle := self.selection.unfinished():
            names = ", ".join(name_of(self.selection.world, each.id) for each in idle)
            words = tr("Unspent AP are lost. These can still act: {names}.", names=names)
            self.app.open(
                Question(self.app, tr("End the phase?"), words, tr("END PHASE"), partial(self.submit, EndPhase()))
            )
        else:
            self.submit(EndPhase())

    def undo(self) -> None:
        self.session.undo()
        self.playback.cut()
        self.selection.select(getattr(self.session.redoable, "unit", 0))
        self.prompt, self._rest = None, ()
