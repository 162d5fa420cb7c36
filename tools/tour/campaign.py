"""The campaign: each sheet of the safehouse. Its missions are reported, not played."""

from collections.abc import Callable, Iterator

from game.content import campaign_bots, campaign_sessions
from game.engine.world import amend
from game.rules.campaign.downtime.prompt import Downtime
from game.rules.campaign.missions import Away, Go, Report
from game.rules.campaign.offers import JobBoard
from game.rules.campaign.state import CAMPAIGN, Agent, Catalogue, crew, jobs_left
from game.rules.campaign.war import CallToArms, StandAside
from game.rules.contracts.mission import Homecoming, MissionResult
from game.rules.crew import Cause, Kit
from game.rules.growth import Loot
from game.session.seating import Player, Seating
from game.session.settings import Speed
from game.ui.modes.campaign.room import LABELS
from game.ui.modes.campaign.safehouse import Safehouse
from game.ui.modes.campaign.sheets.stations import SHEETS
from tools.driver import Driver

HOMECOMINGS = (Homecoming(noise=Cause.FRAG), Homecoming(fell=True), Homecoming(found=(Loot.SEEKER,)), Homecoming())


def _skip(ui: Driver, house: Safehouse, until: Callable[[object], bool]) -> None:
    match, bot = house.session.match, campaign_bots.crew_bot("expert", 0)
    amend(match.world, CAMPAIGN, Catalogue, side_jobs=())
    while len(match.stack) > 1 and not until(match.prompt):
        if isinstance(match.prompt, Away):
            homes = Homecoming(fell=jobs_left(match.world) == 1), *[Homecoming()] * 3
            amend(match.world, crew(match.world)[0], Agent, noise=6 * homes[0].fell, sota=not homes[0].fell)
            house.session.submit(Report(MissionResult(True, homes)))
        else:
            house.session.submit(StandAside() if isinstance(match.prompt, CallToArms) else bot(match))
        campaign_sessions.settle(house.session)
    house.sheet, house.own_sheets = None, {}
    ui.frame(2)


def _three_players(ui: Driver, house: Safehouse) -> Iterator[str]:
    """Three players, each with a sheet open."""
    house.session.seating = Seating((Player(), Player(), Player())).dealt(len(HOMECOMINGS))
    for agent, kind in zip(crew(house.world)[1:], SHEETS.values(), strict=False):
        house.open_sheet(kind, agent)
    ui.frame(2)
    yield "sofa"
    house.session.seating, house.own_sheets = Seating(), {}
    ui.frame(2)


def stops(ui: Driver) -> Iterator[str]:
    ui.app.change(speed=Speed.INSTANT)
    ui.click("campaign")
    yield "founding"
    ui.click("start")
    house, world = ui.scene, ui.scene.session.match.world
    yield "job-board"
    amend(world, crew(world)[0], Agent, noise=6, hot=True, kit=(Kit.HARNESS, Kit.WEAVE), credit=2)
    amend(world, crew(world)[3], Agent, noise=2, sota=False)
    ui.click("yes")
    yield "meeting"
    ui.click("yes")
    yield "reputation"
    ui.click("yes")
    ui.wait_for("OBJECTIVES")
    yield "briefing"
    ui.click("gear 1")
    yield "gear"
    ui.clicks("slot 1", "pick Drone", "hard point 1", "pick Magic Bag")
    yield "drone"
    ui.click("yes")
    house.amend(Go())
    house.submit(Report(MissionResult(True, HOMECOMINGS, 2)))
    yield "homecoming"
    ui.click("yes")
    yield "war"
    ui.clicks("no", "yes")
    yield "dilemma"
    ui.click([each.id for each in ui.app.gui.controls if each.id.startswith("choice") and not each.why][-1])
    for name in ("promotion", "upkeep", "upkeep-rolled"):
        yield name
        ui.click("yes")
    amend(world, crew(world)[0], Agent, credit=2)
    yield "safehouse"
    for move in SHEETS:
        ui.click(f"station {LABELS[move]}")
        yield move.slug
        ui.click("no")
    yield from _three_players(ui, house)
    ui.clicks("station Dark and Silent", "yes")
    yield "dark-and-silent-rolled"
    ui.clicks("yes", "perks and loot")
    yield "perks-and-loot"
    _skip(ui, house, lambda prompt: isinstance(prompt, JobBoard) and len(prompt.offers) > 2)
    yield "three-offers"
    _skip(ui, house, lambda prompt: isinstance(prompt, Downtime) and jobs_left(world) == 1)
    _skip(ui, house, lambda prompt: isinstance(prompt, JobBoard))
    yield "last-job"
    _skip(ui, house, lambda prompt: False)
    yield "ending"
    ui.clicks("yes", "campaign", "records")
    yield "records"
