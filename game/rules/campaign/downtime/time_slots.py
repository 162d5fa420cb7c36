"""Dark and Silent (C10, C11), Burn Credit (C20, C21) and both ways to sell Paydata (C23-C26)."""

from game.engine.codec import record, record_fields
from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World, amend
from game.rules.campaign import resources
from game.rules.campaign.constants import ICE_SKILLS, LEAST_CREDIT, MOST_KIT
from game.rules.campaign.downtime.upkeep import picking_refusal, take_time, time_refusal
from game.rules.campaign.events import KitGained, Sold
from game.rules.campaign.moves import Choosing, Move
from game.rules.campaign.state import Agenda, Agent, paydata
from game.rules.campaign.terms import MoveName, Option, Reason, Relief, Why
from game.rules.crew import Band, Cause, Kit, Stat
from game.rules.moves import Bonus, Check, Grade, stat_bonus
from game.translation import tr_later


def _forward(agent: Agent) -> Bonus:
    return Bonus(tr_later("Cred"), int(agent.forward))


@record("campaign.dark_and_silent")
class DarkAndSilent(Move):
    name = MoveName.DARK_AND_SILENT

    def refusal(self, world: World) -> Refusal | None:
        agent = world.get(self.agent, Agent)
        if refusal := time_refusal(world, self.agent):
            return refusal
        if not (agent.noise or agent.hot):
            return Why.NOTHING_TO_HIDE(agent.name)
        return Why.NO_CREDIT(agent.name) if agent.credit <= LEAST_CREDIT else None

    def make(self, match: Match) -> Frames:
        take_time(match.world, self.agent)
        resources.change_credit(match, self.agent, -1, Reason.HIDING)
        return super().make(match)

    def check(self, world: World) -> Check:
        agent = world.get(self.agent, Agent)
        spiking = Bonus(Band.SPIKING.value, -(Band.of(agent.noise) is Band.SPIKING))
        return Check.of(stat_bonus(agent.protocol, Stat.HACK), Bonus(tr_later("Ghost"), agent.ghost), spiking)

    def graded(self, match: Match, grade: Grade) -> Frames:
        options = (Option.QUIETER, Option.UNTRACED, Option.THRIFT)
        return () if grade is Grade.MISS else [Choosing(self, options, 3 if grade is Grade.STRONG else 2)]

    def picked(self, match: Match, options: tuple[Option, ...]) -> None:
        resources.lower_noise(match, self.agent, options.count(Option.QUIETER), Relief.HIDING)
        resources.change_credit(match, self.agent, options.count(Option.THRIFT), Reason.THRIFT)
        if Option.UNTRACED in options:
            resources.set_hot(match, self.agent, False)


@record("campaign.burn_credit")
class BurnCredit(Move):
    kit: Kit

    name = MoveName.BURN_CREDIT

    def refusal(self, world: World) -> Refusal | None:
        agent = world.get(self.agent, Agent)
        if refusal := time_refusal(world, self.agent):
            return refusal
        if self.kit in agent.kit or (agent.skill and agent.skill.name == self.kit.name):
            return Why.HAS_KIT(agent.name, self.kit)
        if self.kit in ICE_SKILLS and set(ICE_SKILLS) & set(agent.kit):
            return Why.ONE_SKILL(agent.name)
        return Why.KIT_FULL(agent.name, MOST_KIT) if len(agent.kit) >= MOST_KIT else None

    def make(self, match: Match) -> Frames:
        roll = super().make(match)
        take_time(match.world, self.agent)
        amend(match.world, self.agent, Agenda, boost=0)
        amend(match.world, self.agent, Agent, forward=False)
        return roll

    def check(self, world: World) -> Check:
        agent, boost = world.get(self.agent, Agent), world.get(self.agent, Agenda).boost
        return Check.of(Bonus(tr_later("Credit"), agent.credit), Bonus(tr_later("Paydata"), boost), _forward(agent))

    def graded(self, match: Match, grade: Grade) -> Frames:
        penalties = (Option.PAY, Option.BE_HEARD)
        if grade is Grade.MISS:
            self.picked(match, penalties)
            return ()
        agent = match.world.get(self.agent, Agent)
        amend(match.world, self.agent, Agent, kit=(*agent.kit, self.kit))
        match.emit(KitGained(self.agent, self.kit))
        # Credit that can fall no lower is no price.
        payable = penalties if agent.credit > LEAST_CREDIT else (Option.BE_HEARD,)
        return [Choosing(self, payable)] if grade is Grade.WEAK else ()

    def picked(self, match: Match, options: tuple[Option, ...]) -> None:
        resources.change_credit(match, self.agent, -options.count(Option.PAY), Reason.KIT)
        if Option.BE_HEARD in options:
            resources.generate_noise(match, self.agent, Cause.SHOPPING)


@record_fields
class Sale(Move):
    """The move that sells Paydata. `paydata` holds names."""

    paydata: tuple[str, ...]

    def stock_refusal(self, world: World) -> Refusal | None:
        held = {each.name for each in paydata(world)}
        return None if 0 < len(self.paydata) == len(held & set(self.paydata)) else Why.NO_PAYDATA()

    def close(self, match: Match, boost: int) -> None:
        resources.take_paydata(match, self.paydata)
        amend(match.world, self.agent, Agenda, boost=match.world.get(self.agent, Agenda).boost + boost)
        match.emit(Sold(self.agent, self.paydata, boost))


@record("campaign.open_market")
class OpenMarket(Sale):
    name = MoveName.OPEN_MARKET

    @property
    def price(self) -> int:
        return max(len(self.paydata) - 1, 1)

    def refusal(self, world: World) -> Refusal | None:
        return picking_refusal(world, self.agent) or self.stock_refusal(world)

    def make(self, match: Match) -> Frames:
        self.close(match, self.price)
        resources.generate_noise(match, self.agent, Cause.OPEN_MARKET)
        return ()


@record("campaign.find_a_buyer")
class FindABuyer(Sale):
    name = MoveName.FIND_A_BUYER

    def refusal(self, world: World) -> Refusal | None:
        return time_refusal(world, self.agent, needs_upkeep=False) or self.stock_refusal(world)

    def make(self, match: Match) -> Frames:
        roll = super().make(match)
        take_time(match.world, self.agent)
        amend(match.world, self.agent, Agent, forward=False)
        return roll

    def check(self, world: World) -> Check:
        agent = world.get(self.agent, Agent)
        return Check.of(stat_bonus(agent.protocol, Stat.STREET), _forward(agent))

    def graded(self, match: Match, grade: Grade) -> Frames:
        both = (Option.BETTER_PRICE, Option.DISCREET)
        if grade is Grade.WEAK:
            return [Choosing(self, both)]
        if grade is Grade.STRONG:
            self.picked(match, both)
        else:
            resources.generate_noise(match, self.agent, Cause.BUYER)
        return ()

    def picked(self, match: Match, options: tuple[Option, ...]) -> None:
        self.close(match, len(self.paydata) + (Option.BETTER_PRICE in options))
        if Option.DISCREET not in options:
            resources.generate_noise(match, self.agent, Cause.BUYER)
