"""Works the real editor as a user would, for the manual's pictures. It needs an X display of its own."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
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


def scarp(folder: Path, *words: str | Path) -> str:
    """Runs the command line in a folder, and returns what it prints."""
    return subprocess.check_output([SCARP, *words], cwd=folder, timeout=60, text=True)


def wait_until(is_done: Callable[[], object], failure: Callable[[], str]) -> None:
    deadline = time.monotonic() + 30
    while not is_done():
        if time.monotonic() > deadline:
            raise TimeoutError(failure())
        time.sleep(0.01)


class Window:
    def __init__(self, controls: Path) -> None:
        self._controls = controls
        self._pointer = (0, 0)  # on the screen

    def controls(self) -> list[tuple[str, Point]]:
        """The labels of those in sight, and their middles."""
        lines = self._controls.read_text().splitlines() if self._controls.exists() else []
        fields = [line.split(" ", 2) for line in lines]
        return [(json.loads(label), (int(x) / SCALE, int(y) / SCALE)) for x, y, label in fields]

    def places_of(self, label: str) -> list[Point]:
        return [place for name, place in self.controls() if name == label]

    def catch_up(self) -> None:
        """Waits until the editor has had all that was sent, which a nudge of the pointer comes last in."""
        x, y = self._pointer[0] ^ 1, self._pointer[1]
        self._move(x, y)
        # From inside there are no menus, and the pointer is captured.
        wait_until(lambda: self.places_of("The pointer") == [(x / SCALE, y / SCALE)]
                   or not self.places_of("File"), lambda: "the editor did not catch up")

    def find(self, label: str, index: int = -1) -> Point:
        """Waits until a control is in sight. Of several, the last is meant."""
        self.catch_up()
        wait_until(lambda: self.places_of(label), lambda: f"{label!r} is not among {dict(self.controls())}")
        return self.places_of(label)[index]

    def wait_until_gone(self, label: str) -> None:
        self.catch_up()
        wait_until(lambda: not self.places_of(label), lambda: f"{label!r} is still in sight")

    def point(self, target: str | Point) -> None:
        x, y = self.find(target) if isinstance(target, str) else target
        self._move(round(x * SCALE), round(y * SCALE))

    def click(self, *targets: str | Point, button: int = LEFT) -> None:
        """One after another, as for a menu and its item."""
        for target in targets:
            self.point(target)
            xdotool("click", "--delay", 0, button)

    def drag(self, *targets: str | Point, button: int = LEFT) -> None:
        first, *rest = [self.find(target) if isinstance(target, str) else target for target in targets]
        self.point(first)
        xdotool("mousedown", button)
        for place in rest:
            self.point(place)
            if any(isinstance(target, str) for target in targets):
                self.catch_up()  # a widget sees one place a frame
        xdotool("mouseup", button)

    def key(self, *keys: str) -> None:
        """As xdotool names them: "ctrl+s"."""
        xdotool("key", *keys)

    def hold(self, key: str, seconds: float) -> None:
        xdotool("keydown", key, "sleep", seconds, "keyup", key)

    def type(self, text: str) -> None:
        xdotool("type", "--delay", 2, "--", text)

    def fill(self, target: str | Point, text: str) -> None:
        """Types into a field, in place of what it has."""
        self.click(target)
        self.catch_up()
        self.key("ctrl+a")
        self.type(text)

    def enter(self, target: str | Point, text: str) -> None:
        """Fills a field and leaves it, so that the next key is a command again."""
        self.fill(target, text)
        self.key("Return")

    def set_option(self, label: str, value: str) -> None:
        """In the options bar, whose labels the inspector has too."""
        self.click(self.find(label, 0), value)

    def choose_file(self, name: str) -> None:
        """In a file dialog that has been asked for."""
        self.find("The folder above")
        self.key("ctrl+a")
        self.type(name)
        self.key("Return")
        self.wait_until_gone("The folder above")

    def picture(self, name: str, area: tuple[int, int, int, int] | None = None, after: float = 0.1,
                lit: bool = False) -> None:
        """With `after` 0 it does not wait for the editor, as it must not while a key is held."""
        if after > 0:
            self.catch_up()
        time.sleep(after)
        shoot(name, area, lit)

    def _move(self, x: int, y: int) -> None:
        self._pointer = x, y
        xdotool("mousemove", x, y)


@contextmanager
def editor(*arguments: str | Path, folder: Path = ROOT) -> Iterator[Window]:
    """Starts it in a folder, with no preferences."""
    with tempfile.TemporaryDirectory() as state:
        controls = Path(state, "controls")
        environment = os.environ | {"XDG_STATE_HOME": state, "SCARP_CONTROLS": str(controls)}
        process = subprocess.Popen([SCARP, "--scale", str(SCALE), *arguments], cwd=folder, env=environment)
        try:
            window = Window(controls)
            wait_until(window.controls, lambda: "the editor did not start")
            window.point((640, 14))  # which gives it the keyboard, where there is no window manager
            yield window
        finally:
            process.kill()
            process.wait()
