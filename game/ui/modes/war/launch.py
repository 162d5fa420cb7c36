"""A battle of its own on screen, with its menu and its ending."""

from functools import partial

from game.content.war import new_session
from game.rules.war.battle import Terms, terms_of
from game.rules.war.terms import General
from game.session.seating import Player, Seating
from game.session.session import Session, seed_for
from game.ui.app import App
from game.ui.menus.pause import Pause
from game.ui.modes.war.debrief import BattleDebrief
from game.ui.modes.war.lessons import is_first_battle
from game.ui.modes.war.scene import BattleScene

MICE = Seating((Player(), Player()))


def launch(app: App, terms: Terms, seating: Seating = MICE, seed: int | None = None) -> BattleScene:
    session = new_session(terms, seed_for(seed))
    session.seating = seating
    return go_on(app, session)


def go_on(app: App, session: Session) -> BattleScene:
    def leave() -> None:
        app.close(scene)

    def again() -> None:
        leave()
        app.open(launch(app, terms_of(session.start), session.seating))

    def pause() -> None:
        app.open(Pause(app, leave, again))

    scene: BattleScene = BattleScene(app, session, partial(BattleDebrief, app, session, leave, again), pause)
    return scene


def usual_enemy(app: App) -> General:
    return General.EASY if is_first_battle(app) else General.NAIVE
