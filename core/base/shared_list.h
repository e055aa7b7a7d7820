#pragma once

#include "core/base/shared_tree.h"

#include <algorithm>
#include <iterator>

namespace scarp {

/// A list whose copies share their items, with an index to find them by. A copy costs two
/// pointers. Reading, finding, changing, adding or removing an item takes time and memory that are
/// logarithmic in the size.
///
/// `keysOf(const T&)` gives the 32-bit keys that an item is found by. Items may share keys.
template <class T>
class SharedList {
public:
    class Iterator {
    public:
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using iterator_category = std::forward_iterator_tag;

        Iterator() = default;
        Iterator(const SharedTree* items, std::size_t index)
            : items_(items), index_(index), run_(items->from(index)) {}
        const T& operator*() const { return itemOf(run_.front()); }
        Iterator& operator++() {
            ++index_;
            run_ = run_.size() > 1 ? run_.subspan(1) : items_->from(index_);
            return *this;
        }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        friend bool operator==(const Iterator& a, const Iterator& b) { return a.index_ == b.index_; }

    private:
        const SharedTree* items_ = nullptr;
        std::size_t index_ = 0;
        std::span<const SharedTree::Entry> run_; // from `index_` on
    };

    SharedList() = default;

    explicit SharedList(const std::vector<T>& items) {
        std::vector<SharedTree::Entry> entries;
        std::vector<Key> sorted;
        for (const T& item : items) {
            const Key place = firstPlace + entries.size();
            entries.push_back({place, std::make_shared<const T>(item)});
            for (const std::uint32_t key : keysOf(item)) {
                sorted.push_back(entryKey(key, place));
            }
        }
        std::sort(sorted.begin(), sorted.end());
        std::vector<SharedTree::Entry> keys;
        for (const Key key : sorted) {
            if (keys.empty() || keys.back().key != key) {
                keys.push_back({key, nullptr});
            }
        }
        items_ = SharedTree(std::move(entries));
        index_ = SharedTree(std::move(keys));
    }

    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] std::size_t size() const { return items_.size(); }
    [[nodiscard]] const T& operator[](std::size_t index) const { return itemOf(items_.from(index).front()); }
    [[nodiscard]] Iterator begin() const { return {&items_, 0}; }
    [[nodiscard]] Iterator end() const { return {&items_, size()}; }
    [[nodiscard]] std::vector<T> toVector() const { return {begin(), end()}; }

    /// An index of size() appends. Setting an item to what it is changes nothing.
    void set(std::size_t index, T item) {
        if (index == size()) {
            add(empty() ? firstPlace : placeOf(index - 1) + 1, std::move(item));
        } else if (keysOf((*this)[index]) != keysOf(item)) {
            const Key place = placeOf(index);
            erase(index);
            add(place, std::move(item));
        } else if ((*this)[index] != item) {
            items_.set(placeOf(index), std::make_shared<const T>(std::move(item)));
        }
    }

    void prepend(T item) { add(empty() ? firstPlace : placeOf(0) - 1, std::move(item)); }

    void erase(std::size_t index) {
        const Key place = placeOf(index);
        for (const std::uint32_t key : keysOf((*this)[index])) {
            index_.erase(entryKey(key, place));
        }
        items_.erase(place);
    }

    /// The rising indices of the items that have a key.
    [[nodiscard]] std::vector<std::size_t> withKey(std::uint32_t key) const {
        std::vector<std::size_t> indices;
        const std::size_t end = index_.rankOf(entryKey(key, placeBits));
        for (std::size_t i = index_.rankOf(entryKey(key, 0)); i < end; ++i) {
            indices.push_back(items_.rankOf(index_.from(i).front().key & placeBits));
        }
        return indices;
    }

    [[nodiscard]] bool hasKey(std::uint32_t key) const {
        return index_.rankOf(entryKey(key, 0)) < index_.rankOf(entryKey(key, placeBits));
    }

    /// The memory that is not shared with `other`, leaving out what the items point to.
    [[nodiscard]] std::size_t bytesApartFrom(const SharedList& other) const {
        return items_.bytesApartFrom(other.items_, sizeof(T)) + index_.bytesApartFrom(other.index_, 0);
    }

    /// Identity, not content: true when neither has been changed since one was copied from the other.
    friend bool operator==(const SharedList&, const SharedList&) = default;

private:
    using Key = SharedTree::Key;

    /// An item keeps its place while others come and go. Places start midway, so that there is room at
    /// both ends.
    static constexpr Key placeBits = 0xffff'ffff;
    static constexpr Key firstPlace = placeBits / 2;

    static const T& itemOf(const SharedTree::Entry& entry) {
        return *static_cast<const T*>(entry.value.get());
    }
    static Key entryKey(std::uint32_t key, Key place) { return Key{key} << 32U | place; }

    [[nodiscard]] Key placeOf(std::size_t index) const { return items_.from(index).front().key; }

    void add(Key place, T item) {
        for (const std::uint32_t key : keysOf(item)) {
            index_.set(entryKey(key, place), nullptr);
        }
        items_.set(place, std::make_shared<const T>(std::move(item)));
    }

    SharedTree items_; // by place
    SharedTree index_; // keys alone: one of an item's keys, and then its place
};

} // namespace scarp
