#include "core/editor/preferences.h"

#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

constexpr std::size_t mostRecentFiles = 10;

} // namespace

void noteRecentFile(Arrangement& arrangement, const Path& path) {
    const Path whole = absoluteOf(path);
    std::vector<Path>& files = arrangement.recentFiles;
    std::erase(files, whole);
    files.insert(files.begin(), whole);
    files.resize(std::min(files.size(), mostRecentFiles));
}

Arrangement loadArrangement(const Path& file) {
    const Json json = parseJson(readFile(file).value_or("")).value_or(Json());
    const JsonReader reader(json);
    Arrangement arrangement;
    readFields(reader, arrangement);
    for (const JsonReader& item : reader["recentFiles"].items()) {
        if (arrangement.recentFiles.size() < mostRecentFiles) {
            arrangement.recentFiles.emplace_back(item.text());
        }
    }
    for (const JsonReader& item : reader["allowedExports"].itemsIfAny()) {
        arrangement.allowedExports.emplace_back(item["level"].text(), item["export"].text());
    }
    return reader.status() ? arrangement : Arrangement();
}

Result<> saveArrangement(const Arrangement& arrangement, const Path& file) {
    Json::Object object;
    writeFields(arrangement, object);
    Json::Array files;
    for (const Path& path : arrangement.recentFiles) {
        files.emplace_back(path.string());
    }
    object.push_back({"recentFiles", std::move(files)});
    Json::Array allowed;
    for (const auto& [level, target] : arrangement.allowedExports) {
        allowed.emplace_back(Json::Object{{"level", level.string()}, {"export", target.string()}});
    }
    object.push_back({"allowedExports", std::move(allowed)});
    std::error_code reportedByTheWrite;
    create_directories(file.parent_path(), reportedByTheWrite);
    return writeFile(file, formatDocument(std::move(object)));
}

} // namespace scarp
