"""Run clang-tidy on the batches that hold the given sources.

A batch is checked as one file with its sources' text in it. Were they only included, as they are for the
compiler, the analyser and the other checks that look at the main file alone would skip them.
"""

import bisect
import itertools
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from batches import ROOT, Batch, batches_of, check_each, complaint_of, digest, output_of

TIDY = "clang-tidy-16"
# For time: the naming rules leave little for the check of reserved names, which takes a sixth of a run, and
# the analyser would otherwise spend as long as all the other checks together inside the standard library.
OPTIONS = ["--quiet", "--checks=-bugprone-reserved-identifier"]
FLAGS = ["-Xclang", "-analyzer-config", "-Xclang", "max-nodes=5000", "-Wno-unknown-warning-option"]


def configs_of(batch: Batch) -> list[Path]:
    """The .clang-tidy files of its folder and those above, from the top of the checkout."""
    folder = Path(os.path.commonpath([source.parent for source in batch.sources])).relative_to(ROOT)
    paths = [each / ".clang-tidy" for each in (folder, *folder.parents)]
    return [path for path in paths if (ROOT / path).exists()]


def setup(batch: Batch) -> str:
    files = [Path(__file__), *(ROOT / config for config in configs_of(batch))]
    return output_of(TIDY, "--version") + "".join(map(digest, files))


def check(batch: Batch) -> str:
    texts = [source.read_text() for source in batch.sources]
    lines_before = [0, *itertools.accumulate(text.count("\n") for text in texts)]

    def true_place(match: re.Match[str]) -> str:
        index = bisect.bisect_left(lines_before, int(match[1])) - 1
        return f"{batch.sources[index]}:{int(match[1]) - lines_before[index]}:"

    with tempfile.TemporaryDirectory() as folder:
        configs = configs_of(batch)
        joined = folder / configs[0].with_name("batch" + batch.sources[0].suffix)
        joined.parent.mkdir(parents=True, exist_ok=True)
        joined.write_text("".join(texts))
        for config in configs:
            shutil.copy(ROOT / config, folder / config)
        complaint = complaint_of(TIDY, *OPTIONS, joined, "--", *batch.flags, *FLAGS)
    return re.sub(re.escape(str(joined)) + r":(\d+):", true_place, complaint)


if __name__ == "__main__":
    sys.exit(check_each("clang-tidy", batches_of(sys.argv[1:]), setup, check))
