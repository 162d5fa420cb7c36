"""A mission's medals, as its map gives them."""

from game.engine.codec import Record, record
from game.engine.terms import Term
from game.engine.world import Component, World
from game.rules.skirmish.components import MISSION
from game.translation import tr

MEDALS_A_MISSION = 3


class Feat(Term):
    """The kinds of medal. The value is the title of one that its map does not name."""

    CLEAN = "Everyone Home"
    SWIFT = "Ahead of Schedule"
    UNHURT = "Unscathed"
    UNSEEN = "Never There"
    TAKEDOWNS = "Clean Sweep"
    MERCY = "Light Touch"
    MELEE = "Close Work"
    BLAST = "Demolitions"
    SABOTAGE = "Saboteur"
    HOLD_FIRE = "Hold Your Fire"
    SHORT_HANDED = "Skeleton Crew"
    BOUNTY = "Bounty"
    INTACT = "Not a Scratch"
    THOROUGH = "Thorough"


@record("medal.medal")
class Medal(Record):
    feat: Feat
    count: int = 0
    targets: tuple[int, ...] = ()
    name: str = ""
    """The author's own title."""

    @property
    def title(self) -> str:
        return tr(self.name) or str(self.feat)

    @property
    def key(self) -> str:
        """What the player's files know it by: its title, in no translation."""
        return self.name or str(self.feat.value)


@record("medal.medals")
class Medals(Component):
    medals: tuple[Medal, ...]


def medals_of(world: World) -> tuple[Medal, ...]:
    """A lesson has none, and nor has a save of the first release."""
    found = world.find(MISSION, Medals)
    return found.medals if found else ()
