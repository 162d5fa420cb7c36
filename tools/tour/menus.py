"""The screens around the table."""

from collections.abc import Iterator
from unittest import mock

from game.paths import user_root
from game.translation import tr
from tools.driver import Driver
from tools.gamepad import Gamepad


def stops(ui: Driver) -> Iterator[str]:
    yield "title"
    ui.click("credits")
    yield "credits"
    ui.clicks("back", "settings")
    if ui.turn_to("key shoot"):
        ui.click("key shoot")
    yield "settings"
    ui.key("w")
    ui.click("language")
    yield "languages"
    ui.key("escape")
    ui.clicks("back", "rules")
    yield "rulebook"
    ui.type(tr("Cover").lower())
    yield "rulebook-search"
    ui.clicks("back", "squads")
    yield "squads"
    ui.click("slot 1")
    yield "gear"
    ui.clicks("pick Drone", "hard point 2", "pick Magic Bag")
    yield "drone-fitting"
    ui.click("name")
    yield "naming"
    ui.key("escape")
    ui.clicks("hard point 1", "pick Magic Bag", *["add agent"] * 4, "agent 1")
    yield "largest-squad"
    ui.clicks("new squad", "back", "mission")
    ui.wait_for("DEPLOY", "OBJECTIVES")
    yield "briefing"
    ui.click("daily")
    ui.wait_for("OBJECTIVES", "Not won today.")
    yield "daily-job"
    ui.click("back")
    ui.clicks("players", "join")
    yield "lobby-joining"
    ui.clicks("join", "join")
    yield "lobby"
    ui.clicks("ready", "start")
    ui.wait_for("BEGIN")
    yield "four-seats"
    ui.click("finish")
    ui.wait_for("END PHASE")
    pad = Gamepad(ui).plug()
    pad.point(ui.scene.stage.camera.view.center)
    yield "gamepad"
    pad.unplug()
    ui.frame(seconds=20)
    ui.click("menu")
    yield "pause"
    ui.click("save as")
    ui.type("Friday night")
    ui.clicks("yes", "leave", "back", "load")
    ui.frame(seconds=3)
    yield "saves"
    ui.click("show Replays")
    yield "no-replays"
    ui.clicks("back", "packs")
    yield "packs"
    with mock.patch("platformdirs.user_downloads_path", return_value=user_root()):
        ui.click("install")
    yield "file-chooser"
    ui.clicks("no", "back")
    yield "title-with-a-save"
    ui.click("tutorial")
    for lesson in range(1, 11):
        ui.click(f"lesson {lesson}")
        ui.wait_for("END PHASE")
        yield f"tutorial-{lesson}"
