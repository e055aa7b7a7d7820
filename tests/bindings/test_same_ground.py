"""One recorded list of 1,000 edits, in every binding."""

import unittest

from games import HERE, REPLAYS, replay
from harness import EVERYTHING, ROOT

EDITS = HERE / "edits.txt"


class SameGround(unittest.TestCase):
    def test_the_edits_give_one_checksum_everywhere(self):
        self.assertEqual(len(EDITS.read_text().splitlines()), 1000)
        checksums = set()
        for level in (EVERYTHING, ROOT / "levels/meadow.scarp", ROOT / "levels/caves.scarp"):
            found = {name: replay(program, level, EDITS)[0] for name, program in REPLAYS.items()}
            self.assertEqual(len(set(found.values())), 1, f"{level.name}: {found}")
            checksums.update(found.values())
        self.assertEqual(len(checksums), 3)
