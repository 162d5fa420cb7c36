"""The solo run: a bot reads the book, and each kind of page is taken the first time that it comes up."""

from collections.abc import Iterator

from game.engine.machine import Match, Snapshot
from game.modes.dive.state import DivePrompt
from game.modes.solo.state import HERO, Engagement
from game.play.bots import play_out
from game.play.settings import Speed
from game.play.solo import BOTS
from tools.driver import Driver

READERS = 25


def _kind_of_page(match: Match) -> str:
    if match.prompt is None or isinstance(match.prompt, DivePrompt):
        return ""
    fight = match.world.find(HERO, Engagement)
    return match.prompt.tag.removeprefix("solo.") + (f"-{fight.combat.name.lower()}" if fight else "")


def _variety(start: Snapshot, seed: int) -> int:
    match = Match.restore(start)
    return len({_kind_of_page(match) for _ in play_out(match, BOTS["random"](seed))})


def stops(ui: Driver) -> Iterator[str]:
    ui.app.change(speed=Speed.INSTANT)
    ui.click("solo run")
    yield "bookshelf"
    ui.click("open")
    scene, seen, start = ui.scene, {""}, ui.scene.sitting.match.snapshot()
    bot = BOTS["random"](max(range(READERS), key=lambda seed: _variety(start, seed)))
    while not (match := scene.sitting.match).over:
        if (name := _kind_of_page(match)) not in seen:
            seen.add(name)
            yield name
        scene.playback.submit(bot(match))
        while not scene.playback.at_rest:
            scene.playback.update(1, Speed.INSTANT)
    yield "ending"
