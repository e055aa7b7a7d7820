"""Follows docs/guides/platformer.md as far as Godot, takes its pictures, and checks what comes of it.

platformer-godot.png is taken by hand, from the game that the guide ends with.
"""

import json
import shutil
import tempfile
import time
from pathlib import Path

from window import LEFT, RIGHT, ROOT, SCALE, Point, Window, editor, scarp, wait_until, xdotool

Cell = tuple[int, int]  # column and row

BACK_WALL = "Add a back wall: a darker copy behind the layer, which stays when you dig"
WAND = "Make a terrain that tiles itself"


def at(x: float, y: float) -> Point:
    """Where the window shows that pixel of a level."""
    return 309.5 + x * 664 / 480, 174.5 + y * 664 / 480


def middle(cell: Cell) -> Point:
    return at(cell[0] * 16 + 8, cell[1] * 16 + 8)


def select_layer(window: Window, name: str) -> None:
    window.catch_up()
    window.click(min(window.places_of(name), key=lambda place: place[1]))


def draw_rectangles(window: Window, *corners: tuple[Cell, Cell], button: int = LEFT) -> None:
    for first, last in corners:
        window.drag(middle(first), middle(last), button=button)


def lay_platforms(window: Window, *cells: Cell) -> None:
    window.drag("Tile 66", "Tile 68")
    window.key("b")
    window.click(*map(middle, cells))


def add_background(window: Window, image: str) -> None:
    window.click("Add a layer", "Add an image as a background layer…")
    window.choose_file(f"{image}.png")
    window.find("Outliner")


def add_type(window: Window, name: str, kind: str, frames: int) -> None:
    window.click("Objects", "New type…")
    window.find("Create")
    window.type(name)
    window.click("Kind", kind, "Create")
    window.find(f"Place {name}")
    window.click("Sprite", "Image file…")
    window.choose_file(f"{name.lower()}.png")
    window.find("Use")
    window.fill("Frames", str(frames))
    window.click("Use")
    window.find("Pivot")


def place(window: Window, name: str, *places: tuple[int, int]) -> None:
    window.click(f"Place {name}", *(at(*place) for place in places))
    window.find("Centre")
    window.catch_up()


def add_level(window: Window, name: str) -> None:
    window.click("Project", "New level…")
    window.find("Create")
    window.type(name)
    window.key("Return")
    window.find(f"Tab {name}")
    window.key("r")
    window.find(WAND)
    select_layer(window, "Tiles")
    window.catch_up()


def paint_the_hills(window: Window) -> None:
    window.key("ctrl+n")
    window.fill("Width", "480")
    window.fill("Height", "320")
    window.click("Create")
    window.find("Grass")
    window.key("ctrl+comma")
    window.click("Borders", "Sides")
    window.click("File", "Add a tileset…")
    window.choose_file("art/tiles.png")
    window.click("Add")
    window.find("Tile 0")
    window.click("Terrain", "Delete the layer")
    window.wait_until_gone("Terrain")
    window.catch_up()

    window.click("Tile 0", WAND, "47-tile blob")
    window.find("Terrain 1")
    window.key("r")
    draw_rectangles(window, ((0, 16), (29, 19)), ((10, 14), (14, 15)), ((22, 11), (29, 15)))
    window.click("Add a layer", "One-way platforms")
    window.find("Platforms")
    lay_platforms(window, (6, 13), (12, 10), (20, 13))
    add_background(window, "hills")
    window.point((640, 14))
    window.picture("platformer-tiles", after=0.8)


def fill_the_hills(window: Window) -> None:
    add_type(window, "Hero", "Spawn", 4)
    place(window, "Hero", (40, 242))
    add_type(window, "Coin", "Zone", 4)
    window.click("In play", "Pickup")
    place(window, "Coin", (104, 192), (184, 144), (200, 144), (216, 144), (328, 192))
    add_type(window, "Flag", "Zone", 4)
    window.click("In play", "Goal")
    add_type(window, "Door", "Zone", 1)
    window.click("In play", "Door")
    window.find("door")
    place(window, "Door", (456, 155))


def add_the_other_levels(window: Window) -> None:
    window.key("ctrl+s")
    window.choose_file("hills")
    window.click("Project", "Make a project of this level…", "Create")
    window.find("Tab hills")

    add_level(window, "cave")
    window.click("Tile 96", WAND, "47-tile blob")
    window.find("Terrain 2")
    draw_rectangles(window, ((0, 0), (29, 19)))
    window.click(BACK_WALL)
    window.find("Back wall")
    draw_rectangles(window, ((1, 8), (9, 13)), ((7, 4), (21, 15)), ((20, 6), (28, 12)), button=RIGHT)
    select_layer(window, "Platforms")
    lay_platforms(window, (11, 13), (16, 11))
    window.key("a")
    place(window, "Hero", (56, 210))
    place(window, "Coin", (184, 192), (264, 160))
    place(window, "Door", (444, 188))

    add_level(window, "keep")
    window.click("Tile 144", WAND, "16 sides")
    window.find("Terrain 3")
    draw_rectangles(window, ((0, 16), (29, 19)), ((12, 13), (29, 15)), ((22, 10), (29, 12)))
    add_background(window, "dusk")
    window.catch_up()
    window.key("a")
    place(window, "Hero", (40, 242))
    place(window, "Coin", (248, 184), (280, 184))
    place(window, "Flag", (460, 142))


def join_the_levels(window: Window) -> None:
    window.key("v")
    window.click("Tab cave")
    window.find("Door (door4)")
    window.click(at(444, 188), "door", "In which level", "keep", "Hero (hero2)")
    window.click("Tab hills")
    window.find("Coin 5 (coin7)")
    window.click(at(456, 156), "door", "In which level", "cave")
    window.point("Hero (hero1)")
    window.picture("platformer-door", after=0.8)
    window.click("Hero (hero1)")
    window.catch_up()
    window.key("ctrl+shift+o")
    window.find("Level cave")
    window.key("Tab")
    window.picture("platformer-world", (0, 270, 1280, 280), after=1)
    window.key("Tab")
    window.click("Tab hills")


def play_through(window: Window) -> None:
    """Runs to the right, hopping, which is all that these levels ask for."""
    window.key("F5")
    window.find("Keep the damage")
    xdotool("keydown", "d")
    window.hold("space", 0.5)
    window.picture("platformer-play", after=0)
    hops_in_the_keep = 0
    for _ in range(60 * SCALE):
        window.hold("space", 0.5)
        time.sleep(0.1)
        hops_in_the_keep += bool(window.places_of("dusk"))
        if hops_in_the_keep == 10 * SCALE:
            break
    xdotool("keyup", "d")
    window.click("Play", "Save the play-through…")
    window.choose_file("through.jsonl")
    window.catch_up()
    window.key("F5")
    window.find("Search the types")
    window.key("ctrl+s")


with tempfile.TemporaryDirectory() as temporary:
    folder = Path(temporary, "my-game")
    shutil.copytree(ROOT / "levels/art", folder / "art")
    with editor(folder=folder) as opened:
        paint_the_hills(opened)
        fill_the_hills(opened)
        add_the_other_levels(opened)
        join_the_levels(opened)
        play_through(opened)
        wait_until((folder / "keep.scarp").exists, lambda: "the project was not saved")
        opened.catch_up()

    scarp(folder, "check", "--strict", "game.scarp-project")
    played = json.loads(scarp(folder, "simulate", "game.scarp-project", "--level", "hills",
                              "--steps", "3000", "--script", "through.jsonl", "--json"))
    assert played["level"] == "keep" and played["goalStep"] is not None, played
