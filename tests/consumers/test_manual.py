"""The samples, and the commands that the manual shows."""

import re
import shlex
import shutil

from harness import BUILD, ROOT, Case


class Manual(Case):
    def test_each_sample_is_what_its_script_makes_and_has_no_problems(self):
        scripts = sorted((ROOT / "levels").glob("*.jsonl"))
        self.assertGreaterEqual(len(scripts), 6)
        shutil.copytree(ROOT / "levels/art", self.folder / "art")
        for script in scripts:
            with self.subTest(script.name):
                self.scarp(*script.read_text().splitlines()[0].split()[2:], "-o", "a.scarp")
                self.scarp("edit", "a.scarp", script, "-o", "a.scarp")
                kept = script.with_suffix(".scarp").read_text()
                self.assertTrue((self.folder / "a.scarp").read_text() == kept, "run scripts/make-samples")
                self.scarp("check", "--strict", "a.scarp")

    def test_the_commands_in_it_work(self):
        shutil.copytree(ROOT / "levels", self.folder / "levels")
        shutil.copytree(ROOT / "examples", self.folder, dirs_exist_ok=True)
        self.scarp("export", "levels/island.scarp", "-o", "map.png")
        (self.folder / "level.play.jsonl").write_text('{"step": 9, "do": "blast", "at": [9, 9], "radius": 9}')
        count = 0
        for page in [ROOT / "README.md", ROOT / "examples/README.md", *sorted((ROOT / "docs").rglob("*.md"))]:
            for block in re.findall(r"```sh\n(.*?)```", page.read_text(), re.DOTALL):
                for line in re.findall(r"^(?:build/)?scarp (.*)", block, re.MULTILINE):
                    self.scarp(*shlex.split(line, comments=True))
                    count += 1
        self.assertGreater(count, 5)

    def test_its_code_compiles_against_the_installed_headers(self):
        self.run_program("cmake", "--install", BUILD, "--prefix", "prefix")
        compilers = {"c": ("cc", "-std=c99"), "cpp": ("c++", "-std=c++17")}
        languages = []
        for page in [ROOT / "README.md", ROOT / "examples/README.md", *(ROOT / "docs").rglob("*.md")]:
            for language, code in re.findall(r"```(c|cpp|c\+\+)\n(.*?)```", page.read_text(), re.DOTALL):
                with self.subTest(page.name):
                    (self.folder / f"sample.{language}").write_text(code)
                    self.run_program(*compilers[language], "-Wall", "-Wextra", "-Werror", "-pedantic",
                                     "-fsyntax-only", "-Iprefix/include", f"sample.{language}")
                languages.append(language)
        self.assertEqual(set(languages), {"c", "cpp"})

    def test_its_links_lead_somewhere(self):
        for page in [ROOT / "README.md", ROOT / "examples/README.md", *(ROOT / "docs").rglob("*.md")]:
            for name, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]*))?\)", page.read_text()):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page.name}: {name}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
                    anchors = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in headings]
                    self.assertIn(anchor, anchors, f"{page.name}: {name}")
