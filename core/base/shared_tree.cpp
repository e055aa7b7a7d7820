#include "core/base/shared_tree.h"

#include <algorithm>

namespace scarp {

struct SharedTree::Node {
    static constexpr std::size_t maxEntries = 16;

    std::vector<Entry> entries; ///< never none
    bool isLeaf = true;
    std::size_t count = 0; ///< of the values below it

    [[nodiscard]] const Node& child(std::size_t slot) const {
        return *static_cast<const Node*>(entries[slot].value.get());
    }

    /// The last entry whose key is no greater, or else the first.
    [[nodiscard]] std::size_t slotFor(Key key) const {
        std::size_t slot = 0;
        while (slot + 1 < entries.size() && entries[slot + 1].key <= key) {
            ++slot;
        }
        return slot;
    }

    /// Shares entries evenly among as few nodes as can hold them, and returns an entry for each node.
    static std::vector<Entry> pack(std::vector<Entry> entries, bool isLeaf) {
        const std::size_t nodes = (entries.size() + maxEntries - 1) / maxEntries;
        std::vector<Entry> packed;
        for (std::size_t i = 0; i < nodes; ++i) {
            const auto node = std::make_shared<Node>();
            const std::size_t first = entries.size() * i / nodes;
            const std::size_t last = entries.size() * (i + 1) / nodes;
            node->isLeaf = isLeaf;
            node->entries.reserve(last - first);
            for (Entry& entry : std::span(entries).subspan(first, last - first)) {
                node->count += entry.count;
                node->entries.push_back(std::move(entry));
            }
            packed.push_back({node->entries[0].key, node, node->count});
        }
        return packed;
    }

    /// Puts nodes under one root, with as many levels between as that takes.
    static std::shared_ptr<const Node> rootOver(std::vector<Entry> nodes) {
        while (nodes.size() > 1) {
            nodes = pack(std::move(nodes), false);
        }
        return nodes.empty() ? nullptr : std::static_pointer_cast<const Node>(nodes[0].value);
    }

    /// The nodes, from none to two, that take this one's place when `key` has `replacement`: one entry or
    /// none.
    [[nodiscard]] std::vector<Entry> replaced(Key key, std::vector<Entry> replacement) const {
        std::size_t first = slotFor(key);
        std::size_t last = first + 1;
        if (!isLeaf) {
            replacement = child(first).replaced(key, std::move(replacement));
        } else if (key < entries[first].key) {
            last = first;
        } else if (key > entries[first].key) {
            first = last;
        }
        replacement.reserve(entries.size() + 1);
        replacement.insert(replacement.begin(), entries.data(), entries.data() + first);
        replacement.insert(replacement.end(), entries.data() + last, entries.data() + entries.size());
        return pack(std::move(replacement), isLeaf);
    }

    /// Whether it has the very same value or child.
    [[nodiscard]] bool shares(const Entry& entry) const {
        const std::size_t slot = slotFor(entry.key);
        return entries[slot].value == entry.value || (!isLeaf && child(slot).shares(entry));
    }

    [[nodiscard]] std::size_t bytesApartFrom(const Node* other, std::size_t valueBytes) const {
        std::size_t bytes = sizeof(Node) + entries.size() * sizeof(Entry);
        for (std::size_t slot = 0; slot < entries.size(); ++slot) {
            const bool shared =
                other != nullptr && (entries[slot].value.get() == other || other->shares(entries[slot]));
            if (!shared) {
                bytes += isLeaf ? valueBytes : child(slot).bytesApartFrom(other, valueBytes);
            }
        }
        return bytes;
    }
};

SharedTree::SharedTree(std::vector<Entry> entries)
    : root_(Node::rootOver(Node::pack(std::move(entries), true))) {}

std::size_t SharedTree::size() const {
    return root_ ? root_->count : 0;
}

std::span<const SharedTree::Entry> SharedTree::from(std::size_t index) const {
    if (index >= size()) {
        return {};
    }
    const Node* node = root_.get();
    while (!node->isLeaf) {
        std::size_t slot = 0;
        for (; index >= node->entries[slot].count; ++slot) {
            index -= node->entries[slot].count;
        }
        node = &node->child(slot);
    }
    return std::span(node->entries).subspan(index);
}

std::size_t SharedTree::rankOf(Key key) const {
    std::size_t rank = 0;
    for (const Node* node = root_.get(); node != nullptr;) {
        const std::size_t slot = node->slotFor(key);
        for (const Entry& entry : std::span(node->entries).first(slot)) {
            rank += entry.count;
        }
        if (node->isLeaf) {
            return node->entries[slot].key < key ? rank + 1 : rank;
        }
        node = &node->child(slot);
    }
    return rank;
}

void SharedTree::set(Key key, std::shared_ptr<const void> value) {
    std::vector<Entry> entry = {{key, std::move(value)}};
    root_ =
        Node::rootOver(root_ ? root_->replaced(key, std::move(entry)) : Node::pack(std::move(entry), true));
}

void SharedTree::erase(Key key) {
    if (root_) {
        root_ = Node::rootOver(root_->replaced(key, {}));
    }
}

std::size_t SharedTree::bytesApartFrom(const SharedTree& other, std::size_t valueBytes) const {
    return root_ && root_ != other.root_ ? root_->bytesApartFrom(other.root_.get(), valueBytes) : 0;
}

} // namespace scarp
