import itertools
import os
from contextlib import nullcontext, suppress
from datetime import date

import pytest
from hypothesis import HealthCheck, settings

os.environ["LANGUAGE"] = "en"
os.environ.update(
    SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1", SDL_NO_SIGNAL_HANDLERS="1"
)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.conformance", "tests.skirmish.table", "tests.solo.desk")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's own files."""
    monkeypatch.setenv("HARDWIRED_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def indexer(monkeypatch):
    """Each renaming is refused at first, as it is on Windows while another program looks at the file."""
    real, tries = os.replace, itertools.count(1)

    def held(source, target):
        if next(tries) % 2:
            raise PermissionError(13, "Access is denied")
        real(source, target)

    for name in ("replace", "rename"):
        monkeypatch.setattr(os, name, held)


@pytest.fixture
def today(monkeypatch):
    """One fixed date for the daily job and the daily run, so that no test depends on the day or meets midnight."""

    class Fixed(date):
        @classmethod
        def today(cls):
            return date(2069, 10, 1)

    for module in ("content.daily", "ui.modes.dive.menu", "ui.modes.skirmish.menus.briefing"):
        monkeypatch.setattr(f"game.{module}.date", Fixed)
    return Fixed.today()


@pytest.fixture
def in_chinese(monkeypatch):
    # The language is chosen on import, which must follow the setting of LANGUAGE above.
    from game import translation

    monkeypatch.setattr(translation, "_catalogue", None)
    translation.use_language(["zh"])


@pytest.fixture
def link():
    """Makes a symbolic link, or skips the test where none can be made."""

    def link(path, target):
        with suppress(OSError) if os.name == "nt" else nullcontext():
            path.symlink_to(target, target.is_dir())
        if not path.is_symlink():
            pytest.skip("Wine 8 makes no symbolic links, and Windows only in developer mode")

    return link


def pytest_addoption(parser):
    parser.addoption("--soak", type=int, default=0, help="how many games the random tests play, for a long run")


def pytest_collection_modifyitems(config, items):
    for item in items if config.getoption("--soak") else ():
        item.add_marker(pytest.mark.timeout(0))


@pytest.fixture
def soak(request):
    """0 for the usual short run."""
    return request.config.getoption("--soak")


@pytest.fixture
def display():
    """Pictures are converted to a display's format, though none is shown."""
    import pygame

    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1, 1))
