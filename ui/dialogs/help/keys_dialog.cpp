#include "core/editor/icons.h"
#include "ui/dialogs/dialogs.h"
#include "ui/panels/properties/target_list.h"
#include "ui/widgets/widgets.h"

#include <fmt/format.h>

namespace scarp {
namespace {

constexpr auto fixedControls = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Build", "Left button"},
    {"Dig, or open an object's menu", "Right button"},
    {"Line from the last stroke", "Shift+click"},
    {"Pick a material", "Alt+click"},
    {"One member of a group", "Ctrl+click"},
    {"Pan", "Middle or Space+drag"},
    {"Zoom", "Wheel"},
    {"End a polygon or path", "Enter"},
    {"Cancel, or stop playing", "Esc"},
    {"In play: walk and jump", "Arrows"},
    {"Inside: turn", "Mouse"},
    {"Inside: dig", "Click"},
    {"Inside: map, depth view", "M, V"},
});

std::string nameInKeyList(const Command& command) {
    return fmt::format("{}{}", command.takesKeyInPlay ? "In play: " : "", command.name());
}

/// Lists the keys, and lets the user change them.
class KeysDialog final : public Dialog {
public:
    KeysDialog() : Dialog("Keys", 900) {
        for (const Command& command : commands()) {
            if (canRebind(command)) {
                commands_.push_back(&command);
            }
        }
        // The tools come first, then all else that has a key.
        std::ranges::stable_sort(commands_, {}, [](const Command* command) {
            return std::pair(std::ranges::count(toolTable(), command->id, &Tool::id) == 0,
                             command->keys.empty());
        });
    }

    [[nodiscard]] bool wantsKey() const override { return waiting_ != nullptr; }

    void takeKey(Workspace& workspace, std::string_view key) override {
        const Command& command = *std::exchange(waiting_, nullptr);
        if (key == "Esc") {
            return;
        }
        const Result<const Command*> loser = bindKey(workspace.preferences, command, key);
        if (!loser) {
            error = loser.error().message;
        } else if (*loser != nullptr) {
            note_ = fmt::format("{} was the key of “{}”.", key, (*loser)->name());
        }
    }

private:
    void showRow(Preferences& preferences, const Command& command, const std::string& keys) {
        const std::string name = nameInKeyList(command);
        const float side = ImGui::GetFrameHeight();
        const float button = px(150);
        const float left = ImGui::GetContentRegionAvail().x - button - 2 * side - px(8);
        ImGui::AlignTextToFramePadding();
        text(fitted(name, left - px(8)));
        ImGui::SameLine(left);
        const bool waits = waiting_ == &command;
        ImGui::PushStyleColor(ImGuiCol_Button, theme::packed(waits ? theme::selected : theme::field));
        if (ImGui::Button("##key", {button, 0})) {
            waiting_ = waits ? nullptr : &command;
            error.clear();
            note_.clear();
        }
        ImGui::PopStyleColor();
        labelLastItem("The key of " + name);
        textOnItem(px(8), waits ? "Press a key…" : keys, waits ? theme::text : theme::accent);

        ImGui::SameLine(0, px(4));
        ImGui::BeginDisabled(keys.empty());
        if (iconButton(icon::close, "No key for " + name)) {
            (void)bindKey(preferences, command, "");
        }
        ImGui::EndDisabled();
        if (keysOf(preferences, command) != command.keys) {
            ImGui::SameLine(0, 0);
            if (iconButton(icon::revert, "The default key for " + name)) {
                resetKeys(preferences, command);
            }
        }
    }

    void showCommands(Preferences& preferences) {
        const std::string wanted = lowerCase(search_);
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(2)});
        for (const Command* command : commands_) {
            const std::string keys = fmt::format("{}", fmt::join(keysOf(preferences, *command), "   "));
            if (matchesSearch(nameInKeyList(*command), wanted) || matchesSearch(keys, wanted)) {
                ImGui::PushID(command);
                showRow(preferences, *command, keys);
                ImGui::PopID();
            }
        }
        ImGui::PopStyleVar();
    }

    void showContents(Workspace& workspace) override {
        const float height = std::min(px(470), ImGui::GetIO().DisplaySize.y * 0.62F);
        ImGui::BeginChild("commands", {ImGui::GetContentRegionAvail().x * 0.6F, height});
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        searchField("Search by name or key", search_);
        ImGui::BeginChild("rows");
        showCommands(workspace.preferences);
        ImGui::EndChild();
        ImGui::EndChild();

        ImGui::SameLine(0, px(20));
        ImGui::BeginChild("fixed", {0, height});
        heading("The mouse, and keys that stay");
        for (const auto& [action, control] : fixedControls) {
            text(action);
            ImGui::SameLine();
            rightText(control, theme::accent);
        }
        ImGui::EndChild();

        text(note_.empty() ? "Click a key to change it." : note_,
             note_.empty() ? theme::faint : theme::accent);
        ImGui::BeginDisabled(workspace.preferences.keys.empty());
        if (textButton("Reset all keys")) {
            workspace.preferences.keys.clear();
            note_.clear();
        }
        ImGui::EndDisabled();
        if (error.empty()) {
            ImGui::SameLine();
        }
        showButtons(nullptr);
    }

    std::vector<const Command*> commands_;
    const Command* waiting_ = nullptr; // for its new key
    std::string search_;
    std::string note_;
};

} // namespace

std::unique_ptr<Dialog> keysDialog() {
    return std::make_unique<KeysDialog>();
}

} // namespace scarp
