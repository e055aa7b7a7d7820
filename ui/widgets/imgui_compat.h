#pragma once

#include "core/base/drawing/color.h"
#include "ui/input/input.h"

#include <imgui.h>

#include <bit>
#include <optional>

// All that differs between Dear ImGui 1.86 and later versions, and all that needs its internal header.

namespace scarp::compat {

void setUpKeys();

/// Old versions sample input once a frame, so give them at most one press or release in each.
void feed(const InputEvent& event);

/// Whether ImGui itself has a use for a key.
[[nodiscard]] bool knowsKey(std::string_view name);
[[nodiscard]] bool keyPressed(std::string_view name);

/// Call after replacing the fonts.
void fontsChanged();

/// Lets widgets that come later lie on top of the one that `widget` submits.
template <class Widget>
auto overlappable(const Widget& widget) {
#if IMGUI_VERSION_NUM >= 18970
    ImGui::SetNextItemAllowOverlap();
    return widget();
#else
    const auto result = widget();
    ImGui::SetItemAllowOverlap();
    return result;
#endif
}

/// A row of a list that fills the line, and has buttons on top. It can be dragged.
bool rowUnderButtons(bool selected, float height);

/// Whether a text field has the keyboard. ImGuiIO::WantTextInput says so a frame late.
[[nodiscard]] bool isTyping();

void setClipboard(const char* (*get)(), void (*set)(const char*));

/// How long the pointer has been on the widget that it is on.
[[nodiscard]] float hoverSeconds();

/// Ends the editing of a text field.
void dropFocus();
/// Lets go of the widget that the pointer holds, so that its release drops nothing.
void cancelDrag();
void closePopups();

/// Those that were opened from the current window, which stays.
void closePopupsAbove();

[[nodiscard]] inline ImTextureID textureId(unsigned name) {
    return std::bit_cast<ImTextureID>(std::uint64_t{name}); // a pointer in some versions, a number in others
}

} // namespace scarp::compat
