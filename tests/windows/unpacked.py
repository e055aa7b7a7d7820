"""The zip for Windows, unpacked once, in a folder with a name in another script."""

import atexit
import shutil
import tempfile
import zipfile
from pathlib import Path

from harness import ROOT

HOME = Path(tempfile.mkdtemp(prefix="Скарп "))
atexit.register(shutil.rmtree, HOME)
PACKAGE = max((ROOT / "dist").glob("*windows*.zip"), key=lambda path: path.stat().st_mtime)
zipfile.ZipFile(PACKAGE).extractall(HOME)
FOLDER = next(HOME.iterdir())
PROGRAM = FOLDER / "scarp.exe"
