# PyInstaller's recipe. It runs in a folder that also holds the launcher and the icons.
import sys

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from game import __version__

UNUSED = ["tkinter", "ssl", "_ssl", "_hashlib", "sqlite3", "readline", "curses", "setuptools", "PIL.AvifImagePlugin"]
UNUSED += ["zstandard._cffi", "zstandard.backend_cffi"]
found = Analysis(
    ["launcher.py"],
    datas=collect_data_files("game", excludes=["**/*.pot"]),
    hiddenimports=[*collect_submodules("game"), *collect_submodules("reportlab.pdfbase")],
    excludes=UNUSED,
    # These two are under the LGPL, so they stay ordinary files that a player can replace.
    module_collection_mode={"pygame": "py", "pytmx": "py"},
)
# ReportLab's own fonts are never used, and one is under the GPL.
datas = [each for each in found.datas if not each[0].replace("\\", "/").startswith("reportlab/fonts/")]
# Every Linux has its own, which its graphics and sound drivers need. This machine's would ask for a newer glibc.
binaries = [each for each in found.binaries if each[0] not in ("libstdc++.so.6", "libgcc_s.so.1")]
modules, options = PYZ(found.pure), {"exclude_binaries": True, "upx": False}

if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    facts = {
        "ProductName": "Hardwired",
        "FileDescription": "Hardwired",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "LegalCopyright": "See LICENSE.txt and NOTICE.txt",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    kids = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])]
    options |= {"icon": "hardwired.ico", "version": info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), kids)}

programs = [EXE(modules, found.scripts, name="hardwired", console=sys.platform != "darwin", **options)]
if sys.platform == "win32":
    programs.append(EXE(modules, found.scripts, name="Play Hardwired", console=False, **options))
folder = COLLECT(*programs, binaries, datas, name="Hardwired", upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name="Hardwired.app", icon="hardwired.icns", version=__version__)
