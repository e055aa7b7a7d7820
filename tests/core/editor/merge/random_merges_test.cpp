#include "core/editor/merge/order.h"
#include "tests/core/editor/merge/merging.h"
#include "tests/support/dice.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::IsEmpty;

constexpr int mergeCell = 6;
constexpr int stripeWidth = 2 * mergeCell;
constexpr PixelRect mergeArea = {0, 0, 72, 48};

/// One of two people who edit a level. Unless they are careless, they keep to their own stripes of ground,
/// their own fields and their own things to delete, so the order of their edits does not matter.
class Author {
public:
    Author(Dice& dice, int number, bool careless) : dice_(dice), number_(number), careless_(careless) {}

    std::string groundEdit() {
        const int stripe = 2 * dice_.integer(0, 2) + number_;
        const std::string within =
            careless_ ? "[0, 0, 72, 48]" : fmt::format("[{}, 0, 12, 48]", stripe * stripeWidth);
        const std::string common =
            fmt::format(R"("layer": "{}", "shape": {{"circle": [{}, {}, {}]}}, "within": {})",
                        oneOf({"terrain", "blocks"}), stripe * stripeWidth + dice_.integer(0, 12),
                        dice_.integer(0, 48), dice_.integer(4, 20), within);
        switch (dice_.integer(0, 3)) {
        case 0: return fmt::format(R"({{"do": "erase", {}}})", common);
        case 1:
            return fmt::format(R"({{"do": "paint", {}, "color": "#{}"}})", common,
                               dice_.integer(100000, 999999));
        case 2:
            return fmt::format(
                R"({{"do": "tiles.set", "layer": "blocks", "at": [{}, {}], "material": "{}", "rows": ["{}"]}})",
                careless_ ? dice_.integer(0, 2) : 2 * stripe, dice_.integer(0, careless_ ? 1 : 7), material(),
                oneOf({"/#", "F7", "#.", "7/"}));
        default: return fmt::format(R"({{"do": "fill", {}, "material": "{}"}})", common, material());
        }
    }

    std::string otherEdit() {
        const int value = dice_.integer(1, 9);
        const std::string id = fmt::format("new{}{}x", careless_ ? 0 : number_, ++added_);
        const std::string object = oneOf({"a", "b", "c"});
        switch (dice_.integer(0, 8)) {
        case 0:
            return fmt::format(R"({{"do": "object.add", "id": "{}", "shape": {{"circle": [9, 9, {}]}}}})", id,
                               value);
        case 1: return fmt::format(R"({{"do": "layer.add", "id": "{}", "opacity": 0.{}}})", id, value);
        case 2: return fmt::format(R"({{"do": "material.add", "id": "{}", "friction": {}}})", id, value);
        case 3:
            return fmt::format(R"({{"do": "object.set", "object": "{}", "{}": {}}})", object,
                               own("friction", "angle"), value);
        case 4:
            return fmt::format(R"({{"do": "object.set", "object": "{}", "properties": {{"{}": {}}}}})",
                               object, own("hp", "mp"), value);
        case 5:
            return fmt::format(R"({{"do": "material.set", "material": "dirt", "{}": {}}})",
                               own("trim", "density"), value);
        case 6:
            return fmt::format(R"({{"do": "layer.set", "layer": "terrain", "{}": 0.{}}})",
                               own("opacity", "brightness"), value);
        case 7:
            return fmt::format(R"({{"do": "level.set", "{}": {}}})", own("tolerance", "pixelsPerMeter"),
                               value);
        default:
            return fmt::format(R"({{"do": "object.move", "object": "{}", "by": [{}, 1]}})", own("a", "b"),
                               value);
        }
    }

    std::string edits() {
        std::string script;
        for (int count = dice_.integer(1, 8); count > 0; --count) {
            script += (dice_.chance(0.5) ? groundEdit() : otherEdit()) + "\n";
        }
        return script;
    }

    /// Those that reach the whole level, so that the other's edits have to come before them.
    std::string lastEdits() {
        const std::array<std::string, 5> choices = {
            fmt::format(R"({{"do": "material.delete", "material": "{}", "with": "dirt"}})",
                        own("grass", "ice")),
            fmt::format(R"({{"do": "object.delete", "object": "{}"}})", careless_ ? "a" : own("d", "e")),
            fmt::format(R"({{"do": "layer.delete", "layer": "{}"}})",
                        careless_ ? "blocks" : own("sky", "fog")),
            number_ == 0 ? R"({"do": "level.set", "chunkSize": 23})" : "",
            number_ == 1 || careless_
                ? fmt::format(R"({{"do": "level.resize", "width": {}, "height": 72, "anchor": [1, 0.5]}})",
                              careless_ ? 12 * dice_.integer(2, 8) : 96)
                : ""};
        std::string script;
        for (const std::string& choice : choices) {
            script += dice_.chance(0.25) ? choice + "\n" : "";
        }
        return script;
    }

private:
    std::string oneOf(const std::vector<std::string>& words) {
        return words[dice_.integer(0, static_cast<int>(words.size()) - 1)];
    }
    std::string own(const char* first, const char* second) {
        return (careless_ ? dice_.integer(0, 1) : number_) == 0 ? first : second;
    }
    std::string material() {
        return careless_ ? oneOf({"rock", "grass", "ice"}) : oneOf({"dirt", "rock", "rubber"});
    }

    Dice& dice_;
    int number_;
    bool careless_;
    int added_ = 0;
};

Level levelToShare(Dice& dice) {
    std::string script = R"(
        {"do": "layer.add", "id": "blocks", "kind": "tiles", "cell": 6}
        {"do": "layer.add", "id": "sky"}
        {"do": "layer.add", "id": "fog", "link": "sky"}
        {"do": "object.add", "id": "d", "shape": {"circle": [1, 2, 3]}}
        {"do": "object.add", "id": "a", "shape": {"rect": [1, 2, 3, 4]}, "properties": {"to": {"type": "object", "value": "d"}}}
        {"do": "object.add", "id": "e", "shape": {"circle": [1, 2, 3]}, "properties": {"to": {"type": "object", "value": "d"}}}
        {"do": "object.add", "id": "b", "shape": {"polygon": [[0, 0], [9, 1], [4, 8]]}}
        {"do": "object.add", "id": "c", "shape": {"star": [9, 9, 8, 4, 5]}}
    )";
    for (int i = 0; i < 12; ++i) {
        script += Author(dice, i % 2, true).groundEdit() + "\n";
    }
    return afterScript(newLevel({mergeArea.right, mergeArea.bottom, dice.integer(16, 40)}).value(), script);
}

TEST(RandomMerges, EditsOfDifferentThingsGiveWhatOnePersonGetsByMakingThemAll) {
    for (int seed = 0; seed < 150; ++seed) {
        Dice dice(seed);
        const Level base = levelToShare(dice);
        Author us(dice, 0, false);
        Author them(dice, 1, false);
        const std::array scripts = {us.edits(), them.edits(), us.lastEdits(), them.lastEdits()};
        SCOPED_TRACE(fmt::format("seed {}\nours:\n{}{}theirs:\n{}{}", seed, scripts[0], scripts[2],
                                 scripts[1], scripts[3]));

        const Merged merged = mergeScripts(base, scripts[0] + scripts[2], scripts[1] + scripts[3]);
        ASSERT_THAT(merged.conflicts(), IsEmpty());
        ASSERT_EQ(formatLevel(merged.level),
                  formatLevel(afterScript(base, scripts[0] + scripts[1] + scripts[2] + scripts[3])));
    }
}

TEST(RandomMerges, CarelessEditsGiveAWholeLevelAndOneSidesAloneAreKept) {
    int conflicted = 0;
    for (int seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const Level base = levelToShare(dice);
        const auto branch = [&](int number) {
            Author author(dice, number, true);
            const std::string script = author.edits();
            return afterScript(base, script + author.lastEdits());
        };
        const Level ours = branch(0);
        const Level theirs = branch(1);
        for (const Merged& alone : {mergeSaved({base, ours, base}), mergeSaved({base, base, ours}),
                                    mergeSaved({base, ours, ours})}) {
            ASSERT_THAT(alone.conflicts(), IsEmpty());
            ASSERT_EQ(formatLevel(alone.level), formatLevel(ours));
        }

        const Merged merged = mergeSaved({base, ours, theirs}, seed % 2 == 0 ? Branch::Ours : Branch::Theirs);
        conflicted += merged.report.conflicts.empty() ? 0 : 1;
        std::vector<std::string> notices;
        const Level reopened = parseLevel(formatLevel(merged.level), &notices).value();
        ASSERT_THAT(notices, IsEmpty());
        for (std::size_t i = 0; i < reopened.layers.size(); ++i) { // which shows that every tile is whole
            ASSERT_EQ(bitmapOf(reopened.layers[i].chunks, reopened.layout),
                      bitmapOf(merged.level.layers[i].chunks, reopened.layout));
        }
    }
    EXPECT_GT(conflicted, 15);
}

TEST(RandomMerges, APixelIsAConflictJustWhereBothSidesMadeItSomethingElse) {
    for (int seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const Level base = dice.level();
        Versions<Level> levels = {base, base, base};
        for (int i = 0; i < 3; ++i) {
            dice.edit(levels.ours);
            dice.edit(levels.theirs);
        }
        const Merged merged = mergeSaved(levels, Branch::Theirs);
        for (std::size_t layer = 0; layer < base.layers.size(); ++layer) {
            const auto bitmaps = levels.map(
                [&](const Level& level) { return bitmapOf(level.layers[layer].chunks, level.layout); });
            Bitmap expected = bitmaps.theirs;
            PixelRect contested;
            forEachIn(base.layout.bounds(), [&](Pixel pixel) {
                const auto [before, ours, theirs] =
                    bitmaps.map([&](const Bitmap& bitmap) { return bitmap.at(pixel); });
                if (theirs == before) {
                    expected.set(pixel, ours);
                } else if (ours != before && ours != theirs) {
                    contested = enclosing(contested, rectOf(pixel));
                }
            });
            PixelRect reported;
            for (const Conflict& conflict : merged.report.conflicts) {
                if (conflict.place == fmt::format("layer \"{}\"", base.layers[layer].id)) {
                    reported = enclosing(reported, conflict.area);
                }
            }
            ASSERT_EQ(bitmapOf(merged.level.layers[layer].chunks, base.layout), expected);
            ASSERT_TRUE(reported == contested);
        }
    }
}

TEST(RandomMerges, OneSidesNewOrderIsKeptWhateverTheOtherAdds) {
    for (int seed = 0; seed < 200; ++seed) {
        Dice dice(seed);
        const std::vector<std::string> base = {"a", "b", "c", "d", "e", "f"};
        std::vector<std::string> shuffled = base;
        for (int swaps = dice.integer(1, 3); swaps > 0; --swaps) {
            const int first = dice.integer(0, 5);
            std::swap(shuffled[first], shuffled[dice.integer(0, 5)]);
        }
        std::vector<std::string> longer = base;
        longer.insert(longer.begin() + dice.integer(0, 6), "new");
        for (MergedOrder order : {mergeOrder({base, shuffled, longer}, Branch::Ours),
                                  mergeOrder({base, longer, shuffled}, Branch::Ours)}) {
            ASSERT_EQ(std::erase(order.ids, "new"), 1U);
            ASSERT_EQ(order.ids, shuffled);
            ASSERT_THAT(order.contested, IsEmpty());
        }
    }
}

} // namespace
} // namespace scarp::test
