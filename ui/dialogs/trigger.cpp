#include "core/editor/project/project.h"
#include "core/editor/tools/tile_tools.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/files/project_dialogs.h"
#include "ui/dialogs/objects/object_dialogs.h"

namespace scarp {
namespace {

/// The commands whose dialogs need nothing else first.
constexpr auto plainDialogs =
    std::to_array<std::pair<std::string_view, std::unique_ptr<Dialog> (*)(const Workspace&)>>({
        {"play.replay", replayDialog},
        {"file.export", exportDialog},
        {"level.resize", resizeDialog},
        {"project.newLevel", newLevelDialog},
        {"project.add", addLevelDialog},
        {"project.duplicate", duplicateLevelDialog},
        {"project.rename", renameLevelDialog},
        {"project.remove", removeLevelDialog},
        {"project.export", projectExportDialog},
    });

Continuation thenRun(Call call) {
    return [call = std::move(call)](Workspace& workspace) { return launchOrNotify(workspace, call); };
}

} // namespace

std::unique_ptr<Dialog> launchOrNotify(Workspace& workspace, const Call& call) {
    Result<std::unique_ptr<Dialog>> next = launch(workspace, call);
    if (!next) {
        workspace.notify(next.error().message, Notice::Kind::Failure);
        return nullptr;
    }
    return std::move(*next);
}

std::unique_ptr<Dialog> trigger(Workspace& workspace, std::string_view id) {
    commitAdjustment(workspace);
    if (!commandNamed(id).isAvailable(workspace)) {
        return nullptr;
    }
    if (std::unique_ptr<Dialog> dialog = objectDialog(workspace, id)) {
        return dialog;
    }
    if (id == "file.new") {
        return afterSavingWork(workspace, [](Workspace&) { return newDialog(); });
    }
    if (id == "file.samples") {
        return afterSavingWork(workspace, [](Workspace&) { return galleryDialog(); });
    }
    if (id == "file.open" || id == "file.import") {
        return afterSavingWork(workspace, id == "file.open" ? openDialog : importDialog);
    }
    if (id == "copyImage") {
        return imageDialog(workspace, "Choose an image to stamp", {"copyImage"});
    }
    if (id == "tool.tip") {
        return imageDialog(workspace, "Choose an image for the brush's shape", {"tool.tip"});
    }
    for (const MaterialImage& image : materialImages) {
        if (id == fmt::format("material.{}", image.name)) {
            return imageDialog(workspace, std::string(commandNamed(id).name()).c_str(),
                               {"material.set", {{"material", workspace.activeMaterial().id}}}, image.name);
        }
    }
    if (id == "tileset.new" || id == "tileset.image") {
        return tilesetDialog(
            workspace, id == "tileset.new" ? "" : shownTileset(workspace.tools.pen, workspace.level())->id);
    }
    if (id == "tiles.toPixels" || id == "tiles.retile") {
        return launchOrNotify(workspace, {std::string(id), {{"layer", workspace.activeLayer().id}}});
    }
    for (const auto& [command, dialogFor] : plainDialogs) {
        if (id == command) {
            return dialogFor(workspace);
        }
    }
    if (id == "help.about") {
        return aboutDialog();
    }
    if (id == "help.keys") {
        return keysDialog();
    }
    if (id == "help.palette") {
        return paletteDialog();
    }
    if (id == "file.quit") {
        return afterSavingWork(workspace, thenRun({"file.quit"}));
    }
    if (id == "file.saveAs" || id == "file.saveTrace" || id == "file.savePlay" || id == "project.new") {
        return writeDialog(workspace, id);
    }
    if (std::unique_ptr<Dialog> question = id == "file.save" ? questionBeforeSaving(workspace) : nullptr) {
        return question;
    }
    return launchOrNotify(workspace, {std::string(id)});
}

std::unique_ptr<Dialog> openFile(Workspace& workspace, const Path& path) {
    for (std::size_t i = 0; workspace.project && !workspace.play && i < workspace.project->levels.size();
         ++i) {
        if (const Document* document = documentOf(workspace, i);
            document != nullptr && isSameFile(document->file.path, path)) {
            return launchOrNotify(
                workspace, {"project.switch", {{"level", workspace.project->levels[i].listed.name()}}});
        }
    }
    return afterSavingWork(workspace, thenRun({"file.open", {{"path", path.string()}}}));
}

} // namespace scarp
