"""Run clang-tidy on the batches that hold the given sources.

A batch is checked as one file with its sources' text in it. Were they only included, as they are for the
compiler, the analyser and the other checks that look at the main file alone would skip them.
"""

import bisect
import functools
import itertools
import re
import sys
import tempfile
from pathlib import Path

from batches import Batch, batches_of, check_each, complaint_of, digest, output_of

TIDY = "clang-tidy-16"
# For time: the naming rules leave little for the check of reserved names, which takes a sixth of a run, and
# the analyser would otherwise spend as long as all the other checks together inside the standard library.
OPTIONS = ["--quiet", "--checks=-bugprone-reserved-identifier"]
FLAGS = ["-Xclang", "-analyzer-config", "-Xclang", "max-nodes=5000", "-Wno-unknown-warning-option"]


@functools.cache
def config_of(source: Path) -> str:
    return output_of(TIDY, "--dump-config", source, "--")


def setup(batch: Batch) -> str:
    return output_of(TIDY, "--version") + digest(Path(__file__)) + config_of(batch.sources[0])


def check(batch: Batch) -> str:
    texts = [source.read_text() for source in batch.sources]
    lines_before = [0, *itertools.accumulate(text.count("\n") for text in texts)]

    def true_place(match: re.Match[str]) -> str:
        index = bisect.bisect_left(lines_before, int(match[1])) - 1
        return f"{batch.sources[index]}:{int(match[1]) - lines_before[index]}:"

    with tempfile.TemporaryDirectory() as folder:
        joined = Path(folder) / "batch.cpp"
        joined.write_text("".join(texts))
        (Path(folder) / ".clang-tidy").write_text(config_of(batch.sources[0]))
        complaint = complaint_of(TIDY, *OPTIONS, joined, "--", *batch.flags, *FLAGS)
    return re.sub(re.escape(str(joined)) + r":(\d+):", true_place, complaint)


if __name__ == "__main__":
    sys.exit(check_each("clang-tidy", batches_of(sys.argv[1:]), setup, check))
