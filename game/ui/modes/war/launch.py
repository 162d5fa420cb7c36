"""A battle of its own on screen, with its menu and its ending."""

from functools import partial

from game.content.war import new_sitting
from game.rules.war.battle import Terms, terms_of
from game.session.seating import Player, Seating
from game.session.session import Sitting, seed_for
from game.ui.app import App
from game.ui.menus.pause import Pause
from game.ui.modes.war.debrief import Debrief
from game.ui.modes.war.scene import BattleScene

MICE = Seating((Player(), Player()))


def launch(app: App, terms: Terms, seating: Seating = MICE, seed: int | None = None) -> BattleScene:
    sitting = new_sitting(terms, seed_for(seed))
    sitting.seating = seating
    return go_on(app, sitting)


def go_on(app: App, sitting: Sitting) -> BattleScene:
    def leave() -> None:
        app.close(scene)

    def again() -> None:
        leave()
        app.open(launch(app, terms_of(sitting.start), sitting.seating))

    def pause() -> None:
        app.open(Pause(app, leave, again, [("Show hints", scene.coach.restart)]))

    scene: BattleScene = BattleScene(
        app, sitting, partial(Debrief, app, sitting, {"Leave": leave, "Again": again}), pause
    )
    return scene
