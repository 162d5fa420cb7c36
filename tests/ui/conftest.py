import pytest

from tools.driver import Driver


@pytest.fixture
def ui():
    """The real app, at its title."""
    driver = Driver()
    yield driver
    driver.app.window.destroy()
