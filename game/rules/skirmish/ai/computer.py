"""The computer's answer to any prompt that is about one model. It plays H-SEC, and anything that a bot seizes."""

from game.engine.machine import Command, Match
from game.rules.skirmish import board
from game.rules.skirmish.ai import diving, firefight, rivals
from game.rules.skirmish.ai.hsec import Tactics, attack
from game.rules.skirmish.ai.targeting import TargetEvaluator
from game.rules.skirmish.commands import (
    Aiming,
    DroneControl,
    EndActivation,
    FollowUp,
    GrantedAction,
    ModelActivation,
    Picking,
)
from game.rules.skirmish.components import Agent
from game.rules.skirmish.constants import DRONE_DIE
from game.rules.skirmish.pool import FREE


def choose(match: Match) -> Command:
    world, prompt = match.world, match.prompt

    def legal(command: Command) -> bool:
        return match.check(command) is None

    if isinstance(prompt, GrantedAction):
        return rivals.reaction(world, prompt.agent, prompt.die, legal)
    if isinstance(prompt, DroneControl):
        hit = TargetEvaluator(world, prompt.drone, DRONE_DIE).target(board.position(world, prompt.drone))
        return attack(hit, FREE) if hit and legal(attack(hit, FREE)) else EndActivation(prompt.drone)
    if isinstance(prompt, Picking):
        return firefight.pick(prompt)
    if isinstance(prompt, FollowUp):
        return prompt.decline()
    if isinstance(prompt, Aiming):
        return diving.aim(match, prompt)
    if not isinstance(prompt, ModelActivation):
        raise ValueError(f"the computer does not answer {prompt}")
    return activate(match, prompt.model)


def activate(match: Match, model: int) -> Command:
    """The next command of a model's activation."""
    if match.world.has(model, Agent):
        command = rivals.activation(match.world, model, lambda command: match.check(command) is None)
    else:
        command = Tactics(match.world, model).choose()
    # Tactics can ask for what the rules forbid, such as a shot that cannot pass. That must not stall the phase.
    return EndActivation(model) if match.check(command) else command
