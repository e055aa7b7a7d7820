#include "core/formats/export.h"
#include "core/formats/open.h"
#include "core/io/export/game_export.h"
#include "core/io/image/image_file.h"
#include "core/io/json/json_fields.h"
#include "core/io/level_file/level_file.h"
#include "tests/core/editor/driving.h"
#include "tests/support/art.h"
#include "tests/support/dice.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Level exportedAs(Level level, ExportFormat format) {
    level.exporting.format = format;
    return level;
}

void writeExport(const Level& level, const Path& output) {
    ASSERT_TRUE(writeFiles(makeExport(level, output).value()));
}

double areaOf(const JsonReader& points) {
    double area = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        area += cross(points.item(i).point({-1e9, 1e9}),
                      points.item((i + 1) % points.size()).point({-1e9, 1e9})) /
                2;
    }
    return area;
}

TEST(Export, WindingAnglesAndGravityFollowTheAxisAndUnits) {
    Level level =
        after(newLevel({64, 32}).value(), R"({"do": "level.set", "pixelsPerMeter": 16, "waterLine": 24}
        {"do": "fill", "material": "dirt", "shape": {"rect": [16, 8, 32, 16]}}
        {"do": "object.add", "id": "box", "shape": {"rect": [0, 0, 16, 8]}, "angle": 30, "velocity": [16, 32]}
        {"do": "export.set", "yAxis": "up", "units": "meters"})")
            .value();
    const std::string text = formatExport(level).value();
    EXPECT_THAT(text, HasSubstr(R"("x": 0.5, "y": 1.75, "shape": {"rect": [0, 1.5, 1, 0.5]}, "angle": -30)"));
    for (const char* part :
         {R"("gravity": [0, -9.8])", R"("waterLine": 0.5)", R"("velocity": [1, -2])", R"("width": 4)"}) {
        EXPECT_THAT(text, HasSubstr(part));
    }
    const Json json = parseJson(text).value();
    EXPECT_EQ(areaOf(JsonReader(json)["colliders"].item(0)["points"]), 2);
    EXPECT_EQ(areaOf(JsonReader(json)["objects"].item(0)["fixtures"].item(0)["points"]), 0.5);
    level.settings.colliders = ColliderKind::Merged;
    EXPECT_THAT(formatExport(level).value(), HasSubstr(R"("x": 1, "y": 0.5, "width": 2, "height": 1})"));
}

TEST(Export, GhostVerticesStayOnTheNeighbouringChainsWithYUp) {
    Level level = levelOf(parseBitmap("0011;0011"));
    level.settings.tolerance = 0;
    level.exporting.yAxis = YAxis::Up;
    const Json json = parseJson(formatExport(level).value()).value();
    const JsonReader first = JsonReader(json)["colliders"].item(0);
    const JsonReader other = JsonReader(json)["colliders"].item(1)["points"];
    EXPECT_EQ(first["after"].point({0, 9}), other.item(1).point({0, 9}));
    EXPECT_EQ(first["before"].point({0, 9}), other.item(other.size() - 2).point({0, 9}));
}

TEST(Export, ReadsBackAsTheSameLevelInEveryFrame) {
    for (int frame = 0; frame < 4; ++frame) {
        const Scratch folder;
        Level level = everything();
        level.exporting.yAxis = static_cast<YAxis>(frame % 2);
        level.exporting.units = static_cast<Units>(frame / 2);
        writeExport(level, folder / "a.json");
        const Level read = readExport(parseJson(folder.read("a.json")).value(), folder.path()).value();
        EXPECT_EQ(bitmapOf(read), bitmapOf(level));
        EXPECT_TRUE(pictureOf(read) == pictureOf(level));
        EXPECT_EQ(read.settings, level.settings);
        EXPECT_EQ(formatLine(describeAll(read.objects)), formatLine(describeAll(level.objects)));
    }
}

TEST(Export, ColumnsHoldAnyGround) {
    for (int seed = 0; seed < 30; ++seed) {
        const Level level = Dice(seed).level();
        EXPECT_EQ(bitmapOf(readExport(parseJson(formatExport(level).value()).value(), {}).value()),
                  bitmapOf(level));
    }
}

TEST(Export, AMaskImportsWithItsMaterialsAndTheArtWithItsColours) {
    const Scratch folder;
    const Level level = everything(); // two of whose materials share a colour
    writeExport(exportedAs(level, ExportFormat::MaskPng), folder / "mask.png");
    const Level read = openLevel(folder / "mask.png").value().level;
    Bitmap expected = bitmapOf(level);
    for (int& surface : expected.cells) {
        surface %= limits::materials;
    }
    EXPECT_EQ(bitmapOf(read), expected);
    EXPECT_EQ(formatLine(describeAll(*read.materials)), formatLine(describeAll(*level.materials)));

    const Level painted = paintedLevel(40, 300);
    writeExport(exportedAs(painted, ExportFormat::Png), folder / "art.png");
    EXPECT_EQ(bitmapOf(openLevel(folder / "art.png").value().level), bitmapOf(painted));
    EXPECT_TRUE(loadImage(folder / "art.png").value() == pictureOf(painted));
}

TEST(Export, ImagesGetSafeNamesThatDiffer) {
    const Scratch folder;
    Level level = exportedAs(newLevel({8, 8}).value(), ExportFormat::Png);
    level.exporting.perLayer = true;
    for (const char* id : {"../up", "Terrain", "слой"}) {
        level.layers.push_back(newLayer(level.layout, id, id));
    }
    writeExport(level, folder / "a.png");
    EXPECT_THAT(folder.names(), testing::UnorderedElementsAre("a.terrain.png", "a.___up.png",
                                                              "a.Terrain-2.png", "a.слой.png"));
}

TEST(Export, AFailureReplacesNoneOfItsFiles) {
    const Scratch folder;
    folder.write("a.terrain.png", "old");
    create_directory(folder / "a.tmj");
    EXPECT_FALSE(writeFiles(
        makeExport(exportedAs(paintedLevel(8, 8), ExportFormat::Tiled), folder / "a.tmj").value()));
    EXPECT_EQ(folder.read("a.terrain.png"), "old");
    EXPECT_EQ(folder.names().size(), 2U);
}

TEST(Export, Godot4HasItsOwnNames) {
    const std::string scene =
        makeExport(exportedAs(everything(), ExportFormat::Godot4), "a.tscn").value().back().bytes;
    for (const char* part :
         {"format=3]", R"(type="Texture2D" id="1")", R"(texture = ExtResource("1"))", "Sprite2D", "Marker2D",
          "PackedVector2Array(", "metadata/scarp = {", "lock_rotation = true"}) {
        EXPECT_THAT(scene, HasSubstr(part));
    }
    EXPECT_THAT(scene, testing::Not(testing::AnyOf(HasSubstr("Pool"), HasSubstr("__meta__"),
                                                   HasSubstr("Position2D"))));
}

class ExportOnSave : public testing::Test {
protected:
    /// Opens levels/a.scarp, which asks to be exported to `path`, and saves it.
    void openAndSave(const std::string& path) {
        create_directories(folder / "levels");
        Level level = paintedLevel(8, 8);
        level.exporting = {.path = path, .onSave = true};
        ASSERT_TRUE(saveLevel(level, folder / "levels/a.scarp"));
        ASSERT_TRUE(run(workspace, {"file.open", {{"path", (folder / "levels/a.scarp").string()}}}));
        ASSERT_TRUE(run(workspace, {"file.save"}));
    }

    Scratch folder;
    Workspace workspace{paintedLevel(8, 8)};
};

TEST_F(ExportOnSave, FollowsTheLevelToItsNewName) {
    ASSERT_TRUE(
        run(workspace,
            {"file.export", {{"path", (folder / "a.json").string()}, {"yAxis", "up"}, {"onSave", true}}}));
    ASSERT_TRUE(run(workspace, {"file.saveAs", {{"path", (folder / "a.scarp").string()}}}));
    EXPECT_FALSE(workspace.document.hasUnsavedWork());
    ASSERT_TRUE(run(workspace, {"file.saveAs", {{"path", (folder / "b.scarp").string()}}}));
    EXPECT_THAT(folder.read("b.json"), HasSubstr(R"("yAxis": "up")"));
    EXPECT_EQ(openLevel(folder / "b.scarp").value().level.exporting.path, "{name}.json");
}

TEST_F(ExportOnSave, IsUnsavedWorkButASingleExportIsNot) {
    const std::string path = (folder / "a.json").string();
    ASSERT_TRUE(run(workspace, {"file.saveAs", {{"path", (folder / "a.scarp").string()}}}));
    ASSERT_TRUE(run(workspace, {"file.export", {{"path", path}, {"yAxis", "up"}}}));
    EXPECT_FALSE(workspace.document.hasUnsavedWork());
    ASSERT_TRUE(run(workspace, {"file.save"}));
    EXPECT_THAT(folder.read("a.scarp"), HasSubstr(R"("yAxis": "up")"));
    ASSERT_TRUE(run(workspace, {"file.export", {{"path", path}, {"onSave", true}}}));
    EXPECT_TRUE(workspace.document.hasUnsavedWork());
}

TEST_F(ExportOnSave, OutlastsASingleExportElsewhere) {
    openAndSave("game.json");
    ASSERT_TRUE(
        run(workspace, {"file.export", {{"path", (folder / "shot.png").string()}, {"onSave", false}}}));
    EXPECT_TRUE(remove(folder / "levels/game.json"));
    ASSERT_TRUE(run(workspace, {"file.save"}));
    EXPECT_TRUE(exists(folder / "levels/game.json"));
}

TEST_F(ExportOnSave, EndsWithAnExportToItsFileWithoutIt) {
    openAndSave("./game.json");
    ASSERT_TRUE(run(workspace,
                    {"file.export", {{"path", (folder / "levels/game.json").string()}, {"onSave", false}}}));
    EXPECT_FALSE(workspace.level().exporting.onSave);
}

TEST_F(ExportOnSave, UndoLeavesTheSettingsOfASingleExportAlone) {
    ASSERT_TRUE(run(workspace, {"level.set", {{"tolerance", 3}}}));
    ASSERT_TRUE(run(workspace, {"file.export", {{"path", (folder / "a.tscn").string()}}}));
    ASSERT_TRUE(run(workspace, {"undo"}));
    EXPECT_EQ(workspace.level().exporting.format, ExportFormat::Godot3);
    EXPECT_FALSE(workspace.document.hasUnsavedWork());
}

TEST_F(ExportOnSave, MakesItsFolderAndIsOffInACopyThatWouldShareItsFile) {
    openAndSave("out/game.json");
    EXPECT_TRUE(remove(folder / "levels/out/game.json"));
    ASSERT_TRUE(run(workspace, {"file.saveAs", {{"path", (folder / "levels/b.scarp").string()}}}));
    ASSERT_TRUE(run(workspace, {"file.save"}));
    EXPECT_FALSE(exists(folder / "levels/out/game.json"));
}

TEST_F(ExportOnSave, NeedsAYesToLeaveTheFolderAndRemembersIt) {
    openAndSave("../out.json");
    EXPECT_THAT(folder.names(), ElementsAre("levels"));
    EXPECT_EQ(workspace.document.file.heldExport, folder / "out.json");
    ASSERT_TRUE(run(workspace, {"export.allow"}));
    EXPECT_TRUE(remove(folder / "out.json"));
    openAndSave("../out.json");
    EXPECT_TRUE(exists(folder / "out.json"));
    openAndSave("../other.json");
    EXPECT_FALSE(exists(folder / "other.json"));
}

TEST_F(ExportOnSave, DoesNotSlipOutThroughALinkOrReplaceAnotherKindOfFile) {
    create_directories(folder / "levels");
    std::error_code refusal;
    create_symlink(folder.write("precious", "mine"), folder / "levels/link.json", refusal);
    if (refusal == std::errc::function_not_supported) {
        GTEST_SKIP() << "this system makes no symbolic links";
    }
    create_directory_symlink("..", folder / "levels/up");
    folder.write("levels/package.json", "{}");
    for (const char* path : {"link.json", "up/out.json", "package.json", ".bashrc", "a.scarp"}) {
        openAndSave(path);
    }
    EXPECT_EQ(folder.read("precious"), "mine");
    EXPECT_EQ(folder.read("levels/package.json"), "{}");
    EXPECT_EQ(folder.names().size(), 2U);
    EXPECT_FALSE(exists(folder / "levels/.bashrc"));
    EXPECT_THAT(workspace.notices.back().text, HasSubstr("Saved, but not exported"));
}

} // namespace

} // namespace scarp::test
