#include "core/editor/play/play_mode.h"
#include "core/editor/project/project.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/files/project_dialogs.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

class UnsavedDialog final : public Dialog {
public:
    explicit UnsavedDialog(Continuation continuation)
        : Dialog("Save your changes?", 420), continuation_(std::move(continuation)) {}

private:
    void showContents(Workspace& workspace) override {
        const std::string name =
            workspace.project ? workspace.project->path.filename().string() : workspace.document.file.name();
        wrappedText(fmt::format("{} has changes that are not saved.", name));
        ImGui::Spacing();
        const bool save = showButtons("Save");
        ImGui::SameLine(px(18));
        const bool discard = textButton("Don't save", {px(96), 0});
        if (std::unique_ptr<Dialog> question =
                save ? questionBeforeSaving(workspace, continuation_) : nullptr) {
            close(std::move(question));
        } else if (save) {
            attempt(workspace, {"file.save"}, continuation_);
        } else if (discard) {
            close(continuation_(workspace));
        }
    }

    Continuation continuation_;
};

class PlayEditsDialog final : public Dialog {
public:
    explicit PlayEditsDialog(Continuation continuation)
        : Dialog("Keep your edits?", 420), continuation_(std::move(continuation)) {}

private:
    void showContents(Workspace& workspace) override {
        wrappedText("You have edited the copy that is in play. Keeping the edits keeps its damage too.");
        ImGui::Spacing();
        const bool keep = showButtons("Keep");
        ImGui::SameLine(px(18));
        const bool discard = textButton("Don't keep", {px(96), 0});
        if (keep) {
            runOrNotify(workspace, {"play.keep"});
        }
        if (keep || discard) {
            stopPlay(workspace);
            close(afterSavingWork(workspace, continuation_));
        }
    }

    Continuation continuation_;
};

} // namespace

std::unique_ptr<Dialog> questionBeforeSaving(const Workspace& workspace, Continuation continuation) {
    if (workspace.project && workspace.project->isUntitled()) {
        return writeDialog(workspace, "file.saveAs", std::move(continuation));
    }
    if (workspace.project) {
        return changedFilesDialog(workspace, std::move(continuation));
    }
    return workspace.document.file.needsSaveDialog()
               ? writeDialog(workspace, "file.save", std::move(continuation))
               : nullptr;
}

std::unique_ptr<Dialog> afterSavingWork(Workspace& workspace, Continuation continuation) {
    commitAdjustment(workspace);
    if (hasEditsInPlay(workspace)) {
        return std::make_unique<PlayEditsDialog>(std::move(continuation));
    }
    if (hasUnsavedWork(workspace)) {
        return std::make_unique<UnsavedDialog>(std::move(continuation));
    }
    return continuation(workspace);
}

} // namespace scarp
