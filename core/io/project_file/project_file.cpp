#include "core/io/project_file/project_file.h"

#include "core/base/text.h"
#include "core/io/json/json_fields.h"
#include "core/io/level_file/definitions_json.h"
#include "core/level/definitions/all_definitions.h"

namespace scarp {
namespace {

constexpr std::string_view projectFormat = "scarp-project";
constexpr int projectVersion = 1;

Path projectFolder(const Path& folder) {
    return absoluteOf(folder.empty() ? "." : folder);
}

ListedLevel readListedLevel(const JsonReader& item, const Path& folder, UnknownFields& unknown) {
    constexpr std::array<std::string_view, 2> fields = {"path", "at"};
    std::string path = item["path"].text();
    std::ranges::replace(path, '\\', '/'); // as someone on Windows would type it
    if (Path(path).stem().empty() || path.find('\0') != std::string::npos) {
        item["path"].refuse("expected the name of a level file");
    }
    ListedLevel listed = {(projectFolder(folder) / path).lexically_normal()};
    if (item["at"].present()) {
        listed.at = toPixel(item["at"].point({-worldReach, worldReach}));
    }
    listed.unknown = unknown.extract(item, fields);
    return listed;
}

} // namespace

bool isProjectFile(const Path& path) {
    std::error_code ignored;
    return lowerCase(path.extension().string()) == projectExtension ||
           (is_regular_file(path, ignored) &&
            readFileStart(path, 64).find(R"("format": "scarp-project")") != std::string::npos);
}

Json::Object writeProject(const ProjectFile& project, const Path& folder) {
    const Layout& layout = project.definitions.layout;
    Json::Array levels;
    for (const ListedLevel& listed : project.levels) {
        Json::Object fields = {
            {"path", listed.path.lexically_proximate(projectFolder(folder)).generic_string()},
            {"at", toJson(listed.at)}};
        restoreUnknown(listed.unknown, layout, fields);
        levels.emplace_back(Json::Line{formatLine(std::move(fields))});
    }
    Json::Object file = {{"format", projectFormat}, {"version", projectVersion}};
    restoreUnknown(project.definitions.unknown, layout, file);
    file.push_back({"levels", std::move(levels)});
    writeDefinitions(project.definitions, folder, file);
    return file;
}

Result<ProjectFile> readProject(const Json& json, const LevelFolder& folder,
                                std::vector<std::string>* notices) {
    if (formatNameOf(json) != projectFormat) {
        return fail(R"(not a Scarp project: it lacks "format": "{}")", projectFormat);
    }
    const JsonReader file = JsonReader(json).ofFile();
    if (const int version = file["version"].integer(1, INT32_MAX); version > projectVersion) {
        return fail("the project has format version {}, and this Scarp reads up to version {}; it needs a "
                    "newer Scarp",
                    version, projectVersion);
    }
    ProjectFile project = {onlyDefinitions(Level()), {}};
    UnknownFields unknown(project.definitions.layout, notices);
    std::vector<std::string_view> known = {"format", "version", "levels"};
    known.insert(known.end(), definitionKeys.begin(), definitionKeys.end());
    project.definitions.unknown = unknown.extract(file, known);
    readDefinitions(file, folder, unknown, project.definitions);

    const JsonReader levels = file["levels"];
    if (levels.size() < 1 || levels.size() > maxProjectLevels) {
        levels.refuse(fmt::format("there must be 1 to {}, not {}", maxProjectLevels, levels.size()));
    }
    for (std::size_t i = 0; i < levels.size() && file.status(); ++i) {
        ListedLevel listed = readListedLevel(levels.item(i), folder.value_or(""), unknown);
        if (const Result<> free = checkNewLevel(project.levels, listed.path); !free) {
            levels.item(i).refuse(free.error().message);
        }
        project.levels.push_back(std::move(listed));
    }
    SCARP_TRY(file.status());
    return project;
}

Result<> checkNewLevel(std::span<const ListedLevel> levels, const Path& path) {
    if (levels.size() >= maxProjectLevels) {
        return fail("a project can have at most {} levels", withCommas(maxProjectLevels));
    }
    const std::string name = lowerCase(path.stem().string());
    for (const ListedLevel& other : levels) {
        if (lowerCase(other.name()) == name) {
            return fail("the project has a level named {} already, in {}; each needs a file name of its own",
                        formatLine(other.name()), other.path.string());
        }
    }
    return {};
}

} // namespace scarp
