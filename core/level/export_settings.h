#pragma once

#include "core/level/fields.h"

#include <array>
#include <cstdint>
#include <string>

namespace scarp {

enum class ExportFormat : std::uint8_t { GameJson, Png, MaskPng, Tiled, Godot3, Godot4, Tmx, LightMap };

[[nodiscard]] constexpr std::array<std::string_view, 8> namesOf(ExportFormat /*tag*/) {
    return {"json", "png", "mask", "tiled", "godot", "godot4", "tmx", "light"};
}

enum class YAxis : std::uint8_t { Down, Up };

[[nodiscard]] constexpr std::array<std::string_view, 2> namesOf(YAxis /*tag*/) {
    return {"down", "up"};
}

enum class Units : std::uint8_t { Pixels, Meters };

[[nodiscard]] constexpr std::array<std::string_view, 2> namesOf(Units /*tag*/) {
    return {"pixels", "meters"};
}

/// How a level goes to its game. An option that a format does not have is ignored.
struct ExportSettings {
    /// From the level's folder, or empty. "{name}" stands for the level's own name, so that a copy of the
    /// level does not write over the original's export.
    std::string path;
    ExportFormat format = ExportFormat::GameJson;
    YAxis yAxis = YAxis::Down;   ///< of JSON
    Units units = Units::Pixels; ///< of JSON
    bool images = false;         ///< of JSON: layers and textures go beside it
    bool perLayer = false;       ///< of PNG
    bool tiles = false;          ///< of Tiled's JSON: tile layers in place of images
    bool onSave = false;
    std::string unknown = {}; ///< see Level::unknown

    friend bool operator==(const ExportSettings&, const ExportSettings&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("path", self.path);
        visit("format", self.format);
        visit("yAxis", self.yAxis);
        visit("units", self.units);
        visit("images", self.images);
        visit("perLayer", self.perLayer);
        visit("tiles", self.tiles, FieldInfo{.omitted = !self.tiles});
        visit("onSave", self.onSave);
    }
};

} // namespace scarp
