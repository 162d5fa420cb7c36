"""Actions that come out of turn: an Overwatch, a Squad Link, and the activation of a hijacked model."""

from functools import partial

from game.engine.machine import Command, Match
from game.rules.skirmish import board
from game.rules.skirmish.commands import (
    Dash,
    Decline,
    EndActivation,
    FollowUp,
    GrantedAction,
    MeleeAttack,
    RangedAttack,
)
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.firefight.terms import MoveName
from game.rules.skirmish.roster import name
from game.session.settings import OverwatchStyle
from game.translation import tr, tr_as
from game.ui.modes.skirmish.hud import tray
from game.ui.modes.skirmish.hud.finish_button import finish_button
from game.ui.modes.skirmish.hud.layout import Layout
from game.ui.modes.skirmish.previews import overlays
from game.ui.modes.skirmish.states.commanding import Commanding
from game.ui.modes.skirmish.states.state import TableHost
from game.ui.render.gui import Gui
from game.ui.render.theme import RED


def standing_order(match: Match, prompt: GrantedAction, style: OverwatchStyle) -> Command | None:
    """The answer that the player's setting gives to an Overwatch; None if the player is to be asked."""
    if prompt.enemy is None or style is OverwatchStyle.ALWAYS:
        return None
    if style is OverwatchStyle.IN_SIGHT:
        return None if board.sees(match.world, prompt.agent, prompt.enemy) else Decline()
    attacks = (kind(prompt.agent, prompt.die, prompt.enemy) for kind in (MeleeAttack, RangedAttack))
    return next((attack for attack in attacks if match.check(attack) is None), Decline())


class Granted(Commanding):
    def __init__(self, scene: TableHost, prompt: GrantedAction) -> None:
        super().__init__(scene, prompt.agent)
        self.prompt = prompt
        scene.look_at(prompt.agent, *filter(None, [prompt.enemy]))

    def question(self) -> str:
        world, prompt = self.options.world, self.prompt
        cause = f"{name(world, prompt.enemy)} {prompt.trigger}. " if prompt.enemy else ""
        return tr(
            "{cap}: {cause}{agent} may take one action on a D{die}.",
            cap=prompt.cap,
            cause=cause,
            agent=name(world, prompt.agent),
            die=prompt.die,
        )

    def draw_under(self, g: Gui) -> None:
        super().draw_under(g)
        if self.prompt.enemy:
            overlays.reticle(g, self.stage, board.position(self.options.world, self.prompt.enemy), RED)

    def draw_controls(self, g: Gui, layout: Layout) -> None:
        super().draw_controls(g, layout)
        label, caption = (
            (tr("HOLD"), tr("Keep it for a better moment"))
            if self.prompt.enemy
            else (tr_as("do nothing", "PASS"), tr("Take no action"))
        )
        finish_button(g, layout.finish, label, caption, partial(self.give, Decline()))


class FollowingUp(Commanding):
    """The move or the Interact that Brave the Heat, or a perk, has granted."""

    def __init__(self, scene: TableHost, prompt: FollowUp) -> None:
        super().__init__(scene, prompt.agent)
        self.prompt = prompt

    def question(self) -> str:
        prompt, move, who = self.prompt, MoveName.BRAVE, name(self.options.world, self.prompt.agent)
        if not isinstance(prompt, Dash):
            return tr("{move}: {who} may try one Interact, on the same die.", move=move, who=who)
        if prompt.into_cover:
            return tr(
                '{move}: {who} may move up to {length:g}" into cover, with no roll.',
                move=move,
                who=who,
                length=prompt.length / INCH,
            )
        return tr(
            '{move}: {who} may move up to {length:g}", with no roll.',
            move=prompt.by or move,
            who=who,
            length=prompt.length / INCH,
        )

    def draw_dice(self, g: Gui, layout: Layout) -> None:
        if isinstance(self.prompt, Dash):
            tray.draw_idle(g, layout.tray, self.options.world, self.options.actor)
        else:
            super().draw_dice(g, layout)

    def draw_controls(self, g: Gui, layout: Layout) -> None:
        super().draw_controls(g, layout)
        finish_button(
            g, layout.finish, tr_as("do nothing", "PASS"), tr("Let it go by"), partial(self.give, Decline())
        )


class Hijacked(Commanding):
    def question(self) -> str:
        return tr(
            "{actor} is yours to command for this activation.", actor=name(self.options.world, self.options.actor)
        )

    def draw_controls(self, g: Gui, layout: Layout) -> None:
        super().draw_controls(g, layout)
        finish_button(
            g,
            layout.finish,
            tr("DONE"),
            tr("End its activation"),
            partial(self.give, EndActivation(self.options.actor)),
        )
