#include "ui/dialogs/files/export_options.h"

#include "core/formats/exporters.h"
#include "ui/widgets/fields.h"

namespace scarp {
namespace {

constexpr std::array<std::string_view, 8> formatLabels = {
    "JSON, for any engine", "PNG of the art", "PNG mask of the materials", "Tiled map, JSON", "Godot 3 scene",
    "Godot 4 scene",        "Tiled map, TMX", "PNG of the light"};

/// For an enum of two values.
template <class Enum>
void toggleExportOption(const char* label, Enum& value) {
    bool on = value != Enum();
    checkbox(label, &on);
    value = static_cast<Enum>(on ? 1 : 0);
    ImGui::SameLine(0, px(16));
}

} // namespace

bool showExportOptions(ExportSettings& settings) {
    auto format = static_cast<std::size_t>(settings.format);
    formLabel("Format");
    const bool changed = editChoice(format, formatLabels);
    settings.format = static_cast<ExportFormat>(format);
    formLabel("Options");
    const Exporter& exporter = exporterOf(settings.format);
    if (exporter.takesGameOptions) {
        toggleExportOption("Y up", settings.yAxis);
        toggleExportOption("Metres", settings.units);
        checkbox("Layer images beside it", &settings.images);
    } else if (exporter.takesTiles) {
        checkbox("Tile layers in place of images", &settings.tiles);
    } else if (exporter.takesPerLayer) {
        checkbox("A file for each layer", &settings.perLayer);
    } else {
        text(exporter.needsLayerImages ? "None; each layer's image goes beside it" : "None", theme::faint);
    }
    return changed;
}

} // namespace scarp
