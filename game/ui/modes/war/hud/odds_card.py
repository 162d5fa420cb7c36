"""Shows a plan's preview on the odds card."""

from pygame import Vector2 as V

from game.rules.war.board.hexes import Hex
from game.ui.kit import odds_card
from game.ui.modes.war.drawing.stage import BoardStage
from game.ui.modes.war.hud.preview import Preview
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, MUTED, SHOT, TEXT

GAPS = (0.3, 1.8, 3.2, 4.7)
"""From the tile to the card, in a tile's radii."""


def draw(g: Gui, stage: BoardStage, preview: Preview, tile: Hex, origin: Hex | None) -> None:
    view, gaps = stage.view, [gap * stage.camera.unit for gap in GAPS]
    concerned = *preview.tags, *preview.shooters, *preview.path, *preview.blast & view.spots.keys(), origin or tile
    clear = [odds_card.around(stage, view.screen(each), 1.6, 2.3) for each in (*concerned, *[tile] * 10)]
    if preview.refusal:
        g.tag(preview.refusal, odds_card.place(stage, V(g.tag_size(preview.refusal, 16)), clear[-1:]).center, MUTED)
    elif preview.title:
        spread = tuple(row for row in preview.spread.items() if row[1])
        card = odds_card.Card(
            ((preview.title, TEXT),), SHOT if spread else CYAN, tuple(preview.rows), preview.cost, spread=spread
        )
        odds_card.draw(g, stage, card, clear, gaps=gaps)
