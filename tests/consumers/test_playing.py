"""The examples that open a window, played with real keys and clicks under Xvfb."""

import os
import re
import select
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import ImageGrab

from harness import BUILD, ROOT, Case

# Red stands on a pedestal, and aims at a bar that hangs from the top of the level.
ARENA = """
{"do": "fill", "material": "dirt", "shape": {"rect": [0, 340, 640, 20]}}
{"do": "fill", "material": "steel", "shape": {"rect": [0, 160, 200, 180]}}
{"do": "fill", "material": "steel", "shape": {"rect": [170, 152, 30, 8]}}
{"do": "fill", "material": "dirt", "shape": {"rect": [230, 0, 12, 260]}}
{"do": "object.add", "kind": "spawn", "at": [120, 140]}
{"do": "object.add", "kind": "spawn", "at": [560, 320]}
"""


class Playing(Case):
    def start(self, *words, **environment):
        process = subprocess.Popen([str(word) for word in words], cwd=self.folder, stdout=subprocess.PIPE,
                                   bufsize=0, env={**os.environ, **environment})
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def setUp(self):
        super().setUp()
        server = self.start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24")
        self.display = ":" + self.line_of(server)

    def line_of(self, process):
        self.assertTrue(select.select([process.stdout], [], [], 300)[0], "it has nothing to say")
        return process.stdout.readline().decode().strip()

    def xdotool(self, *words):
        return self.run_program("xdotool", *words, DISPLAY=self.display).stdout

    def wait_for_pixel(self, at, test):
        deadline = time.monotonic() + 300
        while not test(color := ImageGrab.grab(xdisplay=self.display).getpixel(at)[:3]):
            self.assertLess(time.monotonic(), deadline, f"{at} stays {color}")
            time.sleep(0.2)

    def point_at(self, title):
        """Returns the window's corner."""
        window = self.xdotool("search", "--sync", "--onlyvisible", "--name", title).split()[0]
        self.xdotool("mousemove", "--window", window, 5, 5)
        place = dict(line.split("=") for line in self.xdotool("getmouselocation", "--shell").split())
        return int(place["X"]) - 5, int(place["Y"]) - 5

    def test_artillery_is_played_saved_and_loaded(self):
        source = ROOT / "examples/artillery"
        self.assertLess(len((source / "artillery.cpp").read_text().splitlines()), 400)
        place = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, place)
        self.run_program("cmake", "--install", BUILD, "--prefix", place / "prefix")
        self.run_program("cmake", "-G", "Ninja", "-S", source, "-B", place,
                         f"-DCMAKE_PREFIX_PATH={place / 'prefix'}", "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror")
        self.run_program("cmake", "--build", place)
        (self.folder / "arena.jsonl").write_text(ARENA)
        self.scarp("new", "--size", "640x360", "-o", "arena.scarp")
        self.scarp("edit", "arena.scarp", "arena.jsonl", "-o", "arena.scarp")

        game = self.start(place / "artillery", "arena.scarp", DISPLAY=self.display)
        started = self.line_of(game)
        left, top = self.point_at("Artillery")

        def on_screen(x, y):
            return left + round(600 + (x - 320) * 640 / 360), top + round(y * 640 / 360)

        def is_earth(color):
            return color[0] > color[2]

        self.wait_for_pixel(on_screen(236, 200), is_earth)
        self.xdotool("keydown", "Right")
        self.wait_for_pixel(on_screen(163, 151), lambda color: color == (0xf0, 0x60, 0x4d))
        self.xdotool("sleep", 1, "keyup", "Right", "key", "space")
        self.assertRegex(self.line_of(game), r"Red fires from 16\d, 153")
        self.assertRegex(self.line_of(game), r"a blast at 2[23]\d, \d+ leaves 1 loose")
        self.wait_for_pixel(on_screen(236, 170), lambda color: not is_earth(color))

        self.xdotool("key", "F5")
        saved = self.line_of(game)
        self.assertRegex(saved, "saved, .* Blue to play")
        self.xdotool("key", "space")
        self.assertIn("Blue fires", self.line_of(game))
        self.assertIn("a blast", self.line_of(game))
        self.xdotool("key", "F9")
        self.assertEqual(self.line_of(game), saved.replace("saved", "loaded"))
        self.assertNotEqual(re.findall("checksum (.{16})", started), re.findall("checksum (.{16})", saved))

    def test_love_draws_the_art_and_carves_it(self):
        self.make_example_level()
        self.start("love", ROOT / "examples/love", "level.scarp", DISPLAY=self.display,
                   LD_LIBRARY_PATH=str(BUILD), XDG_DATA_HOME=str(self.folder), ALSOFT_DRIVERS="null")
        left, top = self.point_at("Click to carve")
        at = (left + 100, top + 260)
        self.wait_for_pixel(at, lambda color: color[0] > color[2])
        self.xdotool("mousemove", *at, "sleep", 0.5, "click", 1)
        self.wait_for_pixel(at, lambda color: color[0] < color[2])
