"""The expert bot standing in for a player, for the agents that have been handed to it."""

from dataclasses import replace
from functools import partial

from game.engine.machine import Prompt
from game.rules.skirmish import commands as do
from game.rules.skirmish.actions.activation import active_agent
from game.rules.skirmish.ai import computer, expert
from game.rules.skirmish.pool import ready_to_act
from game.rules.skirmish.roster import agents, side, squad, turn
from game.rules.skirmish.terms import Side
from game.session.owners import refusal_by
from game.session.owners.skirmish import agent_behind, model_of
from game.session.session import Bot
from game.ui.modes.skirmish.table_screen import TableScreen
from game.ui.render.gui import Act


class Autopilot:
    def __init__(self, scene: TableScreen, ask_again: Act) -> None:
        self.scene, self._ask_again = scene, ask_again
        self._accepted_turn = 0
        """The turn whose H-SEC Phase its player has left to the computer."""

    def accept_the_rest(self) -> None:
        self._accepted_turn = turn(self.scene.stage.world)
        self._ask_again()

    def plays(self, model: int) -> bool:
        world, handed_over = self.scene.stage.world, self.scene.session.seating.handed_over
        agent = agent_behind(world, self.scene.session.events, model) if handed_over else None
        return agent is not None and squad(world).index(agent) in handed_over

    def hand_over(self, agent: int) -> None:
        """Hand the agent to the bot, or take it back."""
        scene, world, seating = self.scene, self.scene.stage.world, self.scene.session.seating
        if refusal := refusal_by(scene.owner_of(agent), scene.seats()):
            scene.app.refuse(str(refusal))
            return
        handed = sorted({*seating.handed_over} ^ {squad(world).index(agent)})
        scene.session.seating = replace(seating, handed_over=tuple(handed))
        scene.session.revision += 1
        self._ask_again()

    def bot_for(self, prompt: Prompt) -> Bot | None:
        """The bot, if the prompt is for it. Its agents go first, but never cut into an activation."""
        world = self.scene.session.match.world
        if prompt.seat(world) == Side.HSEC.name and turn(world) == self._accepted_turn:
            return computer.choose
        if not self.scene.session.seating.handed_over or isinstance(prompt, do.Deployment):
            return None
        if not isinstance(prompt, do.AgentPhase):
            asked = model_of(prompt) or 0
            return expert.choose if side(world, asked) is Side.AGENTS and self.plays(asked) else None
        if all(map(self.plays, agents(world))):
            return expert.choose
        active = active_agent(world)
        ready = [active] if active else ready_to_act(world)
        return next((partial(expert.choose_for, agent=model) for model in ready if self.plays(model)), None)
