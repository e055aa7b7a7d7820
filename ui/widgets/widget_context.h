#pragma once

#include "core/io/platform/file.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fonts.h"

#include <imgui.h>
#include <vector>

namespace scarp {

/// What widgets need besides the current Dear ImGui context, to which it is attached while it lives.
struct WidgetContext {
    Fonts fonts;
    Path imageFolder;              ///< of the last image that was chosen in a file browser
    std::vector<Control> controls; ///< those of this frame that are in sight
    std::pair<ImGuiID, std::string>
        typing;               ///< the field of enteredText() that is being typed in, and its text
    bool isScrolling = false; ///< a list is, in this frame, and needs another even without input

    WidgetContext() { ImGui::GetIO().UserData = this; }
    ~WidgetContext() { ImGui::GetIO().UserData = nullptr; }
    WidgetContext(const WidgetContext&) = delete;
    WidgetContext& operator=(const WidgetContext&) = delete;

    [[nodiscard]] static WidgetContext& current() {
        return *static_cast<WidgetContext*>(ImGui::GetIO().UserData);
    }
};

} // namespace scarp
