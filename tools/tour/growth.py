"""A campaign's veterans, in the fight that the table's tour stages."""

from collections.abc import Iterator

from game.rules.contracts.mission import Standing
from game.rules.crew import Protocol
from game.rules.growth import OFFERS, Loot, Perk, Signature
from game.rules.skirmish.growth.catalogue import give_abilities
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.roster import squad
from tools.driver import Driver
from tools.tour.table import deploy, point_at, stage_a_fight

LOOT = (Loot.SEEKER, Loot.HOLO_CLOAK)


def stops(ui: Driver) -> Iterator[str]:
    deploy(ui, HouseRules(firefight_moves=True))
    world = ui.scene.session.match.world
    for agent, protocol in zip(squad(world), Protocol, strict=True):
        give_abilities(
            world, agent, Standing(perks=tuple(pair[0] for pair in OFFERS[protocol].values()), loot=LOOT)
        )
    troopers = stage_a_fight(ui)
    ui.hover("agent 1 legend")
    yield "rank"
    ui.click("special")
    yield "special"
    ui.click(f"verb {Perk.FAN_FIRE}")
    point_at(ui, troopers[2])
    yield "fan-fire"
    ui.clicks("agent 2", "special", f"verb {Signature.LUNGE}")
    point_at(ui, troopers[1])
    yield "lunge"
