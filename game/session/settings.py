"""What the player has chosen, kept from one launch to the next."""

from pathlib import Path

from game.engine.codec import Record, record
from game.engine.terms import Term
from game.paths import user_root
from game.rules.challenge import Challenge
from game.rules.skirmish.house_rules import HouseRules

REWINDS = 3
"""How many turns of a mission may be taken back, for those who switch that on."""


class Speed(Term):
    NORMAL = "1×"
    DOUBLE = "2×"
    FOURFOLD = "4×"
    INSTANT = "Instant"

    @property
    def rate(self) -> int:
        """How many times faster than usual an animation runs."""
        return {Speed.NORMAL: 1, Speed.DOUBLE: 2, Speed.FOURFOLD: 4, Speed.INSTANT: 10_000}[self]


class OverwatchStyle(Term):
    IN_SIGHT = "Ask when the enemy is in sight"
    ALWAYS = "Ask at every chance"
    FIRE = "Attack without asking"


@record("settings")
class Settings(Record):
    """The player's settings.

    Volumes and the scale are percentages. `keys` pairs a binding with the key that it has been moved to.
    """

    speed: Speed = Speed.NORMAL
    overwatch: OverwatchStyle = OverwatchStyle.IN_SIGHT
    house_rules: HouseRules = HouseRules()
    challenge: Challenge = Challenge.NORMAL
    effects_volume: int = 80
    ambience_volume: int = 60
    music_volume: int = 60
    fullscreen: bool = False
    ui_scale: int = 100
    shake: bool = True
    flashing: bool = True
    idle_motion: bool = True
    rewinds: bool = False
    keys: tuple[tuple[str, str], ...] = ()
    lessons_done: tuple[str, ...] = ()
    units_met: tuple[str, ...] = ()
    muted: bool = False
    language: str = ""
    """A code such as "zh", or nothing for the system's language."""
    window: tuple[int, ...] = ()
    """Where the window was last closed: its left, top, width and height, and then those of all the screens."""

    def __post_init__(self) -> None:
        for volume in (self.effects_volume, self.ambience_volume, self.music_volume):
            if not 0 <= volume <= 100:
                raise ValueError(f"a volume is from 0 to 100, not {volume}")


def settings_file() -> Path:
    return user_root() / "settings.json"
