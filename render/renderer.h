#pragma once

#include "core/base/profile.h"
#include "core/base/sketch.h"
#include "render/gl.h"
#include "render/pages.h"

namespace scarp {

/// Draws a level, and a sketch over it.
class Renderer {
public:
    [[nodiscard]] static Result<Renderer> create();

    /// The CPU's share of a frame: computes the pixels that changed. It makes no OpenGL call.
    void prepare(const Level& level, const Camera& camera, FrameProfile* profile = nullptr);

    /// Uploads what was prepared, clears the framebuffer to `backdrop`, and draws in the camera's viewport.
    /// Lines are `lineScale` times as wide as on an ordinary display.
    void draw(const Sketch& sketch, int framebufferHeight, Color backdrop, float lineScale = 1,
              FrameProfile* profile = nullptr);

private:
    Renderer() = default;

    void uploadPages();
    void drawPages(int framebufferHeight) const;
    void drawSketch(const Sketch& sketch, float lineScale) const;

    PagePlanner planner_;
    std::vector<PagePlan> plans_; // prepared, and not yet drawn
    std::vector<PageKey> shown_;
    std::map<PageKey, GlObject> textures_;
    Camera camera_;
    Layout layout_;
    Color sky_;

    GlObject pageProgram_;
    GlObject sketchProgram_;
    GlObject noVertices_;
    GlObject sketchVertices_;
    GlObject sketchBuffer_;
};

} // namespace scarp
