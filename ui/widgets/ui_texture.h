#pragma once

#include "render/gl.h"

#include <imgui.h>

namespace scarp {

/// An image that panels can show. It must outlive the frame that shows it.
class UiTexture {
public:
    /// Reuses the texture where the size allows.
    void set(const Image& image);

    void patch(Pixel at, const Image& image) const { upload(texture_, at, image); }

    [[nodiscard]] bool empty() const { return size_.x == 0; }

    /// As large as fits between the corners, centred, in the current window. Returns the corners that it
    /// took.
    std::pair<ImVec2, ImVec2> drawWithin(ImVec2 from, ImVec2 to, Color behind = {}) const;

    /// Stretched between the corners.
    void drawOver(ImDrawList& list, ImVec2 from, ImVec2 to) const;

    /// The same for a part of it.
    void drawPart(ImDrawList& list, PixelRect part, ImVec2 from, ImVec2 to) const;

    /// The same on any four corners, clockwise from the part's top left.
    void drawQuad(ImDrawList& list, PixelRect part, const std::array<ImVec2, 4>& corners) const;

private:
    [[nodiscard]] ImVec2 shareOf(Pixel at) const;

    GlObject texture_;
    GlObject replaced_; // which the current frame may have shown already
    Pixel size_;
};

} // namespace scarp
