#include "core/base/text.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/imgui_compat.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

class PaletteDialog final : public Dialog {
public:
    PaletteDialog() : Dialog("Command palette", 480) {}

private:
    /// Those whose label begins with the search come first.
    [[nodiscard]] std::vector<const Command*> matches(const Workspace& workspace) const {
        const std::string wanted = lowerCase(search_);
        std::vector<const Command*> found;
        for (const Command& command : commands()) {
            const std::string words = lowerCase(fmt::format("{} {}", command.label, command.id));
            if (command.id != "help.palette" && command.canBeTriggered() && command.isAvailable(workspace) &&
                words.find(wanted) != std::string::npos) {
                found.push_back(&command);
            }
        }
        std::stable_partition(found.begin(), found.end(), [&](const Command* command) {
            return lowerCase(command->label).starts_with(wanted);
        });
        return found;
    }

    void showContents(Workspace& workspace) override {
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(-FLT_MIN);
        const bool typed = textField("##search", search_, "Type to search");
        const std::vector<const Command*> found = matches(workspace);
        const int step = (compat::keyPressed("Down") ? 1 : 0) - (compat::keyPressed("Up") ? 1 : 0);
        selected_ = typed ? 0 : std::max(std::min(selected_ + step, static_cast<int>(found.size()) - 1), 0);

        bool clicked = false;
        ImGui::BeginChild("commands", {0, std::min(px(280), ImGui::GetIO().DisplaySize.y * 0.45F)});
        ImGui::Dummy({0, 0});
        for (int i = 0; i < std::ssize(found); ++i) {
            if (listRow(i, found[i]->label, i == selected_)) {
                selected_ = i;
                clicked = true;
            }
            if (const std::string key(keyOf(workspace, found[i]->id)); !key.empty()) {
                textOnItem(ImGui::GetItemRectSize().x - ImGui::CalcTextSize(key.c_str()).x - px(14), key,
                           theme::faint);
            }
            if (i == selected_ && (step != 0 || typed)) {
                ImGui::SetScrollHereY();
            }
        }
        if (found.empty()) {
            wrappedText("No command has that in its name. Settings such as water, gravity and borders are "
                        "under Level → Level settings.",
                        theme::faint);
        }
        ImGui::EndChild();
        if (showButtons("Run", !found.empty()) || clicked) {
            close(trigger(workspace, found[selected_]->id));
        }
    }

    std::string search_;
    int selected_ = 0;
};

} // namespace

std::unique_ptr<Dialog> paletteDialog() {
    return std::make_unique<PaletteDialog>();
}

} // namespace scarp
