"""The dialogs for packing a project, and for installing, updating and removing a pack."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.packs import installed
from game.content.packs.details import LONGEST, Details, PackError, read_details, write_details
from game.content.packs.installed import Edited, Edits, Pack
from game.content.packs.packing import Packed, pack
from game.content.packs.wording import counted, credited, file_size
from game.content.projects import Kind, contents
from game.translation import tr, tr_plural
from game.ui.app import App
from game.ui.authoring.exports import announce, new_export
from game.ui.kit.buttons import button, plate
from game.ui.kit.dialog import Option, Picker, Question, modal
from game.ui.menus.file_chooser import FileChooser
from game.ui.menus.naming import Naming
from game.ui.menus.progress import ProgressDialog
from game.ui.mode_entry import TITLES
from game.ui.render.gui import Gui
from game.ui.render.theme import DIM, GOLD, MUTED, TEXT
from game.ui.scene import Scene

MODES = {Kind.MISSION: "skirmish", Kind.CAMPAIGN: "campaign", Kind.BATTLE: "war", Kind.BOOK: "solo"}
MOST_NAMED = 4


def _named(files: list[str]) -> str:
    return ", ".join((*files[:MOST_NAMED], *"…" * (len(files) > MOST_NAMED)))


def choose_pack(app: App) -> None:
    app.open(FileChooser(app, tr("Choose a pack"), ".zip", partial(install_pack, app)))


def install_pack(app: App, path: Path, edits: Edits = Edits.ASK) -> None:
    app.show_busy()
    try:
        done = installed.install(path, edits)
    except Edited as error:
        keep = tr("Everything else is updated. Yours stay: {files}", files=_named(error.files))
        aside = tr("Yours are kept beside the new ones, as .bak files")
        options = (
            Option(tr("Keep my edits"), partial(install_pack, app, path, Edits.KEEP), keep, "shield"),
            Option(tr("Take the new version"), partial(install_pack, app, path, Edits.REPLACE), aside, "redo"),
        )
        app.open(Picker(app, tr("You have edited this pack"), options))
    except PackError as error:
        app.open(Question(app, tr("This pack is not installed"), f"{path.name}: {error}"))
    else:
        modes = ", ".join(TITLES[mode][0] for kind, mode in MODES.items() if kind in done.kinds)
        lines = (
            f"{credited(done.pack.details)}: {counted(done.kinds)}.",
            done.pack.details.about,
            modes and tr("Find it under {modes}.", modes=modes),
        )
        title = tr("The pack is updated") if done.is_update else tr("The pack is installed")
        app.open(Question(app, title, "\n\n".join(filter(None, lines))))


def ask_to_remove(app: App, chosen: Pack) -> None:
    def attempt(change: Callable[[Pack], None]) -> None:
        try:
            change(chosen)
        except PackError as error:
            app.open(Question(app, tr("It is not removed"), str(error)))

    try:
        edited = chosen.edited_files()
    except OSError as error:
        app.open(Question(app, tr("It is not removed"), f"{error.filename}: {error.strerror}"))
        return
    if not edited:
        words = tr("{pack} leaves your lists. Your saved games still open.", pack=credited(chosen.details))
        app.open(Question(app, tr("Remove this pack?"), words, tr("REMOVE"), partial(attempt, installed.remove)))
        return
    lost = tr_plural(
        "{count} file of yours cannot be brought back: {files}",
        "{count} files of yours cannot be brought back: {files}",
        len(edited),
        files=_named(edited),
    )
    kept = tr("It stays in your lists, and no update touches it")
    options = (
        Option(tr("Keep it as my own project"), partial(attempt, installed.adopt), kept, "shield"),
        Option(tr("Delete all of it"), partial(attempt, installed.remove), lost, "cross"),
    )
    app.open(Picker(app, tr("You have edited this pack"), options))


def ask_to_pack(app: App, project: Path) -> None:
    try:
        app.open(PackDialog(app, project, read_details(project)))
    except PackError as error:
        app.open(Question(app, tr("Nothing was written"), str(error)))


class PackDialog(Scene):
    """Asks for a project's title and author, and packs it."""

    overlay = True

    def __init__(self, app: App, project: Path, details: Details) -> None:
        super().__init__(app)
        self.project, self.details, self._stored = project, details, details
        self._holds = counted(contents(project).values())

    def _ask(self, key: str, label: str) -> None:
        def keep(text: str) -> None:
            self.details = replace(self.details, **{key: text})

        self.app.open(Naming(self.app, label, getattr(self.details, key), LONGEST[key], keep))

    def _pack(self) -> None:
        app, out = self.app, new_export(f"{self.details.title} {self.details.version}", ".zip")
        self.back()

        def done(packed: Packed) -> None:
            words = tr(
                "Send this file of {size} to a friend, who drops it on the game's window.",
                size=file_size(packed.size),
            )
            announce(app, tr("Your pack is ready"), words, out)

        try:
            if self.details != self._stored:
                write_details(self.project, self.details)
        except PackError as error:
            app.open(Question(app, tr("Nothing was written"), str(error)))
        else:
            app.open(ProgressDialog(app, tr("Packing"), pack(self.project, out), done, PackError))

    def draw(self, g: Gui) -> None:
        room = modal(g, (720, 480), tr("Pack this project"))
        g.text(self._holds, (room.x, room.y + 10), 21, MUTED, fit=room.w)
        for k, (key, label) in enumerate(
            {"title": tr("Title"), "author": tr("Author"), "version": tr("Version")}.items()
        ):
            row, text = FRect(room.x, room.y + 40 + k * 62, room.w, 54), getattr(self.details, key)
            plate(g, row, g.control(key, row, partial(self._ask, key, label)))
            g.text(label.upper(), (row.x + 16, row.centery), 16, GOLD, "head", fit=120)
            g.text(text or tr("None"), (row.x + 150, row.centery), 22, TEXT if text else DIM, fit=row.w - 170)
        note = tr("A later pack with the same title and author updates this one for whoever has it.")
        g.paragraph(note, (room.x, room.y + 236), room.w, 19, MUTED)
        row = FRect(room.x, room.bottom - 56, room.w / 2 - 8, 56)
        button(g, "no", row, tr("GO BACK"), self.back, key="menu")
        button(g, "yes", row.move(room.w / 2 + 8, 0), tr("PACK"), self._pack, key="confirm", primary=True)
