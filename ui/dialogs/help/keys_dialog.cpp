#include "ui/dialogs/dialogs.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

class KeysDialog final : public Dialog {
public:
    KeysDialog() : Dialog("Keys", 1180) {
        for (const Command& command : commands()) {
            if (!command.keys.empty() && !command.id.starts_with("toy.")) {
                rows_.emplace_back(command.label, command.keys.front());
            }
        }
    }

private:
    void showContents(Workspace& /*workspace*/) override {
        const std::size_t columns =
            std::clamp(static_cast<int>(ImGui::GetContentRegionAvail().x / px(270)), 1, 4);
        const std::size_t height = (rows_.size() + columns - 1) / columns;
        ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(14), px(3)});
        if (ImGui::BeginTable("keys", static_cast<int>(columns),
                              ImGuiTableFlags_BordersInnerV | ImGuiTableFlags_SizingStretchSame)) {
            for (std::size_t cell = 0; cell < height * columns; ++cell) {
                ImGui::TableNextColumn();
                if (const std::size_t index = cell % columns * height + cell / columns;
                    index < rows_.size()) {
                    text(rows_[index].first);
                    ImGui::SameLine();
                    rightText(rows_[index].second, theme::accent);
                }
            }
            ImGui::EndTable();
        }
        ImGui::PopStyleVar();
        showButtons(nullptr);
    }

    std::vector<std::pair<std::string_view, std::string_view>> rows_ = {
        {"Build", "Left button"},
        {"Dig", "Right button"},
        {"Line from the last stroke", "Shift+click"},
        {"Pick a material", "Alt+click"},
        {"One member of a group", "Ctrl+click"},
        {"Pan", "Middle or Space+drag"},
        {"Zoom", "Wheel"},
        {"In play: walk", "A, D, arrows"},
        {"In play: jump", "Space, W"},
        {"In play: drop down", "S"},
        {"In play: pick a toy", "1 to 9"},
        {"In play: stop", "Esc"},
        {"Inside: walk, turn", "WASD, mouse"},
        {"Inside: dig", "Click"},
        {"Inside: map, depth view", "M, V"}};
};

} // namespace

std::unique_ptr<Dialog> keysDialog() {
    return std::make_unique<KeysDialog>();
}

} // namespace scarp
