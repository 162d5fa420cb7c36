"""The solo run: the expert reads the book, and each kind of page is taken the first time that it comes up."""

from collections.abc import Iterator

from game.play.settings import Speed
from game.play.solo import BOTS
from game.ui.solo.scene import BookScene
from tools.driver import Driver


def stops(ui: Driver) -> Iterator[str]:
    ui.app.change(speed=Speed.INSTANT)
    ui.click("solo run")
    yield "bookshelf"
    ui.click("open")
    scene, bot, seen = ui.scene, BOTS["expert"](0), set[str]()
    while prompt := scene.sitting.match.prompt:
        if isinstance(ui.scene, BookScene) and (name := prompt.tag.removeprefix("solo.")) not in seen:
            seen.add(name)
            yield name
        scene.playback.submit(bot(scene.sitting.match))
        while not scene.playback.at_rest:
            scene.playback.update(1, Speed.INSTANT)
    yield "ending"
