#include "ui/dialogs/files/project_dialogs.h"

#include "core/base/text.h"
#include "core/editor/project/project_saving.h"
#include "core/formats/exporters.h"
#include "core/level/ids.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/files/export_options.h"
#include "ui/dialogs/files/file_browser.h"
#include "ui/widgets/fields.h"

namespace scarp {
namespace {

std::size_t levelInQuestion(const Workspace& workspace) {
    const Project& project = *workspace.project;
    return showsOverview(workspace) ? findLevel(project, project.selected).value_or(project.current)
                                    : project.current;
}

/// The stem of `name` with the first number from `number` on that no level has.
std::string freeLevelName(const Project& project, std::string_view name, int number) {
    return takeIdLike(name, number,
                      [&](const std::string& each) { return findLevel(project, each).has_value(); });
}

class NewLevelDialog final : public Dialog {
public:
    NewLevelDialog(std::string name, Pixel size)
        : Dialog("New level", 400), name_(std::move(name)), size_(size) {}

private:
    void showContents(Workspace& workspace) override {
        nameField(name_);
        formRow("Size", size_, Between{1, limits::levelSide});
        if (showButtons("Create", !name_.empty())) {
            attempt(workspace,
                    {"project.newLevel", {{"name", name_}, {"width", size_.x}, {"height", size_.y}}});
        }
    }

    std::string name_;
    Pixel size_;
};

/// A question whose one answer runs a command.
class ProjectQuestion final : public Dialog {
public:
    ProjectQuestion(std::string title, std::string words, const char* action, Call call,
                    Continuation continuation = {})
        : Dialog(std::move(title), 460), words_(std::move(words)), action_(action), call_(std::move(call)),
          continuation_(std::move(continuation)) {}

private:
    void showContents(Workspace& workspace) override {
        wrappedText(words_);
        ImGui::Spacing();
        if (showButtons(action_)) {
            attempt(workspace, call_, continuation_);
        }
    }

    std::string words_;
    const char* action_;
    Call call_;
    Continuation continuation_;
};

/// Its path is empty if there has been none.
ExportSettings lastExportOfProject(const Workspace& workspace) {
    const std::map<Path, ExportSettings>& exports = workspace.preferences.projectExports;
    const auto found = exports.find(absoluteOf(workspace.project->path));
    return found != exports.end() ? found->second : ExportSettings();
}

class ProjectExportDialog final : public Dialog {
public:
    ProjectExportDialog(ExportSettings settings, const Path& start)
        : Dialog("Export all levels to a folder", 620), settings_(std::move(settings)),
          browser_(start, {std::string(exporterOf(settings_.format).extension)}) {
        browser_.allowNewFolders();
        browser_.chooseFolder();
    }

private:
    void showContents(Workspace& workspace) override {
        browser_.show(px(110));
        if (showExportOptions(settings_)) {
            browser_.setExtension(exporterOf(settings_.format).extension);
        }
        const Path folder = browser_.choice();
        const std::string extension(exporterOf(settings_.format).extension);
        const Path first = folder / (levelName(workspace) + extension);
        setSubject({first});
        const bool warned = first == warnedOf_;
        if (warned) {
            wrappedText("Some of the files are already there. Replace them?", theme::accent);
        } else {
            text(fitted(fmt::format("Writes {}, and a file like it for each other level", first.string()),
                        ImGui::GetContentRegionAvail().x),
                 theme::faint);
        }
        if (!showButtons(warned ? "Replace" : "Export")) {
            return;
        }
        const Project& project = *workspace.project;
        const ExportSettings last = lastExportOfProject(workspace);
        // Untitled projects are told apart only by name, so the last export may have been another's.
        const bool isRepeat =
            !project.isUntitled() && isSameFile(folder, last.path) && last.format == settings_.format;
        const auto isThere = [&](const ProjectLevel& level) {
            return lastWritten(folder / (level.listed.name() + extension)).has_value();
        };
        if (!warned && !isRepeat && std::ranges::any_of(project.levels, isThere)) {
            warnedOf_ = first;
            return;
        }
        settings_.path = folder.string();
        Call call = {"project.export"};
        writeFields(settings_, call.arguments);
        std::erase_if(call.arguments, [](const Json::Member& member) { return member.key == "onSave"; });
        attempt(workspace, call);
    }

    ExportSettings settings_;
    FileBrowser browser_;
    Path warnedOf_;
};

} // namespace

std::unique_ptr<Dialog> newLevelDialog(const Workspace& workspace) {
    const Project& project = *workspace.project;
    const Layout& layout = workspace.level().layout;
    return std::make_unique<NewLevelDialog>(
        freeLevelName(project, "level", static_cast<int>(project.levels.size()) + 1),
        Pixel{layout.width, layout.height});
}

std::unique_ptr<Dialog> duplicateLevelDialog(const Workspace& workspace) {
    const std::string name = workspace.project->levels[levelInQuestion(workspace)].listed.name();
    return nameDialog("Duplicate the level", {"project.duplicate", {{"level", name}}},
                      freeLevelName(*workspace.project, name, 2), "Duplicate",
                      "The copy gets its file when you save.");
}

std::unique_ptr<Dialog> renameLevelDialog(const Workspace& workspace) {
    const std::string name = workspace.project->levels[levelInQuestion(workspace)].listed.name();
    return renameDialog({"project.rename", {{"level", name}}}, name,
                        "References to it follow. Its file is renamed when you save.");
}

std::unique_ptr<Dialog> removeLevelDialog(const Workspace& workspace) {
    const std::size_t index = levelInQuestion(workspace);
    const std::string name = workspace.project->levels[index].listed.name();
    const Document* document = documentOf(workspace, index);
    const char* fate = "Its file stays where it is, and can be added again.";
    if (document != nullptr && document->file.path.empty()) {
        fate = "It has never been saved, so all of it will be lost.";
    } else if (document != nullptr && document->hasUnsavedWork()) {
        fate = "Its file stays where it is, but its unsaved changes will be lost.";
    }
    return std::make_unique<ProjectQuestion>("Remove the level?",
                                             fmt::format("{} will leave the project. {}", name, fate),
                                             "Remove", Call("project.remove", {{"level", name}}));
}

std::unique_ptr<Dialog> projectExportDialog(const Workspace& workspace) {
    const Project& project = *workspace.project;
    const ExportSettings last = lastExportOfProject(workspace);
    const Path usual = (project.isUntitled() ? Path() : project.path.parent_path()) / "export";
    return std::make_unique<ProjectExportDialog>(last, last.path.empty() ? usual : Path(last.path));
}

std::unique_ptr<Dialog> changedFilesDialog(const Workspace& workspace, Continuation continuation) {
    if (const Project* project = workspace.project.get();
        project != nullptr && project->writtenAt && !lastWritten(project->path.parent_path())) {
        return std::make_unique<ProjectQuestion>(
            "Make the folder again?",
            fmt::format("The folder {} has been moved or deleted. Saving makes it again, with the project "
                        "and its levels. To save elsewhere, cancel, and use File → Save as.",
                        project->path.parent_path().string()),
            "Save", Call("file.save"), std::move(continuation));
    }
    const std::vector<Path> files =
        workspace.project ? filesChangedOnDisk(stateOfProject(workspace)) : std::vector<Path>();
    if (files.empty()) {
        return nullptr;
    }
    const std::string others = files.size() > 1 ? " and " + counted(std::ssize(files) - 1, "more file") : "";
    return std::make_unique<ProjectQuestion>("Replace another program's changes?",
                                             fmt::format("Another program has changed {}{}. Saving replaces "
                                                         "its changes. To keep both, cancel, and save a copy "
                                                         "of the project with File → Save as.",
                                                         files[0].filename().string(), others),
                                             "Replace", Call("file.save"), std::move(continuation));
}

} // namespace scarp
