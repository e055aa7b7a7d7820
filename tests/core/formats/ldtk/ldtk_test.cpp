#include "core/formats/open.h"
#include "core/io/image/image_file.h"
#include "core/level/definitions/enumeration.h"
#include "tests/support/art.h"
#include "tests/support/bitmap.h"
#include "tests/support/notices.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Ldtk : public testing::Test {
protected:
    /// With `from` replaced by `to` in the project.
    Result<OpenedLevel> open(std::string_view from = "", std::string_view to = "") {
        folder.write("texture.png", readFile(sourceFolder() / "tests/data/texture.png").value());
        std::string text = readFile(sourceFolder() / "tests/data/project.ldtk").value();
        return openLevel(folder.write("project.ldtk", text.replace(text.find(from), from.size(), to)),
                         options);
    }

    Scratch folder;
    ImportOptions options;
};

TEST_F(Ldtk, AnIntGridBecomesTilesAndKeepsItsPartialColumn) {
    options.map.solid = {"Grid"};
    const Level level = open().value().level;
    const Layer& grid = level.layers[findLayer(level, "Grid").value()];
    EXPECT_EQ(bitmapOf(level).solidPixels(), 40 * 16 + 8 * 16);
    EXPECT_EQ(tileAt(grid.chunks, gridOf(level, grid), {2, 0})->material,
              findMaterial(level, "ladder").value());
    EXPECT_EQ(grid.link, "Grid art");
    const Image texture = loadImage(folder / "texture.png").value();
    EXPECT_EQ(pictureOf(level).at({15, 17}), texture.at({0, 1})); // flipped
    EXPECT_EQ(pictureOf(level).at({1, 2}), texture.at({1, 2}));   // the background
    EXPECT_EQ(level.settings.sky, rgb(0x010203));
}

TEST_F(Ldtk, SolidPicksValuesByNameOrNumber) {
    for (const char* name : {"wall", "1", "Grid:1"}) {
        options.map.solid = {name};
        const Level level = open().value().level;
        EXPECT_EQ(bitmapOf(level).solidPixels(), 40 * 16);
        EXPECT_TRUE(findLayer(level, "Grid passable"));
    }
    options.map.solid = {"wal"};
    EXPECT_THAT(open().error().message, HasSubstr(R"(did you mean "wall"?)"));
}

TEST_F(Ldtk, EntitiesKeepTheirPlacesAndFields) {
    const Level level = open().value().level;
    EXPECT_EQ(level.objects[0].kind, ObjectKind::Spawn);
    EXPECT_EQ(level.objects[0].shape, ObjectShape(Rectangle{{4, 4}, 8, 12}));
    EXPECT_THAT(level.objects[0].properties, Contains(Property{"wants", PropertyType::Reference, "Chest"}));
    EXPECT_EQ(propertyNamed(level.objects[0].properties, "path")->items,
              (std::vector<PropertyValue>{1.0, 2.0}));
    const Property& loot = *propertyNamed(level.objects[1].properties, "loot");
    EXPECT_EQ(formatValue(loot.value), "Key");
    EXPECT_THAT(choicesOf(level, loot), testing::ElementsAre("Gold", "Key"));
    EXPECT_EQ(level.objects[1].type, "Chest");
}

TEST_F(Ldtk, ANullThatBecomesAValueIsListed) {
    const auto listsIt = Contains(HasSubstr(R"(null in the field "path", which is 0 now)"));
    EXPECT_THAT(open(R"("Array<Int>", "__value": [1, 2])", R"("Int", "__value": null)")->omissions, listsIt);
    EXPECT_THAT(open(R"("Array<Int>", "__value": [1, 2])", R"("String", "__value": null)")->omissions,
                testing::Not(Contains(HasSubstr("null"))));
}

TEST_F(Ldtk, LevelsAreFoundInEveryWorldAndInFilesOfTheirOwn) {
    EXPECT_THAT(noticesOf(open().value()), Contains(HasSubstr("the others are Under/Start, Deep; --level")));
    options.map.level = "Under/Start";
    EXPECT_EQ(open().value().level.layout.width, 16);
    options.map.level = "Deep";
    EXPECT_THAT(open().error().message, HasSubstr("project/Deep.ldtkl: there is no such file"));
    create_directory(folder / "project");
    const Path own = folder.write("project/deep.ldtkl", R"({"pxWid": 24, "pxHei": 8, "layerInstances": []})");
    EXPECT_EQ(open().value().level.layout.width, 24);
    EXPECT_EQ(openLevel(own).value().level.layout.width, 24);
}

TEST_F(Ldtk, AShortArrayIsAClearError) {
    EXPECT_THAT(
        open(R"("__cWid": 3, "__cHei": 2)", R"("__cWid": 5, "__cHei": 5)").error().message,
        HasSubstr(
            R"(project.ldtk: level "Over/Start": layer "Grid": intGridCsv has 6 values, but 5x5 cells need 25)"));
}

} // namespace

} // namespace scarp::test
