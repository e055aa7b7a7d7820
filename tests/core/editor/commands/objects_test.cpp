#include "core/io/export/game_export.h"
#include "core/io/level_file/level_file.h"
#include "tests/core/editor/driving.h"
#include "tests/support/dice.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Level withCrate() {
    return after(newLevel({512, 512, 64}).value(),
                 R"({"do": "object.add", "id": "crate", "shape": {"rect": [100, 100, 80, 40]}})")
        .value();
}

std::vector<std::string> idsOf(const Level& level) {
    std::vector<std::string> ids;
    for (const Object& object : level.objects) {
        ids.push_back(object.id);
    }
    return ids;
}

TEST(Objects, AnIdIsNeverGivenTwiceAndAZoneIsASensor) {
    constexpr std::string_view add = R"({"do": "object.add", "shape": {"circle": [0, 0, 5]}})";
    const Level emptied =
        after(after(withCrate(), add).value(), R"({"do": "object.delete", "object": "shape1"})").value();
    EXPECT_THAT(idsOf(after(parseLevel(formatLevel(emptied)).value(), add).value()),
                ElementsAre("crate", "shape2"));
    EXPECT_THAT(refusal(emptied, R"({"do": "object.add", "id": "terrain", "shape": {"circle": [0, 0, 5]}})"),
                HasSubstr("a layer's id"));
    EXPECT_EQ(
        after(emptied, R"({"do": "object.set", "object": "crate", "kind": "zone"})").value().objects[0].body,
        BodyType::Sensor);
}

TEST(Objects, DegeneratePolygonsAreRepairedOrRefused) {
    const auto add = [](const char* shape) {
        return fmt::format(R"({{"do": "object.add", "shape": {}}})", shape);
    };
    const Level repaired =
        after(withCrate(), add(R"({"polygon": [[0,0],[0,0],[0,5],[0,9],[9,9],[20,20],[9,9],[9,0],[0,0]]})"))
            .value();
    EXPECT_THAT(std::get<Polygon>(repaired.objects[1].shape).points,
                testing::UnorderedElementsAre(Point{0, 0}, Point{9, 0}, Point{9, 9}, Point{0, 9}));
    EXPECT_THAT(refusal(repaired, add(R"({"polygon": [[0,0],[9,9],[9,0],[0,9]]})")),
                HasSubstr("crosses itself"));
    EXPECT_THAT(refusal(repaired, add(R"({"polygon": [[0,0],[4,4],[9,9]]})")), HasSubstr("no area"));
    EXPECT_THAT(refusal(repaired, add(R"({"rect": [0,0,0,9]})")), HasSubstr("pixels across"));
    EXPECT_THAT(refusal(repaired, add(R"({"circle": [0,0,1e6]})")), HasSubstr("pixels across"));
    EXPECT_THAT(refusal(repaired, R"({"do": "object.move", "object": "crat", "by": [1, 1]})"),
                HasSubstr("\"crate\""));
}

TEST(Objects, TrianglesCoverAnyTidyPolygon) {
    int tried = 0;
    for (int seed = 0; seed < 3000; ++seed) {
        Dice dice(seed);
        Polygon polygon;
        for (int count = dice.integer(3, 8); count > 0; --count) {
            polygon.points.push_back(toPoint({dice.integer(0, 6), dice.integer(0, 6)}));
        }
        if (const Result<Polygon> tidy = cleanPolygon(polygon)) {
            ++tried;
            double area = 0;
            for (std::size_t i = 0; i < tidy->points.size(); ++i) {
                area += cross(tidy->points[i], tidy->points[(i + 1) % tidy->points.size()]);
            }
            for (const auto& [a, b, c] : trianglesOf(tidy->points)) {
                area -= std::abs(cross(b - a, c - a));
            }
            ASSERT_EQ(area, 0) << "seed " << seed;
        }
    }
    EXPECT_GT(tried, 500);
}

constexpr std::string_view everyProperty = R"(
    {"do": "object.add", "id": "door", "kind": "zone", "shape": {"circle": [9, 9, 5]}, "properties": {"open": false, "hp": {"type": "integer", "value": 3}, "speed": 1.5, "say": "a \"b\"\n%s ж", "tint": {"type": "color", "value": "#102030"}, "mood": {"type": "choice", "choices": ["calm", "wild"], "value": "wild"}, "key": {"type": "object", "value": "crate"}}}
    {"do": "layer.set", "properties": {"music": "cave", "boss": {"type": "object", "value": "crate"}}}
    {"do": "level.set", "properties": {"par": {"type": "number", "value": 90}}, "borders": "closed", "waterLine": 400})";

TEST(Properties, EveryTypeReachesTheFileAndTheExport) {
    const Level level = after(withCrate(), everyProperty).value();
    const Level loaded = parseLevel(formatLevel(level)).value();
    EXPECT_EQ(loaded.objects.toVector(), level.objects.toVector());
    EXPECT_EQ(loaded.settings, level.settings);
    EXPECT_EQ(loaded.layers[0].properties, level.layers[0].properties);

    const std::string exported = formatExport(level).value();
    for (const char* part :
         {R"("x": 9, "y": 9, "shape": {"circle": [9, 9, 5]})", R"("hp": {"type": "integer", "value": 3})",
          R"("open": {"type": "bool", "value": false})", R"("value": "a \"b\"\n%s ж")",
          R"("value": "wild", "choices": ["calm", "wild"])", R"("key": {"type": "object", "value": "crate"})",
          R"("music": {"type": "text", "value": "cave"})", R"("par": {"type": "number", "value": 90})",
          R"("borders": "closed")", R"("waterLine": 400)"}) {
        EXPECT_THAT(exported, HasSubstr(part));
    }
}

TEST(Properties, KeepTheirTypesAndNeverNameAMissingObject) {
    const Level level = after(withCrate(), everyProperty).value();
    const auto set = [&](const char* properties) {
        return refusal(
            level, fmt::format(R"({{"do": "object.set", "object": "door", "properties": {}}})", properties));
    };
    EXPECT_EQ(set(R"({"mood": "calm", "hp": null, "key": "door"})"), "");
    EXPECT_THAT(set(R"({"hp": 1.5})"), HasSubstr("properties.hp: must be a whole number"));
    EXPECT_THAT(set(R"({"mood": "wilt"})"), HasSubstr("wild"));
    EXPECT_THAT(set(R"({"key": "nobody"})"), HasSubstr("there is no object \"nobody\""));

    const std::string text =
        formatLevel(after(level, R"({"do": "object.delete", "object": "crate"})").value());
    EXPECT_THAT(text, testing::Not(HasSubstr("crate")));
    EXPECT_THAT(text, HasSubstr(R"("boss": {"type": "object", "value": null})"));
}

TEST(Objects, ResizingTheLevelKeepsThemAndTheWaterInPlaceOnTheGround) {
    const Level level = after(withCrate(), R"({"do": "level.set", "waterLine": 400}
        {"do": "level.resize", "width": 612, "height": 712, "anchor": [1, 1]})")
                            .value();
    EXPECT_EQ(level.objects[0].center(), (Point{240, 320}));
    EXPECT_EQ(level.settings.waterLine, 600);
}

TEST(Objects, TheHistoryOfAddingReorderingAndDeletingIsInProportion) {
    const auto bytesFor = [](int count) {
        std::string script;
        for (int i = 1; i <= count; ++i) {
            script += R"({"do": "object.add", "shape": {"circle": [0, 0, 4]}})"
                      "\n";
        }
        for (int i = count; i >= 1; --i) {
            script += fmt::format(R"({{"do": "object.order", "object": "shape{0}", "to": "back"}})"
                                  "\n"
                                  R"({{"do": "object.delete", "object": "shape{0}"}})"
                                  "\n",
                                  i);
        }
        Workspace workspace(newLevel({64, 64}).value());
        EXPECT_TRUE(runScript(workspace, script));
        EXPECT_TRUE(workspace.level().objects.empty());
        EXPECT_EQ(workspace.history().steps().size(), 3U * count + 1);
        return workspace.history().bytes();
    };
    EXPECT_LT(bytesFor(2000), 15 * bytesFor(200));
}

} // namespace
} // namespace scarp::test
