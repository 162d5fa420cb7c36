"""How a firefight changes an attack on an agent (C30, C31, C33, C35, C39)."""

from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Faces, Frames, Match, Roll, Step
from game.engine.world import World
from game.rules.skirmish.firefight.components import Stance
from game.rules.skirmish.firefight.events import Incidental
from game.rules.skirmish.firefight.terms import EVEN_CHANCE
from game.rules.skirmish.roster import is_down
from game.rules.skirmish.units.casualties import Wound, note_hit

_NO_STANCE = Stance()


def stance(world: World, model: int) -> Stance:
    return world.find(model, Stance) or _NO_STANCE


def is_covered(world: World, ally: int) -> bool:
    return any(each.covering == ally and not is_down(world, agent) for agent, each in world.all(Stance))


def is_incidental(world: World, target: int) -> bool:
    """Whether the next ranged attack on the target is incidental fire."""
    own = stance(world, target)
    return is_covered(world, target) or own.incidental or own.ticks > 0


def use_tick(world: World, target: int) -> None:
    """Use up a tick, as each ranged attack does whether or not it hits."""
    if (own := stance(world, target)).ticks:
        world.put(target, replace(own, ticks=own.ticks - 1))


@record("firefight.use_tick")
class UseTick(Step):
    target: int

    def run(self, match: Match) -> Frames:
        use_tick(match.world, self.target)
        return ()


def break_cover(world: World, model: int) -> None:
    """What Get Down gave ends when the agent moves or attacks."""
    if (own := stance(world, model)).safe or own.unseen:
        world.put(model, replace(own, safe=False, unseen=False))


def harm_share(world: World, target: int) -> float:
    """Of the ranged hits that get past its defence, the share that wound. For bots, which need it fast."""
    if not world.all(Stance):
        return 1
    return 0 if stance(world, target).safe else (EVEN_CHANCE - 1) / 6 if is_incidental(world, target) else 1


@record("firefight.incidental_roll")
class IncidentalRoll(Roll):
    wound: Wound

    def dice(self) -> Faces:
        return (6,)

    def branch(self, faces: Faces) -> bool:
        return faces[0] >= EVEN_CHANCE

    def resolve(self, match: Match, faces: Faces) -> Frames:
        harmless = self.branch(faces)
        match.emit(Incidental(self.wound.model, faces[0], harmless))
        if harmless:
            note_hit(match.world, self.wound.model, self.wound.by, 0)
        return () if harmless else [self.wound]
