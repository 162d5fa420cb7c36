"""The safehouse between jobs: its stations, and what there is to do next."""

from functools import partial

from pygame import FRect

from game.rules.campaign.downtime.plans import is_upkeep_due
from game.rules.campaign.state import Agenda, Agent, catalogue, paydata
from game.rules.campaign.terms import MoveName
from game.translation import tr, tr_plural
from game.ui.kit.buttons import button
from game.ui.modes.campaign import widgets
from game.ui.modes.campaign.controller import CampaignController
from game.ui.modes.campaign.layout import Layout
from game.ui.modes.campaign.room import LABELS
from game.ui.modes.campaign.sheets.agent_sheet import AgentSheet
from game.ui.modes.campaign.sheets.stations import SHEETS
from game.ui.modes.campaign.widgets import below
from game.ui.modes.campaign.words import ICONS, explained, oversights
from game.ui.modes.skirmish.hud.finish_button import finish_button
from game.ui.render.gui import Gui
from game.ui.render.layout import shares
from game.ui.render.theme import AMBER, CHOSEN, CYAN

BUTTON = 78


def _why_not(house: CampaignController, move: MoveName) -> str:
    """Why the agent of the player who is pressing cannot use the station."""
    if move not in SHEETS:
        return "" if is_upkeep_due(house.world) else tr("The crew has rolled its upkeep already")
    if not house.selected:
        return tr("You lead no agent")
    if move is MoveName.SIDE_JOB and not catalogue(house.world).side_jobs:
        return tr("This campaign has no side jobs")
    if move is MoveName.FIND_A_BUYER and not paydata(house.world):
        return tr("The crew has no Paydata to sell")
    return str(house.session.match.check(SHEETS[move](house, house.selected).move()) or "")


def _use(house: CampaignController, move: MoveName) -> None:
    if why := _why_not(house, move):
        house.app.refuse(why)
    elif move in SHEETS:
        house.open_sheet(SHEETS[move], house.selected)
    else:
        house.open_upkeep()


def _open_agent(house: CampaignController) -> None:
    if house.selected:
        house.open_sheet(AgentSheet, house.selected)


def draw_stations(g: Gui, house: CampaignController, layout: Layout) -> None:
    places = shares(layout.picture, [g.width(LABELS[move], 16, "head") + 26 for move in ICONS], 5)
    for move, place in zip(ICONS, places, strict=True):
        # A station serves every player, so on a shared sofa it is greyed only if it is for all of them.
        why = _why_not(house, move) if move not in SHEETS or not house.session.seating.is_shared else ""
        use, tip = partial(_use, house, move), explained(move.value)
        if layout.has_picture:
            house.room.draw_station(g, move, use, why, move not in SHEETS, tip)
        else:
            button(g, f"station {LABELS[move]}", place, LABELS[move], use, why=why, tip=tip, size=16)


def _advice(house: CampaignController) -> str:
    if is_upkeep_due(house.world):
        return tr("The upkeep comes before anything but selling Paydata.")
    if house.session.seating.is_shared:
        return tr("Each agent has time slots to spend, all at once: use a place along the wall, or be ready.")
    name, slots = house.world.get(house.selected, Agent).name, house.world.get(house.selected, Agenda).slots
    if slots:
        return tr_plural(
            "{name} has {count} time slot, which is lost if unspent. Select a place along the wall to buy kit, "
            "sell Paydata or lower Noise.",
            "{name} has {count} time slots, which are lost if unspent. Select a place along the wall to buy kit, "
            "sell Paydata or lower Noise.",
            slots,
            name=name,
        )
    return tr("{name} has no time left. Select another agent, or go on.", name=name)


def _leaving(house: CampaignController) -> str:
    """The caption of the button that ends the downtime."""
    if slots := sum(agenda.slots for _, agenda in house.world.all(Agenda)):
        return tr_plural("The crew has {count} time slot left", "The crew has {count} time slots left", slots)
    return tr("On to the next job")


def _draw_advice(g: Gui, house: CampaignController, area: FRect) -> float:
    y = widgets.text(g, area, _advice(house), 19, gap=6)
    return widgets.text(g, below(area, y), "\n".join(oversights(house.world)), 19, AMBER, 6)


def draw_next(g: Gui, house: CampaignController, layout: Layout) -> FRect:
    """Draw the button that moves the downtime on, and the advice over it. Returns what is left of the side."""
    side, is_due = layout.side, is_upkeep_due(house.world)
    label = tr("UPKEEP") if is_due else tr("READY") if house.session.seating.is_shared else tr("END DOWNTIME")
    go, own = house.open_upkeep if is_due else house.end_downtime, partial(_open_agent, house)
    g.shortcut("next agent", house.select_next)
    if not layout.has_picture:
        button(g, "perks and loot", (side.topleft, (260, side.h)), tr("PERKS AND LOOT"), own, icon="star", size=18)
        place, tip = FRect(side.right - 300, side.y, 300, side.h), "\n".join((label, *oversights(house.world)))
        button(g, "finish", place, label, go, icon="next", key="confirm", primary=True, tip=tip)
        return side
    place = FRect(side.x, side.bottom - BUTTON, side.w, BUTTON)
    finish_button(g, place, label, tr("One roll for the whole crew") if is_due else _leaving(house), go)
    advice = partial(_draw_advice, g, house)
    box = FRect(side.x, 0, side.w, round(widgets.height_of(g, advice, side.w - 32)) + 62)
    box.bottom = place.y - 10
    g.panel(box, CHOSEN, CYAN)
    g.control("advice", box, tip=explained("Downtime"))
    advice(box.inflate(-32, -20))
    button(
        g, "perks and loot", (box.x + 16, box.bottom - 48, 240, 38), tr("PERKS AND LOOT"), own, icon="star", size=16
    )
    return FRect(side.topleft, (side.w, box.y - 10 - side.y))
