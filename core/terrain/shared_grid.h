#pragma once

#include "core/base/check.h"
#include "core/base/geometry.h"

#include <array>
#include <memory>
#include <optional>

namespace scarp {

/// An immutable grid of shared, possibly null, values, one for each chunk.
///
/// It is a shallow tree, so a copy costs one pointer, an update copies only the nodes above what changed,
/// and two versions are compared in time proportional to their difference. Any thread may read it.
template <class T>
class SharedGrid {
public:
    using Ptr = std::shared_ptr<const T>;

    /// Has no room, and compares like an empty grid of any size.
    SharedGrid() = default;

    explicit SharedGrid(ChunkRect chunks) {
        while ((side << shift_) < std::max(chunks.right, chunks.bottom)) {
            shift_ += bits;
        }
    }

    /// Null where there is nothing, and outside the grid.
    [[nodiscard]] const T* at(ChunkCoord chunk) const {
        const Slot* slot = find(chunk);
        return slot != nullptr ? static_cast<const T*>(slot->get()) : nullptr;
    }

    [[nodiscard]] Ptr share(ChunkCoord chunk) const {
        const Slot* slot = find(chunk);
        return slot != nullptr ? std::static_pointer_cast<const T>(*slot) : nullptr;
    }

    /// Asks `change(chunk, const T* old)` about each chunk of `area`. It answers with a new Ptr, or with
    /// nullopt to keep the old one. If it keeps all, the result is the same grid.
    template <class Change>
    [[nodiscard]] SharedGrid updated(ChunkRect area, const Change& change) const {
        SharedGrid result = *this;
        if (!area.empty()) {
            SCARP_CHECK(area.left >= 0 && area.top >= 0 &&
                        std::max(area.right, area.bottom) <= side << shift_);
            if (std::optional<Slot> root = update(asNode(root_), {}, shift_, area, change)) {
                result.root_ = std::move(*root);
            }
        }
        return result;
    }

    [[nodiscard]] SharedGrid with(ChunkCoord chunk, const Ptr& value) const {
        return updated({chunk.x, chunk.y, chunk.x + 1, chunk.y + 1},
                       [&](ChunkCoord, const T*) { return std::optional(value); });
    }

    /// Calls `visit(chunk, const T* before, const T* after)` wherever the pointers differ.
    template <class Visit>
    void forEachChangeSince(const SharedGrid& before, const Visit& visit) const {
        SCARP_CHECK(!root_ || !before.root_ || shift_ == before.shift_);
        compare(asNode(before.root_), asNode(root_), {}, root_ ? shift_ : before.shift_, visit);
    }

    /// Calls `visit(chunk, const T&)` for every value.
    template <class Visit>
    void forEach(const Visit& visit) const {
        forEachChangeSince({}, [&](ChunkCoord chunk, const T*, const T* value) { visit(chunk, *value); });
    }

    /// Identity, not content: true when neither has been changed since one was copied from the other.
    friend bool operator==(const SharedGrid& a, const SharedGrid& b) { return a.root_ == b.root_; }

    /// What replacing one value costs in copied nodes, at most.
    [[nodiscard]] std::size_t bytesPerUpdate() const { return sizeof(Node) * (shift_ / bits + 1); }

private:
    // Copying a node touches the reference count of every child, which is why nodes are only 4 x 4.
    static constexpr int bits = 2;
    static constexpr int side = 1 << bits;

    using Slot = std::shared_ptr<const void>; // a T in the lowest nodes, a Node above them
    using Node = std::array<Slot, std::size_t{side} * side>;

    static const Node* asNode(const Slot& slot) { return static_cast<const Node*>(slot.get()); }

    static const void* child(const Node* node, int index) {
        return node != nullptr ? (*node)[index].get() : nullptr;
    }

    [[nodiscard]] const Slot* find(ChunkCoord chunk) const {
        if (!ChunkRect{0, 0, side << shift_, side << shift_}.contains(chunk)) {
            return nullptr;
        }
        const Slot* slot = &root_;
        for (int shift = shift_; shift >= 0 && *slot; shift -= bits) {
            slot = &(
                *asNode(*slot))[((chunk.y >> shift) & (side - 1)) * side + ((chunk.x >> shift) & (side - 1))];
        }
        return slot;
    }

    template <class Change>
    static std::optional<Slot> update(const Node* node, ChunkCoord origin, int shift, ChunkRect area,
                                      const Change& change) {
        const ChunkRect part =
            intersection(area.moved(ChunkCoord{} - origin), {0, 0, side << shift, side << shift});
        std::shared_ptr<Node> copy;
        for (int y = part.top >> shift; y <= (part.bottom - 1) >> shift; ++y) {
            for (int x = part.left >> shift; x <= (part.right - 1) >> shift; ++x) {
                const ChunkCoord at = origin + ChunkCoord{x << shift, y << shift};
                const void* old = child(node, y * side + x);
                std::optional<Slot> replacement;
                if (shift > 0) {
                    replacement = update(static_cast<const Node*>(old), at, shift - bits, area, change);
                } else if (std::optional<Ptr> value = change(at, static_cast<const T*>(old))) {
                    replacement = std::move(*value);
                }
                if (replacement && replacement->get() != old) {
                    if (!copy) {
                        copy = node != nullptr ? std::make_shared<Node>(*node) : std::make_shared<Node>();
                    }
                    (*copy)[y * side + x] = std::move(*replacement);
                }
            }
        }
        if (!copy) {
            return std::nullopt;
        }
        const bool used =
            std::any_of(copy->begin(), copy->end(), [](const Slot& slot) { return slot != nullptr; });
        return used ? Slot(std::move(copy)) : Slot();
    }

    template <class Visit>
    static void compare(const Node* before, const Node* after, ChunkCoord origin, int shift,
                        const Visit& visit) {
        if (before == after) {
            return;
        }
        for (int index = 0; index < side * side; ++index) {
            const void* a = child(before, index);
            const void* b = child(after, index);
            if (a == b) {
                continue;
            }
            const ChunkCoord at = origin + ChunkCoord{(index % side) << shift, (index / side) << shift};
            if (shift > 0) {
                compare(static_cast<const Node*>(a), static_cast<const Node*>(b), at, shift - bits, visit);
            } else {
                visit(at, static_cast<const T*>(a), static_cast<const T*>(b));
            }
        }
    }

    Slot root_;
    int shift_ = 0; // each child of the root covers 1 << shift_ chunks along a side
};

} // namespace scarp
