"""The end of a battle: who won, where the points came from, and how the dice fell."""

from collections import Counter

from pygame import FRect

from game.rules.war.components import BATTLE, Army, Board, Escaped, Result, Score, Unit
from game.rules.war.constants import LC_A_POINT
from game.rules.war.events import Attacked, CaseDelivered, FinalPointsScored, LeftByExit
from game.rules.war.orders.combat import chance_to_hit
from game.rules.war.scoring import is_beaten, scores_by_round
from game.rules.war.terms import SIDES, General, Goal, Kind
from game.rules.war.units.stats import troops
from game.session.session import Session
from game.translation import tr, tr_later
from game.ui.app import App
from game.ui.kit.debrief import Debrief
from game.ui.modes.war.drawing.looks import SIDE_COLOURS
from game.ui.modes.war.words import side_name
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import GOLD, LINE, MUTED, TEXT

GOAL_ROWS = {
    Goal.OBJECTIVE: tr_later("Objectives"),
    Goal.DEPOT: tr_later("Depots standing"),
    Goal.EXIT: tr_later("Units out, enemies stranded"),
    Goal.CASE: tr_later("Cases"),
}


def _goal_rows(session: Session, side: int) -> dict[str, str]:
    """A row for each of the battle's goals. A depot that was destroyed counts among the LC."""
    world, earned = session.match.world, Counter[Goal]()
    earned[Goal.OBJECTIVE] = world.get(side, Score).objectives
    for event in session.events:
        if isinstance(event, FinalPointsScored) and event.side == side:
            earned[event.goal] += event.points
        elif isinstance(event, CaseDelivered | LeftByExit) and world.get(event.unit, Unit).side == side:
            earned[Goal.CASE if isinstance(event, CaseDelivered) else Goal.EXIT] += event.points
    rows = {tr(GOAL_ROWS[goal]): str(earned[goal]) for goal in world.get(BATTLE, Board).goals}
    return rows | ({tr("Head start"): str(world.get(side, Score).head_start)} if scores_by_round(world) else {})


def _column(session: Session, side: int) -> dict[str, str]:
    world, score = session.match.world, session.match.world.get(side, Score)
    shots = [
        each for each in session.events if isinstance(each, Attacked) and world.get(each.unit, Unit).side == side
    ]
    due = sum(chance_to_hit(sum(bonus.by for bonus in each.modifiers), each.evasion) for each in shots)
    units = [unit for unit, each in world.all(Unit) if each.side == side and each.kind is not Kind.DEPOT]
    destroyed = tr("{points}  ({lc} LC)", points=score.destroyed // LC_A_POINT, lc=score.destroyed)
    left = len(troops(world, side)) + sum(world.has(unit, Escaped) for unit in units)
    return {
        tr("Destroyed or routed"): destroyed,
        **_goal_rows(session, side),
        tr("Units that survived"): tr("{pieces} of {number}", pieces=left, number=len(units)),
        tr("Attacks made"): str(len(shots)),
        tr("Hits, and hits expected"): f"{sum(each.hit for each in shots)}  ({float(due):.1f})",
    }


class BattleDebrief(Debrief):
    size = 900, 740

    def __init__(self, app: App, session: Session, leave: Act, again: Act | None) -> None:
        super().__init__(app, leave, again)
        world = session.match.world
        self.result, self.columns = world.get(BATTLE, Result), [_column(session, side) for side in SIDES]
        self.names, winner = [side_name(world, side) for side in SIDES], self.result.winner
        players = [side for side in SIDES if world.get(side, Army).general is General.PLAYER]
        self.title = tr("{names} WINS", names=self.names[winner - 1].upper()) if winner else tr("A DRAW")
        if winner and len(players) == 1:
            self.title = (
                tr("VICTORY: {result}", result=self.title)
                if winner in players
                else tr("DEFEAT: {result}", result=self.title)
            )
        self.colour = SIDE_COLOURS.get(winner or 0, GOLD)
        wiped = [name for side, name in zip(SIDES, self.names, strict=True) if winner and is_beaten(world, side)]
        self.note = tr("{wiped} has no units left.", wiped=wiped[0]) if wiped else ""

    def draw_body(self, g: Gui, room: FRect) -> float:
        step = min(264 / len(self.columns[0]), 48)
        for k, side in enumerate(SIDES):
            x = room.x + 420 + 250 * k
            g.text(self.names[k].upper(), (x, room.y + 30), 22, SIDE_COLOURS[side], "head", "center")
            colour = GOLD if self.result.winner == side else TEXT
            g.text(str(self.result.points[k]), (x, room.y + 88), 68, colour, "head", "center")
            for row, (label, value) in enumerate(self.columns[k].items()):
                y = room.y + 162 + step * row
                g.text(value, (x, y), 22, TEXT, "bold", "center")
                if not k:
                    g.fill((room.x, y - step / 2, room.w, 1), LINE)
                    g.text(label, (room.x, y), 21, MUTED)
        g.text(tr("Points"), (room.x, room.y + 88), 26, TEXT, "head")
        return y + step / 2
