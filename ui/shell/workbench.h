#pragma once

#include "core/editor/workspace.h"
#include "ui/input/input.h"
#include "ui/widgets/controls.h"

namespace scarp {

/// What the window system has to say about the display.
struct Display {
    int width = 0;   ///< of the framebuffer
    int height = 0;  ///< of the framebuffer
    float scale = 1; ///< how much finer than an ordinary display it is
};

enum class Cursor : std::uint8_t { Arrow, Text, Crosshair, Hand, Horizontal, Vertical, Captured };

/// Everything inside the editor's window. It takes events and draws frames, with or without a real window.
/// It needs a current OpenGL context, and there can be only one at a time.
class Workbench {
public:
    /// `workspace` must outlive it.
    [[nodiscard]] static Result<std::unique_ptr<Workbench>> create(Workspace& workspace);
    virtual ~Workbench() = default;

    virtual void post(InputEvent event) = 0;

    /// Asks what to do with the work that dead editors have left in `folder`, if there is any.
    virtual void offerRecovery(const Path& folder) = 0;

    /// The CPU's share of a frame: input, edits, physics, panels, overlays and pixels. `now` is in seconds.
    virtual void update(Display display, double now) = 0;

    /// Hands the frame to OpenGL. Call the profiler's finishFrame() once it is shown.
    virtual void draw() = 0;

    /// When the next frame is needed if no event comes first. None while all is still.
    [[nodiscard]] virtual std::optional<double> nextFrame() const = 0;

    /// Those that the last frame showed. Where labels repeat, the later control lies on top.
    [[nodiscard]] virtual const std::vector<Control>& controls() const = 0;

    /// Where the pointer is on the screen, once all events have been taken and the panels show their effect.
    [[nodiscard]] virtual std::optional<Point> settledPointer() const = 0;

    [[nodiscard]] virtual Cursor cursor() const = 0;
    virtual void useClipboard(const char* (*get)(), void (*set)(const char*)) = 0;
};

} // namespace scarp
