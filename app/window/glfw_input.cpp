#include "app/window/glfw_input.h"

#include "core/io/text/unicode.h"
#include "ui/shell/workbench.h"

#include <GLFW/glfw3.h>

namespace scarp {
namespace {

using enum InputEvent::Kind;

void post(GLFWwindow* window, InputEvent event) {
    static_cast<Workbench*>(glfwGetWindowUserPointer(window))->post(std::move(event));
}

std::string keyName(int key, int scancode) {
    constexpr std::array<std::pair<int, const char*>, 16> names = {{
        {GLFW_KEY_SPACE, "Space"},
        {GLFW_KEY_ESCAPE, "Esc"},
        {GLFW_KEY_ENTER, "Enter"},
        {GLFW_KEY_KP_ENTER, "Enter"},
        {GLFW_KEY_TAB, "Tab"},
        {GLFW_KEY_BACKSPACE, "Backspace"},
        {GLFW_KEY_INSERT, "Insert"},
        {GLFW_KEY_DELETE, "Delete"},
        {GLFW_KEY_LEFT, "Left"},
        {GLFW_KEY_RIGHT, "Right"},
        {GLFW_KEY_UP, "Up"},
        {GLFW_KEY_DOWN, "Down"},
        {GLFW_KEY_PAGE_UP, "PageUp"},
        {GLFW_KEY_PAGE_DOWN, "PageDown"},
        {GLFW_KEY_HOME, "Home"},
        {GLFW_KEY_END, "End"},
    }};
    for (const auto& [code, name] : names) {
        if (code == key) {
            return name;
        }
    }
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) {
        return fmt::format("F{}", key - GLFW_KEY_F1 + 1);
    }
    // GLFW's codes are places on a US keyboard. They only stand in where the layout has no Latin letter.
    const char* printed = glfwGetKeyName(key, scancode);
    if (printed != nullptr && printed[0] > ' ' && printed[1] == '\0') {
        return {
            static_cast<char>(printed[0] >= 'a' && printed[0] <= 'z' ? printed[0] - 'a' + 'A' : printed[0])};
    }
    return key > ' ' && key < 127 ? std::string(1, static_cast<char>(key)) : "";
}

Modifiers modifiersOf(int bits) {
    return {(bits & GLFW_MOD_CONTROL) != 0, (bits & GLFW_MOD_SHIFT) != 0, (bits & GLFW_MOD_ALT) != 0};
}

void onKey(GLFWwindow* window, int key, int scancode, int action, int bits) {
    // X11 reports the modifiers as they were before the key.
    Modifiers modifiers = modifiersOf(bits);
    const bool down = action != GLFW_RELEASE;
    if (key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL) {
        modifiers.control = down;
    } else if (key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT) {
        modifiers.shift = down;
    } else if (key == GLFW_KEY_LEFT_ALT) {
        modifiers.alt = down;
    }
    post(window, {.kind = down ? KeyDown : KeyUp,
                  .text = keyName(key, scancode),
                  .modifiers = modifiers,
                  .repeat = action == GLFW_REPEAT});
}

void onMove(GLFWwindow* window, double x, double y) {
    Pixel size;
    Pixel framebuffer;
    glfwGetWindowSize(window, &size.x, &size.y);
    glfwGetFramebufferSize(window, &framebuffer.x, &framebuffer.y);
    if (size.x > 0 && size.y > 0) {
        // The pointer is in the middle of the screen pixel that it names.
        post(window,
             {.kind = Move, .at = {x * framebuffer.x / size.x + 0.5, y * framebuffer.y / size.y + 0.5}});
    }
}

void onButton(GLFWwindow* window, int button, int action, int bits) {
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
        post(window, {.kind = action == GLFW_PRESS ? Press : Release,
                      .button = static_cast<Button>(button),
                      .modifiers = modifiersOf(bits)});
    }
}

void onCharacter(GLFWwindow* window, unsigned character) {
    InputEvent event = {.kind = Text};
    appendUtf8(event.text, character);
    post(window, std::move(event));
}

} // namespace

void forwardEvents(GLFWwindow* window, Workbench& workbench) {
    glfwSetWindowUserPointer(window, &workbench);
    glfwSetKeyCallback(window, onKey);
    glfwSetCharCallback(window, onCharacter);
    glfwSetCursorPosCallback(window, onMove);
    glfwSetMouseButtonCallback(window, onButton);
    glfwSetScrollCallback(
        window, [](GLFWwindow* w, double, double notches) { post(w, {.kind = Wheel, .wheel = notches}); });
    glfwSetDropCallback(
        window, [](GLFWwindow* w, int, const char** paths) { post(w, {.kind = Drop, .text = paths[0]}); });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* w) { post(w, {.kind = Refresh}); });
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow* w, int, int) { post(w, {.kind = Refresh}); });
    glfwSetWindowContentScaleCallback(window,
                                      [](GLFWwindow* w, float, float) { post(w, {.kind = Refresh}); });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* w) { post(w, {.kind = Close}); });
    glfwSetWindowFocusCallback(
        window, [](GLFWwindow* w, int focused) { post(w, {.kind = focused != 0 ? Refresh : Unfocus}); });
    glfwSetCursorEnterCallback(
        window, [](GLFWwindow* w, int entered) { post(w, {.kind = entered != 0 ? Refresh : Leave}); });
}

} // namespace scarp
