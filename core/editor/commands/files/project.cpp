#include "core/base/text.h"
#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/editor/project/level_list.h"
#include "core/editor/project/project_export.h"
#include "core/editor/project/project_saving.h"
#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

const char* onlyInEditedProject(const Workspace& workspace) {
    return workspace.project ? notInPlay(workspace) : onlyInProject(workspace);
}

using LevelFinder = Result<std::size_t> (*)(const Project& project, std::string_view name);

/// The argument "level", or without it the current one. None if it is refused.
std::optional<std::size_t> readProjectLevel(const Project& project, const JsonReader& arguments,
                                            LevelFinder find) {
    const JsonReader name = arguments["level"];
    const Result<std::size_t> index = name.present() ? find(project, name.text()) : project.current;
    return report(name, index) && arguments.status() ? std::optional(*index) : std::nullopt;
}

void newProject(Workspace& workspace, const JsonReader& arguments) {
    const Path path = readOutput(workspace, arguments);
    if (const DocumentFile& file = workspace.document.file; file.changedOnDisk()) {
        arguments.refuse(fmt::format("another program has changed {}; save the level or open it again first",
                                     file.name()));
    }
    if (!arguments.status()) {
        return;
    }
    startProject(workspace, path);
    if (report(arguments, saveProject(workspace, path))) {
        workspace.notify("Saved " + path.filename().string(), Notice::Kind::Done);
    } else {
        workspace.project.reset();
    }
}

void addProjectLevel(Workspace& workspace, const JsonReader& arguments) {
    if (const std::string& path = arguments["path"].text(); arguments.status()) {
        report(arguments, addLevelFile(workspace, path));
    }
}

void newProjectLevel(Workspace& workspace, const JsonReader& arguments) {
    const Layout& layout = workspace.level().layout;
    const auto side = [&](const char* key, int usual) {
        return arguments[key].present() ? arguments[key].integer(1, limits::levelSide) : usual;
    };
    const Pixel size = {side("width", layout.width), side("height", layout.height)};
    if (const std::string& name = arguments["name"].text(); arguments.status()) {
        report(arguments, addNewLevel(workspace, name, size));
    }
}

void removeProjectLevel(Workspace& workspace, const JsonReader& arguments) {
    if (const std::optional<std::size_t> index = readProjectLevel(*workspace.project, arguments, findLevel)) {
        report(arguments, removeLevel(workspace, *index));
    }
}

/// A command whose arguments are an open level and a name.
template <Result<> (*change)(Workspace&, std::size_t, const std::string&)>
void withLevelAndName(Workspace& workspace, const JsonReader& arguments) {
    const std::string& name = arguments["name"].text();
    if (const std::optional<std::size_t> index =
            readProjectLevel(*workspace.project, arguments, findOpenLevel)) {
        report(arguments, change(workspace, *index, name));
    }
}

void placeProjectLevel(Workspace& workspace, const JsonReader& arguments) {
    const Pixel at = toPixel(arguments["at"].point({-worldReach, worldReach}));
    if (const std::optional<std::size_t> index = readProjectLevel(*workspace.project, arguments, findLevel)) {
        placeLevel(*workspace.project, *index, at);
    }
}

void switchProjectLevel(Workspace& workspace, const JsonReader& arguments) {
    const std::string id = arguments["object"].present() ? arguments["object"].text() : "";
    const std::optional<std::size_t> index = readProjectLevel(*workspace.project, arguments, findOpenLevel);
    if (!index) {
        return;
    }
    const Level& level = documentOf(workspace, *index)->history.level();
    if (!id.empty() && !report(arguments["object"], findObject(level, id))) {
        return;
    }
    switchLevel(workspace, *index);
    workspace.project->showsOverview = false;
    if (!id.empty()) {
        workspace.selection().objects = {id};
        const Point at = workspace.level().objects[findObject(workspace.level(), id).value()].center();
        workspace.view().camera.centerOn(at);
    }
}

/// The tab `way` after the current one, round the ends. It is the current one if there is no other.
std::size_t neighbourTab(const Project& project, int way) {
    const std::size_t count = project.levels.size();
    std::size_t index = (project.current + count + way) % count;
    while (!project.levels[index].hasTab) {
        index = (index + count + way) % count;
    }
    return index;
}

Action goingToTab(int way) {
    return {[way](Workspace& workspace, const JsonReader&) {
        if (!std::exchange(workspace.project->showsOverview, false)) {
            switchLevel(workspace, neighbourTab(*workspace.project, way));
        }
    }};
}

void closeTab(Workspace& workspace, const JsonReader& arguments) {
    Project& project = *workspace.project;
    const std::optional<std::size_t> index = readProjectLevel(project, arguments, findLevel);
    if (index == project.current) {
        switchLevel(workspace, neighbourTab(project, -1));
    }
    if (index == project.current) {
        project.showsOverview = true; // the last tab stays, since some level is always the current one
    } else if (index) {
        project.levels[*index].hasTab = false;
    }
}

void toggleOverview(Workspace& workspace, const JsonReader& arguments) {
    Project& project = *workspace.project;
    if (const std::optional<std::size_t> index = readProjectLevel(project, arguments, findLevel)) {
        project.showsOverview = arguments["level"].present() || !project.showsOverview;
        project.selected = project.levels[*index].listed.name();
        workspace.tools.gesture.reset();
        workspace.selection() = {}; // or Delete would take what is out of sight
    }
}

Job exportProject(const Workspace& workspace, const JsonReader& arguments) {
    const Path folder = absoluteOf(arguments["path"].text());
    ExportSettings settings;
    readFields(arguments, settings);
    return [state = stateOfProject(workspace), folder, settings](Progress& progress) -> Result<Completion> {
        const auto options = [&](Level& level) {
            level.exporting = settings;
            return Result<>();
        };
        Result<std::vector<OutputFile>> files = makeProjectExport(state, folder, options, &progress);
        SCARP_TRY(files);
        return [folder, settings, files = std::move(*files)](Workspace& target) -> Result<> {
            SCARP_TRY(writeProjectExport(files, folder));
            ExportSettings& last = target.preferences.projectExports[absoluteOf(target.project->path)];
            last = settings;
            last.path = folder.string();
            target.notify(fmt::format("Wrote {} in {}", counted(std::ssize(files), "file"), folder.string()),
                          Notice::Kind::Done);
            for (const ProjectLevel& level : target.project->levels) {
                if (!level.failure.empty()) {
                    target.notify("Not exported: " + level.failure, Notice::Kind::Failure);
                }
            }
            return {};
        };
    };
}

Command onLevels(std::string_view id, std::string_view label, std::vector<std::string_view> parameters,
                 void (*run)(Workspace&, const JsonReader&)) {
    return {.id = id,
            .label = label,
            .parameters = std::move(parameters),
            .handler = Action{run},
            .runsInScripts = true,
            .whyDisabled = onlyInEditedProject};
}

} // namespace

std::vector<Command> projectCommands() {
    return {
        {.id = "project.new",
         .label = "Make a project of this level…",
         .parameters = {"path"},
         .handler = Action{newProject},
         .whyDisabled =
             [](const Workspace& workspace) {
                 return workspace.project ? "the level is in a project already" : notInPlay(workspace);
             }},
        onLevels("project.newLevel", "New level…", {"name", "width", "height"}, newProjectLevel),
        onLevels("project.add", "Add a level file…", {"path"}, addProjectLevel),
        onLevels("project.duplicate", "Duplicate the level…", {"level", "name"},
                 withLevelAndName<duplicateLevel>),
        onLevels("project.rename", "Rename the level…", {"level", "name"}, withLevelAndName<renameLevel>),
        onLevels("project.remove", "Remove the level…", {"level"}, removeProjectLevel),
        onLevels("project.place", "Place a level in the world", {"level", "at"}, placeProjectLevel),
        onLevels("project.switch", "Go to a level", {"level", "object"}, switchProjectLevel),
        {.id = "project.overview",
         .label = "Overview",
         .keys = {"Ctrl+Shift+O"},
         .parameters = {"level"},
         .handler = Action{toggleOverview},
         .whyDisabled = onlyInEditedProject,
         .isOn = showsOverview},
        {.id = "project.nextTab",
         .label = "Next tab",
         .keys = {"Ctrl+PageDown"},
         .handler = goingToTab(1),
         .whyDisabled = onlyInEditedProject},
        {.id = "project.previousTab",
         .label = "Previous tab",
         .keys = {"Ctrl+PageUp"},
         .handler = goingToTab(-1),
         .whyDisabled = onlyInEditedProject},
        {.id = "project.closeTab",
         .label = "Close the tab",
         .keys = {"Ctrl+W"},
         .parameters = {"level"},
         .handler = Action{closeTab},
         .whyDisabled = onlyInEditedProject},
        {.id = "project.export",
         .label = "Export all levels…",
         .keys = {"Ctrl+Shift+E"},
         .parameters = {"path", "format", "yAxis", "units", "images", "perLayer", "tiles"},
         .handler = BackgroundAction{exportProject},
         .whyDisabled = onlyInProject},
    };
}

} // namespace scarp
