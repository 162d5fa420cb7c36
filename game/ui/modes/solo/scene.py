"""One run through a book, wired together. Whoever opens it says what happens when it is over."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.engine.machine import Command
from game.rules.dive.state import find_dive
from game.rules.solo.book import Book
from game.rules.solo.bots import expert
from game.rules.solo.page_turns import Onward
from game.rules.solo.state import HERO, Bookmark, Engagement, Page, Result, Run, in_book, sheet_of
from game.rules.solo.terms import Health
from game.session.session import Session
from game.session.solo_records import SoloRecords, solo_records_file
from game.translation import tr
from game.ui.app import App
from game.ui.kit import corner_buttons
from game.ui.kit.buttons import button
from game.ui.kit.game_scene import GameScene
from game.ui.kit.scroll import Scroll
from game.ui.modes.dive.hud.sheets import Setting
from game.ui.modes.dive.scene import DiveScene
from game.ui.modes.solo import ability_shop, picture
from game.ui.modes.solo.book_map import BookMap
from game.ui.modes.solo.choices import Ways
from game.ui.modes.solo.command_buttons import CommandButtons
from game.ui.modes.solo.fight.combat import CombatView
from game.ui.modes.solo.hints import describe
from game.ui.modes.solo.page import PageView
from game.ui.modes.solo.playback import BookPlayback
from game.ui.modes.solo.sheet_panel import SheetPanel
from game.ui.modes.solo.shop import Goods
from game.ui.modes.solo.words import BOOK, act_title, tip
from game.ui.render.canvas import DESIGN
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import across, columns
from game.ui.render.theme import INK, LINE, MUTED, TEXT
from game.ui.scene import Scene

TOP = 64
MARGIN = 44


class BookScene(GameScene):
    book = BOOK
    has_replay = True

    def __init__(
        self,
        app: App,
        session: Session,
        done: Callable[[Scene], object],
        pause: Act,
        again: Callable[[Bookmark | None], object] = lambda bookmark: None,
    ) -> None:
        """Open a book.

        The session's match must be in a book. `done` is handed this scene when the reader has closed it.
        """
        super().__init__(app, session)
        self.done, self._pause = done, pause
        self.playback = BookPlayback(app, session, self.open_map)
        self.buttons = buttons = CommandButtons(app, self.playback)
        self.page, self.combat = PageView(buttons, Ways(buttons, again, lambda: done(self))), CombatView(buttons)
        self.sheet, self.goods, self._preface = SheetPanel(buttons), Goods(buttons), Scroll("preface")
        self._abilities, self._shelved = Scroll("abilities"), False
        self._recorded = 0
        """How many of the run's sections are in the records."""

    def open_map(self, visit: int = -1) -> None:
        world, records = self.buttons.world, self.app.files.load(solo_records_file(), SoloRecords())
        self.app.open(BookMap(self.app, world.get(HERO, Book), records, world.get(HERO, Run), visit))

    def pause(self) -> None:
        self._pause()

    def submit(self, command: Command) -> None:
        self.buttons.submit(command)

    @property
    def takes_orders(self) -> bool:
        return self.buttons.prompt is not None

    def advice(self) -> tuple[Command, str]:
        command = expert.choose(self.session.match.fork())
        return command, describe(self.buttons.world, command)

    def back(self) -> None:
        self.pause()

    def sound_track(self) -> tuple[Sequence[str], Sequence[str]]:
        run = self.buttons.world.find(HERO, Run)
        return ("ambience/city", *["ambience/rain"] * bool(run and run.place in picture.RAINY)), ()

    def update(self, seconds: float) -> None:
        self.playback.update(seconds)
        world = self.buttons.world
        if not in_book(world):
            self.done(self)
        elif find_dive(world):
            dive = DiveScene(self.app, self.session, self.app.close, self.pause)
            fatal = Health.DEAD - sheet_of(world).health
            dive.setting = Setting(after_a_failure=tr("The story goes on from the failure."), fatal_wounds=fatal)
            self.app.open(dive)
        elif world.get(HERO, Run).side_job is None:
            self._record()

    def _record(self) -> None:
        world = self.buttons.world
        title, run = world.get(HERO, Book).title, world.get(HERO, Run)
        if len(run.read) != self._recorded:
            self._recorded = len(run.read)
            self.app.files.update(solo_records_file(), SoloRecords(), lambda shelf: shelf.reading(title, run))
        if self.session.match.over and not self._shelved:
            self._shelved = True
            self.app.files.update(solo_records_file(), SoloRecords(), lambda shelf: shelf.after(world))

    @property
    def _fighting(self) -> bool:
        world = self.buttons.world
        finished = isinstance(self.session.match.prompt, Onward) or world.has(HERO, Result)
        return world.has(HERO, Engagement) and not (finished and self.playback.event is None)

    def draw(self, g: Gui) -> None:
        world = self.buttons.world
        if not in_book(world):
            return
        if not self.playback.at_rest or self.playback.stage.effects:
            g.animate()
        place, edge = world.get(HERO, Run).place, max(g.rect.w - DESIGN.x, 0) / 2 + 14
        room = FRect(edge, TOP + 14, g.rect.w - 2 * edge, g.rect.h - TOP - 28)
        left, middle, right = columns(room, 14, across(g, 624, 424), 0, across(g, 400, 368))
        frame = FRect(left.topleft, (left.w, round(left.w * picture.SHAPE)))
        below = FRect(edge, frame.bottom + 14, frame.w, room.h - frame.h - 14)
        picture.backdrop(g, place)
        picture.illustration(g, frame, place, world.has(HERO, Engagement))
        if world.has(HERO, Engagement):
            picture.fighters(g, frame, self.playback.stage)
        g.panel(middle)
        self.sheet.draw(g, right)
        if self._fighting:
            self.playback.log.draw(g, below)
            self.combat.draw(g, middle.inflate(-48, -48))
        elif world.has(HERO, Page):
            if (rest := self.goods.draw(g, below)).h >= 100:
                self.playback.log.draw(g, rest)
            self.page.draw(g, middle.inflate(-2 * MARGIN, -60))
        else:
            ability_shop.preface(g, below, self.buttons, self._preface)
            ability_shop.draw(g, middle.inflate(-56, -56), self.buttons, self._abilities)
        g.fill((0, 0, g.rect.w, TOP), INK)
        g.fill((0, TOP, g.rect.w, 1), LINE)
        self.draw_top(g, FRect(0, 0, g.rect.w - corner_buttons.WIDTH, TOP))
        self.draw_corner(g)
        self.draw_hint(g, FRect(left.topleft, (middle.right - left.x, 64)))

    def draw_top(self, g: Gui, box: FRect) -> None:
        run, place = self.buttons.world.get(HERO, Run), FRect(box.right - 126, 10, 130, 44)
        title = g.text(self.buttons.world.get(HERO, Book).title.upper(), (18, 32), 26, TEXT, "head", fit=600)
        if run.act:
            words = act_title(run.act) + (" · " + tr("bookmarked")) * bool(run.bookmark)
            g.text(words, (title.right + 24, 33), 22, MUTED, fit=place.x - title.right - 36)
        why = "" if run.read else tr("Nothing has been read yet.")
        button(g, "open map", place, tr("MAP"), self.open_map, icon="link", tip=tip("The map"), why=why)
