"""The batches that a finished build compiled, and a way to check each of them once.

A pass is remembered outside the checkout, under a hash of all that could change it: the checking script,
its tool's version and configuration, the compile flags, and every file that the compiler read.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "scarp-lint"


@dataclass(frozen=True)
class Batch:
    sources: list[Path]
    flags: list[str]
    inputs: list[Path]  # the sources, and all that they include


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def complaint_of(*command: str | Path) -> str:
    """What the command printed if it failed, and otherwise nothing."""
    run = subprocess.run(command, capture_output=True, text=True)
    return "" if run.returncode == 0 else run.stdout or f"{command[0]} failed: {run.stderr}"


@functools.cache
def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def files_read() -> dict[Path, list[Path]]:
    """For each compiled file, the files that went into it, as Ninja recorded them."""
    result = {}
    for record in output_of("ninja", "-C", BUILD, "-t", "deps").split("\n\n"):
        paths = [(BUILD / line.strip()).resolve() for line in record.splitlines() if line.startswith(" ")]
        if paths:
            result[paths[0]] = paths
    return result


def batches_of(names: list[str]) -> list[Batch]:
    """The batches that have any of these sources in them, the largest first."""
    wanted = {Path(name).resolve() for name in names if name.endswith((".c", ".cpp"))}
    inputs = files_read()
    batches = []
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        file = Path(entry["file"]).resolve()
        sources = [file]
        if file.parent.name == "Unity":
            sources = [Path(name).resolve() for name in re.findall(r'#include "(.*)"', file.read_text())]
        if wanted.intersection(sources) and file in inputs:
            words = shlex.split(entry["command"])
            read = sorted({*sources, *inputs[file][1:]})
            batches.append(Batch(sources, words[1:words.index("-o")], read))
    missing = wanted.difference(*(batch.sources for batch in batches))
    if missing:
        raise SystemExit(f"{min(missing)}: not built; run scripts/test first")
    return sorted(batches, key=lambda batch: -sum(source.stat().st_size for source in batch.sources))


def check_each(title: str, batches: list[Batch], setup: Callable[[Batch], str],
               check: Callable[[Batch], str]) -> int:
    """Print what `check` says of each batch that has not passed with this `setup`. Return an exit status."""
    CACHE.mkdir(parents=True, exist_ok=True)

    def check_once(batch: Batch) -> str:
        flags = shlex.join(batch.flags).replace(str(ROOT), "")
        key = [title, setup(batch), flags, *sorted(map(digest, batch.inputs))]
        stamp = CACHE / hashlib.sha256("\n".join(key).encode()).hexdigest()
        if stamp.exists():
            return ""
        complaint = check(batch)
        if not complaint:
            stamp.touch()
        return complaint

    failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for complaint in filter(None, pool.map(check_once, batches)):
            print(complaint, flush=True)
            failed += 1
    files = sum(len(batch.sources) for batch in batches)
    print(f"{title}: {files} files in {len(batches)} batches, of which {failed} have findings")
    return 1 if failed else 0
