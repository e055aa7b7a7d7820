"""The libraries and the program, as someone without the checkout gets them."""

import shutil
import tempfile
from pathlib import Path

from harness import BUILD, ROOT, Case


class Package(Case):
    def build_example(self, *options):
        # Not in a folder with a space, and under a name that ccache can leave out of its hashes.
        place = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, place)
        self.make_example_level()
        self.run_program("cmake", "-G", "Ninja", "-S", ROOT / "examples/box2d", "-B", place, *options,
                         "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache")
        self.run_program("cmake", "--build", place, "--target", "drop", "-j", "2", CCACHE_BASEDIR=place)
        for level in ("level.scarp", "level.json"):
            self.assert_rests_at(self.run_program(place / "drop", level), 230, 262)
        return place

    def test_box2d_example_builds_against_the_installed_package(self):
        prefix = self.folder / "prefix"
        self.run_program("cmake", "--install", BUILD, "--prefix", prefix)
        self.build_example(f"-DCMAKE_PREFIX_PATH={prefix}")
        self.assertEqual(sorted(path.name for path in (prefix / "include").rglob("*.h")),
                         ["box2d.h", "scarp.h", "terrain.h"])
        self.run_program("cc", "-std=c99", "-pedantic-errors", "-fsyntax-only",
                         prefix / "include/scarp/scarp.h")
        self.run_program("desktop-file-validate", prefix / "share/applications/scarp.desktop")
        needs = self.run_program("nm", "-C", "-u", next(prefix.rglob("libscarp-core.a"))).stdout
        self.assertNotRegex(needs, r" (b2[A-Z]|gl[A-Z]|glad|glfw|ImGui|pugi)")
        shared = next(prefix.rglob("libscarp.so"))
        offers = self.run_program("nm", "-D", "--defined-only", "-j", shared).stdout
        self.assertEqual([name for name in offers.split() if not name.startswith("scarp_")], [])

    def test_box2d_example_builds_from_a_git_url_without_the_editor(self):
        origin = self.folder / "origin"
        for name in ("core", "cmake"):
            shutil.copytree(ROOT / name, origin / name)
        shutil.copy(ROOT / "CMakeLists.txt", origin)
        git = ("git", "-C", origin, "-c", "user.name=test", "-c", "user.email=test@example.invalid")
        self.run_program(*git, "init", "--initial-branch", "main")
        self.run_program(*git, "add", ".")
        self.run_program(*git, "commit", "--message", "The libraries")
        place = self.build_example(f"-DSCARP_GIT={origin.as_uri()}")
        self.assertNotRegex((place / "CMakeCache.txt").read_text(), "(?i)imgui|glfw|pugixml|CLI11")

    def test_the_deb_declares_its_needs_and_runs_from_anywhere(self):
        self.run_program("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder / "out")
        package = next((self.folder / "out").glob("scarp_*.deb"))
        needs = self.run_program("dpkg-deb", "--field", package, "Depends").stdout
        for name in ("libbox2d", "libglfw3", "libstb", "libfmt", "libpugixml", "libegl1", "libgl1"):
            self.assertIn(name, needs)
        self.run_program("dpkg-deb", "--extract", package, "root")
        for name in ("scarp/schemas/export.schema.json", "scarp/schemas/level.schema.json",
                     "icons/hicolor/scalable/apps/scarp.svg"):
            self.assertTrue((self.folder / "root/usr/share" / name).is_file(), name)
        program = self.folder / "root/usr/bin/scarp"
        self.run_program(program, "render", "root/usr/share/scarp/levels/island.scarp", "-o", "island.png")
