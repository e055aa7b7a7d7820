"""The programs that the manual shows for each binding."""

import re
import shutil

from games import HERE, godot, godot_game, run, seen_in, web_game
from harness import ROOT, Case


def program_in(page, language):
    return re.search(f"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)[1]


class ManualPages(Case):
    def setUp(self):
        super().setUp()
        self.make_example_level()

    def test_godot(self):
        (godot_game() / "tests/manual.gd").write_text(
            program_in("godot.md", "gdscript") + "func _process(_delta: float) -> void:\n\tpass\n")
        shutil.copy(self.folder / "level.scarp", godot_game())
        done = godot(godot_game(), "-s", "tests/addon.gd", "--", "click_on_the_manuals_script", window=True)
        self.assertEqual(seen_in(done), ["dirt", "", "drawn"])

    def test_javascript(self):
        (web_game() / "manual.js").write_text(program_in("web.md", "js"))
        self.assert_rests_at(run("node", web_game() / "manual.js", cwd=self.folder), 262)

    def test_csharp(self):
        (self.folder / "Program.cs").write_text(program_in("dotnet.md", "csharp"))
        shutil.copy(HERE / "dotnet/Game.csproj", self.folder)
        run("dotnet", "build", "--source", ROOT / "dist", "--output", "out", cwd=self.folder)
        self.assert_rests_at(run("dotnet", "out/Game.dll", cwd=self.folder), 262)
