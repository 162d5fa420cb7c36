"""Blasts and scatter (W20)."""

from game.engine.codec import record
from game.engine.machine import Faces, Frames, Match, Roll, Step
from game.rules.war.board.hexes import Hex, distance, scattered
from game.rules.war.board.terrain import ground
from game.rules.war.events import Blasted, Scattered
from game.rules.war.units.damage import hurt, if_wiped_out, through_armour
from game.rules.war.units.stats import pieces


def blast_damage(damage: int, pierce: int, armour: int, tiles: int) -> int:
    """A blast's damage at the centre, or one tile from it."""
    return through_armour(damage, pierce, armour) // (2 if tiles else 1)


@record("war.blast")
class Blast(Step):
    tile: Hex
    damage: int
    pierce: int

    def run(self, match: Match) -> Frames:
        match.emit(Blasted(self.tile))
        for victim in pieces(match.world):
            if (tiles := distance(victim.tile, self.tile)) <= 1:
                hurt(match, victim.id, blast_damage(self.damage, self.pierce, victim.stats.armour, tiles))
        return if_wiped_out(match.world)


@record("war.scatter")
class Scatter(Roll):
    blast: Blast

    def dice(self) -> Faces:
        return (12,)

    def resolve(self, match: Match, faces: Faces) -> Frames:
        tile = scattered(self.blast.tile, faces[0], ground(match.world).board.flat)
        match.emit(Scattered(self.blast.tile, faces[0], tile))
        return [Blast(tile, self.blast.damage, self.blast.pierce)]
