"""Each example drops a ball of radius 10 on ground at row 240, over a steel plate at row 272."""

import shutil

from harness import BUILD, ROOT, Case

EXAMPLES = ROOT / "examples"


class Examples(Case):
    def setUp(self):
        super().setUp()
        self.make_example_level()

    def install_planck(self):
        shutil.copytree(EXAMPLES / "planck", self.folder / "planck")
        self.run_program("npm", "install", "--prefix", "planck", "--prefer-offline", "--no-audit")

    def test_planck_reads_every_kind_in_either_frame(self):
        self.install_planck()
        for kind in ("outline", "convex", "merged"):
            export = ("export", "level.scarp", "-o", "level.json", "--colliders", kind)
            self.scarp(*export)
            self.assert_rests_at(self.run_program("node", "planck/drop.js", "level.json"), 230)
            self.scarp(*export, "--y-axis", "up", "--units", "meters")
            done = self.run_program("node", "planck/drop.js", "level.json")
            self.assert_rests_at(done, (360 - 230) / 32, within=1 / 32)

    def test_love_carves_through_the_c_api(self):
        done = self.run_program("love", EXAMPLES / "love", "level.json", "--headless", LD_LIBRARY_PATH=BUILD)
        self.assert_rests_at(done, 230, 262)

    def test_csharp_carves_through_the_c_api(self):
        self.run_program("mcs", "-warnaserror", EXAMPLES / "csharp/Drop.cs", "-out:drop.exe")
        done = self.run_program("mono", "drop.exe", "level.json", LD_LIBRARY_PATH=BUILD)
        self.assert_rests_at(done, 230, 262)

    def test_they_take_a_level_of_ones_own(self):
        (self.folder / "own.jsonl").write_text(
            '{"do": "level.set", "pixelsPerMeter": 48, "colliders": "convex"}\n'
            '{"do": "fill", "material": "dirt", "shape": {"rect": [1000, 500, 400, 200]}}\n'
            '{"do": "fill", "material": "steel", "shape": {"rect": [1000, 520, 400, 8]}}\n'
            '{"do": "object.add", "kind": "zone", "shape": {"rect": [0, 0, 50, 50]}}\n'
            '{"do": "object.add", "shape": {"rect": [1190, 400, 20, 20]}, "body": "dynamic"}\n')
        self.scarp("new", "--size", "1500x800", "-o", "own.scarp")
        self.scarp("edit", "own.scarp", "own.jsonl", "-o", "own.scarp")
        self.scarp("export", "own.scarp", "-o", "own.json")
        self.run_program("mcs", EXAMPLES / "csharp/Drop.cs", "-out:drop.exe")
        love = ("love", EXAMPLES / "love", "own.json", "--headless")
        for words in (love, ("mono", "drop.exe", "own.json")):
            self.assert_rests_at(self.run_program(*words, LD_LIBRARY_PATH=BUILD), 490, 510)
        self.install_planck()
        self.assert_rests_at(self.run_program("node", "planck/drop.js", "own.json"), 490)

    def test_godot_loads_the_scene_with_every_kind(self):
        shutil.copytree(EXAMPLES / "godot", self.folder / "godot")
        for kind in ("outline", "convex", "merged"):
            self.scarp("export", "level.scarp", "-o", "godot/level.tscn", "--colliders", kind)
            done = self.run_program("godot3-server", "--path", "godot", "--fixed-fps", "60", "-s", "drop.gd")
            self.assert_rests_at(done, 230)
