#include "core/editor/tools/objects/object_gestures.h"
#include "core/editor/tools/objects/object_marks.h"
#include "core/io/image/png.h"
#include "core/level/objects/references.h"
#include "tests/core/editor/driving.h"
#include "tests/support/art.h"
#include "tests/support/dice.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>
#include <sstream>

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class ManyObjects : public testing::Test {
protected:
    ManyObjects() {
        workspace.view().camera.viewport = {0, 0, 512, 512};
        use("tool.arrange");
    }

    void use(const char* command) { ASSERT_TRUE(run(workspace, {command})); }

    void edit(std::string_view script) {
        const Result<> result = runScript(workspace, script);
        ASSERT_TRUE(result) << result.error().message;
    }

    void addDisc(const char* id, Point at, std::string_view more = "") {
        edit(fmt::format(R"({{"do": "object.add", "id": "{}", "shape": {{"circle": [{}, {}, 10]}}{}}})", id,
                         at.x, at.y, more));
    }

    /// Its sprite is 40 pixels square, and transparent in its right half.
    void addBatType() {
        Image image(40, 40, rgb(0x804020));
        forEachIn(PixelRect{20, 0, 40, 40}, [&](Pixel pixel) { image.at(pixel) = {}; });
        edit(fmt::format(R"({{"do": "type.add", "id": "bat", "name": "Bat", "sprite": {{"image": "{}"}}}})",
                         folder.write("bat.png", encodePng(image)).string()));
    }

    void click(std::initializer_list<Point> points) {
        for (const Point point : points) {
            drag(workspace, {point});
        }
    }

    [[nodiscard]] std::string under(Point at) const { return hitAt(workspace, at).id(); }
    [[nodiscard]] const std::set<std::string>& selected() const { return workspace.selection().objects; }
    [[nodiscard]] const Object& object(const char* id) const {
        return workspace.level().objects[indexOfObject(workspace.level(), id).value()];
    }
    [[nodiscard]] const LevelPath& path() const { return workspace.level().paths[0]; }

    Scratch folder;
    Workspace workspace{newLevel({512, 512, 64}).value()};
};

TEST_F(ManyObjects, ASpriteIsPickedWhereItIsOpaque) {
    addBatType();
    addDisc("behind", {110, 100});
    edit(R"({"do": "object.add", "id": "b", "type": "bat", "at": [100, 100]})");
    EXPECT_EQ(under({90, 100}), "b");
    EXPECT_EQ(under({110, 100}), "behind");
    edit(R"({"do": "object.set", "object": "b", "angle": 180})");
    EXPECT_EQ(under({110, 100}), "b");
    EXPECT_EQ(under({85, 100}), "");
}

TEST_F(ManyObjects, ThePointerFollowsTheLayersOrderAndPassesWhatIsHiddenOrLocked) {
    edit(R"({"do": "layer.add", "id": "top"})");
    addDisc("front", {50, 50});
    addDisc("high", {50, 50}, R"(, "layer": "top")");
    addDisc("low", {50, 50}, R"(, "layer": "terrain")");
    EXPECT_EQ(under({50, 50}), "front");
    edit(R"({"do": "object.set", "object": "front", "locked": true})");
    EXPECT_EQ(under({50, 50}), "high");
    edit(R"({"do": "layer.move", "layer": "top", "to": 0})");
    EXPECT_EQ(under({50, 50}), "low");
    edit(R"({"do": "layer.set", "layer": "terrain", "visible": false})");
    EXPECT_EQ(under({50, 50}), "high");
    edit(R"({"do": "layer.set", "layer": "top", "locked": true})");
    EXPECT_EQ(under({50, 50}), "");
    edit(R"({"do": "object.set", "object": "front", "locked": false, "visible": false})");
    drag(workspace, {{0, 0}, {200, 200}});
    EXPECT_THAT(selected(), IsEmpty());
}

TEST_F(ManyObjects, OnALayerWithParallaxAnObjectIsPlacedPickedAndTurnedWhereItIsSeen) {
    edit(R"({"do": "layer.add", "id": "far", "solid": false, "parallax": [0.5, 0.5]})");
    workspace.view().camera.corner = {200, 0};
    const Point offset = workspace.parallaxOffsetOf(workspace.level().layers.back());
    ASSERT_EQ(offset, (Point{100, 0}));
    use("tool.place");
    workspace.tools.layer = "far";
    workspace.tools.placeOn = PlaceOn::Layer;
    click({{400, 200}});
    EXPECT_EQ(object("prop1").layer, "far");
    EXPECT_EQ(object("prop1").center(), (Point{300, 200}));
    EXPECT_EQ(under({400, 200}), "prop1");
    EXPECT_EQ(under({300, 200}), "");
    use("tool.arrange");
    drag(workspace, {selectionHandles(workspace, workspace.level()).back().at, {450, 200}});
    EXPECT_EQ(object("prop1").angle, 90);
}

TEST_F(ManyObjects, AGroupMovesAsOneUnlessAMemberIsSingledOut) {
    addDisc("a", {50, 50});
    addDisc("b", {150, 50});
    edit(R"({"do": "path.add", "id": "p", "points": [[50, 200], [150, 200]]})");
    drag(workspace, {{10, 10}, {300, 300}});
    use("selection.group");
    use("selection.none");
    drag(workspace, {{50, 50}, {60, 70}});
    EXPECT_EQ(object("b").center(), (Point{160, 70}));
    EXPECT_EQ(path().points[0], (Point{60, 220}));

    workspace.tools.singlesOut = true;
    drag(workspace, {{160, 70}, {200, 70}});
    workspace.tools.singlesOut = false;
    EXPECT_THAT(selected(), ElementsAre("b"));
    EXPECT_EQ(object("a").center(), (Point{60, 70}));

    drag(workspace, {{30, 30}, {90, 100}});
    EXPECT_THAT(selected(), ElementsAre("a", "b", "p"));
    use("selection.ungroup");
    EXPECT_FALSE(commandNamed("selection.ungroup").isAvailable(workspace));
}

TEST_F(ManyObjects, TheMenuAlignsDistributesAndOrdersTheSelection) {
    addDisc("a", {50, 50});
    addDisc("b", {70, 90});
    addDisc("c", {250, 130});
    use("selection.all");
    use("selection.alignTop");
    use("selection.distributeX");
    EXPECT_EQ(object("b").center(), (Point{150, 50}));
    workspace.selection().objects = {"a"};
    EXPECT_FALSE(commandNamed("selection.alignTop").isAvailable(workspace));
    use("selection.forward");
    EXPECT_EQ(workspace.level().objects[1].id, "a");
}

TEST_F(ManyObjects, AnInstanceSnapsByItsSpriteAndItsHandlesStretchThat) {
    addBatType();
    use("tool.place");
    workspace.tools.placing = Placing::Type;
    workspace.tools.type = "bat";
    workspace.tools.snap = true;
    workspace.tools.grid = 40;
    DrawList preview;
    movePointer(workspace, {95, 107});
    drawTool(workspace, preview);
    ASSERT_EQ(preview.quads.size(), 1U);
    EXPECT_THAT(preview.quads[0].corner, ElementsAre(80, 80));

    click({{95, 107}, {300, 300}});
    EXPECT_EQ(object("bat1").center(), (Point{100, 100}));
    EXPECT_EQ(object("bat2").name, "Bat 2");
    use("tool.arrange");
    drag(workspace, {{320, 320}, {360, 400}});
    EXPECT_EQ(object("bat2").scale, (Point{2, 3}));
    EXPECT_THAT(object("bat2").own.fields, IsEmpty());
}

TEST_F(ManyObjects, APrefabIsPlacedAsAGroupAndOneThatHasGoneIsNot) {
    addDisc("door", {50, 50});
    addDisc("lever", {90, 50}, R"(, "properties": {"opens": {"type": "object", "value": "door"}})");
    edit(R"({"do": "prefab.add", "id": "gate", "object": ["door", "lever"]})");
    use("tool.place");
    workspace.tools.placing = Placing::Prefab;
    workspace.tools.prefab = "gate";
    click({{300, 300}});
    ASSERT_EQ(selected().size(), 2U);
    EXPECT_EQ(workspace.level().objects[3].center(), (Point{320, 300}));
    EXPECT_EQ(*propertyOf<std::string>(workspace.level().objects[3].properties, "opens"),
              workspace.level().objects[2].id);
    edit(R"({"do": "prefab.delete", "prefab": "gate"})");
    click({{100, 400}});
    EXPECT_EQ(workspace.level().objects.size(), 5U);
}

TEST_F(ManyObjects, APathEndsOnItsLastPointAndClosesOnItsFirst) {
    use("tool.path");
    click({{10, 10}, {100, 10}, {100, 10}});
    EXPECT_THAT(path().points, ElementsAre(Point{10, 10}, Point{100, 10}));
    EXPECT_FALSE(path().loop);
    EXPECT_THAT(selected(), ElementsAre(path().id));

    click({{10, 200}, {100, 200}, {300, 300}});
    use("undo");
    click({{100, 300}, {12, 201}});
    EXPECT_THAT(workspace.level().paths[1].points,
                ElementsAre(Point{10, 200}, Point{100, 200}, Point{100, 300}));
    EXPECT_TRUE(workspace.level().paths[1].loop);

    click({{400, 400}});
    use("tool.finish");
    EXPECT_EQ(workspace.history().position(), 2U);
}

TEST_F(ManyObjects, APathsPointsAreDraggedInsertedAndDeleted) {
    edit(R"({"do": "path.add", "id": "p", "points": [[100, 100], [300, 100]]})");
    click({{150, 103}});
    ASSERT_THAT(selected(), ElementsAre("p"));
    workspace.tools.snap = true;
    drag(workspace, {{200, 100}, {205, 163}});
    drag(workspace, {{101, 101}, {66, 66}});
    EXPECT_THAT(path().points, ElementsAre(Point{64, 64}, Point{208, 160}, Point{300, 100}));
    drag(workspace, {selectionHandles(workspace, workspace.level()).back().at, {400, 96}});
    EXPECT_EQ(path().points.back(), (Point{400, 96}));
    for (const Point point : {Point{208, 160}, Point{300, 100}}) {
        deletePointAt(workspace, point);
    }
    EXPECT_THAT(path().points, ElementsAre(Point{64, 64}, Point{400, 96}));
    deletePointAt(workspace, {64, 64});
    EXPECT_TRUE(workspace.level().paths.empty());
}

TEST_F(ManyObjects, APathGivesWayToWhatWalksOnItButNotToAZone) {
    edit(R"({"do": "object.add", "id": "zone", "kind": "zone", "shape": {"rect": [0, 0, 400, 400]}}
{"do": "path.add", "id": "p", "points": [[100, 100], [300, 100]]})");
    addDisc("walker", {100, 100});
    EXPECT_EQ(under({100, 100}), "walker");
    EXPECT_EQ(under({200, 100}), "p");
    EXPECT_EQ(under({200, 200}), "zone");
}

TEST_F(ManyObjects, APickTakesOnlyItsSortOfTargetAndEndsWhenTheLevelChanges) {
    addDisc("a", {50, 50});
    addDisc("b", {150, 50});
    const Property list = {
        .name = "keys", .type = PropertyType::List, .value = {}, .itemType = PropertyType::Reference};
    workspace.tools.pick = {{"object.set", {{"object", "a"}}}, list, 0, workspace.level()};
    click({{300, 300}, {150, 50}, {50, 50}});
    EXPECT_THAT(object("a").properties[0].items, ElementsAre(PropertyValue("b"), PropertyValue("a")));
    EXPECT_THAT(selected(), IsEmpty());
    use("undo");
    click({{150, 50}});
    EXPECT_THAT(selected(), ElementsAre("b"));
    EXPECT_EQ(object("a").properties[0].items.size(), 1U);
}

TEST_F(ManyObjects, ReferencesAreArrowsUntilThereAreTooMany) {
    ObjectMarks marks;
    const auto arrows = [&] {
        DrawList list;
        marks.draw(workspace, list);
        return list.trianglesOver.size() / 3;
    };
    addDisc("door", {50, 50});
    addDisc("lever", {150, 50},
            R"(, "properties": {"opens": {"type": "object", "value": "door"}, "route": [[9, 9], [90, 9]]})");
    EXPECT_EQ(arrows(), 3U);
    use("view.arrows");
    EXPECT_EQ(arrows(), 0U);
    use("view.arrows");
    for (std::size_t i = 0; i < ObjectMarks::maxSources; ++i) {
        edit(R"({"do": "object.duplicate", "object": "lever", "by": [0, 40]})");
    }
    EXPECT_EQ(arrows(), 0U);
    workspace.selection().objects = {"lever"};
    EXPECT_EQ(arrows(), 3U);
}

TEST_F(ManyObjects, ATracedColliderShowsItsCornersOnlyFromCloseBy) {
    edit(fmt::format(R"({{"do": "object.add", "id": "a", "at": [99, 99], "sprite": {{"image": "{}"}}}})",
                     folder.write("disc.png", encodePng(paintedDisc(24, 24))).string()));
    edit(R"({"do": "object.trace", "object": "a"})");
    const auto isCorner = [](const Handle& handle) { return handle.grip.kind == Grip::Kind::Corner; };
    EXPECT_TRUE(std::ranges::none_of(handlesOf(object("a"), 1), isCorner));
    EXPECT_TRUE(std::ranges::any_of(handlesOf(object("a"), 0.125), isCorner));
}

TEST_F(ManyObjects, TheManualsScriptsRunOneAfterAnother) {
    const std::string image = folder.write("any.png", encodePng(paintedDisc(32, 32))).string();
    std::istringstream manual(readFile(sourceFolder() / "docs/objects.md").value());
    for (std::string line; std::getline(manual, line);) {
        if (const std::size_t end = line.find(".png\""); end != std::string::npos) {
            const std::size_t begin = line.rfind('"', end) + 1;
            line.replace(begin, end + 4 - begin, image);
        }
        if (line.starts_with(R"({"do")")) {
            edit(line);
        }
    }
    EXPECT_EQ(workspace.level().paths.size(), 2U);
    EXPECT_EQ(object("b1").layer, "terrain");
}

TEST(ObjectFinder, FindsWhatASearchOfAllDoesAndLooksAtFew) {
    Dice dice(1);
    std::vector<Object> objects(5000, newObject(ObjectKind::Prop));
    for (Object& object : objects) {
        object.id = fmt::format("prop{}", &object - objects.data());
        object.shape = movedBy(object.shape, toPoint({dice.integer(0, 4000), dice.integer(0, 1000)}));
    }
    Level level = newLevel({64, 64}).value();
    level.objects = SharedList(objects);
    ObjectFinder finder;
    for (int i = 0; i < 50; ++i) {
        const Pixel at = {dice.integer(0, 4000), dice.integer(0, 1000)};
        const auto isNear = [&](const Object& object) {
            const Point way = object.center() - toPoint(at);
            return std::max(std::abs(way.x), std::abs(way.y)) <= 13;
        };
        EXPECT_EQ(std::ssize(finder.find(level, {}, rectOf(at))), std::ranges::count_if(objects, isNear));
        EXPECT_LT(finder.boxesTested(), 400U);
    }
}

TEST_F(ManyObjects, TheSelectionIsLookedUpAgainOnlyAfterAChange) {
    addDisc("a", {50, 50});
    workspace.selection().objects = {"a", "gone"};
    const auto first = selectedOf(workspace);
    edit(R"({"do": "fill", "shape": {"rect": [0, 0, 9, 9]}, "material": "dirt"})");
    EXPECT_EQ(selectedOf(workspace), first);
    addDisc("gone", {90, 50});
    EXPECT_EQ(selectedOf(workspace)->size(), 2U);
}

} // namespace
} // namespace scarp::test
