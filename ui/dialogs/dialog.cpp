#include "ui/dialogs/dialog.h"

#include "ui/dialogs/dialogs.h"
#include "ui/widgets/imgui_compat.h"
#include "ui/widgets/widgets.h"

namespace scarp {

bool Dialog::show(Workspace& workspace, std::unique_ptr<Dialog>& next) {
    const std::string id = "dialog " + title_;
    if (!ImGui::IsPopupOpen(id.c_str())) {
        ImGui::OpenPopup(id.c_str());
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float width = std::min(px(width_), screen.x);
    ImGui::SetNextWindowPos({std::floor(screen.x / 2), std::floor(screen.y * 0.47F)}, ImGuiCond_Always,
                            {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y * 0.94F});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(18), px(16)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
    const bool open = ImGui::BeginPopupModal(id.c_str(), nullptr,
                                             ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                                                 ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar(2);
    if (open) {
        strongText(title_);
        ImGui::Spacing();
        hadPopup_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
        showContents(workspace);
        if (compat::keyPressed("Esc")) {
            compat::closePopupsAbove();
        }
        ++framesShown_;
        if (closed_) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
    next = std::move(next_);
    return closed_;
}

bool Dialog::showButtons(const char* action, bool enabled) {
    if (!error.empty()) {
        wrappedText(error, theme::bad);
    }
    // Keys belong to a list that has dropped down, and the key that opened the dialog is not an answer to it.
    const bool listening =
        framesShown_ > 0 && !hadPopup_ && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    const float width = px(96);
    const float both = action != nullptr ? 2 * width + ImGui::GetStyle().ItemSpacing.x : width;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - both, 0.0F));
    if (textButton(action != nullptr ? "Cancel" : "Close", {width, 0}) ||
        (listening && compat::keyPressed("Esc"))) {
        close();
    }
    if (action == nullptr) {
        return false;
    }
    ImGui::SameLine();
    ImGui::BeginDisabled(!enabled);
    const bool clicked = primaryButton(action, width);
    ImGui::EndDisabled();
    return enabled && (clicked || (listening && compat::keyPressed("Enter")));
}

void Dialog::attempt(Workspace& workspace, const Call& call, const Continuation& continuation) {
    Result<std::unique_ptr<Dialog>> next = launch(workspace, call, continuation);
    error = next ? "" : next.error().message;
    if (next) {
        close(std::move(*next));
    }
}

void Dialog::close(std::unique_ptr<Dialog> next) {
    closed_ = true;
    next_ = std::move(next);
}

void Dialog::setSubject(std::vector<Path> files) {
    if (files != subject_) {
        subject_ = std::move(files);
        error.clear();
    }
}

} // namespace scarp
