"""The npm package, installed from its file: in Node, and with the Phaser example in Chromium."""

import numpy

from games import npm_install, package, run, web_game
from harness import ROOT, Case, pixels


class Web(Case):
    def test_the_package_is_small(self):
        self.assertLess(package("scarp-terrain-*.tgz").stat().st_size, 400_000)

    def test_in_node(self):
        self.make_example_level()
        (self.folder / "platform.jsonl").write_text(
            '{"do": "layer.add", "id": "planks", "oneWay": true}\n'
            '{"do": "fill", "layer": "planks", "material": "brick", "shape": {"rect": [50, 160, 120, 8]}}')
        self.scarp("edit", "level.scarp", "platform.jsonl", "-o", "platform.scarp")
        done = run("node", "--test", "terrain.test.js", "physics.test.js", cwd=web_game(),
                   LEVEL=self.folder / "level.scarp", PLATFORM=self.folder / "platform.scarp",
                   TILES=ROOT / "levels/platformer/hills.scarp")
        self.assertRegex(done.stdout, r"pass [1-9]")

    def test_the_phaser_example_plays_what_is_dropped_on_it(self):
        example = npm_install(ROOT / "examples/phaser", "phaser")
        run("npm", "run", "build", cwd=example)
        self.scarp("new", "--size", "960x540", "-o", "level.scarp")
        (self.folder / "ground.jsonl").write_text(
            '{"do": "fill", "material": "dirt", "shape": {"rect": [0, 300, 960, 240]}}\n'
            '{"do": "object.add", "kind": "spawn", "shape": {"rect": [100, 276, 14, 24]}}')
        self.scarp("edit", "level.scarp", "ground.jsonl", "-o", "level.scarp")
        self.scarp("export", "level.scarp", "-o", "ours.png")
        (self.folder / "broken.scarp").write_text("{")
        samples = sorted((ROOT / "levels").rglob("*.scarp"))
        steps = ["drop:level.scarp", "shot:before.png", "click:600,310", "hold:ArrowRight,20",
                 "shot:after.png", "drop:broken.scarp", *(f"drop:{path}" for path in samples)]
        done = run("node", web_game() / "play-phaser.js", example, *steps, cwd=self.folder)
        lines = done.stdout.splitlines()

        self.assertNotEqual(lines[0], lines[2])
        self.assertRegex(lines[5], "^broken.scarp: ")
        self.assertEqual([line.split(", checksum")[0] for line in lines[6:]], [path.name for path in samples])
        ours, before, after = (pixels(self.folder / f"{name}.png") for name in ("ours", "before", "after"))
        self.assertEqual(abs(before - ours)[302:].max(), 0)
        self.assertEqual(list(after[320, 600]), list(after[200, 600]))
        heroes = [numpy.flatnonzero((shot[290, :, :3] == (0xde, 0x4d, 0x42)).all(axis=1))
                  for shot in (before, after)]
        self.assertGreater(heroes[1].min(), heroes[0].max())
