#pragma once

#include "tests/bench/methods/edits.h"
#include "tests/bench/report.h"
#include "ui/shell/workbench.h"

// One scene for each subcommand. Each reports medians of `runs` runs, and fails if its answer is wrong.

namespace scarp::bench {

/// The window of the scenes that draw.
inline constexpr Display display = {1280, 720, 1};

/// Removing ground, and adding it, by Scarp's method and by the two baselines. Without `allKinds`, Scarp has
/// only the default kind of collider.
[[nodiscard]] Result<Report> carveScene(const Level& map, int runs, const EditOptions& options,
                                        bool allKinds);
[[nodiscard]] Result<Report> fillScene(const Level& map, int runs, const EditOptions& options, bool allKinds);

/// A carve after each step of so many bodies, and half of them beside one: on streamed ground, on all of it,
/// and by DTerrain's method.
[[nodiscard]] Result<Report> movingBodiesScene(const Level& map, int runs, const EditOptions& options,
                                               int bodies);

struct StepOptions {
    int bodies = 500;
    int steps = 60; ///< timed, after the bodies have landed
};

/// b2World::Step with bodies that lie awake on the ground, for each kind of collider.
[[nodiscard]] Result<Report> stepScene(const Level& map, int runs, const StepOptions& options);

/// Entering play, and then steps with awake bodies, a blast in each, and debris.
[[nodiscard]] Result<Report> playScene(const Level& map, int runs, const StepOptions& options);

/// Steps of chains, bridges and motors, with a blast in each.
[[nodiscard]] Result<Report> machinesScene(int runs, const StepOptions& options);

/// The mean and the worst step of the scenes of tests/support/crowds.h, or of the one that `only` names.
[[nodiscard]] Result<Report> crowdsScene(int runs, int steps, const std::string& only);

/// Scripts that add and delete thousands of objects, and a check of thousands of spawn points, each beside a
/// tenth as many. `percent` scales them all.
[[nodiscard]] Result<Report> objectsScene(int runs, int percent);

/// Whole editor frames with so many animated sprites in view: at rest, panning, dragging one, and in play.
[[nodiscard]] Result<Report> spritesScene(int runs, int count);

/// Opening three auto-tiled layers of `side` x `side` cells, and the frames of a stroke under 50 rules.
[[nodiscard]] Result<Report> tileMapsScene(int runs, int side);

/// Opening a project of auto-tiled levels as File → Open does: every level is read, has its ground derived
/// and gets the project's definitions, and the first gets its colliders. Then changes that reach all levels,
/// and a save.
[[nodiscard]] Result<Report> projectScene(int runs, int levels);

/// The compute shader among shapes, beside one that evaluates them all; and the map's distance field after
/// carves.
[[nodiscard]] Result<Report> lookScene(const Level& map, int runs, int rays);

struct LightOptions {
    std::pair<int, int> view = {1280, 720};
    int lights = 16; ///< in that view
    int range = 300; ///< pixels
    int frames = 100;
};

/// Whole editor frames in a lit level, at rest, digging and moving a light; and all the light of a view at
/// once.
[[nodiscard]] Result<Report> lightScene(int runs, const LightOptions& options);

/// Whole frames of Flatland's live strip, on the CPU and on the GPU.
[[nodiscard]] Result<Report> stripScene(const Level& map, int runs, int rays);

/// The first build of the map's colliders and fixtures, for each kind.
[[nodiscard]] Result<Report> buildScene(const Level& map, int runs);

/// The same carves in the map, and in a level made of `tiles` x `tiles` copies of it.
[[nodiscard]] Result<Report> scaleScene(const Level& map, int runs, const EditOptions& options, int tiles);

/// Whole editor frames at 1280x720, drawn through EGL, with a dab of the eraser in each.
[[nodiscard]] Result<Report> frameScene(const Level& map, int runs, const EditOptions& options);

/// A stroke of a large brush, a flood fill, and the memory that a history of `strokes` takes.
[[nodiscard]] Result<Report> toolsScene(const Level& map, int runs, int strokes);

/// What a game does at its start: load the map without art, as a level and as an export, and fill a Box2D
/// world.
[[nodiscard]] Result<Report> loadScene(const Level& map, int runs);

/// Blasts, checksums, rays, sweeps, pixels and a difference, through the installed headers alone.
[[nodiscard]] Result<Report> gameScene(const Level& map, int runs, int blasts);

/// Generating, exporting, opening, editing and playing caves of `side` x `side` pixels, once, with the memory
/// that each takes; and their frames when zoomed right out, beside those of `map`.
[[nodiscard]] Result<Report> streamedScene(const Level& map, int side);

/// Each reader on input of a usual size, which `map` sets, and of ten times that.
[[nodiscard]] Result<Report> growthScene(const Level& map, int runs);

} // namespace scarp::bench
