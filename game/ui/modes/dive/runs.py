"""A run on screen: one dive after another, and the score at its end."""

from dataclasses import replace
from functools import partial
from itertools import zip_longest

from pygame import FRect

from game.content.dive import DiveRecords, daily_seed, dive_records_file, new_session
from game.rules.contracts.dive import DiveResult
from game.rules.dive.constants import PAR
from game.rules.dive.run import RUN, SYSTEMS, Run, Score, points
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
from game.ui.render.layout import is_compact
from game.ui.render.theme import CYAN, DIM, GOLD, GOOD, LINE, MUTED, SHOT, TEXT
from game.ui.scene import Scene


def score_words(score: Score) -> str:
    return tr(
        "{cores} cracked, {cycles} left",
        cores=tr_plural("{count} core", "{count} cores", score.cores),
        cycles=tr_plural("{count} cycle", "{count} cycles", score.cycles),
    )


def points_words(score: Score, par: int) -> str:
    """A hardened run's points, against par."""
    total, lead = tr_plural("{count} point", "{count} points", score.points), score.points - par
    if lead == 0:
        return tr("{total}: level with par", total=total)
    if lead > 0:
        return tr("{total}: {lead} better than par", total=total, lead=lead)
    return tr("{total}: {gap} short of par", total=total, gap=-lead)


def run_words(run: Run, score: Score) -> str:
    return points_words(score, run.par) if run.hardened else score_words(score)


def begin(app: App, run: Run, seed: int | None = None) -> Scene:
    return go_on(app, new_session(replace(run, results=()), daily_seed(run) if run.day else seed_for(seed)))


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
    unspent = (
        tr("It scores nothing, but unused programs are kept.")
        if run.hardened
        else tr("The cycles that are left are not carried over.")
    ) * run.scored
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


def _result_words(result: DiveResult, hardened: bool) -> tuple[str, str]:
    """How one dive went, and its colour."""
    if not result.won:
        return tr("NETCAT destroyed") if result.netcat_lost else tr("Failed"), SHOT
    if hardened and result.files:
        return tr_plural("Cracked, with {count} file", "Cracked, with {count} files", len(result.files)), GOOD
    return tr_plural("Cracked, {count} cycle left", "Cracked, {count} cycles left", result.cycles_left), GOOD


class RunDebrief(Debrief):
    overlay = False
    has_replay = True

    def __init__(self, app: App, session: Session, run: Run) -> None:
        super().__init__(app, partial(app.close, self), partial(_again, app, self, run))
        self.session, self.run = session, run
        book = app.files.load(dive_records_file(), DiveRecords())
        self.kept, self.counts = book.kept_for(run), book.with_run(run) != book
        is_best = self.counts and not run.day
        self.title = tr("THE RUN IS OVER") if run.scored else tr("PRACTICE IS OVER")
        if is_best or run.day:
            self.title = tr("A NEW BEST") if is_best else tr("THE RUN OF {day}", day=run.day)
        self.colour, self.note = GOLD if is_best else CYAN, run_words(run, run.score)
        self.size = 900, 340 + 56 * len(run.securities)
        if self.counts:
            app.files.update(dive_records_file(), DiveRecords(), lambda book: book.with_run(run))

    def playing(self) -> Session:
        return self.session

    def draw(self, g: Gui) -> None:
        pieces.void(g)
        super().draw(g)

    def draw_body(self, g: Gui, room: FRect) -> float:
        run, left, right, y = self.run, room.x, room.right, room.y - 16 * (not is_compact(g))
        for security, result in zip_longest(run.securities, run.results):
            words, colour = _result_words(result, run.hardened) if result else (tr("Not reached"), DIM)
            g.fill((left, y, right - left, 1), LINE)
            g.text(tr("SECURITY {security}", security=security), (left, y + 28), 18, MUTED, "head")
            g.text(SYSTEMS[security], (left + 140, y + 28), 22)
            g.text(words, (right - 170 * run.hardened, y + 28), 22, colour, "bold", "midright")
            if run.hardened:
                scored, par = points(result) if result else 0, PAR[security]
                g.text(str(scored), (right - 84, y + 28), 26, GOLD if scored >= par else TEXT, "head", "midright")
                g.text(tr("par {par}", par=par), (right, y + 28), 18, MUTED, anchor="midright")
            y += 56
        g.fill((left, y, right - left, 1), LINE)
        g.text(self._standing(), (left, y + 28), 20, MUTED, fit=room.w)
        return y + 44

    def _standing(self) -> str:
        """What the run means for the player's records."""
        if not self.run.scored:
            return tr("Practice sets no record.")
        if self.kept is None:
            return tr("That is your score for the day. Tomorrow brings other systems.") * bool(self.run.day)
        score = run_words(self.run, self.kept)
        if self.run.day:
            return tr("Only the day's first run counts. It was {score}", score=score)
        return tr("Before this: {score}", score=score) if self.counts else tr("Your best: {score}", score=score)
