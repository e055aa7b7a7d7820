"""The sample project."""

import json
import shutil

from harness import ROOT, Case

SAMPLE = ROOT / "levels/platformer"
PROJECT = "platformer.scarp-project"


class Platformer(Case):
    def test_it_is_what_its_script_makes_and_has_no_problems(self):
        shutil.copytree(ROOT / "levels/art", self.folder / "art")
        self.folder /= "platformer"
        shutil.copytree(SAMPLE, self.folder, ignore=shutil.ignore_patterns("*.scarp*"))
        start = (SAMPLE / "platformer.jsonl").read_text().splitlines()[0]
        self.scarp(*start.split()[2:], "-o", "hills.scarp")
        self.scarp("project", "hills.scarp", "-o", PROJECT)
        self.scarp("edit", PROJECT, "platformer.jsonl", "-o", PROJECT)
        for name in [PROJECT, "hills.scarp", "mine.scarp", "keep.scarp"]:
            same = (self.folder / name).read_text() == (SAMPLE / name).read_text()
            self.assertTrue(same, f"{name}: run scripts/make-samples")
        self.scarp("check", "--strict", PROJECT)

    def test_running_and_jumping_leads_through_both_doors_to_the_flag(self):
        lines = [{"step": step + wait, "do": "play.steer", "move": [1, 0], "jump": wait == 0}
                 for step in range(0, 1500, 40) for wait in (0, 30)]
        (self.folder / "run.jsonl").write_text("\n".join(map(json.dumps, lines)))
        done = self.scarp("simulate", SAMPLE / PROJECT, "--steps", 1600, "--script", "run.jsonl", "--json")
        report = json.loads(done.stdout)
        self.assertEqual(report["level"], "keep")
        self.assertIn({"start", "flag"}, [{event["a"], event["b"]} for event in report["events"]])
