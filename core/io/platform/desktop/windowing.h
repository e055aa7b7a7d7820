#pragma once

// What a GLFW window needs on each system.

namespace scarp {

/// In place of glfwInit(). It also sets the hints by which the desktop knows the program's windows.
[[nodiscard]] bool startGlfw();

/// Whether GLFW takes a window's size before the display's scale, as on Wayland, and not in pixels. Its work
/// areas are in pixels even then.
[[nodiscard]] bool hasLogicalWindowSizes();

} // namespace scarp
