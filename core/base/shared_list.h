#pragma once

#include <algorithm>
#include <memory>
#include <vector>

namespace scarp {

/// A list whose copies share their items. A copy costs one pointer, and changing or appending an item copies
/// only its block and the list of blocks.
template <class T>
class SharedList {
public:
    class Iterator {
    public:
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using iterator_category = std::forward_iterator_tag;

        Iterator() = default;
        Iterator(const SharedList* list, std::size_t index) : list_(list), index_(index) {}
        const T& operator*() const { return (*list_)[index_]; }
        Iterator& operator++() {
            ++index_;
            return *this;
        }
        Iterator operator++(int) { return {list_, index_++}; }
        friend bool operator==(const Iterator&, const Iterator&) = default;

    private:
        const SharedList* list_ = nullptr;
        std::size_t index_ = 0;
    };

    SharedList() = default;

    explicit SharedList(const std::vector<T>& items) {
        Blocks blocks;
        for (auto first = items.begin(); first != items.end();) {
            const auto last = first + std::min<std::ptrdiff_t>(items.end() - first, blockSize);
            blocks.push_back(std::make_shared<const Block>(first, last));
            first = last;
        }
        blocks_ = blocks.empty() ? nullptr : std::make_shared<const Blocks>(std::move(blocks));
    }

    [[nodiscard]] bool empty() const { return !blocks_; }
    [[nodiscard]] std::size_t size() const {
        return empty() ? 0 : (blocks_->size() - 1) * blockSize + blocks_->back()->size();
    }
    [[nodiscard]] const T& operator[](std::size_t index) const {
        return (*(*blocks_)[index / blockSize])[index % blockSize];
    }
    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, size()}; }
    [[nodiscard]] std::vector<T> toVector() const { return {begin(), end()}; }

    /// An index of size() appends. Setting an item to what it is changes nothing.
    void set(std::size_t index, T item) {
        if (index < size() && (*this)[index] == item) {
            return;
        }
        Blocks blocks = empty() ? Blocks() : *blocks_;
        blocks.resize(std::max(blocks.size(), index / blockSize + 1));
        std::shared_ptr<const Block>& shared = blocks[index / blockSize];
        Block block = shared ? *shared : Block();
        block.resize(std::max(block.size(), index % blockSize + 1));
        block[index % blockSize] = std::move(item);
        shared = std::make_shared<const Block>(std::move(block));
        blocks_ = std::make_shared<const Blocks>(std::move(blocks));
    }

    /// The memory that is not shared with `other`, leaving out what the items point to.
    [[nodiscard]] std::size_t bytesApartFrom(const SharedList& other) const {
        std::size_t bytes = 0;
        for (std::size_t first = 0; first < size() && *this != other; first += blockSize) {
            const bool shared = first < other.size() && &other[first] == &(*this)[first];
            bytes += sizeof(blocks_) + (shared ? 0 : blockSize * sizeof(T));
        }
        return bytes;
    }

    /// Identity, not content: true when neither has been changed since one was copied from the other.
    friend bool operator==(const SharedList&, const SharedList&) = default;

private:
    static constexpr std::size_t blockSize = 16;
    using Block = std::vector<T>;
    using Blocks = std::vector<std::shared_ptr<const Block>>;

    std::shared_ptr<const Blocks> blocks_; // null when empty; all blocks but the last are full
};

} // namespace scarp
