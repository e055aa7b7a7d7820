"""The pictures of the pages on the editor."""

from window import RIGHT, editor

with editor("levels/island.scarp") as window:
    window.picture("editor")
    window.click("Terrain", button=RIGHT)
    window.picture("layers")
