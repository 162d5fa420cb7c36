"""Gives the safehouse's orders with the pointer."""

from collections.abc import Iterator

from game.engine.machine import Command
from game.rules.campaign.dilemmas import Decide
from game.rules.campaign.downtime.plans import RollUpkeep, SetPlan, plan_of
from game.rules.campaign.downtime.prompt import MoveOn
from game.rules.campaign.downtime.side_jobs import TakeSideJob
from game.rules.campaign.downtime.time_slots import BurnCredit, FindABuyer, OpenMarket, Sale
from game.rules.campaign.loot import Carry, Stow
from game.rules.campaign.missions import Go
from game.rules.campaign.moves import Choose, Move, Order
from game.rules.campaign.offers import LetCredSpeak, Take
from game.rules.campaign.ranks import Promote, perks_on_offer
from game.rules.campaign.state import Agent, crew, paydata
from game.rules.campaign.war import Fight, StandAside
from game.ui.modes.campaign.room import LABELS
from game.ui.modes.campaign.safehouse import Safehouse
from game.ui.modes.campaign.sheets.outcome import Outcome
from game.ui.modes.campaign.sheets.promotions import Promotions
from game.ui.modes.campaign.sheets.upkeep import UpkeepSheet
from tools.driver import Driver
from tools.pointer.clicks import Clicks


def is_asking(ui: Driver) -> bool:
    """Whether the safehouse waits for an order. A sheet that only tells something is put away."""
    house: Safehouse = ui.scene
    ui.frame(2, seconds=0.25)
    if ui.scene is not house or not any(map(ui.control, ("yes", "finish", "start", "choice 1"))):
        return False
    if any(sheet.is_report and not (isinstance(sheet, Outcome) and sheet.ways) for sheet in house.sheets):
        Clicks(ui).click("yes")
        return False
    return True


def in_turn(house: Safehouse, command: Command) -> Command:
    """The order, unless a sheet must be answered first: one with picks, or with promotions."""
    for sheet in house.sheets:
        if isinstance(sheet, Outcome) and not isinstance(command, Choose):
            return Choose(sheet.move.agent, sheet.picked)
        if isinstance(sheet, Promotions):
            first = next(agent for agent in sheet.agents if perks_on_offer(house.world, agent))
            return (
                command
                if isinstance(command, Promote) and command.agent == first
                else Promote(first, sheet.choice(first))
            )
    return command


def give(ui: Driver, wanted: Command) -> None:
    house, clicks, before = ui.scene, Clicks(ui), len(ui.scene.session.commands)
    command = in_turn(house, wanted)
    for control in _controls(ui, command):
        clicks.click(control)
    if isinstance(command, SetPlan):
        # Each click is an order of its own.
        before = len(house.session.commands) - 1
    clicks.expect(house.session, before, command)


def _controls(ui: Driver, command: Command) -> Iterator[str]:
    house = ui.scene
    match command:
        case Take(offer):
            yield from (f"offer {offer + 1}", "yes")
        case LetCredSpeak():
            yield from (f"speaker {list(house.sheet.odds).index(command.agent) + 1}", "yes")
        case Choose(_, options):
            yield from (f"option {house.sheets[-1].ways.index(options) + 1}", "yes")
        case Decide(choice):
            yield f"choice {choice + 1}"
        case Go():
            yield "start"
        case Fight(spend):
            yield from (f"spend {spend}", "yes")
        case StandAside():
            yield "no"
        case MoveOn():
            yield "yes" if house.sheet else "finish"
        case RollUpkeep() | SetPlan():
            yield from ["finish"] * (house.sheet is None)
            yield from _plan(house, command) if isinstance(command, SetPlan) else ["yes"]
        case Promote(agent, perk) if isinstance(house.sheet, Promotions):
            place, offered = house.world.get(agent, Agent).place + 1, perks_on_offer(house.world, agent)
            yield from (f"perk {place} {offered.index(perk) + 1}", "yes")
        case Order():
            yield from _own_sheet(ui, command)


def _plan(house: Safehouse, order: SetPlan) -> Iterator[str]:
    agent, now = house.world.get(order.agent, Agent), plan_of(house.world, order.agent)
    for k, name in enumerate(agent.contracts, 1):
        if (name in order.plan.contracts) != (name in now.contracts):
            yield f"contract {agent.place + 1} {k}"
    yield f"spend {agent.place + 1} {order.plan.spend}"


def _own_sheet(ui: Driver, order: Order) -> Iterator[str]:
    house = ui.scene
    if isinstance(house.sheet, UpkeepSheet):
        yield "no"
    if house.sheet:
        yield f"gear {crew(house.world).index(order.agent) + 1}"
    else:
        # A compact screen has every card, and no miniature.
        place = house.world.get(order.agent, Agent).place + 1
        if house.selected != order.agent:
            yield f"miniature {place}" if ui.control(f"miniature {place}") else f"credit agent {place}"
        name = FindABuyer.name if isinstance(order, OpenMarket) else order.name if isinstance(order, Move) else None
        yield f"station {LABELS[name]}" if name else "perks and loot"
    yield from _options(ui, order)
    yield "yes"


def _options(ui: Driver, order: Order) -> Iterator[str]:
    house = ui.scene
    match order:
        case Sale():
            yield f"way {order.name}"
            held, chosen = enumerate(paydata(house.world), 1), set(house.my_sheet.chosen)
            yield from (f"ware {k}" for k, each in held if (each.name in order.paydata) != (each.name in chosen))
        case BurnCredit():
            yield f"buy {order.kit}"
        case TakeSideJob():
            yield f"act {order.act}"
        case Carry() | Stow():
            yield f"{'carry' if isinstance(order, Carry) else 'stow'} {order.loot.slug}"
        case Promote():
            yield f"perk {perks_on_offer(house.world, order.agent).index(order.perk) + 1}"
