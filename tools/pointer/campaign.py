"""Gives the safehouse's orders with the pointer."""

from collections.abc import Iterator

from game.engine.machine import Command
from game.rules.campaign.downtime.prompt import MoveOn
from game.rules.campaign.downtime.side_jobs import TakeSideJob
from game.rules.campaign.downtime.time_slots import BurnCredit, FindABuyer, OpenMarket, Sale
from game.rules.campaign.downtime.upkeep import MaintainSota, Work
from game.rules.campaign.missions import Go
from game.rules.campaign.moves import Choose, Move
from game.rules.campaign.offers import LetCredSpeak, Take
from game.rules.campaign.state import Agent, paydata
from game.rules.campaign.war import Fight, StandAside
from game.ui.modes.campaign.room import LABELS
from game.ui.modes.campaign.safehouse import Safehouse
from game.ui.modes.campaign.sheets.outcome import Outcome, StorySheet
from tools.driver import Driver
from tools.pointer.clicks import Clicks


def is_asking(ui: Driver) -> bool:
    """Whether the safehouse waits for an order. A sheet that only tells something is put away."""
    house: Safehouse = ui.scene
    ui.frame(2, seconds=0.25)
    if ui.scene is not house or not (ui.control("yes") or ui.control("finish") or ui.control("start")):
        return False
    if isinstance(house.top, StorySheet) or (isinstance(house.top, Outcome) and not house.top.picks):
        Clicks(ui).click("yes")
        return False
    return True


def give(ui: Driver, command: Command) -> None:
    house, clicks, before = ui.scene, Clicks(ui), len(ui.scene.session.commands)
    for control in _controls(ui, command):
        clicks.click(control)
    clicks.agree()
    clicks.expect(house.session, before, command)


def _controls(ui: Driver, command: Command) -> Iterator[str]:
    house = ui.scene
    match command:
        case Take(offer):
            yield from (f"offer {offer + 1}", "yes")
        case LetCredSpeak():
            yield from (f"speaker {list(house.top.odds).index(command.agent) + 1}", "yes")
        case Choose(options):
            yield from (f"option {option}" for option in options if list(options) != house.top.picks.taken)
            yield "yes"
        case Go():
            yield "start"
        case Fight(spend):
            yield from (f"spend {spend}", "yes")
        case StandAside():
            yield "no"
        case MoveOn():
            yield "yes" if house.top else "finish"
        case Move():
            if house.selected != command.agent:
                yield f"miniature {house.world.get(command.agent, Agent).place + 1}"
            yield f"station {LABELS[FindABuyer.name if isinstance(command, OpenMarket) else command.name]}"
            yield from _terms(ui, command)
            yield "yes"


def _terms(ui: Driver, move: Move) -> Iterator[str]:
    sheet = ui.scene.top
    match move:
        case Work():
            names = enumerate(sheet.own.contracts, 1)
            yield from (f"contract {k}" for k, name in names if (name in move.contracts) != (name in sheet.worked))
        case MaintainSota():
            yield f"spend {move.spend}"
        case Sale():
            yield f"way {move.name}"
            held = enumerate(paydata(ui.scene.world), 1)
            yield from (
                f"ware {k}" for k, each in held if (each.name in move.paydata) != (each.name in sheet.chosen)
            )
        case BurnCredit():
            yield f"buy {move.kit}"
        case TakeSideJob():
            yield f"act {move.act}"
