#include "core/editor/document/recovery.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

class RecoveryDialog final : public Dialog {
public:
    explicit RecoveryDialog(std::vector<RecoveryFile> found)
        : Dialog("Recover unsaved work?", 480), found_(std::move(found)) {}

private:
    void showContents(Workspace& workspace) override {
        wrappedText("Scarp did not close properly, and kept this work. Cancel leaves it for the next start.",
                    theme::faint);
        for (int i = 0; i < std::ssize(found_); ++i) {
            const Path& file = found_[i].path.empty() ? found_[i].source : found_[i].path;
            if (listRow(i,
                        fmt::format("{}  ·  {}", found_[i].time,
                                    file.empty() ? "Untitled" : file.filename().string()),
                        i == selected_)) {
                selected_ = i;
                warned_ = false;
            }
            tooltip(file.string());
        }
        ImGui::Spacing();
        const bool recover = showButtons("Recover");
        ImGui::SameLine(px(18));
        if (textButton(warned_ ? "Really discard" : "Discard", {px(120), 0}) &&
            std::exchange(warned_, !warned_)) {
            discardRecoveryFile(found_[selected_].file);
            found_.erase(found_.begin() + std::exchange(selected_, 0));
        }
        if (found_.empty()) {
            close();
        } else if (recover) {
            attempt(workspace, {"file.recover", {{"path", found_[selected_].file.string()}}});
        }
    }

    std::vector<RecoveryFile> found_;
    int selected_ = 0;
    bool warned_ = false;
};

} // namespace

std::unique_ptr<Dialog> recoveryDialog(std::vector<RecoveryFile> found) {
    return found.empty() ? nullptr : std::make_unique<RecoveryDialog>(std::move(found));
}

} // namespace scarp
