"""Follows docs/guides/first-level.md, takes its pictures, and checks what comes of it."""

import json
import tempfile
from pathlib import Path

from window import RIGHT, Point, Window, editor, scarp

BACK_WALL = "Add a back wall: a darker copy behind the layer, which stays when you dig"


def at(x: float, y: float) -> Point:
    """Where the window shows that pixel of the level."""
    return 310 + x * 1.0375, 190 + y * 1.0375


def shape_the_ground(window: Window) -> None:
    window.key("ctrl+n")
    window.fill("Width", "640")
    window.fill("Height", "400")
    window.click("Hills")
    window.picture("first-level-new", (400, 101, 480, 474), after=0.5)
    window.click("Create")
    window.find("Grass")

    window.key("ctrl+comma")
    window.find("Borders")
    window.fill("Sky", "#6FB7E8")
    window.key("Return")
    window.click(BACK_WALL)
    window.find("Back wall")
    window.drag(at(250, 290), at(215, 312), at(170, 326), at(120, 330), at(90, 338), at(130, 346),
                at(175, 335), button=RIGHT)
    window.click("Rock")
    window.drag(at(250, 150), at(275, 156), at(300, 150), at(278, 166))

    window.click("Add a layer", "Tile layer")
    window.find("Tile")
    window.click("Brick")
    window.key("r")
    window.drag(at(392, 232), at(472, 232))
    window.drag(at(424, 248), at(440, 280))


def place(window: Window, kind: str, *places: Point) -> None:
    window.set_option("Kind", kind)
    window.click(*places)


def place_objects(window: Window) -> None:
    window.key("a")
    window.find("New type…")
    place(window, "Spawn", at(50, 246))
    window.find("Run speed")
    place(window, "Prop", at(412, 210), at(452, 210))
    place(window, "Zone")
    window.drag(at(535, 160), at(575, 212))
    window.click("In play", "Goal")
    window.point((640, 14))
    window.picture("first-level-done", after=1)


def play(window: Window) -> None:
    window.key("F5")
    window.find("Keep the damage")
    window.hold("d", 0.8)
    window.click(at(432, 262))
    window.picture("first-level-play", after=0.05)
    window.key("F5")
    window.find("New type…")


def save_and_export(window: Window) -> None:
    window.key("ctrl+shift+m")
    window.find("Problems")
    window.key("ctrl+s")
    window.choose_file("hills")
    window.key("ctrl+e")
    window.click("Export on save")
    window.picture("export", (330, 398, 620, 197), after=0.6)
    window.click("Export")
    window.wait_until_gone("Export")


with tempfile.TemporaryDirectory() as temporary:
    folder = Path(temporary, "my-game")
    folder.mkdir()
    with editor(folder=folder) as opened:
        shape_the_ground(opened)
        place_objects(opened)
        play(opened)
        save_and_export(opened)

    scarp(folder, "check", "--strict", "hills.scarp")
    exported = json.loads((folder / "hills.json").read_text())
    assert len(exported["layers"]) == 3
    assert sorted(thing["kind"] for thing in exported["objects"]) == ["prop", "prop", "spawn", "zone"]
    assert any("goal" in thing["properties"] for thing in exported["objects"])
