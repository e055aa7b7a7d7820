"""Follows docs/guides/flatland-maze.md, and checks that the maze can be walked to its end."""

import json
import math
import tempfile
from pathlib import Path

from window import RIGHT, SCALE, Point, Window, editor, scarp

WALLS = [(16, 208, 208, 208), (112, 112, 304, 112), (304, 112, 304, 304), (400, 16, 400, 112),
         (400, 112, 528, 112), (528, 112, 528, 208), (400, 208, 528, 208)]
CRYSTALS = [[(304, 226), (270, 234), (288, 252), (264, 268), (304, 286)],
            [(528, 132), (496, 140), (512, 158), (490, 174), (528, 190)],
            [(8, 8), (66, 8), (56, 44), (36, 34), (8, 66)]]
START, GOAL = (72, 256), (444, 62)
COINS = [(200, 266), (160, 64), (452, 160)]
LIGHTS = [("#ffb060", [(130, 262), (576, 250)]), ("#b070ff", [(200, 160)]), ("#ff5070", [(340, 60)]),
          ("#70ff90", [(540, 62)])]
ROUTE = [START, (72, 262), (240, 262), (240, 160), (64, 160), (64, 64), (352, 64), (352, 160), (456, 160),
         (352, 160), (352, 256), (576, 256), (576, 62), GOAL]
PIXELS_A_STEP = 2


def at(x: float, y: float) -> Point:
    """Where a pixel of the level is in the window."""
    return 322 + x, 98 + y


def build_the_walls(window: Window) -> None:
    window.key("ctrl+n")
    window.click("Flatland")
    window.fill("Width", "640\t320")
    window.click("Create")
    window.wait_until_gone("Create")
    window.click("Hide these hints; the Help menu brings them back")
    window.point((640, 14))
    window.key("Home", "0", *["plus"] * (SCALE - 1), "1", "l")
    window.click("Rock", "Indestructible", "A square brush")
    window.enter(window.find("Size", 0), "16")
    for wall in WALLS:
        window.drag(at(*wall[:2]), at(*wall[2:]))

    window.key("p")
    for swatch, x in ("#d94f3d", 128), ("#ffd35a", 160), ("#2aa898", 192):
        window.click(swatch, at(x, 208))

    window.key("f")
    window.click("Add a layer", "Scenery")
    window.find("Scenery: it has no colliders")
    window.click("Steel", at(64, 64))


def grow_the_crystals(window: Window) -> None:
    window.click("Ice", button=RIGHT)
    window.click("Duplicate the material")
    window.find("Ice copy")
    window.enter("Name", "Crystal")
    window.enter("Colour", "#52e0ff")
    window.enter("Glow", "1")
    window.click("Add a layer", "Pixel layer")
    window.find("Edit along with")
    window.enter("Name", "Crystals")
    window.key("g")
    for corners in CRYSTALS:
        window.click(*(at(*corner) for corner in corners))
        window.key("Return")
    x, y = window.find("Terrain")
    window.drag("Crystals", (x, y - 8), (x, y + 6))


def place_the_things(window: Window) -> None:
    window.key("v")
    window.drag(at(320, 160), at(200, 200), at(*START))
    window.key("a")
    window.find("Place")
    window.enter(window.find("Colour", 0), "#ffffff")
    window.click(at(*GOAL), "In play", "Goal")

    window.set_option("Shape", "Circle")
    window.enter(window.find("Colour", 0), "#ffd35a")
    window.click(at(*COINS[0]))
    window.enter("Diameter", "16")
    window.click("In play", "Pickup")
    window.click(at(*COINS[0]), button=RIGHT)
    window.click("Make a type from the object…")
    window.find("Create")
    window.type("Coin")
    window.key("Return")
    window.find("Place Coin")
    window.click(*(at(*coin) for coin in COINS[1:]))


def light_it(window: Window) -> None:
    window.click("Plain shapes", "Level settings")
    window.enter("Ambient", "#282c44")
    window.set_option("Kind", "Light")
    window.wait_until_gone("Shape")
    for colour, places in LIGHTS:
        window.enter(window.find("Colour", 0), colour)
        window.click(*(at(*place) for place in places))

    window.key("F1")
    window.find("Reset all keys")
    window.type("light")
    window.wait_until_gone("The key of Line")
    window.click("The key of Light")
    window.key("n")
    window.find("The default key for Light")
    window.click("Close")
    window.wait_until_gone("Reset all keys")
    window.key("n", "n", "v", "ctrl+d")
    window.click("The style of the view", "Depth")
    window.point((640, 14))
    window.picture("flatland-maze-lit", (293, 64, 698, 630), after=1, lit=True)


def play(window: Window) -> None:
    window.key("F5")
    window.wait_until_gone("File")
    window.key("m")
    window.picture("flatland-maze-inside", after=1, lit=True)
    window.hold("w", 2 * SCALE**2)
    window.key("Escape")
    window.click("Play", "Save the play-through…")
    window.choose_file("walk.jsonl")
    window.key("ctrl+s")
    window.choose_file("maze.scarp")
    window.catch_up()


def write_route(path: Path) -> None:
    lines: list[dict[str, object]] = [{"do": "play.flatten", "camera": "camera"}]
    step = 0
    for here, there in zip(ROUTE, ROUTE[1:]):
        length = math.dist(here, there)
        move = [(end - start) / length for start, end in zip(here, there)]
        lines.append({"do": "play.steer", "step": step, "move": move})
        step += round(length / PIXELS_A_STEP)
    path.write_text("\n".join(map(json.dumps, lines)))


with tempfile.TemporaryDirectory() as temporary:
    folder = Path(temporary)
    with editor(folder=folder) as editing:
        for part in build_the_walls, grow_the_crystals, place_the_things, light_it, play:
            part(editing)

    scarp(folder, "check", "maze.scarp", "--strict")
    level = json.loads(scarp(folder, "info", "maze.scarp", "--json"))
    assert [layer["name"] for layer in level["layers"]] == ["Scenery", "Crystals", "Terrain"], level["layers"]
    assert level["objects"] == 2 + len(COINS) + sum(len(places) for _, places in LIGHTS), level["objects"]
    walked = json.loads(scarp(folder, "simulate", "maze.scarp", "--steps", "600",
                              "--script", "walk.jsonl", "--json"))
    assert any(event["type"] == "enter" for event in walked["events"]), "the first coin was not reached"
    write_route(folder / "route.jsonl")
    solved = json.loads(scarp(folder, "simulate", "maze.scarp", "--steps", "1200",
                              "--script", "route.jsonl", "--json"))
    assert solved["goalStep"] is not None, solved
