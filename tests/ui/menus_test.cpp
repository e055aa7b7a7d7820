#include "core/editor/checks/problems.h"
#include "core/editor/command.h"
#include "core/io/image/png.h"
#include "core/level/definitions/object_type.h"
#include "tests/support/tile_maps.h"
#include "tests/ui/panels.h"

namespace scarp::test {
namespace {

using testing::ElementsAre;

class Menus : public Panels {
protected:
    [[nodiscard]] std::vector<std::string> layerNames() const {
        std::vector<std::string> names;
        std::ranges::transform(workspace.level().layers, std::back_inserter(names), &Layer::name);
        return names;
    }

    void renameTo(const std::string& name) {
        type(name);
        press("Enter");
    }

    [[nodiscard]] Point onScreen(Point point) const { return workspace.view().camera.toScreen(point); }
};

TEST_F(Menus, ALayerIsRenamedDuplicatedAndDeleted) {
    chooseFromMenu("Terrain", "Rename…");
    renameTo("Soil");
    EXPECT_THAT(layerNames(), ElementsAre("Soil"));
    chooseFromMenu("Soil", "Duplicate the layer");
    ASSERT_EQ(workspace.level().layers.size(), 2U);
    chooseFromMenu("Soil", "Locked");
    EXPECT_TRUE(workspace.level().layers[0].locked);
    chooseFromMenu("Soil", "Delete the layer");
    EXPECT_EQ(workspace.level().layers.size(), 1U);
    EXPECT_NE(layerNames()[0], "Soil");
}

TEST_F(Menus, ALayerIsDraggedToAnotherPlaceInOneStep) {
    edit(R"({"do": "layer.add", "id": "Mid"}
{"do": "layer.add", "id": "Front"})");
    ui.settle();
    const std::size_t steps = workspace.history().position();
    dragSlowly(ui.find("Front").value(), ui.find("Terrain").value() + Point{0, 6});
    EXPECT_THAT(layerNames(), ElementsAre("Front", "Terrain", "Mid"));
    dragSlowly(ui.find("Front").value(), ui.find("Terrain").value() - Point{0, 6});
    EXPECT_THAT(layerNames(), ElementsAre("Terrain", "Front", "Mid"));
    dragSlowly(ui.find("Front").value(), ui.find("Mid").value() + Point{0, 6}); // where it is
    EXPECT_EQ(workspace.history().position(), steps + 2);
}

TEST_F(Menus, EscGivesUpADrag) {
    edit(R"({"do": "layer.add", "id": "Front"})");
    ui.settle();
    const Point from = ui.find("Front").value();
    const Point to = ui.find("Terrain").value() + Point{0, 6};
    using enum InputEvent::Kind;
    for (const InputEvent& event : {InputEvent{.kind = Move, .at = from},
                                    {.kind = Press},
                                    {.kind = Move, .at = to},
                                    {.kind = KeyDown, .text = "Esc"},
                                    {.kind = KeyUp, .text = "Esc"},
                                    {.kind = Release}}) {
        ui.post(event);
        ui.settle();
    }
    EXPECT_THAT(layerNames(), ElementsAre("Terrain", "Front"));
}

TEST_F(Menus, APanelsKeyBringsHiddenPanelsBack) {
    for (const char* key : {"Ctrl+Shift+M", "Tab", "Ctrl+Shift+M"}) {
        press(key);
    }
    EXPECT_TRUE(ui.find("Problems"));
}

TEST_F(Menus, TheButtonsInALayersRowWork) {
    for (const char* label : {"Hide", "Lock", "Solid: it has colliders"}) {
        click(label);
    }
    const Layer& layer = workspace.level().layers[0];
    EXPECT_EQ(std::tuple(layer.visible, layer.locked, layer.solid), std::tuple(false, true, false));
}

TEST_F(Menus, WhatIsTypedAtOnceAfterAClickOnANumberIsNoShortcut) {
    const Point field = ui.find("Size").value();
    ui.post({.kind = InputEvent::Kind::Move, .at = field});
    ui.settle();
    ui.drag(field, field);
    ui.press("2");
    type("2");
    ui.press("Enter");
    press("E");
    EXPECT_FALSE(workspace.view().overlays.quadtree);
    EXPECT_EQ(workspace.tools.brushSize, 2);
    EXPECT_EQ(workspace.tools.tool->id, "tool.eraser");
}

TEST_F(Menus, AnObjectOrATypeBecomesADoorAndSomethingElseAgain) {
    edit(R"({"do": "object.add", "id": "gate", "kind": "prop", "at": [100, 100]}
{"do": "type.add", "id": "door", "name": "Gate", "kind": "zone"})");
    workspace.selection().objects = {"gate"};
    choose("In play", "Door");
    EXPECT_EQ(workspace.level().objects[0].body, BodyType::Sensor);
    EXPECT_TRUE(ui.find("door"));
    EXPECT_EQ(std::ranges::count(findProblems(workspace.level()), "idle-door", &Problem::kind), 1);
    choose("In play", "Goal");
    EXPECT_FALSE(ui.find("door"));

    press("Esc");
    press("A");
    click("Place Gate");
    choose("In play", "Door");
    EXPECT_EQ(typesOf(workspace.level())[0].defaults.properties.at(0).type, PropertyType::Reference);
}

TEST_F(Menus, TheRightButtonSelectsAnObjectAndPastesWhereItWasPressed) {
    edit(R"({"do": "object.add", "id": "box", "kind": "prop", "shape": {"rect": [100, 100, 40, 40]}})");
    press("V");
    rightClickAt(onScreen({120, 120}));
    ASSERT_EQ(workspace.level().objects.size(), 1U);
    EXPECT_THAT(workspace.selection().objects, ElementsAre("box"));
    click("Copy");
    rightClickAt(onScreen({700, 100}));
    click("Paste");
    ASSERT_EQ(workspace.level().objects.size(), 2U);
    EXPECT_LT(length(workspace.level().objects[1].center() - Point{700, 100}), 3);
    EXPECT_FALSE(workspace.tools.menu);
    chooseFromMenu("box", "Delete");
    EXPECT_EQ(workspace.level().objects.size(), 1U);
}

TEST_F(Menus, ATypeSelectsItsInstancesAndAMaterialGivesWayToAnother) {
    edit(R"({"do": "type.add", "id": "bat", "name": "Bat", "kind": "prop"}
{"do": "object.add", "id": "a", "type": "bat", "at": [100, 100]}
{"do": "object.add", "id": "b", "type": "bat", "at": [200, 100]}
{"do": "fill", "material": "ice", "shape": {"rect": [0, 400, 50, 50]}})");
    chooseFromMenu("Ice", "Delete, and replace it with");
    click("Brick");
    const Level& level = workspace.level();
    EXPECT_EQ(materialAt(level.layers[0].chunks, level.layout, {10, 410}),
              findMaterial(level, "brick").value());

    press("A");
    chooseFromMenu("Place Bat", "Rename…");
    renameTo("Moth");
    chooseFromMenu("Place Moth", "Select its instances");
    EXPECT_THAT(workspace.selection().objects, ElementsAre("a", "b"));
}

TEST_F(Menus, ATileGetsItsCollisionInThePalette) {
    workspace.history().commit("Caves", caveLevel());
    chooseFromMenu("Tile 2", "Collision");
    click("Opaque pixels");
    EXPECT_EQ(tilesetsOf(workspace.level())[0].settingsOf(2).collision, TileCollision::Pixels);
}

TEST_F(Menus, LevelSettingsAreInTheirOwnMenu) {
    workspace.preferences.inspector.folded = true;
    press("Ctrl+,");
    EXPECT_TRUE(ui.find("Gravity"));
}

TEST_F(Menus, SwatchesAreUsedKeptMovedAndRemoved) {
    workspace.preferences.swatches = {rgb(0x112233), rgb(0x445566)};
    press("P");
    click("#445566");
    EXPECT_EQ(workspace.tools.tint.color, rgb(0x445566));
    workspace.tools.tint.color = rgb(0xabcdef);
    click("Keep the brush's colour as a swatch");
    dragSlowly(ui.find("#abcdef").value(), ui.find("#112233").value() - Point{6, 0});
    chooseFromMenu("#112233", "Remove the swatch");
    EXPECT_THAT(workspace.preferences.swatches, ElementsAre(rgb(0xabcdef), rgb(0x445566)));
}

TEST_F(Menus, AKeyIsChangedInTheListOfKeys) {
    press("F1");
    click("The key of Eraser");
    press("Esc"); // which gives that up, and leaves the list open
    click("The key of Eraser");
    press("Ctrl+Shift+K");
    press("Esc");
    press("E");
    EXPECT_EQ(workspace.tools.tool->id, "tool.brush");
    press("Ctrl+Shift+K");
    EXPECT_EQ(workspace.tools.tool->id, "tool.eraser");
}

TEST_F(Menus, ProblemsAreGroupedByKindWithTotals) {
    std::string script = R"({"do": "object.add", "id": "lost", "kind": "spawn", "at": [-200, 100]})";
    for (int i = 0; i < 4; ++i) {
        script += fmt::format(
            "\n{{\"do\": \"fill\", \"material\": \"dirt\", \"shape\": {{\"rect\": [{}, 100, 1, 1]}}}}",
            100 + 256 * i);
    }
    edit(script);
    press("Ctrl+Shift+M");
    EXPECT_TRUE(ui.find("1 error, 4 warnings"));
    EXPECT_TRUE(ui.find("Outside level (1)"));
    const std::size_t folded = ui.controls().size();
    click("Speck (4)");
    EXPECT_GT(ui.controls().size(), folded);
}

TEST_F(Menus, TheQuadtreeShowsOnWhiteAndOnBlackAndOnlyInsideTheLevel) {
    edit(R"({"do": "level.resize", "width": 300, "height": 200}
{"do": "fill", "material": "dirt", "shape": {"circle": [280, 180, 70]}})");
    ASSERT_TRUE(run(workspace, {"view.colliders"}));
    for (const char* color : {"#ffffff", "#000000"}) {
        ASSERT_TRUE(
            run(workspace, {"material.set", {{"material", "dirt"}, {"color", color}, {"pattern", "plain"}}}));
        ASSERT_TRUE(run(workspace, {"view.center", {{"at", Json::Array{250, 150}}, {"zoom", 2}}}));
        const Image plain = screen();
        workspace.view().overlays.quadtree = true;
        const Image marked = screen();
        workspace.view().overlays.quadtree = false;
        int outside = 0;
        int strong = 0;
        const ScreenRect view = workspace.view().camera.viewport;
        forEachIn(PixelRect{view.left, view.top, view.right, view.bottom}, [&](Pixel pixel) {
            const Point at = workspace.view().camera.toLevel(toPoint(pixel) + Point{0.5, 0.5});
            const int change = std::abs(marked.at(pixel).g - plain.at(pixel).g);
            outside += change > 0 && (at.x > 301 || at.y > 201) ? 1 : 0;
            strong += change > 128 && length(at - Point{280, 180}) < 68 ? 1 : 0;
        });
        EXPECT_EQ(outside, 0);
        EXPECT_GT(strong, 500) << color;
    }
}

TEST_F(Menus, ADropBelowTheLastLayerSendsItToTheBack) {
    edit(R"({"do": "layer.add", "id": "Front"})");
    ui.settle();
    dragSlowly(ui.find("Front").value(), ui.find("Terrain").value() + Point{0, 40});
    EXPECT_THAT(layerNames(), ElementsAre("Front", "Terrain"));
}

TEST_F(Menus, ALongListScrollsUnderADrag) {
    for (int i = 0; i < 30; ++i) {
        edit(fmt::format(R"({{"do": "layer.add", "id": "L{}"}})", i));
    }
    workspace.tools.layer = "L29";
    ui.settle();
    ASSERT_FALSE(ui.find("Terrain"));
    using enum InputEvent::Kind;
    const auto send = [&](const InputEvent& event) {
        ui.post(event);
        ui.settle();
    };
    send({.kind = Move, .at = ui.find("L29").value()});
    send({.kind = Press});
    send({.kind = Move, .at = ui.find("Materials").value()});
    send({.kind = Move, .at = ui.find("Terrain").value() + Point{0, 4}});
    send({.kind = Release});
    EXPECT_EQ(layerNames().front(), "L29");
}

TEST_F(Menus, AKeyThatPlayRefusesSaysSo) {
    ui.press("F5");
    press("F7");
    const Image before = screen();
    press("V");
    const Image after = screen();
    const ScreenRect view = workspace.view().camera.viewport;
    const Pixel toast = {(view.left + view.right) / 2, view.bottom - 18};
    EXPECT_NE(after.at(toast), before.at(toast));
}

TEST_F(Menus, ANoticeGoesWithTheLevelThatItWasAbout) {
    const auto atToast = [&] {
        const Image picture = screen();
        const ScreenRect view = workspace.view().camera.viewport;
        return picture.at({(view.left + view.right) / 2, view.bottom - 18});
    };
    const Call fresh = {"file.new", {{"width", 640}, {"height", 480}}};
    ASSERT_TRUE(run(workspace, fresh));
    const Color plain = atToast();
    workspace.notify("This is about the old level");
    EXPECT_NE(atToast(), plain);
    ASSERT_TRUE(run(workspace, fresh));
    EXPECT_EQ(atToast(), plain);
}

TEST_F(Menus, ALowWindowKeepsTheLayersAndAPaletteInSightAndHasTabsForTheRest) {
    ui.resize({960, 540, 1});
    ASSERT_TRUE(run(workspace, {"file.open", {{"path", (sourceFolder() / "levels/meadow.scarp").string()}}}));
    ui.settle();
    const auto isOpen = [&](std::string_view section) { // then it has a title as well as a tab
        return std::ranges::count(ui.controls(), section, &Control::label) == 2;
    };
    EXPECT_TRUE(isOpen("Layers") && isOpen("Tiles"));
    EXPECT_FALSE(isOpen("Inspector"));
    ASSERT_TRUE(run(workspace, {"level.settings"}));
    ui.settle();
    EXPECT_TRUE(isOpen("Layers") && isOpen("Inspector"));
    EXPECT_FALSE(isOpen("Tiles"));
    click("Tiles");
    EXPECT_TRUE(isOpen("Layers") && isOpen("Tiles"));
    click("Outliner");
    EXPECT_TRUE(isOpen("Outliner"));
}

TEST_F(Menus, OptionsThatDoNotFitScrollAndLeavePlayInSight) {
    ui.resize({800, 720, 1});
    press("A");
    EXPECT_FALSE(ui.find("Carve"));
    EXPECT_LT(ui.find(commandNamed("play").label).value().x, 800);
    ui.post({.kind = InputEvent::Kind::Move, .at = {40, ui.find("Shape").value().y}});
    ui.settle();
    ui.post({.kind = InputEvent::Kind::Wheel, .wheel = -10});
    ui.settle();
    EXPECT_TRUE(ui.find("Carve"));
}

TEST_F(Menus, InALowWindowAClickOnAMenuChoosesNothing) {
    ui.resize({960, 480, 1});
    press("E");
    const Point title = ui.find("Tools").value();
    dragSlowly(title, title);
    EXPECT_EQ(workspace.tools.tool->id, "tool.eraser");
    EXPECT_GT(ui.find(commandNamed("tool.brush").label).value().y, title.y + 10);
}

TEST_F(Menus, QuittingAsksAboutEditsMadeInPlay) {
    ASSERT_TRUE(run(workspace, {"play"}) && run(workspace, {"play.pause"}));
    edit(R"({"do": "fill", "material": "dirt", "shape": {"rect": [0, 500, 1024, 12]}})");
    ASSERT_TRUE(run(workspace, {"file.save"}));
    EXPECT_THAT(workspace.notices.back().text, testing::HasSubstr("without the edits"));
    press("Ctrl+Q");
    EXPECT_FALSE(workspace.quitting);
    click("Keep");
    click("Save");
    EXPECT_TRUE(workspace.quitting);
    EXPECT_NE(workspace.document.file.saved.layers[0].chunks, ChunkGrid());
}

TEST_F(Menus, ANewTypeIsScrolledIntoSight) {
    for (int i = 0; i < 40; ++i) {
        edit(fmt::format(R"({{"do": "type.add", "id": "t{0}", "name": "T{0}"}})", i));
    }
    press("A");
    ASSERT_FALSE(ui.find("Place T39"));
    workspace.tools.type = "t39";
    workspace.tools.placing = Placing::Type;
    for (int i = 0; i < 2; ++i) {
        ui.settle();
    }
    EXPECT_TRUE(ui.find("Place T39"));
}

TEST_F(Menus, TheMapShowsABackgroundAndFollowsIt) {
    folder.write("sky.png", encodePng(Image(8, 4, rgb(0xff00ff))));
    const auto pinkOnMap = [&] {
        const Image picture = screen();
        return picture.at(toPixel(ui.find("Map").value() + Point{0, 50})) == rgb(0xff00ff);
    };
    EXPECT_FALSE(pinkOnMap());
    ASSERT_TRUE(
        run(workspace, {"layer.background", {{"id", "sky"}, {"image", (folder / "sky.png").string()}}}));
    EXPECT_TRUE(pinkOnMap());
    ASSERT_TRUE(
        run(workspace, {"object.set", {{"object", workspace.level().objects[0].id}, {"visible", false}}}));
    EXPECT_FALSE(pinkOnMap());
}

} // namespace
} // namespace scarp::test
