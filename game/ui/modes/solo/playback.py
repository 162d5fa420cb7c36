"""The playback of a book."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.engine.machine import Event, Prompt
from game.engine.world import World
from game.rules.dive.state import find_dive
from game.rules.solo.combat.attacks import Attack, Move
from game.rules.solo.events import Entered, RoundBegan
from game.rules.solo.rolls import Keep, SecondChance, Thrown
from game.rules.solo.state import HERO, Run, in_book, section_of
from game.session.replay import Replay
from game.session.session import Session
from game.translation import tr
from game.ui.app import App
from game.ui.kit import effects
from game.ui.kit.log import Line, Log
from game.ui.kit.playback import Beat, Playback
from game.ui.modes.solo import picture
from game.ui.modes.solo.presenters import TUMBLE, Note, landing, note_of
from game.ui.modes.solo.words import title_of
from game.ui.render.theme import DIM

READING = 3
"""Seconds for which a replay shows each page."""


def _cannot_be_bettered(prompt: Prompt | None) -> bool:
    if not isinstance(prompt, SecondChance):
        return False
    return prompt.faces == (6,) if isinstance(prompt.throw, Move) else bool(prompt.throw.passes(prompt.faces))


class BookPlayback(Playback):
    # The log has to be written as the events happen, since an enemy's name goes when its fight does.
    skips = False

    def __init__(self, app: App, session: Session, reread: Callable[[int], object]) -> None:
        """`reread` opens a page of the run again, by its place among those read."""
        super().__init__(app, session, picture.new_stage(session.match.world.fork()))
        self._is_replay, self._reread = isinstance(session, Replay), reread
        self.catch_up()

    def catch_up(self) -> None:
        super().catch_up()
        prompt, self.log, self.tumbling = self.session.match.prompt, Log(), False
        self.thrown = Thrown(prompt.throw, prompt.faces) if isinstance(prompt, SecondChance) else None
        for visit, section in enumerate(self.world.get(HERO, Run).read if in_book(self.world) else ()):
            self._write(note_of(self.world, Entered(section)), visit)

    @property
    def world(self) -> World:
        return self.session.match.world

    @property
    def is_live(self) -> bool:
        """Whether the match is in the book itself, and not past it or in a dive."""
        return in_book(self.world) and find_dive(self.world) is None

    def _keeps_the_roll(self) -> bool:
        return not self._is_replay and _cannot_be_bettered(self.session.match.prompt)

    def is_stopped(self) -> bool:
        return not self.is_live or (super().is_stopped() and not self._keeps_the_roll())

    def step(self) -> list[Event]:
        return self.session.submit(Keep(), by_hand=False) if self._keeps_the_roll() else self.session.step()

    def take(self, events: list[Event]) -> None:
        super().take(events)
        self.show_world()
        entered = [event.section for event in events if isinstance(event, Entered)]
        if entered:
            # The last fight's enemies have gone, and a frame may be drawn before the event is presented.
            self.thrown = None
        if entered and in_book(self.world) and self.world.get(HERO, Run).side_job is None:
            section = section_of(self.world)
            progress = title_of(section) if section.name else tr("Section {entered}", entered=section.number)
            self.session.label = replace(self.session.label, progress=progress)

    def notes(self) -> list[Note]:
        """What happened on the way into the open section."""
        moments = (moment.events for moment in reversed(self.session.story))
        events = next((each for each in moments if each and isinstance(each[0], Entered)), ())
        return [note for event in events[1:] if (note := note_of(self.world, event)) and note.line]

    def _write(self, note: Note | None, visit: int | None = None) -> None:
        self.tumbling = False
        if note and visit is not None:
            self.log.add(
                Line(note.line, note.colour, tr("REREAD"), outcome_colour=DIM, click=partial(self._reread, visit))
            )
        elif note and note.line:
            self.log.add(Line(note.line, note.colour))

    def present(self, event: Event) -> Iterator[Beat]:
        if isinstance(event, Entered | RoundBegan):
            self.thrown = None
        if not in_book(self.world) or (note := note_of(self.world, event)) is None:
            return
        if isinstance(event, Thrown):
            self.thrown, self.tumbling = event, True
            yield Beat(TUMBLE, note.sound)
            throw, is_hit = event.throw, bool(event.throw.passes(event.faces))
            shown = picture.attack(self.stage, throw, is_hit) if isinstance(throw, Attack) else []
            yield Beat(note.seconds - TUMBLE, landing(self.world, event), shown, begin=lambda: self._write(note))
            return
        self._write(note, len(self.world.get(HERO, Run).read) - 1 if isinstance(event, Entered) else None)
        fighter = self.stage.placement(note.who)
        shown = (
            [effects.words(self.stage, fighter.at - (0, effects.HEAD), note.words, note.colour, 28)]
            if fighter
            else []
        )
        yield Beat(READING if self._is_replay and isinstance(event, Entered) else note.seconds, note.sound, shown)
