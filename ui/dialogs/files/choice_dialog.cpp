#include "ui/dialogs/files/choice_dialog.h"

#include "ui/dialogs/files/file_browser.h"

namespace scarp {
namespace {

class FileChoiceDialog final : public Dialog {
public:
    explicit FileChoiceDialog(FileChoice choice)
        : Dialog(choice.title, 620), choice_(std::move(choice)), browser_(choice_.start, choice_.extensions) {
    }

    [[nodiscard]] bool isWorking() const override { return browser_.isWorking(); }

private:
    void showContents(Workspace& workspace) override {
        const bool doubleClicked = browser_.show();
        if (showButtons(choice_.action, browser_.hasName()) || doubleClicked) {
            if (const std::optional<Path> path = browser_.accept()) {
                attempt(workspace, choice_.callFor(workspace, *path), choice_.continuation);
            }
        }
    }

    FileChoice choice_;
    FileBrowser browser_;
};

} // namespace

std::unique_ptr<Dialog> fileChoiceDialog(FileChoice choice) {
    return std::make_unique<FileChoiceDialog>(std::move(choice));
}

} // namespace scarp
