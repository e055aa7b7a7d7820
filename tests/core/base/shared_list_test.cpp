#include "core/base/shared_list.h"

#include "tests/support/dice.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

/// It counts how often any item is asked for its keys.
struct Item {
    static inline int touches = 0;
    int number = 0;

    friend bool operator==(const Item&, const Item&) = default;
    friend std::vector<std::uint32_t> keysOf(const Item& item) {
        ++touches;
        return {static_cast<std::uint32_t>(item.number % 50), static_cast<std::uint32_t>(item.number)};
    }
};

void editBoth(SharedList<Item>& list, std::vector<Item>& plain, Dice& dice, double growth) {
    const Item item = {dice.integer(0, 999)};
    const int index = dice.integer(0, std::max(static_cast<int>(plain.size()) - 1, 0));
    if (!plain.empty() && !dice.chance(growth)) {
        list.erase(index);
        plain.erase(plain.begin() + index);
    } else if (!plain.empty() && dice.chance(0.2)) {
        list.set(index, item);
        plain[index] = item;
    } else if (dice.chance(0.3)) {
        list.prepend(item);
        plain.insert(plain.begin(), item);
    } else {
        list.set(list.size(), item);
        plain.push_back(item);
    }
}

TEST(SharedList, FollowsAVectorThroughRandomEditsAndLeavesItsCopiesAlone) {
    Dice dice(1);
    std::vector<Item> plain(300, Item{7});
    SharedList list(plain);
    std::vector<std::pair<SharedList<Item>, std::vector<Item>>> copies;
    for (int edit = 0; edit < 4000; ++edit) {
        editBoth(list, plain, dice, edit < 1500 ? 0.8 : 0.25); // it grows, and then runs empty
        if (edit % 50 == 0) {
            copies.emplace_back(list, plain);
        }
    }
    for (const auto& [copy, expected] : copies) {
        ASSERT_EQ(copy.toVector(), expected);
        const int key = dice.integer(0, 60);
        std::vector<std::size_t> withKey;
        for (std::size_t i = 0; i < expected.size(); ++i) {
            ASSERT_EQ(copy[i], expected[i]);
            if (expected[i].number == key || expected[i].number % 50 == key) {
                withKey.push_back(i);
            }
        }
        ASSERT_EQ(copy.withKey(key), withKey);
    }
}

TEST(SharedList, AnEditOfAHundredTimesTheItemsCostsUnderThreeTimesAsMuch) {
    const auto bytesOfAnEdit = [](int count) {
        std::vector<Item> items;
        items.reserve(count);
        for (int i = 0; i < count; ++i) {
            items.push_back({i});
        }
        const SharedList before(items);
        SharedList after = before;
        Item::touches = 0;
        after.erase(count / 2);
        after.set(after.size(), {count});
        EXPECT_EQ(Item::touches, 2);
        EXPECT_EQ(before.bytesApartFrom(before), 0U);
        return after.bytesApartFrom(before);
    };
    EXPECT_LT(bytesOfAnEdit(20'000), 3 * bytesOfAnEdit(200));
}

} // namespace
} // namespace scarp::test
