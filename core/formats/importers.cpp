#include "core/formats/importers.h"

#include "core/formats/image/art_file.h"
#include "core/formats/image/sources.h"
#include "core/formats/ldtk/ldtk_import.h"
#include "core/formats/ogmo/ogmo_import.h"
#include "core/formats/tiled/tiled_import.h"
#include "core/formats/tiled/tiled_world.h"

#include <array>

namespace scarp {

std::span<const Importer> importers() {
    static const std::array table = {
        Importer{
            .name = "image",
            .description = "an image",
            .longDescription = artFormats,
            .extensions = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tga", ".aseprite", ".ase"},
            .protectedExtensions = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tga", ".aseprite",
                                    ".ase"},
            .matchesBytes = looksLikeArt,
            .takesImageOptions = true,
            .read = importImageFile,
        },
        Importer{
            .name = "Tiled",
            .description = "a Tiled map",
            .extensions = {".tmx", ".tmj", ".json"},
            .protectedExtensions = {".tmx", ".tsx", ".tmj"},
            .matchesText =
                [](std::string_view text) { return text[text.find_first_not_of(" \t\r\n")] == '<'; },
            .matchesJson = looksLikeTiled,
            .solidChoices = "Tiled layers",
            .read = importTiledFile,
        },
        Importer{
            .name = "LDtk",
            .description = "an LDtk project",
            .extensions = {".ldtk", ".ldtkl"},
            .protectedExtensions = {".ldtk"},
            .matchesJson = looksLikeLdtk,
            .solidChoices = "LDtk IntGrid values",
            .listLevels = listLdtkLevels,
            .read = importLdtkFile,
        },
        Importer{
            .name = "Tiled",
            .description = "a Tiled world",
            .extensions = {".world"},
            .protectedExtensions = {".world"},
            .matchesJson = looksLikeTiledWorld,
            .solidChoices = "Tiled layers",
            .listLevels = listTiledWorld,
            .read = importFromTiledWorld,
        },
        Importer{
            .name = "Ogmo",
            .description = "an Ogmo project",
            .extensions = {".ogmo", ".json"},
            .protectedExtensions = {".ogmo"},
            .matchesJson = looksLikeOgmo,
            .solidChoices = "Ogmo layers",
            .listLevels = listOgmoLevels,
            .read = importOgmoFile,
        },
    };
    return table;
}

const Importer& imageImporter() {
    return importers().front();
}

} // namespace scarp
