"""Bots for everything between missions. They differ only in whether they care about Noise and SOTA."""

import itertools
from collections.abc import Iterator

from game.engine.dice import Dice
from game.engine.machine import Command, Match
from game.engine.world import World
from game.rules.campaign import state as s
from game.rules.campaign.constants import LEAST_CREDIT
from game.rules.campaign.dilemmas import Decide, Facing, affected
from game.rules.campaign.downtime.plans import Plan, RollUpkeep, SetPlan, plan_of
from game.rules.campaign.downtime.prompt import Downtime, MoveOn, pay
from game.rules.campaign.downtime.side_jobs import TakeSideJob
from game.rules.campaign.downtime.time_slots import BurnCredit, DarkAndSilent, FindABuyer, OpenMarket
from game.rules.campaign.loot import Carry, stashed
from game.rules.campaign.missions import Briefing, Go
from game.rules.campaign.moves import Choose, Picking, usual_picks
from game.rules.campaign.offers import JobBoard, LetCredSpeak, Meeting, Take
from game.rules.campaign.ranks import Promote, perks_on_offer
from game.rules.campaign.state import CAMPAIGN, Agenda, Agent, crew, paydata
from game.rules.campaign.story import Effects
from game.rules.campaign.terms import Option
from game.rules.campaign.war import CallToArms, Fight, war_chest
from game.rules.crew import STATS, Kit, Protocol, Stat
from game.rules.growth import Perk

SHOPPING = (Kit.DAMPER, Kit.WEAVE)
"""Two pieces, since a third makes upkeep dearer."""
CARELESS_PICKS = (Option.BE_HEARD, Option.BETTER_PRICE, Option.RELIABLE)


def prudent(match: Match) -> Command:
    """The downtime bot that keeps up its SOTA, and goes dark before its Noise is loud."""
    return _choose(match, cares=True)


def careless(match: Match) -> Command:
    """The downtime bot that spends nothing on SOTA, never goes dark, and takes Noise when that is cheaper."""
    return _choose(match, cares=False)


def _choose(match: Match, cares: bool) -> Command:
    world, prompt = match.world, match.prompt
    assert prompt is not None
    match prompt:
        case JobBoard(offers):
            return Take(max(range(len(offers)), key=lambda k: _offer_worth(world, offers[k])))
        case Meeting(patron):
            return LetCredSpeak(max(crew(world), key=lambda agent: _street(world, agent)), patron)
        case CallToArms():
            return Fight(war_chest(world))
        case Facing():
            affordable = (each for each in prompt.candidates(world) if isinstance(each, Decide))
            return max(affordable, key=lambda each: _choice_worth(world, prompt, each.choice, cares))
        case Downtime() | Briefing():
            errands = _prudent_plan(world) if cares else _careless_plan(world)
            plan = itertools.chain(_preparations(match, cares), errands if isinstance(prompt, Downtime) else ())
            return next(each for each in itertools.chain(plan, (MoveOn(), Go())) if match.check(each) is None)
    return prompt.candidates(world)[0]


def _offer_worth(world: World, offer: s.Offer) -> float:
    """In steps of risk."""
    return 0.6 * len(offer.pitch.loot) + 0.3 * pay(world, offer) - offer.job.risk.rank - 0.4 * len(offer.rivals)


def _effects_worth(world: World, effects: Effects, agent: int, cares: bool) -> float:
    """In Credit."""
    own = effects.credit + 0.6 * effects.experience - 1.5 * effects.wound
    own += cares * (-effects.noise - bool(effects.hot) - (effects.sota is False))
    table = 3 * effects.twist.delay + effects.twist.tip - 2 * len(effects.twist.guards)
    table -= 4 * (effects.twist.reinforcements + effects.twist.drill)
    loot = 2.5 * (len(effects.loot) - effects.takes_loot)
    rivals = 4 * (bool(effects.settles) - bool(effects.rival))
    return own * len(affected(world, effects, agent)) + effects.paydata + table + loot + rivals


def _choice_worth(world: World, facing: Facing, index: int, cares: bool) -> float:
    choice = facing.dilemma.choices[index]
    parts = [choice.effects, *([choice.later.effects] if choice.later else [])]
    return sum(_effects_worth(world, effects, facing.agent, cares) for effects in parts)


def _preparations(match: Match, cares: bool) -> Iterator[Command]:
    """Picks, promotions and loot. The perks are as good as each other, so the campaign's seed chooses."""
    world = match.world
    for entity in crew(world):
        if picking := world.find(entity, Picking):
            cheap = max(picking.ways(), key=lambda picks: sum(each in CARELESS_PICKS for each in picks))
            yield usual_picks(world, entity) if cares else Choose(entity, cheap)
        if perks := perks_on_offer(world, entity):
            (face,), _ = Dice(abs(match.dice.seed), -entity - 100 * list(Perk).index(perks[0])).roll((len(perks),))
            yield Promote(entity, perks[face - 1])
        yield from (Carry(entity, loot) for loot in stashed(world))


def _street(world: World, agent: int) -> int:
    return STATS[world.get(agent, Agent).protocol][Stat.STREET]


def _side_jobs(world: World, agents: list[int]) -> Iterator[Command]:
    """Side jobs to try, for the first agent who knows the book already, or else the first of all."""
    order = sorted(agents, key=lambda each: world.get(each, Agent).sheet is None)
    for job in world.get(CAMPAIGN, s.Catalogue).side_jobs:
        yield from (TakeSideJob(agent, job.act) for agent in order)


def _prudent_plan(world: World) -> Iterator[Command]:
    team, held = {each: world.get(each, Agent) for each in crew(world)}, tuple(p.name for p in paydata(world))
    yield RollUpkeep()
    for entity in sorted(team, key=lambda each: -_street(world, each)):
        agenda, agent = world.get(entity, Agenda), team[entity]
        if _street(world, entity) > 0 and agent.noise < 3 and agenda.slots == 2:
            yield FindABuyer(entity, held[:2])
    for entity, agent in team.items():
        hacks = STATS[agent.protocol][Stat.HACK] + agent.ghost
        if agent.noise >= (2 if hacks >= 0 and agent.credit >= 0 else 3) and agent.credit > LEAST_CREDIT:
            yield DarkAndSilent(entity)
        if agent.credit + world.get(entity, Agenda).boost + agent.forward >= 1 and agent.noise < 3:
            yield from (BurnCredit(entity, kit) for kit in SHOPPING)
    quiet = [entity for entity, agent in team.items() if agent.noise < 3]
    yield from _side_jobs(world, sorted(quiet, key=lambda each: team[each].noise))


def _careless_plan(world: World) -> Iterator[Command]:
    team, held = {each: world.get(each, Agent) for each in crew(world)}, tuple(p.name for p in paydata(world))
    for entity, agent in team.items():
        if (plan := Plan(agent.contracts, 0)) != plan_of(world, entity):
            yield SetPlan(entity, plan)
    yield RollUpkeep()
    for entity, agent in sorted(team.items(), key=lambda row: len(row[1].kit)):
        deck = Kit.OVERCLOCK if agent.protocol is Protocol.SPLICER else Kit.BELT_FEED
        if wanted := [kit for kit in (Kit.WEAVE, deck) if kit not in agent.kit]:
            if world.get(entity, Agenda).slots and not world.get(entity, Agenda).boost:
                yield OpenMarket(entity, held[:1])
            yield from [BurnCredit(entity, wanted[0])] * (agent.credit >= 0)
    yield from _side_jobs(world, list(team))
