#include "ui/dialogs/dialogs.h"
#include "ui/fields.h"

namespace scarp {
namespace {

class NewDialog final : public Dialog {
public:
    NewDialog() : Dialog("New level", 380) {}

private:
    void showContents(Editor& editor) override {
        formLabel("Width");
        ImGui::InputInt("##width", &layout_.width, 0);
        formLabel("Height");
        ImGui::InputInt("##height", &layout_.height, 0);
        formLabel("Chunk size");
        ImGui::InputInt("##chunkSize", &layout_.chunkSize, 0);
        ImGui::Spacing();
        const Call call = {
            "file.new",
            {{"width", layout_.width}, {"height", layout_.height}, {"chunkSize", layout_.chunkSize}}};
        if (showButtons("Create") && attempt(editor, call)) {
            close();
        }
    }

    Layout layout_ = {2048, 1024};
};

} // namespace

std::unique_ptr<Dialog> newDialog() {
    return std::make_unique<NewDialog>();
}

} // namespace scarp
