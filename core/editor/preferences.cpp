#include "core/editor/preferences.h"

#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

constexpr std::size_t maxRecentFiles = 10;

} // namespace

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
    makePrivateFolder(file.parent_path());
    return writeFile(file, formatDocument(std::move(object)));
}

} // namespace scarp
