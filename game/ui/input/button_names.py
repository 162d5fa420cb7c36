"""Names a key or a gamepad's button, according to what the acting player holds."""

from game.translation import tr
from game.ui.input import keys, pad_buttons
from game.ui.render.canvas import PadButton

_is_pad = False


def use_pad(is_pad: bool) -> None:
    """Name a pad's buttons from now on, or keys."""
    global _is_pad
    _is_pad = is_pad


def button(binding: str) -> PadButton:
    return PadButton(tr(pad_buttons.NAMES.get(binding, "")))


def cap(binding: str) -> str:
    """The key or the button that works the binding, or the digit itself. It is empty if the pad has none."""
    return button(binding) if _is_pad else binding if binding.isdigit() else keys.cap(binding)


def on_button(binding: str) -> str:
    """What is written on a button that the binding works. Escape closes what B closes."""
    return cap("back" if _is_pad and binding == "menu" else binding)


def is_pad() -> bool:
    return _is_pad


def for_device(with_mouse: str, with_pad: str) -> str:
    """Whichever wording suits what the acting player holds."""
    return with_pad if _is_pad else with_mouse


def tip(words: str, binding: str) -> str:
    """The words, followed by the binding's key or button if it has one."""
    return tr("{words} ({key})", words=words, key=key) if (key := cap(binding)) else words


def or_back(words: str) -> str:
    """An instruction, followed by how to back out of it."""
    if _is_pad:
        return tr("{instruction}, or press {button} to go back", instruction=words, button=button("back"))
    return tr("{instruction}, or right click to go back", instruction=words)


def camera_help() -> str:
    return for_device(
        tr("Drag to pan, and turn the wheel to zoom."), tr("The right stick pans, and the triggers zoom.")
    )
