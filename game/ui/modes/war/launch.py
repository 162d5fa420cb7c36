"""A battle of its own on screen, with its menu and its ending."""

from dataclasses import replace
from functools import partial

from game.content.war import new_session
from game.rules.war.battle import Terms, terms_of
from game.rules.war.components import Army
from game.rules.war.terms import SIDES, General
from game.session.seating import Seating
from game.session.session import Session, seed_for
from game.ui.app import App
from game.ui.menus.pause import Pause
from game.ui.modes.war.debrief import BattleDebrief
from game.ui.modes.war.lessons import is_first_battle
from game.ui.modes.war.scene import BattleScene
from game.ui.modes.war.sofa import seating_for


def launch(app: App, terms: Terms, seating: Seating | None = None, seed: int | None = None) -> BattleScene:
    session = new_session(terms, seed_for(seed))
    session.seating = seating or Seating()
    return go_on(app, session)


def generals_of(session: Session) -> tuple[General, General]:
    one, two = (session.match.world.get(side, Army).general for side in SIDES)
    return one, two


def go_on(app: App, session: Session) -> BattleScene:
    # The first release gave each side a seat, even the computer's.
    is_lone = not any(player.agents or player.pad for player in session.seating.players)
    session.seating = seating_for(Seating() if is_lone else session.seating, generals_of(session))

    def leave() -> None:
        app.close(scene)

    def again() -> None:
        leave()
        app.open(launch(app, replace(terms_of(session.start), generals=generals_of(session)), session.seating))

    def pause() -> None:
        app.open(Pause(app, leave, again))

    scene: BattleScene = BattleScene(app, session, partial(BattleDebrief, app, session, leave, again), pause)
    return scene


def usual_enemy(app: App) -> General:
    return General.EASY if is_first_battle(app) else General.NAIVE
