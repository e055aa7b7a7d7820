#include "core/level/definitions/tileset.h"
#include "tests/core/editor/driving.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

// What a level is like when it has just come from somewhere else.

namespace scarp::test {
namespace {

class FreshStart : public testing::Test {
protected:
    void open(const Path& path) { ASSERT_TRUE(run(workspace, {"file.open", {{"path", path.string()}}})); }

    Scratch folder;
    Workspace workspace{newLevel({320, 240}).value()};
};

TEST_F(FreshStart, TheBrushPaintsTheLayersTerrainAndNotTheLastLevelsMaterial) {
    workspace.tools.material = "steel";
    open(sourceFolder() / "levels/meadow.scarp");
    EXPECT_EQ(activeTool(workspace).pen.kind, TilePen::Kind::Terrain);
    EXPECT_NE(workspace.activeMaterial().id, "steel");
}

TEST_F(FreshStart, ANewLevelKeepsTheSelectedLayerAndLeavesTheBackdropBehind) {
    const std::string picture = (sourceFolder() / "levels/art/hills.png").string();
    ASSERT_TRUE(run(workspace, {"layer.background", {{"id", "sky"}, {"image", picture}}}));
    ASSERT_TRUE(run(workspace, {"layer.add", {{"id", "tiles"}, {"kind", "tiles"}}}));
    workspace.tools.layer = "tiles";
    ASSERT_TRUE(run(workspace, {"project.new", {{"path", (folder / "game.scarp-project").string()}}}));
    ASSERT_TRUE(run(workspace, {"project.newLevel", {{"name", "cave"}}}));
    EXPECT_EQ(workspace.activeLayer().id, "tiles");
    EXPECT_FALSE(findLayer(workspace.level(), "sky"));
}

TEST_F(FreshStart, TilesKeepTheirRolesThroughTiledTwice) {
    const auto specialTiles = [&] {
        std::ptrdiff_t count = 0;
        for (const Tileset& tileset : tilesetsOf(workspace.level())) {
            count += std::ranges::count_if(tileset.tiles, [](const auto& tile) {
                return tile.second.oneWay || tile.second.behaviour != TileBehaviour::None;
            });
        }
        return count;
    };
    open(sourceFolder() / "levels/meadow.scarp");
    const std::ptrdiff_t original = specialTiles();
    ASSERT_GT(original, 0);
    for (const char* name : {"once.tmx", "twice.tmx"}) {
        ASSERT_TRUE(run(workspace, {"file.export", {{"path", (folder / name).string()}, {"format", "tmx"}}}));
        open(folder / name);
        EXPECT_EQ(specialTiles(), original) << name;
    }
}

} // namespace
} // namespace scarp::test
