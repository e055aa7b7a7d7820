#pragma once

struct GLFWwindow;

namespace scarp {

class Workbench;

/// From now on, posts the window's events to `workbench`, in order and in framebuffer pixels.
void forwardEvents(GLFWwindow* window, Workbench& workbench);

} // namespace scarp
