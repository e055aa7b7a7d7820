#pragma once

#include "core/base/drawing/color.h"

#include <imgui.h>

/// Cool greys that step back behind the level, and one warm accent for whatever is selected.
namespace scarp::theme {

inline constexpr Color backdrop = rgb(0x101216); ///< round the level
inline constexpr Color bar = rgb(0x181b21);
inline constexpr Color panel = rgb(0x1e2229);
inline constexpr Color field = rgb(0x2a2f39);
inline constexpr Color hovered = rgb(0x363d4a);
inline constexpr Color line = rgb(0x303641);
inline constexpr Color text = rgb(0xe2e6ed);
inline constexpr Color faint = rgb(0x8f98a8);
inline constexpr Color accent = rgb(0xf2a541);
inline constexpr Color selected = rgb(0x4a3b26); ///< behind the selected item
inline constexpr Color good = rgb(0x63d69a);
inline constexpr Color bad = rgb(0xff7b72);

/// Sets colours and sizes for a display `scale` times as fine as an ordinary one. Not during a frame.
void apply(float scale);

/// A length on an ordinary display, in this one's whole pixels.
[[nodiscard]] float px(float length);

[[nodiscard]] inline ImU32 packed(Color color) {
    return IM_COL32(color.r, color.g, color.b, color.a);
}

[[nodiscard]] inline ImVec4 floats(Color color) {
    return ImGui::ColorConvertU32ToFloat4(packed(color));
}

} // namespace scarp::theme
