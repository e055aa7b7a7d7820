"""Follows docs/guides/from-tiled.md and docs/guides/from-ldtk.md."""

import json
import shutil
import tempfile
import time
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from window import RIGHT, ROOT, Point, Window, editor, scarp, xdotool

Json = dict[str, Any]

CELL, COLUMNS, ROWS = 16, 40, 30
EARTH, LADDER, PLANKS = 1, 2, 3
AROUND = [1, 2, 5, 8, 7, 6, 3, 0]  # a pattern's squares, clockwise from the top


def blob_rules() -> list[tuple[list[int], int]]:
    """The patterns of the sheet's first 47 tiles, with their numbers."""
    patterns = []
    for mask in range(256):
        has = [mask >> bit & 1 for bit in range(8)]
        counts = [bit % 2 == 0 or has[bit - 1] and has[(bit + 1) % 8] for bit in range(8)]
        if all(counts[bit] for bit in range(8) if has[bit]):
            pattern = [EARTH] * 9
            for bit, square in enumerate(AROUND):
                pattern[square] = (EARTH if has[bit] else -EARTH) if counts[bit] else 0
            patterns.append(pattern)
    return [(pattern, tile) for tile, pattern in enumerate(patterns)]


RULES = blob_rules() + [
    ([0, 0, 0, 0, LADDER, 0, 0, 0, 0], 91),
    ([0, 0, 0, -PLANKS, PLANKS, 0, 0, 0, 0], 66),
    ([0, 0, 0, 0, PLANKS, -PLANKS, 0, 0, 0], 68),
    ([0, 0, 0, 0, PLANKS, 0, 0, 0, 0], 67),
    ([0, 0, 0, 0, -EARTH, 0, 0, EARTH, 0], 80),
]
ENTITIES = {"Player": (11, "hero", 16, 24), "Coin": (12, "coin", 12, 12)}


def sprite(entity: str) -> Json:
    uid, _, width, height = ENTITIES[entity]
    return {"tilesetUid": uid + 10, "x": 0, "y": 0, "w": width, "h": height}


def ldtk_level(name: str, x: int, blocks: list[tuple[int, int, int, int, int]],
               entities: list[tuple[str, int, int]]) -> Json:
    """A block is a value, a column, a row, a width and a height. An entity stands in a cell."""
    grid = [0] * (COLUMNS * ROWS)
    for value, left, top, width, height in blocks:
        for row in range(top, top + height):
            grid[row * COLUMNS + left:row * COLUMNS + left + width] = [value] * width

    def fits(pattern: list[int], column: int, row: int) -> bool:
        places = [(column + dx, row + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
        found = [grid[r * COLUMNS + c] if 0 <= c < COLUMNS and 0 <= r < ROWS else EARTH for c, r in places]
        return all(want == 0 or (value == abs(want)) == (want > 0) for want, value in zip(pattern, found))

    tiles = [{"px": [column * CELL, row * CELL], "src": [tile % 16 * CELL, tile // 16 * CELL]}
             for row in range(ROWS) for column in range(COLUMNS)
             for tile in [tile for pattern, tile in RULES if fits(pattern, column, row)][:1]]
    instances = [{"__identifier": kind, "defUid": ENTITIES[kind][0], "iid": f"{name}-{number}",
                  "px": [column * CELL + CELL // 2, (row + 1) * CELL], "__pivot": [0.5, 1],
                  "width": ENTITIES[kind][2], "height": ENTITIES[kind][3], "__tile": sprite(kind)}
                 for number, (kind, column, row) in enumerate(entities)]
    width, height = COLUMNS * CELL, ROWS * CELL
    return {
        "identifier": name, "iid": name, "worldX": x, "worldY": 0, "pxWid": width, "pxHei": height,
        "__bgColor": "#6cbce4", "bgRelPath": "hills.png",
        "__bgPos": {"topLeftPx": [0, 0], "scale": [1, 1], "cropRect": [0, 0, width, height]},
        "layerInstances": [
            {"__identifier": "Entities", "__type": "Entities", "__gridSize": CELL, "layerDefUid": 2,
             "entityInstances": instances},
            {"__identifier": "Ground", "__type": "IntGrid", "__gridSize": CELL, "layerDefUid": 1,
             "__cWid": COLUMNS, "__cHei": ROWS, "__tilesetDefUid": 3, "intGridCsv": grid,
             "autoLayerTiles": tiles},
        ],
    }


def write_ldtk_project(folder: Path, more: list[tuple[int, int, int, int, int]]) -> None:
    """Two levels in the samples' art, with those fields of LDtk's format that Scarp reads."""
    for image in ("tiles", "hills", "hero", "coin"):
        shutil.copy(ROOT / f"levels/art/{image}.png", folder)
    values = [{"value": EARTH, "identifier": "earth", "color": "#84513e"},
              {"value": LADDER, "identifier": "ladder", "color": "#d9a05b"},
              {"value": PLANKS, "identifier": "planks", "color": "#b07840"}]
    rules = [{"uid": 100 + number, "size": 3, "pattern": pattern, "tileRectsIds": [[tile]],
              "breakOnMatch": True, "outOfBoundsValue": EARTH}
             for number, (pattern, tile) in enumerate(RULES)]
    tilesets = [{"uid": 3, "identifier": "Tiles", "relPath": "tiles.png", "tileGridSize": CELL}]
    entities: list[Json] = []
    for name, (uid, image, width, height) in ENTITIES.items():
        tilesets.append({"uid": uid + 10, "identifier": name, "relPath": f"{image}.png", "tileGridSize": 4})
        entities.append({"uid": uid, "identifier": name, "width": width, "height": height,
                         "pivotX": 0.5, "pivotY": 1, "renderMode": "Tile", "tileRect": sprite(name)})
    entities[-1]["fieldDefs"] = [
        {"identifier": "value", "__type": "Int", "defaultOverride": {"id": "V_Int", "params": [1]}}]
    valley = ldtk_level(
        "Valley", 0,
        [(EARTH, 0, 24, 40, 6), (EARTH, 0, 21, 9, 3), (EARTH, 0, 19, 4, 2), (EARTH, 29, 15, 11, 9),
         (EARTH, 35, 12, 5, 3), (LADDER, 28, 15, 1, 9), (PLANKS, 11, 18, 4, 1), *more],
        [("Player", 6, 20), ("Coin", 12, 16), ("Coin", 13, 16), ("Coin", 32, 13), ("Coin", 37, 10)])
    ridge = ldtk_level("Ridge", COLUMNS * CELL, [(EARTH, 0, 12, 12, 18), (EARTH, 12, 20, 28, 10)],
                       [("Player", 2, 11), ("Coin", 24, 18)])
    layers = [{"uid": 2, "identifier": "Entities", "type": "Entities", "gridSize": CELL},
              {"uid": 1, "identifier": "Ground", "type": "IntGrid", "gridSize": CELL, "tilesetDefUid": 3,
               "intGridValues": values, "autoRuleGroups": [{"uid": 4, "name": "Ground", "rules": rules}]}]
    (folder / "game.ldtk").write_text(json.dumps({
        "jsonVersion": "1.5.3", "worldLayout": "Free", "levels": [valley, ridge],
        "defs": {"layers": layers, "tilesets": tilesets, "entities": entities}}))


def write_tiled_map(folder: Path) -> None:
    """A sample, without the properties by which Scarp knows its own export."""
    scarp(folder, "export", ROOT / "levels/meadow.scarp", "-o", "meadow.tmx")
    tree = ElementTree.parse(folder / "meadow.tmx")
    for parent in [tree.getroot(), *tree.findall("layer"), *tree.findall("objectgroup"),
                   *tree.findall("objectgroup/object")]:
        for properties in parent.findall("properties"):
            parent.remove(properties)
    for scenery in tree.findall("objectgroup[@name='Sky']/object"):
        del scenery.attrib["name"], scenery.attrib["type"]
    tree.write(folder / "meadow.tmx")


def start_import(window: Window, name: str) -> None:
    window.key("ctrl+i")
    window.choose_file(name)


def picture_of_import(window: Window, name: str) -> None:
    bottom = round(window.find("Import")[1]) + 28
    window.point((640, 4))
    window.picture(name, (230, 676 - bottom, 820, 2 * bottom - 676), after=1.2)


def come_back(window: Window) -> None:
    """From another program, as a window manager would bring the user."""
    xdotool("search", "--name", "Scarp", "windowfocus")
    window.find("Reload")


def from_tiled(folder: Path) -> None:
    def at(x: float, y: float) -> Point:
        return x + 322, y + 139

    write_tiled_map(folder)
    with editor(folder=folder) as window:
        start_import(window, "meadow.tmx")
        window.click("Ground: Solid")
        xdotool("click", 5)  # the wheel
        window.click("Ruin: Solid")
        picture_of_import(window, "from-tiled-import")
        window.click("Import")
        window.find("Tile 66")
        window.key("Home")
        window.drag("Tile 66", "Tile 67", "Tile 68")
        window.click(at(104, 184))
        window.point((640, 14))
        window.picture("from-tiled-map")
        window.key("ctrl+s")
        window.choose_file("meadow.scarp")

        window.key("F5")
        window.click("Blast", at(330, 330))
        window.catch_up()
        window.key("F5")
        window.find("Mode")

        tree = ElementTree.parse(folder / "meadow.tmx")
        for crate in tree.findall("objectgroup/object[@type='crate']"):
            crate.attrib.update(x="248", y="208")
        tree.write(folder / "meadow.tmx")
        come_back(window)
        window.picture("from-tiled-reload", (293, 64, 698, 298))
        window.click("Reload")
        window.catch_up()
        window.key("ctrl+e")
        window.click("Format", "Tiled map, TMX")
        x, y = window.find("Format")
        window.fill((x + 200, y - 30), "edited.tmx")
        window.click("Export")
        window.wait_until_gone("Export")
        window.catch_up()
        window.key("ctrl+s")
        window.catch_up()

    scarp(folder, "check", "meadow.scarp")
    scarp(folder, "import", "meadow.tmx", "-o", "plain.scarp", "--role", "Ground=solid,Ruin=solid")
    plain, edited, back = (json.loads(scarp(folder, "info", "--json", name))["solidPixels"]
                           for name in ("plain.scarp", "meadow.scarp", "edited.tmx"))
    assert back == edited == plain + 3 * CELL * 6, "one platform more"
    assert ElementTree.parse(folder / "edited.tmx").findall("objectgroup/object[@type='crate'][@x='248']")


def from_ldtk(folder: Path) -> None:
    def at(column: float, row: float) -> Point:
        return 642 + (column - 19.5) * CELL, 395 + (row - 14.5) * CELL

    write_ldtk_project(folder, [])
    with editor(folder=folder) as window:
        start_import(window, "game.ldtk")
        window.click("All levels", "Ground:planks: One-way")
        picture_of_import(window, "from-ldtk-import")
        window.click("Import")
        window.find("Tab Valley")
        window.key("Home", "1")

        window.click("earth")
        window.key("r")
        window.drag(at(17, 14), at(20, 15), at(23, 15))
        window.drag(at(19, 16), at(20, 16), at(22, 16))
        window.drag(at(13, 24), at(16, 25), at(20, 25), button=RIGHT)
        window.key("v")
        window.drag(at(32, 13.1), at(26, 12), at(19, 12.1))
        window.key("a")
        window.find("Place")
        window.click("Place Coin", at(21, 12.1))
        window.find("Edit the type")
        window.enter("value", "5")
        window.picture("from-ldtk-level")
        window.click("Edit the type")
        window.find("Trace collider")
        window.click("In play", "Pickup")
        window.key("ctrl+s")
        window.choose_file("game.scarp-project")

        window.key("F5")
        window.find("Keep the damage")
        window.click(at(34, 20))
        time.sleep(2.5)
        window.point((640, 14))
        window.picture("from-ldtk-play")
        window.key("F5")
        window.find("Place Coin")

        write_ldtk_project(folder, [(EARTH, 5, 12, 5, 2)])
        come_back(window)
        window.click("Reload")
        window.catch_up()
        window.key("ctrl+s")
        window.catch_up()

    with editor("game.scarp-project", folder=folder) as window:
        window.click("Project", "Export all levels…", "Layer images beside it", "Export")
        window.wait_until_gone("Export")
        window.catch_up()

    scarp(folder, "check", "--strict", "game.scarp-project")
    scarp(folder, "import", "game.ldtk", "-o", "plain.scarp", "--one-way", "planks")
    plain, edited = (json.loads(scarp(folder, "info", "--json", name))
                     for name in ("plain.scarp", "Valley.scarp"))
    assert edited["solidPixels"] == plain["solidPixels"] + (14 + 4 - 16) * CELL * CELL, "built, and dug"
    assert edited["objects"] == plain["objects"] + 1
    level = json.loads((folder / "Valley.scarp").read_text())
    assert any(terrain.get("collision") == "oneWay" for terrain in level["autotiles"])
    coins = [coin for coin in level["objects"] if coin["at"][1] < 208]
    assert len(coins) == 3 and coins[-1]["properties"]["value"]["value"] == 5, coins
    assert (folder / "export/Ridge.json").exists()


for guide in (from_tiled, from_ldtk):
    with tempfile.TemporaryDirectory() as temporary:
        guide(Path(temporary))
