"""The window under headless Weston, by what it says to the compositor. SCARP_PROGRAM needs GLFW 3.4."""

import os
import re
import subprocess
import tempfile
import time
import unittest
from pathlib import Path


class Weston(unittest.TestCase):
    def start(self, *words, **options):
        process = subprocess.Popen(words, stdin=subprocess.DEVNULL, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)

    def wait_for(self, what, condition):
        deadline = time.monotonic() + 120
        while not condition():
            self.assertLess(time.monotonic(), deadline, what)
            time.sleep(0.1)

    def conversation(self, width, height, scale):
        """Until the editor has drawn at that scale, on a screen of that logical size."""
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        settings = {**os.environ, "XDG_RUNTIME_DIR": str(folder), "XDG_STATE_HOME": str(folder),
                    "XDG_SESSION_TYPE": "wayland", "WAYLAND_DISPLAY": "screen", "DISPLAY": ""}
        self.start("weston", "--backend=headless-backend.so", "--use-pixman", "--no-config",
                   "--socket=screen", f"--width={width}", f"--height={height}", f"--scale={scale}",
                   env=settings, stderr=subprocess.DEVNULL)
        self.wait_for("Weston", (folder / "screen").exists)
        log = folder / "log"
        self.start(os.environ["SCARP_PROGRAM"], env={**settings, "WAYLAND_DEBUG": "client"},
                   stderr=self.enterContext(log.open("w")))
        start = rf"set_buffer_scale\({scale}\)" if scale > 1 else "set_app_id"
        self.wait_for("a frame", lambda: re.search(rf"(?s){start}.*create_buffer.*commit", log.read_text()))
        self.assertEqual((folder / "scarp").stat().st_mode & 0o777, 0o700)
        return log.read_text()

    def largest_buffer(self, conversation):
        return max((int(width), int(height))
                   for width, height in re.findall(r"create_buffer\([^,]*, \d+, (\d+), (\d+)", conversation))

    def test_the_scale_is_applied_once_and_the_desktop_knows_the_window(self):
        conversation = self.conversation(1920, 1080, 2)
        self.assertEqual(self.largest_buffer(conversation), (2880, 1720))
        self.assertIn('set_app_id("scarp")', conversation)

    def test_the_window_fits_a_small_dense_screen(self):
        self.assertEqual(self.largest_buffer(self.conversation(1280, 720, 2)), (2560, 1440))
