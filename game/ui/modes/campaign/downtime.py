"""The safehouse between jobs, with no sheet open: its stations, and what there is to do next."""

from functools import partial

from pygame import FRect

from game.engine.world import World
from game.rules.campaign.state import Agenda, Agent, crew
from game.rules.campaign.terms import MoveName
from game.translation import tr, tr_plural
from game.ui.kit.buttons import button
from game.ui.modes.campaign.controller import CampaignController
from game.ui.modes.campaign.sheets.stations import SHEETS
from game.ui.modes.campaign.words import explained
from game.ui.modes.skirmish.states.state import finish_button
from game.ui.render.gui import Gui
from game.ui.render.theme import CHOSEN, CYAN

BUTTON = 78


def _due(world: World, agent: int) -> MoveName | None:
    agenda = world.get(agent, Agenda)
    return MoveName.CONTRACTS if not agenda.worked else None if agenda.maintained else MoveName.MAINTAIN_SOTA


def _advice(world: World, agent: int) -> str:
    name, slots = world.get(agent, Agent).name, world.get(agent, Agenda).slots
    if _due(world, agent):
        return tr_plural(
            "{name} must roll Contracts and Maintain SOTA, and then has {count} time slot to spend.",
            "{name} must roll Contracts and Maintain SOTA, and then has {count} time slots to spend.",
            slots,
            name=name,
        )
    if slots:
        return tr_plural(
            "{name} has {count} time slot to spend. Click a place in the room, or another agent.",
            "{name} has {count} time slots to spend. Click a place in the room, or another agent.",
            slots,
            name=name,
        )
    return tr("{name} has no time left. Click another agent, or go on.", name=name)


def draw_stations(g: Gui, house: CampaignController) -> None:
    for move, kind in SHEETS.items():
        why = str(house.session.match.check(kind(house, house.selected).move()) or "")
        use, is_due = partial(house.open_sheet, kind, house.selected), move is _due(house.world, house.selected)
        house.room.draw_station(g, move, use, why, is_due, explained(str(move)))


def draw_next(g: Gui, house: CampaignController, side: FRect) -> FRect:
    """Draw a button at the foot of `side` that leads to each roll that is owed, and then on.

    Returns what is left.
    """
    world, team = house.world, crew(house.world)
    place = FRect(side.x, side.bottom - BUTTON, side.w, BUTTON)
    owed = ((agent, move) for agent in (house.selected, *team) if (move := _due(world, agent)))
    if duty := next(owed, None):
        agent, move = duty
        caption, go = (
            tr("Next: {name}'s roll", name=world.get(agent, Agent).name),
            partial(house.open_sheet, SHEETS[move], agent),
        )
        finish_button(g, place, str(move).upper(), caption, go)
    else:
        finish_button(g, place, tr("END DOWNTIME"), tr("On to the next job"), house.end_downtime)
    g.shortcut("next agent", partial(house.select, team[(team.index(house.selected) + 1) % len(team)]))
    words = _advice(world, house.selected)
    box = FRect(side.x, 0, side.w, round(g.height(words, side.w - 32, 19)) + 66)
    box.bottom = place.y - 10
    g.panel(box, CHOSEN, CYAN)
    g.control("advice", box, tip=explained("Downtime"))
    g.paragraph(words, (box.x + 16, box.y + 10), box.w - 32, 19)
    rename = (box.x + 16, box.bottom - 48, 150, 38)
    button(g, "rename", rename, tr("RENAME"), partial(house.rename, house.selected), icon="menu", size=16)
    return FRect(side.topleft, (side.w, box.y - 10 - side.y))
