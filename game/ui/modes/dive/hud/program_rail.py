"""The hacker's programs, in a column beside the grid."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.rulebook import tooltip
from game.rules.contracts.dive import Program
from game.rules.dive.state import Dive
from game.translation import tr
from game.ui.input import button_names
from game.ui.kit.buttons import plate
from game.ui.modes.dive.looks import BOOK, PROGRAM_ICONS
from game.ui.render.gui import Gui
from game.ui.render.theme import DIM, GOLD, LINE, MUTED, TEXT

WIDTH = 132
HEIGHT = 92
KEYS = dict(zip(Program, ("combat", "cyber", "support", "gear"), strict=True))


def program_id(program: Program) -> str:
    return f"program {program.value}"


def draw(
    g: Gui,
    room: FRect,
    dive: Dive,
    why_not: Callable[[Program], str],
    run: Callable[[Program], None],
    armed: Program | None = None,
) -> None:
    """Draw a slot for each program. Those that could be run now stand out."""
    height = min((room.h + 8) // len(Program) - 8, HEIGHT)
    for k, program in enumerate(Program):
        box, why = FRect(room.x, room.y + k * (height + 8), WIDTH, height), why_not(program)
        tip, is_loaded = tooltip(program.value, BOOK), program in dive.programs
        over = g.control(
            program_id(program), box, partial(run, program), tip=tip, why=why, key=KEYS[program], once=True
        )
        plate(g, box, over, chosen=program is armed, greyed=not is_loaded)
        ink = DIM if not is_loaded else MUTED if why else GOLD
        # A low slot does without its icon.
        if height == HEIGHT:
            g.icon(PROGRAM_ICONS[program], (box.x + 26, box.y + 24), 24, ink if is_loaded else LINE, 2.4)
        y = box.y + 54 if height == HEIGHT else box.centery - 11
        g.text(str(program).upper(), (box.x + 12, y), 19, TEXT if is_loaded else DIM, "head", fit=box.w - 20)
        state = tr("not loaded") if not is_loaded else tr("loaded") if why else tr("ready")
        g.text(state, (box.x + 12, y + 21), 17, ink, fit=box.w - 20)
        if is_loaded:
            g.keycap(
                button_names.cap(KEYS[program]),
                (box.right - 10, box.y + 22 if height == HEIGHT else y + 22),
                anchor="midright",
            )
