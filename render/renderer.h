#pragma once

#include "core/base/drawing/draw_list.h"
#include "core/base/tasks/profile.h"
#include "render/gl.h"
#include "render/list_renderer.h"
#include "render/pages.h"

#include <deque>

namespace scarp {

/// Draws a level, and a draw list between its layers and over it.
class Renderer {
public:
    [[nodiscard]] static Result<Renderer> create();

    /// The CPU's share of a frame: computes the pixels that changed. It makes no OpenGL call.
    /// With an `eye`, scenery has parallax as seen from there.
    void prepare(const Level& level, const Camera& camera, FrameProfile* profile = nullptr,
                 std::optional<Point> eye = {}, std::int64_t millis = 0);

    /// When an animated tile that was last prepared has its next frame, on the clock of `millis`.
    [[nodiscard]] std::optional<std::int64_t> nextMillis() const { return nextMillis_; }

    /// Uploads what was prepared, clears the framebuffer to `backdrop`, and draws in the camera's viewport.
    /// Lines are `lineScale` times as wide as on an ordinary display.
    void draw(const DrawList& drawList, int framebufferHeight, Color backdrop, float lineScale = 1,
              FrameProfile* profile = nullptr);

private:
    /// Neighbouring layers that move together and have no objects between them, and so can share pages. The
    /// first plane never moves, and has the sky.
    struct Plane {
        PagePlanner planner;
        std::vector<PagePlan> plans; // prepared, and not yet drawn
        std::vector<PageKey> shown;
        std::map<PageKey, GlObject> textures;
        Camera camera;
        int layersEnd = 0; // the index after its last layer
    };

    explicit Renderer(ListRenderer lists) : lists_(std::move(lists)) {}

    static void uploadPages(Plane& plane);
    void drawPages(const Plane& plane, int framebufferHeight) const;
    /// Those on the layers from `first` to `last`.
    void drawPasses(const DrawList& drawList, int first, int last, int framebufferHeight) const;

    std::deque<Plane> planes_;
    std::size_t planesInUse_ = 0; // draw() drops the others, with their textures
    Camera camera_;
    Layout layout_;
    Color sky_;
    std::optional<std::int64_t> nextMillis_;

    GlObject pageProgram_;
    GlObject noVertices_;
    ListRenderer lists_;
};

} // namespace scarp
