"""What the player has chosen, kept from one launch to the next."""

from enum import Enum
from pathlib import Path

from game.engine.codec import Record, record
from game.modes.skirmish.components import HouseRules
from game.paths import user_root


class Speed(Enum):
    NORMAL = "1×"
    DOUBLE = "2×"
    FOURFOLD = "4×"
    INSTANT = "Instant"


class OverwatchStyle(Enum):
    IN_SIGHT = "Ask when the enemy is in sight"
    ALWAYS = "Ask at every chance"
    FIRE = "Attack without asking"


@record("settings")
class Settings(Record):
    """Volumes are percentages."""

    speed: Speed = Speed.NORMAL
    overwatch: OverwatchStyle = OverwatchStyle.IN_SIGHT
    house_rules: HouseRules = HouseRules()
    effects_volume: int = 80
    fullscreen: bool = False


def settings_file() -> Path:
    return user_root() / "settings.json"
