"""The zip's command line and library, under Wine, beside those of Linux."""

import json
import re
import shutil

from harness import BUILD, EVERYTHING, ROOT, Case, pixels
from unpacked import FOLDER, PROGRAM

SYSTEM_LIBRARIES = {"advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "shell32", "user32"}


class Zip(Case):
    def wine(self, *words, **options):
        return self.run_program("wine", PROGRAM, *words, **options)

    def test_it_needs_only_windows_and_has_no_console(self):
        for name, subsystem in (("scarp.exe", "GUI"), ("scarp.com", "CUI"), ("scarp.dll", "")):
            head = self.run_program("x86_64-w64-mingw32-objdump", "-p", FOLDER / name).stdout
            self.assertLessEqual(set(re.findall(r"dll name: (\w+)", head.lower())), SYSTEM_LIBRARIES, name)
            self.assertIn(f"(Windows {subsystem}", head)
        self.assertIn((ROOT / "core/io/platform/desktop/windows/program/scarp.ico").read_bytes()[-1000:],
                      PROGRAM.read_bytes())
        notices = (FOLDER / "NOTICES.txt").read_text()
        for name in ("box2d", "glfw", "imgui", "libpng", "zlib", "mingw-w64", "fonts-inter"):
            self.assertRegex(notices, f"==== .*{name}")

    def test_the_launcher_passes_on_output_and_exit_status(self):
        launcher = ("wine", FOLDER / "scarp.com")
        done = self.run_program(*launcher, "info", FOLDER / "levels/island.scarp", "--json")
        self.assertGreater(json.loads(done.stdout)["solidPixels"], 0)
        done = self.run_program(*launcher, "info", "地図.scarp", status=1)
        self.assertIn("地図.scarp: cannot read", done.stderr)
        self.run_program(*launcher, "--frobnicate", status=2)

    def test_it_expands_wildcards_and_stores_names_as_the_disk_has_them(self):
        (self.folder / "levels").mkdir()
        for name in ("town", "cave"):
            self.scarp("new", "--size", "64x64", "-o", f"levels/{name}.scarp")
        self.wine("project", "LEVELS\\*.scarp", "-o", "levels\\game.scarp-project")
        project = json.loads((self.folder / "levels/game.scarp-project").read_text())
        self.assertEqual([level["path"] for level in project["levels"]], ["cave.scarp", "town.scarp"])
        self.assertIn("for a device", self.wine("new", "--size", "9x9", "-o", "aux.scarp", status=1).stderr)

    def test_levels_and_exports_have_the_bytes_that_linux_gives(self):
        deep = "/".join(["a long way down, to уровни and 地図"] * 9)
        commands = [
            ["generate", "caves", "--size", "400x300", "--seed", "3", "-o", f"{deep}/caves.scarp"],
            ["import", "sources/art/tiles.png", "-o", f"{deep}/picture.scarp"],
            ["import", "sources/map.tmx", "-o", "tiled.scarp"],
            ["export", "sources/format-1.scarp", "-o", "everything.json", "--images"],
            ["export", "sources/platformer/platformer.scarp-project", "-o", "project"],
            ["export", "meadow.scarp", "-o", "meadow.tmx"],
            ["export", "contraption.scarp", "-o", "contraption.tscn", "--format", "godot4"],
            ["export", "flatland.scarp", "-o", "flatland.json", "--colliders", "convex"]]
        for name in ("flatland", "contraption", "meadow"):
            size = (ROOT / f"levels/{name}.jsonl").read_text().splitlines()[0].split()[2:]
            commands[:0] = [[*size, "-o", f"{name}.scarp"],
                            ["edit", f"{name}.scarp", f"sources/{name}.jsonl", "-o", f"{name}.scarp"]]
        home, files = self.folder, []
        for name, program in (("linux", [BUILD / "scarp"]), ("windows", ["wine", PROGRAM])):
            self.folder = home / name
            shutil.copytree(ROOT / "levels", self.folder / "sources")
            shutil.copytree(ROOT / "tests/data/imports/collision/slope-as-block", self.folder / "sources",
                            dirs_exist_ok=True)
            shutil.copy(EVERYTHING, self.folder / "sources")
            shutil.copytree(ROOT / "levels/art", self.folder / "art")
            (self.folder / deep).mkdir(parents=True)
            for words in commands:
                self.run_program(*program, *words)
            files.append({str(path.relative_to(self.folder)): path.read_bytes()
                          for path in self.folder.rglob("*") if path.is_file()})
        self.assertEqual(files[0].keys(), files[1].keys())
        self.assertEqual([name for name in files[0] if files[0][name] != files[1][name]], [])

    def test_it_renders_and_looks_with_opengl(self):
        level = FOLDER / "levels/flatland.scarp"
        self.wine("render", level, "-o", "theirs.png")
        self.scarp("render", level, "-o", "ours.png")
        self.assertEqual(abs(pixels(self.folder / "theirs.png") - pixels(self.folder / "ours.png")).max(), 0)
        done = self.wine("look", level, "--device", "gpu", "--json")
        self.assertEqual(json.loads(done.stdout)["device"], "gpu")

    def test_a_game_links_the_library_and_gets_the_answers_of_linux(self):
        source = ROOT / "tests/windows/game.c"
        shutil.copy(EVERYTHING, self.folder / "уровень.scarp")
        shutil.copy(FOLDER / "scarp.dll", self.folder)
        flags = ["-Wall", "-Wextra", "-Werror", source, "-I", FOLDER / "include"]
        self.run_program("x86_64-w64-mingw32-gcc-posix", *flags, FOLDER / "lib/scarp.lib", "-o", "game.exe")
        self.run_program("cc", *flags, BUILD / "libscarp.so.1", "-o", "game")
        wanted = self.run_program("./game", LD_LIBRARY_PATH=BUILD).stdout
        self.assertRegex(wanted, r"^[1-9]\d* shapes")
        self.assertEqual(self.run_program("wine", "game.exe").stdout, wanted)

    def test_the_library_exports_all_of_its_header(self):
        header = (FOLDER / "include/scarp/scarp.h").read_text()
        declared = set(re.findall(r"^\w[^(\n]* (scarp_\w+)\(", header, re.M))
        head = self.run_program("x86_64-w64-mingw32-objdump", "-p", FOLDER / "scarp.dll").stdout
        self.assertGreater(len(declared), 70)
        table = head.split("Name Pointer] Table")[-1].split("\n\n")[0]
        self.assertEqual(set(re.findall(r"\] (\w+)$", table, re.M)), declared)
