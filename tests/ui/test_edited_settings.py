"""Settings that a player has typed into the file."""

import json

from game.ui.input import keys
from tools.driver import Driver


def test_keys_are_read_as_they_are_printed_and_what_has_no_effect_is_told(home):
    moved = [["Move", "M"], ["next-agent", "Ctrl + N"], ["hint", "PgUp"], ["jump", "j"], ["ping", "banana"]]
    home.mkdir()
    data = {"$": "settings", "keys": moved, "ui_scale": 300}
    (home / "settings.json").write_text(json.dumps({"format": 1, "data": data}))
    ui = Driver()
    assert [keys.BINDINGS[name] for name in ("move", "next agent", "hint", "ping")] == [
        "m",
        "ctrl+n",
        "page up",
        "g",
    ]
    assert all(
        map(ui.sees, ('no action "jump"', 'no key "banana"', '"zoom in" have the same key', "from 80 to 200"))
    )
    ui.app.window.destroy()
    keys.bind(())
