#include "ui/dialogs/dialogs.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

class UnsavedDialog final : public Dialog {
public:
    explicit UnsavedDialog(Continuation continuation)
        : Dialog("Save your changes?", 420), continuation_(std::move(continuation)) {}

private:
    void showContents(Editor& editor) override {
        wrappedText(fmt::format("{} has changes that are not saved.", editor.document.name()));
        ImGui::Spacing();
        const bool save = showButtons("Save");
        ImGui::SameLine(px(18));
        const bool discard = ImGui::Button("Don't save", {px(96), 0});
        if (save && editor.document.needsSaveDialog()) {
            close(writeDialog(editor, "file.save", continuation_));
        } else if (save) {
            attempt(editor, {"file.save"}, continuation_);
        } else if (discard) {
            close(continuation_(editor));
        }
    }

    Continuation continuation_;
};

} // namespace

std::unique_ptr<Dialog> afterSavingWork(Editor& editor, Continuation continuation) {
    commitAdjustment(editor);
    return editor.document.hasUnsavedWork() ? std::make_unique<UnsavedDialog>(std::move(continuation))
                                            : continuation(editor);
}

} // namespace scarp
