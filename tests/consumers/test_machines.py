"""Joints, kinematic bodies and behaviours, as other programs read them."""

import json
import math
import shutil

from harness import ROOT, Case
from test_exports import validator


class Machines(Case):
    def setUp(self):
        super().setUp()
        self.scarp("new", "--size", "1024x512", "-o", "level.scarp")
        self.scarp("edit", "level.scarp", ROOT / "tests/data/machines.jsonl", "-o", "level.scarp")

    def read(self, name):
        return json.loads((self.folder / name).read_text())

    def test_the_level_and_its_exports_are_valid(self):
        validator("level").validate(self.read("level.scarp"))
        for frame in [(), ("--y-axis", "up", "--units", "meters")]:
            self.scarp("export", "level.scarp", "-o", "level.json", *frame)
            validator("export").validate(self.read("level.json"))

    def test_a_tiled_export_says_that_it_has_no_joints(self):
        self.assertIn("no joints", self.scarp("export", "level.scarp", "-o", "level.tmj").stderr)

    def test_godot_holds_bodies_with_the_joints_that_it_has_and_the_rest_is_listed(self):
        notes = self.scarp("export", "level.scarp", "-o", "level.tscn").stderr
        for words in ("rope joints", "pulley joints", "motors on hinges"):
            self.assertIn(words, notes)
        (self.folder / "project.godot").write_text("config_version=4\n[physics]\n2d/default_gravity=314\n")
        shutil.copy(ROOT / "tests/consumers/machines.gd", self.folder)
        done = self.run_program("godot3-server", "--path", ".", "--fixed-fps", "60", "-s", "machines.gd")
        self.assertNotRegex(done.stderr, "level.tscn|SCRIPT ERROR")
        nodes = self.read("nodes.json")
        report = json.loads(self.scarp("simulate", "level.scarp", "--steps", 90, "--json").stdout)
        played = {body["id"]: body for body in report["objects"]}

        self.assertAlmostEqual(math.dist(nodes["bob"]["at"], (100, 49)), math.hypot(40, 91), delta=1)
        self.assertLess(nodes["bob"]["at"][0], 100)
        for name in ("piston", "weight", "sign", "lift", "saw"):
            self.assertLess(math.dist(nodes[name]["at"], (played[name]["x"], played[name]["y"])), 3, name)
            self.assertAlmostEqual(math.remainder(nodes[name]["angle"] - played[name]["angle"], 360), 0,
                                   delta=3, msg=name)
        self.assertAlmostEqual(nodes["cart"]["at"][1], played["cart"]["y"], delta=2)
        self.assertEqual((nodes["cord"]["parts"], nodes["cord"]["meta"]["lacks"]), ([], ["rope joints"]))
        self.assertEqual([nodes["button"]["meta"][name] for name in ("behaviour", "targets")],
                         ["switch", ["door", "motor"]])
