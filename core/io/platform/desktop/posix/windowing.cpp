#include "core/io/platform/desktop/windowing.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <cstdlib>
#include <string_view>

namespace scarp {

bool startGlfw() {
#ifdef GLFW_PLATFORM_X11
    // From 3.4 on GLFW tries Wayland first, which complains on the terminal where there is none.
    if (std::getenv("DISPLAY") != nullptr && std::getenv("WAYLAND_DISPLAY") == nullptr) {
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    }
#endif
    if (glfwInit() == GLFW_FALSE) {
        return false;
    }
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Scarp");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "scarp");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "scarp"); // the name of scarp.desktop
#endif
    return true;
}

bool hasLogicalWindowSizes() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else // before 3.4 a GLFW is built for one or the other
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

} // namespace scarp
