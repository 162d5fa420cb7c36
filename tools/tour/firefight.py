"""The firefight moves, in the fight that the table's tour stages."""

import itertools
from collections.abc import Iterator

from game.engine.dice import Dice
from game.rules.skirmish.firefight.terms import MoveName
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.roster import squad
from game.session.settings import Speed
from tools.driver import Driver
from tools.tour.table import deploy, point_at, stage_a_fight


def _roll_a(ui: Driver, total: int) -> None:
    fair = (seed for seed in itertools.count() if sum(Dice(seed).roll((6, 6))[0]) == total)
    ui.scene.session.match.dice = Dice(next(fair))


def _pick(ui: Driver) -> None:
    for option in [each.id for each in ui.app.gui.controls if each.id.startswith("option")]:
        ui.click(option)
    ui.click("finish")
    ui.wait_for("END PHASE")


def stops(ui: Driver) -> Iterator[str]:
    deploy(ui, HouseRules(firefight_moves=True))
    stage_a_fight(ui)
    ui.click("firefight")
    yield "moves"
    ui.click(f"verb {MoveName.GET_DOWN}")
    point_at(ui, (16.5, 16))
    yield "get-down"
    ui.clicks("firefight", f"verb {MoveName.SPRAY}")
    at = point_at(ui, squad(ui.scene.stage.world)[3])
    yield "spray-and-pray"
    _roll_a(ui, 5)
    ui.click(at)
    ui.wait_for("CONFIRM")
    yield "picks"
    _pick(ui)
    _roll_a(ui, 8)
    ui.click("done")
    ui.wait_for("END PHASE")
    ui.clicks("agent 4", "firefight", f"verb {MoveName.BRAVE}")
    ui.wait_for("Let it go by")
    point_at(ui, (15, 11))
    yield "brave-the-heat"
    ui.click("finish")
    ui.wait_for("END PHASE")
    ui.app.change(speed=Speed.FOURFOLD)
    ui.clicks("finish", "yes")
    ui.wait_for("TAKE A HIT")
    ui.app.change(speed=Speed.NORMAL)
    ui.frame(8)
    yield "take-a-hit"
