"""The strip under the screen that says what a gamepad's buttons do now."""

from collections.abc import Sequence

from pygame import FRect

from game.translation import tr, tr_as
from game.ui.input import button_names, seat_marks
from game.ui.input.devices import InputDevice
from game.ui.render.canvas import PadButton
from game.ui.render.gui import Gui
from game.ui.render.theme import INK, LINE, MUTED, TEXT
from game.ui.screen import Screen

HEIGHT = 32
GAP = 22
Hint = tuple[str, str]
"""A button, and what it does."""


def hints(g: Gui, scene: Screen, device: InputDevice) -> list[Hint]:
    """What the device's buttons do on this screen, the most needed first."""
    keys = {control.key for control in g.controls if control.click and not control.why}
    usual = {
        "select": tr("Select"),
        "back": tr("Go back"),
        "ping": tr("Orders") if scene.pad_menu(device) else tr("Ping") * ("ping" in keys),
        "targets": tr("Targets") * bool(g.snaps),
        "next agent": tr("Next agent") * ("next agent" in keys),
        "end activation": tr("Done") * ("end activation" in keys),
        "confirm": tr("Confirm") * ("confirm" in keys),
        "menu": tr("Menu") * bool(scene.playing()),
        "jump": tr_as("to the next button", "Jump"),
        "pan": tr("Pan or scroll") * any(control.drag for control in g.controls),
        "zoom": tr("Zoom") * ("frame" in keys),
        "frame": tr("Whole table") * ("frame" in keys),
    }
    others = {"targets": "LB RB", "jump": tr("D-pad"), "pan": tr("Right stick"), "zoom": "LT RT"}
    shown = scene.pad_labels(device, usual)
    return [(button_names.button(key) or PadButton(others[key]), words) for key, words in shown.items() if words]


def menu_hints() -> list[Hint]:
    """What they do while the radial menu is open."""
    return [
        (PadButton(tr("Left stick")), tr("Pick")),
        (button_names.button("select"), tr("Select")),
        (button_names.button("back"), tr("Go back")),
    ]


def draw(g: Gui, rows: Sequence[tuple[Sequence[int], Sequence[Hint]]]) -> None:
    """Draw some seats' hints, each row after its marks. What does not fit is left off the longest row."""
    box = FRect(0, g.rect.bottom, g.rect.w, HEIGHT)
    g.fill(box.inflate(0, 2).move(0, 1), INK)
    g.fill((box.topleft, (box.w, 1)), LINE)

    def width(hint: Hint) -> float:
        return g.keycap_width(hint[0]) + 6 + g.width(hint[1], 16) + GAP

    def length(seats: Sequence[int], row: Sequence[Hint]) -> float:
        return 28 * len(seats) + sum(map(width, row))

    fitted = [(seats, [*row]) for seats, row in rows]
    while sum(length(*each) for each in fitted) > box.w - GAP and any(row for _, row in fitted):
        max((row for _, row in fitted), key=len).pop()
    for k, (seats, row) in enumerate(fitted):
        x = box.right - length(seats, row) if k else 16.0
        for seat in seats:
            seat_marks.mark(g, seat, (x + 11, box.centery), 10)
            x += 28
        for hint in row:
            g.keycap(hint[0], (x, box.centery), TEXT)
            g.text(hint[1], (x + g.keycap_width(hint[0]) + 6, box.centery), 16, MUTED)
            x += width(hint)
