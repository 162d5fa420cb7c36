"""The expert bot standing in for a player, for the agents that have been handed to it."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.engine.machine import Prompt
from game.rules.skirmish import commands as do
from game.rules.skirmish.actions.activation import active_agent
from game.rules.skirmish.ai import expert
from game.rules.skirmish.pool import can_act
from game.rules.skirmish.roster import actors, agents, name, side, squad
from game.rules.skirmish.terms import Side
from game.session.session import Bot

if TYPE_CHECKING:
    from game.ui.modes.skirmish.scene import TableScene


class Autopilot:
    def __init__(self, scene: "TableScene") -> None:
        self.scene = scene

    def plays(self, model: int) -> bool:
        world, agent = self.scene.stage.world, self.scene.couch.agent_behind(model)
        return agent is not None and squad(world).index(agent) in self.scene.session.seating.handed_over

    def hand_over(self, agent: int) -> None:
        """Or take back."""
        scene, world = self.scene, self.scene.stage.world
        seating, seat = scene.session.seating, scene.couch.seat_of(agent)
        if not scene.app.devices.controls_seat(scene.app.devices.current, seat):
            scene.app.refuse(f"{name(world, agent)} is Player {seat + 1}'s to command")
            return
        handed = sorted({*seating.handed_over} ^ {squad(world).index(agent)})
        scene.session.seating = replace(seating, handed_over=tuple(handed))
        scene.session.revision += 1
        scene.ask_again()

    def bot_for(self, prompt: Prompt) -> Bot | None:
        """The bot, if the prompt is for it. Its agents go first, but never cut into an activation."""
        world = self.scene.session.match.world
        if not self.scene.session.seating.handed_over or isinstance(prompt, do.Deployment):
            return None
        if not isinstance(prompt, do.AgentPhase):
            fields = ("agent", "drone", "model", "hacker")
            asked = next(filter(None, (getattr(prompt, field, None) for field in fields)), 0)
            return expert.choose if side(world, asked) is Side.AGENTS and self.plays(asked) else None
        if all(map(self.plays, agents(world))):
            return expert.choose
        active = active_agent(world)
        ready = [active] if active else [model for model in actors(world, Side.AGENTS) if can_act(world, model)]
        return next((partial(expert.choose_for, agent=model) for model in ready if self.plays(model)), None)
