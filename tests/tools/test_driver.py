import os
import subprocess
import sys

SCRIPT = """
import signal
from tools.driver import Driver
ui = Driver()
print("open", flush=True)
signal.raise_signal(signal.SIGTERM)
print("went on")
"""


def test_a_request_to_terminate_ends_the_script_and_not_just_its_game(request):
    plain = {name: value for name, value in os.environ.items() if name != "SDL_NO_SIGNAL_HANDLERS"}
    command = [sys.executable, "-c", SCRIPT]
    ran = subprocess.run(command, cwd=request.config.rootpath, env=plain, capture_output=True, text=True)
    assert ran.returncode and ran.stdout.split()[-1] == "open"
