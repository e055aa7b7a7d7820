#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace scarp {

/// Values in the order of their keys, in a B-tree whose copies share their nodes. A copy costs one pointer,
/// and a change copies one node on each level. It does not know its values' type, so it is compiled once.
class SharedTree {
public:
    using Key = std::uint64_t;

    struct Entry {
        Key key = 0;                       ///< above the leaves, the least one in the child
        std::shared_ptr<const void> value; ///< above the leaves, the child
        std::size_t count = 1;             ///< of the values that it stands for
    };

    SharedTree() = default;

    /// Their keys must rise.
    explicit SharedTree(std::vector<Entry> entries);

    [[nodiscard]] std::size_t size() const;

    /// The entry at a place in the order, and some of those after it. None past the end.
    [[nodiscard]] std::span<const Entry> from(std::size_t index) const;

    /// How many keys are less than this one.
    [[nodiscard]] std::size_t rankOf(Key key) const;

    void set(Key key, std::shared_ptr<const void> value);

    /// Nothing happens if it is not there. Nodes are not joined, but one that is empty goes.
    void erase(Key key);

    /// The memory that is not shared with `other`, with `valueBytes` for each value. Linear in that memory.
    [[nodiscard]] std::size_t bytesApartFrom(const SharedTree& other, std::size_t valueBytes) const;

    /// Identity, not content.
    friend bool operator==(const SharedTree&, const SharedTree&) = default;

private:
    struct Node;

    std::shared_ptr<const Node> root_; // null when empty
};

} // namespace scarp
