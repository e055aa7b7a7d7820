#pragma once

#include "core/base/tasks/progress.h"
#include "core/formats/opened_level.h"
#include "core/io/json/json.h"
#include "core/io/platform/file.h"

#include <span>

// The formats that can be imported. To add one, give it a folder here and a row in importers.cpp: opening
// files, the file dialogs, the command line's help and the messages about formats all follow the table.

namespace scarp {

struct ImportOptions {
    SolidRule rule;
    std::optional<Path> mask;
    std::optional<int> chunkSize; ///< also re-divides a level file
    MapChoices map = {};

    friend bool operator==(const ImportOptions&, const ImportOptions&) = default;
};

struct ImportSession;

/// A file that an importer has recognised.
struct ImportFile {
    Path path;
    std::string bytes = {};           ///< a binary file as it is, or text as UTF-8. Empty for JSON
    Json json = {};                   ///< null unless the file is JSON
    ImportSession* session = nullptr; ///< never null for a map
};

/// One of the levels of a project or a world.
struct LevelEntry {
    std::string name;             ///< for MapChoices::level
    std::optional<Pixel> at = {}; ///< in the world
    std::string uid = {};         ///< which outlasts its name, if the format has one
};

struct Importer {
    std::string_view name;                 ///< "Tiled"
    std::string_view description;          ///< "a Tiled map"
    std::string_view longDescription = {}; ///< for refusing a file, if there is more to say

    std::vector<std::string_view> extensions;          ///< what file dialogs list, in lower case
    std::vector<std::string_view> protectedExtensions; ///< no other kind of output may have these

    // Files are recognised by content alone, by these tests in turn. Each that the format has no use for is
    // null.
    bool (*matchesBytes)(std::string_view bytes) = nullptr;
    bool (*matchesText)(std::string_view text) = nullptr; ///< as UTF-8, however it was saved; never blank
    bool (*matchesJson)(const Json& document) = nullptr;

    bool takesImageOptions = false;     ///< ImportOptions::rule and mask
    std::string_view solidChoices = {}; ///< what MapChoices::solid picks from; empty if it is not taken

    /// Null for a format whose files have one level each.
    Result<std::vector<LevelEntry>> (*listLevels)(const ImportFile& file) = nullptr;

    /// Of a file with several, the level that the options name, which is one of those listed.
    Result<OpenedLevel> (*read)(const ImportFile& file, const ImportOptions& options,
                                Progress* progress) = nullptr;
};

/// In the order that the help lists them. Where two rows match a file, the later one reads it.
[[nodiscard]] std::span<const Importer> importers();

/// The row for plain images, which masks, textures and brushes are too.
[[nodiscard]] const Importer& imageImporter();

} // namespace scarp
