#include "core/io/platform/desktop/headless.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace scarp {

Result<HeadlessContext> makeHeadlessContext(LoadGl load) {
    if (glfwInit() == GLFW_TRUE) {
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        GLFWwindow* window = glfwCreateWindow(16, 16, "Scarp", nullptr, nullptr);
        // GLFW stays started: ending it unloads system libraries, in which Wine may still have threads.
        const HeadlessContext owner(window, glfwDestroyWindow);
        glfwMakeContextCurrent(window);
        if (window != nullptr && load(glfwGetProcAddress)) {
            return owner;
        }
    }
    return fail("no graphics driver here offers OpenGL 4.5");
}

} // namespace scarp
