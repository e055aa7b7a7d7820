"""The pictures of the editor's reference pages."""

import json
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from window import PICTURES, RIGHT, ROOT, SCALE, Point, Window, editor, scarp


def at(x: float, y: float) -> Point:
    """Where a pixel of a sample is in the window, with both sidebars and no panel below the view."""
    return 322 + x, 139 + y


def write_script(path: Path, *lines: dict[str, object]) -> None:
    path.write_text("\n".join(map(json.dumps, lines)))


def zoom(window: Window, doublings: int = 0) -> None:
    """Centres the level at a whole zoom, which keeps its art crisp."""
    window.point((640, 14))
    window.key("Home", "0", *["plus"] * (SCALE - 1 + doublings))


def wait_until_still() -> None:
    before = b""
    for _ in range(60):
        time.sleep(0.7 * SCALE)
        screen = subprocess.check_output(["import", "-window", "root", "rgb:-"], timeout=60)
        if screen == before:
            return
        before = screen
    raise TimeoutError("the window never stood still")


def take(window: Window, name: str, area: tuple[int, int, int, int] | None = None,
         pointer: Point | None = None) -> None:
    window.point(pointer or (640, 14))
    window.picture(name, area)


def island(levels: Path) -> None:
    with editor("island.scarp", folder=levels) as window:
        zoom(window)
        take(window, "editor")

        window.click("Terrain", button=RIGHT)
        window.point("Add a back wall")
        window.picture("layers", (0, 64, 992, 440))
        window.key("Escape")

        window.key("F1")
        window.click("The key of Flood fill")
        window.picture("keys", (190, 60, 900, 556))
        window.key("Escape")
        window.click("Close")
        window.wait_until_gone("Close")

        window.key("1", "t")
        window.click("Choose an image…")
        window.choose_file("art/cottage.png")
        window.enter("Scale", "150")
        window.enter("Angle", "-15")
        take(window, "tools", (0, 28, 968, 666), pointer=at(300, 170))

        window.key("b", "2", "Tab")
        zoom(window, 1)
        take(window, "quadtree", (0, 64, 1280, 630))


def play(levels: Path) -> None:
    write_script(levels / "fall.jsonl", {"do": "play.end", "step": 254})
    with editor("island.scarp", folder=levels) as window:
        window.click("Play", "Replay a play-through…")
        window.choose_file("fall.jsonl")
        window.find("Keep the damage")
        zoom(window)
        wait_until_still()
        window.picture("play")


def village(levels: Path) -> None:
    with editor("village.scarp", folder=levels) as window:
        zoom(window)
        window.key("l")
        window.click("Brick")
        for start, end in ((232, 456), (312, 376)), ((408, 456), (328, 376)):
            window.drag(at(*start), at(*end))
        window.key("b")
        take(window, "village")


def meadow(levels: Path) -> None:
    with editor("meadow.scarp", folder=levels) as window:
        window.click("Earth")
        window.key("1", "ctrl+shift+r")
        zoom(window)
        take(window, "meadow")


def platformer(levels: Path) -> None:
    with editor("platformer/platformer.scarp-project", folder=levels) as window:
        window.key("1", "v")
        zoom(window)
        window.click(at(250, 150))
        take(window, "objects")
        window.key("ctrl+shift+o")
        take(window, "overview", (293, 64, 698, 500))


def contraption(levels: Path) -> None:
    with editor("contraption.scarp", folder=levels) as window:
        window.key("1", "j")
        zoom(window)
        window.click(at(428, 428))
        take(window, "machines")


def problems(levels: Path) -> None:
    write_script(levels / "faults.jsonl",
                 {"do": "object.add", "name": "Second player", "type": "hero", "at": [300, 448]},
                 {"do": "object.add", "name": "Alarm", "kind": "zone", "role": "switch",
                  "shape": {"rect": [420, 376, 32, 32]}})
    scarp(levels, "edit", levels / "yard.scarp", levels / "faults.jsonl", "-o", levels / "yard.scarp")
    with editor("yard.scarp", folder=levels) as window:
        window.key("1", "ctrl+shift+m", "Home")
        take(window, "problems", (293, 64, 698, 630))


def flatland(levels: Path) -> None:
    with editor("flatland.scarp", folder=levels) as window:
        window.key("1", "F10", "Home")
        window.click("The style of the view", "Depth")
        window.point((640, 14))
        window.picture("flatland", lit=True)


def renders(levels: Path) -> None:
    scarp(levels, "simulate", levels / "caves.scarp", "--steps", "150", "-o", levels / "blasted.scarp")
    for name, level in ("light", "blasted.scarp"), ("edges", "caves.scarp"):
        scarp(levels, "render", levels / level, "--zoom", "2", "-o", levels / "render.png")
        subprocess.run(["convert", levels / "render.png", "-strip", "-quality", "88",
                        PICTURES / f"{name}.jpg"], check=True, timeout=60)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        copy = Path(shutil.copytree(ROOT / "levels", Path(temporary, "levels")))
        for part in island, play, village, meadow, platformer, contraption, problems, flatland, renders:
            part(copy)
