"""The libraries and the program, as someone without the checkout gets them."""

import re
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
                         ["box2d.h", "box2d3.h", "flatland.h", "gl.h", "level.h", "scarp.h", "terrain.h"])
        self.run_program("cc", "-std=c99", "-pedantic-errors", "-fsyntax-only",
                         prefix / "include/scarp/scarp.h")
        self.run_program("desktop-file-validate", prefix / "share/applications/scarp.desktop")
        static = next(prefix.rglob("libscarp-core.a"))
        self.assertNotIn(" stbi", self.run_program("nm", "-C", "--extern-only", static).stdout)
        needs = self.run_program("nm", "-C", "-u", static).stdout
        self.assertNotRegex(needs, r" (b2[A-Z]|gl[A-Z]|glad|glfw|ImGui|pugi)")
        shared = next(prefix.rglob("libscarp.so"))
        offers = self.run_program("nm", "-D", "--defined-only", "-j", shared).stdout
        self.assertEqual([name for name in offers.split() if not name.startswith("scarp_")], [])
        libraries = re.findall(r"NEEDED.*\[(.*?)\.so", self.run_program("readelf", "-d", shared).stdout)
        self.assertEqual({name for name in libraries if not name.startswith("ld-")},
                         {"libc", "libm", "libgcc_s", "libstdc++", "libz"})
        graphics = self.run_program("nm", "--extern-only", "-j", next(prefix.rglob("libscarp-gl.a"))).stdout
        self.assertNotRegex(graphics, r"(?m)^(glad|GLAD)")

    def test_edits_and_shapes_use_no_maths_that_differs_between_platforms(self):
        for layer in ("terrain", "generate", "shading", "colliders", "sim"):
            needs = self.run_program("nm", "-u", "-j", BUILD / f"core/libscarp_{layer}.a").stdout
            self.assertNotRegex(needs, r"(?m)^(a?(sin|cos|tan)h?|sincos|atan2|pow|exp2?|log2?|hypot|cbrt)f?$")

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

    def write_game_with_box2d_3(self, get_scarp):
        """With a stand-in for Box2D 3, which has its targets, and a box2d.h that is of no use to Scarp."""
        game = self.folder / "game"
        (game / "include/box2d").mkdir(parents=True)
        (game / "include/box2d/box2d.h").write_text("typedef struct b2WorldId { int index; } b2WorldId;\n")
        (game / "main.cpp").write_text("""
            #include <box2d/box2d.h>
            #include <scarp/terrain.h>
            int main() {
                scarp::Terrain terrain = scarp::Terrain::load("level.scarp").value();
                const bool takesNaN = terrain.carve({__builtin_nan(""), 250}, 48);
                return takesNaN || terrain.takeChangedChunks().empty() ? 1 : b2WorldId().index;
            }""")
        (game / "CMakeLists.txt").write_text("""
            cmake_minimum_required(VERSION 3.25)
            project(game LANGUAGES C CXX)
            add_compile_options(-ffast-math)
            if(SCARP_FIRST)
                GET_SCARP
            endif()
            add_library(box2d INTERFACE)
            add_library(box2d::box2d ALIAS box2d)
            target_include_directories(box2d INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
            if(NOT SCARP_FIRST)
                GET_SCARP
                if(TARGET scarp::box2d)
                    message(FATAL_ERROR "scarp::box2d is offered with Box2D 3")
                endif()
            endif()
            add_executable(game main.cpp)
            target_link_libraries(game PRIVATE scarp::core box2d)""".replace("GET_SCARP", get_scarp))
        return game

    def build_game_with_box2d_3(self, get_scarp, *options):
        place = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, place)
        self.make_example_level()
        game = self.write_game_with_box2d_3(get_scarp)
        for first in ("OFF", "ON"):
            self.run_program("cmake", "-G", "Ninja", "-S", game, "-B", place, f"-DSCARP_FIRST={first}",
                             "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache", *options)
            self.run_program("cmake", "--build", place, "-j", "2", CCACHE_BASEDIR=place)
            self.run_program(place / "game")

    def test_a_game_with_box2d_3_fetches_the_core_before_or_after_it(self):
        self.build_game_with_box2d_3(f"""
            include(FetchContent)
            FetchContent_Declare(scarp SOURCE_DIR "{ROOT}")
            FetchContent_MakeAvailable(scarp)""")

    def test_a_game_with_box2d_3_finds_the_installed_core_before_or_after_it(self):
        self.run_program("cmake", "--install", BUILD, "--prefix", "prefix")
        self.build_game_with_box2d_3("find_package(scarp REQUIRED COMPONENTS core)",
                                     f"-DCMAKE_PREFIX_PATH={self.folder / 'prefix'}")

    def test_a_game_that_asks_for_an_earlier_release_finds_this_one(self):
        self.run_program("cmake", "--install", BUILD, "--prefix", "prefix")
        game = self.write_game_with_box2d_3("find_package(scarp 0.1 REQUIRED COMPONENTS core)")
        self.run_program("cmake", "-G", "Ninja", "-S", game, "-B", "out",
                         f"-DCMAKE_PREFIX_PATH={self.folder / 'prefix'}")

    def test_a_game_with_no_box2d_gets_the_other_libraries(self):
        self.run_program("cmake", "-G", "Ninja", "-S", ROOT, "-B", "out", "-DSCARP_EDITOR=OFF",
                         "-DCMAKE_DISABLE_FIND_PACKAGE_box2d=ON")
        plan = self.run_program("ninja", "-C", "out", "-t", "commands").stdout
        self.assertIn("libscarp-core.a", plan)
        self.assertNotIn("box2d", plan)

    def completions(self, program, share, *words):
        """What bash offers for the last word, and what zsh does."""
        in_bash = ('source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _scarp "$1"; '
                   'echo "${COMPREPLY[@]}"')
        in_zsh = ('file=$1; shift; words=("$@"); CURRENT=$#; PREFIX=$words[-1]; _files() { }; '
                  'compadd() { echo ${(M)@:#$PREFIX*} }; () { source $file }')
        return [self.run_program(shell, "-c", script, shell, share / file, program, *words).stdout.split()
                for shell, script, file in (("bash", in_bash, "bash-completion/completions/scarp"),
                                            ("zsh", in_zsh, "zsh/vendor-completions/_scarp"))]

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
        self.run_program("lintian", "--allow-root", "--fail-on", "error", package)
        share = self.folder / "root/usr/share"
        for words in ("The Scarp authors", "Omar Cornut", "Niels Lohmann", "Open Font License"):
            self.assertIn(words.lower(), (share / "doc/scarp/copyright").read_text().lower())
        page = self.run_program("man", "--local-file", share / "man/man1/scarp.1.gz").stdout
        for words in ("simulate", "--colliders", "--theirs"):
            self.assertIn(words, page)
        self.assertEqual(self.completions(program, share, "ex"), [["export"]] * 2)
        self.assertEqual(self.completions(program, share, "export", "--coll"), [["--colliders"]] * 2)
        self.run_program(program, "render", "root/usr/share/scarp/levels/island.scarp", "-o", "island.png")
