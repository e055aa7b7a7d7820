#include "core/editor/project/project_recovery.h"

#include "core/editor/document/recovery.h"
#include "core/editor/project/project_opening.h"
#include "core/io/json/json_reader.h"

namespace scarp {

std::string UnsavedProjectWriter::format(const ProjectState& state) {
    levels_.resize(state.levels.size());
    Json::Array levels;
    for (std::size_t i = 0; i < levels_.size(); ++i) {
        const LevelState& level = state.levels[i];
        if (levels_[i].level != level) {
            levels_[i] = {level,
                          level.needsWriting() ? formatLevel(withEmbeddedDefinitions(*level.level)) : ""};
        }
        levels.emplace_back(Json::Object{{"savedPath", level.savedPath.string()},
                                         {"stamp", stampOf(level.writtenAt)},
                                         {"text", levels_[i].text}});
    }
    return formatDocument(Json::Object{{"project", writeProject(state.contents, state.path.parent_path())},
                                       {"stamp", stampOf(state.writtenAt)},
                                       {"levels", std::move(levels)}});
}

bool isUnsavedProject(const Json& json) {
    return formatNameOf(json).empty() && json.find("project") != nullptr;
}

Result<OpenedProject> recoverProject(const Json& json, const Path& path, Progress* progress) {
    const Result<ProjectFile> file = readProject(*json.find("project"), path.parent_path());
    SCARP_TRY(file);
    const JsonReader reader(json);
    const std::vector<JsonReader> levels =
        reader["levels"].tuple(file->levels.size(), "an entry for each level");
    std::vector<const std::string*> texts;
    texts.reserve(levels.size());
    for (const JsonReader& level : levels) {
        texts.push_back(&level["text"].text());
    }
    SCARP_TRY(reader.status());
    const auto read = [&](std::size_t i, std::vector<Notice>& notices) {
        return texts[i]->empty() ? readLevelFile(file->levels[i].path, notices) : parseLevel(*texts[i]);
    };
    Result<OpenedProject> opened = loadProject(*file, path, read, progress);
    SCARP_TRY(opened);

    Project& project = opened->project;
    project.saved = {};
    project.writtenAt = timeIfUnchanged(path, reader["stamp"].text());
    for (std::size_t i = 0; i < levels.size(); ++i) {
        if (std::optional<Document>& document = project.levels[i].document; document && !texts[i]->empty()) {
            document->file.saved = {};
            document->file.path = levels[i]["savedPath"].text();
            document->file.writtenAt = timeIfUnchanged(document->file.path, levels[i]["stamp"].text());
        }
    }
    return opened;
}

} // namespace scarp
