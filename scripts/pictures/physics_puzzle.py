"""Follows docs/guides/physics-puzzle.md, and checks that the puzzle was solved."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from window import LEFT, PICTURES, RIGHT, ROOT, SCALE, Point, Window, editor, scarp

LEVEL_IN_PLAY = (322, 218, 640, 356)  # lower, because of the play bar
CROSS = (232, 108)
BALL, BUTTON, KEG = (146, 273), (152, 178), (442, 295)


def at(x: float, y: float) -> Point:
    """Where a pixel of the level is in the window."""
    return 322 + x, 199 + y


def polygon(window: Window, *corners: Point, button: int = LEFT) -> None:
    window.key("g")
    window.click(at(*corners[0]), button=button)
    window.click(*(at(*corner) for corner in corners[1:]))
    window.key("Return")


def place(window: Window, identifier: str, name: str, where: Point, frames: int = 1) -> None:
    """Places an object with the sprite of that name."""
    window.click(at(*where))
    window.find(f"The label of {identifier}")
    window.click("Sprite")
    window.choose_file({"Seesaw": "board"}.get(name, name.lower()) + ".png")
    if frames > 1:
        window.fill("Frames", str(frames))
        window.key("Tab")
    window.click("Use")
    window.wait_until_gone("Use")
    window.enter("Name", name)


def close_up(window: Window, name: str) -> None:
    window.picture(name, LEVEL_IN_PLAY)
    subprocess.run(["mogrify", "-sample", "200%", "-strip", PICTURES / f"{name}.png"], check=True, timeout=60)


def draw_the_ground(window: Window) -> None:
    window.key("ctrl+n")
    window.fill("Width", "640\t360")
    window.click("Create")
    window.wait_until_gone("Create")
    window.click("Hide these hints; the Help menu brings them back")
    window.point((640, 14))
    window.key("Home", "0", *["plus"] * (SCALE - 1))
    window.click("Add a layer", "Add an image as a background layer…")
    window.choose_file("hills.png")

    window.click("Dirt", button=RIGHT)
    window.click("Choose an image for the material…")
    window.choose_file("dirt.png")
    window.click(window.find("Choose…", 0))
    window.choose_file("turf.png")
    window.key("r")
    window.drag(at(-8, 304), at(648, 368))
    polygon(window, (-8, 84), (60, 66), (150, 62), (250, 74), (276, 100), (250, 124), (200, 128), (180, 176),
            (104, 176), (72, 220), (48, 312), (-8, 312))

    window.click("Rock", button=RIGHT)
    window.click("Choose an image for the material…")
    window.choose_file("rock.png")
    window.click("Indestructible")
    polygon(window, (316, 368), (352, 304), (448, 304), (452, 216), (488, 164), (560, 132), (648, 124),
            (648, 368))
    window.click("Terrain", button=RIGHT)
    window.click("Add a back wall")
    polygon(window, (440, 304), (440, 252), (500, 252), (524, 224), (580, 220), (612, 252), (612, 304),
            button=RIGHT)

    window.key("p")
    window.click("#ffd35a")
    window.enter("Size", "4")
    window.drag(at(224, 100), at(240, 116))
    window.drag(at(240, 100), at(224, 116))

    window.click("Add a layer", "Pixel layer")
    window.click((166, 106), button=RIGHT)
    window.click("Rename…")
    window.find("Rename")
    window.type("Bricks")
    window.key("Return")
    window.wait_until_gone("Rename")
    window.key("r")
    window.click("Brick")
    window.drag(at(456, 240), at(484, 312))
    x, y = window.find("Terrain")
    window.drag("Bricks", (x, y - 8), (x, y + 6))


def place_the_parts(window: Window) -> None:
    window.key("a")
    place(window, "prop2", "Seesaw", (192, 284))
    place(window, "prop3", "Weight", (232, 172))
    window.enter("Density", "10")
    place(window, "prop4", "Keg", KEG)
    window.click("In play", "Explosive")
    window.enter("Blast radius", "80")
    window.set_option("Shape", "Circle")
    place(window, "prop5", "Ball", BALL)

    window.set_option("Shape", "Box")
    window.set_option("Kind", "Decoration")
    place(window, "decoration6", "Trestle", (192, 293))
    place(window, "decoration7", "Maple", (110, 35))
    window.set_option("Kind", "Spawn")
    place(window, "spawn8", "Hero", (316, 291), frames=4)
    window.set_option("Kind", "Zone")
    place(window, "zone9", "Chest", (572, 298))
    window.click("In play", "Goal")


def add_the_switch(window: Window) -> None:
    place(window, "zone10", "Button", BUTTON)
    window.click(at(*BUTTON), button=RIGHT)
    window.click("Flip upside down")
    window.click("In play", "Switch", "Pick objects and joints in the view", at(*KEG))
    window.find("Remove the target prop4")
    window.key("Escape")
    window.click("Pick in the view: Worked by", at(*BALL))
    window.picture("physics-puzzle-switch")


def add_the_joints(window: Window) -> None:
    window.key("j")
    window.set_option("Type", "Rope")
    window.drag(at(232, 162), at(232, 140), at(232, 121))
    window.find("Length")
    window.set_option("Type", "Revolute")
    window.click(at(192, 284), "Limit")
    window.enter("Lower", "0")
    window.picture("physics-puzzle-hinge", (306, 150, 974, 409))


def play(window: Window) -> None:
    window.key("F1")
    window.find("Reset all keys")
    window.type("restart")
    window.wait_until_gone("The key of Rectangle")
    window.click("The key of In play: Restart")
    window.key("BackSpace")
    window.find("The default key for In play: Restart")
    window.click("Close")
    window.wait_until_gone("Close")

    window.key("F5")
    window.find("Keep the damage")
    window.key("BackSpace", "F7")
    close_up(window, "physics-puzzle-level")
    window.click((LEVEL_IN_PLAY[0] + CROSS[0], LEVEL_IN_PLAY[1] + CROSS[1]))
    window.key(*["F8"] * 58)
    close_up(window, "physics-puzzle-blast")
    window.key("F7")
    window.hold("d", 4 * SCALE**2)
    window.click("Play", "Save the play-through…")
    window.choose_file("solution.jsonl")
    window.key("F5")
    window.wait_until_gone("Keep the damage")


def save_and_export(window: Window) -> None:
    window.key("ctrl+s")
    window.choose_file("puzzle.scarp")
    window.key("ctrl+e")
    window.click("Layer images beside it", "Export")
    window.wait_until_gone("Export")
    window.catch_up()


with tempfile.TemporaryDirectory() as temporary:
    folder = Path(shutil.copytree(ROOT / "levels/art", Path(temporary, "puzzle")))
    with editor(folder=folder) as editing:
        for part in draw_the_ground, place_the_parts, add_the_switch, add_the_joints, play, save_and_export:
            part(editing)

    scarp(folder, "check", "puzzle.scarp", "--strict")
    level = json.loads(scarp(folder, "info", "puzzle.scarp", "--json"))
    layers = [layer["name"] for layer in level["layers"]]
    assert layers == ["hills", "Back wall", "Bricks", "Terrain"], layers
    assert len(json.loads((folder / "puzzle.json").read_text())["joints"]) == 2
    untouched = json.loads(scarp(folder, "simulate", "puzzle.scarp", "--steps", "600", "--json"))
    assert not untouched["switchesOn"], "the puzzle solves itself"
    solved = json.loads(scarp(folder, "simulate", "puzzle.scarp", "--steps", "1200",
                              "--script", "solution.jsonl", "--json"))
    assert solved["explosions"] and solved["goalStep"] is not None, solved
