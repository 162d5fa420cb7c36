"""The crew's loot: who carries what, and what waits in the stash. All of it is ours."""

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World, amend
from game.rules.campaign.events import LootGained, LootLost
from game.rules.campaign.moves import Order
from game.rules.campaign.state import CAMPAIGN, Agent, Stash, crew
from game.rules.campaign.terms import Why
from game.rules.crew import Protocol
from game.rules.growth import LOOT_LIMIT, Loot

SUITS = {
    Loot.TUNGSTEN_ROUNDS: Protocol.RONIN,
    Loot.SHOCK_GLOVES: Protocol.RAZOR,
    Loot.ABLATIVE_VEST: Protocol.RAZOR,
    Loot.COPROCESSOR: Protocol.SPLICER,
    Loot.SKELETON_KEY: Protocol.SPLICER,
}
"""Who is handed an item first."""


def stashed(world: World) -> tuple[Loot, ...]:
    return world.get(CAMPAIGN, Stash).loot


def without(held: tuple[Loot, ...], loot: Loot) -> tuple[Loot, ...]:
    """The items, less one of that kind if there is one."""
    return held[: held.index(loot)] + held[held.index(loot) + 1 :] if loot in held else held


def room_refusal(agent: Agent, loot: Loot) -> Refusal | None:
    if loot in agent.loot:
        return Why.CARRIES_ONE(agent.name)
    return Why.HANDS_FULL(agent.name, LOOT_LIMIT) if len(agent.loot) >= LOOT_LIMIT else None


def gain_loot(match: Match, loot: Loot) -> None:
    """Hand an item to whom it suits, or else to whoever carries least. With nobody's hands free it is stashed."""
    world = match.world
    free = {each: agent for each in crew(world) if not room_refusal(agent := world.get(each, Agent), loot)}
    taker = min(
        free, key=lambda each: (free[each].protocol is not SUITS.get(loot), len(free[each].loot)), default=0
    )
    if taker:
        amend(world, taker, Agent, loot=(*free[taker].loot, loot))
    else:
        amend(world, CAMPAIGN, Stash, loot=(*stashed(world), loot))
    match.emit(LootGained(taker, loot))


def spare_loot(world: World) -> tuple[int, Loot] | None:
    """The item that the crew gives up when it must give one, and who carries it: 0 for the stash."""
    carried = ((each, loot) for each in crew(world) for loot in world.get(each, Agent).loot)
    return next(iter([*((0, loot) for loot in stashed(world)), *carried]), None)


def give_up_loot(match: Match) -> None:
    world = match.world
    if spare := spare_loot(world):
        holder, loot = spare
        if holder:
            amend(world, holder, Agent, loot=without(world.get(holder, Agent).loot, loot))
        else:
            amend(world, CAMPAIGN, Stash, loot=without(stashed(world), loot))
        match.emit(LootLost(loot))


@record("campaign.carry")
class Carry(Order):
    """Take an item from the stash."""

    loot: Loot

    def refusal(self, world: World) -> Refusal | None:
        if self.loot not in stashed(world):
            return Why.NOT_IN_STASH(self.loot)
        return room_refusal(world.get(self.agent, Agent), self.loot)

    def make(self, match: Match) -> Frames:
        world = match.world
        amend(world, CAMPAIGN, Stash, loot=without(stashed(world), self.loot))
        amend(world, self.agent, Agent, loot=(*world.get(self.agent, Agent).loot, self.loot))
        return ()


@record("campaign.stow")
class Stow(Order):
    """Put an item in the stash."""

    loot: Loot

    def refusal(self, world: World) -> Refusal | None:
        agent = world.get(self.agent, Agent)
        return None if self.loot in agent.loot else Why.NOT_CARRIED(agent.name)

    def make(self, match: Match) -> Frames:
        world = match.world
        amend(world, self.agent, Agent, loot=without(world.get(self.agent, Agent).loot, self.loot))
        amend(world, CAMPAIGN, Stash, loot=(*stashed(world), self.loot))
        return ()
