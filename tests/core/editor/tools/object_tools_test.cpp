#include "core/editor/tools/objects/handles.h"
#include "core/editor/tools/objects/picking.h"
#include "core/shading/shade.h"
#include "tests/core/editor/driving.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;

Level crateLevel() {
    return after(newLevel({512, 512, 64}).value(),
                 R"({"do": "object.add", "id": "crate", "shape": {"rect": [100, 100, 80, 40]}})")
        .value();
}

std::vector<std::string> objectIdsIn(const Level& level) {
    std::vector<std::string> ids;
    for (const Object& object : level.objects) {
        ids.push_back(object.id);
    }
    return ids;
}

/// Chooses the crate, drags, and returns it; one undo must put it back.
Object crateAfter(std::initializer_list<Point> points, bool constrained = false) {
    Workspace workspace(crateLevel());
    workspace.tools.tool = &toolNamed("tool.arrange");
    drag(workspace, {{120, 120}});
    EXPECT_FALSE(workspace.document.history.canUndo());
    workspace.tools.constrained = constrained;
    drag(workspace, points);
    Object crate = workspace.level().objects[0];
    EXPECT_TRUE(run(workspace, {"undo"}));
    EXPECT_EQ(workspace.level().objects[0], crateLevel().objects[0]);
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
    Workspace workspace(crateLevel());
    workspace.tools.tool = &toolNamed("tool.place");
    drag(workspace, {{300, 300}});
    workspace.tools.objectKind = ObjectKind::Zone;
    drag(workspace, {{10, 200}, {70, 260}});
    workspace.tools.placeAs = PlaceAs::Polygon;
    for (const Point corner : {Point{400, 10}, Point{480, 10}, Point{440, 90}, Point{400, 10}}) {
        drag(workspace, {corner});
    }
    ASSERT_THAT(objectIdsIn(workspace.level()), ElementsAre("crate", "prop1", "zone2", "zone3"));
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
    EXPECT_THAT(objectIdsIn(workspace.level()),
                ElementsAre("prop1", "zone3", "crate", "zone2", "crate4", "zone5"));
    const std::set<std::string> copies = workspace.selection().objects;
    drag(workspace, {{440, 30}}, true);
    EXPECT_EQ(workspace.level().objects.size(), 6U);
    ASSERT_TRUE(run(workspace, {"selection.delete"}));
    workspace.selection().objects = copies;
    ASSERT_TRUE(run(workspace, {"selection.delete"}));
    EXPECT_THAT(objectIdsIn(workspace.level()), ElementsAre("prop1", "crate", "zone2"));
}

TEST(ObjectTools, APolygonGainsAndLosesCornersAndFlips) {
    Workspace workspace(
        after(
            crateLevel(),
            R"({"do": "object.set", "object": "crate", "shape": {"polygon": [[0, 0], [100, 0], [0, 100]]}})")
            .value());
    const auto corners = [&] { return std::get<Polygon>(workspace.level().objects[0].shape).points; };
    workspace.tools.tool = &toolNamed("tool.arrange");
    drag(workspace, {{20, 20}});
    drag(workspace, {{50, 50}, {100, 80}});
    EXPECT_THAT(corners(), ElementsAre(Point{0, 0}, Point{100, 0}, Point{100, 80}, Point{0, 100}));
    deletePointAt(workspace, {100, 0});
    ASSERT_TRUE(run(workspace, {"selection.flipX"}));
    EXPECT_THAT(corners(), ElementsAre(Point{100, 100}, Point{0, 80}, Point{100, 0}));
}

TEST(ObjectTools, ARingIsPickedOnItsBandAndNotInItsHole) {
    const Level level =
        after(newLevel({200, 200}).value(), R"({"do": "object.add", "shape": {"ring": [100, 100, 50, 30]}})")
            .value();
    const Workspace workspace(level);
    EXPECT_TRUE(objectUnder(workspace, {140, 100}));
    EXPECT_FALSE(objectUnder(workspace, {100, 100}));
}

TEST(ObjectTools, ClickingOnTheLastOnesKnobStacksAnotherWithANameOfItsOwn) {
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

} // namespace
} // namespace scarp::test
