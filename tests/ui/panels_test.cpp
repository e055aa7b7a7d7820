#include "core/editor/command.h"
#include "core/formats/opened_level.h"
#include "core/io/image/png.h"
#include "core/io/level_file/level_file.h"
#include "core/level/definitions/auto_tile.h"
#include "tests/support/tile_maps.h"
#include "tests/ui/panels.h"
#include "ui/panels/viewport/object_labels.h"
#include "ui/shell/section_heights.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;

TEST_F(Panels, LettersThatInterLacksComeFromTheSystemsFonts) {
    const auto with = [&](const char* name) {
        edit(fmt::format(R"({{"do": "layer.set", "name": "{}"}})", name));
        return screen();
    };
    const Color sidebar = with("A name of more letters").at({1270, 680});
    EXPECT_EQ(with("მიწა ქვიშ \uFDD0\uFDD1").at({1270, 680}), sidebar); // the panels outlive the new atlas
    EXPECT_FALSE(with("მიწა") == with("ქვიშ"));                         // Georgian, which DejaVu has
    EXPECT_TRUE(with("\uFDD0") == with("\uFDD1")); // in no font, so both are question marks
}

TEST_F(Panels, AnObjectsRoleAndPropertiesAreInReachWithoutScrolling) {
    press("A");
    clickAt(workspace.view().camera.screenCenter());
    const auto object = [&] { return workspace.level().objects[0]; };
    choose("In play", "Pickup");
    EXPECT_TRUE(isCollectable(object()));
    choose("In play", "Goal");
    EXPECT_TRUE(isGoal(object()));
    EXPECT_FALSE(isCollectable(object()));
    choose("In play", "Nothing special");
    EXPECT_EQ(object().body, BodyType::Dynamic);
    EXPECT_THAT(object().properties, testing::IsEmpty());

    click("Add a property of your own, for the game to read");
    ui.post({.kind = InputEvent::Kind::Text, .text = "health"});
    press("Enter");
    EXPECT_EQ(object().properties, (Properties{{"health", PropertyType::Integer, 0.0}}));
}

TEST_F(Panels, SeveralObjectsTakeARoleInOneStep) {
    edit(R"({"do": "object.add", "id": "a", "kind": "prop", "shape": {"circle": [50, 50, 8]}}
{"do": "object.add", "id": "b", "kind": "zone", "shape": {"circle": [90, 50, 8]}})");
    const std::vector<Object> plain = workspace.level().objects.toVector();
    edit(R"({"do": "object.set", "object": "b", "role": "goal"})");
    press("V");
    workspace.selection().objects = {"a", "b"};
    choose("In play", "Goal");
    EXPECT_EQ(workspace.history().position(), 4U);
    for (const Object& object : workspace.level().objects) {
        EXPECT_EQ(roleOf(object), PlayRole::Goal);
    }
    choose("In play", "Nothing special");
    EXPECT_EQ(workspace.level().objects.toVector(), plain);
}

TEST_F(Panels, AnotherFileDoesNotTakeOverTheExportOnSave) {
    edit(R"({"do": "export.set", "path": "a.json", "onSave": true})");
    press("Ctrl+E");
    choose("Format", "PNG of the art");
    press("Enter");
    press("Ctrl+E");
    ui.post({.kind = InputEvent::Kind::Text, .text = "b.json"});
    press("Enter");
    EXPECT_THAT(folder.names(), ElementsAre("a.png", "b.json"));
    EXPECT_EQ(workspace.level().exporting.path, "a.json");
}

TEST_F(Panels, AMaskIsNamedSoThatItLeavesTheArtAlone) {
    for (const char* format : {"PNG mask of the materials", "PNG of the art"}) {
        press("Ctrl+E");
        choose("Format", format);
        press("Enter");
    }
    EXPECT_THAT(folder.names(), ElementsAre("a-mask.png", "a.png"));
}

TEST_F(Panels, AnExportWithErrorsSaysSo) {
    const auto warns = [&] {
        press("Ctrl+E");
        press("Enter");
        const Image picture = screen();
        bool found = false;
        forEachIn(PixelRect{50, 600, 990, 690},
                  [&](Pixel at) { found = found || (picture.at(at).r > 200 && picture.at(at).g < 130); });
        return found;
    };
    EXPECT_FALSE(warns());
    edit(R"({"do": "object.add", "kind": "spawn", "shape": {"circle": [-500, 0, 8]}})");
    EXPECT_TRUE(warns());
}

TEST_F(Panels, TheProblemsListLeavesMostOfTheViewToTheLevel) {
    const int height = workspace.view().camera.viewport.height();
    press("Ctrl+Shift+M");
    EXPECT_LT(workspace.view().camera.viewport.height(), height);
    EXPECT_GT(workspace.view().camera.viewport.height(), height * 3 / 4);
}

TEST_F(Panels, TheBarForAChangedImageKeepsOrDropsTheEdits) {
    const Path path = folder.write("map.png", encodePng(Image(64, 64, rgb(0x806040))));
    ASSERT_TRUE(run(workspace, {"file.open", {{"path", path.string()}}}));
    edit(R"({"do": "erase", "shape": {"rect": [0, 0, 8, 8]}})");
    for (const bool keeps : {true, false}) {
        const auto before = lastWritten(path).value();
        folder.write("map.png", encodePng(Image(64, 64, rgb(keeps ? 0x102030 : 0x405060))));
        last_write_time(path, before + std::chrono::seconds(2));
        const std::size_t steps = workspace.history().position();
        click(keeps ? "Reload" : "Replace");
        EXPECT_EQ(workspace.history().position(), steps + 1);
        EXPECT_EQ(
            materialAt(workspace.level().layers[0].chunks, workspace.level().layout, {2, 2}).has_value(),
            !keeps);
    }
}

TEST_F(Panels, EveryToolHasAButtonAndAMenuItem) {
    for (const Tool& tool : toolTable()) {
        click(tool.name);
        EXPECT_EQ(workspace.tools.tool, &tool) << tool.name;
    }
    click("Brush");
    click("Tools");
    for (const Tool& tool : toolTable()) {
        EXPECT_EQ(std::ranges::count(ui.controls(), tool.name, &Control::label), 2) << tool.name;
    }
}

TEST_F(Panels, TheOptionsBarSetsWhatTheToolOffers) {
    choose("Mode", "Only over ground");
    click("A square brush");
    EXPECT_EQ(workspace.tools.mode, BuildMode::Over);
    EXPECT_TRUE(workspace.tools.squareBrush);

    click("Eraser");
    EXPECT_FALSE(ui.find("Mode"));
    click("Place an object");
    choose("Shape", "Star");
    clickAt(workspace.view().camera.screenCenter());
    EXPECT_EQ(std::get<ParametricShape>(workspace.level().objects[0].shape).form,
              ParametricShape::Form::Star);
    click("Carve");
    EXPECT_TRUE(workspace.level().objects.empty());
}

TEST_F(Panels, TheInspectorShowsOnlyTheFieldsThatApply) {
    edit(R"({"do": "object.add", "id": "a", "kind": "prop", "shape": {"circle": [50, 50, 8]}})");
    press("V");
    workspace.selection().objects = {"a"};
    click("Bullet");
    EXPECT_TRUE(workspace.level().objects[0].bullet);
    choose("Body", "Sensor");
    EXPECT_FALSE(ui.find("Bullet"));
    EXPECT_FALSE(ui.find("Friction"));
    choose("Body", "Static");
    EXPECT_TRUE(ui.find("Friction"));
}

TEST_F(Panels, ElevenLayersThePaletteAndTheInspectorAreInSightWithEveryTool) {
    for (int i = 1; i <= 10; ++i) {
        edit(fmt::format(R"({{"do": "layer.add", "id": "Layer {}"}})", i));
    }
    for (const Tool& tool : toolTable()) {
        click(tool.name);
        const bool paints = tool.target == ToolTarget::Paint; // whose palette is of colours
        for (const char* label :
             {"Terrain", "Layer 10", paints ? "#14121c" : "Dirt", paints ? "#f8a8b8" : "Steel", "Opacity"}) {
            EXPECT_TRUE(ui.find(label)) << label << " with " << tool.name;
        }
    }
}

TEST_F(Panels, EachLayerAndMaterialThatIsAddedHasAUidOfItsOwn) {
    std::set<std::string> uids = {""};
    for (int i = 0; i < 2; ++i) {
        choose("Add a layer", "Pixel layer");
        click("Add a material like this one");
        uids.insert({workspace.level().layers.back().uid, workspace.level().materials->back().uid});
        edit("{\"do\": \"undo\"}\n{\"do\": \"undo\"}");
    }
    EXPECT_EQ(uids.size(), 5U);
}

TEST_F(Panels, ASectionFoldsByItsTitleAndItsEdgeCanBeDragged) {
    click("Materials");
    EXPECT_FALSE(ui.find("Steel"));
    click("Materials");
    const Point swatch = ui.find("Steel").value();
    const Point map = ui.find("Map").value();
    const Point edge = ui.find("The edge under Layers").value();
    ui.post({.kind = InputEvent::Kind::Move, .at = edge});
    ui.settle();
    ui.post({.kind = InputEvent::Kind::Press, .at = edge});
    ui.settle();
    ui.post({.kind = InputEvent::Kind::Move, .at = edge - Point{0, 100}});
    ui.settle();
    ui.post({.kind = InputEvent::Kind::Release, .at = edge - Point{0, 100}});
    ui.settle();
    EXPECT_NEAR(ui.find("Steel").value().y, swatch.y - 100, 2);
    EXPECT_NEAR(ui.find("Map").value().y, map.y, 1);
}

TEST_F(Panels, AllSectionsFitInOneSidebar) {
    const int width = workspace.view().camera.viewport.width();
    ASSERT_TRUE(run(workspace, {"view.bothSidebars"}));
    click("Colliders");
    EXPECT_GT(workspace.view().camera.viewport.width(), width + 200);
    for (const char* label : {"Terrain", "Steel", "Kind", "Outline", "History"}) {
        EXPECT_GT(ui.find(label).value_or(Point()).x, workspace.view().camera.viewport.right) << label;
    }
}

TEST(SectionHeights, WhatMattersMostTakesTheRestAndWhatMattersLeastIsFoldedFirst) {
    std::array<SectionNeeds, 3> needs = {{{100, 50, false, 1}, {100, 50, false, 0}, {100, 50, false, 2}}};
    EXPECT_THAT(shareHeight(needs, 400, 10), ElementsAre(100, 200, 100));
    EXPECT_THAT(shareHeight(needs, 225, 10), ElementsAre(75, 75, 75));
    EXPECT_THAT(shareHeight(needs, 110, 10), ElementsAre(50, 50, 10));
    EXPECT_THAT(shareHeight(needs, 20, 10), ElementsAre(10, 10, 10));
    needs[2].justOpened = true;
    EXPECT_THAT(shareHeight(needs, 110, 10), ElementsAre(10, 50, 50));
    needs[1].folded = true;
    EXPECT_THAT(shareHeight(needs, 400, 10), ElementsAre(290, 10, 100));
}

TEST(Labels, KeepOffOtherObjectsAndEachOther) {
    constexpr ScreenRect view = {0, 0, 200, 200};
    constexpr ScreenRect crate = {80, 80, 120, 120};
    const auto place = [&](const std::vector<ScreenRect>& labels, const std::vector<ScreenRect>& objects) {
        return placeLabel(crate, {30, 10}, false, view, labels, objects);
    };
    EXPECT_EQ(place({}, {crate}), (ScreenRect{85, 120, 115, 130}));
    EXPECT_EQ(place({}, {crate.moved({0, 40})}), (ScreenRect{85, 70, 115, 80}));
    EXPECT_EQ(place({crate.moved({0, -40})}, {crate.moved({0, 40})}), (ScreenRect{120, 95, 150, 105}));
    EXPECT_EQ(place({}, {view}), (ScreenRect{85, 120, 115, 130}));
    EXPECT_EQ(place({view}, {}), std::nullopt);
}

TEST_F(Panels, ATilesShapeIsDrawnAndItsCornerDraggedForAllThatArePicked) {
    replaceDocument(workspace, {caveLevel(), {}, false}, folder / "a.scarp");
    ui.settle();
    ui.post({.kind = InputEvent::Kind::Move, .at = *ui.find("Tile 1")});
    ui.settle();
    dragSlowly(*ui.find("Tile 1"), *ui.find("Tile 2"));
    const Point middle = ui.find("The tile's collision").value();
    constexpr double half = 72;
    dragSlowly(middle + Point{-half, 0}, middle + Point{half, half});
    dragSlowly(middle + Point{half, 0}, middle + Point{half, -half});
    EXPECT_EQ(workspace.history().position(), 2U);
    for (const int tile : {1, 2}) {
        const std::vector<ObjectShape>& shapes = tilesetsOf(workspace.level())[0].settingsOf(tile).shapes;
        ASSERT_EQ(shapes.size(), 1U);
        EXPECT_THAT(outlineOf(shapes[0], 0),
                    testing::UnorderedElementsAre(Point{0, 8}, Point{16, 0}, Point{16, 16}, Point{0, 16}));
    }
}

TEST_F(Panels, ARuleIsMadeByClickingAndTheLevelShowsItAtOnce) {
    replaceDocument(workspace, {caveLevel(), {}, false}, folder / "a.scarp");
    edit(R"({"do": "tiles.set", "at": [1, 1], "autotile": "earth", "rows": ["####"]})");
    click("Tile 20");
    click("Auto-tile rules");
    click("Add a rule above this one, with the picked tiles");
    EXPECT_EQ(spellTiles(workspace.level(), {1, 1, 5, 2}), "20 20 20 20");
    click("5×5");
    click("Cell -2, 0");
    EXPECT_EQ(spellTiles(workspace.level(), {1, 1, 5, 2}), "2 10 20 20");
    click("Try it later");
    click("Delete the rule");
    EXPECT_EQ(spellTiles(workspace.level(), {1, 1, 5, 2}), "2 10 10 8");
    EXPECT_EQ(autoTilesOf(workspace.level())[0].rules.size(), 16U);
}

TEST_F(Panels, ATilesetReloadsWhenItsFileChangesAndStaysUndone) {
    const Path sheet = folder.write("cave.png", encodePng(testSheet({2, 2})));
    edit(fmt::format(R"({{"do": "tileset.add", "id": "cave", "image": "{}"}})", sheet.string()));
    ui.settle();
    folder.write("cave.png", encodePng(testSheet({3, 2})));
    last_write_time(sheet, last_write_time(sheet) + std::chrono::seconds(5));
    ui.settle();
    EXPECT_EQ(tilesetsOf(workspace.level())[0].count(), 6);
    press("Ctrl+Z");
    EXPECT_EQ(tilesetsOf(workspace.level())[0].count(), 4);
}

} // namespace

} // namespace scarp::test
