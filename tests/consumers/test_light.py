"""A level's light, as other programs read it."""

import json
import shutil

from harness import ROOT, Case, pixels
from test_exports import validator


class Light(Case):
    def setUp(self):
        super().setUp()
        self.scarp("new", "--size", "1024x576", "-o", "level.scarp")
        self.scarp("edit", "level.scarp", ROOT / "docs/light.jsonl", "-o", "level.scarp")

    def read(self, name):
        return json.loads((self.folder / name).read_text())

    def test_the_level_and_its_exports_are_valid(self):
        self.scarp("edit", "level.scarp", ROOT / "tests/data/light-type.jsonl", "-o", "level.scarp")
        validator("level").validate(self.read("level.scarp"))
        for frame in [(), ("--y-axis", "up", "--units", "meters")]:
            self.scarp("export", "level.scarp", "-o", "level.json", *frame)
            validator("export").validate(self.read("level.json"))

    def test_the_unlit_picture_times_the_light_map_is_the_lit_picture(self):
        self.scarp("render", "level.scarp", "-o", "lit.png")
        self.scarp("render", "level.scarp", "--no-light", "-o", "plain.png")
        self.scarp("export", "level.scarp", "--format", "light", "-o", "map.png")
        caves = (slice(300, 480), slice(170, 400), slice(0, 3))
        lit, plain, light = (pixels(self.folder / f"{name}.png")[caves] for name in ("lit", "plain", "map"))
        self.assertGreater(abs(plain - lit).mean(), 20)
        held = light < 255  # a PNG has no room for light that is brighter than white
        self.assertGreater(held.mean(), 0.75)
        self.assertLess(abs(plain * light / 255 - lit)[held].mean(), 1)

    def test_tiled_keeps_the_lights(self):
        self.scarp("export", "level.scarp", "-o", "level.tmx")
        self.run_program("tiled", "--export-map", "json", "level.tmx", "back.json")
        back = self.read("back.json")
        self.assertIn({"name": "sunAngle", "value": 68}, [
            {key: each[key] for key in ("name", "value")} for each in back["properties"]])
        spot, = (each for layer in back["layers"] for each in layer.get("objects", [])
                 if each["name"] == "spot")
        self.assertIn(("cone", 55), [(each["name"], each["value"]) for each in spot["properties"]])

    def test_godot_has_lights_and_occluders(self):
        self.scarp("export", "level.scarp", "-o", "level.tscn")
        scene = self.folder / "level.tscn"  # a server imports no images, so the layers go without
        scene.write_text("".join(line for line in scene.read_text().splitlines(keepends=True)
                                 if "ext_resource" not in line and "ExtResource" not in line))
        (self.folder / "project.godot").write_text("config_version=4\n")
        shutil.copy(ROOT / "tests/consumers/lights.gd", self.folder)
        done = self.run_program("godot3-server", "--path", ".", "-s", "lights.gd")
        self.assertNotRegex(done.stderr, "level.tscn|SCRIPT ERROR")
        found = self.read("lights.json")
        self.assertEqual((found["ambient"], found["range"], found["shadows"]), ("30344e", 300, True))
        self.assertAlmostEqual(found["energy"], 1.4, places=5)
        self.assertLess(found["sun"], -1000)
        self.assertGreater(found["occluders"], 2)
