"""A bot's answer to any prompt of the war."""

from game.engine.machine import Command, Match
from game.rules.war.ai import command_phase
from game.rules.war.ai.deployment import next_placing
from game.rules.war.ai.tactics import next_order
from game.rules.war.ai.weights import EASY, EXPERT, NAIVE, BotWeights
from game.rules.war.campaign_bridge import ChoosingForce
from game.rules.war.components import Army
from game.rules.war.orders.overwatch import HoldFire, OpenFire, Watching
from game.rules.war.prompts import Commanding, Deploying, EndPhase
from game.rules.war.seats import SidePrompt
from game.rules.war.terms import General, Phase
from game.rules.war.units.stats import piece


def choose(match: Match, weights: BotWeights) -> Command:
    world, prompt = match.world, match.prompt
    if isinstance(prompt, ChoosingForce):
        return prompt.usual()
    assert isinstance(prompt, SidePrompt)
    if isinstance(prompt, Deploying):
        return next_placing(world, prompt.side)
    if isinstance(prompt, Watching):
        watcher = piece(world, prompt.unit)
        assert watcher is not None
        too_hot = prompt.heat_after(world) > max(weights.most_heat, watcher.condition.heat)
        return HoldFire() if too_hot else OpenFire()
    phase = prompt.phase if isinstance(prompt, Commanding) else None
    if phase is Phase.ACTION:
        return next_order(world, weights, prompt.side) or EndPhase()
    if weights.is_novice:
        return EndPhase()
    build = command_phase.building(world, weights, prompt.side) if phase is Phase.COMMAND else None
    return build or command_phase.stratagem(world, weights, prompt.side) or EndPhase()


def easy(match: Match) -> Command:
    return choose(match, EASY)


def naive(match: Match) -> Command:
    return choose(match, NAIVE)


def expert(match: Match) -> Command:
    return choose(match, EXPERT)


def computer(match: Match) -> Command:
    """The bot that the waiting side was given when the battle began."""
    assert isinstance(match.prompt, SidePrompt)
    general = match.world.get(match.prompt.side, Army).general
    return {General.EASY: easy, General.EXPERT: expert}.get(general, naive)(match)
