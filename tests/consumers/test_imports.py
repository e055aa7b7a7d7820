"""Imports, held against what Tiled draws and against the counts that the corpus lists."""

import base64
import json
import re
import unittest
import zlib

import numpy
from harness import CORPUS, Case, pixels
from PIL import Image

OWN_MAP = """<map orientation="orthogonal" renderorder="{order}"
 width="9" height="6" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="keyed" tilewidth="8" tileheight="8" margin="1" spacing="2">
 <image source="sheet.png" trans="ff00ff"/></tileset>
<tileset firstgid="20" name="big" tilewidth="12" tileheight="20"><tileoffset x="-3" y="2"/>
 <tile id="3"><image source="big.png"/></tile></tileset>
<imagelayer name="back"><image source="big.png"/></imagelayer>
<layer name="flips" width="9" height="6"><data encoding="csv">{cells}</data></layer>
<layer name="hidden" width="9" height="6" visible="0"><data encoding="csv">{ones}</data></layer>
<group name="group" offsetx="3" offsety="2" {group}>
 <layer name="moved" width="9" height="6" offsetx="2" offsety="1" {layer}>
  <data encoding="csv">{few}</data></layer>
</group>
<objectgroup name="things">
 <object id="1" gid="2147483671" x="30" y="46" width="12" height="20"/></objectgroup>
</map>"""


def listed(word):
    rows = [line.split("\t") for line in (CORPUS / "SOURCES.tsv").read_text().splitlines()]
    return [(CORPUS / row[0], row[-1]) for row in rows if row[-1].startswith(word)]


def numbers_in(data, compression):
    if isinstance(data, list):
        return data
    packed = base64.b64decode(data)
    return numpy.frombuffer(zlib.decompress(packed, 47) if compression else packed, "<u4").tolist()


class Imports(Case):
    def difference(self, path):
        """Tiled outlines the objects that are not tiles, which are no art: it gets a copy without them."""
        self.run_program("tiled", "--export-map", "json", "--detach-templates", path, "plain.json")
        plain = json.loads((self.folder / "plain.json").read_text())
        layers = plain["layers"][:]
        for layer in layers:
            layers += layer.get("layers", [])
            if "objects" in layer:
                layer["objects"] = [item for item in layer["objects"] if "gid" in item]
        (self.folder / "plain.json").write_text(json.dumps(plain))
        self.run_program("tmxrasterizer", "plain.json", "drawn.png")
        self.scarp("export", path, "-o", "ours.png")
        ours = pixels(self.folder / "ours.png")
        return abs(pixels(self.folder / "drawn.png")[:ours.shape[0], :ours.shape[1]] - ours).max(axis=2)

    def export_of(self, path, *options):
        self.scarp("export", path, "-o", "level.json", "--colliders", "merged", *options)
        return json.loads((self.folder / "level.json").read_text())

    def cells_in_tiled(self, path):
        """Each tile's tileset, and its number there with its flips, by its layer and its cell."""
        self.run_program("tiled", "--export-map", "json", "--embed-tilesets", path, "cells.json")
        cells = {}
        saved = json.loads((self.folder / "cells.json").read_text())
        layers = saved["layers"]
        tilesets = [(tileset["firstgid"], tileset["name"]) for tileset in saved["tilesets"]]
        for layer in layers:
            layers += layer.get("layers", [])
            for block in layer.get("chunks", [layer] if "data" in layer else []):
                for i, gid in enumerate(numbers_in(block["data"], layer.get("compression"))):
                    row, column = divmod(i, block["width"])
                    if gid:
                        first, name = max(each for each in tilesets if each[0] <= gid & 0xfffffff)
                        cells[layer["name"], block["x"] + column, block["y"] + row] = name, gid - first
        return cells

    def ruled_tiles(self, project):
        """Those of all levels, and a script that runs their rules."""
        self.scarp("export", project, "-o", project.parent / "out")
        tiles, script = set(), []
        for file in (project.parent / "out").glob("*.json"):
            script.append({"do": "project.switch", "level": file.stem})
            for layer in json.loads(file.read_text())["layers"]:
                if layer.get("autotiles"):
                    script.append({"do": "tiles.retile", "layer": layer["id"]})
                    tiles |= {(file.stem, layer["id"], row["at"][0] + i, row["at"][1], tile, row["flips"][i])
                              for row in layer["cells"] for i, tile in enumerate(row["tiles"])}
        return tiles, "".join(json.dumps(line) + "\n" for line in script)


class OwnMaps(Imports):
    def write_map(self, order="right-down", group="", layer=""):
        noise = numpy.random.default_rng(1).integers(0, 255, (22, 22, 3), numpy.uint8)
        noise[::3, ::4] = (255, 0, 255)
        Image.fromarray(noise).save(self.folder / "sheet.png")
        Image.fromarray(noise[:20, :12]).save(self.folder / "big.png")
        cells = [flips << 29 | tile for tile in (0, 4, 0, 23, 0, 0) for flips in (*range(8), 0)]
        text = OWN_MAP.format(order=order, group=group, layer=layer, ones=",".join("1" * 54),
                              cells=",".join(str(cell if cell & 255 else 0) for cell in cells),
                              few=",".join("200" * 18))
        (self.folder / "map.tmx").write_text(text)
        return self.folder / "map.tmx"

    def test_opaque_art_is_exact_in_every_render_order(self):
        for order in ("right-down", "right-up", "left-down", "left-up"):
            self.assertEqual(self.difference(self.write_map(order)).max(), 0, order)

    def test_tint_and_opacity_are_right_to_within_rounding(self):
        path = self.write_map(group='opacity="0.8" tintcolor="#ff8040"', layer='opacity="0.5"')
        self.assertLessEqual(self.difference(path).max(), 2)


@unittest.skipUnless(CORPUS, "SCARP_CORPUS is not set")
class Corpus(Imports):
    def test_tiled_maps_look_as_in_tiled(self):
        for path, facts in listed("MAP"):
            with self.subTest(path.name):
                if "isometric" in facts:
                    self.assertIn("isometric", self.scarp("info", path, status=1).stderr.split(":")[-1])
                    continue
                difference = self.difference(path)
                if "rs-tiled" in str(path) or "geste" in str(path):  # these have nothing translucent
                    self.assertEqual(difference.max(), 0)
                # One has objects at 45°, whose edges pass exactly through the centres of pixels.
                ties = 1e-4 if path.name == "test_objects.json" else 0
                self.assertLessEqual((difference > 2).mean(), ties)

    def test_tiled_maps_have_the_listed_cells_and_objects(self):
        for path, facts in listed("MAP"):
            if "isometric" in facts:
                continue
            with self.subTest(path.name):
                objects = int(re.search(r"objects (\d+)", facts)[1])
                level = self.export_of(path, "--solid", "")
                self.assertEqual(len(level["objects"]) + len(level["paths"]), objects)
                # Where tiles are 32 px and have no shapes of their own, each cell is one block.
                for name, cells in re.findall(r"(?:: |, )([^:,=]+)=(\d+)", facts):
                    if "rs-tiled" in str(path):
                        info = json.loads(self.scarp("info", path, "--json", "--solid", name).stdout)
                        self.assertEqual(info["solidPixels"], int(cells) * 32 * 32)

    def test_slopes_become_tiles(self):
        path = CORPUS / "tiled/arcade-platformer/tiled_maps/map_with_ladders.json"
        level = self.export_of(path, "--solid", "Platforms")
        self.assertEqual(sum(part["type"] == "polygon" for part in level["colliders"]), 5)

    def test_ldtk_levels_have_the_listed_cells(self):
        for path, facts in listed("PROJECT"):
            for part in facts.split("cells}: ")[1].split(" | "):
                name = part.split()[0]
                with self.subTest(name):
                    for grid, counts in re.findall(r"(\w+)\{(.*?)\}", part):
                        level = self.export_of(path, "--level", name, "--solid", grid)
                        layers = {layer["id"]: layer for layer in level["layers"]}
                        found = {}
                        for row in layers[grid]["tiles"]:
                            found[row["material"]] = found.get(row["material"], 0) + len(row["rows"][0])
                        wanted = map(int, re.findall(r": (\d+)", counts))
                        self.assertEqual(sorted(found.values()), sorted(wanted))

    def test_a_map_goes_back_to_tiled_with_the_same_tile_in_every_cell(self):
        games = sorted((CORPUS / "games/sunnyland/maps").glob("*.tmj"))
        for path in games + [path for path, facts in listed("MAP") if "isometric" not in facts]:
            if "zst" in path.name:  # which Python cannot unpack
                continue
            with self.subTest(path.name):
                self.scarp("export", path, "-o", "back.tmx")
                self.assertEqual(self.cells_in_tiled("back.tmx"), self.cells_in_tiled(path))

    def test_ldtk_rules_give_ldtks_tiles_again(self):
        for path in sorted(CORPUS.glob("**/*.ldtk")):
            with self.subTest(path.name):
                project = self.folder / path.parent.name / path.stem / "game.scarp-project"
                self.scarp("import", path, "-o", project)
                stored, script = self.ruled_tiles(project)
                (self.folder / "retile.jsonl").write_text(script)
                self.scarp("edit", project, "retile.jsonl", "-o", project)
                again, _ = self.ruled_tiles(project)
                self.assertLessEqual(max(len(stored - again), len(again - stored)), len(stored) / 100)

    def test_whole_games_collide_as_listed(self):
        for path, cells in (("fort-loop/world.ldtk", 533), ("nuclear-blaze/levels/world.ldtk", 669)):
            info = json.loads(self.scarp("info", CORPUS / "games" / path, "--json").stdout)
            self.assertEqual(info["solidPixels"], cells * 16 * 16)

    def test_hedgewars_red_is_indestructible(self):
        art, mask = (CORPUS / f"terrain/hedgewars-basketball{end}.png" for end in ("", "-mask"))
        (self.folder / "blast.jsonl").write_text('{"do": "blast", "at": [0, 0], "radius": 9000}')
        self.scarp("edit", art, "blast.jsonl", "--mask", mask, "-o", "a.scarp")
        left = json.loads(self.scarp("info", "a.scarp", "--json").stdout)["solidPixels"]
        self.assertAlmostEqual(left, 715470, delta=40)  # a few pixels of its edge are nearer to white
