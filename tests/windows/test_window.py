"""The editor's window under Wine, driven with xdotool."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import numpy
from PIL import ImageGrab

from harness import ROOT, Case
from unpacked import PROGRAM

NAME = "уровень 地図.scarp"


class Window(Case):
    def setUp(self):
        super().setUp()
        self.scarp("new", "--size", "640x360", "-o", NAME)
        for state in self.profile().glob("AppData/Local/Scarp"):
            shutil.rmtree(state)

    def profile(self):
        return next(path for path in Path(os.environ["WINEPREFIX"], "drive_c/users").iterdir()
                    if path.name != "Public")

    def wait_for(self, what, condition):
        deadline = time.monotonic() + 120
        while not condition():
            self.assertLess(time.monotonic(), deadline, what)
            time.sleep(0.1)

    def start(self, *words):
        (self.folder / "controls").unlink(missing_ok=True)
        self.editor = subprocess.Popen(["wine", PROGRAM, *words], cwd=self.folder, stdin=subprocess.DEVNULL,
                                       env={**os.environ, "SCARP_CONTROLS": "controls"})
        self.addCleanup(self.editor.wait)
        self.addCleanup(self.editor.kill)
        self.wait_for("a window", lambda: self.title() and self.controls())
        self.act("windowfocus", "--sync", self.window())

    def window(self):
        words = ["xdotool", "search", "--onlyvisible", "--name", "Scarp$"]
        found = subprocess.run(words, capture_output=True)
        return found.stdout.decode().strip()

    def title(self):
        found = subprocess.run(["xdotool", "getwindowname", self.window()], capture_output=True)
        return found.stdout.decode().strip()

    def act(self, *words):
        self.run_program("xdotool", *words)

    def controls(self):
        """Where each is in the window, by its label."""
        file = self.folder / "controls"
        lines = [line.split(" ", 2) for line in file.read_text().splitlines()] if file.exists() else []
        return {json.loads(label): (int(x), int(y)) for x, y, label in lines}

    def settled(self):
        shots = [None]

        def is_still():
            time.sleep(0.5)
            shots.append(numpy.asarray(ImageGrab.grab()))
            return numpy.array_equal(shots[-1], shots[-2])
        self.wait_for("a still picture", is_still)
        return shots[-1]

    def click(self, label):
        self.wait_for(label, lambda: label in self.controls())
        self.settled()
        self.act("mousemove", "--window", self.window(), *self.controls()[label], "sleep", 0.3, "click", 1)

    def paint(self, y):
        self.act("key", "b", "mousemove", 560, y, "sleep", 0.3, "mousedown", 1, "mousemove", 700, y,
                 "sleep", 0.3, "mouseup", 1)
        self.wait_for("a change", lambda: self.title().startswith("*"))

    def saved_pixels(self):
        self.act("key", "ctrl+s")
        self.wait_for("a save", lambda: not self.title().startswith("*"))
        return json.loads(self.scarp("info", NAME, "--json").stdout)["solidPixels"]

    def test_it_paints_undoes_saves_and_plays(self):
        self.start(NAME)
        self.assertEqual(self.title(), f"{NAME} - Scarp")
        self.paint(400)
        one_stroke = self.saved_pixels()
        self.assertGreater(one_stroke, 500)
        self.paint(300)
        self.assertGreater(self.saved_pixels(), one_stroke)
        self.act("key", "ctrl+z")
        self.wait_for("an undo", lambda: self.title().startswith("*"))
        self.assertEqual(self.saved_pixels(), one_stroke)

        self.act("key", "F5")
        self.wait_for("play", lambda: any("Stop" in label for label in self.controls()))
        self.act("key", "F5")
        self.wait_for("the editor", lambda: not any("Stop" in label for label in self.controls()))
        self.act("key", "ctrl+q")
        self.assertEqual(self.editor.wait(60), 0)
        self.assertIn("地図", (self.profile() / "AppData/Local/Scarp/arrangement.json").read_text())

    def test_work_comes_back_after_a_crash(self):
        self.start(NAME)
        self.paint(400)
        self.wait_for("an autosave", lambda: any(self.profile().glob("AppData/Local/Scarp/recovery/*.scarp")))
        self.editor.kill()
        self.wait_for("its end", lambda: not self.window())
        self.start()
        self.click("Recover")
        self.wait_for("the work", lambda: self.title() == f"*{NAME} - Scarp")
        self.assertGreater(self.saved_pixels(), 500)

    def test_a_dropped_file_opens(self):
        self.start()
        self.run_program("wine", ROOT / "build-windows/scarp-drop.exe", NAME)
        self.wait_for("the level", lambda: self.title() == f"{NAME} - Scarp")

    def test_letters_come_from_the_systems_fonts(self):
        """Without one, both names would be drawn as the same four stand-ins."""
        shots = []
        for name in ("地図地図", "山川山川"):
            command = {"do": "layer.set", "layer": "terrain", "name": name}
            (self.folder / "name.jsonl").write_text(json.dumps(command))
            self.scarp("edit", NAME, "name.jsonl", "-o", NAME)
            self.start(NAME)
            x, y = next(place for label, place in self.controls().items() if name in label)
            shots.append(self.settled()[y - 10:y + 50, x - 120:x + 120])
            self.editor.kill()
            self.wait_for("its end", lambda: not self.window())
        self.assertFalse(numpy.array_equal(*shots))

    def test_the_interface_follows_the_displays_scale(self):
        key = ["HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/f"]
        self.start(NAME)
        plain = self.controls()["Edit"]
        self.editor.kill()
        self.wait_for("its end", lambda: not self.window())
        self.run_program("wine", "reg", "add", *key, "/t", "REG_DWORD", "/d", 144)
        self.addCleanup(self.run_program, "wine", "reg", "delete", *key)
        self.start(NAME)
        self.assertAlmostEqual(self.controls()["Edit"][0] / plain[0], 1.5, delta=0.1)
