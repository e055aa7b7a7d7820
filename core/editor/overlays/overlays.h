#pragma once

#include "core/base/drawing/camera.h"
#include "core/base/drawing/draw_list.h"
#include "core/physics/fixture_view.h"

namespace scarp {

struct Ball;

struct OverlayChoice {
    bool colliders = true;
    bool quadtree = false;
    bool chunks = false;
    bool grid = false;
    bool objects = true;
    bool parallax = true;
    bool paint = true;
    bool sight = false;
    bool distance = false;
    bool clearance = false;

    // Of bodies in play.
    bool contacts = false;
    bool normals = false;
    bool bounds = false;
    bool velocities = false;
    bool sleepers = false;
};

/// The colour of quadtree nodes at a depth, for the overlay and its legend.
[[nodiscard]] Color depthColor(int depth);

/// Draws what the physics makes of a level. Each chunk's lines are kept until the chunk is rebuilt.
class Overlays {
public:
    /// Call with the result of every TerrainPhysics::follow(). `now` is in seconds.
    void follow(const TerrainPhysics& physics, const PhysicsChanges& changes, double now);

    /// Adds the chosen overlays for the chunks in view. Detail too small to see at this zoom is left out.
    void sketch(const TerrainPhysics& physics, const OverlayChoice& choice, const Camera& camera,
                Sketch& sketch);

    /// Whether a rebuilt chunk is still fading.
    [[nodiscard]] bool isFlashing() const { return !flashes_.empty(); }

private:
    struct Lines {
        std::optional<Sketch> colliders;
        std::optional<Sketch> quadtree;
        std::optional<Sketch> blocks;
    };

    struct Flash {
        ChunkCoord chunk;
        double start;
    };

    Layout layout_;
    ChunkTable<Lines> lines_;
    int finest_ = 1; // the smallest size, in level pixels, that lines_ shows
    std::vector<Flash> flashes_;
    double now_ = 0;
};

/// A highlight with the fixture's vertices, normals and ghost vertices.
void sketchFixture(const FixtureView& fixture, double zoom, Sketch& sketch);

/// Lines every `spacing` pixels, or every few of them where they would crowd.
void sketchGrid(PixelRect level, int spacing, const Camera& camera, Sketch& sketch);

void sketchBall(const Ball& ball, Sketch& sketch);

} // namespace scarp
