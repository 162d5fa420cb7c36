"""A run on screen: one dive after another, and the score at its end."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content.dive import DiveRecords, dive_records_file, new_session
from game.rules.dive.run import RUN, SYSTEMS, Run, Score
from game.rules.dive.state import find_dive
from game.session.session import Session, seed_for
from game.translation import tr, tr_plural
from game.ui.app import App
from game.ui.kit.debrief import Debrief
from game.ui.menus.pause import Pause
from game.ui.modes.dive import pieces
from game.ui.modes.dive.hud.sheets import Setting
from game.ui.modes.dive.scene import DiveScene
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, DIM, GOLD, GOOD, LINE, MUTED, SHOT
from game.ui.scene import Scene


def score_words(score: Score) -> str:
    return tr(
        "{cores} cracked, {cycles} left",
        cores=tr_plural("{count} core", "{count} cores", score.cores),
        cycles=tr_plural("{count} cycle", "{count} cycles", score.cycles),
    )


def begin(app: App, run: Run, seed: int | None = None) -> Scene:
    return go_on(app, new_session(replace(run, results=()), seed_for(seed)))


def go_on(app: App, session: Session) -> Scene:
    """The dive that is under way, or the next one, or the score."""
    while not session.match.over and find_dive(session.match.world) is None:
        session.step()
    run = session.match.world.get(RUN, Run)
    if session.match.over:
        return RunDebrief(app, session, run)

    def follow(old: Scene) -> None:
        app.close(old)
        app.open(go_on(app, session))

    session.label = replace(
        session.label,
        progress=tr("Dive {results} of {securities}", results=len(run.results) + 1, securities=len(run.securities)),
    )

    def pause() -> None:
        app.open(Pause(app, partial(app.close, scene), partial(_again, app, scene, run)))

    scene: DiveScene = DiveScene(app, session, follow, pause)
    unspent = tr("The cycles that are left are not carried over.") * run.scored
    scene.setting = Setting(
        tr("A SKILL AGAINST ICE, FOR THE WHOLE RUN"),
        tr("FINISH"),
        after_a_failure=unspent,
        without_netcat=tr("The run ends here.") * run.scored,
    )
    return scene


def _again(app: App, old: Scene, run: Run) -> None:
    app.close(old)
    app.open(begin(app, run))


class RunDebrief(Debrief):
    overlay = False
    has_replay = True

    def __init__(self, app: App, session: Session, run: Run) -> None:
        super().__init__(app, partial(app.close, self), partial(_again, app, self, run))
        self.session, self.run = session, run
        book = app.files.load(dive_records_file(), DiveRecords())
        self.best = book.best
        self.is_best = run.scored and run.score.cores > 0 and run.score.beats(book.best)
        self.title = (
            tr("A NEW BEST") if self.is_best else tr("THE RUN IS OVER") if run.scored else tr("PRACTICE IS OVER")
        )
        self.colour, self.note = GOLD if self.is_best else CYAN, score_words(run.score)
        self.size = 900, 340 + 56 * len(run.securities)
        if self.is_best:
            app.files.update(dive_records_file(), DiveRecords(), lambda book: book.with_score(run.score))

    def playing(self) -> Session:
        return self.session

    def draw(self, g: Gui) -> None:
        pieces.void(g)
        super().draw(g)

    def draw_body(self, g: Gui, room: FRect) -> None:
        run, left, right, y = self.run, room.x, room.right, room.y - 16
        for k, security in enumerate(run.securities):
            words, colour = tr("Not reached"), DIM
            if k < len(run.results):
                result = run.results[k]
                words = tr("NETCAT destroyed") if result.netcat_lost else tr("Failed")
                words, colour = (
                    (
                        tr_plural(
                            "Cracked, {count} cycle left", "Cracked, {count} cycles left", result.cycles_left
                        ),
                        GOOD,
                    )
                    if result.won
                    else (words, SHOT)
                )
            g.fill((left, y, right - left, 1), LINE)
            g.text(tr("SECURITY {security}", security=security), (left, y + 28), 18, MUTED, "head")
            g.text(SYSTEMS[security], (left + 140, y + 28), 22)
            g.text(words, (right, y + 28), 22, colour, "bold", "midright")
            y += 56
        g.fill((left, y, right - left, 1), LINE)
        before = ""
        if self.best:
            score = score_words(self.best)
            before = (
                tr("Before this: {score}", score=score) if self.is_best else tr("Your best: {score}", score=score)
            )
        g.text(before if run.scored else tr("Practice is not scored."), (left, y + 28), 20, MUTED)
