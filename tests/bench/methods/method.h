#pragma once

#include "core/level/level.h"
#include "core/terrain/ink.h"
#include "core/terrain/shape.h"

#include <scarp/box2d.h>

#include <functional>

namespace scarp::bench {

/// A way to keep a Box2D world in step with ground that changes. It begins with the map's fixtures made.
class Method {
public:
    virtual ~Method() = default;

    /// Leaves the world fully up to date, broadphase pairs included.
    virtual void apply(const Circle& circle, Ink ink) = 0;
};

/// How far a method's fixtures may be from the plain answer, in pixels.
struct Tolerance {
    double boundary = 0;
    double radius = 0; ///< for a method that does not cut its circles from pixels
};

/// A method on a map, ready to start afresh for each run.
struct Contender {
    std::string name;
    Level map;
    Tolerance tolerance;
    std::function<std::unique_ptr<Method>(b2World&)> start; ///< the world must outlive the method
};

/// Terrain::carve or Terrain::fill, and then Box2DTerrain::update, with the map's kind of collider.
[[nodiscard]] Contender scarpOn(const Level& map, std::optional<Streaming> streaming = {});

inline constexpr int dterrainChunk = 32; ///< pixels

/// DTerrain's published method: chunks of range columns, each with a quadtree of boxes.
[[nodiscard]] Contender dterrainOn(const Level& map);

/// Polygons for each chunk, clipped against a 16-gon by the Clipper library, as chain loops.
/// `radius` is that of the circles to come, on which the tolerance depends.
[[nodiscard]] Contender clipperOn(const Level& map, int chunkSize, double radius);

} // namespace scarp::bench
