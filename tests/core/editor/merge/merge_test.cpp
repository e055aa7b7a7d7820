#include "core/editor/merge/order.h"
#include "core/formats/open.h"
#include "core/io/image/png.h"
#include "tests/core/editor/merge/merging.h"
#include "tests/support/bitmap.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Level sharedYard() {
    return afterScript(newLevel({128, 64, 32}).value(), R"(
        {"do": "fill", "material": "dirt", "shape": {"rect": [0, 40, 128, 24]}}
        {"do": "layer.add", "id": "blocks", "kind": "tiles", "cell": 8}
        {"do": "tiles.set", "layer": "blocks", "at": [0, 0], "material": "brick", "rows": ["####"]}
        {"do": "object.add", "id": "door", "shape": {"rect": [10, 20, 8, 16]}}
        {"do": "object.add", "id": "key", "shape": {"circle": [50, 30, 4]}}
        {"do": "object.add", "id": "lamp", "shape": {"circle": [70, 30, 4]}})");
}

std::string fillingWith(std::string_view material, std::string_view rect) {
    return fmt::format(R"({{"do": "fill", "layer": "terrain", "material": "{}", "shape": {{"rect": {}}}}}{})",
                       material, rect, "\n");
}

std::string groundIdAt(const Level& level, std::string_view layer, Pixel pixel) {
    const auto material =
        materialAt(level.layers[findLayer(level, layer).value()].chunks, level.layout, pixel);
    return material ? (*level.materials)[*material].id : "air";
}

std::vector<std::string> objectIdsOf(const Level& level) {
    std::vector<std::string> ids;
    std::ranges::transform(level.objects, std::back_inserter(ids), &Object::id);
    return ids;
}

TEST(Merge, ObjectsThatGotTheSameMadeUpIdAreBothKeptWithTheirReferences) {
    const Merged merged = mergeScripts(
        sharedYard(), R"({"do": "object.add", "kind": "prop", "shape": {"circle": [1, 1, 5]}})", R"(
        {"do": "object.add", "kind": "prop", "shape": {"circle": [90, 9, 5]}}
        {"do": "object.set", "object": "key", "properties": {"in": {"type": "object", "value": "prop1"}}})");
    EXPECT_THAT(merged.conflicts(), IsEmpty());
    EXPECT_THAT(objectIdsOf(merged.level), ElementsAre("door", "key", "lamp", "prop1", "prop2"));
    EXPECT_EQ(merged.level.objects[4].center().x, 90);
    EXPECT_EQ(*propertyOf<std::string>(merged.level.objects[1].properties, "in"), "prop2");
    EXPECT_EQ(merged.level.nextObject, 3);
    EXPECT_THAT(merged.report.notes, ElementsAre(HasSubstr("object \"prop1\", so theirs is now \"prop2\"")));
}

TEST(Merge, AnIdThatPeopleChoseIsNeverChanged) {
    const Merged merged =
        mergeScripts(sharedYard(), R"({"do": "object.add", "id": "key1", "shape": {"circle": [1, 1, 5]}})",
                     R"({"do": "object.add", "id": "key1", "shape": {"circle": [9, 9, 5]}})");
    EXPECT_THAT(objectIdsOf(merged.level), ElementsAre("door", "key", "lamp", "key1"));
    EXPECT_THAT(merged.conflicts(), ElementsAre(HasSubstr("object \"key1\": both sides changed \"shape\"")));
}

TEST(Merge, NewMaterialsAndLayersWithOneMadeUpIdStayApart) {
    const auto adding = [](std::string_view color, std::string_view rect) {
        return fmt::format(R"({{"do": "material.add", "id": "material2", "color": "{}"}}
                              {{"do": "layer.add", "id": "layer2"}}
                              {{"do": "fill", "layer": "layer2", "material": "material2", "shape": {{"rect": {}}}}})",
                           color, rect);
    };
    const Merged merged =
        mergeScripts(sharedYard(), adding("#ff0000", "[0, 0, 9, 9]"), adding("#0000ff", "[4, 4, 9, 9]"));
    EXPECT_THAT(merged.conflicts(), IsEmpty());
    EXPECT_EQ(groundIdAt(merged.level, "layer2", {5, 5}), "material2");
    EXPECT_EQ(groundIdAt(merged.level, "layer3", {5, 5}), "material3");
    EXPECT_EQ(merged.level.materials->back().color, rgb(0x0000ff));
}

/// What a designer's clicks add, with the ids that anyone's would get.
std::string addingByClicks(std::string_view who, int x) {
    return fmt::format(R"({{"do": "material.add", "id": "material2", "uid": "m{0}", "name": "{0}"}}
                          {{"do": "layer.add", "id": "layer", "uid": "l{0}", "name": "{0}"}}
                          {{"do": "object.add", "kind": "prop", "shape": {{"circle": [{1}, 9, 5]}}}})",
                       who, x);
}

TEST(Merge, LaterCommitsOfABranchFollowWhatAnEarlierMergeRenamed) {
    const Level base = sharedYard();
    const Level first = afterScript(base, addingByClicks("Mine", 10));
    const Level second = afterScript(first, R"(
        {"do": "fill", "layer": "layer", "material": "material2", "shape": {"rect": [0, 0, 4, 4]}}
        {"do": "object.move", "object": "prop1", "by": [0, 7]})");
    const Level main = afterScript(base, addingByClicks("Boss", 100));
    const Level picked = mergeSaved({base, main, first}).level;

    // A rebase, and the same seen from the branch.
    for (const Merged& merged : {mergeSaved({first, picked, second}), mergeSaved({first, second, picked})}) {
        EXPECT_THAT(merged.conflicts(), IsEmpty());
        EXPECT_EQ(formatLevel(merged.level), formatLevel(mergeSaved({base, main, second}).level));
        EXPECT_EQ(groundIdAt(merged.level, "layer", {1, 1}), "air");
        EXPECT_EQ(groundIdAt(merged.level, "layer2", {1, 1}), "material3");
        EXPECT_EQ(merged.level.objects[4].center(), (Point{10, 16}));
    }
    EXPECT_EQ(formatLevel(mergeSaved({base, picked, first}).level),
              formatLevel(picked)); // after a cherry-pick
}

TEST(Merge, AMaterialThatTookADeletedOnesIdIsAnother) {
    const Level base =
        afterScript(sharedYard(), R"({"do": "material.add", "id": "material2", "name": "Lava"})");
    const Merged merged = mergeScripts(base, R"({"do": "material.delete", "material": "material2"}
        {"do": "material.add", "id": "material2", "uid": "1", "name": "Water"})",
                                       fillingWith("material2", "[0, 0, 4, 4]"));
    EXPECT_THAT(merged.conflicts(), ElementsAre(HasSubstr("ours deleted it, and theirs made ground of it")));
    EXPECT_EQ(
        (*merged.level
              .materials)[findMaterial(merged.level, groundIdAt(merged.level, "terrain", {1, 1})).value()]
            .name,
        "Lava");
    EXPECT_EQ((*merged.level.materials)[findMaterial(merged.level, "material2").value()].name, "Water");
}

TEST(Merge, AConflictOfGroundIsOnePlaceAcrossChunksAndGoesToTheWinner) {
    for (const Branch winner : {Branch::Ours, Branch::Theirs}) {
        const Merged merged = mergeScripts(sharedYard(), fillingWith("rock", "[20, 10, 20, 10]"),
                                           fillingWith("ice", "[30, 15, 20, 10]"), winner);
        EXPECT_THAT(merged.conflicts(),
                    ElementsAre(HasSubstr("layer \"terrain\": both sides changed 50 pixels")));
        EXPECT_TRUE(merged.report.conflicts.at(0).area == (PixelRect{30, 15, 40, 20}));
        EXPECT_EQ(groundIdAt(merged.level, "terrain", {35, 17}), winner == Branch::Ours ? "rock" : "ice");
        EXPECT_EQ(groundIdAt(merged.level, "terrain", {25, 17}), "rock");
        EXPECT_EQ(groundIdAt(merged.level, "terrain", {45, 17}), "ice");
    }
}

TEST(Merge, TwoSlopesCutFromOneTileAreAConflictThoughNoPixelIs) {
    const auto slope = [](char symbol) {
        return fmt::format(
            R"({{"do": "tiles.set", "layer": "blocks", "at": [1, 0], "material": "brick", "rows": ["{}"]}})",
            symbol);
    };
    const Merged merged = mergeScripts(sharedYard(), slope('/'), slope('7'));
    EXPECT_THAT(merged.conflicts(), ElementsAre(HasSubstr("column 1, row 0")));
    EXPECT_EQ(bitmapOf(merged.level), bitmapOf(afterScript(sharedYard(), slope('/'))));
}

TEST(Merge, WhatOneSideDeletedIsKeptIfTheOtherChangedOrUsesIt) {
    const Merged merged = mergeScripts(sharedYard(), R"(
        {"do": "material.delete", "material": "ice"}
        {"do": "layer.delete", "layer": "blocks"}
        {"do": "object.delete", "object": ["door", "key"]})",
                                       fillingWith("ice", "[0, 0, 4, 4]") + R"(
        {"do": "tiles.set", "layer": "blocks", "at": [5, 1], "material": "brick", "rows": ["#"]}
        {"do": "object.move", "object": "door", "by": [1, 0]}
        {"do": "object.set", "object": "lamp", "properties": {"shows": {"type": "object", "value": "key"}}})");
    EXPECT_THAT(
        merged.conflicts(),
        ElementsAre(
            "layer \"blocks\": ours deleted it, and theirs changed it; it is kept",
            "object \"door\": ours deleted it, and theirs changed it; it is kept",
            "object \"key\": ours deleted it, and theirs made object \"lamp\" refer to it; it is kept",
            "material \"ice\": ours deleted it, and theirs made ground of it; it is kept"));
    EXPECT_THAT(objectIdsOf(merged.level), ElementsAre("door", "key", "lamp"));
    EXPECT_EQ(groundIdAt(merged.level, "terrain", {1, 1}), "ice");
    EXPECT_TRUE(merged.report.conflicts.at(1).area.contains({15, 30}));
}

TEST(Merge, ShrinkingCutsOffNothingThatTheOtherSideDrew) {
    const std::string shrink = R"({"do": "level.resize", "width": 64, "height": 64, "anchor": [1, 0]})";
    const Merged inside = mergeScripts(sharedYard(), shrink, fillingWith("ice", "[100, 0, 4, 4]"));
    EXPECT_THAT(inside.conflicts(), IsEmpty());
    EXPECT_EQ(inside.level.layout.width, 64);
    EXPECT_EQ(groundIdAt(inside.level, "terrain", {36, 0}), "ice");

    const Merged outside = mergeScripts(sharedYard(), shrink, fillingWith("ice", "[10, 0, 4, 4]"));
    EXPECT_THAT(outside.conflicts(), ElementsAre(HasSubstr("ours cut off a part")));
    EXPECT_EQ(groundIdAt(outside.level, "terrain", {10, 0}), "ice");
    EXPECT_THAT(
        mergeScripts(sharedYard(), shrink, R"({"do": "object.move", "object": "lamp", "by": [-20, 0]})")
            .conflicts(),
        ElementsAre(HasSubstr("ours cut off a part")));
}

TEST(Merge, EachSideMayGrowTheLevelAtItsOwnEdge) {
    const Merged merged =
        mergeScripts(sharedYard(),
                     R"({"do": "level.resize", "width": 160, "height": 64, "anchor": [1, 0]})"
                     "\n" +
                         fillingWith("ice", "[0, 0, 4, 4]"),
                     R"({"do": "level.resize", "width": 144, "height": 64})"
                     "\n" +
                         fillingWith("rock", "[140, 0, 4, 4]"));
    EXPECT_THAT(merged.conflicts(), IsEmpty());
    EXPECT_EQ(merged.level.layout.width, 176);
    EXPECT_EQ(groundIdAt(merged.level, "terrain", {0, 0}), "ice");
    EXPECT_EQ(groundIdAt(merged.level, "terrain", {175, 0}), "rock");
    EXPECT_EQ(merged.level.objects[1].center().x, 82);
}

TEST(Merge, OtherConflictsAreNamed) {
    const auto conflictsOf = [](const std::string& ours, const std::string& theirs) {
        return mergeScripts(afterScript(sharedYard(), R"({"do": "layer.add", "id": "art"})"), ours, theirs)
            .conflicts();
    };
    EXPECT_THAT(
        conflictsOf(R"({"do": "level.set", "tolerance": 2})", R"({"do": "level.set", "tolerance": 3})"),
        ElementsAre("the level: both sides changed \"tolerance\", ours to 2 and theirs to 3; ours is kept"));
    EXPECT_THAT(conflictsOf(R"({"do": "layer.set", "layer": "art", "link": "terrain"})",
                            R"({"do": "layer.set", "layer": "blocks", "link": "terrain"})"),
                ElementsAre(HasSubstr("layer \"blocks\": its link is dropped")));
    EXPECT_THAT(conflictsOf(R"({"do": "layer.set", "layer": "terrain", "kind": "tiles"})",
                            fillingWith("ice", "[0, 0, 3, 3]")),
                ElementsAre(HasSubstr("one side made it into other tiles")));
    EXPECT_THAT(conflictsOf(R"({"do": "level.resize", "width": 136, "height": 64, "anchor": [1, 0]})", R"(
                            {"do": "layer.add", "id": "big", "kind": "tiles", "cell": 32}
                            {"do": "tiles.set", "layer": "big", "at": [0, 0], "material": "ice", "rows": ["#"]})"),
                ElementsAre(HasSubstr("its tiles are -8, 0 px out of line")));
    EXPECT_THAT(mergeOrder({{"a", "b", "c", "d", "e"}, {"c", "a", "b", "d", "e"}, {"a", "b", "d", "e", "c"}},
                           Branch::Ours)
                    .contested,
                ElementsAre("c"));
}

TEST(Merge, FieldsOfOtherToolsAreMergedToo) {
    const auto with = [](std::string_view fields) {
        std::string text = formatLevel(sharedYard());
        return parseLevel(text.insert(text.find("\"id\": \"key\""), fields)).value();
    };
    const Merged merged =
        mergeSaved({with(R"("a": 1, "b": 1, )"), with(R"("a": 2, "b": 1, )"), with(R"("a": 1, "c": [3], )")});
    EXPECT_THAT(merged.conflicts(), IsEmpty());
    EXPECT_EQ(formatLevel(merged.level), formatLevel(with(R"("a": 2, "c": [3], )")));
}

TEST(Merge, BothSidesEditsOfAnImportedLayerSurviveALaterReload) {
    const Scratch folder;
    const auto writeArt = [&](Color color) {
        Image image(40, 20, color);
        image.at({0, 0}) = {};
        return folder.write("art.png", encodePng(image));
    };
    const Level base = openLevel(writeArt(rgb(0x112233))).value().level;
    const Merged merged = mergeScripts(base, R"({"do": "erase", "shape": {"rect": [4, 4, 4, 4]}})",
                                       R"({"do": "erase", "shape": {"rect": [10, 4, 4, 4]}})");
    (void)writeArt(rgb(0x445566));
    const Level reloaded = afterScript(merged.level, R"({"do": "images.reload"})");
    EXPECT_EQ(reloaded.layers[0].paint.at({})->at({20, 10}), rgb(0x445566));
    EXPECT_EQ(bitmapOf(reloaded).solidPixels(), 40 * 20 - 1 - 2 * 16);

    const Merged afterwards =
        mergeSaved({base, afterScript(base, R"({"do": "images.reload"})"), merged.level});
    EXPECT_THAT(afterwards.conflicts(), IsEmpty());
    EXPECT_EQ(formatLevel(afterwards.level), formatLevel(reloaded));
}

} // namespace
} // namespace scarp::test
