#include "core/colliders/boxes/quadtree.h"

namespace scarp {
namespace {

QuadNode classify(const Chunk& chunk, PixelRect rect) {
    using enum QuadNode::State;
    QuadNode node;
    for (int x = rect.left; x < rect.right; ++x) {
        const Column column = chunk.column(x);
        const auto range = std::partition_point(column.begin(), column.end(),
                                                [&](const Range& r) { return r.end <= rect.top; });
        const bool empty = range == column.end() || range->begin >= rect.bottom;
        const bool partial = !empty && (range->begin > rect.top || range->end < rect.bottom);
        const QuadNode::State state = empty ? Empty : Solid;
        const Surface surface = empty ? 0 : range->material;
        if (partial || (x > rect.left && (state != node.state || surface != node.surface))) {
            return {.rect = {}, .state = Split};
        }
        node.state = state;
        node.surface = surface;
    }
    return node;
}

void addNode(const Chunk& chunk, Pixel origin, PixelRect rect, int depth, std::vector<QuadNode>& nodes) {
    if (rect.empty()) {
        return; // half of a side that was one pixel long
    }
    QuadNode node = classify(chunk, rect);
    node.rect = rect.moved(origin);
    node.depth = static_cast<std::uint8_t>(depth);
    nodes.push_back(node);
    if (node.state == QuadNode::State::Split) {
        const int x = (rect.left + rect.right) / 2;
        const int y = (rect.top + rect.bottom) / 2;
        addNode(chunk, origin, {rect.left, rect.top, x, y}, depth + 1, nodes);
        addNode(chunk, origin, {x, rect.top, rect.right, y}, depth + 1, nodes);
        addNode(chunk, origin, {rect.left, y, x, rect.bottom}, depth + 1, nodes);
        addNode(chunk, origin, {x, y, rect.right, rect.bottom}, depth + 1, nodes);
    }
}

} // namespace

std::vector<QuadNode> buildQuadtree(const Chunk& chunk, Pixel origin) {
    std::vector<QuadNode> nodes;
    addNode(chunk, origin, {0, 0, chunk.size(), chunk.size()}, 0, nodes);
    return nodes;
}

std::vector<Box> solidBoxes(std::span<const QuadNode> nodes) {
    std::vector<Box> boxes;
    for (const QuadNode& node : nodes) {
        if (node.state == QuadNode::State::Solid) {
            boxes.push_back({node.rect, node.surface});
        }
    }
    return boxes;
}

} // namespace scarp
