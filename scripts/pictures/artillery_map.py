"""Follows docs/guides/artillery-map.md, up to the browser."""

import json
import shutil
import tempfile
import time
from pathlib import Path

from window import RIGHT, ROOT, Point, Window, editor, scarp


def at(x: float, y: float, playing: bool = False) -> Point:
    """Where a pixel of the level is. The bar for play pushes it down."""
    return x + 322, y + (157 if playing else 139)


def follow(window: Window) -> None:
    window.key("ctrl+i")
    window.choose_file("island.terrain.png")
    window.click("Import")
    window.find("Grass")
    window.key("ctrl+s")
    window.choose_file("duel.scarp")

    window.key("Home", "9", "r")
    window.click("Steel")
    window.find("Indestructible")
    window.click("Mode", "Under the paint")
    window.drag(at(-6, 392), at(300, 440), at(646, 490))
    window.picture("artillery-map-steel", after=2.5)  # once the notice has gone
    window.key("9", "1")

    window.click("Terrain", button=RIGHT)
    window.click("Add a back wall")
    window.click("Back wall", "Unlock")
    window.wait_until_gone("Unlock")
    window.drag(at(20, 160), at(80, 200), at(140, 252), button=RIGHT)
    window.drag(at(490, 240), at(520, 260), at(565, 300), button=RIGHT)
    window.click("Add a layer", "Add an image as a background layer…")
    window.choose_file("sea.png")
    window.key("ctrl+comma")
    window.click("Water line")
    window.find("Waves")
    x, y = window.find("Water line")
    window.enter((x + 80, y), "410")
    window.enter("Waves", "3")

    window.click("Terrain")
    window.key("t")
    window.click("Choose an image…")
    window.choose_file("boat.png")
    window.enter("Scale", "200")
    window.enter("Angle", "-20")
    window.point(at(346, 392))
    window.picture("artillery-map-stamp", after=0.7)
    window.click(at(346, 392))

    window.key("a")
    window.find("Place")
    window.click(window.find("Kind", 0), "Spawn", at(170, 246), at(450, 284))
    window.key("ctrl+shift+m")
    window.find("Remove")
    window.click(window.find("Level", 0), "Remove specks and pinholes")
    window.find("0 errors, 0 warnings")
    window.click("Close")

    window.key("F5")
    window.find("Keep the damage")
    window.click(at(80, 300, playing=True), at(470, 385, playing=True))
    time.sleep(2)
    window.click(at(530, 310, playing=True))
    window.catch_up()
    window.point((640, 14))
    window.picture("artillery-map-play", after=0.05)
    window.key("F5")
    window.find("Spawn 2 (spawn3)")
    window.key("ctrl+s")
    window.catch_up()


with tempfile.TemporaryDirectory() as temporary:
    game = Path(temporary, "my-game")
    game.mkdir()
    scarp(game, "export", ROOT / "levels/island.scarp", "-o", "island.png", "--per-layer")
    for image in ("sea.png", "boat.png"):
        shutil.copy(ROOT / "levels/art" / image, game)
    with editor(folder=game) as opened:
        follow(opened)

    scarp(game, "check", "--strict", "duel.scarp")
    info = json.loads(scarp(game, "info", "--json", "duel.scarp"))
    assert (info["waterLine"], info["waves"], info["objects"]) == (410, 3, 3), info
    _, wall, terrain = (layer["pixels"] for layer in info["layers"])
    assert 70_000 < wall < 82_000 < 86_000 < terrain, "the wall has lost its palms, and the ground has a boat"
    (game / "blast.jsonl").write_text('{"do": "blast", "at": [480, 440], "radius": 40}')
    scarp(game, "edit", "duel.scarp", "blast.jsonl", "-o", "blasted.scarp")
    assert json.loads(scarp(game, "info", "--json", "blasted.scarp"))["solidPixels"] == info["solidPixels"]
