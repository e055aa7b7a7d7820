#include "ui/dialogs/dialogs.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

class NameDialog final : public Dialog {
public:
    NameDialog(std::string title, Call call, std::string name, const char* action, std::string_view note)
        : Dialog(std::move(title), 400), call_(std::move(call)), name_(std::move(name)), action_(action),
          note_(note) {}

private:
    void showContents(Workspace& workspace) override {
        nameField(name_);
        if (!note_.empty()) {
            wrappedText(note_, theme::faint);
        }
        if (showButtons(action_, name_.find_first_not_of(' ') != std::string::npos)) {
            attempt(workspace, withArgument(call_, "name", name_));
        }
    }

    Call call_;
    std::string name_;
    const char* action_;
    std::string note_;
};

} // namespace

std::unique_ptr<Dialog> nameDialog(std::string title, Call call, std::string name, const char* action,
                                   std::string_view note) {
    return std::make_unique<NameDialog>(std::move(title), std::move(call), std::move(name), action, note);
}

std::unique_ptr<Dialog> renameDialog(Call call, std::string name, std::string_view note) {
    std::string title = "Rename the " + (call.id == "autotile.set" ? "terrain" : call.arguments[0].key);
    return nameDialog(std::move(title), std::move(call), std::move(name), "Rename", note);
}

} // namespace scarp
