"""A carve with its collision update, in each binding. `scripts/test-bindings --bench` runs it."""

import random
import statistics

import numpy
from PIL import Image

from games import HOME, REPLAYS, godot_replay, node_replay, replay, run
from harness import BUILD

CARVES = 3000
RADIUS = 24
ROUNDS = 5
CLIPPING = {f"Godot's clip_polygons, {mode}": godot_replay("clip_polygons.gd", mode)
            for mode in ("solids", "segments")}
WARMED = {"Node, warmed up": node_replay("replay-in-node.js", "shapes", 4),
          "Node with planck, warmed up": node_replay("replay-in-node.js", "physics", 4)}
BASELINES = {"Node with planck": "C++ with Box2D", "Node with planck, warmed up": "C++ with Box2D",
             **{name: "Godot" for name in CLIPPING}}


def write_carves(level, path):
    """Each is centred on the top of the ground as the others have left it, as a shell would land."""
    run(BUILD / "scarp", "export", level, "--format", "mask", "-o", "mask.png")
    solid = numpy.asarray(Image.open(HOME / "mask.png").convert("RGBA"))[..., 3] > 0
    tops = solid.argmax(axis=0)
    generator = random.Random(1)
    with open(path, "w") as file:
        for _ in range(CARVES):
            x = generator.randrange(RADIUS, len(tops) - RADIUS)
            print("carve", x, tops[x], RADIUS, file=file)
            span = numpy.arange(-RADIUS, RADIUS)
            tops[x + span] = numpy.maximum(tops[x + span], tops[x] + numpy.sqrt(RADIUS**2 - span**2))


def main():
    level, edits = HOME / "bench.scarp", HOME / "carves.txt"
    (HOME / "ground.jsonl").write_text(
        '{"do": "fill", "material": "dirt", "shape": {"rect": [0, 256, 8192, 768]}}')
    run(BUILD / "scarp", "new", "--size", "8192x1024", "-o", level)
    run(BUILD / "scarp", "edit", level, "ground.jsonl", "-o", level)
    write_carves(level, edits)
    programs = {**REPLAYS, **WARMED, **CLIPPING}
    rounds = [{name: replay(program, level, edits) for name, program in programs.items()}
              for _ in range(ROUNDS)]
    assert len({results[name][0] for results in rounds for name in REPLAYS}) == 1, "the checksums differ"
    micros = {name: statistics.median(results[name][1] for results in rounds) for name in programs}
    for name, time in micros.items():
        baseline = BASELINES.get(name, "C++")
        print(f"{name:36}{time:8.1f} µs {time / micros[baseline]:6.2f}× {baseline}")


if __name__ == "__main__":
    main()
