"""A small table of agents who have abilities."""

from fractions import Fraction

from game.rules.contracts.mission import Standing
from game.rules.growth import Loot, Perk
from game.rules.skirmish.growth.base import RULES
from game.rules.skirmish.growth.catalogue import give_abilities
from game.rules.skirmish.growth.records import Fired, FreeAttack
from game.rules.skirmish.growth.steps import begin_turn
from game.rules.skirmish.noise import Operative
from game.rules.skirmish.previews.forecast import forecast
from game.rules.skirmish.terms import Fate
from game.rules.skirmish.units.casualties import remove
from tests.skirmish.table import Table


class Veterans(Table):
    """The first agent has the given perks and loot. Every agent has its signature action."""

    def __init__(self, *pieces, **properties):
        perks, loot = (tuple(each for each in pieces if isinstance(each, kind)) for kind in (Perk, Loot))
        super().__init__(*(each for each in pieces if not isinstance(each, Perk | Loot)), **properties)
        for model in self.agents:
            standing = Standing(perks=perks, loot=loot, firewall=9) if model == self.a else Standing(firewall=9)
            give_abilities(self.world, model, standing)
            self.world.put(model, Operative(standing))
        begin_turn(self.match)

    def using(self, ability, target=None, die=8, by=None):
        actor = by or self.a
        return RULES[ability].action(actor, die, self[target] if isinstance(target, str) else target or actor)

    def harm(self, action, name="guard"):
        return forecast(self.match, action).harm.get(self[name], Fraction())

    def success(self, action):
        return forecast(self.match, action).success

    def fired(self):
        return [event.ability for event in self.seen(Fired | FreeAttack)]

    def fell(self, agent):
        """Returns its casualty."""
        self.wound(agent, 4)
        remove(self.match, agent, Fate.DOWN)
        return len(self.world.snapshot())
