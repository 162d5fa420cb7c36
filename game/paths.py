"""Where shipped data and the user's own files live."""

import os
from pathlib import Path

import platformdirs


def data_root() -> Path:
    """The folder that holds maps/, sprites/, sounds/ and fonts/, in a wheel or in a checkout."""
    here = Path(__file__).resolve().parent
    packed = here / "_data"
    return packed if packed.is_dir() else here.parent


def user_root() -> Path:
    """The folder for the user's missions, squads and settings. It may not exist yet."""
    override = os.environ.get("HARDWIRED_HOME")
    return Path(override) if override else platformdirs.user_data_path("hardwired", appauthor=False)


def user_missions() -> Path:
    """The folder for the player's own maps and projects."""
    return user_root() / "missions"
