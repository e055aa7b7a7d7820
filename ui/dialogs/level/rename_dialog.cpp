#include "ui/dialogs/dialogs.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

class RenameDialog final : public Dialog {
public:
    RenameDialog(Call call, std::string name)
        : Dialog("Rename the " + (call.id == "autotile.set" ? "terrain" : call.arguments[0].key), 380),
          call_(std::move(call)), name_(std::move(name)) {}

private:
    void showContents(Workspace& workspace) override {
        nameField(name_);
        if (showButtons("Rename", name_.find_first_not_of(' ') != std::string::npos)) {
            attempt(workspace, withArgument(call_, "name", name_));
        }
    }

    Call call_;
    std::string name_;
};

} // namespace

std::unique_ptr<Dialog> renameDialog(Call call, std::string name) {
    return std::make_unique<RenameDialog>(std::move(call), std::move(name));
}

} // namespace scarp
