"""Games that have installed the packages of dist/, each made once, in a folder outside the checkout."""

import atexit
import functools
import json
import os
import re
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

from harness import BUILD, ROOT

HERE = Path(__file__).resolve().parent
HOME = Path(tempfile.mkdtemp(prefix="scarp games é "))
atexit.register(shutil.rmtree, HOME)


def run(*words, cwd=HOME, **environment):
    settings = {"XDG_DATA_HOME": HOME / "user", "XDG_CONFIG_HOME": HOME / "user",
                "NUGET_PACKAGES": HOME / "nuget", "GODOT_SILENCE_ROOT_WARNING": 1, **environment}
    done = subprocess.run([str(word) for word in words], cwd=cwd, capture_output=True, text=True, timeout=600,
                          stdin=subprocess.DEVNULL,
                          env={**os.environ, **{key: str(value) for key, value in settings.items()}})
    assert done.returncode == 0, f"{words} ended with {done.returncode}\n{done.stdout}\n{done.stderr}"
    return done


def package(pattern):
    return max((ROOT / "dist").glob(pattern), key=lambda path: path.stat().st_mtime)


def seen_in(done):
    found = re.search(r"^seen (.*)", done.stdout, re.MULTILINE)
    assert found, done.stdout + done.stderr
    return json.loads(found[1])


def godot(project, *words, window=False, errors=False):
    """A script that breaks would never quit, so there is a last frame."""
    display = ["--rendering-driver", "opengl3", "--audio-driver", "Dummy"] if window else ["--headless"]
    done = run(*(["xvfb-run", "--auto-servernum"] if window else []), os.environ["GODOT"], *display,
               "--path", project, "--fixed-fps", "60", "--quit-after", "3000", *words, cwd=project)
    complaints = [line for line in done.stderr.splitlines() if re.match("(SCRIPT )?(ERROR|WARNING)", line)
                  and "V-Sync" not in line]
    assert errors or not complaints, done.stderr
    return done


@functools.cache
def godot_game():
    """The demo, with the scripts of godot/."""
    project = Path(tempfile.mkdtemp(dir=HOME))
    zipfile.ZipFile(package("scarp-godot-*.zip")).extractall(project)
    shutil.copytree(HERE / "godot", project / "tests")
    (project / ".godot").mkdir()  # or Godot aborts at the end of its first import without a window
    (project / ".godot/extension_list.cfg").write_text("res://addons/scarp/scarp.gdextension\n")
    godot(project, "--import")
    return project


def npm_install(source, name):
    folder = Path(tempfile.mkdtemp(dir=HOME)) / name
    shutil.copytree(source, folder, ignore=shutil.ignore_patterns("node_modules"))
    run("npm", "install", "--prefer-offline", "--no-audit", package("scarp-terrain-*.tgz"), cwd=folder)
    return folder


@functools.cache
def web_game():
    return npm_install(HERE / "web", "web")


@functools.cache
def dotnet_game():
    folder = Path(tempfile.mkdtemp(dir=HOME)) / "dotnet"
    shutil.copytree(HERE / "dotnet", folder)
    run("dotnet", "build", "--configuration", "Release", "--source", ROOT / "dist", "--output", "out",
        cwd=folder)
    return folder / "out/Game.dll"


def godot_replay(script, *mode):
    return lambda *files: godot(godot_game(), "-s", f"tests/{script}", "--", *files, *mode, errors=bool(mode))


def node_replay(script, *mode):
    return lambda *files: run("node", script, *files, *mode, cwd=web_game())


REPLAYS = {
    "C++": lambda *files: run(BUILD / "scarp-replay", *files, "shapes"),
    "C++ with Box2D": lambda *files: run(BUILD / "scarp-replay", *files, "physics"),
    "Godot": godot_replay("replay.gd"),
    "Node": node_replay("replay-in-node.js", "shapes"),
    "Node with planck": node_replay("replay-in-node.js", "physics"),
    "Chromium": node_replay("replay-in-chromium.js"),
    ".NET": lambda *files: run("dotnet", dotnet_game(), "replay", *files),
}


def replay(program, level, edits):
    """The checksum, and the microseconds that an edit took."""
    checksum, micros = re.search(r"replayed (\d+) (\S+)", program(level, edits).stdout).groups()
    return int(checksum), float(micros)
