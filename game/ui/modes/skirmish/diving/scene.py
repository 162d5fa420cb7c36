"""A dive from the table, which only its hacker's player may steer."""

from functools import partial

from game.engine.world import World
from game.rules.dive import bots
from game.rules.skirmish.components import Terminal, Wounds
from game.rules.skirmish.diving.action import DeepDive, Surfacing
from game.rules.skirmish.noise import can_make_noise, standing
from game.translation import tr
from game.ui.input import seat_marks
from game.ui.kit.buttons import button
from game.ui.modes.dive.hud.sheets import Setting
from game.ui.modes.dive.scene import DiveScene
from game.ui.modes.dive.screen import places
from game.ui.modes.skirmish.autopilot import Autopilot
from game.ui.modes.skirmish.diving.words import MAY_BE_TRACED
from game.ui.modes.skirmish.table_screen import TableScreen
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact


def _setting(world: World, dive: DeepDive) -> Setting:
    terminal, in_campaign = world.get(dive.target, Terminal), standing(world, dive.actor) is not None
    won = tr("That is hack {done} of {hacks}. The rest are rolled.", done=terminal.done + 1, hacks=terminal.hacks)
    traced = f" {MAY_BE_TRACED}" * can_make_noise(world, dive.actor)
    return Setting(
        tr("A SKILL AGAINST ICE, FOR THE WHOLE CAMPAIGN")
        if in_campaign
        else tr("A SKILL AGAINST ICE, FOR THE WHOLE MISSION"),
        tr("TO THE TABLE"),
        after_a_win=won if terminal.done + 1 < terminal.hacks else tr("The terminal is hacked."),
        after_a_failure=tr("It counts as a failed hack.{traced}", traced=traced)
        if traced
        else tr("It counts as a failed hack. Another die buys another dive."),
        without_netcat=tr("No more dives this mission. It ends SOTA and is noisy.")
        if in_campaign
        else tr("You can still roll, but not dive, in this mission."),
    )


class TerminalDive(DiveScene):
    def __init__(self, table: TableScreen, autopilot: Autopilot) -> None:
        super().__init__(table.app, table.session, table.surface, table.pause)
        caller, self.autopilot = self.playback.dive.request.caller, autopilot
        assert isinstance(caller, Surfacing)
        self.hacker, wounds = caller.dive.actor, self.session.match.world.get(caller.dive.actor, Wounds)
        self._table = table
        self.setting = _setting(self.session.match.world, caller.dive)._replace(
            fatal_wounds=wounds.limit - wounds.taken
        )

    def update(self, seconds: float) -> None:
        playback = self.playback
        playback.watched = self.autopilot.plays(self.hacker)
        super().update(seconds)
        if playback.watched and playback.is_live and playback.at_rest:
            playback.submit(bots.expert(self.session.match), by_hand=False)
            self.shows_lessons = False

    def draw(self, g: Gui) -> None:
        super().draw(g)
        if self.playback.watched:
            foot, take = places(g).foot, partial(self.autopilot.hand_over, self.hacker)
            place, tip = (foot.right - 342, foot.y + 26, 330, 80), tr("The expert bot is diving for this agent")
            button(g, "take over", place, tr("TAKE OVER"), take, tip=tip, once=True, size=24)
        if self.session.seating.is_shared:
            at, seat = places(g), self._table.owner_of(self.hacker).seats[0]
            box = g.tag(
                tr("PLAYER {seat}", seat=seat + 1),
                (at.middle.right - 60, at.middle.y + 48) if is_compact(g) else (900, 32),
                seat_marks.COLOURS[seat],
                18,
            )
            seat_marks.mark(g, seat, (box.x - 22, box.centery), 15)
