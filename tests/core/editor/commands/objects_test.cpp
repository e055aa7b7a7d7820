#include "core/editor/tools/handles.h"
#include "core/io/export/game_export.h"
#include "core/io/level_file/level_file.h"
#include "core/shading/shade.h"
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

/// Chooses the crate, drags, and returns it; one undo must put it back.
Object crateAfter(std::initializer_list<Point> points, bool constrained = false) {
    Workspace workspace(withCrate());
    workspace.tools.tool = &toolNamed("tool.arrange");
    drag(workspace, {{120, 120}});
    EXPECT_FALSE(workspace.document.history.canUndo());
    workspace.tools.constrained = constrained;
    drag(workspace, points);
    Object crate = workspace.level().objects[0];
    EXPECT_TRUE(run(workspace, {"undo"}));
    EXPECT_EQ(workspace.level().objects[0], withCrate().objects[0]);
    return crate;
}

TEST(ObjectTools, HandlesMoveResizeAndRotate) {
    EXPECT_EQ(crateAfter({{120, 120}, {150.2, 109.9}}).shape, ObjectShape(Rectangle{{130, 90}, 80, 40}));
    EXPECT_EQ(crateAfter({{181, 141}, {201, 171}}).shape, ObjectShape(Rectangle{{100, 100}, 100, 70}));
    EXPECT_EQ(crateAfter({{100, 120}, {300, 0}}).shape, ObjectShape(Rectangle{{179, 100}, 1, 40}));
    EXPECT_EQ(crateAfter({{180, 140}, {260, 141}}, true).shape, ObjectShape(Rectangle{{100, 100}, 160, 80}));
    EXPECT_EQ(crateAfter({{140, 78}, {240, 120}}).angle, 90);
    EXPECT_EQ(crateAfter({{140, 78}, {190, 30}}, true).angle, 30);
}

TEST(ObjectTools, ATurnedObjectKeepsTheSideThatIsNotDragged) {
    Object object;
    object.shape = Polygon{{{0, 0}, {60, 0}, {60, 30}, {0, 30}}};
    object.angle = 30;
    const std::vector<Point> before = outlineOf(object.shape, 30);
    for (const Grip grip : {Grip{Grip::Kind::Side, {1, 1}}, Grip{Grip::Kind::Corner, {}, 2}}) {
        const std::vector<Point> now = outlineOf(dragged(object, grip, {20, 25}, false).shape, 30);
        EXPECT_LT(length(now[0] - before[0]), 0.02);
        EXPECT_LT(length(now[2] - before[2] - Point{20, 25}), 0.03);
    }
}

TEST(ObjectTools, PlacingChoosingCopyingAndDeleting) {
    Workspace workspace(withCrate());
    workspace.tools.tool = &toolNamed("tool.place");
    drag(workspace, {{300, 300}});
    workspace.tools.objectKind = ObjectKind::Zone;
    drag(workspace, {{10, 200}, {70, 260}});
    workspace.tools.placeAs = PlaceAs::Polygon;
    for (const Point corner : {Point{400, 10}, Point{480, 10}, Point{440, 90}, Point{400, 10}}) {
        drag(workspace, {corner});
    }
    ASSERT_THAT(idsOf(workspace.level()), ElementsAre("crate", "prop1", "zone2", "zone3"));
    EXPECT_EQ(workspace.level().objects[1].center(), (Point{300, 300}));
    EXPECT_EQ(workspace.level().objects[1].body, BodyType::Dynamic);
    EXPECT_EQ(workspace.level().objects[2].shape, ObjectShape(Rectangle{{10, 200}, 60, 60}));
    EXPECT_EQ(std::get<Polygon>(workspace.level().objects[3].shape).points.size(), 3U);
    EXPECT_EQ(workspace.document.history.position(), 3U);

    workspace.tools.tool = &toolNamed("tool.arrange");
    drag(workspace, {{2, 2}, {200, 300}});
    ASSERT_TRUE(run(workspace, {"cut"}));
    ASSERT_TRUE(run(workspace, {"paste"}));
    ASSERT_TRUE(run(workspace, {"selection.duplicate"}));
    EXPECT_THAT(idsOf(workspace.level()), ElementsAre("prop1", "zone3", "crate", "zone2", "crate4", "zone5"));
    drag(workspace, {{440, 30}}, true);
    ASSERT_TRUE(run(workspace, {"selection.delete"}));
    EXPECT_THAT(idsOf(workspace.level()), ElementsAre("prop1", "crate", "zone2"));
}

TEST(ObjectTools, APolygonGainsAndLosesCornersAndFlips) {
    Workspace workspace(
        after(
            withCrate(),
            R"({"do": "object.set", "object": "crate", "shape": {"polygon": [[0, 0], [100, 0], [0, 100]]}})")
            .value());
    const auto corners = [&] { return std::get<Polygon>(workspace.level().objects[0].shape).points; };
    workspace.tools.tool = &toolNamed("tool.arrange");
    drag(workspace, {{20, 20}});
    drag(workspace, {{50, 50}, {100, 80}});
    EXPECT_THAT(corners(), ElementsAre(Point{0, 0}, Point{100, 0}, Point{100, 80}, Point{0, 100}));
    drag(workspace, {{100, 0}}, true);
    ASSERT_TRUE(run(workspace, {"selection.flipX"}));
    EXPECT_THAT(corners(), ElementsAre(Point{100, 100}, Point{0, 80}, Point{100, 0}));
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

TEST(Objects, ARingIsPickedOnItsBandAndNotInItsHole) {
    const Level level =
        after(newLevel({200, 200}).value(), R"({"do": "object.add", "shape": {"ring": [100, 100, 50, 30]}})")
            .value();
    EXPECT_TRUE(objectAt(level, {140, 100}, 2));
    EXPECT_FALSE(objectAt(level, {100, 100}, 2));
}

TEST(Objects, ClickingOnTheLastOnesKnobStacksAnotherWithANameOfItsOwn) {
    Workspace workspace(newLevel({200, 200}).value());
    ASSERT_TRUE(run(workspace, {"tool.place"}));
    workspace.tools.objectColor = rgb(0x123456);
    drag(workspace, {{100, 100}});
    const std::vector<Handle> handles =
        handlesOf(workspace.level().objects[0], workspace.view().screenPixel());
    drag(workspace, {std::ranges::find(handles, Grip::Kind::Knob, [](const Handle& each) {
                         return each.grip.kind;
                     })->at});
    ASSERT_EQ(workspace.level().objects.size(), 2U);
    EXPECT_EQ(workspace.level().objects[0].name, "Prop");
    EXPECT_EQ(workspace.level().objects[1].name, "Prop 2");
    EXPECT_EQ(workspace.level().objects[1].color, rgb(0x123456));
    EXPECT_EQ(thumbnailOf(workspace.level(), 100).at({50, 50}), rgb(0x123456));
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
