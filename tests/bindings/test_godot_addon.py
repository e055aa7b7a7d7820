"""The add-on and its demo, from their package, in Godot 4. godot/addon.gd plays, and these judge."""

import json
import re
import shutil

from games import HERE, godot, godot_game, seen_in
from harness import Case, pixels


class GodotAddon(Case):
    def setUp(self):
        super().setUp()
        self.project = godot_game()
        self.make_example_level()

    def edit(self, *commands):
        (self.folder / "more.jsonl").write_text("\n".join(map(json.dumps, commands)))
        self.scarp("edit", "level.scarp", "more.jsonl", "-o", "level.scarp")

    def play(self, method, **options):
        shutil.copy(self.folder / "level.scarp", self.project)
        self.done = godot(self.project, "-s", "tests/addon.gd", "--", method, **options)
        return seen_in(self.done)

    def assert_near(self, found, wanted, within=1.0):
        self.assertEqual(len(found), len(wanted))
        self.assertTrue(all(abs(a - b) <= within for a, b in zip(found, wanted)), f"{found} is not {wanted}")

    def test_a_sleeping_ball_falls_into_a_crater_with_every_kind_of_collider(self):
        for kind in ("outline", "convex", "merged"):
            self.edit({"do": "level.set", "colliders": kind})
            sleeps, *heights, last = self.play("dig_under_a_sleeping_ball")
            self.assertTrue(sleeps, kind)
            self.assert_near(heights, [230, 262])
            self.assertGreater(last, 360, kind)

    def test_queries_take_and_give_global_positions(self):
        seen = self.play("ask")
        self.assertAlmostEqual(seen.pop("sweep"), 0.7, places=3)
        self.assertEqual(seen, {"materials": ["", "steel"], "ray": [100, 240], "miss": {}, "nearest": 240,
                                "counts": ["dirt", "steel"], "body": [True, "dirt"], "bodyAt": [100, 240]})

    def test_loose_ground_falls_as_a_body_that_can_be_broken(self):
        seen = self.play("break_off_a_ledge")
        self.assertAlmostEqual(seen.pop("y"), 230, delta=1)
        self.assertEqual(seen, {"count": 1, "material": "rock", "left_behind": "", "parts": 2,
                                "whole_is_gone": True})

    def test_a_signal_of_physics_may_edit_and_restart(self):
        self.assertEqual(self.play("blast_from_a_signal_of_physics"), "restarted")

    def test_a_type_becomes_the_games_scene_with_its_fields(self):
        fields = {"hp": 3, "maxSpeed": {"type": "integer", "value": 40},
                  "flying": True, "title": "Sir é", "tint": {"type": "color", "value": "#ff8000"},
                  "mood": {"type": "choice", "choices": ["calm", "very angry"], "value": "very angry"},
                  "home": {"type": "point", "value": [8, 16]}, "friend": {"type": "object"},
                  "route": {"type": "path"}, "moods": {"type": "list", "of": "text", "value": ["very angry"]},
                  "drops": {"type": "list", "of": "text", "value": ["key", "gold"]},
                  "position": "which is no variable of the script"}
        self.edit({"do": "type.add", "id": "guard", "shape": {"circle": [0, 0, 4]}, "properties": fields},
                  {"do": "path.add", "id": "beat", "points": [[100, 50], [400, 50]]},
                  {"do": "object.add", "id": "tom", "type": "guard", "at": [50, 60],
                   "properties": {"hp": 7, "friend": "ball", "route": "beat", "home": [8, 16]}},
                  {"do": "object.add", "id": "lift", "shape": {"rect": [90, 45, 20, 10]}, "body": "kinematic",
                   "path": "beat", "speed": 60})
        seen = self.play("spawn")
        self.assert_near(seen.pop("lift"), [160, 50], within=2.5)
        self.assertEqual(seen, {"spawned": ["ball", "tom", "lift"], "at": [50, 60], "tint": "ff8000",
                                "plain": [7, 40, True, "Sir é", 5, ["key", "gold"]], "home": [8, 16],
                                "links": ["ball", 300], "moods": [5]})

    def test_a_joint_lets_go_when_its_ground_is_gone(self):
        self.edit({"do": "fill", "material": "dirt", "shape": {"rect": [0, 0, 640, 24]}},
                  {"do": "object.add", "id": "sign", "shape": {"rect": [90, 60, 20, 20]}, "body": "dynamic"},
                  {"do": "joint.add", "type": "revolute", "a": "sign", "b": "terrain", "at": [100, 23]})
        self.assert_near(self.play("cut_a_pin_loose"), [70, 230])

    def test_the_level_can_be_changed_at_any_moment(self):
        self.assertEqual(self.play("change_levels", errors=True),
                         {"unsaved": True, "door": [524, 270], "door_in_the_tree": [524, 270], "ball": 230,
                          "rollback_keeps_objects": True})
        self.assertEqual(re.findall("(?:ERROR|WARNING): (.*)", self.done.stderr),
                         ["Scarp: this ground has no level yet"])

    def test_rubber_bounces_the_games_own_bodies_whatever_the_level_has(self):
        self.edit({"do": "fill", "material": "rubber", "shape": {"rect": [0, 240, 640, 20]}},
                  {"do": "object.set", "object": "ball", "restitution": 0.9})
        self.assertLess(self.play("bounce_a_shell"), 170)

    def test_saved_ground_comes_back_and_the_objects_stay(self):
        seen = self.play("save_and_load")
        self.assertAlmostEqual(seen.pop("ball"), 230, delta=1)
        self.assertEqual(seen, {"errors": [0, 0, 0], "same": [True, True], "resource_is_whole": True})
        self.scarp("check", self.project / "saved.scarp")

    def test_mistakes_are_named_and_change_nothing(self):
        self.assertEqual(self.play("make_mistakes", errors=True), [False] * 11)
        for words in ("not finite", 'no material "cheese"', 'no layer "attic"', "no level yet",
                      "needs a ScarpGround", "res://project.godot: "):
            self.assertIn(words, self.done.stderr)
        self.assertNotIn("SCRIPT ERROR", self.done.stderr)

    def test_the_picture_is_scarps_own_after_edits(self):
        self.assertTrue(self.play("photograph", window=True))
        self.scarp("export", self.project / "saved.scarp", "-o", "ours.png")
        ours = pixels(self.folder / "ours.png")
        self.assertEqual((ours[250, 256, 3], ours[60, 520, 3]), (0, 255))
        self.assertEqual(abs(pixels(self.project / "shot.png")[:360, :640] - ours).max(), 0)

    def test_the_demos_hero_runs_jumps_through_a_platform_and_digs(self):
        seen = self.play("play_the_demo")
        self.assert_near(seen["start"], [40, 292])
        self.assert_near(seen["under_platform"], [328, 276], within=3)
        self.assert_near(seen["on_platform"], [328, 228], within=3)
        self.assertGreater(seen["dug"][1], 300)
        self.assertEqual(seen["score"], "Coins: 2")

    def test_an_exported_game_has_its_level(self):
        shutil.copy(HERE / "export_presets.cfg", self.project)
        godot(self.project, "--export-pack", "Linux", self.folder / "game.pck")
        shutil.copytree(self.project / "addons/scarp/bin", self.folder / "addons/scarp/bin")
        done = godot(self.folder, "--main-pack", "game.pck", "-s", "tests/addon.gd", "--", "play_the_demo")
        self.assertEqual(seen_in(done)["score"], "Coins: 2")

    def test_no_script_draws_a_warning(self):
        """Godot shows warnings only to a debugger."""
        scripts = [f'preload("res://{path.relative_to(self.project)}")' for path in self.project.rglob("*.gd")
                   if path.parent.name != "tests"]
        (self.project / "tests/all.gd").write_text(
            f"extends SceneTree\nconst ALL := [{', '.join(scripts)}]\nfunc _init() -> void:\n\tquit()\n")
        (self.project / "override.cfg").write_text(
            "[debug]\ngdscript/warnings/exclude_addons=false\ngdscript/warnings/directory_rules={}\n")
        self.addCleanup((self.project / "override.cfg").unlink)
        done = godot(self.project, "--debug", "-s", "tests/all.gd")
        self.assertFalse(re.search("(?i)warning|error", done.stdout), done.stdout)
