"""Bots for everything between missions. They differ only in whether they care about Noise and SOTA."""

from collections.abc import Iterator

from game.engine.machine import Command, Match
from game.engine.world import World
from game.rules.campaign import state as s
from game.rules.campaign.constants import LEAST_CREDIT, MOST_CREDIT
from game.rules.campaign.downtime.prompt import Downtime, MoveOn, pay
from game.rules.campaign.downtime.side_jobs import TakeSideJob
from game.rules.campaign.downtime.time_slots import BurnCredit, DarkAndSilent, FindABuyer, OpenMarket
from game.rules.campaign.downtime.upkeep import MaintainSota, Work
from game.rules.campaign.moves import Choose, Choosing
from game.rules.campaign.offers import JobBoard, LetCredSpeak, Meeting, Take
from game.rules.campaign.state import CAMPAIGN, Agenda, Agent, crew, paydata
from game.rules.campaign.terms import Option
from game.rules.campaign.war import CallToArms, Fight, war_chest
from game.rules.crew import STATS, Kit, Protocol, Stat

SHOPPING = (Kit.DAMPER, Kit.WEAVE)
"""Two pieces, since a third makes upkeep dearer."""
SURE_UPKEEP = 3
"""The modifier at which Maintain SOTA hits eleven times in twelve."""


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
            return Take(min(range(len(offers)), key=lambda k: (offers[k].job.risk.rank, -pay(world, offers[k]))))
        case Meeting(patron):
            return LetCredSpeak(max(crew(world), key=lambda agent: _street(world, agent)), patron)
        case CallToArms():
            return Fight(war_chest(world))
        case Choosing():
            picks = (each for each in prompt.candidates(world) if isinstance(each, Choose))
            return max(picks, key=lambda pick: _worth(world.get(prompt.move.agent, Agent), pick.options, cares))
        case Downtime():
            plan = _prudent_plan(world) if cares else _careless_plan(world)
            return next((move for move in plan if match.check(move) is None), MoveOn())
    return prompt.candidates(world)[0]


def _street(world: World, agent: int) -> int:
    return STATS[world.get(agent, Agent).protocol][Stat.STREET]


def _worth(agent: Agent, options: tuple[Option, ...], cares: bool) -> float:
    """What a choice of options is worth, in Credit."""
    if not cares:
        return sum(each in (Option.BE_HEARD, Option.BETTER_PRICE, Option.RELIABLE) for each in options)
    lost = range(agent.noise, max(agent.noise - options.count(Option.QUIETER), 0), -1)
    worths = {
        Option.UNTRACED: 0.9 * (agent.hot and agent.noise > len(lost)),
        Option.THRIFT: 1,
        Option.DISCREET: 1.5 if agent.noise else 0.5,
        Option.BETTER_PRICE: 1,
        Option.PAY: 1,
        Option.RELIABLE: 1,
    }
    return sum(0.4 + 0.4 * segment for segment in lost) + sum(worths.get(each, 0) for each in options)


def _side_jobs(world: World, agents: list[int]) -> Iterator[Command]:
    """Side jobs to try, for the first agent who knows the book already, or else the first of all."""
    order = sorted(agents, key=lambda each: world.get(each, Agent).sheet is None)
    for job in world.get(CAMPAIGN, s.Catalogue).side_jobs:
        yield from (TakeSideJob(agent, job.act) for agent in order)


def _prudent_plan(world: World) -> Iterator[Command]:
    team, held = {each: world.get(each, Agent) for each in crew(world)}, tuple(p.name for p in paydata(world))
    for entity, agent in team.items():
        yield Work(
            entity, agent.contracts[: 0 if agent.noise >= 3 and agent.credit > 1 else MOST_CREDIT - agent.credit]
        )
    for entity in sorted(team, key=lambda each: -_street(world, each)):
        agenda, agent = world.get(entity, Agenda), team[entity]
        if _street(world, entity) > 0 and agent.noise < 3 and agenda.slots == 2 and not agenda.maintained:
            yield FindABuyer(entity, held[:2])
    for entity, agent in team.items():
        wanted = SURE_UPKEEP + agent.sota_rating - world.get(entity, Agenda).boost
        yield MaintainSota(entity, max(min(wanted, agent.credit), 0))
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
        yield Work(entity, agent.contracts)
        yield MaintainSota(entity, 0)
    for entity, agent in sorted(team.items(), key=lambda row: len(row[1].kit)):
        deck = Kit.OVERCLOCK if agent.protocol is Protocol.SPLICER else Kit.BELT_FEED
        if wanted := [kit for kit in (Kit.WEAVE, deck) if kit not in agent.kit]:
            if world.get(entity, Agenda).slots and not world.get(entity, Agenda).boost:
                yield OpenMarket(entity, held[:1])
            yield from [BurnCredit(entity, wanted[0])] * (agent.credit >= 0)
    yield from _side_jobs(world, list(team))
