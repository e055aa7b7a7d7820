#include "ui/input/input_router.h"

#include "core/editor/key_bindings.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/objects/object_dialogs.h"
#include "ui/widgets/imgui_compat.h"

namespace scarp {
namespace {

using enum InputEvent::Kind;

bool isPopupOpen() {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

/// Whether the pointer belongs to Dear ImGui, wherever it is.
bool isCovered(bool dialogOpen) {
    return dialogOpen || isPopupOpen() ||
           (ImGui::IsAnyItemActive() && !ImGui::GetIO().WantTextInput &&
            ImGui::IsMouseDown(ImGuiMouseButton_Left));
}

std::string chordOf(const InputEvent& event) {
    const Modifiers held = event.modifiers;
    return fmt::format("{}{}{}{}", held.control ? "Ctrl+" : "", held.alt ? "Alt+" : "",
                       held.shift ? "Shift+" : "", event.text);
}

/// In play a key that worked a moment ago may do nothing, and no greyed menu item is there to show it.
void explainIfRefusedInPlay(Workspace& workspace, const Command& command) {
    if (workspace.play && canRebind(command) && !command.isAvailable(workspace)) {
        workspace.notify(fmt::format("{}: {}", command.name(), command.whyDisabled(workspace)));
    }
}

} // namespace

const Command* InputRouter::shortcutFor(const Workspace& workspace, const InputEvent& event) {
    const Command* command = nullptr;
    if (event.kind == KeyDown) {
        command = commandForKey(workspace, chordOf(event));
        keyWasShortcut_ = command != nullptr;
        // Holding a key repeats a step, such as undo or a size, but not a switch or a save.
        if (command != nullptr && event.repeat &&
            (command->isOn || command->id.starts_with("file.") || command->id == "tool.blast" ||
             command->id == "play.restart")) {
            return nullptr;
        }
    } else if (event.kind == Text && !keyWasShortcut_ && (event.text < "A" || event.text > "Z")) {
        command = commandForKey(workspace, event.text); // on many layouts a bracket takes a modifier
    }
    const bool forField = compat::isTyping() && command != nullptr && !command->id.starts_with("file.");
    // Moving the view under a drag would draw a line to wherever the pointer then is.
    const bool upsetsDrag = viewport_.isDragging() && command != nullptr && command->id.starts_with("view.");
    return forField || upsetsDrag ? nullptr : command;
}

bool InputRouter::route(Workspace& workspace, std::unique_ptr<Dialog>& dialog) {
    if (framesToWait_ > 0) {
        --framesToWait_;
        return false;
    }
    const bool any = !queue_.empty();
    for (bool moved = false, typed = false; !queue_.empty();) {
        const bool covered = isCovered(dialog != nullptr);
        const InputEvent::Kind kind = queue_.front().kind;
        const bool isButton = kind == Press || kind == Release;
        const bool forViewport = viewport_.isDragging() || (!covered && viewport_.isOver(workspace));
        const bool isKey = (kind == KeyDown || kind == KeyUp) && compat::knowsKey(queue_.front().text);
        // A widget has to be hovered before it is pressed, and to get its text before a key that ends it.
        if ((isButton && moved && !forViewport) || ((isKey || isButton) && typed)) {
            break;
        }
        const InputEvent event = std::move(queue_.front());
        queue_.pop_front();
        moved = moved || kind == Move;
        typed = typed || kind == Text;
        if (dialog && dialog->wantsKey() && kind == KeyDown && !event.text.empty() && !event.repeat) {
            dialog->takeKey(workspace, chordOf(event));
            break;
        }
        compat::feed(event);
        if (playKeys_.handle(workspace, event, covered || compat::isTyping())) {
            keyWasShortcut_ = true;
            continue;
        }
        viewport_.handle(workspace, event, covered || (kind == KeyDown && compat::isTyping()));

        if (!dialog) {
            if (kind == Close) {
                dialog = trigger(workspace, "file.quit");
            } else if (kind == Drop) {
                dialog = droppedFileDialog(workspace, event.text);
            } else if (kind == KeyDown && event.text == "Esc" && isPopupOpen()) {
                compat::closePopups();
            } else if (kind == KeyDown && event.text == "Esc" && covered) {
                compat::cancelDrag();
            } else if (const Command* command = covered ? nullptr : shortcutFor(workspace, event)) {
                compat::dropFocus();
                explainIfRefusedInPlay(workspace, *command);
                dialog = trigger(workspace, command->id);
            }
            if (dialog) {
                waitForDialog();
                break;
            }
        }
        if (isButton || isKey) {
            break;
        }
    }
    return any;
}

void InputRouter::refresh(Workspace& workspace, bool dialogOpen, double seconds) {
    viewport_.refresh(workspace, isCovered(dialogOpen));
    playKeys_.advance(workspace, seconds);
}

} // namespace scarp
