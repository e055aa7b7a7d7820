"""Works the real editor as a user would, for the manual's pictures. It needs an X display of its own."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

Point = tuple[float, float]  # in a window of 1280 by 720 pixels, whatever the display's scale is

ROOT = Path(__file__).resolve().parents[2]
SCARP = Path(os.environ.get("SCARP", ROOT / "build/scarp"))
SCALE = int(os.environ.get("SCARP_SCALE", "1"))
PICTURES = Path(os.environ.get("SCARP_PICTURES", ROOT / "docs/images"))

LEFT, RIGHT = 1, 3


def xdotool(*words: object) -> None:
    subprocess.run(["xdotool", *map(str, words)], check=True, timeout=60, stdout=subprocess.DEVNULL)


def shoot(name: str, area: tuple[int, int, int, int] | None = None, lit: bool = False) -> None:
    """Saves the screen, or the part of it with that x, y, width and height. Light needs all its colours."""
    crop = ["-crop", "{2}x{3}+{0}+{1}".format(*(side * SCALE for side in area)), "+repage"] if area else []
    path = f"{PICTURES / name}.png"
    output = [f"PNG24:{path}"] if lit else ["+dither", "-colors", "255", f"PNG8:{path}"]
    subprocess.run(["import", "-window", "root", *crop, "-strip", *output], check=True, timeout=60)


class Window:
    def __init__(self, controls: Path) -> None:
        self._controls = controls

    def controls(self) -> list[tuple[str, Point]]:
        """The labels of those in sight, and their middles."""
        lines = self._controls.read_text().splitlines() if self._controls.exists() else []
        fields = [line.split(" ", 2) for line in lines]
        return [(json.loads(label), (int(x) / SCALE, int(y) / SCALE)) for x, y, label in fields]

    def find(self, label: str, index: int = -1) -> Point:
        """Waits until a control is in sight, and has stopped moving. Of several, the last is meant."""
        before: list[Point] = []
        for _ in range(200):
            places = [place for name, place in self.controls() if name == label]
            if places and places == before:
                return places[index]
            before = places
            time.sleep(0.08)
        raise LookupError(f"{label!r} is not among {[name for name, _ in self.controls()]}")

    def point(self, target: str | Point) -> None:
        x, y = self.find(target) if isinstance(target, str) else target
        xdotool("mousemove", round(x * SCALE), round(y * SCALE))

    def click(self, *targets: str | Point, button: int = LEFT) -> None:
        """One after another, as for a menu and its item."""
        for target in targets:
            self.point(target)
            xdotool("click", "--delay", 0, button)

    def drag(self, *targets: str | Point, button: int = LEFT) -> None:
        self.point(targets[0])
        xdotool("mousedown", button)
        for target in targets[1:]:
            self.point(target)
        xdotool("mouseup", button)

    def key(self, *keys: str) -> None:
        """As xdotool names them: "ctrl+s"."""
        xdotool("key", *keys)

    def hold(self, key: str, seconds: float) -> None:
        xdotool("keydown", key, "sleep", seconds, "keyup", key)

    def type(self, text: str) -> None:
        xdotool("type", "--delay", 2, "--", text)

    def fill(self, target: str | Point, text: str) -> None:
        """Types into a field, in place of what it has. Enter or Tab is the caller's to press."""
        self.click(target)
        self.key("End", "End", "ctrl+a")  # each takes frames, which a number needs to become a text field
        self.type(text)

    def enter(self, target: str | Point, text: str) -> None:
        """Fills a field and leaves it, so that the next key is a command again."""
        self.fill(target, text)
        self.key("Return", "End")

    def wait_until_gone(self, label: str) -> None:
        for _ in range(400):
            if all(name != label for name, _ in self.controls()):
                return
            time.sleep(0.04)
        raise LookupError(f"{label!r} is still in sight")

    def catch_up(self) -> None:
        """Waits until the editor, which takes one key or click a frame, has had all that were sent."""
        self.click("Help")
        self.find("Keys…")
        self.click("Help")
        self.wait_until_gone("Keys…")
        self.point((640, 14))

    def picture(self, name: str, area: tuple[int, int, int, int] | None = None, after: float = 0.4,
                lit: bool = False) -> None:
        time.sleep(after * SCALE)
        shoot(name, area, lit)


@contextmanager
def editor(*arguments: str | Path, folder: Path = ROOT) -> Iterator[Window]:
    """Starts it in a folder, with no preferences."""
    with tempfile.TemporaryDirectory() as state:
        controls = Path(state, "controls")
        environment = os.environ | {"XDG_STATE_HOME": state, "SCARP_CONTROLS": str(controls)}
        process = subprocess.Popen([SCARP, "--scale", str(SCALE), *arguments], cwd=folder, env=environment)
        try:
            window = Window(controls)
            window.find("File")
            window.point((640, 14))  # which gives it the keyboard, where there is no window manager
            yield window
        finally:
            process.kill()
            process.wait()
