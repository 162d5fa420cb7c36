"""A Python to build or test with: this machine's, or conda-forge's for Linux or for Windows under Wine."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

VERSION = "3.12"
HOST = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
OLDEST_WHEELS = "x86_64-manylinux_2_28"
"""NumPy and Pillow have no wheels for an older glibc."""


class CannotBuild(Exception):
    """Something that the build needs is not here. The message says what."""


@dataclass
class Python:
    command: list[str]
    install_options: list[str]
    """What tells `uv pip install` where its packages go."""
    environment: dict[str, str] = field(default_factory=dict)
    conda: Path | None = None
    """Its folder, if it is conda-forge's."""

    def install(self, project: Path, *others: str, with_dev: bool = False) -> None:
        """Install the project, at its locked versions, and any other packages."""
        export = ["uv", "export", "--frozen", "--no-hashes", "--no-emit-project", *["--no-dev"] * (not with_dev)]
        locked = subprocess.run(export, cwd=project, check=True, capture_output=True).stdout
        install = ["uv", "pip", "install", "--quiet", "--link-mode", "copy", *self.install_options, "-r", "-"]
        subprocess.run([*install, *[str(project)] * (not with_dev), *others], input=locked, check=True)

    def run(self, *arguments: str, cwd: Path) -> None:
        """Run it, and raise CalledProcessError if it fails. Under Wine its output must go to a pipe."""
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        with subprocess.Popen(
            [*self.command, *arguments],
            cwd=cwd,
            env=inherited | self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            for line in process.stdout or ():
                print(line.decode(errors="replace"), end="", flush=True)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, process.args)


def _need(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        raise CannotBuild(f"it needs {' and '.join(missing)} on the PATH: see docs/bundles.md")


def _from_conda(folder: Path, platform: str) -> Path:
    create = ["micromamba", "create", "-q", "-y", "--platform", platform, "-p", str(folder), "-c", "conda-forge"]
    if not (folder / "conda-meta").is_dir():
        subprocess.run([*create, f"python={VERSION}"], check=True)
    return folder


def _own(work: Path) -> Python:
    subprocess.run(["uv", "venv", "--quiet", "--python", sys.executable, work / "python"], check=True)
    program = str(work / "python" / ("Scripts/python.exe" if HOST == "windows" else "bin/python"))
    return Python([program], ["--python", program])


def _for_old_linux(work: Path) -> Python:
    """conda-forge builds for glibc 2.17, and brings its own libraries in place of this machine's newer ones."""
    folder = _from_conda(work / "python", "linux-64")
    program = str(folder / "bin" / "python")
    options = ["--python", program, "--python-platform", OLDEST_WHEELS]
    return Python([program], options, {"LD_LIBRARY_PATH": str(folder / "lib")}, folder)


def windows_path(path: Path) -> str:
    """An absolute path as a program under Wine must spell it."""
    return f"Z:{path}".replace("/", "\\")


def under_wine(work: Path) -> Python:
    _need("micromamba", "wine")
    folder = _from_conda(work / "python", "win-64")
    # Wine 8 lacks a call that this module makes, and Python does without it.
    (folder / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)
    packages = folder / "Lib" / "site-packages"
    # Nor has it CopyFile2.
    (packages / "sitecustomize.py").write_text("import _winapi\n\ndel _winapi.CopyFile2\n", encoding="utf-8")
    environment = {
        "WINEPREFIX": str(work / "wine"),
        "WINEDEBUG": "-all",
        "WINEPATH": windows_path(folder / "Library" / "bin"),
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
    }
    for command in (["wineboot", "-i"], ["winecfg", "-v", "win10"]):
        subprocess.run(["wine", *command], env=os.environ | environment, check=True, stderr=subprocess.DEVNULL)
    options = ["--python-platform", "windows", "--python-version", VERSION, "--target", str(packages)]
    return Python(["wine", str(folder / "python.exe")], options, environment, folder)


def python_for(system: str, work: Path) -> Python:
    _need("uv")
    if system == HOST:
        return _for_old_linux(work) if system == "linux" and shutil.which("micromamba") else _own(work)
    if (system, HOST) == ("windows", "linux"):
        return under_wine(work)
    raise CannotBuild(f"the {system} bundle cannot be built on {HOST}")
