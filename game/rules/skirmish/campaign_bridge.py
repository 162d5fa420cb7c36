"""The skirmish's side of its contract with a campaign: the crew on the table, and what comes back (C8, C43)."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from game.engine.machine import Event, Match
from game.engine.world import World
from game.rules.contracts.mission import CrewMember, Homecoming, MissionResult, MissionTerms
from game.rules.crew import Kit
from game.rules.growth import Loot
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.ai.pathfinding import field_to
from game.rules.skirmish.campaign_twists import add_twists, guard_post, middle, rivals_down
from game.rules.skirmish.challenge import set_challenge
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.diving.records import Netcat, netcat_of
from game.rules.skirmish.diving.system_commands import DispatchRoll
from game.rules.skirmish.firefight.components import Belt
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.growth.catalogue import give_abilities
from game.rules.skirmish.growth.fallen import casualty_of
from game.rules.skirmish.growth.records import Abilities, BackUp, Crate
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.noise import Noisy, Operative, Posted, posted_tiers
from game.rules.skirmish.objectives.steps import fate
from game.rules.skirmish.phases import new_match
from game.rules.skirmish.previews.tally import Tally
from game.rules.skirmish.roster import holder, on_table, squad, turn
from game.rules.skirmish.terms import Body, Fate, Goal, Side, Status
from game.rules.skirmish.units.squads import DEFAULT_SQUAD, Recruit, Squad, spawn_agent
from game.rules.skirmish.units.troopers import spawn_trooper
from game.translation import tr

CACHE_SECURITY = 1
CACHE_WALK = 16 * INCH
CACHE_ROOM = 3 * INCH
CRATE_WALK = 12 * INCH
CRATE_PULL = 0.4
"""How much a crate keeps to the middle of the table, where a crew is likely to pass."""


def recruit_of(member: CrewMember) -> Recruit:
    usual = next(recruit for recruit in DEFAULT_SQUAD.recruits if recruit.protocol is member.protocol)
    chosen = member.loadout if isinstance(member.loadout, Recruit) else usual
    return replace(chosen, name=member.name, protocol=member.protocol)


def squad_of(terms: MissionTerms) -> Squad:
    return Squad(tr("The crew"), tuple(map(recruit_of, terms.crew)))


def rules_of(terms: MissionTerms) -> HouseRules:
    return HouseRules(firefight_moves=True, brave_by_picks=terms.brave_by_picks, deep_dives=True)


def kept_table(terms: MissionTerms) -> World:
    """The table that the terms hold, with the crew as it now is."""
    world = World(terms.table)
    for agent, member in zip(squad(world), terms.crew, strict=True):
        spawn_agent(world, recruit_of(member), Side.AGENTS, agent)
    return world


def crewed_match(world: World, terms: MissionTerms) -> Match:
    """Start a campaign's mission. `world` is the mission as it is set up for `squad_of` and `rules_of`."""
    for agent, member in zip(squad(world), terms.crew, strict=True):
        _equip(world, agent, member)
    if not any(objective.optional and objective.paydata for _, objective in world.all(c.Objective)):
        _hide_cache(world)
    for loot in terms.loot:
        world.spawn(c.Name(tr("Loot crate")), Crate(loot), c.Position(_hiding_place(world, CRATE_WALK, CRATE_PULL)))
    for tier in posted_tiers(world):
        if post := guard_post(world):
            world.put(spawn_trooper(world, tier, Body.HUMAN), *post, Posted())
    add_twists(world, terms.twists)
    set_challenge(world, terms.challenge)
    match = new_match(world, terms.seed)
    if terms.careful:
        match.stack.append(DispatchRoll())
    return match


def _equip(world: World, agent: int, member: CrewMember) -> None:
    own = member.standing
    world.put(agent, Operative(own))
    give_abilities(world, agent, own)
    world.put(agent, replace(world.get(agent, c.Wounds), taken=own.wounds), *[Belt()] * (Kit.BELT_FEED in own.kit))


def _hiding_place(world: World, walk_in: int, pull: float = 0) -> Point:
    """A spot in cover, clear of all else, about that far from the crew."""
    agent, taken = squad(world)[0], [found.at for _, found in world.all(c.Position)]
    spots = board.ground(world).standing_room.cover_spots
    spots = [at for at in spots if all(math.dist(at, other) > CACHE_ROOM for other in taken)]
    spots += filter(None, [board.free_ground(world, middle(world)), board.free_ground(world, taken[0])])
    walks = field_to(world, agent, [board.position(world, agent)]).costs(spots)
    pairs = zip(walks, spots, strict=True)
    return min((abs(walk - walk_in) + pull * math.dist(at, middle(world)), at) for walk, at in pairs)[1]


def _hide_cache(world: World) -> None:
    """Each mission offers one optional Paydata (C26), so a map with none gets a terminal, a fair walk in."""
    at = _hiding_place(world, CACHE_WALK)
    cache = world.spawn(c.Name(tr("Data cache")), c.Position(at), c.Terminal(CACHE_SECURITY, 1))
    world.spawn(c.Objective(Goal.HACK, tr("Hack the data cache"), (cache,), optional=True, paydata=1))


def is_lost(world: World, agent: int) -> bool:
    """Whether the agent is down, or was left behind when the time ran out (H49).

    If the job falls apart sooner, the crew scatters. A fallen agent shares the luck of whoever carries it.
    """
    if (casualty := casualty_of(world, agent)) and (carrier := holder(world, casualty)):
        return is_lost(world, carrier)
    stranded = bool(world.all(c.Exit)) and turn(world) >= world.get(c.MISSION, c.Mission).turns
    return fate(world, agent) is Fate.DOWN or (stranded and on_table(world, agent))


def result_of(world: World, events: Iterable[Event]) -> MissionResult:
    """The result of a mission that is over."""
    takedowns = Tally(world, events).takedowns

    def homecoming(agent: int) -> Homecoming:
        netcat, noisy = netcat_of(world, agent), world.find(agent, Noisy)
        cause = noisy.cause if noisy else None
        fell, brought = is_lost(world, agent), Counter(world.get(agent, Operative).standing.loot)
        # A mission that was saved before there was loot has no abilities.
        held = Counter(
            each for each in (world.find(agent, Abilities) or Abilities(())).held if isinstance(each, Loot)
        )
        return Homecoming(
            fell,
            takedowns[agent],
            cause,
            netcat.wiped,
            netcat.destroyed,
            netcat.skill,
            used=tuple((brought - held).elements()),
            found=() if fell else tuple((held - brought).elements()),
            revived=world.has(agent, BackUp),
            carried_out=not fell and fate(world, agent) is Fate.DOWN,
        )

    earned = sum(step.paydata for _, step in world.all(c.Objective) if step.status is Status.MET)
    copied = sum(netcat.paydata + netcat.downloaded for _, netcat in world.all(Netcat))
    won = world.get(c.MISSION, c.Result).ending.won
    return MissionResult(won, tuple(map(homecoming, squad(world))), earned + copied, rivals_down(world))
