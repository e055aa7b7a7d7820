#include "core/editor/preferences.h"

#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

constexpr std::size_t maxRecentFiles = 10;

} // namespace

std::vector<Color> defaultSwatches() {
    std::vector<Color> colors;
    for (const std::uint32_t color :
         {0x14121c, 0x3a3a4c, 0x6c7080, 0xa8aeb8, 0xffffff, 0x3f2a20, 0x6e4630, 0xa06c42, 0xd8a868,
          0x7a1f2b, 0xd94f3d, 0xf2883a, 0xffd35a, 0xfff2c0, 0x1f4a34, 0x3f8a3c, 0x8cc84b, 0x2aa898,
          0x1c2c5c, 0x2f62b8, 0x58a8e8, 0xb4e8f4, 0x43245c, 0x8a48b8, 0xd8509c, 0xf8a8b8}) {
        colors.push_back(rgb(color));
    }
    return colors;
}

void noteRecentFile(Preferences& preferences, const Path& path) {
    const Path whole = absoluteOf(path);
    std::vector<Path>& files = preferences.recentFiles;
    std::erase(files, whole);
    files.insert(files.begin(), whole);
    files.resize(std::min(files.size(), maxRecentFiles));
}

Preferences loadPreferences(const Path& file) {
    const Json json = parseJson(readFile(file).value_or("")).value_or(Json());
    const JsonReader reader(json);
    Preferences preferences;
    readFields(reader, preferences);
    for (const JsonReader& item : reader["recentFiles"].items()) {
        if (preferences.recentFiles.size() < maxRecentFiles) {
            preferences.recentFiles.emplace_back(item.text());
        }
    }
    for (const JsonReader& item : reader["allowedExports"].itemsIfAny()) {
        preferences.allowedExports.emplace_back(item["level"].text(), item["export"].text());
    }
    for (const JsonReader& item : reader["projectExports"].itemsIfAny()) {
        readFields(item, preferences.projectExports[item["project"].text()]);
    }
    if (const JsonReader swatches = reader["swatches"]; swatches.present()) {
        preferences.swatches.clear();
        for (const JsonReader& item : swatches.items()) {
            preferences.swatches.push_back(item.color());
        }
    }
    const JsonReader keys = reader["keys"];
    for (const std::string_view id : keys.present() ? keys.keys() : std::vector<std::string_view>()) {
        preferences.keys.emplace(id, keys[id].text());
    }
    return reader.status() ? preferences : Preferences();
}

Result<> savePreferences(const Preferences& preferences, const Path& file) {
    Json::Object object;
    writeFields(preferences, object);
    Json::Array files;
    for (const Path& path : preferences.recentFiles) {
        files.emplace_back(path.string());
    }
    object.push_back({"recentFiles", std::move(files)});
    Json::Array allowed;
    for (const auto& [level, target] : preferences.allowedExports) {
        allowed.emplace_back(Json::Object{{"level", level.string()}, {"export", target.string()}});
    }
    object.push_back({"allowedExports", std::move(allowed)});
    Json::Array exports;
    for (const auto& [project, settings] : preferences.projectExports) {
        Json::Object fields = {{"project", project.string()}};
        writeFields(settings, fields);
        exports.emplace_back(std::move(fields));
    }
    object.push_back({"projectExports", std::move(exports)});
    object.push_back({"swatches", toJsonList(preferences.swatches)});
    Json::Object keys;
    for (const auto& [id, key] : preferences.keys) {
        keys.push_back({id, key});
    }
    object.push_back({"keys", std::move(keys)});
    makePrivateFolder(file.parent_path());
    return writeFile(file, formatDocument(std::move(object)));
}

} // namespace scarp
