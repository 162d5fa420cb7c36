"""Lessons for a player's first battle, and for each kind of goal when it is first met.

Each stays until it is dismissed, or the player has done what it asks.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.content.war import SavedLists, lists_file
from game.engine.machine import Command
from game.rules.war.components import BATTLE, Clock
from game.rules.war.orders.combat import Attack
from game.rules.war.orders.movement import Travel
from game.rules.war.orders.overwatch import Overwatch, Watching
from game.rules.war.prompts import Commanding, Deploying, EndPhase, Reacting
from game.rules.war.terms import Goal, Phase
from game.rules.war.units.stats import pieces
from game.translation import tr
from game.ui.app import App
from game.ui.kit.hints import lesson_bar, lesson_pane
from game.ui.kit.scroll import Scroll
from game.ui.modes.war import goal_words
from game.ui.modes.war.selection import Selection
from game.ui.render.gui import Gui


@dataclass(frozen=True)
class Lesson:
    title: str
    words: str
    applies: Callable[[Selection], object]
    learnt_by: type[Command] = Command


LESSONS = (
    Lesson(
        tr("Deploy"),
        tr(
            "Select a unit and then a tile of your zone to move it, or just begin. Your goal is written above. "
            "Beside each unit are its HP and, in its turn, its AP in gold."
        ),
        lambda selection: isinstance(selection.match.prompt, Deploying),
        EndPhase,
    ),
    Lesson(
        tr("Command phase"),
        tr(
            "Your turn opens here. Stratagems (at the left) are cheap now, and your engineer can "
            "build from the reserve at a quarter off. Nothing moves until you go on to Unit "
            "Action."
        ),
        lambda selection: (
            isinstance(prompt := selection.match.prompt, Commanding) and prompt.phase is Phase.COMMAND
        ),
        EndPhase,
    ),
    Lesson(
        tr("Move"),
        tr(
            "Each unit has 4 AP. Select a blue tile to Move (1 AP), bright amber to Advance (2), "
            "or faint amber to do both (3). Point at a tile first to see whom you could shoot "
            "from it."
        ),
        lambda selection: selection.acting,
        Travel,
    ),
    Lesson(
        tr("Attack"),
        tr(
            "A red sight marks an enemy in range. Point at it for the exact odds, and select it to "
            "fire every ticked weapon that reaches. Tiles ringed with sandbags or crates are "
            "cover: −2 to be shot."
        ),
        Selection.targets,
        Attack,
    ),
    Lesson(
        tr("Heat"),
        tr(
            "This unit runs hot. Each order shows its heat first. From 8 it rolls for a hazard, "
            "from 16 it burns too, and at 20 it explodes. A plain attack holds back weapons that would reach 16."
        ),
        lambda selection: selection.acting and selection.unit and selection.unit.condition.heat,
    ),
    Lesson(
        tr("Overwatch"),
        tr(
            "With 2 AP left and nobody to shoot, go on Overwatch: the unit fires when an enemy "
            "ends a move in its range. A red eye on a tile warns you of the enemy's."
        ),
        lambda selection: (
            selection.acting and selection.unit and selection.unit.turn.spent and selection.unit.ap > 1
        ),
        Overwatch,
    ),
    Lesson(
        tr("Threats"),
        tr(
            "THREATS shows the damage that the unit in hand could take on each tile next turn. Point at an "
            "enemy for its weapons, and use PIN CARD to keep them in view."
        ),
        lambda selection: selection.acting and selection.world.get(BATTLE, Clock).round > 1,
        EndPhase,
    ),
    Lesson(
        tr("Your overwatch"),
        tr("Each weapon gets one shot in the enemy's turn. Fire now, or hold it for a later move."),
        lambda selection: isinstance(selection.match.prompt, Watching),
    ),
    Lesson(
        tr("A cheap moment"),
        tr("In the enemy's Aftermath your stratagems cost 1 CP less. You may use one now, or keep your points."),
        lambda selection: (
            isinstance(selection.match.prompt, Reacting)
            and selection.world.get(BATTLE, Clock).phase is Phase.AFTERMATH
        ),
    ),
    Lesson(
        tr("Morale"),
        tr(
            "A Shaken unit has 2 AP, and routs if it fails again. Within 6 tiles of your "
            "commander (3 of a successor) it passes on 3+. Beyond that, or in a blackout, it "
            "needs 6+."
        ),
        lambda selection: (
            selection.acting and any(each.condition.shaken for each in pieces(selection.world, selection.side))
        ),
    ),
)


GOAL_LESSONS = {
    goal: Lesson(
        str(goal),
        words,
        lambda selection: selection.acting or isinstance(selection.match.prompt, Deploying),
        Travel,
    )
    for goal, words in goal_words.LESSONS.items()
}
BEFORE_GOALS = 3
"""How many of `LESSONS` come first, where more than one applies."""


def is_first_battle(app: App) -> bool:
    return not app.files.load(lists_file(), SavedLists()).taught


class Lessons:
    def __init__(self, app: App, goals: Sequence[Goal]) -> None:
        self.app, self.goals, saved = app, goals, app.files.load(lists_file(), SavedLists())
        self.left = [GOAL_LESSONS[goal] for goal in goals if goal not in saved.goals_taught]
        self.showing: Lesson | None = None
        if not saved.taught:
            self.restart()

    def note(self, command: Command) -> None:
        if self.showing in self.left and self.showing and isinstance(command, self.showing.learnt_by):
            self.left.remove(self.showing)

    def restart(self) -> None:
        self.left = [*LESSONS[:BEFORE_GOALS], *(GOAL_LESSONS[goal] for goal in self.goals), *LESSONS[BEFORE_GOALS:]]

    def finish(self) -> None:
        def taught(saved: SavedLists) -> SavedLists:
            return replace(
                saved, taught=True, goals_taught=tuple(dict.fromkeys((*saved.goals_taught, *self.goals)))
            )

        if taught(saved := self.app.files.load(lists_file(), SavedLists())) != saved:
            self.app.files.update(lists_file(), SavedLists(), taught)
        self.left = []

    def choose(self, selection: Selection) -> None:
        applying = (each for each in self.left if selection.known(each, partial(each.applies, selection)))
        self.showing = next(applying, None)

    def draw(self, g: Gui, box: FRect) -> None:
        if lesson := self.showing:
            lesson_bar(g, box, lesson.title, lesson.words, self.finish, partial(self.left.remove, lesson))

    def draw_pane(self, scroll: Scroll, g: Gui, box: FRect) -> None:
        if lesson := self.showing:
            lesson_pane(g, box, scroll, lesson.title, lesson.words, self.finish, partial(self.left.remove, lesson))
