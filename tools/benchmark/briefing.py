"""From the list of missions to each one's briefing, and from there to its table."""

from collections.abc import Iterator
from functools import partial

from game.content.missions import listings
from tools.benchmark.player import Player
from tools.benchmark.timing import Result, milliseconds

READING = 1
"""Seconds."""


def measure() -> Iterator[Result]:
    ui = Player()
    ui.click("mission")
    briefing, shown, laid, rushed = ui.scene, {}, {}, {}

    def choose(name: str) -> None:
        ui.click(f"mission {name}")
        ui.frame(2)

    def start() -> float:
        took = milliseconds(partial(ui.click, "start"))
        assert ui.scene is not briefing
        ui.app.close(ui.scene)
        ui.frame()
        return took

    for listing in reversed(listings()):
        ui.hover(f"mission {listing.name}")
        shown[listing.name] = milliseconds(partial(choose, listing.name))
        ui.wait(READING)
        laid[listing.name] = start()
    for listing in listings():
        choose(listing.name)
        rushed[listing.name] = start()
    for what, times in (
        ("Choosing a mission, to its briefing", shown),
        (f"Briefing to table, after reading for {READING} s", laid),
        ("Briefing to table, at once", rushed),
    ):
        slowest = max(times, key=times.__getitem__)
        yield Result(f"{what}: median of {len(times)}", sorted(times.values())[len(times) // 2] / 1000, "s", 1.5)
        yield Result(f"{what}: slowest (`{slowest}`)", times[slowest] / 1000, "s", 1.5)
    ui.app.window.destroy()
