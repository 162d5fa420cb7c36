"""The solo run: bots read the book, and each kind of page is taken the first time that it comes up."""

import itertools
from collections.abc import Iterator

from game.content.bots import play_out
from game.content.solo import BOTS
from game.engine.machine import Match, Snapshot
from game.rules.dive.state import DivePrompt
from game.rules.solo.state import HERO, Engagement, Page, Result
from game.session.settings import Speed
from tools.driver import Driver

READERS = list(itertools.product(BOTS, range(12)))
"""A bot's name and its seed."""


def _kind_of_page(match: Match) -> str:
    if match.over:
        return "won" if match.world.get(HERO, Result).won else "lost"
    if match.prompt is None or isinstance(match.prompt, DivePrompt):
        return ""
    kind = match.prompt.tag.removeprefix("solo.").replace("_", "-")
    if fight := match.world.find(HERO, Engagement):
        return f"{kind}-{fight.combat.name.lower()}" + "-several" * bool(kind == "round" and fight.enemies[1:])
    return "shop" if (page := match.world.find(HERO, Page)) and page.stock else kind


def _kinds(start: Snapshot, name: str, seed: int) -> set[str]:
    match = Match.restore(start)
    return {_kind_of_page(match) for _ in play_out(match, BOTS[name](seed))}


def _read(ui: Driver, name: str, seed: int, seen: set[str]) -> Iterator[str]:
    scene, bot = ui.scene, BOTS[name](seed)
    while True:
        if (kind := _kind_of_page(match := scene.session.match)) not in seen:
            seen.add(kind)
            # The page fades in.
            ui.frame()
            yield kind
        if match.over:
            return
        scene.playback.submit(bot(match)) if match.prompt else scene.session.step()
        while not scene.playback.at_rest:
            scene.playback.update(1)


def stops(ui: Driver) -> Iterator[str]:
    ui.app.change(speed=Speed.INSTANT)
    ui.click("solo run")
    yield "bookshelf"
    ui.clicks("open", "carried silenced-pistol")
    yield "belonging"
    ui.click("no")
    seen, start = {""}, ui.scene.session.match.snapshot()
    kinds = {reader: _kinds(start, *reader) for reader in READERS}
    while kinds[reader := max(kinds, key=lambda reader: len(kinds[reader] - seen))] - seen:
        yield from _read(ui, *reader, seen)
        del kinds[reader]
        if "map" not in seen:
            seen.add("map")
            ui.click("open map")
            yield "map"
            ui.clicks("back", "watch", "play", "timeline")
            yield "replay"
            ui.click("leave")
        ui.app.close(ui.scene)
        ui.frame()
        ui.clicks("sheet 0", "open")
    ui.app.close(ui.scene)
    yield "bookshelf-after-reading"
