#pragma once

#include "core/level/ground.h"

#include <array>
#include <span>

// Colliders as plain geometry, in level pixels. Every vertex is a corner of the pixel grid.

namespace scarp {

struct Box {
    PixelRect rect;
    Surface surface = 0;

    friend bool operator==(const Box&, const Box&) = default;
};

/// Strictly convex, and clockwise on the screen, which is a positive shoelace area with y down.
struct ConvexPolygon {
    static constexpr int maxVertices = 8; // Box2D's limit

    std::array<Pixel, maxVertices> vertices{}; ///< those past `count` stay zero
    int count = 0;
    Surface surface = 0;

    [[nodiscard]] std::span<const Pixel> points() const { return std::span(vertices).first(count); }

    friend bool operator==(const ConvexPolygon&, const ConvexPolygon&) = default;
};

/// One side of an outline. Going from `from` to `to`, the ground is on the right as seen on the screen.
struct Edge {
    Pixel from;
    Pixel to;
    Pixel before; ///< ghost vertex: where the edge that ends at `from` begins
    Pixel after;  ///< ghost vertex: where the edge that begins at `to` ends
    Surface surface = 0;

    friend bool operator==(const Edge&, const Edge&) = default;
};

/// Edges of one surface, end to end. A loop does not repeat its first point, and has no ghost vertices.
struct Chain {
    std::vector<Pixel> points;
    bool loop = false;
    Pixel before;
    Pixel after;
    Surface surface = 0;
};

} // namespace scarp
