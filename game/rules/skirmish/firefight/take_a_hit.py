"""Take a Hit (C40-C42), at the end of the H-SEC Phase."""

from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Faces, Frames, Match, Roll, Step
from game.engine.world import World
from game.rules.crew import Kit
from game.rules.moves import Bonus, Check, Grade, GradedRoll, one_of
from game.rules.skirmish import components as c
from game.rules.skirmish.board import position
from game.rules.skirmish.events import Dropped
from game.rules.skirmish.firefight.components import OffBalance, Rattled, Struck
from game.rules.skirmish.firefight.events import Befell, Rolled
from game.rules.skirmish.firefight.terms import EVEN_CHANCE, WEAVE, HitResult, MoveName
from game.rules.skirmish.noise import has_kit
from game.rules.skirmish.objectives.status import Judge
from game.rules.skirmish.roster import assets_of, is_down, on_table, packages_of
from game.rules.skirmish.terms import Item, Setback
from game.rules.skirmish.units.casualties import Heal, Wound, settle_death
from game.rules.skirmish.units.drone_links import cut_link, fragile_links
from game.rules.skirmish.units.inventory import lose
from game.translation import tr_later


def hit_check(world: World, agent: int, harm: int) -> Check:
    return Check.of(Bonus(tr_later("Harm"), harm), Bonus(Kit.WEAVE.value, WEAVE * has_kit(world, agent, Kit.WEAVE)))


@record("firefight.take_hits")
class TakeHits(Step):
    def run(self, match: Match) -> Frames:
        world, frames = match.world, list[HitRoll | Settle]()
        for agent, struck in world.all(Struck):
            if on_table(world, agent):
                frames += [HitRoll(agent, struck, hit_check(world, agent, struck.harm)), Settle(agent)]
            else:
                world.drop(agent, Struck)
        return [*frames, Judge()] if frames else ()


@record("firefight.hit_roll")
class HitRoll(GradedRoll):
    """The roll of Take a Hit. Here a high roll is the bad one."""

    agent: int
    struck: Struck
    check: Check

    def resolve(self, match: Match, faces: Faces) -> Frames:
        world, agent, grade = match.world, self.agent, self.check.grade(faces)
        match.emit(Rolled(agent, MoveName.TAKE_A_HIT, self.check, faces))
        if grade is Grade.MISS:
            return [Trade(agent)] if self.struck.harm else ()
        if is_down(world, agent):
            return ()
        if grade is Grade.WEAK:
            return [Minor(agent)]
        options = (
            (Befall(agent, HitResult.OUT_OF_ACTION), not world.has(agent, c.Sidelined)),
            (Befall(agent, HitResult.HARD_HIT), True),
            (Minor(agent, 2), len(_minors(world, agent)) > 1),
        )
        return one_of([option for option, matters in options if matters])


@record("firefight.trade")
class Trade(Roll):
    """Whether the Controller gives back a wound for a minor result."""

    agent: int

    def dice(self) -> Faces:
        return (6,)

    def branch(self, faces: Faces) -> bool:
        return faces[0] >= EVEN_CHANCE

    def resolve(self, match: Match, faces: Faces) -> Frames:
        return [Befall(self.agent, HitResult.GRAZE), Minor(self.agent)] if self.branch(faces) else ()


def _minors(world: World, agent: int) -> dict[HitResult, list["Befall"]]:
    """The minor results that would change something, and each way in which they could."""
    items = dict.fromkeys(world.get(agent, c.Gear).items)
    tended = [*fragile_links(world, agent), *assets_of(world, agent), *[agent] * world.has(agent, c.Watching)]
    ways = {
        HitResult.FOOTING: [Befall(agent, HitResult.FOOTING)] * (not world.has(agent, OffBalance)),
        HitResult.GRIP: [Befall(agent, HitResult.GRIP, package) for package in packages_of(world, agent)]
        or [Befall(agent, HitResult.GRIP, item=item) for item in items],
        HitResult.TRACK: [Befall(agent, HitResult.TRACK, thing) for thing in tended],
        HitResult.WRECKED: [Befall(agent, HitResult.WRECKED, item=item) for item in items],
        HitResult.RATTLED: [Befall(agent, HitResult.RATTLED)] * (not world.has(agent, Rattled)),
    }
    return {mishap: found for mishap, found in ways.items() if found}


@record("firefight.minor")
class Minor(Step):
    """Roll `count` different minor results, none of them `besides`."""

    agent: int
    count: int = 1
    besides: HitResult | None = None

    def run(self, match: Match) -> Frames:
        open_now = (mishap for mishap in _minors(match.world, self.agent) if mishap is not self.besides)
        return one_of([MinorOf(self.agent, mishap, self.count > 1) for mishap in open_now])


@record("firefight.minor_of")
class MinorOf(Step):
    agent: int
    mishap: HitResult
    and_another: bool

    def run(self, match: Match) -> Frames:
        ways = _minors(match.world, self.agent)[self.mishap]
        return [*one_of(ways), *[Minor(self.agent, 1, self.mishap)] * self.and_another]


@record("firefight.befall")
class Befall(Step):
    """Apply a result of Take a Hit.

    `thing` is the package, drone or asset that is lost, or the agent itself for its Overwatch.
    """

    agent: int
    mishap: HitResult
    thing: int | None = None
    item: Item | None = None

    def run(self, match: Match) -> Frames:
        world, agent = match.world, self.agent
        match.emit(Befell(agent, self.mishap, self.item))
        match self.mishap:
            case HitResult.HARD_HIT:
                return [Wound(agent, world.get(agent, Struck).by)]
            case HitResult.GRAZE:
                return [Heal(agent)]
            case HitResult.OUT_OF_ACTION:
                world.put(agent, c.Sidelined(Setback.OUT_OF_ACTION))
            case HitResult.FOOTING:
                world.put(agent, OffBalance())
            case HitResult.RATTLED:
                world.put(agent, Rattled())
            case HitResult.TRACK:
                self._lose_track(match, self.thing or agent)
            case _:
                self._let_go(match)
        return ()

    def _lose_track(self, match: Match, thing: int) -> None:
        if asset := match.world.find(thing, c.Asset):
            match.world.put(thing, replace(asset, escort=None))
        match.world.drop(thing, c.Watching)
        cut_link(match, thing)

    def _let_go(self, match: Match) -> None:
        world, at = match.world, position(match.world, self.agent)
        if self.item:
            lose(world, self.agent, self.item)
        if self.mishap is HitResult.GRIP:
            dropped = self.thing or world.spawn(c.Name(str(self.item)))
            world.put(dropped, c.Pickup(self.item) if self.item else c.Package(taken=True), c.Position(at))
            match.emit(Dropped(dropped, at))


@record("firefight.settle")
class Settle(Step):
    agent: int

    def run(self, match: Match) -> Frames:
        settle_death(match, self.agent)
        return ()
