"""One picture of each mode, from a game that a bot has played up to that moment."""

from pathlib import Path

from game.content import campaign_bots, solo
from game.engine.machine import Command
from game.rules.campaign.downtime.prompt import Downtime
from game.rules.campaign.downtime.time_slots import BurnCredit
from game.rules.campaign.state import progress
from game.rules.dive import bots as divers
from game.rules.dive.moving import Move
from game.rules.dive.state import dive_in
from game.rules.skirmish.ai import expert
from game.rules.skirmish.commands import Throw
from game.rules.solo.combat.fight import Round
from game.rules.solo.state import HERO, Engagement
from game.rules.solo.terms import Combat
from game.rules.war.ai import bots as generals
from game.rules.war.components import Position
from game.rules.war.orders.combat import Attack
from game.session.session import Session
from game.ui.modes.dive.board import cell_id
from tools.pictures.staging import open_at, photographed
from tools.pointer.skirmish import Player


def table(path: Path) -> None:
    """A grenade, aimed through a breach."""
    with photographed(path) as ui:
        throw = open_at(ui, "closing-time", 2, expert.choose, lambda order, _: isinstance(order, Throw))
        player = Player(ui)
        player.select(throw.actor)
        ui.frame(30, 1)
        ui.clicks("gear", f"verb {throw.grenade}")
        ui.hover(player.screen(throw.at))


def safehouse(path: Path) -> None:
    """The crew at leisure, after its third job."""

    def wanted(order: Command, session: Session) -> bool:
        is_downtime = isinstance(session.waiting, Downtime) and isinstance(order, BurnCredit)
        return is_downtime and len(progress(session.match.world).played) >= 3

    with photographed(path) as ui:
        open_at(ui, "campaign", 1, campaign_bots.crew_bot("expert", 1), wanted)


def dive(path: Path) -> None:
    """A race with ICE, in the hardest system."""

    def wanted(order: Command, session: Session) -> bool:
        return isinstance(order, Move) and bool(dive_in(session.match.world).ice)

    with photographed(path) as ui:
        move = open_at(ui, "dive-3", 13, divers.expert, wanted)
        ui.scene.shows_lessons = False
        ui.frame(4, 0.5)
        ui.hover(cell_id(move.to))


def solo_run(path: Path) -> None:
    """A gunfight with two enemies, once shots have been fired."""

    def wanted(order: Command, session: Session) -> bool:
        if not isinstance(session.waiting, Round):
            return False
        fight = session.match.world.get(HERO, Engagement)
        return fight.combat is Combat.GUN and len(fight.enemies) > 1 and fight.round > 1

    with photographed(path) as ui:
        open_at(ui, "dead-letter", 4, solo.BOTS["naive"](4), wanted)


def war(path: Path) -> None:
    """The odds of an attack with several weapons."""
    with photographed(path) as ui:
        attack = open_at(
            ui,
            "old-canal",
            1,
            generals.expert,
            lambda order, _: isinstance(order, Attack) and len(order.weapons) > 1,
        )
        scene = ui.scene
        scene.lessons.finish()
        scene.selection.select(attack.unit)
        ui.frame(4, 0.5)
        ui.hover(scene.stage.view.screen(scene.stage.world.get(attack.target, Position).tile))
