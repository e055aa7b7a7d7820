"""Levels behave in Godot as in Scarp: as an exported scene in Godot 3 and 4, and through the add-on."""

import shutil

import numpy

from games import HERE, godot, godot_game, run, seen_in
from harness import ROOT, Case, pixels


class Physics:
    def rests(self, case, size="640x360"):
        self.scarp("new", "--size", size, "-o", "level.scarp")
        self.scarp("edit", "level.scarp", HERE / f"cases/{case}.jsonl", "-o", "level.scarp")
        heights = numpy.reshape(self.drop(), (60, -1))
        self.assertLess(numpy.ptp(heights, axis=0).max(), 0.25, heights)
        return [round(y) for y in heights[-1]]

    def test_no_fall_is_fast_enough_to_go_through_the_ground(self):
        self.assertEqual(self.rests("drop", "640x1200"), [994] * 12)

    def test_ground_of_another_category_stops_a_ball(self):
        self.assertEqual(self.rests("category2"), [230])

    def test_ground_whose_mask_leaves_it_out_does_not(self):
        self.assertEqual(self.rests("mask2"), [230])

    def test_a_bouncy_ball_comes_to_rest_on_rubber(self):
        self.assertEqual(self.rests("bounce"), [230])


class Export(Physics):
    def test_a_scaled_scene_is_crisp(self):
        shutil.copy(ROOT / "tests/data/levels/meadow.scarp", self.folder / "level.scarp")
        self.scarp("export", "level.scarp", "-o", "ours.png")
        self.photograph()
        ours = pixels(self.folder / "ours.png").repeat(3, axis=0).repeat(3, axis=1)[540:1140, :1000]
        opaque = ours[..., 3] == 255
        self.assertGreater(opaque.mean(), 0.3)
        # Godot rounds a dimmed layer in its own way.
        self.assertLessEqual(abs(pixels(self.folder / "shot.png")[:600, :1000] - ours)[opaque].max(), 2)


class Godot4Export(Export, Case):
    def start(self, method, **options):
        self.scarp("export", "level.scarp", "--format", "godot4", "-o", "level.tscn")
        (self.folder / "project.godot").write_text("config_version=5\n")
        for name in ("stage.gd", "exported.gd"):
            shutil.copy(HERE / "godot" / name, self.folder)
        godot(self.folder, "--import")
        return seen_in(godot(self.folder, "-s", "exported.gd", "--", method, **options))

    def drop(self):
        return self.start("drop")

    def photograph(self):
        self.start("photograph", window=True)


class Godot3Export(Export, Case):
    def start(self, *program):
        self.scarp("export", "level.scarp", "--format", "godot", "-o", "level.tscn")
        (self.folder / "project.godot").write_text("config_version=4\n")
        shutil.copy(HERE / "godot3.gd", self.folder)
        done = run(*program, "--fixed-fps", "60", "-s", "godot3.gd", cwd=self.folder)
        self.assertNotRegex(done.stderr, "level.tscn|SCRIPT ERROR|SHADER ERROR")
        return done

    def drop(self):
        return seen_in(self.start("godot3-server"))

    def photograph(self):
        self.start("xvfb-run", "--auto-servernum", "godot3", "--audio-driver", "Dummy")


class GodotAddonPhysics(Physics, Case):
    def drop(self):
        shutil.copy(self.folder / "level.scarp", godot_game())
        return seen_in(godot(godot_game(), "-s", "tests/addon.gd", "--", "drop"))
