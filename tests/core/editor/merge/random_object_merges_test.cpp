#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"
#include "tests/core/editor/merge/merging.h"
#include "tests/support/bestiary.h"
#include "tests/support/dice.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::IsEmpty;

/// Commands in which each @word stands for something of the level, picked at random.
constexpr std::array objectEdits = {
    R"({"do": "type.add", "id": "type@n", "shape": {"rect": [0, 0, @n, 5]}, "properties": {"hp": @n}})",
    R"({"do": "type.add", "id": "type@n", "from": "@object"})",
    R"({"do": "type.set", "type": "@type", "rename": {"@field": "@name"}})",
    R"({"do": "type.set", "type": "@type", "properties": {"@name": @n}})",
    R"({"do": "type.set", "type": "@type", "properties": {"@field": {"type": "@kind"}}})",
    R"({"do": "type.set", "type": "@type", "properties": {"@field": {"@limit": @n.5}}})",
    R"({"do": "type.set", "type": "@type", "properties": {"@field": null}})",
    R"({"do": "type.set", "type": "@type", "shape": {"capsule": [0, 0, 1@n, 4]}, "kind": "@role"})",
    R"({"do": "type.set", "type": "@type", "sprite": {"tileset": "sheet", "tile": @n}})",
    R"({"do": "type.delete", "type": "@type", "instances": "@fate"})",
    R"({"do": "enum.add", "id": "enum@n", "values": ["@value"]})",
    R"({"do": "enum.set", "enum": "@enum", "values": ["@value", "@value"]})",
    R"({"do": "enum.set", "enum": "@enum", "rename": {"@value": "@value"}})",
    R"({"do": "enum.delete", "enum": "@enum"})",
    R"({"do": "object.add", "type": "@type", "at": [@n0, 5@n], "layer": "@layer"})",
    R"({"do": "object.set", "object": "@object", "type": "@type"})",
    R"({"do": "object.set", "object": "@object", "type": ""})",
    R"({"do": "object.set", "object": "@object", "properties": {"@field": @n}})",
    R"({"do": "object.set", "object": "@object", "properties": {"@name": {"type": "enum", "enum": "@enum", "value": "@value"}}})",
    R"({"do": "object.set", "object": "@object", "properties": {"guards": {"type": "list", "of": "object", "value": ["@object", "@object"]}}})",
    R"({"do": "object.set", "object": "@object", "properties": {"route": {"type": "path", "value": "@path"}}})",
    R"({"do": "object.set", "object": "@object", "scale": [@n, @n], "density": @n})",
    R"({"do": "object.set", "object": "@object", "shape": {"star": [50, 50, 1@n, 4, 5]}})",
    R"({"do": "object.set", "object": "@object", "layer": "@layer"})",
    R"({"do": "object.set", "object": "@group", "group": "@name"})",
    R"({"do": "object.move", "object": "@object", "by": [@n, 0.@n]})",
    R"({"do": "object.revert", "object": "@object"})",
    R"({"do": "object.delete", "object": "@object"})",
    R"({"do": "object.group", "object": ["@object", "@path"]})",
    R"({"do": "object.ungroup", "object": "@group"})",
    R"({"do": "path.add", "points": [[@n, @n], [90, @n]]})",
    R"({"do": "path.set", "path": "@path", "points": [[@n, 1], [9, 50], [70, @n]]})",
    R"({"do": "path.delete", "path": "@path"})",
    R"({"do": "prefab.add", "id": "prefab@n", "object": "@group"})",
    R"({"do": "prefab.place", "prefab": "@prefab", "at": [@n0, 50]})",
    R"({"do": "prefab.delete", "prefab": "@prefab"})",
    R"({"do": "layer.add", "id": "layer@n", "opacity": 0.@n})",
    R"({"do": "layer.delete", "layer": "@layer"})",
    R"({"do": "tileset.delete", "tileset": "sheet"})",
    R"({"do": "level.resize", "width": 2@n0, "height": 128, "anchor": [1, 0]})",
};

std::map<std::string, std::vector<std::string>> wordsFor(const Level& level) {
    std::map<std::string, std::vector<std::string>> words = {
        {"n", {"1", "2", "3", "4"}},
        {"name", {"hp", "mp", "mood", "life"}},
        {"kind", {"text", "number", "integer", "bool", "list"}},
        {"limit", {"min", "max"}},
        {"role", {"prop", "camera", "decoration"}},
        {"fate", {"keep", "delete"}},
        {"value", {"calm", "angry", "sad"}}};
    const auto addIds = [&](const char* word, const auto& items) {
        for (const auto& item : items) {
            words[word].push_back(item.id);
        }
    };
    addIds("type", typesOf(level));
    addIds("enum", enumsOf(level));
    addIds("prefab", prefabsOf(level));
    addIds("layer", level.layers);
    addIds("path", level.paths);
    addIds("object", level.objects);
    for (const Object& object : level.objects) {
        words["group"].push_back(object.group);
    }
    for (const ObjectType& type : typesOf(level)) {
        std::ranges::transform(type.defaults.properties, std::back_inserter(words["field"]), &Property::name);
    }
    return words;
}

/// Makes a few edits that the editor accepts, and adds them to `script`.
Level withObjectEdits(Level level, Dice& dice, std::string& script) {
    for (int left = dice.integer(1, 8); left > 0;) {
        std::string line = objectEdits[dice.integer(0, std::ssize(objectEdits) - 1)];
        auto words = wordsFor(level);
        for (std::size_t at = line.find('@'); at != std::string::npos; at = line.find('@')) {
            const std::size_t end = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz", at + 1);
            const std::vector<std::string>& choices = words[line.substr(at + 1, end - at - 1)];
            line.replace(at, end - at,
                         choices.empty() ? ""
                                         : choices[dice.integer(0, static_cast<int>(choices.size()) - 1)]);
        }
        if (const Result<Level> next = after(level, line)) {
            level = *next;
            script += line + "\n";
            --left;
        }
    }
    return level;
}

TEST(RandomMerges, CarelessEditsOfTypesAndObjectsGiveALevelThatOpensAndOneSidesAloneAreKept) {
    const Level base = bestiary();
    int conflicted = 0;
    for (int seed = 0; seed < 120; ++seed) {
        Dice dice(seed);
        std::string script = "ours:\n";
        const Level ours = withObjectEdits(base, dice, script);
        script += "theirs:\n";
        const Level theirs = withObjectEdits(base, dice, script);
        SCOPED_TRACE(fmt::format("seed {}\n{}", seed, script));
        for (const Merged& alone : {mergeSaved({base, ours, base}), mergeSaved({base, base, ours}),
                                    mergeSaved({base, ours, ours})}) {
            ASSERT_THAT(alone.conflicts(), IsEmpty());
            ASSERT_EQ(formatLevel(alone.level), formatLevel(ours));
        }

        const Merged merged = mergeSaved({base, ours, theirs}, seed % 2 == 0 ? Branch::Ours : Branch::Theirs);
        conflicted += merged.report.conflicts.empty() ? 0 : 1;
        std::vector<std::string> notices;
        const Result<Level> reopened = parseLevel(formatLevel(merged.level), &notices);
        ASSERT_TRUE(reopened) << reopened.error().message;
        ASSERT_THAT(notices, IsEmpty());
        ASSERT_EQ(formatLevel(*reopened), formatLevel(merged.level));
        for (std::size_t i = 0; i < reopened->objects.size();
             ++i) { // so each instance was in step with its type
            ASSERT_EQ(reopened->objects[i].properties, merged.level.objects[i].properties);
            ASSERT_TRUE(areNearlyEqual(reopened->objects[i].shape, merged.level.objects[i].shape));
        }
    }
    EXPECT_GT(conflicted, 20);
    EXPECT_LT(conflicted, 100);
}

} // namespace
} // namespace scarp::test
