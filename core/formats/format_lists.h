#pragma once

#include "core/formats/exporters.h"
#include "core/formats/importers.h"

// What the tables of importers and exporters come to, as lists for dialogs and as phrases for messages.

namespace scarp {

inline constexpr std::string_view levelExtension = ".scarp";

[[nodiscard]] std::vector<std::string> imageExtensions();
[[nodiscard]] std::vector<std::string> importExtensions();

/// Whether a lower-case extension promises a kind of file that must not be replaced by another kind.
[[nodiscard]] bool isProtectedExtension(std::string_view extension);

/// "an image, a Tiled map or an LDtk project"
[[nodiscard]] std::string listImportFormats();

/// "a Scarp level, a Tiled map, an LDtk project, or a PNG, JPEG ... image"
[[nodiscard]] std::string listReadableFormats();

/// What ImportOptions::level is for: "an LDtk project".
[[nodiscard]] std::string listProjectFormats();

/// What ImportOptions::solid picks from: "Tiled layers or LDtk IntGrid values".
[[nodiscard]] std::string listSolidChoices();

/// Those that take either of these options: "Tiled or LDtk".
[[nodiscard]] std::string listMapEditors();

/// "JSON, images, a Tiled map or a Godot scene"
[[nodiscard]] std::string listExportFormats();

/// ".json, .png, .tmj or .tscn"
[[nodiscard]] std::string listExportExtensions();

/// "json, png, mask, tiled, godot or godot4", or only those that take an option.
[[nodiscard]] std::string listExportNames(bool Exporter::*takesOption = nullptr);

} // namespace scarp
