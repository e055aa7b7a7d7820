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
        lit = self.folder / "lit.scarp"
        self.scarp("new", "--size", "1024x576", "-o", lit)
        self.scarp("edit", lit, ROOT / "docs/light.jsonl", "-o", lit)
        self.scarp("edit", lit, ROOT / "tests/data/light-type.jsonl", "-o", lit)
        door = {"door": {"type": "object", "value": {"level": "cave", "object": ""}}}
        (self.folder / "door.jsonl").write_text(json.dumps({"do": "level.set", "properties": door}))
        self.scarp("edit", lit, "door.jsonl", "-o", lit)
        for level in (EVERYTHING, ROOT / "levels/contraption.scarp", ROOT / "levels/platformer/hills.scarp",
                      lit):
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

        for found in (first, second):  # of the last level
            self.assertIn("cave", found.values())
            self.assertEqual(found["lighting", "sunangle"], 68)
            self.assertEqual(found["objects", "2", "light", "cone"], 55)
            self.assertEqual(found["materials", "7", "light", "range"], 150)
