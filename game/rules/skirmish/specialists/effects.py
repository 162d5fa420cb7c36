"""What specialists' tricks do to others just now: auras, marks, orders and shields."""

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.components import Offline, Shield, Trooper
from game.rules.skirmish.constants import INCH, RADIUS
from game.rules.skirmish.geometry.shapes import Point, distance_to_segment, segments_cross
from game.rules.skirmish.pool import is_sidelined
from game.rules.skirmish.roster import on_table, range_of, side
from game.rules.skirmish.specialists.records import Laser, Mark, NamedTarget
from game.rules.skirmish.terms import Trait

AURA = 8 * INCH
"""How far a jammer and a captain reach, from edge to edge."""
JAMMED = -2
NAMED = 1
BEHIND_SHIELD = 2 * INCH
"""How far behind a shield-bearer's shield a base is guarded."""


def _by_trait(world: World) -> dict[Trait, list[int]]:
    found: dict[Trait, list[int]] = {}
    for model, trooper in world.all(Trooper):
        for trait in trooper.traits:
            found.setdefault(trait, []).append(model)
    return found


def is_working(world: World, model: int) -> bool:
    """Whether the model's tricks work: it is on the table, and neither stunned nor shut down."""
    return on_table(world, model) and not (is_sidelined(world, model) or world.has(model, Offline))


def working(world: World, trait: Trait) -> list[int]:
    """The models of either side whose trick of that kind works."""
    models = world.derive(_by_trait, Trooper).get(trait)
    return [model for model in models if is_working(world, model)] if models else []


def working_against(world: World, trait: Trait, model: int) -> list[int]:
    return [other for other in working(world, trait) if side(world, other).opposes(side(world, model))]


def is_jammed(world: World, model: int, at: Point | None = None) -> bool:
    """Whether the model is within an enemy jammer's aura, or would be at that point."""
    jammers = working_against(world, Trait.JAMMER, model)
    return any(on_table(world, model) and board.gap(world, model, jammer, at) <= AURA for jammer in jammers)


def has_line(world: World, model: int, target: int, at: Point | None = None) -> bool:
    """Whether a model has the target in sight and in range, or would if the target stood at that point."""
    if not (is_working(world, model) and on_table(world, target)):
        return False
    there = at or board.position(world, target)
    in_range = board.gap(world, target, model, there) <= range_of(world, model)
    return in_range and board.view(world, board.position(world, model), there) is not None


def marksmen_aiming_at(world: World, model: int) -> list[int]:
    """Those whose laser is on the model, and has its line."""
    return [each for each, laser in world.all(Laser) if laser.target == model and has_line(world, each, model)]


def is_marked(world: World, model: int, at: Point | None = None) -> bool:
    """Whether a spotter that has marked the model can still see it, so that its cover is no help."""
    return any(
        mark.target == model
        and side(world, spotter).opposes(side(world, model))
        and has_line(world, spotter, model, at)
        for spotter, mark in world.all(Mark)
    )


def ordered_target(world: World, model: int, at: Point | None = None) -> int | None:
    """Whom a captain has named, if the model is near enough to obey, or would be at that point."""
    for captain, named in world.all(NamedTarget):
        obeys = is_working(world, captain) and side(world, captain) is side(world, model)
        if (
            obeys
            and on_table(world, named.target)
            and (captain == model or board.gap(world, model, captain, at) <= AURA)
        ):
            return named.target
    return None


def bearer_guarding(world: World, target: int, origin: Point) -> int | None:
    """The shield-bearer whose shield stands between a shooter and the target."""
    for bearer in working(world, Trait.SHIELD):
        shield, at = world.find(bearer, Shield), board.position(world, target)
        if (
            shield
            and side(world, bearer) is side(world, target)
            and distance_to_segment(at, shield.left, shield.right) - RADIUS <= BEHIND_SHIELD
            and segments_cross(origin, at, shield.left, shield.right)
        ):
            return bearer
    return None


def parting_biters(world: World, model: int, to: Point) -> list[int]:
    """The hounds that get a free attack if the model moves to that point."""
    hounds = working_against(world, Trait.HOUND, model)
    return [h for h in hounds if board.in_contact(world, model, h) and not board.in_contact(world, model, h, to)]
