"""A tile for each agent, on the sheets that the whole crew shares."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.rules.campaign.state import Agent, Dead
from game.rules.growth import Rank
from game.ui.input import seat_marks
from game.ui.modes.campaign import looks, widgets
from game.ui.modes.campaign.sheets.sheet import SheetHost
from game.ui.modes.campaign.widgets import below
from game.ui.render.gui import Gui
from game.ui.render.theme import INK, MUTED, RED, fade

LEAST_WIDTH = 280
WIDEST = 460


def _draw_tile(g: Gui, house: SheetHost, content: Callable[[int, FRect], float], entity: int, area: FRect) -> float:
    agent, is_shared = house.world.get(entity, Agent), house.session.seating.is_shared
    looks.face(g, agent, (area.x, area.y, 54, 60))
    if house.world.has(entity, Dead):
        g.fill((area.x, area.y, 54, 60), fade(INK, 0.6))
        g.icon("cross", (area.x + 27, area.y + 30), 40, RED, 3)
    g.text(agent.name.upper(), (area.x + 66, area.y + 16), 21, looks.colour(agent), "head", fit=area.w - 96)
    g.text(f"{agent.protocol} · {Rank.of(agent.perks)}", (area.x + 66, area.y + 43), 17, MUTED)
    if is_shared:
        seat_marks.mark(g, house.seat_of(entity), (area.right - 13, area.y + 14))
    with house.only_for(g, entity):
        return content(entity, below(area, area.y + 70))


def crew_tiles(
    g: Gui, house: SheetHost, area: FRect, agents: Sequence[int], content: Callable[[int, FRect], float]
) -> float:
    """Each tile has the agent's face and name, over its `content`, whose controls are for that agent's player."""

    def face(entity: int, box: FRect) -> None:
        g.panel(box, fade(INK, 0.6), fade(looks.colour(house.world.get(entity, Agent)), 0.5), 10)

    return widgets.tiles(g, area, agents, LEAST_WIDTH, face, partial(_draw_tile, g, house, content), WIDEST)
