"""Gives a mission's orders as a gamepad's player does: by the radial menu, the shoulder buttons and the stick."""

from collections.abc import Sequence

from game.engine.machine import Command
from game.rules.skirmish import commands as do
from game.ui.input.radial_menu import Spoke
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.hud.verbs import target_of, verb_of
from game.ui.modes.skirmish.states.commanding import Commanding
from tools.gamepad import L3, RB, VIEW, A, B, Y
from tools.pointer import skirmish
from tools.pointer.clicks import Fault
from tools.pointer.pad_driver import PadDriver

MOST_TARGETS = 60


def _path_to(label: str, spokes: Sequence[Spoke]) -> list[str]:
    for spoke in spokes:
        rest = _path_to(label, spoke.more()) if spoke.more else []
        if rest or (spoke.label == label and spoke.act and not spoke.why):
            return [spoke.label, *rest]
    return []


def _choose(ui: PadDriver, label: str) -> None:
    if not (path := _path_to(label, ui.scene.pad_menu(ui.pad.device))):
        raise Fault(f"the radial menu does not offer {label}")
    ui.pad.press(Y)
    ui.pad.pick(*path)


def _act(ui: PadDriver, player: skirmish.Player, action: do.Action) -> None:
    scene, pad, given = player.scene, ui.pad, len(player.scene.session.commands)
    if isinstance(action, do.DeepDive):
        action = action.hack
    if action.die and scene.state.options.own_pool and action.die != scene.state.options.with_die(action).die:
        _choose(ui, f"D{action.die}")
    _choose(ui, str(verb_of(action)))
    if ui.scene is not scene or scene.session.commands[given:]:
        return
    if aim := skirmish.aim_of(action):
        ui.hover(player.screen(aim[1]))
    else:
        target = target_of(action) or action.actor
        for _ in range(MOST_TARGETS):
            if miniatures.under(scene.stage, ui.app.input.at(pad.device), {target}):
                break
            pad.press(RB)
        else:
            raise Fault(f"the shoulder buttons never reach the target of {action}")
    pad.press(A)


def give(ui: PadDriver, player: skirmish.Player, command: Command) -> None:
    """Give the order, or one like it: a stick settles on cover, so a move may end a little way off."""
    scene = player.scene
    while getattr(scene.state, "parent", None) or (
        isinstance(state := scene.state, Commanding) and (state.verb or state.bar.open or state.options.picked)
    ):
        ui.pad.press(B)
    match command:
        case do.Action():
            _act(ui, player, command)
        case do.Deploy():
            ui.click(player.screen(command.at))
        case do.EndActivation() if any(control.key == "end activation" for control in ui.app.gui.controls):
            ui.pad.press(L3)
        case do.Pick() | do.Aim():
            player.perform(command)
        case _:
            ui.pad.press(VIEW)
