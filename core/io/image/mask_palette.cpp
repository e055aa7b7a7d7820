#include "core/io/image/mask_palette.h"

#include "core/io/json/id_list.h"

namespace scarp {

MaskPalette paletteFor(const std::vector<Material>& materials) {
    MaskPalette palette = {materials, {}};
    for (const Material& material : materials) {
        Color color = withAlpha(material.color, 255);
        while (std::ranges::count(palette.colors, color) > 0) {
            ++color.b;
        }
        palette.colors.push_back(color);
    }
    return palette;
}

std::string formatPalette(const MaskPalette& palette) {
    return formatLine(Json::Object{{"materials", describeAll(palette.materials)}});
}

Result<MaskPalette> parsePalette(std::string_view text) {
    const Result<Json> json = parseJson(text);
    SCARP_TRY(json);
    const JsonReader reader(*json);
    const std::vector<Material> materials =
        readIdList<Material>(reader["materials"], 1, limits::materials, [](const JsonReader&, Material&) {});
    SCARP_TRY(reader.status());
    return paletteFor(materials);
}

} // namespace scarp
