#include "core/play/parts/box_tree.h"

#include <box2d/b2_collision.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace scarp {

BoxTree::Node::Node(const b2AABB& bounds)
    : x(bounds.GetCenter().x), y(bounds.GetCenter().y), halfWidth(bounds.GetExtents().x),
      halfHeight(bounds.GetExtents().y) {}

/// Two boxes are apart if they are so along a side of either.
bool BoxTree::Node::isNear(const Node& other, const b2Transform& place, float margin) const {
    const b2Vec2 offset = b2Mul(place, b2Vec2(other.x, other.y)) - b2Vec2(x, y);
    const float c = std::abs(place.q.c);
    const float s = std::abs(place.q.s);
    if (std::abs(offset.x) > halfWidth + c * other.halfWidth + s * other.halfHeight + margin ||
        std::abs(offset.y) > halfHeight + s * other.halfWidth + c * other.halfHeight + margin) {
        return false;
    }
    const b2Vec2 turned = b2MulT(place.q, offset);
    return std::abs(turned.x) <= other.halfWidth + c * halfWidth + s * halfHeight + margin &&
           std::abs(turned.y) <= other.halfHeight + s * halfWidth + c * halfHeight + margin;
}

BoxTree::BoxTree(std::span<const b2AABB> boxes) {
    std::vector<int> members(boxes.size());
    std::iota(members.begin(), members.end(), 0);
    nodes_.reserve(2 * boxes.size());
    addSubtree(boxes, members);
}

/// Halves the members along the longer side of their bounds.
void BoxTree::addSubtree(std::span<const b2AABB> boxes, std::span<int> members) {
    b2AABB all = boxes[members[0]];
    for (const int member : members) {
        all.Combine(boxes[member]);
    }
    const std::size_t index = nodes_.size();
    nodes_.emplace_back(all);
    if (members.size() == 1) {
        nodes_[index].box = members[0];
    } else {
        const int axis = all.GetExtents().x > all.GetExtents().y ? 0 : 1;
        const std::size_t half = members.size() / 2;
        std::nth_element(
            members.begin(), members.begin() + static_cast<std::ptrdiff_t>(half), members.end(),
            [&](int a, int b) { return boxes[a].GetCenter()(axis) < boxes[b].GetCenter()(axis); });
        addSubtree(boxes, members.first(half));
        addSubtree(boxes, members.subspan(half));
    }
    nodes_[index].end = static_cast<int>(nodes_.size());
}

b2AABB BoxTree::bounds() const {
    const Node& root = nodes_[0];
    return {{root.x - root.halfWidth, root.y - root.halfHeight},
            {root.x + root.halfWidth, root.y + root.halfHeight}};
}

void BoxTree::findNear(const b2AABB& box, const b2Transform& place, float margin,
                       std::vector<int>& found) const {
    found.clear();
    const Node other(box);
    for (int index = 0; index < nodes_[0].end;) {
        const Node& node = nodes_[index];
        if (!node.isNear(other, place, margin)) {
            index = node.end;
            continue;
        }
        if (node.isLeaf()) {
            found.push_back(node.box);
        }
        ++index;
    }
}

void BoxTree::findPairs(const BoxTree& other, const b2Transform& place,
                        std::vector<std::pair<int, int>>& found) const {
    found.clear();
    addPairs(0, other, 0, place, found);
}

/// Opens the larger of the two nodes.
void BoxTree::addPairs(int index, const BoxTree& other, int otherIndex, const b2Transform& place,
                       std::vector<std::pair<int, int>>& found) const {
    const Node& a = nodes_[index];
    const Node& b = other.nodes_[otherIndex];
    if (!a.isNear(b, place, 0)) {
        return;
    }
    if (a.isLeaf() && b.isLeaf()) {
        found.emplace_back(a.box, b.box);
    } else if (b.isLeaf() || (!a.isLeaf() && a.halfWidth + a.halfHeight > b.halfWidth + b.halfHeight)) {
        addPairs(index + 1, other, otherIndex, place, found);
        addPairs(nodes_[index + 1].end, other, otherIndex, place, found);
    } else {
        addPairs(index, other, otherIndex + 1, place, found);
        addPairs(index, other, other.nodes_[otherIndex + 1].end, place, found);
    }
}

} // namespace scarp
