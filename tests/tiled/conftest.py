import os
import shutil
import subprocess

import pytest


@pytest.fixture(scope="session")
def tiled_tool(tmp_path_factory):
    """Runs `tiled` or `tmxrasterizer`. They may be missing on a developer's machine, but not in CI."""
    if not shutil.which("tmxrasterizer") and not os.environ.get("CI"):
        pytest.skip("Tiled is not installed")
    scratch = str(tmp_path_factory.mktemp("tiled"))
    env = os.environ | dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), scratch)

    def run(*command):
        env.update(QT_QPA_PLATFORM="offscreen", LC_ALL="C.UTF-8")
        done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stderr

    return run
