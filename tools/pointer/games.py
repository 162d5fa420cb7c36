"""Whole games through the pointer: the expert's orders, with random legal ones and idle clicks among them."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from game.content import bots, campaign_bots, campaign_sessions, dive, library, solo, war
from game.content.missions import open_mission
from game.engine.machine import Command, Match
from game.rules.skirmish.ai import computer
from game.rules.skirmish.commands import Begin, Deployment
from game.rules.skirmish.components import MISSION, Table
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.terms import Side
from game.rules.skirmish.units.squads import DEFAULT_SQUAD
from game.session.seating import Seating
from game.session.session import Bot, Label, Session
from game.session.settings import Speed
from game.ui.mode_entry import mode_entry
from game.ui.modes.campaign.safehouse import Safehouse
from game.ui.modes.dive.scene import DiveScene
from game.ui.modes.skirmish.launch import launch, seat
from game.ui.modes.skirmish.scene import TableScene
from game.ui.modes.solo.scene import BookScene
from game.ui.modes.war.campaign_war import CampaignListBuilder
from game.ui.modes.war.scene import BattleScene
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.scene import Scene
from tools import book_balance
from tools.driver import Driver
from tools.faults.random_setups import random_rules, random_squad, random_veterans
from tools.pointer import campaign as safehouse
from tools.pointer import dive as diver
from tools.pointer import skirmish
from tools.pointer import war as general
from tools.pointer.clicks import Clicks, Fault
from tools.pointer.orders import random_order
from tools.pointer.solo import Reader

LONGEST_GAME = 20_000
"""Orders and waits."""
WHIMS = (0.05, 0.15, 0.4)
"""The share of a game's orders that are random."""
POKES = 0.12
MOST_PLACINGS = 10
"""The expert would go on deploying for ever, since no pixel is exactly the spot that it wants."""


def open_game(ui: Driver, name: str, seed: int) -> None:
    """Start a game by name.

    Every other mission has a squad and house rules by lot, and in some a player runs H-SEC. One in four has a
    campaign's veterans.
    """
    listing, chance = library.find(name), random.Random(seed)
    ui.app.settings = replace(ui.app.settings, speed=Speed.INSTANT)
    scene: Scene
    if listing.mode == "skirmish" and seed % 4 == 2:
        session = Session(
            Label("skirmish", name, name), campaign_sessions.mission_match(random_veterans(chance, name, seed)), {}
        )
        scene = seat(ui.app, session, Backdrop(session.match.world.get(MISSION, Table), open_mission(name)))
    elif listing.mode == "skirmish":
        squad, rules = (random_squad(chance), random_rules(chance)) if seed % 2 else (DEFAULT_SQUAD, HouseRules())
        seating = Seating(hsec=(0,) * (seed % 10 == 4))
        scene = launch(ui.app, open_mission(name), squad, rules, seed=seed, seating=seating)
    else:
        scene = mode_entry(listing.mode).play(ui.app, listing, seed)
    ui.app.open(scene)


class Game:
    """Plays whatever game is on the screen to its end. Raises Fault."""

    def __init__(self, ui: Driver, seed: int) -> None:
        self.ui, self.seed, self.chance, self.clicks = ui, seed, random.Random(seed), Clicks(ui)
        self.whim = self.chance.choice(WHIMS)
        self.orders, self._placings = Counter[str](), 0

    def play(self, most_orders: int = LONGEST_GAME) -> bool:
        """Returns whether the game ended, rather than reached that many orders."""
        session = self.ui.scene.playing()
        session = session.outer or session
        for _ in range(LONGEST_GAME):
            if session.match.over or self.orders.total() >= most_orders:
                return bool(session.match.over)
            self._step()
        raise Fault(f"the game has stalled on {type(self.ui.scene).__name__}")

    def _give(self, match: Match, expert: Bot, give: Callable[[Command], object]) -> None:
        command = random_order(match, self.chance) if self.chance.random() < self.whim else expert(match)
        while skirmish.is_finer_than_a_pixel(match, command):
            command = random_order(match, self.chance)
        self.orders[command.tag] += 1
        give(command)

    def _step(self) -> None:
        ui, scene = self.ui, self.ui.scene
        if isinstance(scene, TableScene):
            self._at_the_table(skirmish.Player(ui))
        elif isinstance(scene, DiveScene):
            diver.rest(ui)
            if ui.scene is scene and scene.playback.is_live:
                self._give(scene.session.match, dive.BOTS["expert"](0), lambda command: diver.give(ui, command))
        elif isinstance(scene, BookScene):
            (reader := Reader(ui)).wait()
            if ui.scene is scene and scene.playback.is_live and scene.session.match.prompt:
                if self.chance.random() < POKES:
                    reader.browse(self.chance)
                # The expert's own route goes round nearly every fight.
                bot = book_balance.Reader(self.seed, True, book_balance.Tally())
                self._give(reader.match, bot if self.seed % 2 else solo.BOTS["expert"](0), reader.make)
        elif isinstance(scene, BattleScene):
            self._in_battle(general.Player(ui))
        elif isinstance(scene, Safehouse):
            if safehouse.is_asking(ui):
                expert = campaign_bots.crew_bot("expert", self.seed)
                self._give(scene.session.match, expert, lambda command: safehouse.give(ui, command))
        else:
            ui.frame()
            # A debrief, or the list for a campaign's war.
            way_on = "use" if isinstance(scene, CampaignListBuilder) else "leave"
            if ui.scene is scene and ui.control(way_on):
                self.clicks.click(way_on)

    def _at_the_table(self, player: skirmish.Player) -> None:
        match = player.match
        if self.ui.scene is not player.scene or match.prompt is None:
            return
        self._placings = self._placings + 1 if isinstance(match.prompt, Deployment) else 0
        if self._placings > MOST_PLACINGS:
            player.give(Begin())
        elif self.chance.random() < POKES:
            self.orders["click"] += 1
            player.poke(self.chance)
        else:
            runs_hsec = match.prompt.seat(match.world) == Side.HSEC.name
            self._give(match, computer.choose if runs_hsec else bots.BOTS["expert"](0), player.give)

    def _in_battle(self, player: general.Player) -> None:
        if not player.wait():
            return
        if self.chance.random() < POKES:
            self.orders["click"] += 1
            player.poke(self.chance)
        else:
            self._give(player.match, war.BOTS["expert"](self.seed), player.give)
