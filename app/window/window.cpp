#include "app/cli/subcommands.h"
#include "app/window/glfw_input.h"
#include "core/editor/document/recovery.h"
#include "core/editor/project/project_import.h"
#include "core/editor/project/project_opening.h"
#include "core/io/level_file/level_file.h"
#include "core/io/platform/desktop/windowing.h"
#include "core/io/platform/system.h"
#include "render/gl.h"
#include "ui/shell/samples.h"
#include "ui/shell/workbench.h"

#include <GLFW/glfw3.h>
#include <cstdlib>

namespace scarp {

namespace {

std::string glfwReason() {
    const char* reason = nullptr;
    glfwGetError(&reason);
    return reason != nullptr ? reason : "no reason given";
}

/// Starts GLFW, and on the way out ends it, which closes the window and frees the cursors.
struct Glfw {
    const bool started = startGlfw();

    Glfw() = default;
    ~Glfw() { glfwTerminate(); }
    Glfw(const Glfw&) = delete;
    Glfw& operator=(const Glfw&) = delete;
};

Result<GLFWwindow*> openWindow(std::optional<float> scale) {
    PixelRect room = {0, 0, 1280, 720};
    float monitorScale = 1;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.right, &room.bottom);
        glfwGetMonitorContentScale(monitor, &monitorScale, nullptr);
    }
    const float factor = scale.value_or(monitorScale);
    const float unit = hasLogicalWindowSizes() ? monitorScale : 1;
    const auto fitted = [&](float wanted, int most) {
        return static_cast<int>(std::min(wanted * factor, static_cast<float>(most)) / unit);
    };
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    GLFWwindow* window =
        glfwCreateWindow(fitted(1440, room.width()), fitted(860, room.height()), "Scarp", nullptr, nullptr);
    if (window == nullptr) {
        return fail("the editor needs OpenGL 4.5, which this display does not offer ({}).\n"
                    "These commands need neither a display nor OpenGL: {}. See scarp --help.",
                    glfwReason(), withoutOpenGl);
    }
    glfwSetWindowSizeLimits(window, 640, 400, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    SCARP_TRY(loadGl(glfwGetProcAddress));
    return window;
}

Display displayOf(GLFWwindow* window, std::optional<float> scale) {
    Display display;
    glfwGetFramebufferSize(window, &display.width, &display.height);
    glfwGetWindowContentScale(window, &display.scale, nullptr);
    display.scale = std::clamp(scale.value_or(display.scale), 0.5F, 4.0F);
    return display;
}

/// Sleeps until the workbench wants a frame. It also paces frames where the driver does not wait for the
/// display.
void waitForFrame(const Workbench& workbench, double earliest) {
    glfwPollEvents();
    for (;;) {
        const std::optional<double> wanted = workbench.nextFrame();
        if (!wanted) {
            glfwWaitEvents();
        } else if (const double left = std::max(*wanted, earliest) - glfwGetTime(); left > 0) {
            glfwWaitEventsTimeout(left);
        } else {
            return;
        }
    }
}

/// For scripts that drive the window: a line for each control, with the x and y of its middle and its label.
std::string formatControls(const Workbench& workbench) {
    std::string text;
    for (const auto& [label, area] : workbench.controls()) {
        text += fmt::format("{} {} {}\n", (area.left + area.right) / 2, (area.top + area.bottom) / 2,
                            formatLine(label));
    }
    if (const std::optional<Point> pointer = workbench.settledPointer()) {
        text += fmt::format("{} {} \"The pointer\"\n", toPixel(*pointer).x, toPixel(*pointer).y);
    }
    return text;
}

Path preferencesFile() {
    return stateFolder() / "arrangement.json";
}

void keepPreferences(const Preferences& preferences) {
    if (const Result<> saved = savePreferences(preferences, preferencesFile()); !saved) {
        fmt::print(stderr, "scarp: note: the layout and recent files were not kept: {}\n",
                   saved.error().message);
    }
}

void runFrames(GLFWwindow* window, Workspace& workspace, Workbench& workbench, std::optional<float> scale) {
    constexpr std::array shapes = {GLFW_ARROW_CURSOR, GLFW_IBEAM_CURSOR,   GLFW_CROSSHAIR_CURSOR,
                                   GLFW_HAND_CURSOR,  GLFW_HRESIZE_CURSOR, GLFW_VRESIZE_CURSOR};
    std::array<GLFWcursor*, shapes.size()> cursors{};
    std::transform(shapes.begin(), shapes.end(), cursors.begin(), glfwCreateStandardCursor);
    const GLFWvidmode* mode =
        glfwGetPrimaryMonitor() != nullptr ? glfwGetVideoMode(glfwGetPrimaryMonitor()) : nullptr;
    const double shortestFrame = 0.9 / std::max(mode != nullptr ? mode->refreshRate : 0, 60);

    std::string title;
    makePrivateFolder(stateFolder());
    const Path recoveries = stateFolder() / "recovery";
    workbench.offerRecovery(recoveries);
    Autosave autosave(recoveries);
    Cursor cursor = Cursor::Arrow;
    const char* controlsFile = std::getenv("SCARP_CONTROLS");
    std::string controls;
    std::pair kept(workspace.preferences.keys, workspace.preferences.swatches);
    while (!workspace.quitting) {
        const double start = glfwGetTime();
        workbench.update(displayOf(window, scale), start);
        workbench.draw();
        {
            const ScopedTimer timer(&workspace.profiler.current, Stage::Drawing);
            finishDrawing(); // so that the profiler counts the drawing, but not the wait for the display
        }
        glfwSwapBuffers(window);
        workspace.profiler.finishFrame();
        autosave.sync(workspace);
        if (const Preferences& now = workspace.preferences;
            kept.first != now.keys || kept.second != now.swatches) {
            kept = {now.keys, now.swatches};
            keepPreferences(now); // these are the user's work, which a crash must not lose
        }
        if (controlsFile != nullptr && controls != formatControls(workbench)) {
            controls = formatControls(workbench);
            if (const Result<> written = writeFile(controlsFile, controls); !written) {
                fmt::print(stderr, "scarp: note: {}\n", written.error().message);
            }
        }

        const std::string wanted =
            fmt::format("{}{} - Scarp", hasUnsavedWork(workspace) ? "*" : "", titleOf(workspace));
        if (std::exchange(title, wanted) != wanted) {
            glfwSetWindowTitle(window, title.c_str());
        }
        if (std::exchange(cursor, workbench.cursor()) != workbench.cursor()) {
            glfwSetInputMode(window, GLFW_CURSOR,
                             cursor == Cursor::Captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
            glfwSetCursor(window,
                          cursor == Cursor::Captured ? nullptr : cursors[static_cast<std::size_t>(cursor)]);
        }
        if (!workspace.quitting) {
            waitForFrame(workbench, start + shortestFrame);
        }
    }
    autosave.discard();
}

Result<> openAtStart(Workspace& workspace, const Source& source) {
    if (isProjectFile(source.path)) {
        Result<OpenedProject> opened = openProjectAt(source);
        SCARP_TRY(opened);
        replaceProject(workspace, std::move(*opened));
        return {};
    }
    if (source.path.empty()) {
        replaceDocument(workspace, {parseLevel(samples()[0].text).value(), {}, true}, {});
        return {};
    }
    auto opened = openWithAllLevels(source.path, source.options);
    SCARP_TRY(opened);
    if (const auto* level = std::get_if<OpenedLevel>(&*opened)) {
        printNotices(*level, source.path);
        replaceDocument(workspace, *level, source.path);
    } else {
        replaceProject(workspace, std::get<OpenedProject>(std::move(*opened)));
    }
    return {};
}

} // namespace

Result<> run(const WindowArguments& arguments) {
    Workspace workspace(newLevel({1, 1}).value());
    workspace.preferences = loadPreferences(preferencesFile());
    SCARP_TRY(openAtStart(workspace, arguments.source));

    const Glfw glfw;
    if (!glfw.started) {
        return fail("the editor needs a display, and there is none ({}).\n"
                    "These commands work without one: new, generate, import, project, edit, export, check, "
                    "info, render, "
                    "simulate, look. See "
                    "scarp --help.",
                    glfwReason());
    }
    const Result<GLFWwindow*> window = openWindow(arguments.scale);
    SCARP_TRY(window);
    const Result<std::unique_ptr<Workbench>> workbench = Workbench::create(workspace);
    SCARP_TRY(workbench);
    (*workbench)
        ->useClipboard([] { return glfwGetClipboardString(nullptr); },
                       [](const char* text) { glfwSetClipboardString(nullptr, text); });
    forwardEvents(*window, **workbench);
    runFrames(*window, workspace, **workbench, arguments.scale);
    glfwHideWindow(*window); // work on other threads may take a moment to stop
    keepPreferences(workspace.preferences);
    return {};
}

} // namespace scarp
