"""What the tests of outside programs share. A program that is missing is a failure."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
EVERYTHING = ROOT / "tests/data/format-1.scarp"
CORPUS = Path(os.environ["SCARP_CORPUS"]) if os.environ.get("SCARP_CORPUS") else None


def pixels(path):
    """Premultiplied, so that the colour of what is nearly transparent counts for little."""
    rgba = numpy.asarray(Image.open(path).convert("RGBA")).astype(numpy.int32)
    return numpy.dstack([(rgba[..., :3] * rgba[..., 3:] + 127) // 255, rgba[..., 3]])


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="scarp é "))
        self.addCleanup(shutil.rmtree, self.folder)

    def run_program(self, *words, status=0, **environment):
        settings = {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8", "XDG_RUNTIME_DIR": self.folder,
                    "XDG_DATA_HOME": self.folder, "XDG_CONFIG_HOME": self.folder, **environment}
        done = subprocess.run([str(word) for word in words], cwd=self.folder, capture_output=True, text=True,
                              stdin=subprocess.DEVNULL, timeout=1200,
                              env={**os.environ, **{key: str(value) for key, value in settings.items()}})
        self.assertEqual(done.returncode, status, f"{words}\n{done.stdout}\n{done.stderr}")
        return done

    def scarp(self, *words, status=0):
        return self.run_program(BUILD / "scarp", *words, status=status)

    def make_example_level(self):
        self.scarp("new", "--size", "640x360", "-o", "level.scarp")
        self.scarp("edit", "level.scarp", ROOT / "examples/level.jsonl", "-o", "level.scarp")
        self.scarp("export", "level.scarp", "-o", "level.json")

    def assert_rests_at(self, done, *heights, within=1.0):
        found = [float(number) for number in re.findall(r"rests at (\S+)", done.stdout)]
        self.assertEqual(len(found), len(heights), done.stdout + done.stderr)
        for got, wanted in zip(found, heights):
            self.assertAlmostEqual(got, wanted, delta=within)
