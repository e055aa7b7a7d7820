#pragma once

#include "core/io/export/game_export.h"

#include <span>

// The formats that a level can be exported to. To add one, give it a folder here, a row in exporters.cpp, and
// a value and a name in ExportFormat, which is how level files refer to it.

namespace scarp {

struct Exporter {
    ExportFormat format = ExportFormat::GameJson;
    std::string_view description; ///< "a Tiled map"
    std::string_view extension;   ///< in lower case

    bool protectsExtension = true; ///< no other kind of output may have it
    bool needsLayerImages = false; ///< an image of each layer is always written beside it
    bool takesGameOptions = false; ///< ExportSettings::yAxis, units and images
    bool takesPerLayer = false;    ///< ExportSettings::perLayer
    bool takesTiles = false;       ///< ExportSettings::tiles

    /// The main file's bytes. `images` names the files beside it, and `name` is its own, without the
    /// extension.
    Result<std::string> (*write)(const Level& level, const ImageNames& images,
                                 std::string_view name) = nullptr;
};

/// In the order of ExportFormat. An extension that several rows have stands for the first of them.
[[nodiscard]] std::span<const Exporter> exporters();

[[nodiscard]] const Exporter& exporterOf(ExportFormat format);

} // namespace scarp
