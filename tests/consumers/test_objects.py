"""Types, sprites and paths, as other programs read them."""

import base64
import io
import json
import math
import shutil

import numpy
from PIL import Image
from harness import BUILD, ROOT, Case
from test_exports import validator


def corners_of(item):
    """Where the manual says that the corners 0, 0 and 1, 1 of an object's sprite go."""
    sprite, turn = item["sprite"], math.radians(item["angle"])
    corners = []
    for share in (0, 1):
        x, y = ((share - pivot) * size for pivot, size in zip(sprite["pivot"], sprite["size"]))
        corners.append([item["x"] + x * math.cos(turn) - y * math.sin(turn),
                        item["y"] + x * math.sin(turn) + y * math.cos(turn)])
    return corners


class Objects(Case):
    def setUp(self):
        super().setUp()
        noise = numpy.random.default_rng(1)
        for name, (width, height) in {"bat.png": (24, 8), "sheet.png": (32, 16)}.items():
            Image.fromarray(noise.integers(0, 256, (height, width, 3), numpy.uint8)).save(self.folder / name)
        shutil.copy(ROOT / "tests/data/bestiary.jsonl", self.folder)
        self.scarp("new", "--size", "256x128", "-o", "level.scarp")
        self.scarp("edit", "level.scarp", "bestiary.jsonl", "-o", "level.scarp")

    def export(self, *options):
        self.scarp("export", "level.scarp", "-o", "level.json", *options)
        return json.loads((self.folder / "level.json").read_text())

    def test_exports_are_valid_and_have_each_image_once(self):
        validator("export").validate(self.export("--y-axis", "up", "--units", "meters"))
        export = self.export("--images")
        validator("export").validate(export)
        (image,) = export["images"]
        original = Image.open(self.folder / "bat.png").convert("RGBA").tobytes()
        for copy in (io.BytesIO(base64.b64decode(image["png"])), self.folder / image["image"]):
            self.assertEqual(Image.open(copy).convert("RGBA").tobytes(), original)
        export["objects"][0]["properties"]["hp"]["value"] = [1, 2, 3]
        self.assertFalse(validator("export", False).is_valid(export))

    def test_sprites_as_documented_are_in_the_same_place_with_y_up(self):
        down = self.export()["objects"]
        up = self.export("--y-axis", "up", "--units", "meters")["objects"]
        numpy.testing.assert_allclose(corners_of(down[1]), [[94.4, 48], [78.4, 32]])
        for first, second in zip(down, up):
            # With y up, the corner 0, 0 is the bottom left of the picture.
            pivot = second["sprite"]["pivot"]
            width, height = second["sprite"]["size"]
            second["sprite"].update(pivot=[pivot[0], 1 - pivot[1]], size=[width, -height])
            back = [[x * 32, 128 - y * 32] for x, y in corners_of(second)]
            numpy.testing.assert_allclose(back, corners_of(first))

    def test_tiled_keeps_types_paths_and_properties(self):
        self.scarp("export", "level.scarp", "-o", "level.tmj")
        self.run_program("tiled", "--export-map", "json", "level.tmj", "again.json")
        layers = json.loads((self.folder / "again.json").read_text())["layers"]
        found = {item["name"]: item for layer in layers[-2:] for item in layer["objects"]}
        bat, door = ({each["name"]: each["value"] for each in found[name]["properties"]}
                     for name in ("b2", "door"))
        self.assertEqual(found["b2"].get("class", found["b2"].get("type")), "bat")
        self.assertEqual([bat[name] for name in ("hp", "mood", "route", "kind", "layer", "group")],
                         [9, "angry", found["route"]["id"], "prop", "terrain", "flock"])
        self.assertEqual([json.loads(door[name]) for name in ("to", "stops")],
                         [{"level": "cave", "object": "in"}, [[1, 2], [3.5, 4]]])
        self.assertEqual((door["sound"], found["door"]["visible"]), ("sounds/creak é.ogg", False))
        self.assertEqual([(at["x"], at["y"]) for at in found["rail"]["polyline"]],
                         [(0, 0), (30, 0), (30, 40)])

    def test_godot_has_sprites_paths_and_typed_fields(self):
        export = self.export()
        self.scarp("export", "level.scarp", "-o", "level.tscn")
        (self.folder / "project.godot").write_text("config_version=4\n")
        shutil.copy(ROOT / "tests/consumers/objects.gd", self.folder)
        done = self.run_program("godot3-server", "--path", ".", "--fixed-fps", "60", "-s", "objects.gd")
        self.assertNotRegex(done.stderr, "level.tscn|SCRIPT ERROR")
        nodes = json.loads((self.folder / "nodes.json").read_text())
        for item in export["objects"]:
            corners = [corner["Vector2"] for corner in nodes[item["id"]]["corners"]]
            numpy.testing.assert_allclose(corners, corners_of(item), atol=0.01, err_msg=item["id"])
        self.assertAlmostEqual(nodes["b1"]["cornersAtRest"][0]["Vector2"][1], 100 - 4 - 7.2, delta=1)
        self.assertEqual((nodes["b1"]["playing"], nodes["b1"]["seconds"], nodes["torch"]["seconds"]),
                         (True, 0.15, 0.4))
        self.assertEqual([(nodes[name]["class"], nodes[name]["parent"]) for name in ("b2", "moon", "rail")],
                         [("RigidBody2D", "Objects"), ("Node2D", "far"), ("Path2D", "Paths")])
        self.assertEqual([nodes[name]["z"] for name in ("terrain", "torch", "mist", "b1")], [-3, -3, -1, 0])
        for path in export["paths"]:
            length = sum(map(math.dist, path["line"], path["line"][1:]))
            self.assertAlmostEqual(nodes[path["id"]]["length"], length, delta=0.02 * length)

        self.assertEqual((nodes["b1"]["meta"]["type"], nodes["door"]["meta"]["type"]), ("bat", None))
        self.assertEqual(nodes["b1"]["meta"]["properties"],
                         {"hp": {"int": 3}, "mood": "calm", "route": "", "nest": {"Vector2": [8, 8]}})
        door = nodes["door"]["meta"]["properties"]
        self.assertEqual([door[name] for name in ("to", "guards", "stops", "codes", "tint", "open")],
                         [{"level": "cave", "object": "in"}, ["b2", "b1"],
                          [{"Vector2": [1, 2]}, {"Vector2": [3.5, 4]}], [], {"Color": "ff8000"}, True])
        self.assertEqual(nodes["level"]["meta"]["enums"], {"mood": ["calm", "angry"]})

    def test_a_c_program_reads_them_through_the_installed_library(self):
        self.export("--y-axis", "up", "--units", "meters")
        self.run_program("cmake", "--install", BUILD, "--prefix", "prefix")
        (self.folder / "game.c").write_text(r"""
            #include <scarp/scarp.h>
            #include <stdio.h>
            int main(int count, char** words) {
                scarp_terrain* terrain;
                scarp_placement placement = {.size = sizeof placement};
                scarp_value route = {.size = sizeof route};
                scarp_sprite sprite = {.size = sizeof sprite};
                scarp_image image = {.size = sizeof image};
                scarp_vec2 start;
                if (count < 2 || scarp_load(words[1], &terrain) || scarp_get_placement(terrain, 1, &placement)
                    || scarp_get_value(terrain, SCARP_OF_OBJECT, 1, "route", 0, &route)
                    || scarp_point_at(terrain, route.index, 0, &start)
                    || scarp_get_sprite(terrain, SCARP_OF_OBJECT, 1, &sprite)
                    || scarp_get_image(terrain, sprite.image, &image)) {
                    return 1;
                }
                printf("%s %g %g %d %d", placement.type, start.x, start.y, sprite.frame_count, image.rgba[4]);
                scarp_free(terrain);
                return 0;
            }""")
        libraries = next((self.folder / "prefix").rglob("libscarp.so")).parent
        self.run_program("cc", "-std=c99", "-Iprefix/include", "game.c", "-L", libraries, "-lscarp")
        red = Image.open(self.folder / "bat.png").getpixel((1, 0))[0]
        for level in ("level.scarp", "level.json"):
            done = self.run_program("./a.out", level, LD_LIBRARY_PATH=libraries)
            self.assertEqual(done.stdout, f"bat 20 20 3 {red}")
