#include "core/formats/export.h"
#include "core/formats/format_lists.h"
#include "core/formats/open.h"
#include "core/io/level_file/level_file.h"
#include "core/terrain/ink.h"
#include "tests/support/notices.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

TEST(Importers, EveryRowCanBeRecognisedListedAndRead) {
    for (const Importer& importer : importers()) {
        EXPECT_TRUE(importer.matchesBytes != nullptr || importer.matchesJson != nullptr ||
                    importer.matchesText != nullptr)
            << importer.name;
        EXPECT_NE(importer.read, nullptr) << importer.name;
        EXPECT_THAT(listImportFormats(), testing::HasSubstr(std::string(importer.description)));
        EXPECT_FALSE(importer.extensions.empty()) << importer.name;
        EXPECT_THAT(importExtensions(), testing::IsSupersetOf(importer.extensions));
    }
    EXPECT_THAT(imageExtensions(), testing::ElementsAre(".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp",
                                                        ".tga", ".aseprite", ".ase"));
}

TEST(Importers, AFileGoesToItsFormatByContentWhateverItsName) {
    const Scratch folder;
    const auto refusalOf = [&](std::string_view bytes) {
        return openLevel(folder.write("a.png", bytes)).error().message;
    };
    using testing::HasSubstr;
    EXPECT_THAT(refusalOf("<tileset/>"), HasSubstr("this is a Tiled tileset"));
    EXPECT_THAT(refusalOf(R"({"type": "tileset"})"), HasSubstr("this is a Tiled tileset"));
    EXPECT_THAT(refusalOf(R"({"type": "map", "defs": {}, "levels": []})"),
                HasSubstr("the project has no levels"));
    EXPECT_THAT(refusalOf("{}"), HasSubstr("not a Scarp level: it lacks"));
    EXPECT_THAT(refusalOf(" \n"), HasSubstr("the file is empty"));
    EXPECT_THAT(refusalOf("hello"), testing::EndsWith(": not " + listReadableFormats()));
}

TEST(Importers, NoneClaimsALevelFileForItsUnknownFields) {
    const Scratch folder;
    std::string text = formatLevel(newLevel({8, 8}).value());
    text.insert(1, R"("type": "map", "layerInstances": [],)");
    EXPECT_FALSE(openLevel(folder.write("a.tmj", text)).value().imported);
}

TEST(Importers, OptionsThatAFileHasNoUseForGetANotice) {
    const Scratch folder;
    ImportOptions options;
    options.rule.invert = true;
    options.map.level = "first";
    options.map.solid.emplace();
    const Path path = folder.write("a.scarp", formatLevel(newLevel({8, 8}).value()));
    EXPECT_THAT(
        noticesOf(openLevel(path, options).value()),
        testing::ElementsAre(
            "this is a level, so the options for importing images have no effect",
            "this is not an LDtk project, a Tiled world or an Ogmo project, so --level has no effect",
            "this has no Tiled layers, LDtk IntGrid values or Ogmo layers, so --solid has no effect"));
}

TEST(Exporters, EveryFormatHasItsRowAndIsFoundByItsExtension) {
    Level level = newLevel({8, 8}).value();
    const Mask corner = maskOver(0, 3, [](Mask& mask, int) { mask.add({0, 3}); });
    level.layers[0].chunks = applyInk(level.layers[0].chunks, level.layout, corner, Ink::fill({}));
    for (const Exporter& exporter : exporters()) {
        EXPECT_EQ(&exporterOf(exporter.format), &exporter);
        const Path output = "out" + std::string(exporter.extension);
        EXPECT_EQ(formatByName(output, exporter.format), exporter.format);
        level.exporting.format = exporter.format;
        EXPECT_EQ(makeExport(level, output).value().size(), exporter.needsLayerImages ? 2U : 1U);
    }
    EXPECT_EQ(formatByName("a.PNG"), ExportFormat::Png);
    EXPECT_EQ(formatByName("a.tscn"), ExportFormat::Godot3);
    EXPECT_EQ(formatByName("a.txt"), std::nullopt);
}

TEST(FormatLists, OnlyExtensionsThatNameOneKindOfFileAreProtected) {
    for (const char* extension :
         {".scarp", ".png", ".jpg", ".jpeg", ".bmp", ".tga", ".tmx", ".tsx", ".tmj", ".ldtk", ".tscn"}) {
        EXPECT_TRUE(isProtectedExtension(extension)) << extension;
    }
    for (const char* extension : {".json", ".txt", ""}) {
        EXPECT_FALSE(isProtectedExtension(extension)) << extension;
    }
}

TEST(FormatLists, ReadAsEnglish) {
    EXPECT_EQ(listReadableFormats(), "a Scarp level, a Tiled map, an LDtk project, a Tiled world, an Ogmo "
                                     "project, or a PNG, JPEG, GIF, WebP, BMP, TGA or Aseprite image");
    EXPECT_EQ(listExportFormats(), "JSON, images, a Tiled map or a Godot scene");
    EXPECT_EQ(listExportNames(&Exporter::takesPerLayer), "png");
}

} // namespace
} // namespace scarp::test
