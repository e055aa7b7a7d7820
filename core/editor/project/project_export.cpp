#include "core/editor/project/project_export.h"

#include "core/base/tasks/parallel.h"
#include "core/editor/project/project_problems.h"
#include "core/formats/export.h"
#include "core/formats/exporters.h"
#include "core/formats/image/sources.h"

namespace scarp {
namespace {

Result<std::vector<OutputFile>> exportOfLevel(const LevelState& state, const Path& folder,
                                              const ExportOptions& options) {
    Level level = withExportedDefinitions(*state.level);
    SCARP_TRY(options(level));
    return makeExport(
        level, folder / (state.listed.name() + std::string(exporterOf(level.exporting.format).extension)));
}

} // namespace

Result<std::vector<OutputFile>> makeProjectExport(const ProjectState& state, const Path& folder,
                                                  const ExportOptions& options, Progress* progress) {
    SCARP_TRY(checkLinksBetweenLevels(state));
    std::vector<Result<std::vector<OutputFile>>> exports(state.levels.size());
    const auto make = [&](std::size_t i) {
        if (const LevelState& level = state.levels[i]; level.level) {
            exports[i] = within(level.listed.path.filename().string(), exportOfLevel(level, folder, options));
        }
    };
    parallelFor(exports.size(), 1, make, progress);

    std::set<std::string> sources;
    for (const LevelState& level : state.levels) {
        for (const SourceFile& source : level.level ? sourcesOf(*level.level) : std::vector<SourceFile>()) {
            sources.insert(source.path);
        }
    }
    std::vector<OutputFile> files;
    std::set<Path> paths;
    for (Result<std::vector<OutputFile>>& some : exports) {
        SCARP_TRY(some);
        for (OutputFile& file : *some) {
            SCARP_TRY(checkNotInput(file.path, sources));
            SCARP_TRY(checkNotSource(state.contents.definitions, file.path));
            if (!paths.insert(file.path).second) {
                return fail("two levels would both write {}; rename one of them", file.path.string());
            }
            files.push_back(std::move(file));
        }
    }
    return files;
}

Result<> writeProjectExport(std::span<const OutputFile> files, const Path& folder) {
    std::error_code error;
    create_directories(folder, error);
    if (error) {
        return fail("{}: a project is exported to a folder, and this one cannot be made: {}", folder.string(),
                    error.message());
    }
    return writeFiles(files);
}

} // namespace scarp
