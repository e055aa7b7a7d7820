"""Exports of a level that uses every feature, as other programs read them."""

import copy
import itertools
import json
import shutil

import jsonschema
import numpy
from PIL import Image
from harness import EVERYTHING, ROOT, Case, pixels

LEVEL = json.loads(EVERYTHING.read_text())
CRATE = next(item for item in LEVEL["objects"] if item["id"] == "crate.1")


def validator(name, closed=True):
    """A closed one also refuses the fields that the schema does not list."""
    schema = json.loads((ROOT / f"docs/schemas/{name}.schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    for part in [schema, *schema["$defs"].values()] if closed else []:
        if "properties" in part:
            part["additionalProperties"] = False
    return jsonschema.Draft202012Validator(schema)


class Schemas(Case):
    def test_levels_are_valid(self):
        for path in [EVERYTHING, *(ROOT / "levels").glob("*.scarp")]:
            self.scarp("import", path, "-o", "saved.scarp")
            validator("level").validate(json.loads((self.folder / "saved.scarp").read_text()))
        self.assertFalse(validator("level", False).is_valid({**LEVEL, "layers": [{"id": "bare"}]}))

    def test_exports_are_valid(self):
        frames = [(), ("--y-axis", "up", "--units", "meters")]
        for kind, frame in itertools.product(("quadtree", "merged", "convex", "outline"), frames):
            self.scarp("export", EVERYTHING, "-o", "level.json", "--colliders", kind, *frame)
            export = json.loads((self.folder / "level.json").read_text())
            validator("export").validate(export)
        self.scarp("export", EVERYTHING, "-o", "art.json", "--images")
        with_art = json.loads((self.folder / "art.json").read_text())
        validator("export").validate(with_art)
        self.assertTrue(any(layer["paint"] for layer in with_art["layers"]))
        broken = copy.deepcopy(export)
        del next(chain for chain in broken["colliders"] if not chain["loop"])["before"]
        self.assertFalse(validator("export", False).is_valid(broken))

    def test_columns_as_documented_give_the_mask(self):
        self.scarp("export", EVERYTHING, "-o", "level.json")
        self.scarp("export", EVERYTHING, "-o", "mask.png", "--format", "mask")
        export = json.loads((self.folder / "level.json").read_text())
        solid = numpy.zeros((export["pixelHeight"], export["pixelWidth"]), bool)
        for run in (run for layer in export["layers"] if layer["solid"] for run in layer["columns"]):
            for top, bottom, _ in run["ranges"]:
                solid[top:bottom, run["x"]:run["x"] + run["width"]] = True
        self.assertTrue((solid == (pixels(self.folder / "mask.png")[..., 3] > 0)).all())

    def test_cells_as_documented_give_the_picture(self):
        (self.folder / "more.jsonl").write_text(
            '{"do": "tiles.put", "layer": "walls", "tileset": "meadow", "at": [2, 2], "rows": [[64, 88]], '
            '"flipDiagonal": true, "flipX": true}\n'
            '{"do": "rule.set", "autotile": "plants", "rule": 1, "jitter": [5, 3]}\n'
            '{"do": "blast", "at": [700, 100], "radius": 20}\n')
        self.scarp("edit", ROOT / "tests/data/levels/meadow.scarp", "more.jsonl", "-o", "a.scarp")
        self.scarp("export", "a.scarp", "-o", "a.json", "--images")
        export = json.loads((self.folder / "a.json").read_text())
        validator("export").validate(export)
        tileset = export["tilesets"][0]
        sheet = Image.open(self.folder / tileset["image"])
        width, height = tileset["tile"]
        for layer in (layer for layer in export["layers"] if layer["brightness"] == 1):
            picture = Image.new("RGBA", (export["pixelWidth"], export["pixelHeight"]))
            for row in layer["cells"]:
                for step, (number, flips) in enumerate(zip(row["tiles"], row["flips"])):
                    x, y = number % tileset["columns"] * width, number // tileset["columns"] * height
                    tile = sheet.crop((x, y, x + width, y + height))
                    for bit, flip in ((4, Image.TRANSPOSE), (1, Image.FLIP_LEFT_RIGHT),
                                      (2, Image.FLIP_TOP_BOTTOM)):
                        tile = tile.transpose(flip) if flips & bit else tile
                    left = (row["at"][0] + step) * layer["cell"] + row["offset"][0]
                    top = (row["at"][1] + 1) * layer["cell"] - tile.height + row["offset"][1]
                    picture.alpha_composite(tile, (left, top))
            picture.save(self.folder / "drawn.png")
            drawn = pixels(self.folder / "drawn.png")
            for run in layer["holes"]:
                for top, bottom, _ in run["ranges"]:
                    drawn[top:bottom, run["x"]:run["x"] + run["width"]] = 0
            self.assertLessEqual(abs(drawn - pixels(self.folder / layer["image"])).max(), 1, layer["id"])


class Tiled(Case):
    def drawn_and_meant(self, level):
        self.scarp("export", level, "-o", "level.tmj")
        self.scarp("export", level, "-o", "art.png")
        self.run_program("tmxrasterizer", "level.tmj", "drawn.png")
        return pixels(self.folder / "drawn.png"), pixels(self.folder / "art.png")

    def test_draws_the_art_pixel_for_pixel(self):
        numpy.testing.assert_array_equal(*self.drawn_and_meant(ROOT / "tests/data/levels/flatland.scarp"))

    def test_draws_translucent_layers_to_within_rounding(self):
        drawn, meant = self.drawn_and_meant(EVERYTHING)
        self.assertLessEqual(abs(drawn - meant).max(), 2)

    def test_keeps_text_and_places(self):
        self.scarp("export", EVERYTHING, "-o", "level.tmj")
        self.run_program("tiled", "--export-map", "json", "level.tmj", "again.json")
        layers = json.loads((self.folder / "again.json").read_text())["layers"]
        self.assertEqual(layers[0]["name"], LEVEL["layers"][0]["name"])
        objects = {item["name"]: item for item in layers[-1]["objects"]}
        values = {item["name"]: item["value"] for item in objects[CRATE["name"]]["properties"]}
        self.assertEqual((values['key "1"'], values["hp"]), ("x\ty\n]", -7))
        self.assertEqual(values["target"], objects["ball"]["id"])
        self.assertEqual([objects["ball"][key] for key in ("x", "y", "width", "ellipse")], [95, 15, 10, True])
        self.assertTrue(any(layer["name"].endswith("collision") and layer["objects"] for layer in layers))


class Godot(Case):
    def test_keeps_text_bodies_and_materials(self):
        self.scarp("export", EVERYTHING, "-o", "level.tscn")
        (self.folder / "project.godot").write_text("config_version=4\n")
        shutil.copy(ROOT / "tests/consumers/read.gd", self.folder)
        done = self.run_program("godot3-server", "--path", ".", "-s", "read.gd")
        self.assertNotRegex(done.stderr, "level.tscn|SCRIPT ERROR")
        nodes = json.loads((self.folder / "nodes.json").read_text())
        self.assertEqual(nodes["crate.1"]["meta"]["name"], CRATE["name"])
        self.assertEqual(nodes["crate.1"]["meta"]["properties"]['key "1"'], "x\ty\n]")
        self.assertEqual([nodes[name]["class"] for name in ("ball", "slab", "exit", "start", "borders")],
                         ["RigidBody2D", "StaticBody2D", "Area2D", "Position2D", "StaticBody2D"])
        self.assertEqual(nodes["ball"]["at"], [100, 20])
        self.assertAlmostEqual(nodes["moss/1"]["friction"], 0.9)
        self.assertEqual((nodes["glass"]["oneWay"], nodes["dirt"]["oneWay"]), (True, False))
        self.assertTrue(nodes['far: "hills"']["textured"])

    def test_characters_land_on_one_way_platforms(self):
        self.make_example_level()
        (self.folder / "platform.jsonl").write_text(
            '{"do": "layer.add", "id": "planks", "kind": "tiles", "oneWay": true}\n'
            '{"do": "fill", "layer": "planks", "material": "brick", "shape": {"rect": [64, 160, 96, 16]}}')
        self.scarp("edit", "level.scarp", "platform.jsonl", "-o", "level.scarp")
        (self.folder / "project.godot").write_text("config_version=4\n")
        shutil.copy(ROOT / "tests/consumers/land.gd", self.folder)
        for kind in ("outline", "convex", "merged"):
            self.scarp("export", "level.scarp", "-o", "level.tscn", "--colliders", kind)
            done = self.run_program("godot3-server", "--path", ".", "--fixed-fps", "60", "-s", "land.gd")
            self.assert_rests_at(done, *[160] * 10)
