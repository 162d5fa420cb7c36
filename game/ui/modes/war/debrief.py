"""The end of a battle: who won, where the points came from, and how the dice fell."""

from collections.abc import Mapping

from pygame import FRect

from game.rules.war.components import BATTLE, Army, Result, Score, Unit
from game.rules.war.constants import LC_A_POINT
from game.rules.war.events import Attacked
from game.rules.war.orders.combat import chance_to_hit
from game.rules.war.terms import SIDES, General
from game.rules.war.units.stats import pieces
from game.session.session import Session
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.kit.dialog import modal
from game.ui.modes.war.drawing.looks import SIDE_COLOURS
from game.ui.modes.war.words import side_name
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import GOLD, LINE, MUTED, TEXT
from game.ui.scene import Scene


def _column(session: Session, side: int) -> dict[str, str]:
    world, score = session.match.world, session.match.world.get(side, Score)
    shots = [
        each for each in session.events if isinstance(each, Attacked) and world.get(each.unit, Unit).side == side
    ]
    due = sum(chance_to_hit(sum(bonus.by for bonus in each.modifiers), each.evasion) for each in shots)
    return {
        "Destroyed or routed": f"{score.destroyed // LC_A_POINT}  ({score.destroyed} LC)",
        "Objectives": str(score.objectives),
        "Head start": str(score.head_start),
        "Units left": f"{len(pieces(world, side))} of {sum(unit.side == side for _, unit in world.all(Unit))}",
        "Attacks made": str(len(shots)),
        "Hits, and hits expected": f"{sum(each.hit for each in shots)}  ({float(due):.1f})",
    }


class Debrief(Scene):
    overlay = True

    def __init__(self, app: App, session: Session, ways_on: Mapping[str, Act]) -> None:
        """The last of `ways_on` is the usual one."""
        super().__init__(app)
        world, self.ways_on = session.match.world, ways_on
        self.result, self.columns = world.get(BATTLE, Result), [_column(session, side) for side in SIDES]
        self.names, winner = [side_name(world, side) for side in SIDES], self.result.winner
        players = [side for side in SIDES if world.get(side, Army).general is General.PLAYER]
        self.title = f"{self.names[winner - 1].upper()} WINS" if winner else "A DRAW"
        if winner and len(players) == 1:
            self.title = f"{'VICTORY' if winner in players else 'DEFEAT'}: {self.title}"
        wiped = [name for side, name in zip(SIDES, self.names, strict=True) if winner and not pieces(world, side)]
        self.note = f"{wiped[0]} has no units left." if wiped else ""

    def back(self) -> None:
        """There is no battle to go back to."""

    def draw(self, g: Gui) -> None:
        room = modal(g, (860, 620), self.title)
        g.text(self.note, (room.x, room.y), 20, MUTED)
        for k, side in enumerate(SIDES):
            x = room.x + 420 + 250 * k
            g.text(self.names[k].upper(), (x, room.y + 30), 22, SIDE_COLOURS[side], "head", "center")
            colour = GOLD if self.result.winner == side else TEXT
            g.text(str(self.result.points[k]), (x, room.y + 88), 68, colour, "head", "center")
            for row, (label, value) in enumerate(self.columns[k].items()):
                y = room.y + 162 + 44 * row
                g.text(value, (x, y), 22, TEXT, "bold", "center")
                if not k:
                    g.fill((room.x, y - 22, room.w, 1), LINE)
                    g.text(label, (room.x, y), 21, MUTED)
        g.text("Points", (room.x, room.y + 88), 26, TEXT, "head")
        step = (room.w + 16) / len(self.ways_on)
        for k, (label, act) in enumerate(self.ways_on.items()):
            last, box = k == len(self.ways_on) - 1, FRect(room.x + k * step, room.bottom - 60, step - 16, 60)
            button(g, label.lower(), box, label.upper(), act, key="confirm" * last, primary=last, size=24)
