#pragma once

#include "core/colliders/shapes.h"

namespace scarp {

struct QuadNode {
    enum class State : std::uint8_t { Empty, Solid, Split };

    PixelRect rect;
    std::uint8_t depth = 0; ///< 0 for the whole chunk
    State state = State::Empty;
    Surface surface = 0; ///< of a solid node
};

/// Splits a chunk until each node is empty, or solid with one surface. Parents come before their children.
/// Costs the columns of every node, not its pixels.
[[nodiscard]] std::vector<QuadNode> buildQuadtree(const Chunk& chunk, Pixel origin);

/// One box for each solid node.
[[nodiscard]] std::vector<Box> solidBoxes(std::span<const QuadNode> nodes);

} // namespace scarp
