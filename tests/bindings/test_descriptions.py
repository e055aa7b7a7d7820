"""JavaScript and C# each lay out C's structs for themselves, so they are held against each other."""

import json

from games import dotnet_game, run, web_game
from harness import EVERYTHING, ROOT, Case


def leaves(value, path=()):
    if isinstance(value, (dict, list)):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, str(key).lower()))
    elif value is not None:
        yield path, value


class Descriptions(Case):
    def test_node_and_dotnet_agree_with_each_other_and_the_export(self):
        for level in (EVERYTHING, ROOT / "levels/contraption.scarp", ROOT / "levels/platformer/hills.scarp"):
            in_node = json.loads(run("node", "describe.js", level, cwd=web_game()).stdout)
            in_dotnet = json.loads(run("dotnet", dotnet_game(), "describe", level).stdout)
            first, second = dict(leaves(in_node)), dict(leaves(in_dotnet))
            shared = first.keys() & second.keys()
            self.assertGreater(len(shared), 300)
            self.assertEqual([path for path in shared if first[path] != second[path]], [], level.name)

            self.scarp("export", level, "-o", "level.json", "--yes")
            export = json.loads((self.folder / "level.json").read_text())
            for name in ("materials", "layers", "objects", "joints", "paths"):
                for theirs, ours in zip(export.get(name, []), in_node[name], strict=True):
                    for key in theirs.keys() & ours.keys():
                        if type(theirs[key]) in (bool, float) or key in ("id", "name"):
                            self.assertAlmostEqual(ours[key], theirs[key], places=4, msg=f"{name} {key}")
