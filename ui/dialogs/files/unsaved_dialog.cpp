#include "ui/dialogs/dialogs.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

class UnsavedDialog final : public Dialog {
public:
    explicit UnsavedDialog(Continuation continuation)
        : Dialog("Save your changes?", 420), continuation_(std::move(continuation)) {}

private:
    void showContents(Workspace& workspace) override {
        wrappedText(fmt::format("{} has changes that are not saved.", workspace.document.file.name()));
        ImGui::Spacing();
        const bool save = showButtons("Save");
        ImGui::SameLine(px(18));
        const bool discard = textButton("Don't save", {px(96), 0});
        if (save && workspace.document.file.needsSaveDialog()) {
            close(writeDialog(workspace, "file.save", continuation_));
        } else if (save) {
            attempt(workspace, {"file.save"}, continuation_);
        } else if (discard) {
            close(continuation_(workspace));
        }
    }

    Continuation continuation_;
};

} // namespace

std::unique_ptr<Dialog> afterSavingWork(Workspace& workspace, Continuation continuation) {
    commitAdjustment(workspace);
    if (workspace.document.hasUnsavedWork()) {
        return std::make_unique<UnsavedDialog>(std::move(continuation));
    }
    return continuation(workspace);
}

} // namespace scarp
