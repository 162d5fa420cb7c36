"""Legal squads, rules and force lists drawn by lot, and a bot that tries everything."""

import dataclasses
import random
from collections import defaultdict

from game.engine.machine import Command, Match
from game.rules.campaign.missions import Report
from game.rules.contracts.mission import CrewMember, Homecoming, MissionResult, MissionTerms, Standing
from game.rules.crew import Cause
from game.rules.growth import LOOT_LIMIT, OFFERS, Loot, Perk
from game.rules.skirmish.commands import EndActivation, EndPhase
from game.rules.skirmish.constants import MAX_AGENTS
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.items.catalogue import BAG_ITEMS, SLOT_ITEMS
from game.rules.skirmish.terms import HardPoint, Protocol
from game.rules.skirmish.units.squads import Fitting, Recruit, Squad
from game.rules.war import prompts as war
from game.rules.war.constants import FOR_SALE, STOCK
from game.rules.war.terms import Faction, Upgrade
from game.rules.war.units.forces import LARGEST_LIST, LEAST_LC, Force, stock
from game.session.session import Bot


def random_squad(chance: random.Random) -> Squad:
    def recruit(number: int) -> Recruit:
        protocol = chance.choice(list(Protocol))
        if chance.random() < 0.7:
            return Recruit(
                f"Agent {number}", protocol, tuple(chance.choices(SLOT_ITEMS, k=chance.choice((0, 1, 2, 2))))
            )
        points = tuple(chance.choices(list(HardPoint), k=2))
        bagged = tuple(chance.choices(BAG_ITEMS, k=Fitting(points).capacity))
        return Recruit(f"Agent {number}", protocol, (), Fitting(points, bagged))

    return Squad("By lot", tuple(recruit(number) for number in range(chance.randint(1, MAX_AGENTS))))


def random_perks(chance: random.Random, protocol: Protocol) -> tuple[Perk, ...]:
    """One perk of each rank."""
    return tuple(map(chance.choice, OFFERS[protocol].values()))


def random_veterans(chance: random.Random, mission: str, seed: int) -> MissionTerms:
    """A campaign's terms for a mission: an agent of each protocol at the top rank, with loot, and a crate."""
    standings = (
        Standing(perks=random_perks(chance, each), loot=tuple(chance.sample(list(Loot), LOOT_LIMIT)))
        for each in Protocol
    )
    crew = (CrewMember(str(each), each, None, own) for each, own in zip(Protocol, standings, strict=True))
    return MissionTerms(mission, seed, tuple(crew), loot=(chance.choice(list(Loot)),))


def random_rules(chance: random.Random) -> HouseRules:
    return HouseRules(*(chance.random() < 0.5 for _ in dataclasses.fields(HouseRules)))


def random_force(chance: random.Random, lc: int, room: int) -> Force:
    """A random force list. Things are bought at random, and each is put back if it makes the list illegal."""
    faction = chance.choice(list(Faction))
    force = Force("By lot", faction, stock(faction, LEAST_LC).picks[:1])
    for _ in range(2 * LARGEST_LIST):
        index = chance.randrange(len(force.picks))
        (wider,) = chance.choices(
            (
                force.plus(chance.choice(list(STOCK[faction]))),
                force.with_pick(index, force.picks[index].toggled(chance.choice(list(Upgrade)))),
                dataclasses.replace(force, stratagems=(*force.stratagems, chance.choice(FOR_SALE))),
            ),
            (6, 3, 1),
        )
        force = force if wider.fault(lc) or len(wider.picks) > room else wider
    return force


def random_report(chance: random.Random, terms: MissionTerms) -> Report:
    """How a campaign's mission went, without playing it."""
    homes = [Homecoming(chance.random() < 0.4, 1, chance.choice([None, Cause.FRAG])) for _ in terms.crew]
    homes[0] = dataclasses.replace(homes[0], found=terms.loot, revived=chance.random() < 0.3)
    beaten = tuple(rival.key for rival in terms.twists.rivals if chance.random() < 0.4)
    return Report(MissionResult(chance.random() < 0.6, tuple(homes), chance.randrange(2), beaten))


def curious_bot(seed: int) -> Bot:
    """A bot that picks evenly among kinds of command and is slow to stop, so that few games meet the rare ones."""
    chance = random.Random(seed)

    def choose(match: Match) -> Command:
        assert match.prompt is not None
        kinds = defaultdict[tuple[type, object], list[Command]](list)
        for command in match.prompt.proposals(match.world):
            kinds[type(command), getattr(command, "cap", None) or getattr(command, "ability", None)].append(command)
        stops = EndPhase, EndActivation, war.EndPhase
        order = sorted(kinds, key=lambda kind: chance.random() + 0.5 * issubclass(kind[0], stops))
        shuffled = (command for kind in order for command in chance.sample(kinds[kind], len(kinds[kind])))
        return next(command for command in shuffled if match.check(command) is None)

    return choose
