"""One run through a book, wired together. Whoever opens it says what happens when it is over."""

from collections.abc import Callable, Sequence
from functools import partial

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
from game.ui.kit.panes import Pane, Panes
from game.ui.kit.scroll import Scroll
from game.ui.modes.dive.hud.sheets import Setting
from game.ui.modes.dive.scene import DiveScene
from game.ui.modes.solo import ability_shop, picture
from game.ui.modes.solo.book_map import BookMap
from game.ui.modes.solo.choices import Ways
from game.ui.modes.solo.command_buttons import CommandButtons
from game.ui.modes.solo.fight import dice_tray
from game.ui.modes.solo.fight.combat import CombatView
from game.ui.modes.solo.hints import describe
from game.ui.modes.solo.page import PageView
from game.ui.modes.solo.playback import BookPlayback
from game.ui.modes.solo.sheet_panel import SheetPanel
from game.ui.modes.solo.shop import Goods
from game.ui.modes.solo.words import BOOK, act_title, tip
from game.ui.render.canvas import DESIGN
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import SQUEEZED_WIDTH, across, columns, is_compact
from game.ui.render.theme import INK, LINE, MUTED, TEXT
from game.ui.scene import Scene

MARGIN = 44
# The width of a compact screen's tabs, usually and in a fight.
SIDE = 380
FIGHT_SIDE = 540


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
        self._abilities, self._is_result_recorded = Scroll("abilities"), False
        self.tabs, self._first_tab = Panes(), ""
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
        if self.session.match.over and not self._is_result_recorded:
            self._is_result_recorded = True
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
        picture.backdrop(g, world.get(HERO, Run).place)
        bar = corner_buttons.top_bar(g)
        page = self._draw_compactly(g, bar.bottom) if is_compact(g) else self._draw_columns(g, bar.bottom)
        g.fill(bar, INK)
        g.fill((0, bar.bottom, bar.w, 1), LINE)
        self.draw_top(g, FRect(0, 0, corner_buttons.places(g).hint.x - 12, bar.h))
        self.draw_corner(g)
        self.draw_hint(g, FRect(page.topleft, (page.w, 64)))

    def _draw_picture(self, g: Gui, box: FRect) -> FRect:
        """Draw the picture at the top of the box, as large as fits. Returns the room that is left beneath."""
        world, frame = self.buttons.world, FRect(0, box.y, width := min(box.w, box.h // picture.SHAPE), 0)
        frame.centerx, frame.h = box.centerx, round(width * picture.SHAPE)
        picture.illustration(g, frame, world.get(HERO, Run).place, world.has(HERO, Engagement))
        if world.has(HERO, Engagement):
            picture.fighters(g, frame, self.playback.stage)
        return FRect(box.x, frame.bottom + 14, box.w, box.h - frame.h - 14)

    def _draw_compactly(self, g: Gui, top: float) -> FRect:
        """Draw the page or the fight, and tabs with all else. Returns the room that a hint may lie in."""
        world, room = self.buttons.world, FRect(6, top + 6, g.rect.w - 12, g.rect.h - top - 12)
        panes = [
            Pane("sheet", tr("SHEET"), self.sheet.draw),
            Pane("picture", tr("SCENE"), self._draw_picture),
            Pane("log", tr("LOG"), self.playback.log.draw),
        ]
        main, side = columns(room, 6, 0, max(FIGHT_SIDE, room.w // 2) if self._fighting else SIDE)
        if self._fighting:
            main.h = side.h = room.h - dice_tray.LOW - 6
            g.panel(main)
            self.combat.draw_fighters(g, main.inflate(-16, -12))
            panes.insert(0, Pane("fight", tr("FIGHT"), self.combat.draw_actions))
        elif world.has(HERO, Page):
            g.panel(main)
            self.page.draw(g, main.inflate(-44, -16).move(-4, 0))
            panes[:0] = [Pane("shop", tr("SHOP"), self.goods.draw)] * bool(world.get(HERO, Page).stock)
        else:
            g.panel(main)
            ability_shop.draw(g, main.inflate(-44, -24).move(-4, 0), self.buttons, self._abilities)
            preface = partial(ability_shop.preface, buttons=self.buttons, scroll=self._preface)
            panes.insert(0, Pane("preface", tr("STORY"), preface))
        if self._first_tab != (first := panes[0].id):
            self._first_tab = first
            self.tabs.show(first)
        self.tabs.draw_tabs(g, side, panes)
        if self._fighting:
            self.combat.draw_dice(g, room, dice_tray.LOW)
        return room

    def _draw_columns(self, g: Gui, top: float) -> FRect:
        """Returns the room that a hint may lie in."""
        world, edge = self.buttons.world, max(g.rect.w - DESIGN.x, 0) / 2 + 14
        room = FRect(edge, top + 14, g.rect.w - 2 * edge, g.rect.h - top - 28)
        left, middle, right = columns(
            room, 14, across(g, 624, 424) + min(g.rect.w - SQUEEZED_WIDTH, 0), 0, across(g, 400, 368)
        )
        below = self._draw_picture(g, left)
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
        return left.union(middle)

    def draw_top(self, g: Gui, box: FRect) -> None:
        run, place = self.buttons.world.get(HERO, Run), FRect(box.right - 126, box.centery - 22, 130, 44)
        is_side_job, book = run.side_job is not None, self.buttons.world.get(HERO, Book)
        words = tr("Side job: {agent}", agent=run.name) if is_side_job else book.title
        title = g.text(words.upper(), (18, box.centery), 26, TEXT, "head", fit=min(600, place.x - 30))
        words = act_title(run.act) + (" · " + tr("bookmarked")) * bool(run.bookmark) if run.act else ""
        if is_side_job and self.session.seating.is_shared:
            words = tr("The safehouse waits. Any player may choose.")
        if words and (width := place.x - title.right - 36) > 200:
            g.wrapped(words, (title.right + 24, box.centery + 1), width, 22, MUTED, most=1 + is_compact(g))
        why = "" if run.read else tr("Nothing has been read yet.")
        button(g, "open map", place, tr("MAP"), self.open_map, icon="link", tip=tip("The map"), why=why)
