#include "core/formats/ogmo/ogmo_import.h"
#include "core/formats/common/optional_fields.h"
#include "core/formats/ogmo/ogmo_layers.h"

namespace scarp {
namespace {

bool isOgmoLevel(const Json& document) {
    const auto* layers =
        document.find("layers") != nullptr ? document.find("layers")->as<Json::Array>() : nullptr;
    return layers != nullptr && document.find("width") != nullptr &&
           (document.find("ogmoVersion") != nullptr ||
            (!layers->empty() && layers->front().find("_eid") != nullptr));
}

/// By name.
Result<std::map<std::string, Path>> levelFilesOf(const ImportFile& file) {
    constexpr int mostEntries = 20'000;
    const JsonReader project(file.json);
    const Path home = absoluteOf(file.path).parent_path();
    std::set<Path> files;
    int entries = 0;
    for (const JsonReader& folder : project["levelPaths"].itemsIfAny()) {
        std::string name = folder.text();
        std::ranges::replace(name, '\\', '/');
        std::vector<std::pair<Path, int>> waiting = {
            {(home / name).lexically_normal(), 1}}; // with their depths
        while (!waiting.empty() && entries < mostEntries) {
            const auto [place, depth] = waiting.back();
            waiting.pop_back();
            for (const std::string& entry : namesIfAnyIn(place)) {
                const Path path = place / entry;
                std::error_code ignored;
                ++entries;
                if (path.extension() == ".json" && is_regular_file(path, ignored)) {
                    files.insert(path);
                } else if (depth < integerOr(project["directoryDepth"], 5, 0, INT32_MAX) &&
                           is_directory(path, ignored) && !is_symlink(path, ignored)) {
                    waiting.emplace_back(path, depth + 1);
                }
            }
        }
    }
    SCARP_TRY(project.status());
    std::map<std::string, Path> levels;
    UniqueNames names;
    for (const Path& path : files) {
        // The folders may have other JSON too.
        if (readFileStart(path, 4096).find("\"_eid\"") != std::string::npos) {
            levels[names.take(path.stem().string())] = path;
        }
    }
    return levels.empty() ? fail("the project has no levels in its folders")
                          : Result<decltype(levels)>(std::move(levels));
}

Result<OpenedLevel> importOgmoLevel(const JsonReader& level, const OgmoProject& project,
                                    const ImportOptions& options, ImportSession& session,
                                    Progress* progress) {
    const Layout layout = {level["width"].integer(1, limits::levelSide),
                           level["height"].integer(1, limits::levelSide),
                           options.chunkSize.value_or(Layout().chunkSize)};
    SCARP_TRY(level.status());
    LevelDraft draft(newLevel(layout).value(), options.map, session);
    draft.showsBareGround = true;
    SCARP_TRY(level.explain(addOgmoLayers(level, project, draft, progress)));
    SCARP_TRY(level.status());
    SCARP_TRY(within("its project", project.reader.status()));
    return std::move(draft).finish();
}

} // namespace

bool looksLikeOgmo(const Json& document) {
    return document.find("levelPaths") != nullptr || isOgmoLevel(document);
}

Result<std::vector<LevelEntry>> listOgmoLevels(const ImportFile& file) {
    std::vector<LevelEntry> entries;
    const Result<std::map<std::string, Path>> files =
        isOgmoLevel(file.json) ? std::map<std::string, Path>() : levelFilesOf(file);
    SCARP_TRY(files);
    for (const auto& [name, path] : *files) {
        entries.push_back({name});
    }
    return entries;
}

Result<OpenedLevel> importOgmoFile(const ImportFile& file, const ImportOptions& options, Progress* progress) {
    const bool isLevel = isOgmoLevel(file.json);
    std::optional<Path> other = isLevel ? findFileAbove(file.path.parent_path(), ".ogmo", 3) : std::nullopt;
    if (!isLevel) {
        Result<std::map<std::string, Path>> files = levelFilesOf(file);
        SCARP_TRY(files);
        other = (*files)[options.map.level.value_or("")];
    }
    const Result<Json> json =
        other ? loadLinkedJson(other->parent_path(), other->filename().string()) : Json(Json::Object());
    SCARP_TRY(json);
    if (isLevel) {
        return importOgmoLevel(JsonReader(file.json),
                               {JsonReader(*json), other.value_or(file.path).parent_path()}, options,
                               *file.session, progress);
    }
    return within(other->string(),
                  importOgmoLevel(JsonReader(*json), {JsonReader(file.json), file.path.parent_path()},
                                  options, *file.session, progress));
}

} // namespace scarp
