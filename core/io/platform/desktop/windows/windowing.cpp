#include "core/io/platform/desktop/windowing.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace scarp {

bool startGlfw() {
    return glfwInit() == GLFW_TRUE; // it finds the icon in scarp.rc by itself
}

bool hasLogicalWindowSizes() {
    return false;
}

} // namespace scarp
