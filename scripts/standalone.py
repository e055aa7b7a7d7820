"""Check that each of the given sources compiles on its own, and not only after the others of its batch.

Parsing the same headers for every file would take longer than the whole build. So each file gets the largest
of a few precompiled sets of headers, and only ever a set that it includes anyway.
"""

import functools
import re
import sys
import tempfile
import threading
from pathlib import Path

from batches import ROOT, Batch, batches_of, check_each, complaint_of, digest, output_of

COMPILER = "clang++-16"
COMMON_HEADERS = [
    ("core/editor/workspace.h", "gmock/gmock.h"),
    ("core/level/level.h", "gmock/gmock.h"),
    ("core/level/level.h", "gtest/gtest.h"),
    ("ui/widgets/widgets.h",),
    ("core/editor/workspace.h",),
    ("core/level/level.h", "core/io/json/json_reader.h", "core/io/platform/file.h"),
    ("core/level/level.h",),
    ("core/base/geometry.h", "core/base/result.h"),
    ("core/base/geometry.h",),
]


@functools.cache
def included_by(file: Path) -> frozenset[str]:
    """The headers that it names, and those that ours among them lead to."""
    names = set(re.findall(r'^#include ["<](.*)[">]', file.read_text(), re.MULTILINE))
    return frozenset(names.union(*(included_by(ROOT / name) for name in names if (ROOT / name).is_file())))


def common_headers_of(file: Path) -> tuple[str, ...]:
    return next((headers for headers in COMMON_HEADERS if included_by(file).issuperset(headers)), ())


def shared_flags(batches: list[Batch]) -> list[str]:
    """Every batch's macros and include folders, since a precompiled header needs the same for all."""
    flags = {}
    for batch in batches:
        for flag, following in zip(batch.flags, [*batch.flags[1:], ""]):
            if flag.startswith(("-D", "-I", "-std=c++20")):
                flags[flag] = [flag]
            elif flag == "-isystem":
                flags[following] = [flag, following]
    return [word for words in flags.values() for word in words]


def main(names: list[str], folder: Path) -> int:
    # Box2D 3's headers have the names of 2.4's, so they cannot share these flags.
    batches = batches_of([name for name in names if "box2d3" not in name])
    compiler = [COMPILER, "-w", *shared_flags(batches)]
    lock = threading.Lock()

    @functools.cache
    def precompile(headers: tuple[str, ...]) -> Path:
        source = folder / f"{COMMON_HEADERS.index(headers)}.h"
        source.write_text("".join(f"#include <{header}>\n" for header in headers))
        output_of(*compiler, "-x", "c++-header", "-fpch-instantiate-templates", source, "-o", f"{source}.pch")
        return Path(f"{source}.pch")

    def check_file(file: Path) -> str:
        command = [*compiler, "-fsyntax-only", "-x", "c++", str(file)]
        headers = common_headers_of(file)
        if headers:
            with lock:
                command += ["-include-pch", str(precompile(headers))]
        return complaint_of(*command)

    def check(batch: Batch) -> str:
        files = batch.sources.copy() if len(batch.sources) > 1 else []
        for source in batch.sources:
            # A source's own header comes first in it, and so has to do without what the source adds.
            header = source.with_suffix(".h")
            if header.exists() and common_headers_of(header) != common_headers_of(source):
                files.append(header)
        return "".join(map(check_file, files))

    setup = output_of(COMPILER, "--version") + digest(Path(__file__))
    return check_each("compiles alone", batches, lambda _: setup, check)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(sys.argv[1:], Path(scratch)))
