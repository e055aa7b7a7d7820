#pragma once

#include "core/base/drawing/camera.h"
#include "core/base/drawing/draw_list.h"
#include "core/editor/overlays/overlay_options.h"
#include "core/physics/fixture_view.h"

namespace scarp {

struct Ball;

/// The colour of quadtree nodes at a depth, for the overlay and its legend.
[[nodiscard]] Color depthColor(int depth);

/// Draws what the physics makes of a level. Each chunk's lines are kept until the chunk is rebuilt.
class Overlays {
public:
    /// Call with the result of every TerrainPhysics::sync(). `now` is in seconds.
    void sync(const TerrainPhysics& physics, const PhysicsChanges& changes, double now);

    /// Adds the selected overlays for the chunks in view. Detail too small to see at this zoom is left out.
    void draw(const TerrainPhysics& physics, const OverlayOptions& options, const Camera& camera,
              DrawList& drawList);

    /// Whether a rebuilt chunk is still fading.
    [[nodiscard]] bool isFlashing() const { return !flashes_.empty(); }

private:
    struct Lines {
        std::optional<DrawList> colliders;
        std::optional<DrawList> quadtree;
        std::optional<DrawList> blocks;
    };

    struct Flash {
        ChunkCoord chunk;
        double start;
    };

    void drawQuadtree(const Ground& ground, std::span<const ChunkCoord> chunks, const Camera& camera,
                      DrawList& drawList);

    Layout layout_;
    ChunkTable<Lines> lines_;
    int finest_ = 1; // the smallest size, in level pixels, that lines_ shows
    std::vector<Flash> flashes_;
    double now_ = 0;
};

/// A highlight with the fixture's vertices, normals and ghost vertices.
void drawFixture(const FixtureView& fixture, double zoom, DrawList& drawList);

/// Lines every `spacing` pixels, or every few of them where they would crowd.
void drawGrid(PixelRect level, int spacing, const Camera& camera, DrawList& drawList);

void drawBall(const Ball& ball, DrawList& drawList);

} // namespace scarp
