"""The list builder (W2, W6, W34), and the lists that it keeps."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content.war import SavedLists, lists_file
from game.rules.war.constants import (
    FOR_SALE,
    FREE_STRATAGEMS,
    MOST_OF_A_KIND,
    STOCK,
    STRATAGEM_PROFILES,
    UPGRADE_LC,
)
from game.rules.war.terms import Faction, Kind, Stratagem, Tag, Upgrade
from game.rules.war.units.forces import LONGEST_NAME, Force, Pick, stock
from game.rules.war.units.stats import stats_of
from game.session.user_files import merge_items
from game.translation import tr, tr_later
from game.ui.app import App
from game.ui.kit.buttons import button, segments, switch
from game.ui.kit.dialog import Option, Picker, Question
from game.ui.kit.page import heading, page
from game.ui.kit.panes import Pane, Panes
from game.ui.kit.scroll import Scroll
from game.ui.menus.naming import Naming
from game.ui.modes.war.drawing.pictures import portrait
from game.ui.modes.war.hud.cards import stat_row
from game.ui.modes.war.words import tip, weapon_line
from game.ui.render.gui import Gui
from game.ui.render.layout import across, grid, is_compact, shares
from game.ui.render.theme import CYAN, GOLD, INK, MUTED, RAISED, SHOT, TEXT
from game.ui.scene import Scene

WIDE_ACCOUNT = 380
"""In a narrower panel the buttons for kept lists take two rows."""


def _account_height(width: float) -> float:
    return 560 + 60 * (width < WIDE_ACCOUNT)


def _gutter(g: Gui) -> float:
    """How far a list's scroll bar reaches into the gap between two columns."""
    return 6 if is_compact(g) else 16


def kept_lists(app: App) -> tuple[Force, ...]:
    """A list that a file's editing has made illegal is left out, and left alone."""
    lists = app.files.load(lists_file(), SavedLists()).lists
    if faults := [
        tr("{name} is left out. {fault}.", name=force.name, fault=force.fault()) for force in lists if force.fault()
    ]:
        app.notices.say(f"{lists_file()}: {faults[0]}", seconds=10)
    return tuple(force for force in lists if not force.fault())


def list_picker(
    app: App, factions: Sequence[Faction], lc: int, now: Force, choose: Callable[[Force], object]
) -> Picker:
    forces = [
        *(stock(each, lc) for each in factions),
        *(each for each in kept_lists(app) if each.faction in factions),
    ]
    options = [
        Option(
            each.name,
            partial(choose, each),
            tr("{faction}, {picks} units, {lc} LC", faction=each.faction, picks=len(each.picks), lc=each.lc),
            "",
            each == now,
        )
        for each in forces
    ]
    return Picker(app, tr("Choose a list"), options)


class Builder(Scene):
    ACCEPT = tr_later("USE THIS LIST")

    def __init__(
        self,
        app: App,
        force: Force,
        lc: int,
        use: Callable[[Force], object],
        factions: Sequence[Faction] = tuple(Faction),
    ) -> None:
        super().__init__(app)
        self.force, self.lc, self.use, self.factions = force, lc, use, factions
        self._safe, self._kept = force, kept_lists(app)
        self._kinds, self._picks = Scroll("kinds"), Scroll("picks")
        self._panes, self._account = Panes(), Scroll("account")

    def accept(self) -> None:
        self.app.close(self)
        self.use(self.force)

    def unsaved_work(self) -> str:
        return tr("Your changes to {name} have not been kept.", name=self.force.name) * (self.force != self._safe)

    def _unless_lost(self, act: Callable[[], object]) -> None:
        if self.force == self._safe:
            act()
        else:
            self.app.open(
                Question(
                    self.app, tr("Drop your changes?"), tr("This list has not been kept."), tr("DROP THEM"), act
                )
            )

    def back(self) -> None:
        self._unless_lost(partial(self.app.close, self))

    def _open(self, force: Force) -> None:
        self.force = self._safe = force

    def _change_faction(self, faction: Faction) -> None:
        self._unless_lost(partial(self._open, stock(faction, self.lc)))

    def _edit(self, force: Force) -> None:
        is_stock = force.name == stock(force.faction).name
        self.force = replace(force, name=tr("{faction} list", faction=force.faction)) if is_stock else force

    def _store(self, name: str, *forces: Force) -> None:
        """Put these in the place of the list of that name, as this screen knows it."""
        replaced = tuple(each for each in self._kept if each.name == name)

        def change(saved: SavedLists) -> SavedLists:
            return replace(saved, lists=merge_items(replaced, forces, saved.lists))

        self.app.files.update(lists_file(), SavedLists(), change)
        self._kept = kept_lists(self.app)

    def _keep(self, name: str) -> None:
        def store() -> None:
            self._store(name, force := replace(self.force, name=name))
            self._open(force)
            if not self.app.files.failure:
                self.app.notices.say(tr("Kept as {name}", name=name))

        if any(name == stock(faction).name for faction in Faction):
            self.app.refuse(tr("{name} is the name of a stock list", name=name))
        elif name != self._safe.name and any(each.name == name for each in self._kept):
            self.app.open(
                Question(
                    self.app,
                    tr("Replace {name}?", name=name),
                    tr("There is a list of that name."),
                    tr("REPLACE"),
                    store,
                )
            )
        else:
            store()

    def _buy(self, stratagem: Stratagem, on: bool) -> None:
        bought = tuple(each for each in FOR_SALE if (on if each is stratagem else each in self.force.stratagems))
        self._edit(replace(self.force, stratagems=bought))

    def title(self) -> str:
        return tr("FORCE LIST")

    def draw(self, g: Gui) -> None:
        room = page(g, self.title(), self.back)
        panes = (
            Pane("kinds", tr("ADD UNITS"), self._draw_stock, across(g, 660, 540), 540),
            Pane("picks", tr("YOUR {picks} UNITS", picks=len(self.force.picks)), self._draw_list, 0, 600),
            Pane("account", tr("THE LIST"), self._draw_right, across(g, 428, 316), 316, stays=True),
        )
        self._panes.draw(g, room, panes)

    def _draw_right(self, g: Gui, box: FRect) -> None:
        tall = 56 if is_compact(g) else 80
        with self._account.at_least(
            g, (box.topleft, (box.w, box.h - tall - 6)), _account_height(box.w - 16)
        ) as area:
            self._draw_account(g, area)
        place, fault = (box.x, box.bottom - tall, box.w, tall), self.force.fault(self.lc)
        button(g, "use", place, tr(self.ACCEPT), self.accept, key="confirm", primary=True, why=fault, size=28)

    def _draw_stock(self, g: Gui, box: FRect) -> None:
        y, labels = heading(g, tr("FACTION"), *box.topleft), {each: str(each) for each in self.factions}
        segments(g, "faction", (box.x, y, box.w, 50), labels, self.force.faction, self._change_faction, 20)
        self._kinds.draw(g, (box.x, y + 60, box.w + _gutter(g), box.bottom - y - 60), partial(self._draw_kinds, g))

    def _draw_list(self, g: Gui, box: FRect) -> None:
        y = heading(g, tr("YOUR {picks} UNITS, AND THEIR UPGRADES", picks=len(self.force.picks)), *box.topleft)
        self._picks.draw(g, (box.x, y - 2, box.w + _gutter(g), box.bottom - y + 4), partial(self._draw_picks, g))

    def _draw_kinds(self, g: Gui, area: FRect) -> float:
        kinds = STOCK[self.force.faction]
        for k, kind in enumerate(kinds):
            self._draw_kind(g, kind, FRect(area.x, area.y + 2 + 170 * k, area.w, 162))
        return area.y + 170 * len(kinds) - 4

    def _draw_picks(self, g: Gui, area: FRect) -> float:
        for k, pick in enumerate(self.force.picks):
            self._draw_pick(g, k, pick, FRect(area.x, area.y + 2 + 70 * k, area.w, 64))
        return area.y + 70 * len(self.force.picks)

    def _draw_kind(self, g: Gui, kind: Kind, box: FRect) -> None:
        stats, x, more = stats_of(kind), box.x + 150, self.force.plus(kind)
        g.panel(box)
        portrait(g, kind, (box.x + 8, box.y + 10, 134, 144))
        name = g.text(str(kind).upper(), (x, box.y + 24), 24, CYAN, "head")
        facts = ", ".join((tr("{hp} HP", hp=stats.hp), *map(str, stats.tags)))
        g.text(facts, (name.right + 14, box.y + 25), 18, MUTED, fit=box.right - name.right - 116)
        stat_row(g, f"stat {kind}", stats, FRect(x, box.y + 44, min(box.w - 300, 330), 44))
        for k, weapon in enumerate(stats.weapons):
            g.text(str(weapon), (x, box.y + 103 + 21 * k), 17, TEXT, "bold")
            g.text(weapon_line(weapon), (x + 68, box.y + 103 + 21 * k), 17, MUTED, fit=box.right - x - 76)
        g.text(tr("{lc} LC", lc=stats.lc), (box.right - 16, box.y + 24), 22, GOLD, "head", "midright")
        label = tr(
            "ADD {number}/{other_number}",
            number=self.force.count(kind),
            other_number=1 if Tag.COMMANDER in stats.tags else MOST_OF_A_KIND,
        )
        place = (box.right - 142, box.y + 44, 126, 44)
        button(g, f"add {kind}", place, label, partial(self._edit, more), why=more.fault(), size=18)

    def _draw_pick(self, g: Gui, k: int, pick: Pick, box: FRect) -> None:
        g.panel(box)
        portrait(g, pick.kind, (box.x + 4, box.y + 3, 64, 60))
        g.text(str(pick.kind).upper(), (box.x + 74, box.y + 21), 19, TEXT, "head")
        g.text(tr("{lc} LC", lc=pick.lc), (box.x + 74, box.y + 45), 18, GOLD, "bold")
        left, labels = box.x + (196 if box.w > 660 else 184), [f"{each} {UPGRADE_LC[each]}" for each in Upgrade]
        places = shares(
            FRect(left, box.y + 11, box.right - 60 - left, 42),
            [g.width(each, 16, "head") + 25 for each in labels],
            4,
        )
        for upgrade, label, place in zip(Upgrade, labels, places, strict=True):
            changed = pick.toggled(upgrade)
            on, edit = upgrade in pick.upgrades, partial(self._edit, self.force.with_pick(k, changed))
            words = tip(str(upgrade))
            button(g, f"{upgrade} {k}", place, label, edit, tip=words, why=changed.fault(), chosen=on, size=16)
            if on:
                g.disc((place[0] + 4, place[1] + 2), 9, CYAN)
                g.icon("tick", (place[0] + 4, place[1] + 2), 11, INK, 2.2)
        fewer, place = self.force.with_pick(k), FRect(box.right - 54, box.y + 11, 42, 42)
        button(
            g,
            f"remove {k}",
            place,
            "",
            partial(self._edit, fewer),
            icon="cross",
            tip=tr("Remove"),
            why=fewer.fault(),
        )

    def _draw_account(self, g: Gui, box: FRect) -> None:
        pad = 10 if box.w < 340 else 20
        force, app, x, width = self.force, self.app, box.x + pad, box.w - 2 * pad
        spare = self.lc - force.lc
        g.panel((*box.topleft, box.w, _account_height(box.w)))
        g.text(force.name, (x, box.y + 34), 28, TEXT, "head", fit=width)
        g.text(
            tr("{lc} of {other_lc} LC", lc=force.lc, other_lc=self.lc),
            (x, box.y + 84),
            34,
            SHOT if spare < 0 else GOLD,
            "head",
            fit=width,
        )
        g.fill((x, box.y + 112, width, 14), RAISED)
        g.fill((x, box.y + 112, width * min(force.lc / self.lc, 1), 14), SHOT if spare < 0 else GOLD)
        words = tr("{spare} LC are left as the reserve, which engineers build from.", spare=spare)
        g.paragraph(
            tr("That is {spare} LC too much.", spare=-spare) if spare < 0 else words,
            (x, box.y + 138),
            width,
            19,
            MUTED,
        )
        y = heading(g, tr("STRATAGEMS"), x, box.y + 214)
        for stratagem in FREE_STRATAGEMS[force.faction]:
            g.control(f"free {stratagem}", (x, y, width, 36), tip=tip(str(stratagem)))
            g.text(tr("{stratagem}: free", stratagem=stratagem), (x + 4, y + 18), 20)
            y += 38
        for k, stratagem in enumerate(FOR_SALE):
            label, on = (
                tr("{stratagem}: {lc} LC", stratagem=stratagem, lc=STRATAGEM_PROFILES[stratagem].lc),
                stratagem in force.stratagems,
            )
            place = (x, y + 6 + 54 * k, width, 48)
            switch(g, f"buy {stratagem}", place, label, on, partial(self._buy, stratagem), tip(str(stratagem)))
        y = heading(g, tr("KEPT LISTS"), x, y + 136)
        first, second, third = grid(FRect(x, y, width, 0), 3, 130 * (box.w < WIDE_ACCOUNT), 52, 8)

        def pick() -> None:
            app.open(list_picker(app, self.factions, self.lc, force, self._open))

        def delete() -> None:
            app.open(
                Question(
                    app,
                    tr("Delete {name}?", name=force.name),
                    tr("It leaves your kept lists."),
                    tr("DELETE"),
                    partial(self._store, force.name),
                )
            )

        name = partial(Naming, app, tr("Name the list"), force.name, LONGEST_NAME, self._keep)
        button(g, "open", first, tr("OPEN"), partial(self._unless_lost, pick))
        button(g, "keep", second, tr("KEEP AS"), lambda: app.open(name()))
        why = "" if any(each.name == force.name for each in self._kept) else tr("This list has not been kept")
        button(g, "delete", third, tr("DELETE"), delete, why=why)
