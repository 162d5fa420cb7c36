"""The campaign: each sheet of the safehouse. Its missions are reported, not played."""

from collections.abc import Callable, Iterator

from game.content import campaign
from game.rules.campaign.missions import Away, Go, Report
from game.rules.campaign.offers import JobBoard
from game.rules.campaign.state import CAMPAIGN, Agent, Catalogue, amend, crew
from game.rules.campaign.war import CallToArms, StandAside
from game.rules.contracts.mission import Homecoming, MissionResult
from game.rules.crew import Cause, Kit
from game.session.settings import Speed
from game.ui.modes.campaign.room import LABELS
from game.ui.modes.campaign.safehouse import Safehouse
from tools.driver import Driver

HOMECOMINGS = (Homecoming(noise=Cause.FRAG), Homecoming(fell=True), Homecoming(), Homecoming())


def _finish(ui: Driver) -> None:
    for option in [each.id for each in ui.app.gui.controls if each.id.startswith("option")]:
        if (confirm := ui.control("yes")) and confirm.why:
            ui.click(option)
    ui.click("yes")


def _skip(house: Safehouse, until: Callable[[object], bool]) -> None:
    match, bot = house.session.match, campaign.crew_bot("careless", 0)
    amend(match.world, CAMPAIGN, Catalogue, side_jobs=())
    while len(match.stack) > 1 and not until(match.prompt):
        command = StandAside() if isinstance(match.prompt, CallToArms) else None
        if isinstance(match.prompt, Away):
            house.amend(Report(MissionResult(True, (Homecoming(),) * len(HOMECOMINGS))))
        else:
            house.amend(command or bot(match))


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
    _finish(ui)
    ui.wait_for("spiking, and")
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
    yield "safehouse"
    for k, label in enumerate(LABELS.values()):
        ui.click(f"station {label}")
        yield label.lower().replace(" ", "-")
        if k < 2:
            ui.click("yes")
            yield f"{label.lower().replace(' ', '-')}-rolled"
            _finish(ui)
        else:
            ui.click("no")
    _skip(house, lambda prompt: isinstance(prompt, JobBoard) and len(prompt.offers) > 2)
    yield "three-offers"
    _skip(house, lambda prompt: False)
    yield "ending"
