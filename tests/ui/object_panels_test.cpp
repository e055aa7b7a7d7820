#include "core/editor/command.h"
#include "core/editor/project/project.h"
#include "core/formats/opened_level.h"
#include "core/io/image/png.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"
#include "core/level/objects/references.h"
#include "tests/support/art.h"
#include "tests/support/tile_maps.h"
#include "tests/ui/panels.h"

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class ObjectPanels : public Panels {
protected:
    void addBats() {
        edit(
            R"({"do": "type.add", "id": "bat", "name": "Bat", "kind": "prop", "properties": {"hp": {"type": "integer", "value": 3, "min": 1, "max": 9}}}
{"do": "object.add", "id": "a", "type": "bat", "at": [200, 200]}
{"do": "object.add", "id": "b", "type": "bat", "at": [400, 200], "properties": {"hp": 7}})");
        press("V");
    }

    void select(std::set<std::string> ids) {
        workspace.selection().objects = std::move(ids);
        ui.settle();
    }

    /// In place of what the field has.
    void fillIn(std::string_view label, const std::string& words) {
        click(label);
        press("Ctrl+A");
        type(words);
    }

    void enter(std::string_view label, const std::string& words) {
        fillIn(label, words);
        press("Enter");
    }

    /// Turns the wheel over the inspector.
    void scrollTo(std::string_view label) {
        ui.post({.kind = InputEvent::Kind::Move, .at = {1020, 400}});
        for (int i = 0; i < 20 && !ui.find(label); ++i) {
            ui.post({.kind = InputEvent::Kind::Wheel, .wheel = -1});
            ui.settle();
        }
    }

    void clickLevel(Point at) { clickAt(workspace.view().camera.toScreen(at)); }

    [[nodiscard]] bool shows(std::string_view label) {
        ui.settle();
        return ui.find(label).has_value();
    }

    [[nodiscard]] const Level& level() const { return workspace.level(); }
    [[nodiscard]] const Object& object(const char* id) const {
        return level().objects[indexOfObject(level(), id).value()];
    }
    [[nodiscard]] const Object& defaults() const { return typesOf(level())[0].defaults; }

    /// Its value as text, with a list's items joined.
    [[nodiscard]] std::string valueOf(const char* id, const char* name) const {
        const Property* property = propertyNamed(object(id).properties, name);
        std::string words = property == nullptr ? "missing" : "";
        for (const PropertyValue& value :
             property != nullptr ? property->values() : std::span<const PropertyValue>()) {
            words += (words.empty() ? "" : "; ") + formatValue(value);
        }
        return words;
    }

    [[nodiscard]] std::vector<std::string> order() const {
        std::vector<std::string> ids;
        std::ranges::transform(level().objects, std::back_inserter(ids), &Object::id);
        return ids;
    }
};

TEST_F(ObjectPanels, ATypeIsMadeGivenAFieldAndPlacedAndItsDefaultReachesItsInstances) {
    choose("Objects", "New type…");
    type("Cave Bat");
    press("Enter");
    click("Add a field");
    type("hp");
    fillIn("Most", "9");
    fillIn("Help", "Hits that it takes");
    click("Add");
    ASSERT_EQ(defaults().properties.size(), 1U);
    EXPECT_EQ(defaults().properties[0].rules.help, "Hits that it takes");

    clickLevel({200, 200});
    click("Place Cave Bat");
    enter("hp", "50");
    EXPECT_EQ(valueOf("cave_bat1", "hp"), "9");
    EXPECT_NEAR(object("cave_bat1").center().x, 200, 2);
}

TEST_F(ObjectPanels, AnOwnValueIsMarkedKeptInRangeAndReverted) {
    addBats();
    select({"a"});
    EXPECT_LT(ui.find("hp").value().y, ui.find("Body").value().y);
    EXPECT_FALSE(shows("Revert hp to the type's"));
    enter("hp", "-4");
    EXPECT_EQ(valueOf("a", "hp"), "1");
    enter("Friction", "2");
    click("Revert hp to the type's");
    EXPECT_EQ(valueOf("a", "hp"), "3");
    EXPECT_EQ(object("a").friction, 2);
    click("Revert Friction to the type's");
    EXPECT_EQ(object("a").own, Overrides());
}

TEST_F(ObjectPanels, AFieldIsRenamedRetypedMovedAndRemovedWithItsValues) {
    addBats();
    edit(R"({"do": "type.set", "type": "bat", "properties": {"angry": false}})");
    click("Place Bat");
    click("Rename, retype or remove hp");
    fillIn("Name", "health");
    choose("Type", "Text");
    click("Move the field down");
    click("Change");
    EXPECT_EQ(valueOf("a", "health"), "3");
    EXPECT_EQ(valueOf("b", "health"), "7");
    EXPECT_EQ(object("b").properties[1].type, PropertyType::Text);
    click("Rename, retype or remove health");
    click("Remove");
    EXPECT_EQ(valueOf("a", "health"), "missing");
}

TEST_F(ObjectPanels, SeveralShowMixedAndTakeOneValueInOneStep) {
    addBats();
    edit(R"({"do": "object.add", "id": "c", "at": [600, 200], "angle": 30, "properties": {"note": "hi"}})");
    select({"a", "b", "c"});
    for (const char* label : {"hp: mixed", "Angle: mixed", "Type: mixed", "Colour: mixed"}) {
        EXPECT_TRUE(shows(label)) << label;
    }
    EXPECT_FALSE(shows("Friction: mixed"));
    const std::size_t steps = workspace.history().position();
    enter("hp", "3");
    enter("Angle", "12,5");
    enter("note", "bye");
    EXPECT_EQ(workspace.history().position(), steps + 3);
    EXPECT_FALSE(shows("hp: mixed"));
    EXPECT_EQ(valueOf("b", "hp"), "3");
    EXPECT_EQ(valueOf("c", "hp"), "missing");
    EXPECT_EQ(valueOf("c", "note"), "bye");
    EXPECT_EQ(valueOf("a", "note"), "missing");
    EXPECT_EQ(object("a").angle, 12.5);
    choose("Kind", "Prop");
    EXPECT_EQ(object("c").kind, ObjectKind::Prop);
}

TEST_F(ObjectPanels, AMissingValueAndOneOfTheWrongTypeAreShownAndPutRight) {
    addBats();
    edit(
        R"({"do": "type.set", "type": "bat", "properties": {"cry": {"type": "text", "required": true}, "age": "1"}}
{"do": "object.set", "object": "a", "properties": {"age": "old"}}
{"do": "type.set", "type": "bat", "properties": {"age": {"type": "integer"}}})");
    select({"a"});
    const auto problems = [&] {
        return std::ranges::count_if(ui.controls(), [](const Control& control) {
            return control.label.starts_with("cry is required") ||
                   control.label.starts_with("age is of the type text");
        });
    };
    EXPECT_EQ(problems(), 2);
    enter("cry", "eek");
    enter("age", "40");
    EXPECT_EQ(problems(), 0);
    EXPECT_EQ(valueOf("a", "age"), "40");
}

TEST_F(ObjectPanels, ReferencesPathsAndPointsArePickedInTheView) {
    addBats();
    edit(
        R"({"do": "type.set", "type": "bat", "properties": {"mate": {"type": "object"}, "patrol": {"type": "path"}, "stops": {"type": "list", "of": "point"}}}
{"do": "path.add", "id": "p", "points": [[100, 400], [900, 400]]})");
    workspace.tools.snap = true;
    select({"a"});
    click("Pick mate in the view");
    press("Esc");
    EXPECT_FALSE(workspace.tools.pick);
    click("Pick mate in the view");
    clickLevel({400, 200});
    click("Pick patrol in the view");
    clickLevel({400, 200});
    clickLevel({500, 400});
    click("Add to stops by clicking in the view");
    clickLevel({64, 64});
    clickLevel({128, 96});
    press("Esc");
    EXPECT_EQ(valueOf("a", "mate"), "b");
    EXPECT_EQ(valueOf("a", "patrol"), "p");
    click("Move stops 2 up");
    EXPECT_EQ(valueOf("a", "stops"), "128, 96; 64, 64");
    click("Remove stops 1");
    EXPECT_EQ(valueOf("a", "stops"), "64, 64");
    choose("mate", "None");
    EXPECT_EQ(valueOf("a", "mate"), "");
}

TEST_F(ObjectPanels, AnEnumIsMadeWithItsFieldAndItsValuesAreEdited) {
    addBats();
    click("Place Bat");
    click("Add a field");
    type("mood");
    choose("Type", "Enum");
    fillIn("Values", "calm, wild");
    click("Add");
    choose("mood", "wild");
    EXPECT_EQ(valueOf("a", "mood"), "wild");
    scrollTo("The values of mood");
    click("The values of mood");
    scrollTo("Add a value");
    enter("Value wild", "furious");
    enter("Add a value", "asleep");
    click("Remove calm");
    EXPECT_THAT(enumsOf(level())[0].values, ElementsAre("furious", "asleep"));
    EXPECT_EQ(valueOf("a", "mood"), "furious");
}

TEST_F(ObjectPanels, AFileIsKeptRelativeAndALongTextHasLines) {
    create_directory(folder / "sounds");
    folder.write("sounds/eek.ogg", "");
    addBats();
    edit(
        R"({"do": "type.set", "type": "bat", "properties": {"cry": {"type": "file"}, "lore": {"type": "longText"}}})");
    select({"a"});
    click("Choose a file for cry");
    type("sounds/eek.ogg");
    press("Enter");
    enter("lore", "100%s");
    type("##two");
    click("Object");
    EXPECT_EQ(valueOf("a", "cry"), "sounds/eek.ogg");
    EXPECT_EQ(valueOf("a", "lore"), "100%s\n##two");
}

TEST_F(ObjectPanels, ASpriteIsARegionOfAFileAndItsColliderIsTraced) {
    folder.write("disc.png", encodePng(paintedDisc(64, 32)));
    addBats();
    click("Place Bat");
    click("Sprite");
    type("disc.png");
    press("Enter");
    const ScreenRect area = std::ranges::find(ui.controls(), "The picture", &Control::label)->area;
    dragSlowly({area.left + 1.0, area.top + 1.0},
               {std::floor((area.left + area.right) / 2.0) - 1, area.bottom + 50.0});
    click("Use");
    ASSERT_TRUE(object("a").sprite);
    EXPECT_EQ(object("a").sprite->region, (PixelRect{0, 0, 32, 32}));
    EXPECT_EQ(boxOf(object("a").shape).size(), (Point{32, 32}));
    click("Flip x");
    enter("Opacity", "0.5");
    click("Trace collider");
    EXPECT_TRUE(object("b").sprite->flipX);
    EXPECT_EQ(object("b").sprite->opacity, 0.5);
    EXPECT_TRUE(std::holds_alternative<Polygon>(object("b").shape));
}

TEST_F(ObjectPanels, AnObjectTakesATileAsItsSpriteAndBecomesAType) {
    replaceDocument(workspace, {caveLevel(), {}, false}, folder / "a.scarp");
    edit(R"({"do": "object.add", "id": "a", "name": "Coin", "at": [50, 50]})");
    press("V");
    select({"a"});
    click("Sprite");
    const ScreenRect area = std::ranges::find(ui.controls(), "The picture", &Control::label)->area;
    clickAt({area.left + area.width() * 2.5 / 8, area.top + area.height() * 1.5 / 8});
    press("Enter");
    EXPECT_EQ(object("a").sprite.value().tile, 10);
    EXPECT_EQ(object("a").shape, ObjectShape(Rectangle{{42, 42}, 16, 16}));
    EXPECT_EQ(object("a").scale, (Point{1, 1}));
    click("Make a type from it");
    press("Enter");
    EXPECT_EQ(object("a").type, "coin");
    EXPECT_TRUE(shows("Add a field"));
}

TEST_F(ObjectPanels, ThePaletteSearchesDuplicatesAndAsksBeforeDeletingWhatIsInUse) {
    addBats();
    click("Place Bat");
    click("Duplicate the type");
    type("Owl");
    press("Enter");
    enter("Search the types", "OW");
    EXPECT_FALSE(shows("Place Bat"));
    click("Place Owl");
    click("Delete the type");
    EXPECT_EQ(typesOf(level()).size(), 1U);

    enter("Search the types", "b");
    click("Place Bat");
    click("Delete the type");
    EXPECT_TRUE(shows("Bat has 2 instances."));
    click("Delete");
    EXPECT_EQ(valueOf("a", "hp"), "3");
    press("Ctrl+Z");
    click("Delete the type");
    click("Delete them too");
    click("Delete");
    EXPECT_TRUE(level().objects.empty());
}

TEST_F(ObjectPanels, InAProjectAReferenceLeadsToAnotherLevelAndInstancesThereCount) {
    addBats();
    ASSERT_TRUE(run(workspace, {"project.new", {{"path", (folder / "game.scarp-project").string()}}}));
    edit(R"({"do": "project.newLevel", "name": "cave"}
{"do": "object.add", "id": "exit", "type": "bat", "at": [50, 50], "properties": {"door": {"type": "object"}}})");
    press("V");
    select({"exit"});
    click("door");
    choose("In which level", "a");
    click("b");
    EXPECT_EQ(valueOf("exit", "door"), "a/b");
    click("Go to a");
    EXPECT_THAT(workspace.selection().objects, ElementsAre("b"));
    press("V");
    click("Place Bat");
    click("Delete the type");
    EXPECT_TRUE(shows("Bat has 3 instances, 1 of them in other levels."));
}

TEST_F(ObjectPanels, TheOutlinerSelectsHidesLocksSearchesAndGroups) {
    addBats();
    edit(R"({"do": "object.add", "id": "c", "at": [600, 200]})");
    click("Hide a");
    click("Lock b");
    EXPECT_FALSE(object("a").visible);
    EXPECT_TRUE(object("b").locked);
    enter("Search the objects", "bat");
    EXPECT_FALSE(shows("c"));
    click("Objects in front of all");
    EXPECT_THAT(workspace.selection().objects, ElementsAre("a", "b"));
    press("Shift+G");
    const std::string group = "Group " + object("a").group;
    click("Lock " + group);
    EXPECT_TRUE(object("a").locked);
    click("b");
    EXPECT_THAT(workspace.selection().objects, ElementsAre("b"));
    click(group);
    click("Save as a prefab…");
    type("Swarm");
    press("Enter");
    EXPECT_EQ(prefabNamed(level(), "swarm")->contents.objects.size(), 2U);
    EXPECT_TRUE(shows("Place Swarm"));
}

TEST_F(ObjectPanels, ADragInTheOutlinerReordersAndChangesLayerAndGroupInOneStep) {
    edit(R"({"do": "object.add", "id": "a", "at": [100, 100]}
{"do": "object.add", "id": "b", "at": [200, 100]}
{"do": "object.add", "id": "c", "at": [300, 100]}
{"do": "object.add", "id": "d", "at": [400, 100], "layer": "terrain", "group": "pile"})");
    press("V");
    const auto dragRow = [&](const char* from, const char* to, double down) {
        dragSlowly(ui.find(from).value(), ui.find(to).value() + Point{0, down});
    };
    dragRow("a", "c", -5);
    EXPECT_THAT(order(), ElementsAre("b", "c", "a", "d"));
    dragRow("b", "Group pile", 0);
    EXPECT_EQ(object("b").layer, "terrain");
    EXPECT_EQ(object("b").group, "pile");
    click("Unfold Group pile");
    dragRow("d", "Objects in front of all", 0);
    EXPECT_EQ(object("d").layer, "");
    EXPECT_EQ(object("d").group, "");
    EXPECT_EQ(workspace.history().position(), 7U);
    dragRow("c", "b", 24); // below the last row
    EXPECT_EQ(object("c").layer, "terrain");
}

TEST_F(ObjectPanels, LabelsShowForWhatIsSelectedOrPointedAtOrOnRequest) {
    addBats();
    edit(R"({"do": "object.add", "id": "z", "kind": "zone", "at": [700, 200]})");
    const auto labels = [&] {
        ui.settle();
        return std::ranges::count_if(
            ui.controls(), [](const Control& control) { return control.label.starts_with("The label of "); });
    };
    EXPECT_EQ(labels(), 0);
    select({"a"});
    ui.post({.kind = InputEvent::Kind::Move, .at = workspace.view().camera.toScreen({400, 200})});
    EXPECT_EQ(labels(), 2);
    EXPECT_FALSE(shows("The label of z"));
    choose("View", "All labels");
    EXPECT_EQ(labels(), 3);
}

TEST_F(ObjectPanels, APathIsDrawnSmoothAndClosedInTheInspector) {
    press("W");
    click("Course");
    clickAt(middleOf(*std::ranges::find(ui.controls(), "Smooth", &Control::label))); // and not the tool
    for (const Point point : {Point{100, 100}, Point{300, 100}, Point{300, 300}}) {
        clickLevel(point);
    }
    press("Enter");
    click("Loop");
    ASSERT_EQ(level().paths.size(), 1U);
    EXPECT_TRUE(level().paths[0].smooth);
    EXPECT_TRUE(level().paths[0].loop);
    EXPECT_EQ(level().paths[0].points.size(), 3U);
}

TEST_F(ObjectPanels, ADroppedImageBecomesADecorationABackgroundOrALevel) {
    const Path path = folder.write("tree.png", encodePng(paintedDisc(64, 32)));
    const auto drop = [&] {
        ui.post({.kind = InputEvent::Kind::Move, .at = workspace.view().camera.toScreen({300.5, 100.5})});
        ui.post({.kind = InputEvent::Kind::Drop, .text = path.string()});
    };
    drop();
    click("Add");
    ASSERT_EQ(level().objects.size(), 1U);
    EXPECT_EQ(level().objects[0].kind, ObjectKind::Decoration);
    EXPECT_EQ(level().objects[0].center(), (Point{300, 100}));
    EXPECT_EQ(workspace.selection().objects.size(), 1U);

    drop();
    click("A background layer, behind all others");
    click("Add");
    EXPECT_EQ(level().layers.front().name, "tree");

    choose("Objects", "Add an image as a decoration…");
    type("tree.png");
    press("Enter");
    EXPECT_EQ(level().objects.size(), 3U);

    press("Ctrl+S");
    drop();
    click("A level of its own, with the image as its ground");
    click("Open");
    EXPECT_EQ(level().layout.width, 64);
}

TEST_F(ObjectPanels, ThousandsTakeFewControlsAndAValueOnlyOnceItIsTyped) {
    std::vector<Object> objects(2000, newObject(ObjectKind::Prop));
    for (Object& each : objects) {
        each.id = each.name = fmt::format("prop{}", &each - objects.data());
    }
    Level crowded = level();
    crowded.objects = SharedList(objects);
    replaceDocument(workspace, {crowded, {}, false}, folder / "a.scarp");
    press("V");
    select({"prop3"});
    EXPECT_TRUE(shows("Hide prop3"));
    press("Ctrl+A");
    EXPECT_LT(ui.controls().size(), 200U);
    fillIn("Angle", "45");
    EXPECT_FALSE(workspace.document.adjustment);
    press("Enter");
    EXPECT_EQ(object("prop1999").angle, 45);
}

TEST_F(ObjectPanels, WithAToolForGroundTheirTitlesLeadToThePaletteAndTheOutliner) {
    addBats();
    press("B");
    EXPECT_FALSE(shows("Place Bat"));
    click("Outliner");
    EXPECT_EQ(workspace.tools.tool, &toolNamed("tool.arrange"));
    EXPECT_TRUE(shows("Place Bat"));
    EXPECT_THAT(workspace.notices, IsEmpty());
}

TEST_F(ObjectPanels, AnObjectThatHasNoNameOfItsOwnTakesItsSpritesAndItsRoleIsNoProperty) {
    folder.write("coin.png", encodePng(paintedDisc(16, 16)));
    press("A");
    clickLevel({100, 100});
    click("Sprite");
    type("coin.png");
    press("Enter");
    click("Use");
    EXPECT_EQ(level().objects[0].name, "Coin");
    choose("In play", "Pickup");
    EXPECT_TRUE(isCollectable(level().objects[0]));
    EXPECT_FALSE(shows("collect"));
}

TEST_F(ObjectPanels, TheFirstObjectDoesNotMoveThePalette) {
    edit(R"({"do": "type.add", "id": "bat", "name": "Bat"})");
    press("A");
    click("Place Bat");
    const Point bat = ui.find("Place Bat").value();
    clickLevel({100, 100});
    ASSERT_EQ(level().objects.size(), 1U);
    EXPECT_EQ(ui.find("Place Bat"), bat);
}

} // namespace
} // namespace scarp::test
