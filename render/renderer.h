#pragma once

#include "core/base/drawing/draw_list.h"
#include "core/base/tasks/profile.h"
#include "render/gl.h"
#include "render/light_map.h"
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

    /// After prepare(), lights that frame as `scene` says. Only what has changed is computed again, and the
    /// shaders are compiled at the first call. If that fails, the frame stays unlit.
    [[nodiscard]] Result<> prepareLight(const Scene& scene, FrameProfile* profile = nullptr);

    /// When an animated tile that was last prepared has its next frame, on the clock of `millis`.
    [[nodiscard]] std::optional<std::int64_t> nextMillis() const { return nextMillis_; }

    /// Uploads what was prepared, clears the framebuffer to `backdrop`, and draws in the camera's viewport.
    /// Lines are `lineScale` times as wide as on an ordinary display.
    void draw(const DrawList& drawList, int framebufferHeight, Color backdrop, float lineScale = 1,
              FrameProfile* profile = nullptr);

private:
    /// Neighbouring layers that move together and have no objects between them, and so can share pages. The
    /// first plane never moves, and without light it has the sky.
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
    /// Those on the layers from `first` to `last`. In a frame with light, only those that are `lit`, or are
    /// not.
    void drawPasses(const DrawList& drawList, int first, int last, int framebufferHeight,
                    bool lit = true) const;
    void drawLayers(const DrawList& drawList, int framebufferHeight) const;
    void drawLayersInLight(const DrawList& drawList, int framebufferHeight, Color backdrop);
    /// For shaders that take the sky's colour at a row, and its change over so many rows.
    void setSky(double row, double rows) const;

    std::deque<Plane> planes_;
    std::size_t planesInUse_ = 0; // draw() drops the others, with their textures
    Camera camera_;
    Layout layout_;
    Color sky_;
    std::optional<std::int64_t> nextMillis_;

    GlObject pageProgram_;
    GlObject noVertices_;
    ListRenderer lists_;

    bool isLit_ = false; // the frame that was last prepared
    std::optional<LightMap> light_;
    GlObject litProgram_;
    std::optional<Canvas> unlit_; // the finished colours, before the light
};

} // namespace scarp
