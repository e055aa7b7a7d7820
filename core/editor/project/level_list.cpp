#include "core/editor/project/level_list.h"

#include "core/base/text.h"
#include "core/editor/project/project_history.h"
#include "core/editor/project/project_opening.h"
#include "core/formats/export.h"
#include "core/formats/format_lists.h"
#include "core/io/project_file/gathering.h"
#include "core/level/definitions/all_definitions.h"
#include "core/level/definitions/object_definitions.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/objects/object_set.h"
#include "core/level/objects/references.h"
#include "core/level/tile_map/map_edit.h"

namespace scarp {
namespace {

/// Whether a layer is only there for one picture that covers the level.
bool isBackdrop(const Level& level, const Layer& layer) {
    const std::vector<std::size_t> objects = objectsOn(level, layer.id).objects;
    return !layer.solid && !layer.hasTiles() && !findLinked(level, layer) && objects.size() == 1 &&
           coversLevel(level.objects[objects[0]], level);
}

/// Where a level of that name would be kept, in `folder`. `own` is the file that it may replace.
Result<Path> fileForLevel(std::span<const ListedLevel> others, const Path& folder, const std::string& name,
                          const Path& own = {}) {
    constexpr std::size_t longest = 200; // bytes, which leaves file systems room for what exports add
    const auto isControl = [](char letter) { return static_cast<unsigned char>(letter) < ' '; };
    if (name.empty() || name.size() > longest || name.starts_with('.') ||
        name.find_first_of("/\\") != std::string::npos || std::ranges::any_of(name, isControl)) {
        return fail("{} cannot be a level's name, which is also the name of its file", formatLine(name));
    }
    const Path path = folder / (name + std::string(levelExtension));
    SCARP_TRY(checkNewLevel(others, path));
    if (lastWritten(path) && !isSameFile(path, own)) {
        return fail("{} is already there; choose another name", path.string());
    }
    return path;
}

Pixel freePlaceIn(const Workspace& workspace) {
    std::vector<PixelRect> taken;
    for (std::size_t i = 0; i < workspace.project->levels.size(); ++i) {
        taken.push_back(areaInWorld(workspace.project->levels[i].listed, documentOf(workspace, i)));
    }
    return freePlace(taken);
}

/// It becomes the current level, and is unsaved.
void appendLevel(Workspace& workspace, const Path& path, Level level) {
    ProjectLevel entry = {{path, freePlaceIn(workspace)}};
    entry.document.emplace(History(std::move(level))).file.saved = {};
    workspace.project->levels.push_back(std::move(entry));
    switchLevel(workspace, workspace.project->levels.size() - 1);
}

void takeMove(Project& project, std::vector<LevelMove>& from, std::vector<LevelMove>& to) {
    LevelMove& move = to.emplace_back(std::move(from.back()));
    from.pop_back();
    std::swap(project.levels[findLevel(project, move.level).value()].listed.at, move.other);
    project.selected = move.level;
}

void followRename(Level& level, const std::string& old, const std::string& name) {
    editProperties(level, [&](Property& property) {
        for (PropertyValue& value : property.values()) {
            if (auto* reference = std::get_if<ForeignReference>(&value);
                reference != nullptr && reference->level == old) {
                reference->level = name;
            }
        }
    });
}

} // namespace

void startProject(Workspace& workspace, const Path& path) {
    const DocumentFile& file = workspace.document.file;
    ProjectLevel only = {{file.path.empty() ? Path() : absoluteOf(file.path)}};
    const std::string stem = file.source.empty() ? "level" : file.source.stem().string();
    for (int number = 1; only.listed.path.empty() || (file.path.empty() && lastWritten(only.listed.path));
         ++number) {
        const std::string suffix = number == 1 && !file.source.empty() ? "" : std::to_string(number);
        only.listed.path = absoluteOf(path).parent_path() / (stem + suffix + std::string(levelExtension));
    }
    only.embedded = onlyDefinitions(file.saved);
    only.hasTab = true;
    if (!file.path.empty()) {
        workspace.document.file.path = only.listed.path;
    }
    workspace.project =
        std::make_unique<Project>(Project{absoluteOf(path), onlyDefinitions(workspace.level())});
    workspace.project->selected = only.listed.name();
    workspace.project->levels.push_back(std::move(only));
}

Result<> addLevelFile(Workspace& workspace, const Path& path) {
    Project& project = *workspace.project;
    ProjectLevel entry = {{absoluteOf(path), freePlaceIn(workspace)}};
    const std::string name = entry.listed.name();
    const Result<std::size_t> namesake = findLevel(project, name);
    const bool wasMissing = namesake && !project.levels[*namesake].failure.empty();
    if (!wasMissing) {
        SCARP_TRY(checkNewLevel(project.contents().levels, path));
    }
    for (std::size_t i = 0; i < project.levels.size(); ++i) {
        if (const Document* other = documentOf(workspace, i);
            other != nullptr && isSameFile(other->file.path, path)) {
            return fail("{} is in the project already, as {}", path.string(),
                        formatLine(project.levels[i].listed.name()));
        }
    }

    std::vector<Notice> notices;
    Result<Level> level = readLevelFile(path, notices);
    SCARP_TRY(level);
    Level definitions = project.definitions;
    const Result<Joined> joined =
        joinDefinitions(definitions, *level, name, wasMissing ? Rivals::ProjectWins : Rivals::KeepBoth);
    SCARP_TRY(within(path.string(), joined));
    Result<Level> current = withDefinitions(workspace.level(), definitions);
    SCARP_TRY(current);
    SCARP_TRY(spreadDefinitions(workspace, definitions, project.deletions));
    workspace.history().adapt(std::move(*current));

    entry.embedded = joined->embedded;
    entry.document = documentOfFile(std::move(*level), entry.listed.path, *joined, notices);
    workspace.notices.insert(workspace.notices.end(), notices.begin(), notices.end());
    if (wasMissing) {
        entry.listed.at = project.levels[*namesake].listed.at;
        entry.listed.unknown = project.levels[*namesake].listed.unknown;
        project.levels[*namesake] = std::move(entry);
    } else {
        project.levels.push_back(std::move(entry));
    }
    switchLevel(workspace, wasMissing ? *namesake : project.levels.size() - 1);
    return {};
}

Result<> addNewLevel(Workspace& workspace, const std::string& name, Pixel size) {
    Project& project = *workspace.project;
    const Result<Path> path = fileForLevel(project.contents().levels,
                                           project.levels[project.current].listed.path.parent_path(), name);
    SCARP_TRY(path);
    const Level& model = workspace.level();
    Result<Level> level = newLevel({size.x, size.y, model.layout.chunkSize});
    SCARP_TRY(level);
    level->settings = model.settings;
    level->settings.waterLine.reset();
    level->settings.properties.clear();
    level->layers.clear();
    for (const Layer& layer : model.layers) {
        if (isBackdrop(model, layer)) {
            continue;
        }
        Layer& empty = level->layers.emplace_back(layer);
        empty.chunks = ChunkGrid(level->layout.chunks());
        empty.paint = PaintGrid(level->layout.chunks());
        empty.craters = {};
        empty.source.reset();
        empty.locked = false;
        forgetReferences(empty.properties, [](const std::string&) { return true; });
        if (empty.map) {
            SCARP_TRY(checkMapSize(gridOf(*level, empty)));
            empty.map = emptyTileMap(gridOf(*level, empty));
        }
    }
    if (level->layers.empty()) {
        level->layers = {newLayer(level->layout, "terrain", "Terrain")};
    }
    copyDefinitions(project.definitions, *level);
    appendLevel(workspace, *path, std::move(*level));
    return {};
}

Result<> duplicateLevel(Workspace& workspace, std::size_t index, const std::string& name) {
    const Project& project = *workspace.project;
    const Result<Path> path =
        fileForLevel(project.contents().levels, project.levels[index].listed.path.parent_path(), name);
    SCARP_TRY(path);
    Level level = documentOf(workspace, index)->history.level();
    if (!followsTheLevel(level.exporting)) { // or each would overwrite the other's export
        level.exporting.path.clear();
        level.exporting.onSave = false;
    }
    renewIid(level.settings.properties, name);
    std::vector<Object> objects = level.objects.toVector();
    for (Object& object : objects) {
        if (object.type.empty() || hasOwnProperty(object, "iid") || hasOwnProperty(object, "scarp.iid")) {
            renewIid(object.properties, name);
        }
    }
    level.objects = SharedList(objects);
    appendLevel(workspace, *path, std::move(level));
    return {};
}

Result<> removeLevel(Workspace& workspace, std::size_t index) {
    Project& project = *workspace.project;
    if (index == project.current) {
        const auto other = std::ranges::find_if(
            project.levels, [](const ProjectLevel& level) { return level.document.has_value(); });
        if (other == project.levels.end()) {
            return fail("a project needs at least one level");
        }
        switchLevel(workspace, other - project.levels.begin());
    }
    const auto isOfIt = [name = project.levels[index].listed.name()](const LevelMove& move) {
        return move.level == name;
    };
    std::erase_if(project.undoMoves, isOfIt);
    std::erase_if(project.redoMoves, isOfIt);
    project.levels.erase(project.levels.begin() + static_cast<std::ptrdiff_t>(index));
    if (project.current > index) {
        --project.current;
    }
    project.selected = levelName(workspace);
    return {};
}

Result<> renameLevel(Workspace& workspace, std::size_t index, const std::string& name) {
    Project& project = *workspace.project;
    ListedLevel& listed = project.levels[index].listed;
    const std::string old = listed.name();
    if (name == old) {
        return {};
    }
    std::vector<ListedLevel> others = project.contents().levels;
    std::erase(others, listed);
    const Result<Path> path =
        fileForLevel(others, listed.path.parent_path(), name, documentOf(workspace, index)->file.path);
    SCARP_TRY(path);
    listed.path = *path;

    followRename(project.definitions, old, name);
    for (std::size_t i = 0; i < project.levels.size(); ++i) {
        if (Document* document = documentOf(workspace, i)) {
            History& history = document->history;
            history.amendAll([&](Level& level) { followRename(level, old, name); });
            history.adapt(withDefinitions(history.level(), project.definitions).value());
            document->dropStaleSelection();
        }
    }
    followRename(workspace.clipboard.objectSource, old, name);
    for (std::vector<LevelMove>* moves : {&project.undoMoves, &project.redoMoves}) {
        for (LevelMove& move : *moves) {
            if (move.level == old) {
                move.level = name;
            }
        }
    }
    project.selected = name;
    return {};
}

void placeLevel(Project& project, std::size_t index, Pixel at) {
    ListedLevel& listed = project.levels[index].listed;
    if (at != listed.at) {
        project.undoMoves.push_back({listed.name(), std::exchange(listed.at, at)});
        project.redoMoves.clear();
    }
}

void undoMove(Project& project) {
    takeMove(project, project.undoMoves, project.redoMoves);
}

void redoMove(Project& project) {
    takeMove(project, project.redoMoves, project.undoMoves);
}

PixelRect areaInWorld(const ListedLevel& listed, const Document* document) {
    return (document != nullptr ? document->history.level().layout.bounds() : PixelRect{0, 0, 512, 256})
        .moved(listed.at);
}

Pixel freePlace(std::span<const PixelRect> taken) {
    constexpr int gap = 64;
    constexpr int levelsInRow = 6;
    if (taken.empty()) {
        return {};
    }
    const int top = std::ranges::max(taken, {}, &PixelRect::top).top;
    PixelRect world;
    PixelRect row;
    int count = 0;
    for (const PixelRect area : taken) {
        world = enclosing(world, area);
        if (area.bottom > top) {
            row = enclosing(row, area);
            ++count;
        }
    }
    const Pixel place =
        count < levelsInRow ? Pixel{row.right + gap, top} : Pixel{world.left, world.bottom + gap};
    return {std::min(place.x, worldReach), std::min(place.y, worldReach)};
}

} // namespace scarp
