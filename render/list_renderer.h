#pragma once

#include "core/base/drawing/camera.h"
#include "core/base/drawing/draw_list.h"
#include "render/picture_cache.h"

namespace scarp {

/// Draws a DrawList, pass by pass.
class ListRenderer {
public:
    [[nodiscard]] static Result<ListRenderer> create();

    /// Hands a frame's list to OpenGL. Lines are `lineScale` times as wide as on an ordinary display.
    void upload(const DrawList& drawList, const Camera& camera, float lineScale);

    /// What lies between two marks of that list. Blending must be on.
    void draw(const DrawList::Mark& begin, const DrawList::Mark& end) const;

private:
    ListRenderer() = default;

    void drawQuads(std::size_t begin, std::size_t end) const;

    PictureCache pictures_;
    std::vector<DrawList::Quad> quads_; // with their places in the textures, and those as their `picture`
    std::array<std::size_t, 4> starts_ = {}; // of the four lists of vertices, in their buffer
    std::array<float, 4> lineWidths_ = {};

    GlObject quadProgram_;
    GlObject quadArray_;
    GlObject quadBuffer_;
    GlObject flatProgram_;
    GlObject flatArray_;
    GlObject flatBuffer_;
};

} // namespace scarp
