"""Run clang-tidy on the given sources, skipping those that have already passed.

A pass is remembered outside the checkout, under a hash of all that could change it: the tool's version,
its configuration, the compile command, and the contents of every file that the compiler read.
"""

import functools
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-16"
# For time: the naming rules leave little for the check of reserved names, which takes a sixth of a run, and
# the analyser would otherwise spend as long as all the other checks together inside the standard library.
ANALYZER = ["-Xclang", "-analyzer-config", "-Xclang", "max-nodes=5000"]
OPTIONS = ["--quiet", "--checks=-bugprone-reserved-identifier", *(f"--extra-arg={word}" for word in ANALYZER)]
ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "scarp-tidy"


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@functools.cache
def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def files_read() -> dict[Path, list[Path]]:
    """For each compiled source, the files that went into it, as Ninja recorded them."""
    result = {}
    for record in output_of("ninja", "-C", str(BUILD), "-t", "deps").split("\n\n"):
        paths = [BUILD / line.strip() for line in record.splitlines() if line.startswith(" ")]
        if paths:
            result[paths[0].resolve()] = paths
    return result


def main(names: list[str]) -> int:
    database = json.loads((BUILD / "compile_commands.json").read_text())
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in database}
    inputs = files_read()
    version = output_of(TIDY, "--version")
    CACHE.mkdir(parents=True, exist_ok=True)

    def check(source: Path) -> str:
        """Return what is wrong with the source, or nothing."""
        if source not in commands or source not in inputs:
            return f"{source}: not built; run scripts/test first"
        configs = [folder / ".clang-tidy" for folder in source.parents if folder.is_relative_to(ROOT)]
        files = [path for path in configs if path.exists()] + inputs[source]
        key = [version, commands[source].replace(str(ROOT), ""), *map(digest, files)]
        stamp = CACHE / hashlib.sha256("\n".join(key).encode()).hexdigest()
        if not stamp.exists():
            run = subprocess.run([TIDY, *OPTIONS, "-p", BUILD, source], capture_output=True, text=True)
            if run.returncode != 0:
                return run.stdout or f"{source}: {TIDY} failed: {run.stderr}"
            stamp.touch()
        return ""

    sources = [Path(name).resolve() for name in names if name.endswith(".cpp")]
    failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for complaint in filter(None, pool.map(check, sources)):
            print(complaint, flush=True)
            failed += 1
    print(f"clang-tidy: {len(sources) - failed} files clean, {failed} with findings")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
