#include "tests/ui/panels.h"
#include "ui/dialogs/files/import_preview.h"

namespace scarp::test {
namespace {

TEST_F(Panels, AClickInTheImportDialogChangesARoleAndItsColour) {
    for (const char* name : {"layer-name.tmx", "tiles.png"}) {
        copy_file(sourceFolder() / "tests/data/imports/collision/one-way" / name, folder / name);
    }
    press("Ctrl+I");
    ui.post({.kind = InputEvent::Kind::Text, .text = "layer-name.tmx"});
    click("Next");
    const Image guessed = screen();
    click("Platforms: Solid");
    const auto oneWayPixels = [](const Image& image) {
        return std::ranges::count_if(image.pixels, [](Color color) {
            const Color wanted = colorOf(ImportRole::OneWay);
            return std::abs(color.r - wanted.r) + std::abs(color.g - wanted.g) +
                       std::abs(color.b - wanted.b) <
                   150;
        });
    };
    EXPECT_LT(oneWayPixels(screen()), oneWayPixels(guessed));

    click("Import");
    const Level& level = workspace.document.history.level();
    EXPECT_EQ(level.layout.height, 96);
    EXPECT_TRUE(std::ranges::none_of(level.layers, [](const Layer& layer) { return layer.filter.oneWay; }));
    EXPECT_THAT(level.source->choices.roles,
                testing::ElementsAre(testing::Pair("Platforms", ImportRole::Solid)));
}

} // namespace
} // namespace scarp::test
