#pragma once

#include <span>
#include <utility>
#include <vector>

struct b2AABB;
struct b2Transform;

namespace scarp {

/// Finds which of a body's parts are near something. It is in the body's own frame, so unlike Box2D's tree it
/// needs no work when the body moves. Lengths are in metres.
class BoxTree {
public:
    BoxTree() = default;

    /// There must be a box. Queries name them by their indices.
    explicit BoxTree(std::span<const b2AABB> boxes);

    [[nodiscard]] b2AABB bounds() const;

    /// Sets `found` to those within `margin` of `box`, whose frame `place` puts in the tree's.
    void findNear(const b2AABB& box, const b2Transform& place, float margin, std::vector<int>& found) const;

    /// Sets `found` to the pairs that overlap: one of this tree's, and one of `other`'s.
    void findPairs(const BoxTree& other, const b2Transform& place,
                   std::vector<std::pair<int, int>>& found) const;

private:
    /// Its first child follows it, and its second follows the first one's descendants.
    struct Node {
        float x = 0; ///< of its centre
        float y = 0;
        float halfWidth = 0;
        float halfHeight = 0;
        int box = -1; ///< of a leaf
        int end = 0;  ///< the node after its descendants

        Node() = default;
        explicit Node(const b2AABB& bounds);
        [[nodiscard]] bool isLeaf() const { return box >= 0; }
        [[nodiscard]] bool isNear(const Node& other, const b2Transform& place, float margin) const;
    };

    void addSubtree(std::span<const b2AABB> boxes, std::span<int> members);
    void addPairs(int index, const BoxTree& other, int otherIndex, const b2Transform& place,
                  std::vector<std::pair<int, int>>& found) const;

    std::vector<Node> nodes_;
};

} // namespace scarp
