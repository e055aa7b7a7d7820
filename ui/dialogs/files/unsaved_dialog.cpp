#include "ui/dialogs/dialogs.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

class UnsavedDialog final : public Dialog {
public:
    explicit UnsavedDialog(Sequel sequel) : Dialog("Save your changes?", 420), sequel_(std::move(sequel)) {}

private:
    void showContents(Editor& editor) override {
        wrappedText(fmt::format("{} has changes that are not saved.", editor.document.name()));
        ImGui::Spacing();
        const bool save = showButtons("Save");
        ImGui::SameLine(px(18));
        const bool discard = ImGui::Button("Don't save", {px(96), 0});
        if (save && editor.document.needsSaveDialog()) {
            close(writeDialog(editor, "file.save", sequel_));
        } else if (save) {
            attempt(editor, {"file.save"}, sequel_);
        } else if (discard) {
            close(sequel_(editor));
        }
    }

    Sequel sequel_;
};

} // namespace

std::unique_ptr<Dialog> afterSavingWork(Editor& editor, Sequel sequel) {
    settle(editor);
    return editor.document.hasUnsavedWork() ? std::make_unique<UnsavedDialog>(std::move(sequel))
                                            : sequel(editor);
}

} // namespace scarp
