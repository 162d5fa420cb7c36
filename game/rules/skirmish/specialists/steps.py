"""The specialists' part in the turn: preparing between turns, and laid templates going off."""

import math

from game.engine.codec import record
from game.engine.machine import Frames, Match, Step
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.blasts import blast_hit, blast_hits
from game.rules.skirmish.components import Allegiance, OfUnit, Position, Trooper
from game.rules.skirmish.constants import BLAST_RADIUS, RADIUS
from game.rules.skirmish.defence import Defend
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.quiet import is_quiet
from game.rules.skirmish.roster import on_table, side
from game.rules.skirmish.specialists import tricks
from game.rules.skirmish.specialists.effects import is_working
from game.rules.skirmish.specialists.records import (
    Detonated,
    LaidTemplate,
    Laser,
    Launched,
    Mark,
    NamedTarget,
    TrickUsed,
)
from game.rules.skirmish.terms import Item, Trick
from game.rules.skirmish.units.traits import traits_of
from game.rules.skirmish.units.troopers import spawn_unit

MOST_LAUNCHED = 2
"""How many of the models that one has launched may be on the table at once."""


@record("specialist.prepare")
class Prepare(Step):
    """The step between turns at which specialists show what they will do. In a quiet start only shields turn."""

    def run(self, match: Match) -> Frames:
        world = match.world
        troopers = [model for model, _ in world.all(Trooper)]
        for model in troopers:
            world.drop(model, Laser, Mark, NamedTarget)
        for model in (model for model in troopers if is_working(world, model)):
            for rule in traits_of(world, model):
                if not is_quiet(world) or isinstance(rule, tricks.ShieldBearer):
                    rule.prepare(match, model)
            if not is_quiet(world):
                _launch(match, model)
        return ()


def _launch(match: Match, carrier: int) -> None:
    world = match.world
    if not ((own := world.find(carrier, OfUnit)) and own.unit.launches):
        return
    flying = sum(launched.by == carrier and on_table(world, model) for model, launched in world.all(Launched))
    if flying < MOST_LAUNCHED and (at := board.free_ground(world, board.position(world, carrier))):
        model = spawn_unit(world, own.unit.launches)
        world.put(model, Position(at), Launched(carrier), Allegiance(side(world, carrier)))
        match.emit(TrickUsed(carrier, Trick.LAUNCHED, model))


@record("specialist.detonate")
class Detonate(Step):
    """A laid template goes off as a Frag, whatever has become of whoever laid it."""

    template: int

    def run(self, match: Match) -> Frames:
        laid = match.world.get(self.template, LaidTemplate)
        match.world.drop(self.template, LaidTemplate)
        match.emit(Detonated(laid.at))
        return [Defend(hit) for hit in blast_hits(match.world, laid.by, Item.FRAG, laid.at)]


def template_hits(world: World, model: int, at: Point) -> list[Hit]:
    """The hits that laid templates would score on the model if it stood at that point."""
    over = (laid for _, laid in world.all(LaidTemplate) if math.dist(laid.at, at) - RADIUS <= BLAST_RADIUS)
    return [hit for laid in over if (hit := blast_hit(world, laid.by, Item.FRAG, laid.at, model, at))]
