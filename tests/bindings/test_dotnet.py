"""The NuGet package, in a program that the .NET SDK has built."""

import re
import zipfile

from games import dotnet_game, package, run
from harness import ROOT, Case


class Dotnet(Case):
    def test_the_package_has_the_assembly_and_the_native_library(self):
        names = set(zipfile.ZipFile(package("Scarp.Terrain.*.nupkg")).namelist())
        self.assertLess({"lib/netstandard2.1/Scarp.Terrain.dll", "runtimes/linux-x64/native/libscarp.so",
                         "runtimes/win-x64/native/scarp.dll"}, names)

    def test_a_game_edits_asks_and_saves(self):
        self.make_example_level()
        done = run("dotnet", dotnet_game(), "check", self.folder / "level.scarp",
                   PROJECT=ROOT / "levels/platformer/platformer.scarp-project")
        self.assertEqual(len(re.findall("^passed ", done.stdout, re.MULTILINE)), 8)
