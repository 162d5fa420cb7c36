"""The list of installed packs, and of the player's own projects."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.content.packs.details import Details, details_or_name
from game.content.packs.installed import Pack, packs
from game.content.packs.wording import counted
from game.content.projects import contents, user_projects
from game.paths import user_missions
from game.translation import tr
from game.ui.app import App
from game.ui.authoring.sharing import ask_to_pack, ask_to_remove, choose_pack
from game.ui.input import button_names
from game.ui.kit.buttons import button
from game.ui.kit.page import heading, page
from game.ui.kit.scroll import Scroll
from game.ui.render.gui import Gui
from game.ui.render.layout import centred
from game.ui.render.theme import CYAN, MUTED, TEXT
from game.ui.scene import Scene

ROW = 132


class Row(NamedTuple):
    folder: Path
    details: Details
    holds: str
    pack: Pack | None = None


class PacksMenu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scroll = Scroll("pack list")
        self._packs, self._projects = list[Row](), list[Row]()

    def shown(self) -> None:
        self._packs = [Row(p.folder, p.details, counted(contents(p.folder).values()), p) for p in packs()]
        self._projects = [
            Row(folder, details_or_name(folder), counted(contents(folder).values()))
            for folder in user_projects()
            if not any(folder.is_relative_to(row.folder) for row in self._packs)
        ]

    def draw(self, g: Gui) -> None:
        room = page(g, tr("PACKS"), self.back)
        box = centred(room, 1200)
        install = partial(choose_pack, self.app)
        button(g, "install", (box.x, box.y, 340, 56), tr("INSTALL A PACK"), install, icon="add", primary=True)
        note = button_names.for_device(
            tr(
                "A pack is one file of missions, campaigns, battles, books and units. "
                "You can also drop one on this window."
            ),
            tr("A pack is one file of missions, campaigns, battles, books and units."),
        )
        g.wrapped(note, (box.x + 364, box.y + 28), box.w - 364, 19, MUTED)
        self._scroll.draw(g, (box.x, box.y + 76, box.w, box.h - 76), partial(self._draw_lists, g))

    def _draw_lists(self, g: Gui, area: FRect) -> float:
        y = area.y
        for title, rows, empty in (
            (tr("INSTALLED"), self._packs, tr("You have installed no pack.")),
            (tr("YOUR PROJECTS"), self._projects, tr("To start one, choose Mission, and then Make your own.")),
        ):
            y = heading(g, title, area.x, y)
            for row in rows:
                self._draw_row(g, row, FRect(area.x, y, area.w, ROW - 8))
                y += ROW
            y = (y if rows else g.paragraph(empty, (area.x, y), area.w, 21, MUTED)) + 24
        return y

    def _draw_row(self, g: Gui, row: Row, box: FRect) -> None:
        details, name, room = row.details, row.folder.relative_to(user_missions()).as_posix(), box.w - 260
        g.panel(box)
        g.text(details.title, (box.x + 24, box.y + 30), 28, TEXT, "head", fit=room)
        facts = (
            tr("By {author}", author=details.author) if details.author else tr("No author named"),
            details.version and tr("Version {version}", version=details.version),
            row.holds,
        )
        g.text(" · ".join(filter(None, facts)), (box.x + 24, box.y + 66), 20, CYAN, fit=room)
        g.wrapped(details.about or str(row.folder), (box.x + 24, box.y + 98), room, 18, MUTED, most=2)
        upper, lower = (FRect(box.right - 206, box.y + top, 190, 48) for top in (10, 66))
        if row.pack:
            tip = tr("Choose the file of a newer version. You are asked before any edit of yours is replaced")
            button(g, f"update {name}", upper, tr("UPDATE"), partial(choose_pack, self.app), icon="redo", tip=tip)
            button(
                g, f"remove {name}", lower, tr("REMOVE"), partial(ask_to_remove, self.app, row.pack), icon="cross"
            )
        else:
            tip, act = tr("Make one file of it, to send to a friend"), partial(ask_to_pack, self.app, row.folder)
            button(g, f"pack {name}", upper.move(0, 28), tr("PACK"), act, icon="case", tip=tip)
